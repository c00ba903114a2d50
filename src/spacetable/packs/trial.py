"""Playing a pack a few times, for what its game's checks could not foresee."""

import time
from collections.abc import Iterator
from functools import lru_cache

from spacetable.core import chance, registry
from spacetable.core.errors import BadInput, BadSetup
from spacetable.core.game import Game, OptionValue
from spacetable.core.packs import Fault, Pack
from spacetable.packs.shipped import shipped_pack

# Random moves are quick and try every kind of card. Where they dawdle, the easy bot finishes the game.
RANDOM_MOVES = 4000
MAX_MOVES = 6000
MAX_SECONDS = 5  # of the processor's time, for a game that usually takes a tenth of one


def verify(pack: Pack) -> None:
    """Raise `BadSetup` unless a pack that has passed its game's checks can also be played to the end."""
    for fault in faults(pack):
        raise BadSetup("The pack cannot be played. {reason}", {"reason": fault.reason})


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
    dice, bot = chance.stream(str(seed), "trial"), game.easy_bot(seed)
    deadline = time.thread_time() + MAX_SECONDS
    try:
        state = registry.new_game(game.name, players, seed, options, pack)
        for made in range(MAX_MOVES):
            if state.is_over:
                return None
            if not (moves := state.legal_moves()):
                return BadInput("A player was left with no move to make.")
            if time.thread_time() > deadline:
                return BadInput("It was taking far too long at move {moves}.", {"moves": made})
            state.apply(dice.pick(list(moves)) if made < RANDOM_MOVES else bot.choose(state))
    except BadInput as error:
        return error
    except (ArithmeticError, LookupError, RecursionError, ValueError) as error:
        return BadInput("The game broke down with these cards: {cause}.", {"cause": repr(error)[:200]})
    return BadInput("It was still going at move {moves}.", {"moves": MAX_MOVES})
