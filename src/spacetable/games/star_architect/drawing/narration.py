"""Events as sentences."""

from collections.abc import Mapping, Sequence
from gettext import NullTranslations
from typing import Any

from spacetable.core.drawing import LogLine
from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.rules.cards import CardSet
from spacetable.games.star_architect.rules.position import NOBODY

# A name after a slash is a variant, chosen by `_variant`.
SENTENCES = {
    # Translators: {dice} is as in "3 + 5".
    "rolled": N_("{name} rolls {dice}."),
    "starts": N_("{name} is the first player."),
    "dealt_afresh": N_("The game starts again from another deal."),
    # Translators: here and everywhere, {card} is a card's name and cannot be declined. {effect} is its text.
    "turn": N_("Turn {amount}: {card}. {effect}"),
    # Translators: {energy} and {people} are amounts, such as "2 energy".
    "supplied": N_("{name} receives {energy}, {people} and a card."),
    "supplied/no_card": N_("{name} receives {energy} and {people}. The deck is empty."),
    # Translators: {cards} is a number of cards, such as "2 cards".
    "drew": N_("{name} draws {cards}."),
    # Translators: {cards} is a list of their names.
    "saw_drawn": N_("You draw: {cards}."),
    # Translators: {markers} is an amount, such as "2 energy" or "1 person".
    "gained": N_("{name} gains {markers}."),
    "gained/full": N_("{name} gains {markers}, and has no room for {missed} more."),
    "gained/bank": N_("{name} gains {markers}. The bank has no more."),
    "owes_nothing": N_("{name} has no exposed compartment, so owes nothing."),
    "cannot_open": N_("{name} has too few people for a hero."),
    "cannot_raise": N_("{name} has too few people to raise."),
    "no_target": N_("{name} has a trick, but no rival that it can hit."),
    "lost": N_("{name} loses {markers}."),
    "paid": N_("{name} pays {markers}."),
    "wrecked": N_("{name} wrecks their {card}."),
    "declined": N_("{name} opens no auction."),
    # Translators: {bid} is an amount, such as "3 people".
    "opened": N_("{name} opens an auction for the {card} at {bid}."),
    "bid": N_("{name} bids {bid}."),
    "withdrew": N_("{name} leaves the auction."),
    "hired": N_("{name} hires the {card} for {bid}."),
    "played": N_("{name} plays the {card}."),
    "played_nothing": N_("{name} plays no energy card."),
    "played_nothing/more": N_("{name} plays no second energy card."),
    "built": N_("{name} builds the {card}."),
    "built_nothing": N_("{name} builds nothing."),
    "built_nothing/more": N_("{name} builds nothing more."),
    "spared": N_("{name} plays no trick."),
    "stole": N_("{card}: {name} steals {markers} from {rival}."),
    "stole_card": N_("{card}: {name} steals a card from {rival}."),
    "saw_stolen": N_("The stolen card is the {card}."),
    # Translators: {card} is the saboteur, and {wrecked} the name of a compartment.
    "sabotaged": N_("{card}: {name} wrecks {rival}’s {wrecked}."),
    "game_over": N_("The game is over."),
}
ROUTINE = frozenset(
    [
        *("supplied", "gained", "declined", "played_nothing", "spared", "rolled"),
        *("owes_nothing", "cannot_open", "cannot_raise", "no_target"),
    ]
)
BLOWS = frozenset(["lost", "stole", "stole_card", "saw_stolen", "sabotaged"])


def narrate(event: Event, players: Sequence[str], cards: CardSet, translations: NullTranslations) -> LogLine:
    words, data = Words(translations), event.data
    text = words.gettext(SENTENCES[event.kind + _variant(event.kind, data)])
    text = text.format_map(_fields(data, players, cards, words))
    if event.kind == "turn":
        return LogLine(text, chapter=words.gettext("Turn {number}").format(number=data["amount"]))
    routine = event.kind in ROUTINE
    deed = not routine and data["seat"] != NOBODY
    style = "private" if event.audience else f"deed seat-{data['seat']}" if deed else ""
    return LogLine(text, style=style, routine=routine)


def _variant(kind: str, data: Mapping[str, Any]) -> str:
    match kind:
        case "supplied" if not data["drawn"]:
            return "/no_card"
        case "gained" if data["missed"]:
            return "/bank" if data["bank_is_empty"] else "/full"
        case "played_nothing" | "built_nothing" if data["amount"]:
            return "/more"
    return ""


def _fields(data: Mapping[str, Any], players: Sequence[str], cards: CardSet, words: Words) -> dict[str, Any]:
    fields = dict(data)
    for key, value in data.items():
        match key:
            case "seat":
                fields["name"] = players[value]
            case "rival":
                fields[key] = players[value]
            case "card" if value:
                fields |= {key: words.name(cards.by_id[value]), "effect": words.text(cards.by_id[value])}
            case "wrecked":
                fields[key] = words.name(cards.by_id[value])
            case "cards":
                fields[key] = ", ".join(words.name(cards.by_id[each]) for each in value)
            case "resource":
                fields["markers"] = words.markers(value, data["amount"])
            case "energy" | "people":
                fields[key] = words.markers(key, value)
            case "amount":
                fields |= {"bid": words.markers("people", value), "cards": words.cards(value)}
            case "dice":
                fields[key] = " + ".join(map(str, value))
    return fields


def is_blow_to(event: Event, seat: int | None) -> bool:
    """Whether the event took something from the seat without asking."""
    return event.kind in BLOWS and event.data.get("rival", event.data["seat"]) == seat
