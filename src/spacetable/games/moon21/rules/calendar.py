"""The order of rounds, and playing out all that needs no decision (M12, M13, M76, M77)."""

from spacetable.games.moon21.rules import (
    after_closing,
    auction,
    closing,
    corporate_round,
    operating_round,
    stock_round,
)
from spacetable.games.moon21.rules.components import (
    LAST_TURN,
    OPERATING_ROUNDS,
    PRIVATE_COUNT,
    PRIVATES_CLOSE_TURN,
    RESERVED_RELEASE_TURN,
    SPACE_PORT_UPGRADES,
)
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import AUCTION, CORPORATE, NO_EXTRA, OVER, STOCK


def settle(position: Position) -> None:
    """M13, M76, M77."""
    waiting = after_closing.close_worthless(position, _advance(position))
    if position.solvent_count() == 1:
        end_game(position, "bankruptcy")
    elif not waiting and _in_last_round(position):
        end_game(position, "calendar")
    else:
        # Nothing closes here, so a corporation that falls to 0 now lasts until the next move (F1).
        while not waiting and not _in_last_round(position):
            _next_round(position)
            waiting = _advance(position)
        if not waiting:
            position.tell("quiet_last_round")  # D3
            end_game(position, "calendar")


def end_game(position: Position, ending: str) -> None:
    closing.close_worthless(position)
    position.round = OVER
    position.stalled = False
    position.ending = ending
    position.item = None
    position.offered_price = 0
    position.extra = NO_EXTRA
    position.tell("game_over")


def round_name(position: Position) -> str:
    if position.round == AUCTION:
        return "auction"
    if position.round == STOCK:
        return f"SR{position.turn}"
    if position.round == CORPORATE:
        return f"CR{position.turn}"
    return "end" if position.round == OVER else f"OR{position.turn}.{position.operating_round}"


def _advance(position: Position) -> bool:
    """Play on to the round's next decision. Return false if the round has none left."""
    if position.round == AUCTION:
        return auction.advance(position)
    if position.round == STOCK:
        return stock_round.advance(position)
    if position.round == CORPORATE:
        return corporate_round.advance(position)
    return operating_round.advance(position)


def _in_last_round(position: Position) -> bool:
    return position.turn == LAST_TURN and position.operating_round == OPERATING_ROUNDS[-1]


def _next_round(position: Position) -> None:
    """M12."""
    position.sold_this_round = [0] * len(position.sold_this_round)
    if position.round == AUCTION:
        auction.finish(position)
        stock_round.begin(position)
    elif position.round == STOCK:
        stock_round.finish(position)
        corporate_round.begin(position)
    elif position.round == CORPORATE:
        corporate_round.finish(position)
        _begin_operating_round(position)
    elif position.operating_round < OPERATING_ROUNDS[position.turn - 1]:
        _begin_operating_round(position)
    else:
        position.turn += 1
        position.operating_round = 0
        stock_round.begin(position)
        if position.turn == RESERVED_RELEASE_TURN:
            position.tell("released", position.deal.reserved)


def _begin_operating_round(position: Position) -> None:
    position.operating_round += 1
    position.tell("operating_round", position.turn, position.operating_round)
    if position.operating_round == 1 and position.turn in SPACE_PORT_UPGRADES:
        position.space_port_value = SPACE_PORT_UPGRADES[position.turn]
        position.tell("space_port_upgraded", position.space_port_value)
    if position.turn == PRIVATES_CLOSE_TURN:
        for private in range(PRIVATE_COUNT):
            closing.close_private(position, private)
    operating_round.begin(position)
