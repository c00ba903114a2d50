"""Orders for a hiring phase: a secret highest bid for one hero, or no hiring."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import cast

from spacetable.core.errors import BadInput, IllegalMove, quoted
from spacetable.core.events import Event
from spacetable.core.game import State
from spacetable.core.orders import Order, Ruling
from spacetable.games.star_architect.orders.outlook import has_ended, supplied, turn_of, unreadable
from spacetable.games.star_architect.rules import hiring, markers
from spacetable.games.star_architect.rules.cards import PEOPLE, Card
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.position import HIRING, NOBODY, Position
from spacetable.games.star_architect.rules.state import as_star


@dataclass(frozen=True, slots=True)
class Plan:
    """Bid up to `limit` for `hero`, if there is one. With `only`, leave every other auction."""

    hero: str = ""
    limit: int = 0
    only: bool = True
    wary: bool = True


def read(text: str) -> Plan:
    if text in ("hire none", "hire none always"):
        return Plan(wary=text == "hire none")
    if found := re.fullmatch(r"hire (\S+) ([0-9]{1,6})( only)?", text):
        return Plan(found[1], int(found[2]), only=bool(found[3]))
    raise unreadable(text)


def next_turn(position: Position) -> int:
    """The turn of the hiring phase in progress, or else of the next."""
    return position.turn + (position.phase > HIRING)


def on_offer(position: Position) -> list[Card]:
    """The top heroes. Two alike count as one, since an order bids for either."""
    return list(dict.fromkeys(hero for pile in (0, 1) if (hero := position.top_hero(pile))))


def bid_range(position: Position, seat: int, hero: Card) -> tuple[int, int]:
    """The least limit that could win the hero, and the most that the seat could pay."""
    auction, lowest = position.auction, hero.people
    if auction is not None and hiring.hero_on_offer(position, auction) is hero:
        lowest = auction.bid if auction.bidder == seat else hiring.lowest_bid(position, auction)
    return lowest, _people(position, seat, next_turn(position))


class HireOrders:
    def give(self, state: State, seat: int, text: str) -> Order:
        position, plan = as_star(state).position, read(text)
        turn, heroes = next_turn(position), on_offer(position)
        if turn > TURNS or not heroes:
            raise IllegalMove(
                "There is no more hiring in this game.", None, "S34" if turn <= TURNS else "S20"
            )
        if plan.hero:
            _check_bid(position, seat, plan)
        people = _people(position, seat, turn)
        seen = [hero.id for hero in heroes]
        affordable = [hero.id for hero in heroes if hero.people <= people]
        return Order(text, {"turn": turn, "seen": seen, "affordable": affordable})

    def review(self, order: Order, state: State, seat: int, since: Sequence[Event]) -> Ruling:
        position, plan, turn = as_star(state).position, read(order.text), turn_of(order)
        for event in since:
            if event.kind == "hired" and event.data["card"] == plan.hero:
                return _sold(state, seat, event)
        if has_ended(position, turn, HIRING):
            if not plan.hero:
                return Ruling(done=True)
            details = {"card": position.cards.by_id[plan.hero].phrase}
            return Ruling(stop=BadInput("Hiring ended with no auction for the {card}.", details))
        if (position.turn, position.phase) != (turn, HIRING):
            return Ruling()
        if plan.wary and (alarm := _alarm(order, plan, position, seat)):
            return Ruling(stop=alarm)
        return Ruling(_moves(position, plan)) if state.to_move == seat else Ruling()

    def describe(self, order: Order, state: State, translations: NullTranslations) -> str:
        _ = translations.gettext
        plan, turn = read(order.text), turn_of(order)
        if not plan.hero:
            if plan.wary:
                return _("Hire nobody in turn {turn}.").format(turn=turn)
            return _("Hire nobody in turn {turn}, whoever turns up.").format(turn=turn)
        if plan.only:
            line = _("Bid up to {limit} for the {card} in turn {turn}, and for nobody else.")
        else:
            line = _("Bid up to {limit} for the {card} in turn {turn}.")
        return line.format(
            limit=plan.limit, card=_(as_star(state).position.cards.by_id[plan.hero].phrase), turn=turn
        )


def _people(position: Position, seat: int, turn: int) -> int:
    return markers.held(supplied(position, seat, turn), seat, PEOPLE)


def _check_bid(position: Position, seat: int, plan: Plan) -> None:
    hero = next((hero for hero in on_offer(position) if hero.id == plan.hero), None)
    if hero is None:
        raise IllegalMove("The hero {card} is not on offer.", {"card": quoted(plan.hero)}, "S28")
    auction = position.auction
    if auction is not None and hiring.hero_on_offer(position, auction) is hero and auction.out >> seat & 1:
        raise IllegalMove("You are out of the auction for the {card}.", {"card": hero.phrase}, "S30")
    lowest, people = bid_range(position, seat, hero)
    details = {"card": hero.phrase, "lowest": lowest, "people": people}
    if people < lowest:
        raise IllegalMove(
            "The {card} takes a bid of at least {lowest}, and you would have {people}.", details, "S28"
        )
    if not lowest <= plan.limit <= people:
        raise IllegalMove(
            "Your highest bid for the {card} must be from {lowest} to {people}.", details, "S28"
        )


def _sold(state: State, seat: int, hired: Event) -> Ruling:
    if hired.data["seat"] == seat:
        return Ruling(done=True)
    details = {
        "name": state.setup.players[hired.data["seat"]],
        "card": as_star(state).position.cards.by_id[hired.data["card"]].phrase,
        "bid": hired.data["amount"],
    }
    return Ruling(stop=BadInput("{name} hired the {card} with a bid of {bid}.", details))


def _alarm(order: Order, plan: Plan, position: Position, seat: int) -> BadInput | None:
    people = markers.held(position, seat, PEOPLE)
    if people < plan.limit:
        details = {"limit": plan.limit, "people": people}
        return BadInput("You have too few people for your highest bid of {limit}: only {people}.", details)
    for hero in on_offer(position):
        if hero.people <= people and hero.id not in cast(list[str], order.memory["affordable"]):
            if hero.id in cast(list[str], order.memory["seen"]):
                return BadInput("You now have enough people for the {card}.", {"card": hero.phrase})
            return BadInput("A new hero has turned up: the {card}.", {"card": hero.phrase})
    return None


def _moves(position: Position, plan: Plan) -> tuple[str, ...]:
    """Each bid is the least that the rules allow, so that none gives the limit away."""
    auction = position.auction
    if auction is None:
        for pile in (0, 1):
            if (hero := position.top_hero(pile)) and hero.id == plan.hero:
                return f"open {pile + 1}", f"bid {hero.people}"
        return ("pass",)
    if hiring.hero_on_offer(position, auction).id == plan.hero:
        lowest = hiring.lowest_bid(position, auction)
        return (f"bid {lowest}",) if lowest <= plan.limit else ("pass",)
    # A seat that has opened an auction itself must name its own bid.
    return ("pass",) if plan.only and auction.bidder != NOBODY else ()
