"""The operating round, the map, tiles and tokens."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.moon21.drawing.rulebook import examples, figures

CHAPTER = Chapter(
    N_("Building"),
    [
        Rule(
            "operating-round",
            N_("The operating round"),
            [
                N_(
                    "First the privates pay their income. Then each floated corporation, in market "
                    "order, lays track, places a token, runs its transports and pays out, buys "
                    "transports, and has a last chance to buy privates. The steps come in that order, "
                    "and there is no going back. Privates can also be bought at any earlier step."
                )
            ],
            ["M39", "M40", "M41"],
        ),
        Rule(
            "map",
            N_("The map"),
            [
                N_(
                    "Transports earn at stops. These are the cities, drawn as circles, and the red "
                    "off-boards in the four corners. Cities lie on minerals, local bases, the Space "
                    "Port and the Terminal. Two hexes have two cities each, which are separate stops."
                )
            ],
            ["M1", "M4"],
            [
                Figure(
                    figures.map_of(examples.START),
                    N_("The Moon at the start of a game, with the blue Space Port near the middle."),
                )
            ],
        ),
        Rule(
            "bases",
            N_("Two bases"),
            [
                N_(
                    "Every corporation works from two bases: its own local base (LB) and the shared "
                    "Space Port (SP). Each of its transports belongs to one of them. What LB transports "
                    "earn stays in the treasury, and what SP transports earn goes to the shareholders."
                ),
                N_(
                    "Once a turn, just before running, it may switch one transport between its bases. "
                    "Neither may end up with more than two."
                ),
            ],
            ["M51"],
        ),
        Rule(
            "tiles",
            N_("Laying tiles"),
            [
                N_(
                    "A corporation may lay two tiles in its turn, one from each base. A tile that both "
                    "bases reach counts for either. Each is a yellow tile on a bare hex, with as many "
                    "cities as the hex shows, or an upgrade to a colour that the phase allows."
                ),
                N_(
                    "The supply is limited. Turn a tile as you like, but no track may lead off the map "
                    "or into an off-board’s blank side."
                ),
            ],
            ["M2", "M43", "M45"],
            [
                Figure(
                    figures.map_of(examples.FIRST_TILES, "D8 J12"),
                    N_("LG’s first two tiles: D10 from the Space Port, and I11 on its own local base."),
                )
            ],
        ),
        Rule(
            "track",
            N_("Following track"),
            [
                N_(
                    "A tile comes from a base if you can follow track from that base onto it: onto any "
                    "track of a city tile, or onto the new track of a plain one. A tile on the "
                    "corporation’s own local base always comes from there, and nothing else does until "
                    "that hex has one."
                ),
                N_(
                    "You may not reverse at a fork, change track at a crossing, use the same hex side or "
                    "stop twice, or pass an off-board or a city filled by others’ tokens."
                ),
            ],
            ["M42", "M44"],
        ),
        Rule(
            "terrain",
            N_("Terrain"),
            [
                N_(
                    "The first tile on a hex costs ₡10 on a hill, ₡20 on a mineral and ₡40 on a "
                    "mountain. Other hexes, and all upgrades, are free."
                )
            ],
            ["M46"],
            [
                Figure(
                    figures.map_of(examples.START, "B10 D10 C11"),
                    N_("A mountain, a hill and a mineral, each with its cost."),
                )
            ],
        ),
        Rule(
            "upgrades",
            N_("Upgrades"),
            [
                N_(
                    "An upgrade replaces a tile with one of the next colour, once the phase allows it: "
                    "yellow, green, brown, grey. It must keep all the old track and cities. Tokens stay, "
                    "and the old tile can be laid again. A bare hex takes only a yellow tile with as many "
                    "cities as it shows, and F8 only the Terminal. Nobody builds on the Space Port or an "
                    "off-board."
                )
            ],
            ["M3", "M48"],
            [
                Figure(
                    figures.tiles("57M 0", "442M 0", "449M 2", "X25 2"),
                    N_("One city in all four colours. The dots count the colour, from one to four."),
                )
            ],
        ),
        Rule(
            "tokens",
            N_("Tokens"),
            [
                N_(
                    "Once a turn, a corporation may put a token in a city that has room and that its track "
                    "reaches from a base, but never two on one hex. It has two to four to place. The first "
                    "costs ₡25, and each later one ₡25 more."
                ),
                N_(
                    "A city whose slots are all full is blocked to corporations with no token there. "
                    "Their routes may end at it, but not pass through."
                ),
            ],
            ["M50"],
            [
                Figure(
                    figures.map_of(examples.BLOCKED, "C9 F8 D12"),
                    N_("VH’s token fills D10, so LG’s route must end there and cannot go on to D12."),
                )
            ],
        ),
    ],
)
