"""Importing this registers the games with OpenSpiel. docs/adapters.md describes them."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from spacetable.adapters.course import DEAL_STEPS, OUTCOMES, Course
from spacetable.adapters.numbering import Numbering
from spacetable.core import registry
from spacetable.core.encoding import HasEncoding
from spacetable.core.errors import BadInput, BadSetup
from spacetable.core.game import Bot, Game, OptionValue, State, checked_seat

try:
    import pyspiel
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'This adapter needs OpenSpiel. Install it with: pip install "spacetable[openspiel]"',
        name=missing.name,
    ) from None

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
_CHANCE_OUTCOMES = [(outcome, 1 / OUTCOMES) for outcome in range(OUTCOMES)]


class SpacetableGame(pyspiel.Game):  # type: ignore[misc]
    """Made by `pyspiel.load_game`. Its parameters are `players` and the game's options."""

    rules: ClassVar[Game]

    def __init__(self, params: Mapping[str, OptionValue] | None = None) -> None:
        params = {**_defaults(self.rules), **(params or {})}
        self.numbering = _numbering(self.rules.name, **params)
        seats = len(self.numbering.setup.players)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.numbering.names),
            max_chance_outcomes=OUTCOMES,
            num_players=seats,
            min_utility=-1 / max(1, seats - 1),
            max_utility=1.0,
            utility_sum=0.0 if seats > 1 else None,
            max_game_length=self.numbering.encoding.action_limit,
        )
        super().__init__(_game_type(self.rules, zero_sum=seats > 1), info, params)

    def new_initial_state(self) -> "SpacetableState":
        return SpacetableState(self, Course(self.numbering))

    def max_chance_nodes_in_history(self) -> int:
        return DEAL_STEPS + (self.numbering.encoding.action_limit if self.rules.has_secrets else 0)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if params or (isinstance(iig_obs_type, dict) and iig_obs_type):  # it may get the parameters alone
            raise BadSetup("Spacetable's observers take no parameters.")
        return Observer(self.numbering, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (str(self),)


class SpacetableState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpacetableGame, course: Course) -> None:
        super().__init__(game)
        self.course = course

    def current_player(self) -> int:
        course = self.course
        if course.play is None or course.held is not None:
            return _CHANCE
        seat = course.play.to_move
        return _TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def _legal_actions(self, player: int) -> Sequence[int]:
        return self.course.play.legal_actions() if self.course.play else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _CHANCE_OUTCOMES.copy()

    def _apply_action(self, action: int) -> None:
        self.course.step(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"chance {action}" if player == _CHANCE else self.course.numbering.name(action)

    def returns(self) -> list[float]:
        return self.course.play.results() if self.course.play else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpacetableState":
        """Its `history()` starts empty, since the true one would tell the deal."""
        seat = checked_seat(player, self.num_players())
        return SpacetableState(self.get_game(), self.course.sample(seat, int(sampler() * 2**53)))

    def sample(self, seat: int | None, seed: int = 0) -> State:
        """A Spacetable state that looks like this one to `seat`, to view, score, print or save."""
        if self.course.play is None:
            raise BadInput("Chance has not yet dealt this game.")
        return self.course.play.state.sample(seat, seed)

    def __str__(self) -> str:
        return str(self.course)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_state, (self.get_game(), self.serialize())


class Observer:
    """What one seat sees now. With perfect recall, or for a spectator, there is a string but no tensor."""

    def __init__(self, numbering: Numbering, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadSetup("An observer sees what is public, with the secrets of one seat or of none.")
        self._recalls = kind.perfect_recall
        self._is_seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor = numbering.blank() if self._is_seated and not self._recalls else None
        self.dict = {} if self.tensor is None else numbering.parts(self.tensor)

    def set_from(self, state: SpacetableState, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if state.course.play is not None:
                state.course.play.observe(checked_seat(player, state.num_players()), self.dict)

    def string_from(self, state: SpacetableState, player: int) -> str:
        seat = checked_seat(player, state.num_players()) if self._is_seated else None
        play = state.course.play
        seen: dict[str, Any] = {"player": seat}
        if play is not None:
            seen |= {"view": play.state.view(seat), "begun": play.begun_by(seat)}
        if self._recalls:
            seen["recall"] = state.course.recall.of(seat)
        return json.dumps(seen, separators=(",", ":"))


class SpacetableBot(pyspiel.Bot):  # type: ignore[misc]
    """One of Spacetable's bots, or yours, as an OpenSpiel bot for any seat."""

    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def restart_at(self, state: SpacetableState) -> None:
        """It remembers nothing."""

    def step(self, state: SpacetableState) -> int:
        if state.course.play is None or state.course.held is not None:
            raise BadInput("It is for chance to act, not for a bot.")
        return state.course.play.bot_action(self._bot)


def _short_name(game: Game) -> str:
    return "spacetable_" + game.name.replace("-", "_")


def _defaults(game: Game) -> dict[str, OptionValue]:
    players = 2 if 2 in game.player_counts else game.player_counts[0]
    return {"players": players, **{option.name: option.values[0] for option in game.options}}


@lru_cache(maxsize=64)
def _numbering(game: str, /, players: int, **options: OptionValue) -> Numbering:
    return Numbering(registry.new_game(game, players, 0, options).setup)


def _game_type(game: Game, zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    information = kinds.Information
    return kinds(
        short_name=_short_name(game),
        long_name=f"Spacetable: {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if game.has_secrets
        else information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.player_counts[-1],
        min_num_players=game.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(game),
    )


# Unpickling through these imports this module, and so registers the games in a new process.
def _load_game(text: str) -> Any:
    return pyspiel.load_game(text)


def _load_state(game: SpacetableGame, text: str) -> Any:
    return game.deserialize_state(text)


def _register(game: Game) -> None:
    # A class, because OpenSpiel lets go of what it is given only after Python has shut down.
    maker = type(SpacetableGame.__name__, (SpacetableGame,), {"rules": game, "__module__": __name__})
    pyspiel.register_game(_game_type(game, zero_sum=1 not in game.player_counts), maker)


for _game in registry.games().values():
    if isinstance(_game, HasEncoding):
        _register(_game)
