"""The games of a match. Each depends only on the match and its own number, wherever it is played."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from spacetable.core import chance, documents, records, registry
from spacetable.core.errors import BadInput, BadSetup, IllegalMove, quoted
from spacetable.core.game import OptionValue, State
from spacetable.core.packs import Pack
from spacetable.lab.entrants import Clock, Entrant, entrant
from spacetable.lab.errors import cause

MAX_MOVES = documents.MAX_ACTIONS  # a longer record could not be opened


@dataclass(frozen=True, slots=True)
class Match:
    """Games are numbered from 0. Each deal is played once from each rotation of the seats."""

    game: str
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    options: Mapping[str, OptionValue]
    clock: Clock
    pack: Pack | None = None

    def deal(self, number: int) -> int:
        """The game's seed, short enough for a deal code."""
        luck = chance.stream(str(self.seed), f"arena deal {number // len(self.entrants)}")
        return (int(luck.word()) << 32 | int(luck.word())) % (1 << registry.SOLO_SEED_BITS)

    def seating(self, number: int) -> list[int]:
        """Which entrant has each seat."""
        seats = len(self.entrants)
        return [(seat - number) % seats for seat in range(seats)]


@dataclass(frozen=True, slots=True)
class Thinking:
    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def __add__(self, other: "Thinking") -> "Thinking":
        return Thinking(
            self.decisions + other.decisions, self.seconds + other.seconds, max(self.longest, other.longest)
        )


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `scores` and `thinking` go by seat."""

    number: int
    scores: Sequence[int]
    winners: Sequence[int]
    thinking: Sequence[Thinking]
    record: bytes | None = None


def plan(
    game: str,
    bots: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, OptionValue],
    clock: Clock,
    pack: Pack | None = None,
) -> Match:
    """Check all that can be checked before a game is played."""
    setup = registry.new_game(game, len(bots), seed, options, pack).setup
    if games < 1:
        raise BadSetup("A match has at least one game, not {games}.", {"games": games})
    return Match(
        game, tuple(entrant(name, clock) for name in bots), games, seed, dict(setup.options), clock, pack
    )


def play_game(match: Match, number: int, *, keep_record: bool = False) -> Outcome:
    seating = match.seating(number)
    seated = [match.entrants[index] for index in seating]
    state = registry.new_game(
        match.game,
        [_player_name(match, index) for index in seating],
        match.deal(number),
        match.options,
        match.pack,
    )
    luck = chance.stream(str(match.seed), f"arena game {number}")
    players = []
    for each in seated:
        with _blamed(each, state):
            players.append(each.make(int(luck.word())))
    thinking = [Thinking()] * len(seated)
    moves = 0
    while (seat := state.to_move) is not None:
        if (moves := moves + 1) > MAX_MOVES:
            raise BadInput(
                "The game with seed {seed} had not ended after {moves} moves. Its bots may never finish one.",
                {"seed": state.setup.seed, "moves": f"{MAX_MOVES:,}"},
            )
        sample = state.sample(seat, int(luck.word()))
        with _blamed(seated[seat], state):
            began = time.perf_counter()
            move = str(players[seat].choose(sample))
            seconds = time.perf_counter() - began
        thinking[seat] += Thinking(1, seconds, seconds)
        _apply(state, move, seated[seat])
    record = documents.encode_document(records.to_document(state)) if keep_record else None
    return Outcome(number, state.scores(), state.winners(), thinking, record)


def _player_name(match: Match, index: int) -> str:
    name = match.entrants[index].name
    has_twin = sum(each.name == name for each in match.entrants) > 1
    suffix = f" {index + 1}" if has_twin else ""
    return name[: registry.MAX_NAME_LENGTH - len(suffix)] + suffix


@contextmanager
def _blamed(bot: Entrant, state: State) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise BadInput(
            "The bot {name} crashed in the game with seed {seed}: {cause}.",
            {"name": quoted(bot.name), "seed": state.setup.seed, "cause": cause(error)},
        ) from error


def _apply(state: State, move: str, bot: Entrant) -> None:
    try:
        state.apply(move)
    except IllegalMove as error:
        raise BadInput(
            "The bot {name} chose the illegal move {move} in the game with seed {seed}. {reason}",
            {"name": quoted(bot.name), "move": quoted(move), "seed": state.setup.seed, "reason": error},
        ) from None
