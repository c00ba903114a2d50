"""The JSON that 18xx.games exports and imports. docs/18xx-games.md says what we read and write."""

from collections.abc import Mapping
from typing import Any

from spacetable.core.game import Export, State
from spacetable.games.moon21.rules.state import as_moon
from spacetable.games.moon21.site import reader, trace, writer


class SiteFormat:
    name = "18xx.games"

    def recognises(self, document: Mapping[str, Any]) -> bool:
        return "title" in document or "actions" in document

    def read(self, document: Mapping[str, Any], until: int | None = None) -> State:
        return reader.read(document, until)

    def write(self, state: State) -> Export:
        return writer.write(as_moon(state))

    def trace(self, document: Mapping[str, Any]) -> list[dict[str, Any]]:
        return trace.lines(document)
