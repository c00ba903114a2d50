"""Whole games worked out beforehand, so that the client needs no rules while it is timing."""

from dataclasses import dataclass
from functools import cache

from speeds.games import EASY_SEEDS, GAMES, PLAYERS, easy_moves

import spacetable
from spacetable.tables import Host, Seat, Table
from spacetable.tables.affairs import Clock, HouseRules
from spacetable.tables.timeline import Draft

SEATS = [Seat(f"Player {seat + 1}") for seat in range(PLAYERS)]
DAY = 86400
# A running clock is the one thing that an idle server must watch at a table.
HOUSE_RULES = HouseRules(clock=Clock(3 * DAY, increment=DAY))


@dataclass(frozen=True, slots=True)
class Decision:
    """A move that a seat sends after `steps` steps, and where it and any forced moves lead."""

    steps: int
    seat: int
    move: str
    to_move: int | None
    scores: list[int]


@dataclass(frozen=True, slots=True)
class Script:
    game: str
    seed: int
    decisions: list[Decision]

    def store(self, host: Host, made: int) -> Table:
        """A new table at which that many decisions have been made."""
        moves = easy_moves(self.game, self.seed)[: self.decisions[made].steps]
        return host.create(self.game, SEATS, {}, moves=moves, seed=str(self.seed), house_rules=HOUSE_RULES)


def script_for(table: int) -> Script:
    """The games take turns, and then their seeds."""
    turn, game = divmod(table, len(GAMES))
    return _script(GAMES[game], EASY_SEEDS[turn % len(EASY_SEEDS)])


@cache
def _script(game: str, seed: int) -> Script:
    moves = easy_moves(game, seed)
    timeline = Draft.start(spacetable.new_game(game, PLAYERS, seed).setup).settle()
    decisions = []
    while (seat := timeline.state.to_move) is not None:
        steps, draft = len(timeline.steps), timeline.branch()
        draft.play(moves[steps])
        timeline = draft.settle()
        decisions.append(Decision(steps, seat, moves[steps], timeline.state.to_move, timeline.state.scores()))
    return Script(game, seed, decisions)
