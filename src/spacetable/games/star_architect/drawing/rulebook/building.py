"""Building a station."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.star_architect.drawing.rulebook import figures

BUILDING = Rule(
    "building",
    N_("Building"),
    [
        N_(
            "In the building phase you may build one compartment from your hand, or pass. Pay the cost at "
            "the top of the card, place it, and then take what it gives. Its own gift cannot help to pay for "
            "it."
        ),
        N_(
            "If the event allows two builds, you make them one after the other. The second may use anything "
            "that the first has brought."
        ),
    ],
    ["S37", "S43", "S45"],
    [
        Figure(
            figures.cards("C13 C05 C17"),
            N_("From the top: the cost, the compartment with its blue airlocks, its name and its effect."),
        ),
    ],
)

PLACING = Rule(
    "placing",
    N_("Where a compartment fits"),
    [
        N_(
            "Each edge of a compartment is either an airlock, with a blue collar, or a wall. Two airlocks "
            "that meet make a passage."
        ),
        N_(
            "A new compartment goes in an empty cell that shares an edge with your station, and must make at "
            "least one passage. It is never turned or mirrored, and never moves again."
        ),
        N_(
            "None of its airlocks may face a wall. The reverse is allowed: its wall may face an older "
            "airlock, which is then blocked."
        ),
    ],
    ["S38", "S39", "S40", "S41", "S42"],
    [
        Figure(
            figures.placing("C33", "C22 1,0  C32 0,1"),
            N_(
                "The Service Tunnel fits only in the glowing cell. Red marks show the edges that rule out "
                "the others."
            ),
        ),
        Figure(
            figures.stations("C34 1,0  C32 0,1  C16 1,1"),
            N_(
                "The dome at the top right was built last. Its wall blocks the airlock below it, which is "
                "legal."
            ),
        ),
    ],
)

EXITS = Rule(
    "exits",
    N_("Exits"),
    [
        N_("An exit is an airlock that faces an empty cell. You can build only at an exit."),
        N_(
            "A dead end, with one airlock, uses an exit up. A junction, with three or four, usually adds "
            "some. You may close your last exit, but then you build nothing more unless a wreck opens a "
            "place."
        ),
    ],
    ["S44"],
    [
        Figure(
            figures.stations("C14 -1,0  C15 0,1  C16 1,0", "C14 -1,0  C15 0,1  C36 1,0"),
            N_("Three dead ends leave one exit. With a junction in place of the third, three exits remain."),
        ),
    ],
)

STARS = Rule(
    "stars",
    N_("Stars"),
    [
        N_(
            "A gold star is a bonus point. Some compartments have one printed on them. Others need "
            "passages for it, and show a count: 2/3 means two of the three needed. They keep the star only "
            "while they have them all. No compartment has more than one star."
        ),
    ],
    ["S55"],
    [
        Figure(
            figures.stations("C43 -1,0  C15 -1,1", "C43 -1,0  C15 -1,1  C13 -1,-1"),
            N_("The Market needs three passages. The build that makes the third scores 2 points."),
        ),
    ],
)

DECKS = Rule(
    "decks",
    N_("Stacked decks"),
    [
        N_("This option is chosen before the game. Without it, a station is flat and has no hatches."),
        N_(
            "With it, some compartments have a hatch in the ceiling or the floor, and you may build above "
            "and below. A hatch works as an airlock does, and a ceiling or floor without one is a wall. "
            "Nothing needs support from below. Only edge airlocks make a card a dead end or a junction."
        ),
        N_("The decks are drawn side by side. Hatches with the same letter lie directly above one another."),
    ],
    ["S58", "S59"],
    [
        Figure(
            figures.stations("C22 1,0  C32 0,0,1  C16 1,0,1", stacked=True),
            N_("The Gallery sits on top of the control compartment. Their green hatches make a passage."),
        ),
    ],
)

CHAPTER = Chapter(N_("Your station"), [BUILDING, PLACING, EXITS, STARS, DECKS])
