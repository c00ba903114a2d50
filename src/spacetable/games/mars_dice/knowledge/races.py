"""The races for milestones and awards, as numbers."""

from spacetable.games.mars_dice.knowledge.standing import Standing
from spacetable.games.mars_dice.rules import scoring
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.solo import SOLO_DEADLINES


def describe(position: Position, standings: list[Standing], seat: int, row: list[int]) -> None:
    """Each kind is put in order of nearness, since the order on the table means nothing."""
    milestones = [_milestone(position, standings, seat, slot) for slot in range(len(position.claims))]
    awards = [_award(position, standings, seat, slot) for slot in range(len(position.deal.awards))]
    for numbers in sorted(milestones) + sorted(awards):
        row.extend(numbers)


def _milestone(position: Position, standings: list[Standing], seat: int, slot: int) -> list[int]:
    if position.claims[slot] != NOBODY:
        return [0, 0, 0, 0, 0]
    own, rivals = standings[seat].gaps[slot], 7
    for rival, standing in enumerate(standings):
        if rival != seat:
            rivals = min(rivals, standing.gaps[slot])
    if position.seats == 1:
        rivals = min(7, (SOLO_DEADLINES[slot] - position.turns + 2) // 3)
    return [7 - own, 7 - rivals, max(-2, min(2, rivals - own)), int(own == 1), 1]


def _award(position: Position, standings: list[Standing], seat: int, slot: int) -> list[int]:
    own, rarity = standings[seat].symbols[slot], position.deal.awards[slot] % 3
    first = second = 0
    for rival, standing in enumerate(standings):
        if rival != seat:
            count = standing.symbols[slot]
            first, second = max(first, count), max(second, min(first, count))
    if position.seats == 1:
        first = second = scoring.SOLO_TARGETS[rarity]
    lead = own - first
    behind_second = max(-2, min(2, own - second)) if position.seats > 2 else 0
    return [max(-7, min(4, lead)), max(-2, min(2, lead)), int(lead >= 0), behind_second, rarity]


def award_lead(position: Position, standings: list[Standing], seat: int, rival: int) -> int:
    """The seat's points from the awards as they stand, less the rival's."""
    lead = 0
    for slot, resource in enumerate(position.deal.awards):
        points = scoring.award_for([standing.symbols[slot] for standing in standings], resource)
        lead += points[seat] - (0 if rival == NOBODY else points[rival])
    return lead
