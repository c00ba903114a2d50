"""Laying track: the tile that adds most to the next runs and to the plans of `prospects`."""

from collections import Counter
from typing import Final

from spacetable.games.moon21.easy import earnings, outlook
from spacetable.games.moon21.easy.decision import Decision, best_above
from spacetable.games.moon21.easy.prospects import RUNS_COUNTED, Prospect, prospects
from spacetable.games.moon21.easy.surveying import is_on, place_of
from spacetable.games.moon21.rules import revenue, routes, track, transports
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import RIFT_BONUS
from spacetable.games.moon21.rules.hexes import HEXES, NOWHERE, OPPOSITE_ENDS, SPACE_PORT_HEX
from spacetable.games.moon21.rules.moves import LAY, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.tiles import EDGES_OF, ROTATIONS, Face

# Below this a lay is an aimless stub, and tiles are scarce.
LEAST_WORTH: Final = 4
OTHER_PLANS: Final = 0.15
# The local base's revenue is never ignored: its transports can move, and its track will be needed.
LEAST_KEPT_WORTH: Final = 0.4
# Terrain is dearer when the president will have to make it up for a transport.
PRESIDENTS_MONEY: Final = 1.5
TASTE: Final = 0.1
SEARCHES: Final = 5
# What joining other track is guessed to add to a run, before any search.
LINK_GUESS: Final = 8

Effect = tuple[int, ...]
NO_EFFECT: Effect = ()


def choose(decision: Decision) -> Move | None:
    lays = decision.of_kind(LAY)
    free = [move for move in lays if track.by_terminal_private(decision.position, move.a)]
    if free:
        return max(free, key=_faces_space_port)
    if not lays:
        return None
    judge = Judge(decision)
    return best_above(LEAST_WORTH, judge.shortlist(lays), judge.worth)


def _faces_space_port(lay: Move) -> bool:
    return any(HEXES[lay.a].neighbours[edge] == SPACE_PORT_HEX for edge in EDGES_OF[_face(lay).exits])


class Judge:
    def __init__(self, decision: Decision) -> None:
        position = self._position = decision.position
        corporation = self._corporation = position.acting()
        self._equipped = earnings.equipped(position, corporation)
        self._treasury_worth = earnings.treasury_worth(position, corporation)
        self._kept_worth = max(LEAST_KEPT_WORTH, self._treasury_worth)
        self._runs = min(RUNS_COUNTED, outlook.rounds_left(position) + corporation.has_transport)
        self._decision = decision
        self._tastes: dict[int, float] = {}
        runs = earnings.good_runs(position, self._equipped)
        self._now = self._earned(position, runs)
        self._visits = Counter(point >> 1 for route in runs[0].routes for point in route.waypoints)
        self._gains: dict[Effect, float] = {NO_EFFECT: 0.0}
        self._prospects: dict[int, list[Prospect]] = {}
        for prospect in prospects(position, self._equipped, runs[0]):
            self._prospects.setdefault(place_of(prospect.piece), []).append(prospect)

    def shortlist(self, lays: list[Move]) -> list[Move]:
        """The likeliest lays, so that only a few routes have to be searched."""
        effects = {NO_EFFECT}
        kept = []
        for lay in sorted(lays, key=self._guess, reverse=True):
            effect = _effect(self._position.board, lay)
            if effect in effects or len(effects) <= SEARCHES:
                effects.add(effect)
                kept.append(lay)
        return kept

    def worth(self, lay: Move) -> float:
        if lay.a not in self._tastes:
            self._tastes[lay.a] = 1 + TASTE * self._decision.taste(f"hex {lay.a}")
        return (self._gain(lay) + self.promise(lay)) * self._tastes[lay.a] - self._cost(lay.a, _face(lay))

    def _guess(self, lay: Move) -> float:
        position, face = self._position, _face(lay)
        new_exits = face.exits & ~position.board.face(lay.a).exits
        gain = LINK_GUESS * (new_exits & _live_edges(position.board, lay.a)).bit_count()
        if face.cities:
            rise = revenue.stop_value(position, lay.a, face.colour) - revenue.current_value(position, lay.a)
            gain += rise * max(1, self._visits[lay.a])
        return gain * self._runs + self.promise(lay)

    def _earned(self, position: Position, runs: list[Move]) -> float:
        options = [routes.takings(position, self._equipped, run.routes) for run in runs]
        return max(
            (option.payout + option.treasury * self._kept_worth) * self._runs
            + earnings.end_token_worth(option)
            for option in options
        )

    def _gain(self, lay: Move) -> float:
        board = self._position.board
        effect = _effect(board, lay)
        if effect not in self._gains:
            after = earnings.on_board(self._position, board.with_tile(lay.a, _face(lay)))
            self._gains[effect] = self._earned(after, earnings.good_runs(after, self._equipped)) - self._now
        return self._gains[effect]

    def promise(self, lay: Move) -> float:
        """What it does for plans that are not yet finished."""
        if lay.a not in self._prospects:
            return 0.0
        worths = [plan.worth for plan in self._prospects[lay.a] if is_on(plan.piece, _face(lay))]
        best = max(worths, default=0.0)
        return best + OTHER_PLANS * (sum(worths) - best)

    def _cost(self, place: int, face: Face) -> float:
        position, corporation = self._position, self._corporation
        cost = track.terrain_cost(position, corporation, place)
        if track.new_bridges(position.board, place, face):
            cost -= RIFT_BONUS
        left = position.cash[corporation.treasury] - cost
        if not corporation.has_transport and left < transports.depot_price(position):
            return cost * PRESIDENTS_MONEY
        return cost * self._treasury_worth


def _face(lay: Move) -> Face:
    return ROTATIONS[lay.b][lay.c]


def _effect(board: Board, lay: Move) -> Effect:
    """Tiles that differ only in loose ends earn the same, so one search serves them all."""
    face = _face(lay)
    live = _live_edges(board, lay.a)
    joins = _joins(face, live)
    if not face.cities and joins == _joins(board.face(lay.a), live):
        return NO_EFFECT
    return (lay.a, *joins, *face.slots)


def _live_edges(board: Board, place: int) -> int:
    """The edges that have track on the far side."""
    live = 0
    for edge in range(6):
        far = OPPOSITE_ENDS[place * 6 + edge]
        if far != NOWHERE and board.face(far // 6).exits >> far % 6 & 1:
            live |= 1 << edge
    return live


def _joins(face: Face, live: int) -> list[int]:
    return [exits & live for exits in face.cities] + [face.links[edge] & live for edge in EDGES_OF[live]]
