"""The interpreter of cards: what happens at once, and what lasts while a card is owned (S47)."""

from typing import Final

from spacetable.games.star_architect.rules import hands, markers
from spacetable.games.star_architect.rules.cards import (
    COMPARTMENT,
    ENERGY,
    ENERGY_CARD,
    EVENT,
    HERO,
    RESOURCES,
    Card,
)
from spacetable.games.star_architect.rules.position import BANK, Position

_OWNED: Final = (COMPARTMENT, HERO)

# Each keyword, and the kinds of card that may have it.
KEYWORDS: Final[dict[str, tuple[str, ...]]] = {
    "gain_energy": (COMPARTMENT, HERO, EVENT, ENERGY_CARD),
    "gain_people": (COMPARTMENT, HERO, EVENT, ENERGY_CARD),
    "draw": (COMPARTMENT, HERO, EVENT),
    "storage": _OWNED,
    "income_energy": _OWNED,
    "income_people": _OWNED,
    "boost": _OWNED,
    "rebate": _OWNED,
    "link_bonus": (COMPARTMENT,),
    "dead_end_energy": (HERO,),
    "junction_people": (HERO,),
    "guard": (HERO,),
    "trick_energy": (HERO, EVENT),
    "trick_people": (HERO, EVENT),
    "trick_card": (HERO,),
    "trick_wreck": (HERO,),
    "lose_energy": (EVENT,),
    "lose_people": (EVENT,),
    "cap_people": (EVENT,),
    "toll_energy": (EVENT,),
    "toll_people": (EVENT,),
    "ban_hire": (EVENT,),
    "ban_energy": (EVENT,),
    "ban_build": (EVENT,),
    "ban_supply": (EVENT,),
    "ban_guard": (EVENT,),
    "allow_energy": (EVENT,),
    "allow_build": (EVENT,),
}


def resolve(position: Position, seat: int, card: Card) -> None:
    """A card's one-off effect, if it has one."""
    effect = card.effect
    if effect in ("gain_energy", "gain_people"):
        gain(position, seat, card.resource, gain_offered(position, seat, card))
    elif effect == "draw":
        cards = hands.draw(position, seat, card.amount)
        position.tell("drew", seat, None, len(cards))
        hands.tell_drawn(position, seat, cards)
    elif effect in ("lose_energy", "lose_people"):
        _tell_loss(position, seat, card.resource, markers.lose(position, seat, card.resource, card.amount))
    elif effect == "cap_people":
        lost = markers.lose_above(position, seat, card.resource, card.amount)
        _tell_loss(position, seat, card.resource, lost)


def gain_offered(position: Position, seat: int, card: Card) -> int:
    """S36: before S17 cuts it."""
    return card.amount + (position.players[seat].power("boost") if card.kind == ENERGY_CARD else 0)


def gain_obtainable(position: Position, seat: int, card: Card) -> int:
    return markers.obtainable(position, BANK, seat, card.resource, gain_offered(position, seat, card))


def gain(position: Position, seat: int, resource: int, amount: int) -> None:
    gained = markers.gain(position, seat, resource, amount)
    if amount and position.events is not None:
        data = {"seat": seat, "resource": RESOURCES[resource], "amount": gained, "missed": amount - gained}
        position.report("gained", {**data, "bank_is_empty": not markers.held(position, BANK, resource)})


def _tell_loss(position: Position, seat: int, resource: int, amount: int) -> None:
    if amount and position.events is not None:
        position.report("lost", {"seat": seat, "resource": RESOURCES[resource], "amount": amount})


def acquire(position: Position, seat: int, card: Card) -> None:
    """A card has been built or hired."""
    _add_power(position, seat, card, 1)
    resolve(position, seat, card)


def wreck(position: Position, seat: int, cell: int) -> None:
    """S53, S19."""
    player = position.players[seat]
    card = player.station.cards[cell]
    player.station = player.station.without_compartment(cell)
    position.discard = (*position.discard, card)
    _add_power(position, seat, card, -1)
    lost = markers.lose_above(position, seat, ENERGY, markers.energy_limit(position, seat))
    _tell_loss(position, seat, ENERGY, lost)


def _add_power(position: Position, seat: int, card: Card, sign: int) -> None:
    """S47. Every keyword is summed; the rules ask only after those that last. One with no amount counts 1."""
    if card.effect:
        player = position.players[seat]
        powers = player.powers.copy()
        powers[card.effect] = player.power(card.effect) + sign * (card.amount or 1)
        player.powers = powers


def guarded(position: Position, seat: int) -> bool:
    """S50."""
    return position.players[seat].power("guard") > 0 and not position.under("ban_guard", seat)
