"""The viewer's cards: what pressing each does, and what it lacks."""

from dataclasses import dataclass

from spacetable.games.star_architect.drawing import plan
from spacetable.games.star_architect.drawing.desk import Desk
from spacetable.games.star_architect.drawing.plan import Module
from spacetable.games.star_architect.rules import building, effects, markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, ENERGY, PEOPLE, RESOURCES, Card
from spacetable.games.star_architect.rules.moves import PLAY, Move
from spacetable.games.star_architect.rules.position import BUILDING, ENERGY_PHASE
from spacetable.markup import Control, Why


@dataclass(frozen=True, slots=True)
class Held:
    """`short` names the resources that the viewer has too little of. `note` is for the card's foot."""

    card: Card
    module: Module | None
    control: Control
    short: tuple[str, ...] = ()
    note: str = ""


def held_by(desk: Desk, seat: int) -> list[Held]:
    return [
        _compartment(desk, seat, card) if card.kind == COMPARTMENT else _energy_card(desk, seat, card)
        for card in desk.position.players[seat].hand
    ]


def fits_nowhere(desk: Desk, card: Card) -> Why:
    text = desk.gettext("The {card} fits nowhere on your station.")
    return Why(text.format(card=desk.words.name(card)), "S39")


def _compartment(desk: Desk, seat: int, card: Card) -> Held:
    _ = desk.gettext
    position, station = desk.position, desk.position.players[seat].station
    fits = any(site.takes(station.openings(card)) for site in station.sites)
    costs = {ENERGY: card.energy, PEOPLE: card.people}
    short = tuple(
        RESOURCES[each] for each, cost in costs.items() if cost > markers.held(position, seat, each)
    )
    if refusal := building.cost_refusal(position, seat, card):
        why = Why(refusal.error().translated(_), refusal.rule)
    elif not fits:
        why = fits_nowhere(desk, card)
    elif not desk.scene.may_move or position.phase != BUILDING:
        text = _("You can build the {card} on your turn in the building phase.")
        why = Why(text.format(card=desk.words.name(card)), "S37")
    else:
        why = Why("")
    control = Control(draft={} if desk.draft.get("card") == card.id else {"card": card.id}, why=why)
    return Held(card, plan.loose(card, station), control, short, "" if fits else _("Fits nowhere"))


def _energy_card(desk: Desk, seat: int, card: Card) -> Held:
    _ = desk.gettext
    position = desk.position
    if not desk.scene.may_move or position.phase != ENERGY_PHASE:
        why = _("You can play the {card} on your turn in the energy phase.").format(
            card=desk.words.name(card)
        )
        return Held(card, None, Control(why=Why(why, "S35")))
    gained = effects.gain_obtainable(position, seat, card)
    if not gained:
        return Held(
            card, None, Control(why=Why(_("You would gain nothing from it now."), "S17")), note=_("No room")
        )
    wastes = gained < effects.gain_offered(position, seat, card)
    # Translators: at the foot of an energy card: only so much of its energy would fit. Keep it short.
    note = _("Room for {count}").format(count=gained) if wastes else ""
    return Held(card, None, desk.play(Move(PLAY, card.id)), note=note)
