"""Everything on the table at one moment, and the plain bookkeeping that every rule uses."""

from mypy_extensions import mypyc_attr

from spacetable.core.events import Event
from spacetable.games.moon21.rules import market
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import (
    CERTIFICATE_LIMITS,
    CORPORATION_COUNT,
    HOLDING_LIMITS,
    PRESIDENTS_CERTIFICATE,
    SPACE_PORT_VALUE,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.events import event
from spacetable.games.moon21.rules.hexes import NOWHERE
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import Move
from spacetable.games.moon21.rules.rounds import (
    AUCTION,
    NO_EXTRA,
    PRIVATE_STEP,
    Auction,
    OperatingTurn,
    StockRound,
)


@mypyc_attr(serializable=True)
class Deal:
    """What setup fixes for the whole game. `minerals` maps a hex to its mineral."""

    def __init__(self, seats: int, minerals: dict[int, int], reserved: int, consent: bool) -> None:
        self.seats = seats
        self.minerals = minerals
        self.reserved = reserved
        self.consent = consent
        self.certificate_limit = CERTIFICATE_LIMITS[seats]
        self.holding_limit = HOLDING_LIMITS[seats]


@mypyc_attr(serializable=True)
class Position:
    """`cash` and the `sold_*` masks are indexed by holder, `owners` by private, `depot` by size.

    `holdings[holder * 7 + corporation]` has certificate numbers in order of arrival (M5).
    `queue` has the corporations that have not finished this round, the acting one first.
    `item` is a purchase or bid that waits for its price, or at `offered_price` for consent.
    `found_no_city` has a bit for each corporation that `tokens` remembers as shut out (F15).
    `crashes_site` is set for good by a move that 18xx.games cannot process (D4).
    """

    def __init__(
        self,
        deal: Deal,
        board: Board,
        corporations: list[Corporation],
        cash: list[int],
        holdings: list[tuple[int, ...]],
        owners: list[int],
        depot: list[int],
        end_tokens_left: list[int],
        sold_this_round: list[int],
        sold_this_turn: list[int],
        auction: Auction,
        stock: StockRound,
        operating: OperatingTurn,
    ) -> None:
        self.deal = deal
        self.board = board
        self.corporations = corporations
        self.cash = cash
        self.holdings = holdings
        self.owners = owners
        self.depot = depot
        self.end_tokens_left = end_tokens_left
        self.sold_this_round = sold_this_round
        self.sold_this_turn = sold_this_turn
        self.auction = auction
        self.stock = stock
        self.operating = operating
        self.round = AUCTION
        self.turn = 1
        self.operating_round = 0
        self.phase = 2
        self.priority = 0
        self.bankrupt = 0
        self.queue: tuple[int, ...] = ()
        self.issued_this_turn = 0
        self.found_no_city = 0
        self.stalled = False
        self.crashes_site = False
        self.marker_moves = 0
        self.space_port_value = SPACE_PORT_VALUE
        self.lab = NOWHERE
        self.landing_hex = NOWHERE
        self.extra = NO_EXTRA
        self.item: Move | None = None
        self.offered_price = 0
        self.ending = ""
        self.events: list[Event] | None = None

    def copy(self) -> "Position":
        other = Position(
            self.deal,
            self.board,
            [corporation.copy() for corporation in self.corporations],
            self.cash.copy(),
            self.holdings.copy(),
            self.owners.copy(),
            self.depot.copy(),
            self.end_tokens_left.copy(),
            self.sold_this_round.copy(),
            self.sold_this_turn.copy(),
            self.auction.copy() if self.round == AUCTION else self.auction,
            self.stock.copy(),
            self.operating.copy(),
        )
        other.round = self.round
        other.turn = self.turn
        other.operating_round = self.operating_round
        other.phase = self.phase
        other.priority = self.priority
        other.bankrupt = self.bankrupt
        other.queue = self.queue
        other.issued_this_turn = self.issued_this_turn
        other.found_no_city = self.found_no_city
        other.stalled = self.stalled
        other.crashes_site = self.crashes_site
        other.marker_moves = self.marker_moves
        other.space_port_value = self.space_port_value
        other.lab = self.lab
        other.landing_hex = self.landing_hex
        other.extra = self.extra
        other.item = self.item
        other.offered_price = self.offered_price
        other.ending = self.ending
        return other

    def tell(self, kind: str, a: int = 0, b: int = 0, c: int = 0, d: int = 0, e: int = 0, f: int = 0) -> None:
        if self.events is not None:
            self.events.append(event(kind, [a, b, c, d, e, f]))

    def pay(self, payer: int, payee: int, amount: int) -> None:
        """M8."""
        self.cash[payer] -= amount
        self.cash[payee] += amount

    def is_bankrupt(self, seat: int) -> bool:
        return self.bankrupt >> seat & 1 != 0

    def solvent_count(self) -> int:
        return self.deal.seats - self.bankrupt.bit_count()

    def solvent_from(self, seat: int) -> int:
        """This seat, or the next that is not bankrupt."""
        seat %= self.deal.seats
        while self.is_bankrupt(seat):
            seat = (seat + 1) % self.deal.seats
        return seat

    def acting(self) -> Corporation:
        return self.corporations[self.queue[0]]

    def seat_for(self, corporation: Corporation) -> int:
        """Who decides for a corporation: its president, or else the player with priority."""
        return self.solvent_from(self.priority) if corporation.president == NOBODY else corporation.president

    def certificates(self, holder: int, corporation: Corporation) -> tuple[int, ...]:
        """M5."""
        return self.holdings[holder * CORPORATION_COUNT + corporation.index]

    def shares(self, holder: int, corporation: Corporation) -> int:
        count = len(self.certificates(holder, corporation))
        return count + 1 if corporation.presidents_certificate_at == holder else count

    def certificate_count(self, holder: int) -> int:
        """M27: each certificate and each private counts one."""
        count = 0
        for corporation in self.corporations:
            count += len(self.certificates(holder, corporation))
        for owner in self.owners:
            if owner == holder:
                count += 1
        return count

    def hand_over(self, corporation: Corporation, certificate: int, giver: int, taker: int) -> None:
        left = [number for number in self.certificates(giver, corporation) if number != certificate]
        self.holdings[giver * CORPORATION_COUNT + corporation.index] = tuple(left)
        self.holdings[taker * CORPORATION_COUNT + corporation.index] += (certificate,)
        if certificate == PRESIDENTS_CERTIFICATE:
            corporation.presidents_certificate_at = taker

    def forget_turn(self) -> None:
        """Wipe what everyone has sold and issued "this turn" (F3)."""
        self.issued_this_turn = 0
        for holder in range(len(self.sold_this_turn)):
            self.sold_this_turn[holder] = 0

    def stall(self) -> None:
        """D5: wait at the end of a turn that has nothing left in it. Only a pass is legal."""
        self.stalled = True
        self.operating.step = PRIVATE_STEP

    def move_marker(self, corporation: Corporation, cell: int) -> None:
        """M6: a marker that changes cell goes behind those already there."""
        if cell == corporation.cell:
            return
        if corporation.founded:
            self.tell("price_moved", corporation.index, corporation.price, market.PRICES[cell])
        corporation.cell = cell
        self.marker_moves += 1
        corporation.arrived = self.marker_moves

    def in_market_order(self, indexes: tuple[int, ...]) -> tuple[int, ...]:
        """Those of the corporations that are on the market, by M7."""
        ranked: list[tuple[int, int, int]] = []
        for index in indexes:
            corporation = self.corporations[index]
            if corporation.founded:
                ranked.append((-market.rank(corporation.cell), corporation.arrived, index))
        return tuple([entry[2] for entry in sorted(ranked)])

    def market_order(self) -> tuple[int, ...]:
        return self.in_market_order(tuple(range(CORPORATION_COUNT)))
