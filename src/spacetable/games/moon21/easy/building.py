"""Laying track: the tile that adds most to the next runs and to the plans of `prospects`."""

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.easy.prospects import RUNS_COUNTED, Prospect, prospects
from spacetable.games.moon21.rules import track, transports
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import RIFT_BONUS
from spacetable.games.moon21.rules.hexes import NOWHERE, OPPOSITE_ENDS
from spacetable.games.moon21.rules.moves import LAY, Move
from spacetable.games.moon21.rules.tiles import EDGES_OF, ROTATIONS, Face

# Below this a lay is an aimless stub, and tiles are scarce.
LEAST_WORTH = 4
OTHER_PLANS = 0.15
# The local base's revenue is never ignored: its transports can move, and its track will be needed.
LEAST_KEPT_WORTH = 0.4
PRESIDENTS_MONEY = 1.5
TASTE = 0.1


def choose(decision: Decision) -> Move | None:
    lays = decision.of_kind(LAY)
    if not lays:
        return None
    judge = _Judge(decision)
    free = [move for move in lays if track.by_terminal_private(decision.position, move.a)]
    return max(free, key=judge.worth) if free else best_above(LEAST_WORTH, lays, judge.worth)


class _Judge:
    def __init__(self, decision: Decision) -> None:
        position = self._position = decision.position
        corporation = self._corporation = position.acting()
        self._decision = decision
        self._equipped = earnings.equipped(position, corporation)
        self._kept_worth = max(LEAST_KEPT_WORTH, earnings.treasury_worth(position, corporation))
        self._runs = min(RUNS_COUNTED, outlook.rounds_left(position) + corporation.has_transport)
        self._now = self._earned(position.board)
        self._gains: dict[tuple[int, ...], float] = {}
        self._prospects: dict[int, list[Prospect]] = {}
        for prospect in prospects(position, corporation):
            self._prospects.setdefault(prospect.piece.place, []).append(prospect)

    def worth(self, lay: Move) -> float:
        face = ROTATIONS[lay.b][lay.c]
        benefit = self._gain(lay.a, face) + self._promise(lay.a, face)
        if benefit > 0:
            benefit *= 1 + TASTE * self._decision.taste(f"hex {lay.a}")
        return benefit - self._cost(lay.a, face)

    def _earned(self, board: Board) -> float:
        runs = earnings.good_takings(earnings.on_board(self._position, board), self._equipped)
        return max(
            (run.payout + run.treasury * self._kept_worth) * self._runs + earnings.end_token_worth(run)
            for run in runs
        )

    def _gain(self, place: int, face: Face) -> float:
        """Tiles that differ only in loose ends earn the same, so one search serves them all."""
        board = self._position.board
        live = _live_edges(board, place)
        joins = _joins(face, live)
        if not face.cities and joins == _joins(board.face(place), live):
            return 0
        key = (place, *joins, *face.slots)
        if key not in self._gains:
            self._gains[key] = self._earned(board.with_tile(place, face)) - self._now
        return self._gains[key]

    def _promise(self, place: int, face: Face) -> float:
        worths = [plan.worth for plan in self._prospects.get(place, []) if plan.piece.is_on(face)]
        best = max(worths, default=0)
        return best + OTHER_PLANS * (sum(worths) - best)

    def _cost(self, place: int, face: Face) -> float:
        position, corporation = self._position, self._corporation
        cost = track.terrain_cost(position, corporation, place)
        if track.new_bridges(position.board, place, face):
            cost -= RIFT_BONUS
        left = position.cash[corporation.treasury] - cost
        if not corporation.has_transport and left < transports.depot_price(position):
            return cost * PRESIDENTS_MONEY
        return cost * earnings.treasury_worth(position, corporation)


def _live_edges(board: Board, place: int) -> int:
    """The edges that have track on the far side."""
    ends = [OPPOSITE_ENDS[place * 6 + edge] for edge in range(6)]
    return sum(
        1 << edge
        for edge, end in enumerate(ends)
        if end != NOWHERE and board.face(end // 6).exits >> end % 6 & 1
    )


def _joins(face: Face, live: int) -> list[int]:
    return [exits & live for exits in face.cities] + [face.links[edge] & live for edge in EDGES_OF[live]]
