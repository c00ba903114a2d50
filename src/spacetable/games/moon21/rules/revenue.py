"""What stops and routes are worth (M52, M55, M56). Drawn routes and the search both count with these."""

from spacetable.games.moon21.rules.components import (
    EAST_WEST_BONUS,
    LAB_BONUS,
    LOCAL_BASE_VALUE,
    MINERAL_VALUES,
    TERMINAL_BONUS,
    TERMINAL_VALUES,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import (
    EAST,
    GROUP_STOPS,
    HEXES,
    NOWHERE,
    SPACE_PORT_HEX,
    TERMINAL_HEX,
    TERMINAL_STOP,
    WEST,
)
from spacetable.games.moon21.rules.position import Position


def stop_value(position: Position, place: int, colour: int) -> int:
    """M55. What each stop on a hex pays under a tile of this colour."""
    lab = LAB_BONUS if place == position.lab else 0
    if place in position.deal.minerals:
        return MINERAL_VALUES[position.deal.minerals[place]][max(colour, 0)] + lab
    if place == SPACE_PORT_HEX:
        return position.space_port_value
    if place == TERMINAL_HEX:
        return TERMINAL_VALUES[position.phase] + lab
    return HEXES[place].value if HEXES[place].group != NOWHERE else LOCAL_BASE_VALUE + lab


def current_value(position: Position, place: int) -> int:
    return stop_value(position, place, position.board.face(place).colour)


def joins_east_and_west(stops: int) -> bool:
    return stops & EAST != 0 and stops & WEST != 0


def joins_terminal_and_east(stops: int) -> bool:
    return stops & EAST != 0 and stops >> TERMINAL_STOP & 1 != 0


def bonus(stops: int) -> int:
    """M55."""
    east_west = EAST_WEST_BONUS if joins_east_and_west(stops) else 0
    return east_west + (TERMINAL_BONUS if joins_terminal_and_east(stops) else 0)


def size_needed(stops: int, count: int) -> int:
    """The smallest transport that can run these stops."""
    return count - 1 if joins_terminal_and_east(stops) else count


def repeats_a_group(stops: int) -> bool:
    if not stops & (EAST | WEST):
        return False
    for group in GROUP_STOPS:
        visited = stops & group
        if visited & (visited - 1):
            return True
    return False


def end_tokens(stops: int) -> int:
    """M56. The groups whose end tokens a route would earn."""
    groups = 0
    if joins_east_and_west(stops):
        for group, members in enumerate(GROUP_STOPS):
            if stops & members:
                groups |= 1 << group
    return groups


def end_tokens_open_to(position: Position, corporation: Corporation) -> int:
    groups = 0
    for group, left in enumerate(position.end_tokens_left):
        if left:
            groups |= 1 << group
    return groups & ~corporation.end_tokens
