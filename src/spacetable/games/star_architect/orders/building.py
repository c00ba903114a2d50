"""A queued build: the order plays one energy card or none, and then builds."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import cast

from spacetable.core.errors import BadInput, IllegalMove
from spacetable.core.events import Event
from spacetable.core.game import State
from spacetable.core.orders import Order, Ruling
from spacetable.games.star_architect.orders.outlook import has_ended, supplied, turn_of, unreadable
from spacetable.games.star_architect.rules import building, effects, hands, markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY, ENERGY_CARD, PEOPLE, Card
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.grid import NOWHERE, cell_name, parse_cell
from spacetable.games.star_architect.rules.position import BUILDING, ENERGY_PHASE, Position
from spacetable.games.star_architect.rules.state import as_star

BANS = {ENERGY_PHASE: "ban_energy", BUILDING: "ban_build"}


@dataclass(frozen=True, slots=True)
class Plan:
    """Build `card` at `cell`, having played the energy card `fuel`, if there is one."""

    card: str
    cell: int
    fuel: str = ""

    def __str__(self) -> str:
        return f"build {self.card} {cell_name(self.cell)} {self.fuel}".rstrip()


def read(text: str) -> Plan:
    words = text.split()
    if len(words) not in (3, 4) or (cell := parse_cell(words[2])) == NOWHERE:
        raise unreadable(text)
    return Plan(words[1], cell, *words[3:])


def next_turn(position: Position, seat: int) -> int:
    """The turn of the seat's next chance to build."""
    return position.turn + (not _is_ahead(position, seat, position.turn, BUILDING))


def gain(position: Position, seat: int, fuel: Card, turn: int) -> int:
    """What an energy card would give in that turn."""
    return effects.gain_obtainable(supplied(position, seat, turn), seat, fuel)


class BuildOrders:
    def give(self, state: State, seat: int, text: str) -> Order:
        position, plan = as_star(state).position, read(text)
        turn = next_turn(position, seat)
        if turn > TURNS:
            raise IllegalMove("You have no more chances to build in this game.", None, "S20")
        card = _held(position, seat, plan.card)
        if card.kind != COMPARTMENT:
            raise IllegalMove("The {card} is not a compartment.", {"card": card.phrase}, "S37")
        if refusal := building.placing_refusal(position.players[seat].station, card, plan.cell):
            raise refusal.error()
        fuel = _checked_fuel(position, seat, plan.fuel, turn) if plan.fuel else None
        if shortage := _shortage(position, seat, card, fuel, turn):
            raise shortage
        return Order(str(plan), {"turn": turn, "gain": gain(position, seat, fuel, turn) if fuel else 0})

    def review(self, order: Order, state: State, seat: int, since: Sequence[Event]) -> Ruling:
        position, plan, turn = as_star(state).position, read(order.text), turn_of(order)
        own = [event for event in since if event.data.get("seat") == seat]
        if any(event.kind == "built" and event.data["card"] == plan.card for event in own):
            return Ruling(done=True)
        played = any(event.kind == "played" and event.data["card"] == plan.fuel for event in own)
        card = position.cards.by_id[plan.card]
        fuel = position.cards.by_id[plan.fuel] if plan.fuel and not played else None
        if stop := _alarm(position, seat, plan, since) or _obstacle(order, position, seat, card, fuel):
            return Ruling(stop=stop)
        if state.to_move == seat and (position.turn, position.phase) == (turn, ENERGY_PHASE):
            return Ruling((f"play {fuel.id}" if fuel else "pass",))
        if state.to_move == seat and (position.turn, position.phase) == (turn, BUILDING):
            return Ruling((f"build {card.id} {cell_name(plan.cell)}",))
        return Ruling()

    def describe(self, order: Order, state: State, translations: NullTranslations) -> str:
        _ = translations.gettext
        plan, cards = read(order.text), as_star(state).position.cards.by_id
        details = {"card": _(cards[plan.card].phrase), "cell": cell_name(plan.cell), "turn": turn_of(order)}
        if plan.fuel:
            line = _("Play the {fuel}, then build the {card} at {cell} in turn {turn}.")
            return line.format(fuel=_(cards[plan.fuel].phrase), **details)
        return _("Build the {card} at {cell} in turn {turn}.").format(**details)


