"""Transports, phases, and running out of money."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.moon21.drawing.rulebook import figures

CHAPTER = Chapter(
    N_("Transports and trouble"),
    [
        Rule(
            "transports",
            N_("Buying transports"),
            [
                N_(
                    "A base holds two transports and may receive one purchase a turn. It needs room "
                    "before anything rusts, and transports are never thrown away."
                ),
                N_(
                    "The depot sells its transports in order of size, at fixed prices. A corporation "
                    "may also buy one from another, for any price from ₡1 up to its cash."
                ),
            ],
            ["M59", "M60"],
        ),
        Rule(
            "phases",
            N_("Phases and rust"),
            [
                N_(
                    "The first purchase of each size starts the phase of that number. Phases allow new "
                    "colours of tile, and the later ones rust old transports, which leave the game at "
                    "once, unpaid. Plan for it: a corporation that loses its last has to buy another."
                )
            ],
            ["M75"],
            [
                Figure(
                    figures.piece("charts.html", "phase_chart"),
                    N_("The depot at the start, and what each phase brings."),
                )
            ],
        ),
        Rule(
            "emergency",
            N_("No transport, no money"),
            [
                N_(
                    "A corporation cannot end its transport step without a transport. If it cannot pay the "
                    "depot, it may offer the cash it has for another corporation’s. Otherwise it sells "
                    "shares that it owns, never those in its IPO; then its president pays the rest, "
                    "selling shares if need be."
                ),
                N_(
                    "Nobody may sell more than is needed, and the president must keep as much of it as "
                    "any other holder. After any such sale, only the depot will sell to it."
                ),
            ],
            ["M61", "M62"],
        ),
        Rule(
            "bankruptcy",
            N_("Bankruptcy"),
            [
                N_(
                    "The president may declare bankruptcy if the corporation has no transport, and the two "
                    "of them cannot pay the depot even by selling all that they may. The president’s "
                    "shares are left out of this test while the corporation still has some to sell."
                ),
                N_(
                    "All their shares go to the pool for cash, their privates close, and so does the "
                    "corporation. They play no further, and that cash is their score."
                ),
            ],
            ["M63", "M64"],
        ),
        Rule(
            "receivership",
            N_("Receivership"),
            [
                N_(
                    "A corporation in which no player can become president is in receivership, until "
                    "one holds 20%. It skips corporate rounds, builds nothing, moves no transport and "
                    "keeps all its revenue, so its price slides left. The player with priority enters "
                    "its runs. With no transport, it buys one from the depot or closes."
                )
            ],
            ["M65"],
        ),
        Rule(
            "closing",
            N_("Closing"),
            [
                N_(
                    "A corporation also closes when its price reaches the red cell. Its shares become "
                    "worthless, the shares it owned go to the pool, and its cash, tokens, transports "
                    "and privates leave the game. It cannot be founded again."
                )
            ],
            ["M66"],
        ),
    ],
)
