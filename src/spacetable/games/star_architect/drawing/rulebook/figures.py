"""Illustrations. A station is given as cards and cells, "C22 1,0  C32 0,1", and built by the rules."""

from dataclasses import dataclass
from functools import partial
from gettext import NullTranslations

from spacetable.core.rulebook import Illustration
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.drawing import plan
from spacetable.games.star_architect.drawing.rendering import render
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules import building
from spacetable.games.star_architect.rules.cards import COMPARTMENT, Card
from spacetable.games.star_architect.rules.grid import CENTRE, parse_cell, sides_in
from spacetable.games.star_architect.rules.station import Station

CARDS = card_sets.shipped(GAME.rules_version)


@dataclass(frozen=True, slots=True)
class Diagram:
    """`targets` are empty cells that glow, and `faults` has the wrong sides of those that do not."""

    layout: plan.Plan
    modules: dict[int, plan.Module]
    stacked: bool
    targets: list[int]
    faults: dict[int, list[int]]


def built(text: str, stacked: bool = False) -> Station:
    station, words = Station({CENTRE: CARDS.control}, stacked), text.split()
    for id, cell in zip(words[::2], map(parse_cell, words[1::2]), strict=True):
        if refusal := building.placing_refusal(station, CARDS.by_id[id], cell):
            raise refusal.error()
        station = station.with_compartment(cell, CARDS.by_id[id])
    return station


def diagram(text: str, stacked: bool = False, trying: Card | None = None) -> Diagram:
    station, targets, faults = built(text, stacked), [], {}
    if trying is not None:
        for site in station.sites:
            if site.takes(station.openings(trying)):
                targets.append(site.cell)
            else:
                faults[site.cell] = sides_in(building.wrong_sides(station, trying, site.cell))
    layout = plan.Plan([*station.cards, *targets, *faults], stacked, 2)
    return Diagram(layout, plan.modules(station), stacked, targets, faults)


def _figure(translations: NullTranslations, diagrams: list[Diagram], cards: list[Card]) -> str:
    loose = {card: plan.loose(card, built("")) for card in cards if card.kind == COMPARTMENT}
    return render("figure.html", translations, diagrams=diagrams, cards=cards, loose=loose)


def cards(ids: str) -> Illustration:
    return partial(_figure, diagrams=[], cards=[CARDS.by_id[id] for id in ids.split()])


def stations(*texts: str, stacked: bool = False, beside: str = "") -> Illustration:
    diagrams = [diagram(text, stacked) for text in texts]
    return partial(_figure, diagrams=diagrams, cards=[CARDS.by_id[id] for id in beside.split()])


def placing(id: str, text: str) -> Illustration:
    """A card in hand, and where it would fit."""
    card = CARDS.by_id[id]
    return partial(_figure, diagrams=[diagram(text, trying=card)], cards=[card])


def sign(name: str) -> Illustration:
    return partial(render, "icon.html", name=name, module=None)


def tile(text: str, cell: str, stacked: bool = False) -> Illustration:
    """One compartment of that station."""
    return partial(render, "icon.html", name="", module=plan.modules(built(text, stacked))[parse_cell(cell)])
