"""The processes in which bots think."""

import secrets
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, partial

from spacetable import bots
from spacetable.core import registry
from spacetable.core.game import State
from spacetable.lab.errors import BotCrashed, cause
from spacetable.lab.pools import LocalPool
from spacetable.lab.process import WorkerProcess, usable_cores

LEAST_WORKERS = 2  # so that one stuck bot holds up no other table
MAX_WORKERS = 4
MARGIN_SECONDS = 10.0  # beyond a bot's clock; generous, since a busy machine is no fault of the bot's
START_SECONDS = 60.0


class Workers:
    """Each is started when it is first needed, and again after it has died or been ended."""

    def __init__(self) -> None:
        self.count = min(max(LEAST_WORKERS, usable_cores() - 1), MAX_WORKERS)
        self._pool = LocalPool(self.count)

    def ask(self, level: str, state: State, seat: int) -> Future[str]:
        """The move of the bot in `seat`, which is shown only what that seat may know.

        The future may instead hold `BotCrashed`, `WorkerDied` or `WorkerOverran`.
        """
        return self._pool.lend(partial(_consult, level, state.sample(seat, secrets.randbits(60))))

    def close(self) -> None:
        self._pool.close()


def _consult(level: str, sample: State, process: WorkerProcess) -> str:
    process.call(partial(_warm_up, level, sample.setup.game), START_SECONDS)
    return process.call(partial(_choose, level, sample), bots.CLOCKS.get(level, 0.0) + MARGIN_SECONDS)


@cache
def _warm_up(level: str, game: str) -> None:
    """One cheap decision loads the bot's modules and data before its clock starts."""
    with suppress(Exception):  # a bot that is broken will show it in the real decision
        bots.bot(level, effort=1).choose(registry.new_game(game, seed=0))


def _choose(level: str, sample: State) -> str:
    try:
        return str(bots.bot(level).choose(sample))
    except Exception as error:
        raise BotCrashed(cause(error)) from None
