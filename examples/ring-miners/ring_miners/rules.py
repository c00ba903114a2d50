"""The rules. They know nothing of the log's wording, the page or the bots."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from spacetable.core.errors import N_, IllegalMove, quoted

ORES = ("ice", "iron", "gold", "opal")
BERTHS = 10
TANK = 4
FIRST_FUEL = 2
LARGEST_HOLD_BONUS = 3
REFUEL = "refuel"
# A move can be anything hashable whose `str` is its notation, so here the notation is the move.
FLIGHTS = {f"fly {distance}": distance for distance in (1, 2, 3, 4)}
MOVES = (*FLIGHTS, REFUEL)


class Rock(NamedTuple):
    ore: str
    tonnes: int

    def __str__(self) -> str:
        return f"{self.ore}{self.tonnes}"


ROCKS = tuple(Rock(ore, tonnes) for ore in ORES for tonnes in (1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3))


@dataclass(frozen=True)
class Deal:
    """All the chance in a game: the ore that each seat's buyer wants, and the order of the bag."""

    buyers: tuple[str, ...]
    bag: tuple[Rock, ...]


@dataclass
class Ship:
    berth: int
    fuel: int
    hold: dict[str, int]


@dataclass
class Position:
    """All that lies open on the table. `drawn` counts the rocks that have left the bag."""

    rounds: int
    ships: list[Ship]
    ring: list[Rock | None]
    drawn: int
    turns: int = 0

    @property
    def seat(self) -> int:
        return self.turns % len(self.ships)

    @property
    def round(self) -> int:
        return self.turns // len(self.ships) + 1

    @property
    def is_over(self) -> bool:
        return self.round > self.rounds

    def copy(self) -> "Position":
        ships = [Ship(ship.berth, ship.fuel, ship.hold.copy()) for ship in self.ships]
        return replace(self, ships=ships, ring=self.ring.copy())

    def ahead(self, seat: int, distance: int) -> int:
        return (self.ships[seat].berth + distance) % BERTHS


def set_up(deal: Deal, rounds: int) -> Position:
    """The ships start evenly spaced, and every other berth gets a rock."""
    seats, bag = len(deal.buyers), iter(deal.bag)
    berths = [seat * BERTHS // seats for seat in range(seats)]
    ships = [Ship(berth, FIRST_FUEL, dict.fromkeys(ORES, 0)) for berth in berths]
    ring = [None if berth in berths else next(bag) for berth in range(BERTHS)]
    return Position(rounds, ships, ring, BERTHS - seats)


def fuel_for(distance: int) -> int:
    return distance - 1


def refusal(position: Position, move: str) -> IllegalMove | None:
    """The one check behind listing a move, making it, and saying why its button is barred."""
    if position.is_over:
        return IllegalMove(N_("The game is over."))
    if move not in MOVES:
        return IllegalMove(N_("{move} is no move. Try “fly 2” or “refuel”."), {"move": quoted(move)})
    fuel = position.ships[position.seat].fuel
    if move == REFUEL:
        return IllegalMove(N_("Your tank is full.")) if fuel == TANK else None
    if position.ring[position.ahead(position.seat, FLIGHTS[move])] is None:
        return IllegalMove(N_("Another ship is there."))
    if (needed := fuel_for(FLIGHTS[move])) > fuel:
        return IllegalMove(N_("That takes {needed} fuel."), {"needed": needed})
    return None


def play(position: Position, move: str, bag: tuple[Rock, ...]) -> None:
    """Fill the tank, or fly and take the rock there. The berth left behind is filled from the bag."""
    ship = position.ships[position.seat]
    if move == REFUEL:
        ship.fuel = TANK
    else:
        berth = position.ahead(position.seat, FLIGHTS[move])
        rock = position.ring[berth]
        assert rock is not None
        position.ring[ship.berth], position.ring[berth] = bag[position.drawn], None
        position.drawn += 1
        ship.berth = berth
        ship.fuel -= fuel_for(FLIGHTS[move])
        ship.hold[rock.ore] += rock.tonnes
    position.turns += 1


def lead_in(position: Position, seat: int, ore: str) -> int:
    """The tonnes by which a seat's hold of an ore is larger than the next."""
    holds = [ship.hold[ore] for ship in position.ships]
    return holds.pop(seat) - max(holds)


def points(position: Position, seat: int, buyer: str | None) -> tuple[int, int, int]:
    """For tonnes, for each ore of which the seat alone has the most, and from its buyer if that is known."""
    hold, largest = position.ships[seat].hold, sum(lead_in(position, seat, ore) > 0 for ore in ORES)
    return sum(hold.values()), LARGEST_HOLD_BONUS * largest, hold[buyer] if buyer else 0
