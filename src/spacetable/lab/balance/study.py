"""The games to play. Each depends only on the study and its own number, wherever it is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from spacetable import bots
from spacetable.bots.search import policy_for
from spacetable.core import chance, registry
from spacetable.core.errors import BadSetup, quoted
from spacetable.core.game import OptionValue, Setup
from spacetable.core.packs import Pack
from spacetable.core.survey import HasSurvey, Survey

GAMES = 4000
MOST_GAMES = 1_000_000
BATCH = 10
# A bot that looks ahead takes seconds over a game.
SEARCHING_BATCH = 2
USUAL_BOT = "normal"
USUAL_EFFORT = 200


@dataclass(frozen=True, slots=True)
class Study:
    """Batches take the numbers of `players` in turn. With `against`, each game is played with both packs."""

    pack: Pack
    against: Pack | None
    games: int
    players: tuple[int, ...]
    seed: int
    options: Mapping[str, OptionValue]
    bot: str
    effort: int | None
    weights: Path | None

    @property
    def survey(self) -> Survey:
        game = registry.find_game(self.pack.game)
        if not isinstance(game, HasSurvey):
            raise BadSetup("{title} has no cards to balance.", {"title": game.title})
        return game.survey()

    @property
    def is_compiled(self) -> bool:
        """Whether this process has the compiled engine, which is several times as fast."""
        return not chance.__file__.endswith(".py")

    @property
    def batch_size(self) -> int:
        return BATCH if self.effort is None else SEARCHING_BATCH

    @property
    def batches(self) -> int:
        return -(-self.games // self.batch_size)

    def numbers(self, batch: int) -> range:
        return range(self.games)[batch * self.batch_size : (batch + 1) * self.batch_size]

    def setup(self, pack: Pack, number: int = 0) -> Setup:
        luck = chance.stream(str(self.seed), f"balance deal {number}")
        seed = (int(luck.word()) << 32 | int(luck.word())) % (1 << registry.SOLO_SEED_BITS)
        seats = self.players[number // self.batch_size % len(self.players)]
        names = tuple(f"Player {seat + 1}" for seat in range(seats))
        rules = registry.find_game(pack.game).rules_version
        return Setup(pack.game, rules, names, str(seed), self.options, pack)


def plan(
    pack: Pack,
    *,
    against: Pack | None = None,
    games: int = GAMES,
    players: Sequence[int] = (),
    seed: int = 0,
    options: Mapping[str, OptionValue] | None = None,
    bot: str = USUAL_BOT,
    effort: int | None = None,
    weights: Path | None = None,
) -> Study:
    """Check all that can be checked before a game is played. With no `players`, every number plays."""
    if not 1 <= games <= MOST_GAMES:
        raise BadSetup(
            "The number of games is from 1 to {most}, not {games}.",
            {"most": MOST_GAMES, "games": quoted(games)},
        )
    counts = tuple(sorted(set(players or registry.find_game(pack.game).player_counts)))
    for each in (against or pack, pack):
        for seats in counts:
            setup = registry.new_game(pack.game, seats, 0, options, each).setup
    bots.bot(bot, 0, None, effort, weights)
    if weights:
        policy_for(pack.game, weights)
    if bot not in bots.CLOCKS:
        effort = None
    elif effort is None and bot != USUAL_BOT:  # by the clock, no two runs would agree
        effort = USUAL_EFFORT
    return Study(pack, against, games, counts, seed, dict(setup.options), bot, effort, weights)
