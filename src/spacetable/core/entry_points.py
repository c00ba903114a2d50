"""Loading the games that packages announce. One that is broken or clashes is left out, with the reason."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from spacetable.core.game import Game, Option

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "spacetable.games"
OWN_PACKAGE = "spacetable"
NAME = r"[a-z0-9][a-z0-9_-]*"  # it stands in addresses and file names
LONGEST_CAUSE = 200


@dataclass(frozen=True, slots=True)
class Fault:
    game: str
    package: str
    cause: str

    def __str__(self) -> str:
        return f"The game {self.game} of the package {self.package} is left out. {self.cause}"


@dataclass(frozen=True, slots=True)
class Found:
    games: dict[str, Game] = field(default_factory=dict)
    packages: dict[str, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


def load() -> Found:
    """Of two games with one name, Spacetable's own stays, or else that of the first package by name."""
    from importlib.metadata import entry_points  # slow to import

    found = Found()
    points = [(point.name, _package(point), point) for point in entry_points(group=GROUP)]
    for name, package, point in sorted(points, key=lambda each: (each[0], each[1] != OWN_PACKAGE, each[1])):
        if name in found.games:
            clash = f"The package {found.packages[name]} has a game of that name."
            found.faults.append(Fault(name, package, clash))
            continue
        try:
            game = point.load()
            cause = _unfit(name, game)
        except (Exception, SystemExit) as error:
            cause = cause_of(error)
        if cause:
            found.faults.append(Fault(name, package, cause))
        else:
            found.games[name], found.packages[name] = game, package
    return found


def cause_of(error: BaseException) -> str:
    """On one line."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:LONGEST_CAUSE]


def _package(point: "EntryPoint") -> str:
    return (point.dist and point.dist.name) or point.module


def _unfit(name: str, game: Any) -> str:
    """Only what every page and command relies on. `spacetable.testing` checks the rest."""
    if not re.fullmatch(NAME, name):
        return "A game's name takes only lower-case letters, digits, hyphens and underscores."
    if isinstance(game, type):
        return "Its entry point names a class, and must name an instance."
    if missing := [each for each in vars(Game) if not each.startswith("_") and not hasattr(game, each)]:
        return f"It lacks {', '.join(missing)}."
    if game.name != name:
        return f"It calls itself {game.name!r}, and must have the name of its entry point."
    if not (isinstance(game.title, str) and isinstance(game.summary, str)):
        return "Its title and summary must be text."
    counts = game.player_counts
    if not (isinstance(counts, range) and counts and counts.start > 0 and counts.step > 0):
        return "Its player_counts must be a rising range that starts at 1 or more."
    if not (isinstance(game.rules_version, int) and game.rules_version > 0):
        return "Its rules_version must be a whole number from 1."
    if not all(map(_is_whole, game.options)):
        return (
            "Each of its options must be an Option with values, and labels unless those are true and false."
        )
    return ""


def _is_whole(option: object) -> bool:
    if not (isinstance(option, Option) and option.values):
        return False
    return isinstance(option.values[0], bool) or len(option.value_labels) == len(option.values)
