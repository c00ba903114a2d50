"""Playing cards, and what they do afterwards."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.mars_dice.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("Cards"),
    [
        Rule(
            "cards",
            N_("Playing a card"),
            [
                N_(
                    "Meet the card’s requirement, if it has one, and pay its cost. Then carry out its "
                    "effects in any order, finishing each before the next. You must do all that can be "
                    "done, unless it is optional; the rest is skipped."
                ),
                N_(
                    "A red card acts once. A green card adds to your production, from your next "
                    "production on. A blue card gives an action or a lasting effect. All stay with you "
                    "for scoring."
                ),
                N_(
                    "VP in a disc are scored at once, and VP on a red ribbon at the end. A star stands "
                    "for a number that the card’s text explains."
                ),
            ],
            ["D28", "D29", "D30"],
            [
                Figure(
                    figures.cards("R03", "G11", "B04"),
                    N_("A red, a green and a blue card, each with its cost beside its name."),
                )
            ],
        ),
        Rule(
            "blue-cards",
            N_("Using a card’s action"),
            [
                N_(
                    "The arrow on a card shows whether its action is a support, main or free action. Pay "
                    "what stands before the arrow to get what follows it. If the cost has an X, you "
                    "choose that number, from 1 up."
                ),
                N_(
                    "A card enters play ready. Once you use it, it stays used until your next production "
                    "turn. Some effects ready a card sooner, but each card only once in a turn."
                ),
            ],
            ["D27"],
            [
                Figure(
                    figures.cards("B01", "B09", "B22"),
                    N_("A support action, a main action and a free action."),
                )
            ],
        ),
        Rule(
            "attacks",
            N_("Attacks"),
            [
                N_(
                    "An attack makes every rival return the dice shown to the pool, as far as they hold "
                    "them. You gain nothing. If there is a choice of dice, the victim makes it."
                ),
            ],
            ["D31"],
            [Figure(figures.cards("R02"), N_("Each rival who holds water loses one."))],
        ),
        Rule(
            "lasting",
            N_("Discounts, triggers and storage"),
            [
                N_(
                    "These effects are always active, and never make a card used. A discount makes the "
                    "cards that you play cheaper by the resource shown. Discounts add up, stop at zero, "
                    "and never apply to a standard action or a card’s action. Each storage symbol lets you "
                    "keep one more die in production."
                ),
                N_(
                    "A trigger fires each time that its event happens, straight after it. Only what you do "
                    "counts, unless the card says “anyone”. If several fire, they go clockwise from the "
                    "player on turn, each player’s oldest card first. A trigger ignores the playing of its "
                    "own card, and whatever it causes itself."
                ),
            ],
            ["D32", "D33"],
            [
                Figure(
                    figures.cards("X01", "X05", "X10"),
                    N_("A discount, a trigger and storage, from the extra cards."),
                )
            ],
        ),
        Rule(
            "deck",
            N_("The deck, and what is secret"),
            [
                N_(
                    "There is no hand limit. When the deck is empty and a card is needed, the discards are "
                    "shuffled to replace it. With no discards either, you draw nothing. Cards that you "
                    "look at and do not keep are discarded."
                ),
                N_(
                    "Hands, the deck, the discard pile, the bonus stack and corporations not yet shown "
                    "are secret. Their sizes are public, and so is everything else."
                ),
            ],
            ["D8", "D9"],
        ),
    ],
)
