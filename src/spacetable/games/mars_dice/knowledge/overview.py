"""The part of a description that only cards in play, points and tiles can change."""

from typing import Final

from spacetable.games.mars_dice.knowledge import races
from spacetable.games.mars_dice.knowledge.prices import (
    HASTE,
    SOLO_HASTE,
    openness,
    productions_in,
    steps_to_end,
    tenths,
    turns_left,
)
from spacetable.games.mars_dice.knowledge.standing import Standing
from spacetable.games.mars_dice.rules.dice import WILD
from spacetable.games.mars_dice.rules.position import NOBODY, Position

# Each round costs every seat a little, and more once all together have had the usual turns. Without that, the
# seat with the better production would never end the game.
IMPATIENCE: Final = 0.1
OVERTIME: Final = 0.04
USUAL_TURNS: Final = 62
# The points that a lone player makes in a turn, apart from those of its production.
SOLO_PACE: Final = 1.8


def time_cost(position: Position, more_rounds: float = 0.0) -> float:
    rounds = position.round() + more_rounds
    over = max(0.0, rounds - USUAL_TURNS / position.seats)
    return 0.0 if position.seats == 1 else IMPATIENCE * rounds + OVERTIME * over * over


class Overview:
    """`points` is a first guess at the final lead, for the evaluation to correct."""

    def __init__(self, position: Position, seat: int, standings: list[Standing]) -> None:
        self.standings = standings
        self.turns = turns = turns_left(position, seat)
        productions = productions_in(turns)
        own, rival = standings[seat], _leading_rival(standings, seat, turns)
        lead = own.points - (0 if rival == NOBODY else standings[rival].points)
        engine = productions * (own.engine - (0.0 if rival == NOBODY else standings[rival].engine))
        awards = races.award_lead(position, standings, seat, rival)
        rivalry = 0 if rival == NOBODY else max(-12, min(12, lead + awards))
        self.points = own.promise(turns) + awards * (1 - openness(turns))
        if rival == NOBODY:
            self.points += SOLO_PACE * turns - SOLO_HASTE * steps_to_end(position)
        else:
            self.points -= HASTE * sum([position.steps_left(track) for track in range(3)])
            self.points -= standings[rival].promise(turns) + time_cost(position, turns)
        row = [rivalry, 0 if turns > 4 else max(-6, min(6, rivalry)), awards]
        row += [tenths(engine), tenths(productions * own.engine), *own.production]
        _describe_time(position, seat, turns, row)
        _describe_standing(own, row)
        _describe_rival(position, standings, rival, row)
        races.describe(position, standings, seat, row)
        self.row = row


def _leading_rival(standings: list[Standing], seat: int, turns: float) -> int:
    leader, most = NOBODY, -1e9
    for rival, standing in enumerate(standings):
        promise = standing.promise(turns)
        if rival != seat and promise > most:
            leader, most = rival, promise
    return leader


def _describe_time(position: Position, seat: int, turns: float, row: list[int]) -> None:
    solo = position.seats == 1
    needed = steps_to_end(position)
    row += [int(solo), int(position.seats == 2), position.seats, int(turns) if solo else 0]
    row += [0 if solo else tenths(turns), tenths(min(turns, 8.0)), tenths(min(turns, 3.0)), int(turns == 0)]
    for track in range(3):
        left = position.steps_left(track)
        row += [left, min(left, 2), left if solo else 0]
    row += [
        min(needed, 4),
        int(needed == 0),
        max(position.last_turns, 0),
        0 if solo else min(position.turns, 120),
    ]
    row.append(min(60, tenths(4 * needed / (turns + 1))) if solo else 0)
    row.append(int(position.active != seat or position.turns == 0))
    thresholds, player = position.content.thresholds, position.players[seat]
    waiting = len(thresholds) - player.picks
    row += [waiting, min(thresholds[player.picks] - player.vp, 7) if waiting > 0 else 0]


def _describe_standing(standing: Standing, row: list[int]) -> None:
    row += [tenths(standing.income), tenths(standing.skills), tenths(standing.free_skills)]
    row += [tenths(standing.perks), standing.growing]


def _describe_rival(position: Position, standings: list[Standing], rival: int, row: list[int]) -> None:
    if rival == NOBODY:
        row += [0] * 11
        return
    player = position.players[rival]
    _describe_standing(standings[rival], row)
    row += [sum(player.purse) - player.purse[WILD], player.purse[WILD], len(player.hand), len(player.used)]
    second = 0
    for standing in standings:
        second += standing.points - standings[rival].points
    row += [
        len(position.content.thresholds) - player.picks,
        0 if position.seats == 2 else second // position.seats,
    ]
