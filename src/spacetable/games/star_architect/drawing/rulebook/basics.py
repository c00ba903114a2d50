"""What the game is about, and how it flows."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.star_architect.drawing.rulebook import figures

SCORE = Rule(
    "score",
    N_("The aim"),
    [
        N_(
            "Two to four players each build a station in orbit. Whoever has the most points after twenty "
            "turns wins."
        ),
        N_(
            "You score 1 point for each compartment in your station, the control compartment included, 1 "
            "more for each that shows a gold star, and 1 for each hero that you have hired. The table keeps "
            "this count as you play."
        ),
        N_(
            "Cards in hand and markers score nothing. But a tie goes to whoever has the most energy and "
            "people left, counted together. If that is level too, the win is shared."
        ),
    ],
    ["S1", "S54", "S56", "S57"],
    [
        Figure(
            figures.stations("C43 -1,0  C15 -1,1  C04 1,0", beside="H15"),
            N_("Four compartments, one star and one hero make 6 points."),
        ),
    ],
)

TURN = Rule(
    "turn",
    N_("A turn"),
    [
        N_(
            "Everyone takes part in every turn. It has six phases: an event is turned up, supplies arrive, "
            "heroes are auctioned, energy cards are played, compartments are built, and dirty tricks end the "
            "turn."
        ),
        N_(
            "In each phase the first player acts first, and the others follow in seat order. After each "
            "turn, the next seat becomes the first player."
        ),
        N_(
            "So most turns bring you one compartment. The skill is in paying for it and still having people "
            "left for heroes."
        ),
    ],
    ["S5", "S20", "S46"],
)

SETUP = Rule(
    "setup",
    N_("Setting up"),
    [
        N_(
            "You start with a control compartment, 6 cards, 3 energy and 3 people. The highest roll of two "
            "dice makes the first player; those who tie for it roll again."
        ),
        N_(
            "The main deck has 61 compartments and energy cards, and is doubled for three or four players. "
            "The 20 events form a deck of their own."
        ),
        N_(
            "The heroes include one guard fewer than there are players. They are shuffled and cut at random "
            "into two unequal piles of at least 5."
        ),
    ],
    ["S7", "S8", "S9", "S10", "S11", "S12", "S13", "S14"],
    [
        Figure(
            figures.stations("", beside="C22 B2"),
            N_(
                "The control compartment, with the two kinds of card in the main deck: a compartment and an "
                "energy card."
            ),
        ),
    ],
)

MARKERS = Rule(
    "markers",
    N_("Energy and people"),
    [
        N_(
            "Compartments cost energy and people, and heroes cost people. A price must be paid in full, "
            "while a loss takes only what you have."
        ),
        N_(
            "You may hold any number of people, but only 5 energy. Each warehouse raises that limit by 5. "
            "Energy that does not fit is lost, so spend it before the next supply."
        ),
        N_(
            "Markers come from the bank and go back to it. The bank has 30, 40 or 50 of each kind for two, "
            "three or four players. What it cannot give you is never made up."
        ),
    ],
    ["S2", "S15", "S16", "S17", "S18", "S19"],
    [
        Figure(
            figures.cards("C21 C01"),
            N_("The Observatory costs 6 energy, so you need a warehouse before you can save up for it."),
        ),
    ],
)

CHAPTER = Chapter(N_("The game in outline"), [SCORE, TURN, SETUP, MARKERS])
