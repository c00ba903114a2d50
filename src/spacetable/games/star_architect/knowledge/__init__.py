"""What the searching bots know of Star Architect."""

from pathlib import Path

from spacetable.core.coaching import Coaching
from spacetable.core.game import State
from spacetable.core.knowledge import Schooling, Searching, margin
from spacetable.core.shortlist import Shortlist
from spacetable.games.star_architect.knowledge import features, options
from spacetable.games.star_architect.knowledge.coaching import StarCoaching
from spacetable.games.star_architect.rules.state import as_star

PRIZE = 1.0


class StarKnowledge:
    weights = Path(__file__).with_name("weights.npz")
    searching = Searching(doubt=0.3, noise=0.65, horizons=(2,) * 30 + (3,))
    schooling = Schooling(
        layers=(features.COUNT, 96, 32, 1),
        scale=2.0,
        tables=(
            (2, {}),
            (3, {}),
            (2, {}),
            (4, {}),
            (2, {"stacked_decks": True}),
            (2, {}),
            (3, {"stacked_decks": True}),
        ),
        rounds=110,
        games=420,
        longest=20,
        trace=0.6,
        whim=0.03,
    )

    def shortlist(self, state: State) -> Shortlist:
        return options.shortlist(as_star(state).position)

    def idle_move(self, state: State, root: State) -> None:
        return None

    def coaching(self) -> Coaching:
        return StarCoaching(Path(__file__).with_name("odds.json"))

    def tick(self, state: State) -> int:
        return as_star(state).position.turn

    def outcome(self, state: State, seat: int) -> float:
        return margin(state, seat, PRIZE)
