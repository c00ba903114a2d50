"""The aim, the dice and the setup."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.mars_dice.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("The game in brief"),
    [
        Rule(
            "aim",
            N_("The aim"),
            [
                N_(
                    "You lead a corporation that is making Mars habitable. Collect dice, spend them on "
                    "project cards and on the planet, and finish with the most victory points (VP)."
                ),
                N_(
                    "Players take turns clockwise. In a turn you either act or produce. Mars has three "
                    "parameters: temperature, oxygen and oceans. When two are complete, everyone has one "
                    "last turn."
                ),
                N_(
                    "The published game is by FryxGames. The cards, boards, milestones and solo ratings "
                    "here are this table’s own, as are the rulings on points that its sources leave open."
                ),
            ],
            ["D1"],
            [
                Figure(
                    figures.planet,
                    N_(
                        "Mars in the middle of a game. The gauges round it show oxygen, temperature and "
                        "oceans."
                    ),
                )
            ],
        ),
        Rule(
            "dice",
            N_("Dice are resources"),
            [
                N_(
                    "A die that you hold is one resource: the face that it shows. You can turn it, but "
                    "never reroll it. Of a die’s six faces, three show its common resource, two its "
                    "uncommon one and one its rare one."
                ),
                N_(
                    "All dice come from a shared pool of 12 in each colour, and go back as soon as they "
                    "are spent. You may hold any number. The oxygen and city faces are only resources: "
                    "holding one raises and places nothing."
                ),
            ],
            ["D2", "D3"],
            [Figure(figures.pieces("faces"), N_("The six faces of each colour."))],
        ),
        Rule(
            "gaining",
            N_("Gaining dice"),
            [
                N_(
                    "An icon tells you whether to roll a die, to set it to a given face, or to choose its "
                    "face. On a white icon you also choose the colour, from those that the pool has. If "
                    "the pool runs out, the dice that it lacks are lost."
                ),
            ],
            ["D4", "D5"],
            [Figure(figures.pieces("gains"), N_("The ways to gain a resource."))],
        ),
        Rule(
            "paying",
            N_("Paying, and wilds"),
            [
                N_(
                    "Pay a whole cost before you get anything, with dice that show exactly its resources. "
                    "A wild token stands in for any one resource, in any cost. You choose the mix: the "
                    "table proposes a payment, and you can change it."
                ),
                N_(
                    "Wilds are not dice. They never run out, you keep them through production, and they "
                    "cannot be turned or attacked."
                ),
            ],
            ["D6", "D7"],
            [
                Figure(
                    figures.paying,
                    N_(
                        "These dice pay for the first card. The second takes the wild as well. For the "
                        "third, even the wild is not enough."
                    ),
                )
            ],
        ),
        Rule(
            "setup",
            N_("Setup and corporations"),
            [
                N_(
                    "Mars starts bare, at −32 °C and 0% oxygen. Three milestones are drawn. Three dice of "
                    "different colours are rolled to name the awards, and stay out of the pool. The "
                    "bonus stack gets two cards for each player."
                ),
                N_(
                    "You are dealt five project cards and two corporations, and keep one corporation in "
                    "secret. In turn order, each player takes their corporation’s starting bonus and then "
                    "its production."
                ),
                N_(
                    "Chance decides who starts. To make up for it, they give the last player one die or "
                    "wild of their choice, if they have any."
                ),
            ],
            ["D10", "D11", "D12", "D13", "D14", "D15"],
            [
                Figure(
                    figures.cards("K2", "K5"),
                    N_(
                        "Two corporations. The brown box is production, and the icons before it are the "
                        "starting bonus."
                    ),
                )
            ],
        ),
    ],
)