def _is_ahead(position: Position, seat: int, turn: int, phase: int) -> bool:
    """Whether the seat has its chance in that phase now, or is yet to have it."""
    if position.turn != turn:
        return position.turn < turn
    if has_ended(position, turn, phase) or position.under(BANS[phase], seat):
        return False
    return position.phase < phase or position.place_of(seat) >= position.place


def _held(position: Position, seat: int, card_id: str) -> Card:
    if missing := hands.refusal(position, seat, card_id):
        raise missing.error()
    return position.cards.by_id[card_id]


def _checked_fuel(position: Position, seat: int, card_id: str, turn: int) -> Card:
    fuel = _held(position, seat, card_id)
    if fuel.kind != ENERGY_CARD:
        raise IllegalMove("The {card} is not a bonus energy card.", {"card": fuel.phrase}, "S35")
    if not _is_ahead(position, seat, turn, ENERGY_PHASE):
        raise IllegalMove("You can play no energy card before that build.", None, "S35")
    if not gain(position, seat, fuel, turn):
        raise IllegalMove("You would gain nothing from the {card}.", {"card": fuel.phrase}, "S17")
    return fuel


def _shortage(position: Position, seat: int, card: Card, fuel: Card | None, turn: int) -> IllegalMove | None:
    later = supplied(position, seat, turn)
    if fuel is not None:
        effects.resolve(later, seat, fuel)
    if (energy := markers.held(later, seat, ENERGY)) < card.energy:
        return IllegalMove(
            "The {card} costs {cost} energy, and you would have {held}.",
            {"card": card.phrase, "cost": card.energy, "held": energy},
            "S37",
        )
    if (people := markers.held(later, seat, PEOPLE)) < card.people:
        return IllegalMove(
            "You would have too few people: the {card} takes {cost}, and you would have {held}.",
            {"card": card.phrase, "cost": card.people, "held": people},
            "S37",
        )
    return None


def _alarm(position: Position, seat: int, plan: Plan, since: Sequence[Event]) -> BadInput | None:
    """The first thing that has happened which the seat should look at."""
    upsetting = ("ban_build", "allow_build", "allow_energy", *(["ban_energy"] if plan.fuel else []))
    for event in since:
        if event.kind == "turn" and (card := position.cards.by_id[event.data["card"]]).effect in upsetting:
            return BadInput("The event {card} changes what you may play or build.", {"card": card.phrase})
        if event.data.get("rival", event.data.get("seat")) != seat:
            continue
        if event.kind in ("built", "wrecked", "sabotaged"):
            return BadInput("Your station has changed.")
        if event.kind == "drew" and event.data["amount"]:
            return BadInput("You have drawn more than the supply’s one card.")
    return None


def _obstacle(order: Order, position: Position, seat: int, card: Card, fuel: Card | None) -> BadInput | None:
    """What bars either step. The energy card is not spent on a build that cannot follow."""
    turn = turn_of(order)
    for needed in (card, fuel):
        if needed is not None and needed not in position.players[seat].hand:
            return BadInput("You no longer hold the {card}.", {"card": needed.phrase})
    if not _is_ahead(position, seat, turn, BUILDING):
        return BadInput("Your chance to build the {card} has gone by.", {"card": card.phrase})
    if fuel is not None and not _is_ahead(position, seat, turn, ENERGY_PHASE):
        return BadInput("The {card} was not played.", {"card": fuel.phrase})
    if fuel is not None and (gained := gain(position, seat, fuel, turn)) < cast(int, order.memory["gain"]):
        details = {"card": fuel.phrase, "gain": gained}
        if fuel.resource == PEOPLE:
            return BadInput("The {card} would now bring fewer people: only {gain}.", details)
        return BadInput("The {card} would now give only {gain} energy.", details)
    return _shortage(position, seat, card, fuel, turn)
