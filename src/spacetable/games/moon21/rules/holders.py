"""Who can hold money, certificates or privates. Seats come first, from 0."""

from typing import Final

from spacetable.games.moon21.rules.components import CORPORATIONS

NOBODY: Final = -1
TREASURY: Final = 5  # plus the corporation
POOL: Final = 12
BANK: Final = 12
IPO: Final = 13
CLOSED: Final = 14
HOLDER_COUNT: Final = 14


def is_player(holder: int) -> bool:
    return 0 <= holder < TREASURY


def is_corporation(holder: int) -> bool:
    return TREASURY <= holder < POOL


def holder_name(holder: int) -> int | str | None:
    """A holder as views and events show it: a seat, a corporation's id, "pool", "ipo" or `None`."""
    if is_player(holder):
        return holder
    if is_corporation(holder):
        return CORPORATIONS[holder - TREASURY]
    return "pool" if holder == POOL else "ipo" if holder == IPO else None
