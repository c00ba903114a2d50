"""The sheets of a pack, and their columns."""

from dataclasses import replace

from spacetable.core.errors import N_
from spacetable.core.packs import COPIES, MAX_CARDS, NAME, Column, Sheet

WHO = ("all", "unguarded", "leader", "last")

_ID = Column("Id", "id", N_("A short code of the card’s own, which moves and records use."), required=True)
_NAME = Column(NAME, "name", N_("The name on the card."), required=True)
_COPIES = Column(
    COPIES,
    "number",
    N_("How many there are of this card. Empty means 1, and 0 leaves it out."),
    span=range(MAX_CARDS + 1),
)
_AIRLOCKS = Column(
    "Airlocks",
    "phrase",
    # Translators: the letters stay as they are.
    N_("The edges that have an airlock: any of N, E, S and W. The others are walls."),
    required=True,
    upper=True,
)
_HATCHES = Column(
    "Hatches",
    "phrase",
    N_("U for a hatch in the ceiling, D for one in the floor. Only stacked decks use them."),
    upper=True,
)
# Translators: the phrase in quotation marks stays in English.
_EFFECT = Column("Effect", "phrase", N_("What the card does, such as “gain 2 energy”. One effect at most."))
_AMOUNT = Column(
    "N",
    "number",
    N_("The effect’s amount. Leave it empty if the effect gives the amount itself."),
    offered=False,
)
_PICTURE = Column(
    "Picture", "phrase", N_("The name of one of the game’s pictures. Without one, the card gets a stand-in.")
)


def _cards(name: str, title: str, *columns: Column) -> Sheet:
    return Sheet(name, title, (_ID, _NAME, *columns, _PICTURE), ("Id",), holds_cards=True)


SHEETS = (
    _cards("control", N_("Control compartment"), _AIRLOCKS, _HATCHES),
    _cards(
        "compartments",
        N_("Compartments"),
        _COPIES,
        _AIRLOCKS,
        _HATCHES,
        Column("Energy", "number", N_("The cost in energy. Above 5, it takes a warehouse."), is_cost=True),
        Column("People", "number", N_("The cost in people."), is_cost=True),
        Column("Bonus", "number", N_("1 for a printed bonus point."), span=range(2)),
        _EFFECT,
        _AMOUNT,
    ),
    _cards("energy", N_("Bonus energy cards"), _COPIES, replace(_EFFECT, required=True), _AMOUNT),
    _cards(
        "events",
        N_("Events"),
        _COPIES,
        Column("Who", "choice", N_("Whom the event affects. Empty means everybody."), choices=WHO),
        _EFFECT,
        _AMOUNT,
    ),
    _cards(
        "heroes",
        N_("Heroes"),
        _COPIES,
        Column("Minimum bid", "number", N_("The lowest bid, in people."), required=True, span=range(1, 100)),
        _EFFECT,
        _AMOUNT,
    ),
)
