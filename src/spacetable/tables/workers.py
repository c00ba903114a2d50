"""The processes in which bots think."""

import logging
import multiprocessing
import os
import secrets
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from spacetable import bots
from spacetable.core.game import State

logger = logging.getLogger(__name__)

MAX_WORKERS = 4


class Workers:
    """Started when a bot is first asked, and again after one of them has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def ask(self, level: str, state: State, seat: int) -> Future[str]:
        """The move of the bot in `seat`, which is shown only what that seat may know."""
        sample = state.sample(seat, secrets.randbits(60))
        with self._lock:
            self._pool = self._pool or _new_pool()
            _shield_from_interrupts()
            try:
                return self._pool.submit(_choose, level, sample)
            except BrokenProcessPool:
                self._pool.shutdown(wait=False)
                self._pool = _new_pool()
                return self._pool.submit(_choose, level, sample)

    def close(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    spare_cores = max(1, (os.cpu_count() or 1) - 1)
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(spare_cores, MAX_WORKERS), context, initializer=_start_worker)


def _shield_from_interrupts() -> None:
    # A worker inherits this thread's mask, which spares it a Ctrl-C while it is still starting.
    if hasattr(signal, "pthread_sigmask") and threading.current_thread() is not threading.main_thread():
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _choose(level: str, state: State) -> str:
    try:
        move = str(bots.bot(level).choose(state.clone()))
        state.clone().apply(move)
    except Exception:
        # A poor move is better than a game that can never go on.
        logger.exception("The %s bot failed, so a random move is made for it.", level)
        return str(bots.bot("random").choose(state))
    return move
