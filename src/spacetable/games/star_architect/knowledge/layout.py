"""What a station's shape allows: which cards fit, and which link bonuses can still be earned."""

from typing import Final

from spacetable.games.star_architect.rules.grid import EDGE_COUNT, STEPS
from spacetable.games.star_architect.rules.station import Station

EDGES: Final = (1 << EDGE_COUNT) - 1
# By a site's airlocks and walls, a bit for each pattern of airlocks that it takes.
_TAKEN: Final[list[int]] = [
    sum([1 << pattern for pattern in range(EDGES + 1) if pattern & airlocks and not pattern & walls])
    for airlocks in range(EDGES + 1)
    for walls in range(EDGES + 1)
]


class Layout:
    """`lacking[n]` counts the link bonuses that need n more passages. `links` are the cells that give one."""

    def __init__(self, station: Station) -> None:
        self.station = station
        self.patterns = 0
        self.junctions = 0
        self.free_sides = [0] * len(STEPS)
        self.lacking = [0] * EDGE_COUNT
        self.links: list[int] = []
        self.last_links: list[int] = []
        for site in station.sites:
            self.patterns |= _TAKEN[(site.airlocks & EDGES) * (EDGES + 1) + (site.walls & EDGES)]
            self.junctions += site.airlocks.bit_count() > 1
            for side in range(station.side_count):
                self.free_sides[side] += site.airlocks >> side & 1
        for cell, card in station.cards.items():
            if card.effect == "link_bonus":
                self._note_link(cell, station.openings(card), card.amount)

    def _note_link(self, cell: int, openings: int, needed: int) -> None:
        around = self.station.site(cell)
        missing = needed - (openings & around.airlocks).bit_count()
        free = openings & ~around.airlocks & ~around.walls
        if 0 < missing <= min(free.bit_count(), len(self.lacking) - 1):
            self.lacking[missing] += 1
            for side in range(self.station.side_count):
                if free >> side & 1:
                    (self.last_links if missing == 1 else self.links).append(cell + STEPS[side])


class Fit:
    """How a card could be built: on how many sites, with how many passages, and towards which bonuses."""

    def __init__(self, layout: Layout, openings: int) -> None:
        self.sites = 0
        self.passages = 0
        self.advances = False
        self.completes = False
        for site in layout.station.sites:
            if site.takes(openings):
                self.sites += 1
                self.passages = max(self.passages, (openings & site.airlocks).bit_count())
                self.advances = self.advances or site.cell in layout.links
                self.completes = self.completes or site.cell in layout.last_links
