"""Final scoring, which can be made at any moment (D49 to D54, D59)."""

from typing import Final

from spacetable.games.mars_dice.rules import counting
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.position import Position

MILESTONE_VP: Final = 4
FIRST_VP: Final = 5
SECOND_VP: Final = 3
# By an award's rarity: the symbols that earn first place in a solo game. One fewer earns second.
SOLO_TARGETS: Final[list[int]] = [10, 8, 6]


def award(position: Position, resource: int) -> list[int]:
    """Each seat's points for one award."""
    return award_for([counting.symbols(position, seat, resource) for seat in range(position.seats)], resource)


def award_for(counts: list[int], resource: int) -> list[int]:
    """D50, D51, or alone D59."""
    if len(counts) == 1:
        target = SOLO_TARGETS[resource % 3]
        return [FIRST_VP if counts[0] >= target else SECOND_VP if counts[0] == target - 1 else 0]
    most, next_most = sorted(counts)[-1], sorted(counts)[-2]
    second = next_most if len(counts) > 2 else most
    return [
        0 if not count else FIRST_VP if count == most else SECOND_VP if count == second else 0
        for count in counts
    ]


def awards(position: Position) -> list[int]:
    points = [award(position, resource) for resource in position.deal.awards]
    return [sum([each[seat] for each in points]) for seat in range(position.seats)]


def milestones(position: Position, seat: int) -> int:
    return MILESTONE_VP * position.claims.count(seat)


def ribbons(position: Position, seat: int) -> int:
    """D30: the red ones."""
    return sum([counting.value(position, seat, card.end_vp) for card in position.players[seat].cards])


def totals(position: Position) -> list[int]:
    """D52. Leftovers are no part of it (D49)."""
    return [
        position.players[seat].vp + points + milestones(position, seat) + ribbons(position, seat)
        for seat, points in enumerate(awards(position))
    ]


def tie_break(position: Position, seat: int) -> int:
    """D53."""
    return sum(counting.production_dice(position, seat))


def winners(position: Position) -> list[int]:
    """D1, D53, or alone D54."""
    if position.tasks or (position.seats == 1 and position.completed() < len(TRACKS)):
        return []
    ranks = [[total, tie_break(position, seat)] for seat, total in enumerate(totals(position))]
    return [seat for seat, rank in enumerate(ranks) if rank == sorted(ranks)[-1]]
