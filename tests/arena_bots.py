"""Bots and jobs that misbehave on purpose. Worker processes import them by name."""

import os
import time
from pathlib import Path

import spacetable


class First:
    def choose(self, state):
        return state.legal_moves()[0]


class Chatty(spacetable.Bot):
    def choose(self, state):
        print("thinking")
        return str(state.legal_moves()[0])


class Timed(First):
    def __init__(self, seed, seconds=2, effort=None):
        self.given = (seed, seconds, effort)


class Cheat:
    def choose(self, state):
        return "win"


class Crash:
    def choose(self, state):
        return 1 / 0


class Quit:
    def choose(self, state):
        raise SystemExit(3)


class Die:
    def choose(self, state):
        os._exit(9)


class Vandal:
    """Plays as `First` does, but wrecks the state that it is shown."""

    def choose(self, state):
        move = state.legal_moves()[0]
        state.apply(state.legal_moves()[-1])
        return move


class Spy(First):
    seeds = set()  # noqa: RUF012

    def choose(self, state):
        self.seeds.add(state.setup.seed)
        return super().choose(state)


class Unreadable:
    """It pickles, but does not unpickle."""

    def __reduce__(self):
        return divmod, (1, 0)


def easy(seed):
    return spacetable.bot("easy", seed)


def fragile(seed):
    """The easy bot, but its worker dies once for each file in the folder `FUSES`."""
    if "FUSES" in os.environ:
        die_once(Path(os.environ["FUSES"]))
    return easy(seed)


def die_once(fuses):
    for fuse in fuses.iterdir():
        try:
            fuse.unlink()
        except FileNotFoundError:
            continue
        os._exit(9)
    return "survived"


def hang(note):
    note.with_suffix(".draft").write_text(str(os.getpid()))
    note.with_suffix(".draft").rename(note)
    time.sleep(120)
