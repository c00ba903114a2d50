"""Why a set of cards could not be played to the end, with any number of players."""

from collections.abc import Iterator
from heapq import nlargest

from spacetable.core.errors import BadInput
from spacetable.core.packs import Fault, Sheets
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.rules.cards import Card
from spacetable.games.star_architect.rules.deal import SMALLEST_PILE, TURNS
from spacetable.games.star_architect.rules.markers import ENERGY_PER_STORAGE
from spacetable.games.star_architect.rules.setup import STARTING_HAND, markers_in_game

LEAST_MAIN = 2 * STARTING_HAND  # for four it is doubled
LEAST_HEROES = 2 * SMALLEST_PILE + 1
SPARE_GUARDS = 2
BANK = markers_in_game(4)
# Heroes can pay for themselves, and then all are hired. More auctions would overfill a record.
MOST_HEROES = 500
# A bot's time for a move grows with the square of its hand.
MOST_IN_HAND = 150
# A sample guesses at each theft that its seat did not see, until all the guesses fit.
MOST_SPIES = 20


def in_set(sheets: Sheets, *, all_read: bool) -> Iterator[Fault]:
    """What rests on the cards' effects is left out until every card can be read."""
    yield from _counts(sheets)
    if not all_read:
        yield from _prices(sheets, BANK)
        return
    cards = {
        name: [card_sets.card(kind, row) for row in sheets[name]] for name, kind in card_sets.SHEETS.items()
    }
    yield from _prices(sheets, _most_energy(cards["compartments"], cards["heroes"]))
    yield from _hands(cards)


def _copies(sheets: Sheets, sheet: str, keyword: str | None = None) -> int:
    return sum(
        int(row.get("Copies", 1))
        for row in sheets[sheet]
        if keyword is None or (phrases.effect(row.get("Effect", "")) or ("",))[0] == keyword
    )


def _counts(sheets: Sheets) -> Iterator[Fault]:
    if (count := len(sheets["control"])) != 1:
        reason = BadInput("There must be exactly one control compartment, not {count}.", {"count": count})
        yield Fault(reason, "control")
    if (count := _copies(sheets, "compartments") + _copies(sheets, "energy")) < LEAST_MAIN:
        reason = BadInput(
            "There are too few compartments and energy cards to deal the first hands: {count}, "
            "and it takes {least}.",
            {"count": count, "least": LEAST_MAIN},
        )
        yield Fault(reason, "compartments")
    if (count := _copies(sheets, "events")) < TURNS:
        reason = BadInput(
            "There are too few events for one in each turn: {count}, and it takes {least}.",
            {"count": count, "least": TURNS},
        )
        yield Fault(reason, "events")
    heroes = _copies(sheets, "heroes")
    if (count := heroes - min(_copies(sheets, "heroes", "guard"), SPARE_GUARDS)) < LEAST_HEROES:
        reason = BadInput(
            "There are too few heroes for two piles: {count}, and it takes {least}. "
            "This leaves out the guards that two players put aside, up to two.",
            {"count": count, "least": LEAST_HEROES},
        )
        yield Fault(reason, "heroes")
    if heroes > MOST_HEROES:
        reason = BadInput(
            "There are too many heroes, so hiring might go on for hours: {count}, and the most is {most}.",
            {"count": heroes, "most": MOST_HEROES},
        )
        yield Fault(reason, "heroes")
    if (count := _copies(sheets, "heroes", "trick_card")) > MOST_SPIES:
        reason = BadInput(
            "Too many heroes steal a card for the table to keep track of who has seen what: {count}, "
            "and the most is {most}.",
            {"count": count, "most": MOST_SPIES},
        )
        yield Fault(reason, "heroes")


def _prices(sheets: Sheets, energy: int) -> Iterator[Fault]:
    no_room = BadInput(
        "Nobody could ever pay this. The bank and this set’s warehouses limit energy to {most}.",
        {"most": energy},
    )
    no_people = BadInput("Nobody could ever pay this. The bank limits people to {most}.", {"most": BANK})
    for sheet, column, most, reason in (
        ("compartments", "Energy", energy, no_room),
        ("compartments", "People", BANK, no_people),
        ("heroes", "Minimum bid", BANK, no_people),
    ):
        for number, row in enumerate(sheets[sheet]):
            if row.get("Copies") != "0" and int(row.get(column, 0)) > most:
                yield Fault(reason, sheet, number, column)


def _most_energy(compartments: list[Card], heroes: list[Card]) -> int:
    """What one player could hold who got every warehouse within reach, from a doubled deck."""
    limit = ENERGY_PER_STORAGE
    for card in sorted(heroes + compartments * 2, key=lambda card: card.energy):
        if card.effect == "storage" and card.energy <= min(limit, BANK) and card.people <= BANK:
            limit += ENERGY_PER_STORAGE * card.amount * card.copies
    return min(limit, BANK)


def _hands(cards: dict[str, list[Card]]) -> Iterator[Fault]:
    def drawn(cards: list[Card], chances: int) -> int:
        draws = (
            card.amount for card in cards if card.effect == "draw" for _ in range(min(card.copies, chances))
        )
        return sum(nlargest(chances, draws))

    deck = 2 * sum(card.copies for card in cards["compartments"] + cards["energy"])
    extra = (
        drawn(cards["events"], TURNS)
        + drawn(cards["heroes"], MOST_HEROES)
        + drawn(cards["compartments"] * 2, TURNS)
    )
    if (count := min(deck, STARTING_HAND + TURNS + extra)) > MOST_IN_HAND:
        reason = BadInput(
            "Effects that draw could make a hand too large to play: {count}, and the most is {most}.",
            {"count": count, "most": MOST_IN_HAND},
        )
        yield Fault(reason)
