"""What the viewer is looking at. None of it is part of the position."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from spacetable.games.moon21.calculator.tabletop import Tabletop
from spacetable.games.moon21.rules.components import CORPORATIONS
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEXES, MINERAL_HEXES

TABS = ("runs", "transports", "minerals", "round")


@dataclass(slots=True)
class Picks:
    """`place` is the hex being changed: on the minerals tab only its mineral, elsewhere all of it."""

    corporation: int
    tab: str
    place: int | None
    aim: str

    @classmethod
    def read(cls, draft: Mapping[str, str], top: Tabletop) -> Self:
        equipped = next((owner for owner, charter in enumerate(top.charters) if charter.sizes), 0)
        named, tab = draft.get("for"), draft.get("tab", "")
        picks = cls(
            CORPORATIONS.index(named) if named in CORPORATIONS else equipped,
            tab if tab in TABS else "runs" if top.tiles or bare_hex(top) is None else "minerals",
            HEX_INDEX.get(draft.get("hex", "")),
            draft.get("aim", "")[:1],
        )
        if picks.tab == "minerals" and picks.place is None:
            picks.place = bare_hex(top)
        elif picks.tab == "minerals" and picks.place not in MINERAL_HEXES:
            picks.tab = "runs"
        return picks

    def draft(self) -> dict[str, str]:
        place = "" if self.place is None else HEXES[self.place].name
        return {"for": CORPORATIONS[self.corporation], "tab": self.tab, "hex": place, "aim": self.aim}


def bare_hex(top: Tabletop, after: int = -1) -> int | None:
    """The next hex that lacks its mineral, column by column and round again."""
    bare = [place for place in MINERAL_HEXES if place not in top.minerals]
    return min(bare, key=lambda place: (place <= after, place), default=None)
