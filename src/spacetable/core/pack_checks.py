"""Whether a game can play a pack, be it from a spreadsheet, a record or a request."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from spacetable.core.errors import BadSetup, quoted
from spacetable.core.game import Game
from spacetable.core.packs import Fault, HasWorkshop, Pack, Sheets, Workshop


def workshop_of(game: Game) -> Workshop:
    if not isinstance(game, HasWorkshop):
        raise BadSetup("{title} has no cards to change, so it takes no pack.", {"title": game.title})
    return game.workshop()


def faults(workshop: Workshop, sheets: Sheets) -> Iterator[Fault]:
    yield from workshop.faults(sheets)


@lru_cache(maxsize=32)
def verify(game: Game, pack: Pack) -> None:
    """Raise `BadSetup` for the first fault."""
    if pack.game != game.name:
        raise BadSetup(
            "This pack is for {other}, not for {game}.", {"other": quoted(pack.game), "game": game.name}
        )
    for fault in faults(workshop_of(game), pack.sheets):
        raise BadSetup("The pack cannot be played. {reason}", {"reason": fault.reason})


def to_document(pack: Pack) -> dict[str, Any]:
    return {"name": pack.name, "sheets": {name: list(map(dict, rows)) for name, rows in pack.sheets.items()}}


def from_document(game: str, document: Mapping[str, Any]) -> Pack:
    """Only the shape is checked here, and the rest when a game starts. Raises `BadSetup`."""
    import msgspec

    try:
        name = msgspec.convert(document.get("name", ""), str)
        sheets = msgspec.convert(document.get("sheets"), dict[str, tuple[dict[str, str], ...]])
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadSetup("The pack is damaged: {cause}.", {"cause": str(error)[:200]}) from None
    return Pack(game, name, sheets)
