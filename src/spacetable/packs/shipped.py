"""A game's own set as a pack, and the tidying that every pack gets by its example."""

from collections.abc import Mapping
from functools import cache

from spacetable.core import languages, registry
from spacetable.core.errors import BadSetup, quoted
from spacetable.core.pack_checks import workshop_of
from spacetable.core.packs import NAME, HasWorkshop, Pack, RespellsRows, Row, Sheets, Workshop, name_column
from spacetable.core.spelling import did_you_mean
from spacetable.packs.tidying import Tidier


@cache
def workshops() -> Mapping[str, Workshop]:
    """Of the games that take packs."""
    found = registry.from_each_game(
        "workshop", lambda game: game.workshop() if isinstance(game, HasWorkshop) else None
    )
    return {name: workshop for name, workshop in found.items() if workshop}


@cache
def shipped_pack(game: str) -> Pack:
    """A game's own set, named in every language, as `pack export` writes it."""
    sheets = {name: [_translated(game, row) for row in rows] for name, rows in _english(game).items()}
    return Pack(game, "", tidied(game, sheets))


def tidied(game: str, sheets: Sheets) -> Sheets:
    """The same rows in the same order. A sheet that the game lacks is left as it is."""
    tidiers = {sheet.name: Tidier(sheet, _english(game)[sheet.name]) for sheet in _workshop(game).sheets}
    return {
        name: tuple(map(tidiers[name].row, rows)) if name in tidiers else rows
        for name, rows in sheets.items()
    }


def respelt(game: str, sheets: Sheets) -> Sheets:
    """For sheets that have no faults."""
    workshop = _workshop(game)
    if not isinstance(workshop, RespellsRows):
        return sheets
    return tidied(game, {name: [workshop.tidy(name, row) for row in rows] for name, rows in sheets.items()})


def _workshop(game: str) -> Workshop:
    if game not in registry.games():
        reason = BadSetup(
            "There is no game called {name}. The games that take packs are: {games}.",
            {"name": quoted(game), "games": ", ".join(workshops())},
        )
        raise did_you_mean(reason, game, workshops())
    return workshop_of(registry.find_game(game))


@cache
def _english(game: str) -> Sheets:
    workshop = _workshop(game)
    sheets = workshop.shipped(registry.find_game(game).rules_version)
    return {sheet.name: sheets[sheet.name] for sheet in workshop.sheets}


def _translated(game: str, row: Row) -> Row:
    if not row.get(NAME):
        return row
    others = (language for language in languages.available() if language != languages.SOURCE)
    names = {name_column(tag): languages.translations(tag, game).gettext(row[NAME]) for tag in others}
    return {**names, **{column: text for column, text in row.items() if text}}
