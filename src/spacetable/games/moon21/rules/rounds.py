"""What each kind of round has to remember. Sets of corporations are bit masks."""

from typing import Final

from mypy_extensions import mypyc_attr

from spacetable.games.moon21.rules.holders import NOBODY

AUCTION: Final = 0
STOCK: Final = 1
CORPORATE: Final = 2
OPERATING: Final = 3
OVER: Final = 4

# The steps of an operating turn (M40). The payout follows the run by itself.
TRACK_STEP: Final = 0
TOKEN_STEP: Final = 1
RUN_STEP: Final = 2
TRANSPORT_STEP: Final = 3
PRIVATE_STEP: Final = 4
TURN_DONE: Final = 5

# Decisions that a private brings about, and that come before any other.
NO_EXTRA: Final = 0
LANDING_TILE: Final = 1
LANDING_CITY: Final = 2
CONTRACT_CHOICE: Final = 3
TERMINAL_TOKEN: Final = 4


@mypyc_attr(serializable=True)
class Auction:
    """`bids[private * seats + seat]` is 0 for no bid. `first` is the first private in line."""

    def __init__(self, bids: list[int]) -> None:
        self.bids = bids
        self.first = 0
        self.discount = 0
        self.seat = 0
        self.passes = 0

    def copy(self) -> "Auction":
        other = Auction(self.bids.copy())
        other.first = self.first
        other.discount = self.discount
        other.seat = self.seat
        other.passes = self.passes
        return other


@mypyc_attr(serializable=True)
class StockRound:
    """Between the halves of a trade, `take_*` say which certificate was asked for, and from whom."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.passes = 0
        self.last_to_act = NOBODY
        self.acted = False
        self.take_from = NOBODY
        self.take_corporation = NOBODY
        self.take_certificate = NOBODY

    def copy(self) -> "StockRound":
        other = StockRound(self.seat)
        other.passes = self.passes
        other.last_to_act = self.last_to_act
        other.acted = self.acted
        other.take_from = self.take_from
        other.take_corporation = self.take_corporation
        other.take_certificate = self.take_certificate
        return other


@mypyc_attr(serializable=True)
class OperatingTurn:
    """`first_lay` and `supplied` have a bit for each base; `declined` lists the items refused.

    `contract_waits` is set while the Terminal's token interrupts the UN Contract's choice.
    The last four fields serve oddities, and rarely leave their first values.
    """

    def __init__(self) -> None:
        self.step = TRACK_STEP
        self.first_lay = 0
        self.transferred = False
        self.supplied = 0
        self.emergency = False
        self.declined: tuple[int, ...] = ()
        self.contract_waits = False
        self.follows_closing = False
        self.collapsed = False
        self.skips_privates = False
        self.remembered_stops = 0

    def copy(self) -> "OperatingTurn":
        other = OperatingTurn()
        other.step = self.step
        other.first_lay = self.first_lay
        other.transferred = self.transferred
        other.supplied = self.supplied
        other.emergency = self.emergency
        other.declined = self.declined
        other.contract_waits = self.contract_waits
        other.follows_closing = self.follows_closing
        other.collapsed = self.collapsed
        other.skips_privates = self.skips_privates
        other.remembered_stops = self.remembered_stops
        return other
