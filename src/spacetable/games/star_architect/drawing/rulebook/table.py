"""Cards in general, and how the table runs a game."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.star_architect.drawing.rulebook import figures

EFFECTS = Rule(
    "effects",
    N_("Effects"),
    [
        N_(
            "A card does nothing in your hand. Once built or hired, it works for as long as you own it; an "
            "effect that says “at once” happens only then. The colour of its frame follows its effect."
        ),
        N_(
            "Lasting effects of one kind add up. A rebate returns people after you have paid for a hero, at "
            "most 2 each time, so it cannot fund a bid. A hero’s own rebate starts with your next hire."
        ),
    ],
    ["S47"],
    [
        Figure(figures.cards("C09 C19"), N_("A lasting rebate, and an effect that happens once.")),
    ],
)

CARDS = Rule(
    "cards",
    N_("What is secret"),
    [
        N_(
            "Only you see your hand, and you can play only cards that are in it. Nobody sees the order of "
            "the decks, or the heroes under the top of a pile. Everything else is open."
        ),
        N_(
            "There is no limit to your hand, and no discarding, trading or giving. If you hold any card, you "
            "are asked in the energy and building phases even when you can only pass, so that rivals learn "
            "nothing."
        ),
    ],
    ["S3", "S4"],
)

AT_THE_TABLE = Rule(
    "at-the-table",
    N_("At the table"),
    [
        N_(
            "What you can play glows. A move against the rules is refused with the reason, and changes "
            "nothing. A white dashed outline marks what was just built."
        ),
        N_(
            "In the Orders tab you can leave a secret highest bid or queue a build. The table plays it for "
            "you, and stops to ask if something important changes."
        ),
    ],
    ["S6"],
)

CHAPTER = Chapter(N_("Cards and the table"), [EFFECTS, CARDS, AT_THE_TABLE])
