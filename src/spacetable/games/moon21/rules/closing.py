"""Closing privates and corporations (M66, M67)."""

from spacetable.games.moon21.rules import presidency
from spacetable.games.moon21.rules.components import CORPORATION_COUNT
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import BANK, CLOSED, HOLDER_COUNT, POOL
from spacetable.games.moon21.rules.market import CLOSING_CELL
from spacetable.games.moon21.rules.position import Position


def close_private(position: Position, private: int) -> None:
    """M67."""
    if position.owners[private] != CLOSED:
        position.owners[private] = CLOSED
        position.tell("private_closed", private)


def close_privates_of(position: Position, holder: int) -> None:
    for private, owner in enumerate(position.owners):
        if owner == holder:
            close_private(position, private)


def close_corporation(position: Position, corporation: Corporation) -> None:
    """M66."""
    position.tell("closed", corporation.index)
    for held in position.corporations:
        if held is not corporation:
            for certificate in position.certificates(corporation.treasury, held):
                presidency.transfer(position, held, certificate, corporation.treasury, POOL)
    for holder in range(HOLDER_COUNT):
        position.holdings[holder * CORPORATION_COUNT + corporation.index] = ()
    position.pay(corporation.treasury, BANK, position.cash[corporation.treasury])
    position.board = position.board.without_tokens(corporation.index)
    close_privates_of(position, corporation.treasury)
    corporation.close()


def any_worthless(position: Position) -> bool:
    return any(corporation.cell == CLOSING_CELL for corporation in position.corporations)


def close_worthless(position: Position) -> None:
    for corporation in position.corporations:
        if corporation.cell == CLOSING_CELL:
            close_corporation(position, corporation)
