"""The six privates."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.moon21.drawing.rulebook import examples, figures

CHAPTER = Chapter(
    N_("The privates"),
    [
        Rule(
            "privates",
            N_("Owning a private"),
            [
                N_(
                    "A private pays its income to its owner as each operating round begins. Most powers "
                    "work only for a corporation. An operating corporation may buy a private from any "
                    "player, for ₡1 up to one and a half times its value, but the Old Landing Site only "
                    "for ₡1. That is the way to move a treasury’s money into your pocket."
                ),
                N_("Privates cannot be sold in any other way, and all close as operating round 4.1 begins."),
            ],
            ["M67", "M68"],
        ),
        Rule(
            "landing-site",
            N_("Old Landing Site"),
            [
                N_(
                    "Its buyer at once lays a free yellow tile on any mineral, with no track to the "
                    "rift, and puts a black token in the city. That blocks like a rival’s. A "
                    "corporation can buy this private only for ₡1; it closes, and the token becomes an "
                    "extra one of that corporation’s, unless it has one on that hex."
                )
            ],
            ["M20", "M69"],
        ),
        Rule(
            "contract",
            N_("UN Contract"),
            [
                N_(
                    "A corporation that buys this private closes it, and may at once remove one transport "
                    "from the depot, or add one of a size that is still there or is the current phase’s. "
                    "Size 10 is excluded, and the phase does not change."
                )
            ],
            ["M70"],
        ),
        Rule(
            "rift",
            N_("Space Bridge Company and the rift"),
            [
                N_(
                    "Only the corporation that owns this private may lay track up to the rift. When "
                    "track first meets across it, that corporation earns ₡60 and the private closes. "
                    "The bridge is then open to all. One tile cannot make two bridges."
                )
            ],
            ["M47", "M71"],
            [
                Figure(
                    figures.map_of(examples.BRIDGE, "F4 H4 G7"),
                    N_("A bridge carries track over the rift from G5 to F4."),
                )
            ],
        ),
        Rule(
            "lab",
            N_("Research Lab"),
            [
                N_(
                    "In its operating turn, the owning corporation may put the Lab on any mineral, any "
                    "local base or the Terminal’s hex. Each stop there pays every corporation ₡20 more "
                    "for the rest of the game. The private closes."
                )
            ],
            ["M72"],
        ),
        Rule(
            "terminal",
            N_("Terminal"),
            [
                N_(
                    "During its track step, the owning corporation may build the Terminal on F8: free, "
                    "unconnected, and in addition to its two tiles. It may then put its next token there "
                    "free, and the private closes; with no token left, it stays open. Nobody else may "
                    "build on F8 until the private has closed."
                )
            ],
            ["M49", "M73"],
        ),
        Rule(
            "tunnel",
            N_("Tunnel Company"),
            [
                N_(
                    "The owning corporation pays only ₡10 for mountains. From stock round 2, its owner may "
                    "close it in a stock turn to take the pool’s oldest certificate of any corporation, "
                    "free, whatever the limits. A president does this for a corporation. It is not that "
                    "turn’s purchase."
                )
            ],
            ["M74"],
        ),
    ],
)
