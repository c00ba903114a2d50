"""A game as programs see it. `spacetable.core.game.State` has the contracts."""

from dataclasses import dataclass, replace
from typing import Any

import spacetable
from ring_miners import rules
from ring_miners.rules import MOVES, ORES, ROCKS, Deal, Position
from spacetable.core import chance
from spacetable.core.errors import N_, IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import Move, Setup, State, checked_seat

DEAL = "deal "


@dataclass(repr=False)
class RingState:
    """A sample's deal is not its seed's, so `dealt` is true and its history starts by spelling it out."""

    setup: Setup
    deal: Deal
    position: Position
    moves: tuple[str, ...] = ()
    dealt: bool = False
    events: list[Event] | None = None

    mid_decision = False
    choice_is_secret = False

    @property
    def to_move(self) -> int | None:
        return None if self.is_over else self.position.seat

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    def revealed_at(self, seat: int) -> int:
        """Every flight draws a rock, and the last move shows the buyers."""
        flights = [number for number, move in enumerate(self.moves, 1) if move != rules.REFUEL]
        return self.dealt + (len(self.moves) if self.is_over else max(flights, default=0))

    def legal_moves(self) -> list[str]:
        return [move for move in MOVES if rules.refusal(self.position, move) is None]

    def apply(self, move: Move | str) -> None:
        move, seat = str(move), self.position.seat
        if refusal := rules.refusal(self.position, move):
            raise refusal
        if move == rules.REFUEL:
            self._tell("refuelled", seat=seat)
        elif self.events is not None:
            rock = self.position.ring[self.position.ahead(seat, rules.FLIGHTS[move])]
            assert rock is not None
            self._tell("flew", seat=seat, distance=rules.FLIGHTS[move], **rock._asdict())
        rules.play(self.position, move, self.deal.bag)
        self.moves += (move,)
        if self.is_over:
            self._tell_buyers()
        elif self.position.seat == 0:
            self._tell("round", number=self.position.round)

    def replay(self, step: str) -> None:
        if not step.startswith(DEAL) or self.moves or self.dealt:
            return self.apply(step)
        words, seats = step.split()[1:], len(self.setup.players)
        buyers, bag, rocks = words[:seats], words[seats:], {str(rock): rock for rock in ROCKS}
        if len(set(buyers) & set(ORES)) != seats or sorted(bag) != sorted(map(str, ROCKS)):
            raise IllegalMove(N_("A deal names a different ore for each seat, and then every rock."))
        self.deal, self.dealt = Deal(tuple(buyers), tuple(rocks[word] for word in bag)), True
        self.position = rules.set_up(self.deal, self.position.rounds)
        self._tell("dealt_afresh")
        return self._tell_buyers()

    def history(self) -> list[str]:
        deal = [DEAL + " ".join([*self.deal.buyers, *map(str, self.deal.bag)])] if self.dealt else []
        return [*deal, *self.moves]

    def listen(self, events: list[Event] | None) -> None:
        self.events = events

    def clone(self) -> "RingState":
        return replace(self, position=self.position.copy(), events=None)

    def buyers_known_to(self, seat: int | None) -> list[str | None]:
        """The game's one secret. Views, samples and scores all ask here."""
        if seat is not None:
            seat = checked_seat(seat, len(self.deal.buyers))
        return [ore if owner == seat or self.is_over else None for owner, ore in enumerate(self.deal.buyers)]

    def view(self, seat: int | None) -> dict[str, Any]:
        position = self.position
        return {
            "round": min(position.round, position.rounds),
            "rounds": position.rounds,
            "ring": [rock and rock._asdict() for rock in position.ring],
            "ships": [
                {"berth": ship.berth, "fuel": ship.fuel, "hold": dict(ship.hold), "buyer": buyer}
                for ship, buyer in zip(position.ships, self.buyers_known_to(seat), strict=True)
            ],
        }

    def sample(self, seat: int | None, seed: int) -> "RingState":
        """What is unknown is sorted before it is shuffled, or its true order would show through."""
        luck, known = chance.stream(str(seed), "sample"), self.buyers_known_to(seat)
        spare = luck.shuffled([ore for ore in ORES if ore not in known])
        seen, unseen = self.deal.bag[: self.position.drawn], sorted(self.deal.bag[self.position.drawn :])
        deal = Deal(tuple(ore or spare.pop() for ore in known), (*seen, *luck.shuffled(unseen)))
        setup = replace(self.setup, seed=str(luck.word()))
        return RingState(setup, deal, self.position.copy(), self.moves, dealt=True)

    def scores(self, seen_by: int | None = None) -> list[int]:
        """Everybody is shown the scores, so a buyer counts only once it is known."""
        buyers = self.buyers_known_to(seen_by)
        return [sum(rules.points(self.position, seat, buyer)) for seat, buyer in enumerate(buyers)]

    def winners(self) -> list[int]:
        ranks = [(score, ship.fuel) for score, ship in zip(self.scores(), self.position.ships, strict=True)]
        return [seat for seat, rank in enumerate(ranks) if self.is_over and rank == max(ranks)]

    def __repr__(self) -> str:
        return f"<Ring Miners after {len(self.moves)} moves, scores {self.scores()}>"

    def _repr_html_(self) -> str:
        """Optional: a notebook shows the table."""
        return spacetable.show(self)._repr_html_()

    def _tell_buyers(self) -> None:
        for seat, ore in enumerate(self.deal.buyers):
            self._tell("buyer", None if self.is_over else (seat,), seat=seat, ore=ore)

    def _tell(self, kind: str, audience: tuple[int, ...] | None = None, **data: object) -> None:
        if self.events is not None:
            self.events.append(Event(kind, data, audience))

    @classmethod
    def start(cls, setup: Setup, events: list[Event] | None) -> "RingState":
        buyers = chance.stream(setup.seed, "buyers").shuffled(list(ORES))[: len(setup.players)]
        deal = Deal(tuple(buyers), tuple(chance.stream(setup.seed, "bag").shuffled(list(ROCKS))))
        state = cls(setup, deal, rules.set_up(deal, int(setup.options["rounds"])), events=events)
        state._tell_buyers()
        state._tell("round", number=1)
        return state


def as_ring(state: State) -> RingState:
    if not isinstance(state, RingState):
        raise TypeError("This is not a game of Ring Miners.")
    return state
