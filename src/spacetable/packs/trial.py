"""Playing a pack a few times, for what its game's checks could not foresee."""

from collections.abc import Iterator
from functools import lru_cache

from spacetable.core import registry
from spacetable.core.errors import BadInput
from spacetable.core.game import Game, OptionValue
from spacetable.core.packs import Fault, Pack
from spacetable.packs.shipped import shipped_pack

MAX_MOVES = 6000


@lru_cache(maxsize=32)
def faults(pack: Pack) -> tuple[Fault, ...]:
    """Why the first game that cannot be finished fails, if there is one."""
    if pack.digest == shipped_pack(pack.game).digest:
        return ()
    game = registry.find_game(pack.game)
    for seed, (players, options) in enumerate(tables(game)):
        if reason := _play(game, pack, players, options, seed):
            details = {
                "players": players,
                "options": ", ".join(f"{name}={value}".lower() for name, value in options.items()),
                "seed": seed,
                "reason": reason,
            }
            message = BadInput(
                "A trial game between bots could not be finished (players: {players}; {options}; "
                "seed {seed}). {reason}",
                details,
            )
            return (Fault(message),)
    return ()


def tables(game: Game) -> Iterator[tuple[int, dict[str, OptionValue]]]:
    """Few games, in which every number of players and every value of each option comes up."""
    counts = game.player_counts
    for turn in range(max([len(counts), *(len(option.values) for option in game.options)])):
        options = {
            option.name: option.values[(turn + place * (turn // len(option.values))) % len(option.values)]
            for place, option in enumerate(game.options)
        }
        yield counts[turn % len(counts)], options


def _play(
    game: Game, pack: Pack, players: int, options: dict[str, OptionValue], seed: int
) -> BadInput | None:
    bot = game.easy_bot(seed)
    try:
        state = registry.new_game(game.name, players, seed, options, pack)
        for _ in range(MAX_MOVES):
            if state.is_over:
                return None
            if not (moves := state.legal_moves()):
                return BadInput("A player was left with no move to make.")
            state.apply(moves[0] if len(moves) == 1 else bot.choose(state))
    except BadInput as error:
        return error
    except (ArithmeticError, LookupError, RecursionError, ValueError) as error:
        return BadInput("The game broke down with these cards: {cause}.", {"cause": repr(error)[:200]})
    return BadInput("It was still going at move {moves}.", {"moves": MAX_MOVES})
