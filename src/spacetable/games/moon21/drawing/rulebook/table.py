"""What this table adds to the game."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Rule

CHAPTER = Chapter(
    N_("At this table"),
    [
        Rule(
            "consent",
            N_("Offers"),
            [
                N_(
                    "A price for another player’s private, or for a transport of their corporation, is "
                    "an offer that they accept or decline. After a refusal, the buyer cannot ask for "
                    "that item again in the same turn. A table can be set up without this."
                )
            ],
            ["M79"],
        ),
        Rule(
            "orders",
            N_("Standing orders"),
            [
                N_(
                    "During a stock round, you can have the table pass for you, or buy shares of a "
                    "corporation until it floats. An order lasts for that round, and stops if its next "
                    "move is not legal. Unless you chose to pass whatever happens, it also stops when a "
                    "rival sells, founds, swaps or threatens your presidency."
                )
            ],
            ["M80"],
        ),
        Rule(
            "records",
            N_("Written moves"),
            [
                N_(
                    "Programs and saved games give moves as text. One that cannot be read, or that "
                    "comes from the wrong player, is refused. This table plays as 18xx.games does, even "
                    "in a few rare oddities, so that games can move between the two."
                )
            ],
            ["M81"],
        ),
    ],
)
