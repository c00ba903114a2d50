"""Changing a position, one press at a time.

An edit is refused only if it means nothing. Whether the result is possible is for `faults` to say, since
somebody who is copying a board passes through many positions that are not.
"""

from spacetable.core.errors import BadInput, quoted
from spacetable.games.moon21.calculator import fitting
from spacetable.games.moon21.calculator.picks import Picks, bare_hex
from spacetable.games.moon21.calculator.tabletop import CLOSED, PORT_VALUES, STATUSES, Charter, Tabletop
from spacetable.games.moon21.drawing.board import OWNERS
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import (
    BASES,
    CORPORATIONS,
    GROUPS,
    MINERAL_COUNTS,
    MINERALS,
    RUSTS,
    SIZES,
    TRANSPORTS_PER_BASE,
)
from spacetable.games.moon21.rules.hexes import (
    HEX_NAMES,
    HEXES,
    LAB_HEXES,
    MINERAL_HEXES,
    NOWHERE,
    STOP_HEXES,
    STOP_NAMES,
)
from spacetable.games.moon21.rules.tiles import ROTATIONS, TILES, Face


def apply(top: Tabletop, picks: Picks, edit: str) -> None:
    try:
        _apply(top, picks, edit.split(" "))
    except ValueError:  # from `index`, for a name that the game does not have
        raise BadInput("The calculator does not know the change {edit}.", {"edit": quoted(edit)}) from None


def rusted_by(phase: int) -> list[int]:
    return [size for starter, size in RUSTS.items() if starter <= phase]


def minerals_left(top: Tabletop) -> list[int]:
    placed = list(top.minerals.values())
    return [count - placed.count(mineral) for mineral, count in enumerate(MINERAL_COUNTS)]


def _apply(top: Tabletop, picks: Picks, words: list[str]) -> None:
    match words:
        case ["phase", phase]:
            top.phase = _one_of(SIZES, phase)
        case ["port", value]:
            top.port_value = _one_of(PORT_VALUES, value)
        case ["rust"]:
            gone = rusted_by(top.phase)
            for charter in top.charters:
                charter.transports = [[size for size in at if size not in gone] for at in charter.transports]
        case ["deal", mineral]:
            _deal(top, picks, MINERALS.index(mineral))
        case ["token", stop, owner]:
            _toggle_token(top, STOP_NAMES.index(stop), OWNERS.index(owner))
        case [subject, *rest] if subject in CORPORATIONS:
            _change_charter(top, CORPORATIONS.index(subject), rest)
        case [subject, *rest]:
            _change_hex(top, HEX_NAMES.index(subject), rest)


def _change_hex(top: Tabletop, place: int, words: list[str]) -> None:
    ways = fitting.choices(place)
    match words:
        case ["mineral", mineral] if place in MINERAL_HEXES:
            if top.minerals.pop(place, None) != MINERALS.index(mineral):
                top.minerals[place] = MINERALS.index(mineral)
        case ["tile", name] if TILES.index(name) in ways:
            old = top.face(place)
            face = fitting.likeliest(place, TILES.index(name), top.face)
            if face is old:  # pressed again, it turns
                face = ways[old.tile][(ways[old.tile].index(old) + 1) % len(ways[old.tile])]
            _lay(top, place, face)
        case ["tile", name, rotation]:
            _lay(top, place, ROTATIONS[TILES.index(name)][_one_of(list(range(6)), rotation)])
        case ["clear"]:
            top.tiles.pop(place, None)
            top.tokens = {token for token in top.tokens if STOP_HEXES[token[0]] != place}
        case ["lab"] if place in LAB_HEXES:
            top.lab = NOWHERE if top.lab == place else place
        case _:
            raise ValueError


def _change_charter(top: Tabletop, owner: int, words: list[str]) -> None:
    charter = top.charters[owner]
    match words:
        case ["add", base, size]:
            _add(charter, BASES.index(base), _one_of(SIZES, size))
            top.phase = max(top.phase, *charter.sizes)  # M75
        case ["remove", base, size]:
            _remove(charter, BASES.index(base), _one_of(SIZES, size))
        case ["move", base, size]:
            to, moved = BASES.index(base), _one_of(SIZES, size)
            if len(charter.transports[to]) < TRANSPORTS_PER_BASE and _remove(charter, 1 - to, moved):
                _add(charter, to, moved)
        case ["end", group]:
            charter.end_tokens ^= 1 << GROUPS.index(group)
        case ["take", *groups]:
            for group in groups:
                charter.end_tokens |= 1 << GROUPS.index(group)
        case ["status", status]:
            charter.status = _one_of(list(STATUSES), status)
            if charter.status == CLOSED:  # M66
                charter.transports = [[], []]
                top.tokens = {token for token in top.tokens if token[1] != owner}
        case _:
            raise ValueError


def _one_of(numbers: list[int], word: str) -> int:
    return numbers[[str(number) for number in numbers].index(word)]


def _add(charter: Charter, base: int, size: int) -> None:
    """A quick third press may arrive after the base has filled."""
    if len(charter.transports[base]) < TRANSPORTS_PER_BASE:
        charter.transports[base] = sorted([*charter.transports[base], size])


def _remove(charter: Charter, base: int, size: int) -> bool:
    if found := size in charter.transports[base]:
        charter.transports[base].remove(size)
    return found


def _deal(top: Tabletop, picks: Picks, mineral: int) -> None:
    """Give the picked hex its mineral and go on to the next. The last kind in the box places itself."""
    if picks.place is None or picks.place not in MINERAL_HEXES:
        return
    top.minerals[picks.place] = mineral
    kinds = [kind for kind, left in enumerate(minerals_left(top)) if left]
    if len(kinds) == 1:
        top.minerals = dict.fromkeys(MINERAL_HEXES, kinds[0]) | top.minerals
    picks.place = bare_hex(top, picks.place)


def _lay(top: Tabletop, place: int, face: Face) -> None:
    old = top.face(place)
    top.tiles[place] = face
    if face in old.upgrades and len(old.cities) == HEXES[place].stop_count == 2:
        kept = all(not before & ~after for before, after in zip(old.cities, face.cities, strict=True))
        if not kept:  # M48: each token follows its city's exits
            both = 2 * HEXES[place].first_stop + 1
            top.tokens = {
                (both - stop if STOP_HEXES[stop] == place else stop, owner) for stop, owner in top.tokens
            }


def _toggle_token(top: Tabletop, stop: int, owner: int) -> None:
    """The black token moves from wherever it was, and any other from the other city of the hex (M50)."""
    was_there = (stop, owner) in top.tokens
    top.tokens = {
        (at, whose)
        for at, whose in top.tokens
        if whose != owner or (owner != BLACK_TOKEN and STOP_HEXES[at] != STOP_HEXES[stop])
    }
    if not was_there:
        top.tokens.add((stop, owner))
