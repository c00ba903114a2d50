"""Reading, checking and printing card sets. docs/packs.md has the format."""

from spacetable.core import pack_checks, registry
from spacetable.core.packs import Pack


def shipped_pack(game: str) -> Pack:
    """A game's own set, as `pack export` writes it."""
    found = registry.find_game(game)
    sheets = pack_checks.workshop_of(found).shipped(found.rules_version)
    filled = {
        name: tuple({column: text for column, text in row.items() if text} for row in rows)
        for name, rows in sheets.items()
    }
    return Pack(game, "", filled)
