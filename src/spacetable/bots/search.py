"""`normal` and `strong`: play the likeliest moves out in the same samples, and make the best."""

from pathlib import Path

from spacetable.bots import evaluation
from spacetable.bots.budget import Budget, Limit
from spacetable.bots.contest import Contest
from spacetable.bots.mcts import MctsBot
from spacetable.bots.playouts import Playouts
from spacetable.bots.policy import Policy
from spacetable.bots.simple import seat_to_move
from spacetable.core import chance, registry
from spacetable.core.chance import Chance
from spacetable.core.game import Move, State
from spacetable.core.knowledge import HasKnowledge


def policy_for(game: str, weights: Path | None = None) -> Policy | None:
    """`None` for a game that brings no knowledge."""
    found = registry.find_game(game)
    if not isinstance(found, HasKnowledge):
        return None
    knowledge = found.knowledge()
    sizes = knowledge.schooling.layers
    return Policy(
        knowledge,
        evaluation.load(weights, sizes) if weights else evaluation.shipped(knowledge.weights, sizes),
    )


class SearchBot:
    """It looks only at samples for its seat. A unit of effort is one decision weighed."""

    def __init__(self, seed: int, limit: Limit, weights: Path | None = None) -> None:
        self._seed = seed
        self._limit = limit
        # Read now, so that a bad file is refused at once, and the bot can be sent where the file is not.
        self._own = (evaluation.load(weights), weights) if weights else None
        self._prepare()

    def _prepare(self) -> None:
        """Load the games' own weights now, since that would take longer than a short clock allows."""
        self._policies: dict[str, Policy | None] = {}
        if self._own is None:
            self._policies = registry.from_each_game("knowledge", lambda game: policy_for(game.name))

    def __getstate__(self) -> dict[str, object]:
        """A game's knowledge stays behind: it holds only caches, which need not pickle once compiled."""
        return {name: value for name, value in vars(self).items() if name != "_policies"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._prepare()

    def choose(self, state: State) -> Move:
        budget = Budget(self._limit)
        seat, moves, game = seat_to_move(state), state.legal_moves(), state.setup.game
        if len(moves) == 1:
            return moves[0]
        if game not in self._policies:
            self._policies[game] = self._policy_for(game)
        if (policy := self._policies[game]) is None:
            return MctsBot(self._seed, self._limit).choose(state)
        luck = chance.stream(str(self._seed), f"search {policy.knowledge.tick(state)} {len(moves)}")
        return _Search(policy, state, seat, budget, luck).best_move()

    def _policy_for(self, game: str) -> Policy | None:
        found = registry.find_game(game)
        if self._own is None or not isinstance(found, HasKnowledge):
            return policy_for(game)
        knowledge, (own, path) = found.knowledge(), self._own
        return Policy(knowledge, evaluation.checked(own, knowledge.schooling.layers, path))


class _Search:
    def __init__(self, policy: Policy, state: State, seat: int, budget: Budget, luck: Chance) -> None:
        self._policy = policy
        self._searching = policy.knowledge.searching
        self._state = state
        self._seat = seat
        self._budget = budget
        self._luck = luck

    def best_move(self) -> Move:
        world = self._sample()
        weighing = self._policy.weigh(world)
        contest = Contest(weighing.shortlist, weighing.opinions, self._searching)
        self._budget.spend()
        playouts = Playouts(self._policy, world, self._seat, self._budget)
        while not contest.is_decided:
            horizon = playouts.horizon(contest.samples)
            results: list[float] = []
            for move in contest.moves:
                if (result := playouts.worth(world.clone(), move, horizon, self._luck.copy())) is None:
                    break
                results.append(result)
            if len(results) > 1:
                contest.count(results)
            if result is None:
                break
            world = self._sample()
        return contest.moves[0]

    def _sample(self) -> State:
        return self._state.sample(self._seat, int(self._luck.word()))
