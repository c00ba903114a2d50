"""A corporation's charter."""

from mypy_extensions import mypyc_attr

from spacetable.games.moon21.rules.components import SP
from spacetable.games.moon21.rules.holders import CLOSED, IPO, NOBODY, TREASURY
from spacetable.games.moon21.rules.market import NO_CELL, PRICES


@mypyc_attr(serializable=True)
class Corporation:
    """`traded` has a bit for each marked certificate (M29), `end_tokens` one for each group.

    `owed` belongs to `register` and is nearly always empty. `ranking` belongs to `ranking`.
    """

    def __init__(self, index: int) -> None:
        self.index = index
        self.treasury = TREASURY + index
        self.cell = NO_CELL
        self.arrived = 0
        self.president = NOBODY
        self.presidents_certificate_at = IPO
        self.floated = False
        self.operated = False
        self.closed = False
        self.traded = 0
        self.tokens_used = 0
        self.end_tokens = 0
        self.at_home: tuple[int, ...] = ()
        self.at_port: tuple[int, ...] = ()
        self.owed: tuple[int, ...] = ()
        self.ranking: tuple[int, ...] = (index,)

    def copy(self) -> "Corporation":
        other = Corporation(self.index)
        other.cell = self.cell
        other.arrived = self.arrived
        other.president = self.president
        other.presidents_certificate_at = self.presidents_certificate_at
        other.floated = self.floated
        other.operated = self.operated
        other.closed = self.closed
        other.traded = self.traded
        other.tokens_used = self.tokens_used
        other.end_tokens = self.end_tokens
        other.at_home = self.at_home
        other.at_port = self.at_port
        other.owed = self.owed
        other.ranking = self.ranking
        return other

    def close(self) -> None:
        self.closed = True
        self.floated = False
        self.cell = NO_CELL
        self.president = NOBODY
        self.presidents_certificate_at = CLOSED
        self.end_tokens = 0
        self.at_home = ()
        self.at_port = ()
        self.owed = ()

    @property
    def founded(self) -> bool:
        """Founded and not closed."""
        return self.cell != NO_CELL

    @property
    def in_receivership(self) -> bool:
        return self.founded and self.president == NOBODY

    @property
    def price(self) -> int:
        return PRICES[self.cell] if self.founded else 0

    @property
    def has_transport(self) -> bool:
        return len(self.at_home) + len(self.at_port) > 0

    def transports(self, base: int) -> tuple[int, ...]:
        """The sizes at a base, smallest first."""
        return self.at_port if base == SP else self.at_home

    def add_transport(self, base: int, size: int) -> None:
        self._keep(base, sorted([*self.transports(base), size]))

    def remove_transport(self, base: int, size: int) -> None:
        sizes = list(self.transports(base))
        sizes.remove(size)
        self._keep(base, sizes)

    def _keep(self, base: int, sizes: list[int]) -> None:
        if base == SP:
            self.at_port = tuple(sizes)
        else:
            self.at_home = tuple(sizes)
