"""Hints and reviews for tables. They are worked out in other processes, and remembered for a while."""

import logging
import threading
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from spacetable.core import registry
from spacetable.core.coaching import HasCoaching
from spacetable.core.errors import N_, BadInput
from spacetable.core.knowledge import HasKnowledge
from spacetable.lab.errors import WorkerDied, WorkerOverran
from spacetable.lab.pools import LocalPool
from spacetable.lab.process import usable_cores
from spacetable.lab.verdicts import Review
from spacetable.tables import lessons
from spacetable.tables.errors import NotAllowed, NotYourTurn, TooFast
from spacetable.tables.table import Table

if TYPE_CHECKING:
    from spacetable.bots.judge import Rated

logger = logging.getLogger(__name__)

HINTS_REMEMBERED = 256
REVIEWS_REMEMBERED = 32
# Each request that waits for a hint holds one of the server's threads.
MOST_HINTS_WAITING = 6
MOST_REVIEWS_WAITING = 6
MOST_REVIEW_WORKERS = 4
LONGEST_HINT_SECONDS = 20.0
BUSY = N_("The coach is busy at other tables. Try again in a moment.")
FAILED = N_("The coach could not work this out. Try again.")


class _Closed(Exception):
    pass


@dataclass(slots=True)
class Reviewing:
    """`done` counts the moves judged so far. It stays at 0 while other reviews are ahead."""

    total: int
    done: int = 0
    review: Review | None = None
    failed: bool = False

    @property
    def has_ended(self) -> bool:
        return self.review is not None or self.failed


def has_coach(table: Table) -> bool:
    game = registry.find_game(table.state.setup.game)
    return isinstance(game, HasKnowledge) and isinstance(game.knowledge(), HasCoaching)


def gives_hints(table: Table) -> bool:
    """Alone with bots one may always ask. Several people agree on it at setup."""
    is_agreed = len(table.people) == 1 or table.affairs.rules.hints
    return is_agreed and lessons.progress(table) is None and has_coach(table)


class Coach:
    """Any thread may call any method."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self._hinting = LocalPool(1)
        self._hints: OrderedDict[tuple[str, int], Future[list[Rated]]] = OrderedDict()
        self._waiting = 0
        self._reviewing = ThreadPoolExecutor(1)
        self._reviews: OrderedDict[tuple[str, int], Reviewing] = OrderedDict()

    def close(self) -> None:
        self._closed = True
        self._hinting.close()
        self._reviewing.shutdown(cancel_futures=True)

    def hints(self, table: Table, seat: int) -> "list[Rated]":
        """The best moves of the seat to move, from a sample for it. This blocks for a second or two."""
        from spacetable.bots import judge  # NumPy, which a server that gives no hints can do without

        table.check_in_play()
        if not gives_hints(table):
            raise NotAllowed(N_("This table was set up without hints."))
        if table.to_move != seat:
            raise NotYourTurn(N_("Hints are for your own move."))
        key = table.id, table.version
        with self._lock:
            if self._waiting >= MOST_HINTS_WAITING and not (key in self._hints and self._hints[key].done()):
                raise TooFast(BUSY)
            if key not in self._hints:
                job = partial(judge.hints, table.state.sample(seat, 0))
                self._hints[key] = self._hinting.lend(lambda process: process.call(job, LONGEST_HINT_SECONDS))
            answer = self._hints[key]
            if len(self._hints) > HINTS_REMEMBERED:
                self._hints.popitem(last=False)
            self._waiting += 1
        try:
            return answer.result()
        except (WorkerDied, WorkerOverran) as failure:
            logger.error("The hints for table %s failed: %s", table.id, failure)
            self._hints.pop(key, None)
            raise BadInput(FAILED) from None
        finally:
            with self._lock:
                self._waiting -= 1

    def finished_review(self, table: Table) -> Review | None:
        reviewing = self._reviews.get((table.id, table.version))
        return reviewing.review if reviewing else None

    def review(self, table: Table) -> Reviewing:
        """How far the table's review has come. The first call starts it."""
        check_reviewable(table)
        key = table.id, table.version
        with self._lock:
            if key not in self._reviews:
                if sum(not each.has_ended for each in self._reviews.values()) >= MOST_REVIEWS_WAITING:
                    raise TooFast(BUSY)
                self._reviews[key] = Reviewing(len(table.steps))
                self._reviewing.submit(self._review, table, self._reviews[key])
            self._reviews.move_to_end(key)
            reviewing = self._reviews[key]
            if len(self._reviews) > REVIEWS_REMEMBERED:
                del self._reviews[next(old for old, each in self._reviews.items() if each.has_ended)]
            if reviewing.failed:
                del self._reviews[key]
                raise BadInput(FAILED)
        return reviewing

    def _review(self, table: Table, reviewing: Reviewing) -> None:
        from spacetable.lab.review import review  # NumPy again

        def advance(count: int) -> None:
            if self._closed:
                raise _Closed
            reviewing.done += count

        try:
            jobs = min(usable_cores(), MOST_REVIEW_WORKERS)
            reviewing.review = review(table.state.clone(), jobs=jobs, progress=advance, abandoned=True)
        except _Closed:
            pass
        except Exception:
            logger.exception("The review of table %s failed.", table.id)
            reviewing.failed = True


def check_reviewable(table: Table) -> None:
    if not table.is_over:
        raise BadInput(N_("This game is not finished. It can be reviewed once it is over."))
    if not has_coach(table) or not table.steps:
        raise BadInput(N_("There is nothing here for the coach to review."))
