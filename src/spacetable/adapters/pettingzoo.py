"""The games as PettingZoo environments. docs/adapters.md describes them."""

import operator
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

import spacetable
from spacetable.adapters.numbering import Numbering
from spacetable.adapters.play import Play
from spacetable.core import chance, registry
from spacetable.core.encoding import Parts
from spacetable.core.errors import BadInput, BadSetup, quoted
from spacetable.core.game import Bot, OptionValue, State
from spacetable.core.packs import Pack

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'This adapter needs PettingZoo. Install it with: pip install "spacetable[rl]"', name=missing.name
    ) from None

REWARDS = ("win", "score")
RENDER_MODES = ("ansi", "human")
# An observation's numbers are of about 1, but some have no ceiling in the rules.
BOUND = 100.0

Observation = dict[str, NDArray[Any]]


def env(
    game: str,
    players: int | None = None,
    *,
    options: Mapping[str, OptionValue] | None = None,
    pack: str | os.PathLike[str] | Pack | None = None,
    reward: Literal["win", "score"] = "win",
    max_actions: int | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "SpacetableEnv":
    """An AEC environment whose agents are `player_0`, `player_1` and so on, by seat.

    `players`, `options` and `pack` are those of `spacetable.new_game`. The reward comes at the end for
    `"win"`, and is each change of a seat's score for `"score"`. A game is truncated after `max_actions`.
    """
    first = spacetable.new_game(game, players, 0, options, pack)
    return SpacetableEnv(Numbering(first.setup), reward, max_actions, render_mode)


class SpacetableEnv(AECEnv):  # type: ignore[misc]
    """Made by `env`. `action_names` has each action's text, by its number."""

    def __init__(
        self, numbering: Numbering, reward: str, max_actions: int | None, render_mode: str | None
    ) -> None:
        super().__init__()
        _check_choice("reward", reward, REWARDS)
        _check_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self._numbering = numbering
        self._reward = reward
        self._limit = numbering.encoding.action_limit if max_actions is None else _checked_limit(max_actions)
        self._seeds = chance.stream(registry.fresh_seed(0), "episodes")
        self._begun: Play | None = None
        self.render_mode = render_mode
        self.metadata = {
            "name": f"spacetable_{numbering.setup.game.replace('-', '_')}_v{numbering.setup.rules}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.action_names = numbering.names
        self.possible_agents = [f"player_{seat}" for seat in range(len(numbering.setup.players))]
        self.action_spaces = {agent: spaces.Discrete(len(numbering.names)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(numbering) for agent in self.possible_agents}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal as `spacetable.new_game` does for that seed. Resets without one follow from the last given.

        `options` is PettingZoo's, and is ignored. A game's options go to `env`.
        """
        dealt = f"{self._seeds.word() << 32 | self._seeds.word()}" if seed is None else str(seed)
        state = registry.start(replace(self._numbering.setup, seed=dealt))
        if seed is not None:
            self._seeds = chance.stream(dealt, "episodes")
        self._begun = Play(self._numbering, state, self._limit)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self._earned = self._totals()
        self._take_stock()

    def step(self, action: SupportsIndex | None) -> None:
        """An action outside the mask raises `IllegalMove`, and changes nothing."""
        play = self._play
        if not self.agents:
            raise BadInput("The game is over. Call reset to start another.")
        if play.to_move is None:
            self._was_dead_step(action)
            return
        if (move := play.take(action)) is not None:
            play.state.apply(move)
        before, self._earned = self._earned, self._totals()
        self.rewards = {agent: self._earned[seat] - before[seat] for seat, agent in enumerate(self.agents)}
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def _totals(self) -> list[float]:
        if self._reward == "score":
            return [float(score) for score in self._play.state.scores()]
        return self._play.results()

    def _take_stock(self) -> None:
        play = self._play
        self.agent_selection: str = self.agents[play.to_move or 0]
        self.terminations = dict.fromkeys(self.agents, play.state.is_over)
        self.truncations = dict.fromkeys(self.agents, play.is_cut_short)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if play.to_move is None:
            for agent, score in zip(self.agents, play.state.scores(), strict=True):
                self.infos[agent]["score"] = score

    def observe(self, agent: str) -> Observation:
        """The mask is all zeros but for the agent to act: legal moves tell of a hand."""
        _check_choice("agent", agent, tuple(self.possible_agents))
        play, seat = self._play, self.possible_agents.index(agent)
        observation, mask = self._numbering.blank(), np.zeros(len(self.action_names), np.int8)
        play.observe(seat, self._numbering.parts(observation))
        if seat == play.to_move:
            mask[play.legal_actions()] = 1
        return {"observation": observation.clip(-BOUND, BOUND), "action_mask": mask}

    def parts(self, observation: NDArray[np.float32]) -> Parts:
        """The named parts of the array under `"observation"`, each in its own shape."""
        return self._numbering.parts(observation)

    def bot_action(self, bot: Bot) -> int:
        """What a Spacetable bot would do next for the agent to act. It thinks once for a whole move."""
        return self._play.bot_action(bot)

    @property
    def game_state(self) -> State:
        """A copy of the true game, secrets and all, as it was before any half-spelt move."""
        return self._play.state.clone()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        if self.render_mode == "human":
            print(self._play.state)
        return str(self._play.state) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""

    @property
    def _play(self) -> Play:
        if self._begun is None:
            raise BadInput("No game has begun. Call reset first.")
        return self._begun


def _observation_space(numbering: Numbering) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-BOUND, BOUND, (numbering.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(numbering.names),), np.int8),
    )


def _check_choice(name: str, value: object, values: tuple[object, ...]) -> None:
    if value not in values:
        raise BadSetup(
            "The {name} cannot be {value}. It can be: {values}.",
            {"name": name, "value": quoted(value), "values": ", ".join(map(str, values))},
        )


def _checked_limit(limit: object) -> int:
    if isinstance(limit, bool) or not isinstance(limit, SupportsIndex) or operator.index(limit) < 1:
        raise BadSetup("max_actions is a whole number from 1, not {limit}.", {"limit": quoted(limit)})
    return operator.index(limit)
