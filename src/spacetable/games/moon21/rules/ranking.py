"""The order in which a corporation ranks the stocks that it holds. It matters only to M30 (F2).

18xx.games lists them as it first happens to look them up, so the order follows the game's history.
"""

from spacetable.games.moon21.rules.components import CORPORATION_COUNT
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.position import Position


def append(holder: Corporation, stock: Corporation) -> None:
    if stock.index not in holder.ranking:
        holder.ranking += (stock.index,)


def append_everywhere(position: Position, stock: Corporation) -> None:
    for holder in position.corporations:
        append(holder, stock)


def append_rest(position: Position, holder: Corporation, unfounded_too: bool) -> None:
    if len(holder.ranking) < CORPORATION_COUNT:
        for stock in position.corporations:
            if unfounded_too or stock.founded:
                append(holder, stock)


def first_held(position: Position, holder: Corporation) -> int:
    for index in [*holder.ranking, *range(CORPORATION_COUNT)]:
        if position.shares(holder.treasury, position.corporations[index]):
            return index
    return NOBODY
