"""Plain information-set Monte Carlo tree search, which needs to know nothing about a game.

It is the yardstick for the other bots, and their stand-in for a game that brings no knowledge.
"""

import math
from collections.abc import Sequence

from spacetable.bots.budget import Budget, Limit
from spacetable.bots.simple import seat_to_move
from spacetable.core import chance
from spacetable.core.game import Move, State

EXPLORATION = 0.7
MOVES_BETWEEN_CLOCK_READINGS = 8


class _Node:
    """A move by `seat`. `offers` counts the visits to its parent in which it was legal."""

    __slots__ = ("children", "offers", "seat", "visits", "wins")

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.children: dict[tuple[int, Move], _Node] = {}
        self.visits = 0
        self.offers = 1
        self.wins = 0.0

    def promise(self) -> float:
        return self.wins / self.visits + EXPLORATION * math.sqrt(math.log(self.offers) / self.visits)


class MctsBot:
    """One tree for all samples, UCB1 in it and random moves beyond it. A unit of effort is one game."""

    def __init__(self, seed: int, limit: Limit) -> None:
        self._seed = seed
        self._limit = limit

    def choose(self, state: State) -> Move:
        budget = Budget(self._limit)
        seat, moves = seat_to_move(state), state.legal_moves()
        if len(moves) == 1:
            return moves[0]
        luck = chance.stream(str(self._seed), f"mcts {state.scores()} {len(moves)}")
        root = _Node(seat)
        while not budget.is_spent:
            _visit(root, state.sample(seat, int(luck.word())), luck, budget)
            budget.spend()
        tried = root.children
        if not tried:
            return luck.pick(list(moves))
        return max(tried, key=lambda key: (tried[key].visits, tried[key].wins))[1]


def _visit(root: _Node, world: State, luck: chance.Chance, budget: Budget) -> None:
    path = [root]
    while (seat := world.to_move) is not None:
        parent, moves = path[-1], world.legal_moves()
        known = {move: parent.children[seat, move] for move in moves if (seat, move) in parent.children}
        for node in known.values():
            node.offers += 1
        if len(known) < len(moves):
            move = luck.pick([move for move in moves if move not in known])
            world.apply(move)
            if not _play_out(world, luck, budget):
                return
            path.append(parent.children.setdefault((seat, move), _Node(seat)))
            break
        move = max(known, key=lambda move: known[move].promise())
        world.apply(move)
        path.append(known[move])
    _count(path, world.winners())


def _play_out(world: State, luck: chance.Chance, budget: Budget) -> bool:
    """False if time ran out before the end."""
    while not budget.is_spent:
        for _ in range(MOVES_BETWEEN_CLOCK_READINGS):
            if not (moves := world.legal_moves()):
                return True
            world.apply(moves[luck.below(len(moves))])
    return False


def _count(path: list[_Node], winners: Sequence[int]) -> None:
    for node in path:
        node.visits += 1
        if node.seat in winners:
            node.wins += 1 / len(winners)
