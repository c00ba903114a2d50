"""A player's worth (M78)."""

from spacetable.games.moon21.rules.components import END_TOKEN_VALUE, PRIVATE_VALUES
from spacetable.games.moon21.rules.position import Position


def share_value(position: Position, seat: int) -> int:
    return sum(
        position.shares(seat, corporation) * corporation.price for corporation in position.corporations
    )


def end_token_value(position: Position, seat: int) -> int:
    return END_TOKEN_VALUE * sum(
        position.shares(seat, corporation) * corporation.end_tokens.bit_count()
        for corporation in position.corporations
    )


def private_value(position: Position, seat: int) -> int:
    return sum(PRIVATE_VALUES[private] for private, owner in enumerate(position.owners) if owner == seat)


def score(position: Position, seat: int) -> int:
    """M78."""
    stock = share_value(position, seat) + end_token_value(position, seat)
    return position.cash[seat] + stock + private_value(position, seat)
