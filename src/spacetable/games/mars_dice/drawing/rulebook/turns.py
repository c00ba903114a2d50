"""The two kinds of turn, and the three kinds of action."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.mars_dice.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("Your turn"),
    [
        Rule(
            "turn",
            N_("Act or produce"),
            [
                N_(
                    "An action turn is one support action and then one main action, in that order. You "
                    "may skip neither while one is possible."
                ),
                N_(
                    "A production turn takes the place of both, so you choose it at the start of your "
                    "turn. It is always allowed, even twice running."
                ),
            ],
            ["D16", "D22"],
        ),
        Rule(
            "support",
            N_("Support actions"),
            [
                N_("Take: roll one die of any colour that the pool has. This costs nothing."),
                N_(
                    "Turn: pay any one die or wild, and set another of your dice to a different face of "
                    "its own colour."
                ),
                N_("Draw: pay any one die or wild, and draw two cards. There must be a card left to draw."),
                N_("Or use the support action of one of your cards."),
            ],
            ["D23", "D24"],
            [Figure(figures.pieces("support"), N_("The four support actions."))],
        ),
        Rule(
            "main",
            N_("Main actions"),
            [
                N_(
                    "Play a card from your hand, use a card’s main action, take a standard action, or "
                    "take a second support action, even of the same kind."
                ),
                N_(
                    "The five standard actions need no card, and never run out. Cards usually do the same "
                    "for less."
                ),
            ],
            ["D25"],
            [Figure(figures.pieces("main"), N_("The main actions, with the cost of each standard action."))],
        ),
        Rule(
            "free",
            N_("Free actions"),
            [
                N_(
                    "A card’s free action uses up no action. In your own turn you may take any number of "
                    "them: before or after each action, or before or after the whole of a production, but "
                    "never in the middle of one."
                ),
            ],
            ["D26"],
        ),
        Rule(
            "production",
            N_("The production turn"),
            [
                N_(
                    "First keep up to three dice, and return the rest. Next discard any cards that you "
                    "like, and draw until you hold five. If you hold five or more, you draw none."
                ),
                N_(
                    "Then take everything in the brown boxes of your corporation and your green cards. "
                    "Dice of fixed colours come before those that you choose. If the pool cannot supply "
                    "them all, take what it has and one wild, however many are missing."
                ),
                N_("Last, all your used cards become ready again."),
            ],
            ["D17", "D18", "D19", "D20", "D21"],
            [
                Figure(
                    figures.production,
                    N_("A production turn with two blue dice and one green in production."),
                )
            ],
        ),
    ],
)
