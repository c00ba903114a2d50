"""Finding the installed games, and starting one."""

import operator
import secrets
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from types import MappingProxyType
from typing import Any, SupportsIndex, TypeVar

from spacetable.core import entry_points, pack_checks
from spacetable.core.errors import BadSetup, quoted
from spacetable.core.events import Event
from spacetable.core.game import Game, OptionValue, Setup, State
from spacetable.core.packs import Pack

MAX_NAME_LENGTH = 40
MAX_SEED_DIGITS = 80
SEED_BITS = 128
SOLO_SEED_BITS = 60  # few enough for a deal code

T = TypeVar("T")

_found = cache(entry_points.load)


@cache
def games() -> Mapping[str, Game]:
    """Every installed game that loads, by name. Each of the others gets one line in the log."""
    for fault in _found().faults:
        _warn(str(fault))
    return MappingProxyType(_found().games)


def from_each_game(part: str, get: Callable[[Game], T]) -> dict[str, T]:
    """What `get` gives for each game, leaving out any for which it fails: one must not stop the others."""
    parts = {}
    for name, game in games().items():
        try:
            parts[name] = get(game)
        except Exception as error:
            _warn(f"The {part} of the game {name} cannot be loaded. {entry_points.cause_of(error)}")
    return parts


@cache
def _warn(line: str) -> None:
    """Once, and not again in each worker process."""
    import logging  # both are slow to import
    import multiprocessing

    if multiprocessing.parent_process() is None:
        logging.getLogger(__name__).warning(line)


def find_game(name: str) -> Game:
    for fault in _found().faults:
        if fault.game == name and name not in _found().games:
            raise BadSetup(
                "The game {name} of the package {package} cannot be loaded. {cause}",
                {"name": quoted(name), "package": fault.package, "cause": fault.cause},
            )
    if name not in games():
        raise BadSetup(
            "There is no game called {name}. The games are: {games}.",
            {"name": quoted(name), "games": ", ".join(games())},
        )
    return games()[name]


def new_game(
    game: str,
    players: int | Sequence[str] | None = None,
    seed: int | str | None = None,
    options: Mapping[str, OptionValue] | None = None,
    pack: Pack | None = None,
) -> State:
    """`spacetable.new_game`, for a pack that is already read."""
    rules = find_game(game)
    players = _plain(players)
    if players is None:
        players = rules.player_counts[0]
    if isinstance(players, SupportsIndex):
        _check_count(rules, operator.index(players))
        players = [f"Player {seat + 1}" for seat in range(players)]
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise BadSetup("The players must be a number or a list of names.")
    seed = fresh_seed(len(players)) if seed is None else seed
    options = {name: _plain(value) for name, value in (options or {}).items()}
    return start(Setup(game, rules.rules_version, tuple(players), str(seed), options, pack))


def _plain(value: Any) -> Any:
    """NumPy's arrays and scalars as Python's own, which compiled rules and records need."""
    return value.tolist() if hasattr(value, "tolist") else value


def fresh_seed(seats: int) -> str:
    return str(secrets.randbits(SOLO_SEED_BITS if seats == 1 else SEED_BITS))


def start(setup: Setup, events: list[Event] | None = None) -> State:
    """Check a setup, fill in its default options and start its game."""
    game = find_game(setup.game)
    if setup.rules > game.rules_version:
        if (package := _found().packages.get(game.name)) not in (None, entry_points.OWN_PACKAGE):
            raise BadSetup(
                "This game uses version {version} of the {title} rules, which needs a newer {package}.",
                {"version": setup.rules, "title": game.title, "package": package},
            )
        raise BadSetup(
            "This game uses version {version} of the {title} rules, which needs a newer Spacetable.",
            {"version": setup.rules, "title": game.title},
        )
    if setup.rules < 1:
        raise BadSetup("There is no version {version} of the rules.", {"version": setup.rules})
    _check_count(game, len(setup.players))
    for name in setup.players:
        _check_name(name)
    digits = setup.seed.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_SEED_DIGITS):
        raise BadSetup(
            "A seed is a whole number of at most {digits} digits, not {seed}.",
            {"digits": MAX_SEED_DIGITS, "seed": quoted(setup.seed)},
        )
    if setup.pack is not None:
        pack_checks.verify(game, setup.pack)
    return game.start(replace(setup, options=_full_options(game, setup.options)), events)


def _check_count(game: Game, count: int) -> None:
    counts = game.player_counts
    if count not in counts:
        raise BadSetup(
            "{title} takes {least} to {most} players, not {count}.",
            {"title": game.title, "least": counts[0], "most": counts[-1], "count": count},
        )


def _check_name(name: object) -> None:
    if not isinstance(name, str) or not name.strip():
        raise BadSetup("Every player needs a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise BadSetup(
            "The name {name} is longer than {limit} characters.",
            {"name": quoted(name), "limit": MAX_NAME_LENGTH},
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise BadSetup("The name {name} holds a character that cannot be shown.", {"name": quoted(name)})


def _full_options(game: Game, chosen: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    known = {option.name: option for option in game.options}
    for name, value in chosen.items():
        if name not in known:
            raise BadSetup(
                "{title} has no option {name}. Its options are: {options}.",
                {"title": game.title, "name": quoted(name), "options": ", ".join(known)},
            )
        values = known[name].values
        if not any(value == allowed and type(value) is type(allowed) for allowed in values):
            raise BadSetup(
                "The option {name} cannot be {value}. It can be: {values}.",
                {"name": name, "value": quoted(value), "values": ", ".join(map(str, values))},
            )
    return {name: chosen.get(name, option.values[0]) for name, option in known.items()}
