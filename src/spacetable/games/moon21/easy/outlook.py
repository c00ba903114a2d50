"""Guesses about the rest of the game: how long transports last, and who can pay for the next."""

from typing import Final

from spacetable.games.moon21.rules import corporate_round, transports
from spacetable.games.moon21.rules.components import (
    LARGEST,
    OPERATING_ROUNDS,
    PRIVATES_CLOSE_TURN,
    RUSTS,
    SIZES,
    TRANSPORT_PRICES,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import OPERATING

RUSTED_BY: Final = {old: new for new, old in RUSTS.items()}
FIRST_PERMANENT: Final = min(size for size in SIZES if size not in RUSTED_BY)
# Operating rounds that the depot takes to sell one transport, when four corporations are buying.
ROUNDS_PER_SALE: Final = {2: 0.4, 3: 0.5, 4: 0.6, 5: 0.9, 6: 1.0, LARGEST: 1.5}
USUAL_BUYERS: Final = 4
FEWEST_BUYERS: Final = 3
# A fleet that will not outlast this many rounds has to be provided for now.
NOTICE: Final = 2.5
TYPICAL_STOP: Final = 28
TRACK_MONEY: Final = 40
# With more rounds than this to come, the map and the fleets are still growing.
GROWING_ROUNDS: Final = 4


def rounds_left(position: Position) -> int:
    """The operating rounds that have not begun."""
    return sum(OPERATING_ROUNDS[position.turn - 1 :]) - position.operating_round


def paydays_left(position: Position) -> int:
    """How often the privates will still pay."""
    return max(0, rounds_left(position) - sum(OPERATING_ROUNDS[PRIVATES_CLOSE_TURN - 1 :]))


def fleet(corporation: Corporation) -> tuple[int, ...]:
    return corporation.at_home + corporation.at_port


def life(position: Position, size: int) -> float:
    """The rounds that a transport can expect to run before it rusts or the game ends."""
    if size not in RUSTED_BY:
        return rounds_left(position)
    fatal = RUSTED_BY[size]
    wait = ROUNDS_PER_SALE[fatal] + sum(position.depot[s] * ROUNDS_PER_SALE[s] for s in SIZES if s < fatal)
    buyers = max(FEWEST_BUYERS, sum(corporation.founded for corporation in position.corporations))
    return min(rounds_left(position), wait * USUAL_BUYERS / buyers)


def lasts(position: Position, size: int) -> bool:
    return life(position, size) >= min(NOTICE, rounds_left(position))


def is_provided_for(corporation: Corporation) -> bool:
    """Whether it owns a transport that never rusts."""
    return any(size not in RUSTED_BY for size in fleet(corporation))


def coming_bill(position: Position, corporation: Corporation) -> int:
    """The price of the transport that it will soon be forced to buy, or 0."""
    if not corporation.has_transport:
        return transports.depot_price(position)
    size = max(fleet(corporation))
    return 0 if lasts(position, size) else TRANSPORT_PRICES[RUSTED_BY[size]]


def liquid(position: Position, corporation: Corporation) -> int:
    """Its cash, and what its holdings would fetch."""
    holdings = sum(position.shares(corporation.treasury, held) * held.price for held in position.corporations)
    return position.cash[corporation.treasury] + holdings


def shortfall(position: Position, corporation: Corporation) -> int:
    """What its president can expect to pay towards the coming bill."""
    bill = coming_bill(position, corporation)
    if not bill:
        return 0
    means = liquid(position, corporation) + sum(corporation.at_home) * TYPICAL_STOP
    if position.round != OPERATING:
        means += corporate_round.issuable(position, corporation) * corporation.price
    return max(0, bill - means)


def size_after(position: Position, sales: int) -> int:
    """The depot's next size once it has sold this many more."""
    for size in SIZES:
        sales -= position.depot[size]
        if sales < 0:
            return size
    return LARGEST
