"""Adding up a match. Wins and scores are summed exactly, so the order in which games end changes nothing."""

import math
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from statistics import NormalDist
from typing import Any

from spacetable.lab.match import Match, Outcome, Thinking

Z_95 = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate. Unlike the usual one, it holds near 0 and 1."""
    if not games:
        return 0.0, 1.0
    middle = wins + Z_95**2 / 2
    reach = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    low, high = ((middle + way * reach) / (games + Z_95**2) for way in (-1, 1))
    return low if wins > 0 else 0.0, high if wins < games else 1.0


@dataclass(frozen=True, slots=True)
class _Tally:
    games: int = 0
    wins: Fraction = Fraction(0)
    score: int = 0
    thinking: Thinking = field(default_factory=Thinking)

    def __add__(self, other: "_Tally") -> "_Tally":
        return _Tally(
            self.games + other.games,
            self.wins + other.wins,
            self.score + other.score,
            self.thinking + other.thinking,
        )

    def figures(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": float(self.wins),
            "win_rate": float(self.wins / self.games) if self.games else None,
            "interval": list(wilson(float(self.wins), self.games)),
            "mean_score": self.score / self.games if self.games else None,
        }


class Standings:
    """The games so far, in a fixed amount of memory."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._seats = range(len(match.entrants))
        self._tallies = {(bot, seat): _Tally() for bot in self._seats for seat in self._seats}

    def add(self, outcome: Outcome) -> None:
        tallies = self._tallies.copy()  # so that Ctrl-C cannot leave half a game counted
        for seat, bot in enumerate(self.match.seating(outcome.number)):
            share = Fraction(1, len(outcome.winners)) if seat in outcome.winners else Fraction(0)
            tallies[bot, seat] += _Tally(1, share, outcome.scores[seat], outcome.thinking[seat])
        self._tallies = tallies

    def thinking(self, bot: int) -> Thinking:
        return self._of_bot(bot).thinking

    def report(self) -> dict[str, Any]:
        """Plain JSON data. With an effort it leaves out the times, which alone differ between runs."""
        match = self.match
        return {
            "game": match.game,
            "games": self._of_bot(0).games,
            "planned": match.games,
            "seed": match.seed,
            "options": dict(match.options),
            **({"pack": match.pack.name} if match.pack else {}),
            "clock": asdict(match.clock),
            "bots": [self._bot_report(bot) for bot in self._seats],
            "by_seat": [self._of_seat(seat).figures() for seat in self._seats],
        }

    def _bot_report(self, bot: int) -> dict[str, Any]:
        entrant, thinking = self.match.entrants[bot], self.thinking(bot)
        report = {
            "name": entrant.name,
            **self._of_bot(bot).figures(),
            "by_seat": [self._tallies[bot, seat].figures() for seat in self._seats],
            "seconds": entrant.seconds,
            "effort": entrant.effort,
            "decisions": thinking.decisions,
        }
        if self.match.clock.effort is None:
            report["mean_seconds"] = thinking.seconds / max(1, thinking.decisions)
            report["longest_seconds"] = thinking.longest
        return report

    def _of_bot(self, bot: int) -> _Tally:
        return sum((self._tallies[bot, seat] for seat in self._seats), _Tally())

    def _of_seat(self, seat: int) -> _Tally:
        return sum((self._tallies[bot, seat] for bot in self._seats), _Tally())
