"""How long the game has to run, judged from the tracks."""

from spacetable.games.mars_dice.rules import scoring
from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.solo import SOLO_TURNS

TURNS_PER_PRODUCTION = 4
# The turns that a step of each track takes a lone player.
TURNS_PER_STEP = (1.5, 2.6, 2.0)
DENIAL = 0.3
# Within this many steps of the end, a step counts for the leader and against the rest.
CLOSING_STEPS = 3
CLOSING = 1.2


def steps_left(position: Position) -> list[int]:
    return [position.steps_left(track) for track in range(len(position.steps))]


def turns_left(position: Position, seat: int) -> float:
    """The seat's turns after the present one."""
    if position.seats == 1:
        return SOLO_TURNS - position.turns
    if position.last_turns != NOBODY:
        return float(0 < (seat - position.active) % position.seats < position.last_turns)
    needed = sum(sorted(steps_left(position))[:2])
    # Early steps come slowly, while everyone builds production.
    return 1 + needed * (3.2 + 0.07 * needed) / position.seats


def productions_left(turns: float) -> float:
    """Those early enough for their dice to be spent."""
    return max(0.0, turns - 2) / TURNS_PER_PRODUCTION


def haste(position: Position, seat: int) -> list[float]:
    """By track, a step's worth beyond its points: a rival cannot have it, and solo it must be made."""
    if position.seats > 1:
        return _haste_with_rivals(position, seat)
    needs = [steps * turns for steps, turns in zip(steps_left(position), TURNS_PER_STEP, strict=True)]
    pace = sum(needs) / (SOLO_TURNS + 1 - position.turns)
    lateness = position.turns / SOLO_TURNS
    urgency = min(20.0, 0.5 + 7 * pace**2 * lateness + 10 * lateness**6)
    # The track that lags gets most, or the end is spent waiting for dice of one colour.
    return [urgency * (0.5 + 0.7 * need / max(*needs, 1)) for need in needs]


def _haste_with_rivals(position: Position, seat: int) -> list[float]:
    left = steps_left(position)
    nearest = sorted(left)[:2]
    denial = DENIAL / (position.seats - 1)
    if not 0 < sum(nearest) <= CLOSING_STEPS:
        return [denial] * len(left)
    totals = scoring.totals(position)
    lead = totals.pop(seat) - max(totals)
    closing = CLOSING * max(-1.0, min(1.0, lead / 4)) / sum(nearest) ** 0.5
    return [denial + closing * (steps <= nearest[1]) for steps in left]
