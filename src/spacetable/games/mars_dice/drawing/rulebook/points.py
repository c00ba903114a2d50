"""Bonus cards, the races, and the end."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.mars_dice.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("Points and the end"),
    [
        Rule(
            "bonus-cards",
            N_("Bonus cards"),
            [
                N_(
                    "When you reach or pass 5 VP, and again at 12, look through the bonus stack and play "
                    "one card from it. You must do so, and it costs neither dice nor an action. Final "
                    "scoring earns none."
                ),
                N_(
                    "The pick comes as soon as the current action or production is over, even in a "
                    "rival’s turn. If several players are owed one, they pick clockwise from the player "
                    "on turn. A bonus card counts as a card of its colour, but has no cost to count for "
                    "awards."
                ),
            ],
            ["D43", "D44", "D45"],
            [Figure(figures.cards("N01", "N06"), N_("Two of the bonus cards."))],
        ),
        Rule(
            "milestones",
            N_("Milestones"),
            [
                N_(
                    "The first player to meet one of the three milestones takes it for good, and scores 4 "
                    "VP for it at the end. This is automatic and free, and you may take several."
                ),
                N_(
                    "Milestones are checked after each action or production, once bonus cards are picked, "
                    "clockwise from the player on turn. Your corporation has no colour, but its "
                    "production counts. A production die whose colour you choose belongs to no colour."
                ),
            ],
            ["D46"],
            [Figure(figures.pieces("milestones"), N_("The eight milestones, of which each game has three."))],
        ),
        Rule(
            "awards",
            N_("Awards"),
            [
                N_(
                    "Each award names a resource. At the end, count its symbols in the printed costs of "
                    "your played cards, however you paid. The most scores 5 VP and the second most 3 VP. "
                    "With no symbols you score nothing."
                ),
                N_(
                    "Players tied for the most get 5 VP each, and then nobody is second. Players tied for "
                    "second get 3 VP each. Second place scores only with three or four players."
                ),
            ],
            ["D50", "D51"],
            [
                Figure(
                    figures.awards, N_("Three players’ symbols for three awards, and the VP that they score.")
                )
            ],
        ),
        Rule(
            "end",
            N_("The last turns"),
            [
                N_(
                    "When a second parameter is complete, the current turn is finished. Then everyone has "
                    "one more turn, so the player who triggered the end goes last. These are ordinary "
                    "turns, and completing the third parameter changes nothing."
                ),
                N_("So that every game ends, the last turns also begin once everyone has had 200 turns."),
            ],
            ["D47", "D48"],
        ),
        Rule(
            "scoring",
            N_("Final scoring"),
            [
                N_(
                    "Add your VP on the track, your awards, 4 VP for each milestone, and the red ribbons "
                    "on your cards. Dice, wilds and cards in hand are worth nothing. During play, the "
                    "table shows each total as it would be if the game ended now."
                ),
                N_(
                    "The highest total wins. A tie goes to whoever has the most dice in production, not "
                    "counting wilds or VP. If that is tied too, they share the win."
                ),
            ],
            ["D49", "D52", "D53"],
        ),
    ],
)
