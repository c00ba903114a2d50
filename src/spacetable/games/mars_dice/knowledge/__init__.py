"""What the searching bots know of the Mars dice game."""

from pathlib import Path

from spacetable.core.coaching import Coaching
from spacetable.core.game import State
from spacetable.core.knowledge import Schooling, Searching, margin
from spacetable.core.shortlist import Shortlist
from spacetable.games.mars_dice.knowledge import features, options, overview
from spacetable.games.mars_dice.knowledge.coaching import MarsCoaching
from spacetable.games.mars_dice.rules.state import as_mars

PRIZE = 2.0
SOLO_PRIZE = 25.0


class MarsKnowledge:
    weights = Path(__file__).with_name("weights.npz")
    searching = Searching(doubt=0.8, noise=1.5, horizons=(1, 2, 2, 2, 2, 2, 2, 2, 3), faith=0.65)
    schooling = Schooling(
        layers=(features.COUNT, 96, 32, 1),
        scale=6.0,
        tables=(
            (2, {}),
            (3, {"board": "b", "extra_cards": True}),
            (2, {"board": "b"}),
            (1, {}),
            (2, {"extra_cards": True}),
            (4, {}),
        ),
        rounds=220,
        games=120,
        longest=55,
        trace=0.7,
        whim=0.08,
    )

    def shortlist(self, state: State) -> Shortlist:
        mars = as_mars(state)
        return options.shortlist(mars.position, mars.legal_moves())

    def idle_move(self, state: State, root: State) -> str | None:
        return options.idle_move(as_mars(state).position, as_mars(root).position)

    def coaching(self) -> Coaching:
        return MarsCoaching(Path(__file__).with_name("odds.json"))

    def tick(self, state: State) -> int:
        return as_mars(state).position.round()

    def outcome(self, state: State, seat: int) -> float:
        position = as_mars(state).position
        return margin(state, seat, SOLO_PRIZE if position.seats == 1 else PRIZE) - overview.time_cost(
            position
        )
