"""What the searching bots know of 21Moon."""

from pathlib import Path

from spacetable.core.coaching import Coaching
from spacetable.core.game import State
from spacetable.core.knowledge import Schooling, Searching
from spacetable.core.shortlist import Shortlist
from spacetable.games.moon21.knowledge import features, options, valuation
from spacetable.games.moon21.knowledge.coaching import MoonCoaching
from spacetable.games.moon21.knowledge.forecast import Forecasts
from spacetable.games.moon21.rules.state import as_moon

# Proving the best run of a large fleet can take a second, which a playout does not have.
ROUTE_STEPS = 2500


class MoonKnowledge:
    weights = Path(__file__).with_name("weights.npz")
    searching = Searching(doubt=70.0, noise=90.0, horizons=(0, 2, 3, 4, 5, 6), faith=0.9, whim=4.0)
    schooling = Schooling(
        layers=(features.COUNT, 64, 32, valuation.OUTPUTS),
        scale=400.0,
        tables=((2, {}), (3, {}), (2, {}), (4, {}), (2, {}), (5, {}), (2, {}), (4, {})),
        rounds=180,
        games=24,
        longest=200,
        trace=0.7,
        whim=8.0,
    )

    def __init__(self) -> None:
        self._forecasts = Forecasts()

    def shortlist(self, state: State) -> Shortlist:
        moon = as_moon(state)
        return options.shortlist(moon.position, moon.good_moves(ROUTE_STEPS), self._forecasts)

    def idle_move(self, state: State, root: State) -> None:
        return None

    def coaching(self) -> Coaching:
        return MoonCoaching(Path(__file__).with_name("odds.json"), self._forecasts)

    def tick(self, state: State) -> int:
        return options.tick(as_moon(state).position)

    def outcome(self, state: State, seat: int) -> float:
        """The lead over the rivals' mean, which unlike the lead over the best is a sum of shares."""
        scores = state.scores()
        return scores.pop(seat) - sum(scores) / len(scores)
