"""What a compartment or a hero does for its new owner, in this position."""

from collections.abc import Iterator

from spacetable.games.star_architect.drawing.explaining.case import MAJOR, MINOR, NOTABLE, Case, Reason
from spacetable.games.star_architect.rules import markers
from spacetable.games.star_architect.rules.cards import RESOURCES, Card
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.hiring import MOST_REBATE
from spacetable.games.star_architect.rules.position import Position


def gained(case: Case, card: Card, after: Position) -> Iterator[Reason]:
    _, ngettext, words = case.gettext, case.ngettext, case.words
    match card.effect:
        case "draw" if drawn := after.drawn - case.position.drawn:
            text = ngettext("The {card} draws you {count} card", "The {card} draws you {count} cards", drawn)
            yield case.say(MINOR if case.is_last_turn else NOTABLE, text, card=card, count=drawn)
        case "storage":
            yield _storage(case, card, after)
        case "income_energy" | "income_people":
            if count := TURNS // 2 - case.position.turn // 2:
                text = ngettext(
                    "The {card} brings {markers} every even turn, with {count} such turn to come",
                    "The {card} brings {markers} every even turn, with {count} such turns to come",
                    count,
                )
                income = words.markers(RESOURCES[card.resource], card.amount)
                yield case.say(NOTABLE, text, card=card, markers=income, count=count)
            else:
                yield case.say(MINOR, _("No supply is left in which the {card} could earn"), card=card)
        case "rebate" if case.player.power("rebate") >= MOST_REBATE:
            yield case.say(MINOR, _("The {card} adds nothing: your rebate is at its limit"), card=card)
        case "guard" if case.player.power("guard"):
            yield case.say(MINOR, _("A second guard protects no more than one"))
        case "" | "draw" | "gain_energy" | "gain_people" | "link_bonus":
            pass
        case _:
            counts = card.is_trick or card.effect == "guard" or not case.is_last_turn
            yield Reason(NOTABLE if counts else MINOR, words.text(card).removesuffix("."))


def _storage(case: Case, card: Card, after: Position) -> Reason:
    _ = case.gettext
    old, new = (markers.energy_limit(position, case.seat) for position in (case.position, after))
    dear = next((each for each in case.player.hand if old < each.energy <= new), None)
    if dear is None or case.is_last_turn:
        text = _("The {card} raises your energy limit from {old} to {new}")
        return case.say(MINOR if case.is_last_turn else NOTABLE, text, card=card, old=old, new=new)
    text = _("The {card} raises your energy limit to {new}, enough for the {other} in your hand")
    return case.say(MAJOR, text, card=card, new=new, other=dear)


def windfall(case: Case, after: Position, energy: int, people: int) -> str:
    """What came to the seat from the bank after it had paid so much, or nothing."""
    gains = [case.held(each, after) - case.held(each) + paid for each, paid in enumerate((energy, people))]
    return case.words.price(*gains) if any(gains) else ""
