"""Optional: what `normal`, `strong` and the coach know. `spacetable train` made the two data files."""

from collections.abc import Sequence
from pathlib import Path

from ring_miners import rules
from ring_miners.rules import FLIGHTS, ORES, Position
from ring_miners.state import DEAL, as_ring
from spacetable.core.coaching import Prospects
from spacetable.core.game import Move, State
from spacetable.core.knowledge import Schooling, Searching, margin
from spacetable.core.shortlist import Shortlist

PRIZE = 3.0  # what a win is worth beyond the lead, in points


class RingKnowledge:
    """Both `Knowledge` and `Coaching`."""

    weights = Path(__file__).with_name("weights.npz")
    odds = Path(__file__).with_name("odds.json")
    work = 10_000
    searching = Searching(doubt=1.5, noise=4.0, horizons=(2, 3))
    schooling = Schooling(
        layers=(21, 32, 1),
        scale=8.0,
        tables=((2, {}), (3, {}), (4, {}), (2, {"rounds": 6}), (3, {"rounds": 6})),
        rounds=16,
        games=1500,
        longest=11,
        trace=0.6,
        whim=0.5,
    )

    def shortlist(self, state: State) -> Shortlist:
        return self.appraise(state, as_ring(state).legal_moves())

    def appraise(self, state: State, moves: Sequence[str]) -> Shortlist:
        """The rock that a move draws lies behind the ship, where no feature looks. So this is no peek."""
        game, shortlist = as_ring(state), Shortlist()
        seat = game.position.seat
        for move in moves:
            after = game.position.copy()
            rules.play(after, move, game.deal.bag)
            _add(shortlist, move, after, seat, game.deal.buyers[seat])
        return shortlist

    def idle_move(self, state: State, root: State) -> Move | None:
        return None

    def tick(self, state: State) -> int:
        return as_ring(state).position.round

    def outcome(self, state: State, seat: int) -> float:
        return margin(state, seat, PRIZE)

    def coaching(self) -> "RingKnowledge":
        return self

    def prospects(self, state: State) -> Prospects:
        position, buyers, leads = as_ring(state).position, as_ring(state).deal.buyers, Shortlist()
        for seat, buyer in enumerate(buyers):
            _add(leads, seat, position, seat, buyer)
        measures = [[sum(rules.points(position, seat, buyer))] for seat, buyer in enumerate(buyers)]
        return Prospects(leads, measures, 1 - position.turns / (position.rounds * len(buyers)))

    def first_real_step(self, history: Sequence[str]) -> int:
        return sum(step.startswith(DEAL) for step in history[:1])


def _add(shortlist: Shortlist, entry: object, position: Position, seat: int, buyer: str) -> None:
    """The lead as the seat can count it, and a row of features from which to foretell the rest."""
    seats, ship = len(position.ships), position.ships[seat]
    scores = [sum(rules.points(position, each, buyer if each == seat else None)) for each in range(seats)]
    lead = scores.pop(seat) - max(scores)
    turns_left = len(range(position.turns + (seat - position.turns) % seats, position.rounds * seats, seats))
    leads = {ore: rules.lead_in(position, seat, ore) for ore in ORES}
    rivals_fuel = max(each.fuel for each in position.ships if each is not ship)
    row = [seats, seat, turns_left, int(turns_left > 0), lead, ship.fuel, rivals_fuel]
    row += [
        sum(ship.hold.values()),
        ship.hold[buyer],
        *sorted(max(-4, min(each, 4)) for each in leads.values()),
    ]
    for distance in FLIGHTS.values():
        rock = position.ring[position.ahead(seat, distance)]
        if rock and turns_left and rules.fuel_for(distance) <= ship.fuel:
            row += [rock.tonnes * (1 + (rock.ore == buyer)), int(0 <= -leads[rock.ore] <= rock.tonnes)]
        else:
            row += [0, 0]
    shortlist.add(entry, lead)
    shortlist.use(len(shortlist.moves) - 1)
    shortlist.features += row
