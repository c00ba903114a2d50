"""How long the game has to run, judged from the tracks."""

from spacetable.games.mars_dice.rules.position import NOBODY, Position
from spacetable.games.mars_dice.rules.turns import SOLO_TURNS

TURNS_PER_PRODUCTION = 4


def steps_left(position: Position) -> list[int]:
    return [track.last - steps for track, steps in zip(position.content.tracks, position.steps, strict=True)]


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


def haste(position: Position) -> float:
    """What a step is worth beyond its points: a rival cannot have it, and a solo game is lost without it."""
    if position.seats > 1:
        return 0.3
    pace = 2 * sum(steps_left(position)) / (SOLO_TURNS + 1 - position.turns)
    lateness = position.turns / SOLO_TURNS
    return min(12.0, 0.5 + 5 * pace * lateness + 4 * lateness**4)
