"""The best runs of a position, found within limits that suit a request from anybody."""

from dataclasses import dataclass
from functools import lru_cache

from spacetable.games.moon21.calculator import link
from spacetable.games.moon21.calculator.ration import Ration, Spent
from spacetable.games.moon21.calculator.tabletop import OPEN
from spacetable.games.moon21.rules import routes, running
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import GROUPS, SHARES, TRANSPORTS_PER_BASE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import OPPOSITE_ENDS, STOP_HEXES, side_of
from spacetable.games.moon21.rules.moves import Move, Route
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.route_search import STEPS_BEFORE_TOLLS, BestRuns, best_runs
from spacetable.games.moon21.rules.tiles import EDGES_OF


@dataclass(frozen=True, slots=True)
class Effort:
    """Tolls are slow to find, and are not sought if `steps_before_tolls` is all the steps."""

    routes: int
    steps: int
    steps_before_tolls: int


# The search runs in the server's own process, so it gets far less than at a table.
QUICK = Effort(6_000, 6_000, 6_000)
THOROUGH = Effort(12_000, 60_000, STEPS_BEFORE_TOLLS)
FOR_A_TRANSFER = Effort(2_000, 2_000, 2_000)
THOROUGH_TIME = Ration(share=0.2, saved=5)
# The engine counts neither the sides crossed in finding legs, nor the legs that a route cannot take.
CROSSING_LIMIT = 5_000
LEGS_FROM_A_STOP = 50  # beyond this, fewer routes are listed


@dataclass(frozen=True, slots=True)
class Run:
    routes: tuple[Route, ...]
    payout: int
    kept: int
    end_tokens: tuple[str, ...]

    @property
    def total(self) -> int:
        return self.payout + self.kept

    @property
    def per_share(self) -> int:
        return self.payout // SHARES


@dataclass(frozen=True, slots=True)
class Transfer:
    """A move of one transport to `base` (M51), and the best run after it."""

    size: int
    base: int
    run: Run


@dataclass(frozen=True, slots=True)
class Answer:
    """`runs` has the distinct best runs, by the number of their aim. `transfers` has those that earn more."""

    runs: dict[int, Run]
    proven: bool
    transfers: list[Transfer]


def answer(text: str, owner: int) -> Answer | None:
    """For a corporation with a transport, in the position of a link. `None` if the track is too tangled."""
    quick = _answer(text, owner, QUICK)
    if quick is None or quick.proven:
        return quick
    try:
        return _thorough_answer(text, owner)
    except Spent:
        return quick


@lru_cache(256)
def _thorough_answer(text: str, owner: int) -> Answer | None:
    with THOROUGH_TIME.spending():
        return _answer(text, owner, THOROUGH)


@lru_cache(256)
def _answer(text: str, owner: int, effort: Effort) -> Answer | None:
    top = link.read(text)
    position = top.position()
    crossings = _crossings(position.board)
    if crossings is None:
        return None
    corporation = position.corporations[owner]
    pays = top.charters[owner].status == OPEN

    def search(fleet: Corporation, limits: Effort) -> BestRuns:
        route_limit = limits.routes * LEGS_FROM_A_STOP // max(LEGS_FROM_A_STOP, *crossings)
        return best_runs(position, fleet, limits.steps, route_limit, limits.steps_before_tolls)

    best = search(corporation, effort)
    runs: dict[int, Run] = {}
    for aim, move in enumerate((best.total, best.payout, best.treasury, best.end_tokens)):
        run = _priced(position, corporation, move, pays)
        if not any(_is_as_good(other, run) for other in runs.values()):
            runs[aim] = run
    transfers = []
    for move in running.transfers(corporation) if pays and best.proven else ():
        if len(corporation.transports(move.b)) < TRANSPORTS_PER_BASE:
            fleet = corporation.copy()
            fleet.remove_transport(1 - move.b, move.a)
            fleet.add_transport(move.b, move.a)
            run = _priced(position, fleet, search(fleet, FOR_A_TRANSFER).total, pays)
            if run.total > runs[0].total or run.payout > max(each.payout for each in runs.values()):
                transfers.append(Transfer(move.a, move.b, run))
    return Answer(runs, best.proven, transfers)


def _is_as_good(one: Run, other: Run) -> bool:
    return (
        one.payout >= other.payout and one.kept >= other.kept and len(one.end_tokens) >= len(other.end_tokens)
    )


def _priced(position: Position, corporation: Corporation, move: Move, pays: bool) -> Run:
    takings = routes.takings(position, corporation, move.routes)
    payout = takings.payout if pays else 0  # M65
    groups = tuple(name for group, name in enumerate(GROUPS) if takings.end_tokens >> group & 1)
    return Run(move.routes, payout, takings.total - payout, groups)


def _crossings(board: Board) -> list[int] | None:
    """How many sides the engine will cross to find each stop's legs, or `None` if that is too many."""
    counts = []
    room = CROSSING_LIMIT
    for stop, place in enumerate(STOP_HEXES):
        before = room
        ahead = [(place * 6 + edge, 0) for edge in EDGES_OF[board.exits(stop)]]
        while ahead:
            end, used = ahead.pop()
            if used >> side_of(end) & 1:
                continue
            room -= 1
            if room < 0:
                return None
            there, entry = divmod(OPPOSITE_ENDS[end], 6)
            onward = EDGES_OF[board.face(there).links[entry]]
            ahead += [(there * 6 + edge, used | 1 << side_of(end)) for edge in onward]
        counts.append(before - room)
    return counts
