"""Taking bots' turns: ask a worker, wait out the table's pace, then move if nothing has changed."""

import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from spacetable.lab.errors import WorkerDied
from spacetable.tables import changes, lessons
from spacetable.tables.changes import Change
from spacetable.tables.errors import NoSuchTable, StaleVersion, UnreadableTable
from spacetable.tables.log import Kind
from spacetable.tables.scheduler import Scheduler
from spacetable.tables.table import Table
from spacetable.tables.workers import Workers

logger = logging.getLogger(__name__)

T = TypeVar("T")

THREADS = 4
QUIET_SHARE_OF_PACE = 0.1
FIRST_RETRY_SECONDS = 0.1
LONGEST_RETRY_SECONDS = 5.0
# A signal that ends a worker may be ending the server too, and then the bot should keep its turn.
SECONDS_AFTER_A_DEATH = 1.0


@dataclass(slots=True)
class _Turn:
    table: Table
    seat: int
    level: str
    began: float = field(default_factory=time.monotonic)
    retry_after: float = FIRST_RETRY_SECONDS


def pause_before(change: Change, table: Table) -> float:
    """How long people need to take in `table` before a bot makes `change` to it."""
    if table.state.mid_decision:
        return 0.0
    noticeable = any(step.events or step.mid_decision for step in change.steps)
    return table.pace if noticeable else table.pace * QUIET_SHARE_OF_PACE


class BotTurns:
    """`commit` stores a bot's change, or raises `StaleVersion` if the turn is no longer the bot's."""

    def __init__(self, commit: Callable[[Change], object]) -> None:
        self._commit = commit
        self._turns: dict[str, _Turn] = {}
        self._lock = threading.Lock()
        self._scheduler = Scheduler(THREADS)
        self._workers = Workers()
        self._unwatched: deque[_Turn] = deque()
        self._room = self._workers.count

    def attend(self, table: Table) -> None:
        """Begin the turn of the bot that is to move, unless it is under way. Returns at once."""
        seat, level = table.to_move, table.bot_to_move
        with self._lock:
            if (turn := self._turns.get(table.id)) and not _supersedes(table, turn.table):
                return
            if seat is None or level is None:
                self._turns.pop(table.id, None)
                return
            turn = self._turns[table.id] = _Turn(table, seat, level)
        self._schedule(turn, self._ask)

    def is_attending(self, id: str) -> bool:
        return id in self._turns

    def close(self) -> None:
        self._scheduler.close()
        self._workers.close()

    def _ask(self, turn: _Turn) -> None:
        """Tables with nobody at them wait in a line of their own, so that they cannot keep people waiting."""
        if turn.table.present:
            self._consult(turn)
            return
        with self._lock:
            self._unwatched.append(turn)
        self._admit()

    def _admit(self, freed: int = 0) -> None:
        with self._lock:
            self._room += freed
            admitted = [self._unwatched.popleft() for _ in range(min(self._room, len(self._unwatched)))]
            self._room -= len(admitted)
        for turn in admitted:
            self._scheduler.run(partial(self._consult_unwatched, turn))

    def _consult_unwatched(self, turn: _Turn) -> None:
        if answer := self._attempt(turn, self._consult):
            answer.add_done_callback(lambda _: self._admit(freed=1))
        else:
            self._admit(freed=1)

    def _consult(self, turn: _Turn) -> Future[str]:
        answer: Future[str]
        if move := lessons.scripted_move(turn.table):
            answer = Future()
            answer.set_result(move)
        else:
            answer = self._workers.ask(turn.level, turn.table.state, turn.seat)
        answer.add_done_callback(lambda _: self._schedule(turn, partial(self._prepare, answer)))
        return answer

    def _prepare(self, answer: Future[str], turn: _Turn) -> None:
        least_wait = 0.0
        try:
            change = changes.play(turn.table, turn.seat, [answer.result()], Kind.BOT)
        except Exception as failure:
            change = _at_random(turn, failure)
            least_wait = SECONDS_AFTER_A_DEATH if isinstance(failure, WorkerDied) else 0.0
        due = turn.began + pause_before(change, turn.table)
        self._schedule(turn, partial(self._move, change), after=max(least_wait, due - time.monotonic()))

    def _move(self, change: Change, turn: _Turn) -> None:
        try:
            self._commit(change)
        except (StaleVersion, NoSuchTable, UnreadableTable):
            with self._lock:
                if self._is_current(turn):
                    del self._turns[turn.table.id]

    def _schedule(self, turn: _Turn, stage: Callable[[_Turn], None], after: float = 0.0) -> None:
        self._scheduler.run(partial(self._attempt, turn, stage), after)

    def _attempt(self, turn: _Turn, stage: Callable[[_Turn], T]) -> T | None:
        if not self._is_current(turn):
            return None
        try:
            return stage(turn)
        except Exception as error:  # a full disk, say
            logger.warning("A bot at table %s could not move, and will try again: %s", turn.table.id, error)
            self._schedule(turn, self._ask, turn.retry_after)
            turn.retry_after = min(turn.retry_after * 2, LONGEST_RETRY_SECONDS)
            return None

    def _is_current(self, turn: _Turn) -> bool:
        return self._turns.get(turn.table.id) is turn


def _at_random(turn: _Turn, failure: Exception) -> Change:
    """A poor move is better than a game that can never go on."""
    logger.error(
        "The %s bot at table %s failed, so a random move is made for it: %s",
        turn.level,
        turn.table.id,
        failure,
    )
    return changes.play(turn.table, turn.seat, [str(secrets.choice(turn.table.legal_moves))], Kind.BOT)


def _supersedes(table: Table, other: Table) -> bool:
    """Chat and the like leave a turn under way alone."""
    differs = (table.version, table.pace, table.bot_to_move) != (other.version, other.pace, other.bot_to_move)
    return differs and table.revision > other.revision
