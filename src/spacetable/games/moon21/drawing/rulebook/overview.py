"""The aim, and the shape of a game."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.moon21.drawing.rulebook import examples, figures

CHAPTER = Chapter(
    N_("The game in brief"),
    [
        Rule(
            "aim",
            N_("The aim"),
            [
                N_(
                    "You are an investor on the Moon. You buy shares in mining corporations, which lay "
                    "track and run transports along it. What they earn pays dividends and lifts their "
                    "share prices. After five turns, the richest player wins."
                ),
                N_(
                    "You will run corporations, but you never own one outright: only your cash and your "
                    "shares count. Nothing is hidden, and after the setup nothing is left to chance."
                ),
            ],
        ),
        Rule(
            "corporations",
            N_("Your money and theirs"),
            [
                N_(
                    "Each corporation has a charter, which shows its share price, its transports and "
                    "its treasury. The treasury pays for tiles, tokens and transports. Your own cash "
                    "pays for shares. The two are kept apart, and neither may go below zero. The bank "
                    "never runs out."
                )
            ],
            ["M8"],
            [
                Figure(
                    figures.charter(examples.PAID, "LG"),
                    N_(
                        "LG’s charter: a share costs ₡90, the treasury holds ₡240, and each base has a size "
                        "2 transport."
                    ),
                )
            ],
        ),
        Rule(
            "calendar",
            N_("Five turns"),
            [
                N_(
                    "The game opens with an auction. Each turn then has a stock round, in which players "
                    "deal in shares; a corporate round, in which corporations do; and two operating "
                    "rounds, in which corporations build and earn. The last turn has three."
                ),
                N_("The table plays out whatever needs no decision, and skips anyone who can do nothing."),
            ],
            ["M12", "M13"],
            [
                Figure(
                    figures.piece("charts.html", "calendar_chart"),
                    N_("Every round of the game, a turn to a row."),
                )
            ],
        ),
        Rule(
            "setup",
            N_("Setting up"),
            [
                N_(
                    "Two to five players take part. The minerals are dealt to the map at random, and "
                    "one of the seven corporations is reserved until stock round 3. Every corporation "
                    "starts with two tokens on the map: on its local base and on the Space Port."
                )
            ],
            ["M9", "M10", "M11"],
            [
                Figure(
                    figures.piece("charts.html", "limit_chart"),
                    N_("Cash and limits depend on the number of players."),
                )
            ],
        ),
        Rule(
            "auction",
            N_("The opening auction"),
            [
                N_(
                    "Six privates, small companies with an income or a power, stand in a line. In your "
                    "turn, buy the first at its price, bid on a later one, or pass. A bid must beat the "
                    "price and every earlier bid by ₡5 or more. Money that you have bid cannot be used "
                    "for another private."
                ),
                N_(
                    "If all pass in a row, the first in line gets ₡10 cheaper; at ₡0 the next player "
                    "must take it. Once all are sold, the player next in turn opens the stock round."
                ),
            ],
            ["M14", "M15", "M16", "M19", "M21"],
            [
                Figure(
                    figures.privates(examples.AUCTION, "RL", "T"),
                    N_(
                        "The Research Lab is first in line and can be bought. The Terminal can only be bid "
                        "on."
                    ),
                )
            ],
        ),
        Rule(
            "contest",
            N_("Settling bids"),
            [
                N_(
                    "When a private with one bid reaches the front, that bidder buys it. With several, "
                    "the lowest bidder must raise or withdraw, again and again, until one is left to "
                    "pay their bid. Turns then resume after the player who last bought outright."
                )
            ],
            ["M17", "M18"],
        ),
        Rule(
            "scoring",
            N_("The end and the score"),
            [
                N_(
                    "The game ends after operating round 5.3, or at once if all players but one are "
                    "bankrupt. You score your cash, each share at its price plus ₡50 for each of its "
                    "corporation’s end tokens, and the value of any privates still open. What a "
                    "corporation owns adds nothing. The richest player wins, and a tie is shared."
                )
            ],
            ["M76", "M77", "M78"],
        ),
    ],
)
