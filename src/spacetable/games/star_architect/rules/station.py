"""A station: its compartments, where it can grow, and what it scores."""

from mypy_extensions import mypyc_attr

from spacetable.games.star_architect.rules.cards import Card
from spacetable.games.star_architect.rules.grid import CENTRE, EDGE_COUNT, OPPOSITE, STEPS


@mypyc_attr(serializable=True)
class Site:
    """A cell, with a bit for each of its sides that meets an airlock, or a wall, of the station."""

    def __init__(self, cell: int, airlocks: int, walls: int) -> None:
        self.cell = cell
        self.airlocks = airlocks
        self.walls = walls

    def takes(self, openings: int) -> bool:
        """S39, S40, S41: the card is not turned. Its wall may face an airlock (S42), even the last (S44)."""
        return openings & self.airlocks != 0 and openings & self.walls == 0


@mypyc_attr(serializable=True)
class Station:
    """Never changed, so states share it. `exits` counts the airlocks that face `sites`, the empty cells."""

    def __init__(self, cards: dict[int, Card], stacked: bool) -> None:
        self.cards = cards
        self.stacked = stacked
        self.side_count = len(STEPS) if stacked else EDGE_COUNT
        self.exits = 0
        self.bonuses = 0
        self.exposed: list[int] = []
        self.sites: list[Site] = []
        self._survey()

    def _survey(self) -> None:
        empty: list[int] = []
        for cell in sorted(self.cards):
            card = self.cards[cell]
            openings = self.openings(card)
            passages = 0
            for side in range(self.side_count):
                if openings >> side & 1:
                    beyond = self.cards.get(cell + STEPS[side])
                    if beyond is None:
                        self.exits += 1
                        empty.append(cell + STEPS[side])
                    else:
                        passages += self.openings(beyond) >> OPPOSITE[side] & 1
            self.bonuses += carries_bonus(card, passages)
            if passages == 1 and cell != CENTRE and not card.bonus:  # S52
                self.exposed.append(cell)
        empty.sort()
        for cell in empty:
            if not self.sites or self.sites[-1].cell != cell:
                self.sites.append(self.site(cell))

    def openings(self, card: Card) -> int:
        """S58, S59: a hatch is an airlock only with stacked decks."""
        return card.airlocks | card.hatches if self.stacked else card.airlocks

    def site(self, cell: int) -> Site:
        airlocks = walls = 0
        for side in range(self.side_count):
            beyond = self.cards.get(cell + STEPS[side])
            if beyond is None:
                continue
            if self.openings(beyond) >> OPPOSITE[side] & 1:
                airlocks |= 1 << side
            else:
                walls |= 1 << side
        return Site(cell, airlocks, walls)

    def passages(self, cell: int) -> int:
        """A bit for each side on which the compartment there has a passage."""
        return self.openings(self.cards[cell]) & self.site(cell).airlocks

    def with_compartment(self, cell: int, card: Card) -> "Station":
        cards = self.cards.copy()
        cards[cell] = card
        return Station(cards, self.stacked)

    def without_compartment(self, cell: int) -> "Station":
        cards = self.cards.copy()
        del cards[cell]
        return Station(cards, self.stacked)


def carries_bonus(card: Card, passages: int) -> bool:
    """S55."""
    return card.bonus > 0 or (card.effect == "link_bonus" and passages >= card.amount)
