"""The energy phase in words."""

from collections.abc import Iterator

from spacetable.games.star_architect.drawing.explaining.case import (
    MAJOR,
    MINOR,
    NOTABLE,
    PLAIN,
    SLIGHT,
    Account,
    Case,
    Reason,
)
from spacetable.games.star_architect.rules import effects, energy_phase
from spacetable.games.star_architect.rules.cards import RESOURCES, Card
from spacetable.games.star_architect.rules.moves import PLAY, Move


def account(case: Case, move: Move) -> Account:
    _ = case.gettext
    if move.kind != PLAY:
        label = _("Play no second energy card") if case.position.plays else _("Play no energy card")
        return Account(label, list(_passing(case)))
    card = case.position.cards.by_id[move.card]
    return Account(case.fill(_("Play the {card}"), card=card), list(_playing(case, card)))


def _gain_and_waste(case: Case, card: Card) -> tuple[int, int]:
    gain = effects.gain_obtainable(case.position, case.seat, card)
    return gain, effects.gain_offered(case.position, case.seat, card) - gain


def _paid_for(case: Case, card: Card) -> list[Card]:
    """The compartments that can be built in this turn only if the card is played."""
    now, after = case.buildable(case.position), case.after(energy_phase.play, Move(PLAY, card.id))
    return [each for each in case.buildable(after) if each not in now]


def _playing(case: Case, card: Card) -> Iterator[Reason]:
    _ = case.gettext
    resource, (gain, waste) = RESOURCES[card.resource], _gain_and_waste(case, card)
    if not gain:
        yield case.say(MAJOR, _("Spends the card and gains nothing"))
        return
    text = _("Spends the card to gain {markers}, which makes {total}")
    total = case.held(card.resource) + gain
    yield case.say(NOTABLE, text, markers=case.words.markers(resource, gain), total=total)
    if waste:
        text = _("Wastes {markers} that you cannot take")
        yield case.say(PLAIN, text, markers=case.words.markers(resource, waste))
    if paid := _paid_for(case, card):
        yield case.say(MAJOR, _("Lets you pay for the {card} this turn"), card=paid[0])
    elif case.position.event().effect not in ("allow_energy", "allow_build"):
        yield case.say(MINOR, _("Brings no other build within reach this turn"))


def _passing(case: Case) -> Iterator[Reason]:
    _ = case.gettext
    cards = sorted(case.energy_cards(), key=lambda card: card.amount)
    if not cards:
        yield case.say(MAJOR, _("You hold no energy card"))
        return
    least, most = cards[0], cards[-1]
    if case.is_last_turn:
        yield case.say(SLIGHT, _("An energy card left in hand scores nothing"))
    elif waste := _gain_and_waste(case, least)[1]:
        text = _("Keeps the {card}: playing it now would waste {markers}")
        yield case.say(
            NOTABLE, text, card=least, markers=case.words.markers(RESOURCES[least.resource], waste)
        )
    else:
        yield case.say(PLAIN, _("Keeps the {card} for a later turn"), card=least)
    now = case.buildable(case.position)
    if paid := _paid_for(case, most):
        text = _("Leaves you unable to pay for the {card} this turn")
        yield case.say(PLAIN if now else MAJOR, text, card=paid[0])
    elif gain := _gain_and_waste(case, most)[0]:
        text = _("Does without {markers} for now")
        yield case.say(MINOR, text, markers=case.words.markers(RESOURCES[most.resource], gain))
    if now:
        yield case.say(PLAIN, _("You can already pay for the {card}"), card=now[0])
