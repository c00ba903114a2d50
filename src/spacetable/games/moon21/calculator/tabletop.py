"""What somebody has copied from their cardboard. Unlike a `Position`, it may be unfinished or impossible."""

from dataclasses import dataclass, field

from spacetable.games.moon21.calculator import fitting
from spacetable.games.moon21.rules.board import BLACK_TOKEN, Board, starting_board
from spacetable.games.moon21.rules.components import (
    CORPORATION_COUNT,
    END_TOKENS_PER_GROUP,
    GROUPS,
    MINERAL_VALUES,
    SIZES,
    SPACE_PORT_UPGRADES,
    SPACE_PORT_VALUE,
)
from spacetable.games.moon21.rules.hexes import HEXES, HOMES, MINERAL_HEXES, NOWHERE, SPACE_PORT
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.setup import starting_position
from spacetable.games.moon21.rules.tiles import PRINTED, Face

PORT_VALUES = [SPACE_PORT_VALUE, *SPACE_PORT_UPGRADES.values()]
STATUSES = OPEN, RECEIVERSHIP, CLOSED = range(3)
# A mineral that has not been set yet counts as this one, so that no run is overstated.
POOREST_MINERAL = MINERAL_VALUES.index(min(MINERAL_VALUES))


@dataclass(slots=True)
class Charter:
    """`transports` has the sizes at each base, smallest first; `end_tokens` a bit for each group.

    A closed corporation keeps its end tokens here, since they never return (M56).
    """

    transports: list[list[int]] = field(default_factory=lambda: [[], []])
    end_tokens: int = 0
    status: int = OPEN

    @property
    def sizes(self) -> list[int]:
        return [size for base in self.transports for size in base]


@dataclass(slots=True)
class Tabletop:
    """`minerals` and `tiles` are by hex. `tokens` has a stop and an owner for all but the starting ones."""

    phase: int = SIZES[0]
    port_value: int = SPACE_PORT_VALUE
    lab: int = NOWHERE
    minerals: dict[int, int] = field(default_factory=dict)
    tiles: dict[int, Face] = field(default_factory=dict)
    tokens: set[tuple[int, int]] = field(default_factory=set)
    charters: list[Charter] = field(default_factory=lambda: [Charter() for _ in range(CORPORATION_COUNT)])

    def face(self, place: int) -> Face:
        return self.tiles.get(place, HEXES[place].printed)

    def starting_tokens(self) -> list[tuple[int, int]]:
        """M11 and M66."""
        return [
            (stop, owner)
            for owner, charter in enumerate(self.charters)
            if charter.status != CLOSED
            for stop in (HOMES[owner], SPACE_PORT)
        ]

    def all_tokens(self) -> list[tuple[int, int]]:
        return self.starting_tokens() + sorted(self.tokens)

    def end_tokens_left(self, group: int) -> int:
        return END_TOKENS_PER_GROUP - sum(charter.end_tokens >> group & 1 for charter in self.charters)

    def board(self) -> Board:
        """Without the tiles that cannot lie where they do, which the engine could not follow."""
        board = starting_board()
        for place, face in self.tiles.items():
            if fitting.fits(place, face):
                board = board.with_tile(place, face)
        tokens = [0] * len(board.tokens)
        for stop, owner in self.all_tokens():
            tokens[stop] |= 1 << owner
        return Board(board.faces, tokens, board.supply)

    def position(self) -> Position:
        """A position in which all that bears on revenue is as here."""
        position = starting_position(seats=2, seed=0, consent=False)
        position.deal.minerals = {place: self.minerals.get(place, POOREST_MINERAL) for place in MINERAL_HEXES}
        position.board = self.board()
        position.phase, position.space_port_value, position.lab = self.phase, self.port_value, self.lab
        position.end_tokens_left = [max(0, self.end_tokens_left(group)) for group in range(len(GROUPS))]
        for corporation, charter in zip(position.corporations, self.charters, strict=True):
            corporation.end_tokens = charter.end_tokens
            corporation.at_home, corporation.at_port = map(tuple, charter.transports)
        return position


def copy_of(position: Position) -> Tabletop:
    board = position.board
    top = Tabletop(position.phase, position.space_port_value, position.lab, dict(position.deal.minerals))
    top.tiles = {place: board.face(place) for place in range(len(HEXES)) if board.face(place).tile != PRINTED}
    top.charters = [
        Charter(
            [list(each.at_home), list(each.at_port)],
            each.end_tokens,
            CLOSED if each.closed else RECEIVERSHIP if each.in_receivership else OPEN,
        )
        for each in position.corporations
    ]
    placed = {(stop, owner) for owner in range(BLACK_TOKEN + 1) for stop in board.token_stops(owner)}
    top.tokens = placed - set(top.starting_tokens())
    # The engine forgets which closed corporation took an end token, but not that it is gone.
    closed = [charter for charter in top.charters if charter.status == CLOSED]
    for group, left in enumerate(position.end_tokens_left):
        for charter in closed[: top.end_tokens_left(group) - left]:
            charter.end_tokens |= 1 << group
    return top
