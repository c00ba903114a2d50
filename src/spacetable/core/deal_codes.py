"""A solo game's seed, rules version and options as 16 characters that a person can read out.

The 80 bits are, from the top: a check (8), the rules version (4), the place of each option's value in its
list (2 each, for the first four options) and the seed (60). The check also tells which game it is.
"""

from hashlib import sha256

from spacetable.core import registry
from spacetable.core.errors import BadSetup, quoted
from spacetable.core.game import Game, Setup

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which leaves out look-alikes
LENGTH = 16
_OPTIONS = 4
_SEED_BITS = registry.SOLO_SEED_BITS
_RULES_SHIFT = _SEED_BITS + 2 * _OPTIONS
_CHECK_SHIFT = _RULES_SHIFT + 4
_AS_READ = str.maketrans("OIL", "011", " -\t\r\n")


def encode(setup: Setup) -> str | None:
    """`None` unless it is a solo game that a code can hold."""
    options = registry.find_game(setup.game).options
    places = [option.values.index(setup.options[option.name]) for option in options]
    fits = 0 <= int(setup.seed) < 1 << _SEED_BITS and str(int(setup.seed)) == setup.seed and setup.rules < 16
    fits &= setup.pack is None
    if len(setup.players) != 1 or not fits or any(places[_OPTIONS:]) or max(places, default=0) > 3:
        return None
    number = int(setup.seed) | setup.rules << _RULES_SHIFT
    number |= sum(place << _SEED_BITS + 2 * index for index, place in enumerate(places))
    number |= _check(setup.game, number) << _CHECK_SHIFT
    letters = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(LENGTH)))
    return "-".join(letters[start : start + 4] for start in range(0, LENGTH, 4))


def decode(code: str, player: str) -> Setup:
    """Letter case, spaces and hyphens are free. Raises `BadSetup`."""
    letters = code.upper().translate(_AS_READ)
    if len(letters) != LENGTH or not set(letters) <= set(ALPHABET):
        raise BadSetup("{code} is not a deal code, which has 16 letters and digits.", {"code": quoted(code)})
    number = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
    check, number = divmod(number, 1 << _CHECK_SHIFT)
    for game in registry.games().values():
        if (
            1 in game.player_counts
            and _check(game.name, number) == check
            and (setup := _setup(game, number, player))
        ):
            return setup
    raise BadSetup("{code} is not the code of any deal. Is it mistyped?", {"code": quoted(code)})


def _setup(game: Game, number: int, player: str) -> Setup | None:
    options = {}
    for index, option in enumerate(game.options[:_OPTIONS]):
        place = number >> _SEED_BITS + 2 * index & 3
        if place >= len(option.values):
            return None
        options[option.name] = option.values[place]
    return Setup(game.name, number >> _RULES_SHIFT, (player,), str(number % (1 << _SEED_BITS)), options)


def _check(game: str, number: int) -> int:
    return sha256(f"{game}:{number}".encode()).digest()[0]
