"""Routes, and what they earn."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.moon21.drawing.rulebook import examples, figures

CHAPTER = Chapter(
    N_("Earning"),
    [
        Rule(
            "routes",
            N_("Routes"),
            [
                N_(
                    "Each transport may run one route along the track. It has at least two stops, at most "
                    "as many as the transport’s size, and skips none. The corporation must have a token at "
                    "one of them, and the route may not join two off-boards of the same corner. One with "
                    "both an eastern off-board and the Terminal may have an extra stop."
                ),
                N_(
                    "Routes may share stops, but no two may cross the same hex side. The table finds "
                    "the best runs, and you may choose any other."
                ),
            ],
            ["M52", "M53"],
            [
                Figure(
                    figures.map_of(examples.FIRST_RUN, "D8 J12"),
                    N_("The SP transport earns ₡20 + ₡30 = ₡50, and the LB transport ₡30 + ₡40 = ₡70."),
                )
            ],
        ),
        Rule(
            "meeting",
            N_("Reaching the base"),
            [
                N_(
                    "A route must visit its transport’s base. The one exception: if the base’s other "
                    "transport does visit it, the second route need only share a stop with the first."
                )
            ],
            ["M54"],
            [
                Figure(
                    figures.map_of(examples.MEETING, "C9 F8 D12"),
                    N_(
                        "The lower route misses the Space Port, but meets the other at the ringed stop, "
                        "where LG has a token."
                    ),
                )
            ],
        ),
        Rule(
            "revenue",
            N_("Revenue"),
            [
                N_(
                    "A route earns the sum of its stops. Any local base pays ₡30, and an off-board ₡20. "
                    "The Space Port pays ₡20, then ₡30 from turn 3 and ₡40 in turn 5. The Terminal "
                    "pays ₡30, then ₡20 from phase 5 and ₡10 in phase 10."
                ),
                N_(
                    "A route with both an eastern off-board and the Terminal gets ₡30 extra, and may have "
                    "one more stop."
                ),
            ],
            ["M55"],
            [
                Figure(
                    figures.map_of(examples.TERMINAL, "E7 L14"),
                    N_("With the Terminal and the east, a size 5 transport runs six stops and earns ₡190."),
                )
            ],
        ),
        Rule(
            "minerals",
            N_("Minerals"),
            [
                N_(
                    "What a mineral pays depends on the colour of the tile on it. Most gain from "
                    "upgrades, but Armalcolite runs down."
                )
            ],
            figures=[
                Figure(
                    figures.piece("charts.html", "mineral_chart"),
                    N_("What each mineral pays under each colour of tile."),
                )
            ],
        ),
        Rule(
            "end-tokens",
            N_("East to west"),
            [
                N_(
                    "A route from a western to an eastern off-board earns ₡80 more. The corporation "
                    "also takes an end token of each of the two corners, unless it has that one "
                    "already. Each corner has four. At the end, each token adds ₡50 to every share."
                )
            ],
            ["M56"],
            [
                Figure(
                    figures.map_of(examples.EAST_WEST, "C15 L14 E9"),
                    N_(
                        "Five stops worth ₡110, and ₡80 for the crossing. LG earns the south-west and "
                        "south-east end tokens."
                    ),
                )
            ],
        ),
        Rule(
            "payout",
            N_("The payout"),
            [
                N_(
                    "LB revenue goes to the treasury. A tenth of SP revenue is paid for each share that a "
                    "player or corporation holds; nothing is paid for those in the IPO or the pool."
                ),
                N_(
                    "Then compare all the SP revenue with the share price. With none, the marker moves "
                    "left. Below half the price, it stays. From half, it moves right, and from twice "
                    "the price it moves right twice. So ₡50 against a price of ₡80 pays ₡5 a share and "
                    "lifts the price to ₡90."
                ),
            ],
            ["M57", "M58"],
        ),
    ],
)
