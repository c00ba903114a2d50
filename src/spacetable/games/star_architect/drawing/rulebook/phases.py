"""The phases that come before building."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.star_architect.drawing.rulebook import figures

EVENTS = Rule(
    "events",
    N_("Events"),
    [
        N_(
            "Each turn begins with a new event, and each event comes once in a game. Gains and losses happen "
            "at once. A ban or a permission lasts for the turn, and a banned phase is skipped."
        ),
        N_(
            "Some events affect only the leader, the last player, or those with no guard. This is settled as "
            "the card is turned up. Tied players are all affected, but if everyone is level, nobody leads "
            "and nobody is last."
        ),
    ],
    ["S21", "S22", "S23"],
    [
        Figure(figures.cards("V07 V12 V17"), N_("A loss for the leader, a ban and a permission.")),
    ],
)

SUPPLY = Rule(
    "supply",
    N_("Supply"),
    [
        N_("Everyone receives 2 energy, 2 people and a card. On even turns, cards with income add theirs."),
        N_(
            "An event that stops the supply stops only those four markers: the card and the income still "
            "come. The main deck is never reshuffled."
        ),
    ],
    ["S25", "S26", "S27"],
    [
        Figure(
            figures.cards("C07 C08"),
            N_("Income pays ten times at most, so it is worth more early in the game."),
        ),
    ],
)

HIRING = Rule(
    "hiring",
    N_("Hiring heroes"),
    [
        N_(
            "When your chance comes, you may open an auction for the top hero of either pile. Bid at least "
            "the hero’s minimum, in people that you hold."
        ),
        N_(
            "The others, in seat order, raise as far as their people allow, or pass. Whoever passes is out "
            "of that auction. When only one bidder is left, that player alone pays and takes the hero, and "
            "the next hero of the pile is shown."
        ),
        N_(
            "The chance to open then goes to the seat after the opener. If you decline it, you may still "
            "bid, and may open later. Hiring ends once everyone has declined in a row."
        ),
        N_("You may hire any number of heroes, and never lose one. An empty pile stays empty."),
    ],
    ["S28", "S29", "S30", "S31", "S32", "S33", "S34"],
    [
        Figure(
            figures.cards("H15 H06"),
            N_("Every hero scores 1 point. The number beside its name is the minimum bid."),
        ),
    ],
)

ENERGY_CARDS = Rule(
    "energy-cards",
    N_("Energy cards"),
    [
        N_(
            "In the energy phase you may play one energy card, or two if the event allows it. Gain its "
            "energy, plus any boost from your compartments and heroes, and discard it. The card is spent "
            "even if some of the energy does not fit."
        ),
    ],
    ["S35", "S36"],
    [
        Figure(
            figures.cards("B3 C10"),
            N_("With a Reactor in your station, the Ore Barge gives 5 energy instead of 4."),
        ),
    ],
)

CHAPTER = Chapter(N_("Before you build"), [EVENTS, SUPPLY, HIRING, ENERGY_CARDS])
