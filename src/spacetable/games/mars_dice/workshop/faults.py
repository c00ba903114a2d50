"""Bad phrases, and all else that would keep a pack from being played to the end."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from spacetable.core.errors import N_, BadInput, quoted
from spacetable.core.packs import Fault, Row, Sheets
from spacetable.games.mars_dice import content_sets, language, wording
from spacetable.games.mars_dice.rows import BASE, Reader, kind_of, set_of, side_of, tile_id
from spacetable.games.mars_dice.rules import dice, production, setup, solo
from spacetable.games.mars_dice.rules.cards import BONUS, CORPORATION, PROJECT
from spacetable.games.mars_dice.rules.content import TRACKS, Content, Space
from spacetable.games.mars_dice.workshop import chains, examples

MOST_SEATS = 4
MOST_SPACES = 127
FEWEST_STEPS = 2
MOST_STEPS = 40
MOST_TILES = 200
CARDS_NEEDED = {
    PROJECT: (
        production.FULL_HAND * MOST_SEATS,
        N_(
            "Too few projects to deal to four players. Needed: {needed}. "
            "Your pack has {count}, not counting any marked “extra”."
        ),
    ),
    BONUS: (
        2 * MOST_SEATS,
        N_(
            "Too few bonus cards for four players, at two each. Needed: {needed}. "
            "Your pack has {count}, not counting any marked “extra”."
        ),
    ),
    CORPORATION: (
        2 * MOST_SEATS,
        N_(
            "Too few corporations to offer four players two each. Needed: {needed}. "
            "Your pack has {count}, not counting any marked “extra”."
        ),
    ),
}
# What a phrase, a move or a view would take for something other than a special tile.
RESERVED = frozenset(
    [*dice.SYMBOLS, *language.KINDS, *language.ARTICLES, *TRACKS, "points", "vp", "tile", *wording.SYNONYMS]
)


def faults(sheets: Sheets) -> Iterator[Fault]:
    found: list[Fault] = []
    places = {id(row): (name, number) for name, rows in sheets.items() for number, row in enumerate(rows)}

    def complain(row: Row, column: str, reason: BadInput) -> None:
        if isinstance(reason, wording.Unreadable):
            reason = examples.with_example(reason, column, row.get(column, ""))
        found.append(Fault(reason, *places[id(row)], column))

    reader = Reader([*content_sets.special_tiles(sheets)][:MOST_TILES], complain)
    cards = [reader.card(index, row) for index, row in enumerate(sheets["cards"])]
    for row in sheets["milestones"]:
        if "Condition" in row:
            reader.milestone(row)
    for row in sheets["tracks"]:
        reader.bonus(row)
    sides = {side: [row for row in sheets["boards"] if side_of(row) == side] for side in "ab"}
    boards = {side: reader.spaces(rows) for side, rows in sides.items() if rows}
    yield from found
    yield from _tiles(sheets)
    yield from _too_few(sheets)
    yield from _tracks(sheets["tracks"])
    for side, spaces in boards.items():
        if len(spaces) == len(sides[side]):
            yield from _overlaps(spaces, [places[id(row)][1] for row in sides[side]])
            yield from (Fault(reason, "boards") for reason in _room(side, spaces, sheets["tracks"]))
    yield from chains.faults(cards)


def _tiles(sheets: Sheets) -> Iterator[Fault]:
    for number, row in enumerate(sheets["tiles"]):
        word = {"word": quoted(tile_id(row))}
        if "Id" in row and not re.fullmatch(r"[^\W\d_][\w-]*", tile_id(row)):
            yield Fault(BadInput("A tile’s id begins with a letter."), "tiles", number, "Id")
        elif RESERVED.intersection(wording.forms(tile_id(row))):
            reason = BadInput("{word} already has a meaning in the game. Give the tile another id.", word)
            yield Fault(reason, "tiles", number, "Id")
    if len(sheets["tiles"]) > MOST_TILES:
        yield Fault(BadInput("Too many special tiles. The limit is {most}.", {"most": MOST_TILES}), "tiles")


def _too_few(sheets: Sheets) -> Iterator[Fault]:
    kinds = Counter(kind_of(row) for row in sheets["cards"] if set_of(row) == BASE)
    for kind, (needed, message) in CARDS_NEEDED.items():
        if kinds[kind] < needed:
            yield Fault(BadInput(message, {"needed": needed, "count": kinds[kind]}), "cards")
    if (count := sum(set_of(row) == BASE for row in sheets["milestones"])) < setup.MILESTONES:
        reason = BadInput(
            "Too few milestones to fill the board. Needed: {needed}. "
            "Your pack has {count}, not counting any marked “extra”.",
            {"needed": setup.MILESTONES, "count": count},
        )
        yield Fault(reason, "milestones")
    if not sheets["boards"]:
        yield Fault(BadInput("There is no board to play on."), "boards")
    if not sheets["ratings"]:
        yield Fault(BadInput("A solo game needs at least one rating."), "ratings")


def _tracks(rows: Sequence[Row]) -> Iterator[Fault]:
    for name in (*TRACKS, "vp"):
        numbers = [number for number, row in enumerate(rows) if row.get("Track") == name]
        fewest, most = (0, MOST_STEPS) if name == "vp" else (FEWEST_STEPS + 1, MOST_STEPS + 1)
        if not fewest <= len(numbers) <= most:
            reason = BadInput(
                "The rows of the track {track} must number from {fewest} to {most}. Found: {count}.",
                {"track": quoted(name), "fewest": fewest, "most": most, "count": len(numbers)},
            )
            yield Fault(reason, "tracks")
        for number in numbers if name == "vp" else numbers[:1]:
            if "Bonus" in rows[number]:
                reason = BadInput("Nobody would get this bonus: a track’s start and “vp” rows take none.")
                yield Fault(reason, "tracks", number, "Bonus")
        if all("Value" in rows[number] for number in numbers):
            values = {number: int(rows[number]["Value"]) for number in numbers}
            if disorder := next(_disorder(name, values), None):
                yield Fault(disorder[1], "tracks", disorder[0], "Value")


def _disorder(name: str, values: dict[int, int]) -> Iterator[tuple[int, BadInput]]:
    """`values` are by row."""
    for step, (number, value) in enumerate(values.items()):
        if name == "oceans" and value != step:
            yield (
                number,
                BadInput("Oceans are counted one by one from 0, so this must be {step}.", {"step": step}),
            )
        if name == "vp" and value < 1:
            yield number, BadInput("The score that earns a bonus card is at least 1.")
    for (_, before), (number, value) in pairwise(values.items()):
        if value <= before:
            yield (
                number,
                BadInput(
                    "A track’s steps go from lowest to highest, but {value} comes after {before}.",
                    {"value": value, "before": before},
                ),
            )


def _overlaps(spaces: list[Space], numbers: list[int]) -> Iterator[Fault]:
    taken: dict[tuple[int, int], Space] = {}
    for number, space in zip(numbers, spaces, strict=True):
        first = taken.setdefault((space.q, space.r), space)
        if first is not space:
            reason = BadInput("This is the same place as the space {space}.", {"space": quoted(first.name)})
            yield Fault(reason, "boards", number, "Q")


def _room(side: str, spaces: list[Space], steps: Sequence[Row]) -> Iterator[BadInput]:
    board = {"board": quoted(side)}
    if len(spaces) > MOST_SPACES:
        yield BadInput(
            "Board {board} has too many spaces. The limit is {most}.", {**board, "most": MOST_SPACES}
        )
        return
    rows = Counter(row.get("Track") for row in steps)
    wet = sum(space.ocean for space in spaces)
    if wet < rows["oceans"] - 1:
        yield BadInput(
            "Board {board} has no room for all the oceans. Ocean spaces needed: {needed}. Found: {count}.",
            {**board, "needed": rows["oceans"] - 1, "count": wet},
        )
    # A greenery for each step, and the city of a solo game.
    if len(spaces) - wet < rows["oxygen"]:
        yield BadInput(
            "Board {board} has no room for the greenery that completes oxygen. "
            "Land spaces needed: {needed}. Found: {count}.",
            {**board, "needed": rows["oxygen"], "count": len(spaces) - wet},
        )
    if not solo.starts(Content([], {}, [], spaces, [], [])):
        yield BadInput(
            "A solo game cannot start on board {board}. It needs a land space with a VP bonus, "
            "an ocean space next to it, and a land space next to both.",
            board,
        )
