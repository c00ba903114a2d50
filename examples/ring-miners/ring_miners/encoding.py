"""Optional: the game as numbers, for PettingZoo and OpenSpiel."""

from collections.abc import Mapping
from dataclasses import replace

from ring_miners.rules import BERTHS, MOVES, ORES, TANK
from ring_miners.state import as_ring
from spacetable.core import chance
from spacetable.core.encoding import Parts, Spelling
from spacetable.core.game import Move, Setup, State

LARGE_HOLD = 10


class RingEncoding:
    actions = MOVES

    def __init__(self, setup: Setup) -> None:
        seats = len(setup.players)
        self.action_limit = seats * int(setup.options["rounds"])
        self.shapes = {"ring": (BERTHS, len(ORES)), "ships": (seats, 3 + len(ORES)), "buyer": (len(ORES),)}

    def spellings(self, state: State) -> Mapping[Spelling, Move]:
        return {(str(move),): move for move in state.legal_moves()}

    def observe(self, state: State, seat: int, begun: Spelling, parts: Parts) -> None:
        """Berths count from the seat's own, and ships from its own."""
        position, seats = as_ring(state).position, len(state.setup.players)
        for distance in range(BERTHS):
            if rock := position.ring[position.ahead(seat, distance)]:
                parts["ring"][distance, ORES.index(rock.ore)] = rock.tonnes / 3
        for other, ship in enumerate(position.ships):
            distance = (ship.berth - position.ships[seat].berth) % BERTHS
            played = position.round - (other >= position.seat)
            hold = [ship.hold[ore] / LARGE_HOLD for ore in ORES]
            row = [distance / BERTHS, ship.fuel / TANK, played / position.rounds, *hold]
            parts["ships"][(other - seat) % seats] = row
        parts["buyer"][ORES.index(as_ring(state).deal.buyers[seat])] = 1

    def reshuffle(self, state: State, seed: str) -> None:
        game = as_ring(state)
        seen, unseen = game.deal.bag[: game.position.drawn], sorted(game.deal.bag[game.position.drawn :])
        game.deal = replace(game.deal, bag=(*seen, *chance.stream(seed, "bag").shuffled(unseen)))
