"""The three parameters, and the tiles."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.mars_dice.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("Terraforming Mars"),
    [
        Rule(
            "terraforming",
            N_("Temperature and oxygen"),
            [
                N_(
                    "Each step of temperature or oxygen, and each ocean, scores 2 VP at once. Temperature "
                    "is complete at +8 °C, oxygen at 14% and the oceans at seven tiles. You may still "
                    "raise a complete parameter: it does not move, and you score 1 VP instead."
                ),
                N_(
                    "Steps are made one at a time. Whoever reaches a step with a bonus takes it. The "
                    "bonus at 8% oxygen is a full step of temperature, with its own VP and bonus."
                ),
            ],
            ["D34", "D35", "D36"],
            [Figure(figures.pieces("tracks"), N_("The temperature and oxygen tracks, with their bonuses."))],
        ),
        Rule(
            "spaces",
            N_("Placing a tile"),
            [
                N_(
                    "A space holds one tile. Blue spaces are for oceans, and any other tile needs land, "
                    "except where its card says so. A tile belongs to nobody, stays where it is put, and "
                    "need not touch another."
                ),
                N_(
                    "Take the bonus printed on the space, then score the tile, then make its step of "
                    "oxygen or oceans. Neighbours score only at that moment and only for you, whoever "
                    "placed them."
                ),
                N_(
                    "If a tile has no legal space, its standard action is barred. A card skips that tile, "
                    "with its VP and its step."
                ),
            ],
            ["D37", "D38", "D42"],
        ),
        Rule(
            "oceans",
            N_("Oceans"),
            [
                N_(
                    "An ocean goes on any free blue space and scores 2 VP. Lying beside an ocean gives "
                    "nothing by itself. Once seven are placed, a further ocean places no tile, takes no "
                    "bonus and scores 1 VP."
                ),
            ],
            [],
        ),
        Rule(
            "greenery",
            N_("Greenery"),
            [
                N_(
                    "A greenery raises oxygen one step, and scores 1 VP for each city beside it. It is "
                    "still placed when oxygen is complete."
                ),
            ],
            ["D39"],
            [
                Figure(
                    figures.placing("greenery"),
                    N_(
                        "What a greenery would score. The best space gives 2 VP for oxygen, 2 for the "
                        "cities and 1 from its bonus."
                    ),
                )
            ],
        ),
        Rule(
            "cities",
            N_("Cities"),
            [
                N_(
                    "A city scores 2 VP, and 1 more for each greenery beside it. It may never touch "
                    "another city."
                ),
            ],
            ["D40"],
            [
                Figure(
                    figures.placing("city"),
                    N_("What a city would score. The dark spaces touch a city or are kept for oceans."),
                )
            ],
        ),
        Rule(
            "special-tiles",
            N_("Special tiles"),
            [
                N_(
                    "A special tile goes where its card says, and takes the bonus of its space. It is "
                    "neither a city nor a greenery, and scores only what its card gives. It may not take a "
                    "blue space that the remaining oceans need."
                ),
            ],
            ["D41"],
            [Figure(figures.pieces("special_tiles"), N_("The six special tiles."))],
        ),
    ],
)
