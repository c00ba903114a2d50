"""The solo game, and the options."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.mars_dice.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("Solo play and options"),
    [
        Rule(
            "solo",
            N_("The solo game"),
            [
                N_(
                    "You have 50 turns, of either kind, to complete temperature, oxygen and oceans. If you "
                    "fall short, you lose and have no score. Two complete parameters do not end the game, "
                    "and attacks do nothing."
                ),
                N_(
                    "Once all three are complete, you may stop after any turn, or play on for VP until "
                    "turn 50. Your total earns a rating."
                ),
            ],
            ["D54", "D57", "D60", "D61"],
            [Figure(figures.ratings, N_("The solo ratings."))],
        ),
        Rule(
            "solo-setup",
            N_("Solo setup"),
            [
                N_(
                    "Before cards are dealt, place a city, an ocean and a greenery so that each touches "
                    "the other two. The city must cover a VP bonus. These tiles give no VP and no bonuses. "
                    "You start at −28 °C, with 2% oxygen and one ocean of the seven."
                ),
                N_(
                    "The bonus stack has four cards. Play one before your first turn, and one each at 5 "
                    "and 12 VP as usual."
                ),
            ],
            ["D55", "D56"],
            [Figure(figures.solo_start, N_("One way to place the three starting tiles."))],
        ),
        Rule(
            "solo-goals",
            N_("Solo milestones and awards"),
            [
                N_(
                    "The first milestone expires after turn 16, the second after turn 20 and the third "
                    "after turn 24. Meeting one in its last turn is in time."
                ),
                N_(
                    "An award scores 5 VP for 10 symbols of a common resource, 8 of an uncommon one or 6 "
                    "of a rare one. One symbol fewer scores 3 VP."
                ),
            ],
            ["D58", "D59"],
        ),
        Rule(
            "options",
            N_("Options"),
            [
                N_(
                    "The board has two sides, Great Canyon and Northern Sea, with their oceans and "
                    "bonuses in different places. The extra cards are twelve more projects, with "
                    "discounts, triggers, storage and VP in production."
                ),
                N_(
                    "If free actions are allowed in production too, you may also take them after keeping "
                    "dice, after drawing cards and after producing."
                ),
            ],
            [],
        ),
    ],
)
