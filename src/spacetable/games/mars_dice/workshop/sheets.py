"""The sheets of a pack, and their columns."""

from spacetable.core.errors import N_
from spacetable.core.packs import NAME, Column, Sheet
from spacetable.games.mars_dice.rules.cards import BONUS, CARD_COLOURS, CORPORATION, PROJECT
from spacetable.games.mars_dice.rules.content import TRACKS

_SET = Column(
    "Set",
    "choice",
    N_("Empty or “base” is always in play, and “extra” only at a table with extra cards."),
    choices=("base", "extra"),
)
_PLACES = range(-20, 21)

CARDS = Sheet(
    "cards",
    N_("Cards"),
    (
        Column("Id", "id", N_("A short code that no other card has, such as G29."), required=True),
        Column(NAME, "name", N_("The name on the card."), required=True),
        _SET,
        Column("Kind", "choice", N_("Empty means a project."), choices=(PROJECT, BONUS, CORPORATION)),
        Column(
            "Colour",
            "choice",
            N_("If empty, it follows from what the card does. A corporation has no colour."),
            choices=CARD_COLOURS,
        ),
        Column("Cost", "phrase", N_("What a project costs, such as “2 heat + steel”.")),
        Column("On play", "phrase", N_("What happens at once, such as “temperature 1, gain 2 energy”.")),
        Column("Production", "phrase", N_("What it gives in each production, such as “roll 2 red, wild 1”.")),
        Column("Actions", "phrase", N_("What its owner may do, such as “main pay steel: place city”.")),
        Column("Discounts", "phrase", N_("What comes off the cost of other cards, such as “1 steel”.")),
        Column("Triggers", "phrase", N_("What it reacts to, such as “anyone places ocean: roll 1 green”.")),
        Column("Storage", "number", N_("How many more dice its owner may keep in production.")),
        Column("End VP", "phrase", N_("Points at the end, such as “2” or “[cards blue / 2]”.")),
        Column("Requires", "phrase", N_("When it may be played, such as “[steps oceans] >= 3”.")),
        Column("Picture", "id", N_("The picture of a shipped card. If empty, one is drawn for it.")),
    ),
    key=("Id",),
    holds_cards=True,
)
TILES = Sheet(
    "tiles",
    N_("Special tiles"),
    (
        Column("Id", "id", N_("The word that cards use for it, as in “place mine”."), required=True),
        Column(NAME, "name", N_("The name of the tile."), required=True),
    ),
    key=("Id",),
)
MILESTONES = Sheet(
    "milestones",
    N_("Milestones"),
    (
        Column("Id", "id", N_("A short code that no other milestone has, such as M9."), required=True),
        Column(NAME, "name", N_("The name of the milestone."), required=True),
        _SET,
        Column("Condition", "phrase", N_("What earns it, such as “[cards blue] >= 3”."), required=True),
    ),
    key=("Id",),
)
BOARDS = Sheet(
    "boards",
    N_("Boards"),
    (
        Column("Board", "choice", N_("The side of the board. Empty means “a”."), choices=("a", "b")),
        Column(
            "Space", "id", N_("Its row’s letter and its number from the left, such as C4."), required=True
        ),
        Column(
            "Q",
            "number",
            N_("Its place along the row. Without Q and R, the rows are centred one under another."),
            span=_PLACES,
        ),
        Column(
            "R", "number", N_("Its row. Each row starts half a space further to the right."), span=_PLACES
        ),
        Column("Ocean", "mark", N_("“yes” for a space that is kept for oceans.")),
        Column("Bonus", "phrase", N_("What covering the space gives, such as “gain 1 plant”.")),
    ),
    key=("Board", "Space"),
)
STEPS = Sheet(
    "tracks",
    N_("Tracks"),
    (
        Column(
            "Track",
            "choice",
            N_("A parameter, or “vp” for a score that earns a bonus card."),
            required=True,
            choices=(*TRACKS, "vp"),
        ),
        Column(
            "Value",
            "number",
            N_("The figure on this step. A track’s steps rise from its start."),
            required=True,
            span=range(-99, 200),
        ),
        Column("Bonus", "phrase", N_("What reaching the step gives, such as “gain 1 heat”.")),
    ),
    key=("Track", "Value"),
)
RATINGS = Sheet(
    "ratings",
    N_("Solo ratings"),
    (
        Column("From", "number", N_("The lowest score that earns it."), required=True, span=range(1000)),
        Column(NAME, "name", N_("The name of the rating."), required=True),
    ),
    key=("From",),
)
SHEETS = (CARDS, TILES, MILESTONES, BOARDS, STEPS, RATINGS)
