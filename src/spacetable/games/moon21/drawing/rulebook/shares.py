"""Shares, the stock round and the corporate round."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.moon21.drawing.rulebook import examples, figures

CHAPTER = Chapter(
    N_("Shares"),
    [
        Rule(
            "shares",
            N_("Shares and certificates"),
            [
                N_(
                    "A corporation has ten shares of 10%, on nine certificates: the president’s "
                    "certificate is two shares. Unsold shares lie in its IPO. Those that are issued or "
                    "sold back go to the pool. The table picks which certificate of a kind changes hands."
                )
            ],
            ["M5", "M31"],
        ),
        Rule(
            "stock-round",
            N_("The stock round"),
            [
                N_(
                    "The player with priority goes first. In your turn, sell as often as you may, then "
                    "do one of three things: found a corporation, buy a certificate or swap a share. "
                    "That ends your turn; otherwise end it with a pass."
                ),
                N_(
                    "The round ends when all players in a row have done nothing. Whoever sits after the "
                    "last player to deal then has priority."
                ),
            ],
            ["M22", "M23"],
        ),
        Rule(
            "founding",
            N_("Founding and floating"),
            [
                N_(
                    "To found a corporation, pick a price of ₡60, ₡70, ₡80 or ₡90, pay twice that into "
                    "its treasury and take the president’s certificate. It floats once half its shares "
                    "have left its IPO, and only then starts to operate. Floating brings no extra "
                    "money."
                )
            ],
            ["M25"],
            [
                Figure(
                    figures.charter(examples.FOUNDED, "LG"),
                    N_(
                        "Ann founded LG at ₡90 and bought two more shares, which put ₡360 in its treasury. "
                        "One more share will float it."
                    ),
                )
            ],
        ),
        Rule(
            "buying",
            N_("Buying"),
            [
                N_(
                    "Once a corporation is founded, you may buy its shares one at a time, at today’s "
                    "price. Money for an IPO share goes to the corporation, and money for a pool share to "
                    "the bank. A purchase may not take you above 50% of a corporation, or 60% with two "
                    "players."
                ),
                N_(
                    "A president’s certificate in the pool costs twice the price, and cannot be bought "
                    "until that corporation’s other shares there are gone."
                ),
            ],
            ["M26"],
        ),
        Rule(
            "limits",
            N_("The certificate limit"),
            [
                N_(
                    "Each certificate and each private counts one against the limit: 18, 15, 12 or 10 "
                    "for two to five players. At the limit you cannot buy or found. Above it you must "
                    "sell, if you can."
                )
            ],
            ["M27"],
        ),
        Rule(
            "selling",
            N_("Selling"),
            [
                N_(
                    "Sell any number of shares to the pool at today’s price, in one block for each "
                    "corporation in a turn. The pool may not hold more than 50%. If the corporation has "
                    "operated, its price then drops one row. You cannot get its shares again in this "
                    "round."
                ),
                N_("The president’s certificate goes last, and only if another player holds 20% or more."),
            ],
            ["M24"],
        ),
        Rule(
            "president",
            N_("The president"),
            [
                N_(
                    "The president makes all of a corporation’s decisions. A player who comes to hold "
                    "more than the president, and at least 20%, takes over, giving two shares for the "
                    "president’s certificate. Among equals, it is the next in seating order after the "
                    "old president."
                )
            ],
            ["M28"],
            [Figure(figures.holdings(examples.FOUNDED), N_("A star marks each president."))],
        ),
        Rule(
            "market",
            N_("The stock market"),
            [
                N_(
                    "A marker shows each share price. A marker that cannot move right goes up, and one "
                    "that cannot move left goes down; at the top or bottom it stays."
                ),
                N_(
                    "Corporations act in market order: the dearest first, then the one further right, "
                    "then the higher, then the first to arrive."
                ),
            ],
            ["M6", "M7"],
            [
                Figure(
                    figures.market(examples.PAID),
                    N_("Corporations are founded in the four outlined cells, and close in the red one."),
                )
            ],
        ),
        Rule(
            "trades",
            N_("Swapping a share"),
            [
                N_(
                    "Take a share that a corporation you preside owns, and give it one of yours, of a "
                    "different corporation. No money or price moves, and the limits do not apply. You "
                    "cannot take a stock that you sold in this round, and neither certificate can be "
                    "swapped again in it. Half a president’s certificate may be given if another player "
                    "holds 20%."
                ),
                N_(
                    "If you can buy nothing, and in this round have sold the stock that the corporation "
                    "ranks first among its holdings, no swap is offered."
                ),
            ],
            ["M29", "M30"],
        ),
        Rule(
            "corporate-round",
            N_("The corporate round"),
            [
                N_(
                    "Each founded corporation, in market order, may issue shares and sell those it owns, "
                    "then spend its own cash on one certificate, out of the pool or another corporation’s "
                    "IPO. After a sale, the market order is worked out again."
                ),
                N_(
                    "The players’ rules for selling and their limits apply, except that it may hold any "
                    "amount of itself. Over a limit, it may only issue or sell."
                ),
                N_(
                    "As the round ends, a floated corporation rises one row if its IPO and the pool "
                    "have none of it. One that has operated drops a row if the pool has any."
                ),
            ],
            ["M32", "M34", "M35", "M36", "M37", "M38"],
        ),
        Rule(
            "issuing",
            N_("Issuing shares"),
            [
                N_(
                    "A corporation may move shares from its IPO to the pool, and gets their price from the "
                    "bank. The pool may not end up with more than players and corporations hold. An issue "
                    "can float it. If it had already floated, its first issue of the turn drops its price "
                    "one row. After any issue, it may not sell shares of itself that it owns in that turn, "
                    "or buy any in that round."
                )
            ],
            ["M33"],
        ),
    ],
)
