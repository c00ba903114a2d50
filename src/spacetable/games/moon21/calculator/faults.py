"""What makes a position impossible, or shows that it is unfinished."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from spacetable.core.errors import N_, BadInput, Phrase
from spacetable.games.moon21.calculator import fitting
from spacetable.games.moon21.calculator.edits import minerals_left, rusted_by
from spacetable.games.moon21.calculator.tabletop import CLOSED, POOREST_MINERAL, Tabletop
from spacetable.games.moon21.drawing import words
from spacetable.games.moon21.drawing.board import bridges
from spacetable.games.moon21.rules.board import BLACK_TOKEN
from spacetable.games.moon21.rules.components import (
    BEST_COLOUR,
    CORPORATIONS,
    DEPOT_COUNTS,
    END_TOKENS_PER_GROUP,
    GROUPS,
    MINERAL_COUNTS,
    MINERAL_VALUES,
    MINERALS,
    SIZES,
    TOKEN_COSTS,
)
from spacetable.games.moon21.rules.hexes import HEX_NAMES, HEXES, HOME_HEXES, MINERAL_HEXES, STOP_HEXES
from spacetable.games.moon21.rules.tiles import TERMINAL_TILE, TILE_COUNTS, TILES


@dataclass(frozen=True, slots=True)
class Fault:
    """`places` are the hexes at fault. One that `blocks` leaves no track to search.

    `mend` is a label and the edit that most likely puts it right.
    """

    message: BadInput
    places: Sequence[int]
    blocks: bool
    mend: tuple[BadInput, str] | None
    rule: str = ""


def find(top: Tabletop) -> list[Fault]:
    rules = {
        _misfits: "M43",
        _supply: "M43",
        _phase: "M75",
        _cities: "M50",
        _token_supply: "M69",
        _transports: "M75",
        _closed: "M66",
        _end_tokens: "M56",
        _minerals: "M10",
        _rift: "M47",
    }
    return [replace(fault, rule=rule) for check, rule in rules.items() for fault in check(top)]


def _fault(
    message: str,
    places: Iterable[int] = (),
    blocks: bool = False,
    mend: tuple[BadInput, str] | None = None,
    **details: object,
) -> Fault:
    """A message names its places as `{hex}` or as `{hexes}`."""
    places = sorted(set(places))
    names = ", ".join(HEX_NAMES[place] for place in places)
    return Fault(BadInput(message, {"hex": names, "hexes": names, **details}), places, blocks, mend)


def _to_phase(phase: int) -> tuple[BadInput, str]:
    return BadInput("Go to phase {phase}", {"phase": phase}), f"phase {phase}"


def _owners(owners: Iterable[int]) -> str:
    return ", ".join(CORPORATIONS[owner] for owner in owners)


def _misfits(top: Tabletop) -> Iterator[Fault]:
    for place, face in sorted(top.tiles.items()):
        if not fitting.fits(place, face):
            message = (
                N_("Tile {tile} on {hex} leads off the map or into a blank side of an off-board.")
                if face in fitting.family(place)
                else N_("Tile {tile} does not go on {hex}.")
            )
            mend = BadInput("Remove the tile"), f"{HEX_NAMES[place]} clear"
            yield _fault(message, [place], True, mend, tile=TILES[face.tile])


def _supply(top: Tabletop) -> Iterator[Fault]:
    for tile, count in sorted(Counter(face.tile for face in top.tiles.values()).items()):
        if count > TILE_COUNTS[tile]:
            places = [place for place, face in top.tiles.items() if face.tile == tile]
            message = N_("Tile {tile} is on {hexes}, but the box has only {count}.")
            yield _fault(message, places, tile=TILES[tile], count=TILE_COUNTS[tile])


def _phase(top: Tabletop) -> Iterator[Fault]:
    early = {
        place: face.colour
        for place, face in top.tiles.items()
        if face.colour > BEST_COLOUR[top.phase] and face.tile != TERMINAL_TILE
    }
    if early:
        needed = next(phase for phase in SIZES if BEST_COLOUR[phase] >= max(early.values()))
        message = N_("Phase {phase} does not allow the tile colour on {hexes}.")
        yield _fault(message, early, mend=_to_phase(needed), phase=top.phase)


def _cities(top: Tabletop) -> Iterator[Fault]:
    tokens = top.all_tokens()
    for stop, count in sorted(Counter(stop for stop, _ in tokens).items()):
        place = HEXES[STOP_HEXES[stop]]
        face = top.face(place.index)
        if place.index in top.tiles and not fitting.fits(place.index, face):
            continue
        slots = face.slots[stop - place.first_stop]
        if count > slots:
            message = N_("{hex} has more tokens than slots. Tokens: {count}. Slots: {slots}.")
            yield _fault(message, [place.index], count=count, slots=slots)
        elif not face.exits and (stop, _home_owner(place.index)) not in tokens:
            yield _fault(N_("{hex} has a token but no tile."), [place.index])
    for (index, owner), count in Counter((STOP_HEXES[stop], owner) for stop, owner in tokens).items():
        if count > 1 and owner != BLACK_TOKEN:
            yield _fault(
                N_("{corporation} has two tokens on {hex}."), [index], corporation=CORPORATIONS[owner]
            )


def _home_owner(place: int) -> int | None:
    return HOME_HEXES.index(place) if place in HOME_HEXES else None


def _token_supply(top: Tabletop) -> Iterator[Fault]:
    """M69: the black token lies on a mineral, until it becomes an extra token of one corporation."""
    black = [STOP_HEXES[stop] for stop, owner in top.tokens if owner == BLACK_TOKEN]
    if len(black) > 1 or not set(black) <= set(MINERAL_HEXES):
        yield _fault(N_("There is only one black token, and it goes on a mineral. See {hexes}."), black)
    spare = not black
    for owner, costs in enumerate(TOKEN_COSTS):
        places = [STOP_HEXES[stop] for stop, whose in top.tokens if whose == owner]
        if spare and len(places) == len(costs) + 1 and set(places) & set(MINERAL_HEXES):
            spare = False
        elif len(places) > len(costs):
            message = N_(
                "{corporation} has tokens on {hexes}, but besides its bases it owns only {count}. "
                "The Old Landing Site gives one corporation one more, in place of the black token."
            )
            yield _fault(message, places, corporation=CORPORATIONS[owner], count=len(costs))


def _transports(top: Tabletop) -> Iterator[Fault]:
    spare = True  # M70
    for size in SIZES:
        owners = [owner for owner, charter in enumerate(top.charters) if size in charter.sizes]
        count = sum(charter.sizes.count(size) for charter in top.charters)
        details = {"size": size, "phase": top.phase, "corporations": _owners(owners)}
        if owners and size in rusted_by(top.phase):
            message = N_("Transports of size {size} have rusted by phase {phase}. See {corporations}.")
            yield _fault(message, (), False, (BadInput("Remove rusted transports"), "rust"), **details)
        elif owners and size > top.phase:
            message = N_("Nobody has a transport of size {size} in phase {phase}. See {corporations}.")
            yield _fault(message, (), False, _to_phase(size), **details)
        if spare and count == DEPOT_COUNTS.get(size, count) + 1:
            spare = False
        elif count > DEPOT_COUNTS.get(size, count):
            message = N_(
                "There are too many transports of size {size}: the game has {count}, "
                "and the UN Contract adds one transport at most. See {corporations}."
            )
            yield _fault(message, (), False, None, count=DEPOT_COUNTS[size], **details)


def _closed(top: Tabletop) -> Iterator[Fault]:
    for owner, charter in enumerate(top.charters):
        places = [STOP_HEXES[stop] for stop, whose in top.tokens if whose == owner]
        if charter.status == CLOSED and (places or charter.sizes):
            name = CORPORATIONS[owner]
            message = N_("{corporation} is closed, so it can have no tokens or transports.")
            yield _fault(
                message, places, mend=(BadInput("Remove them"), f"{name} status {CLOSED}"), corporation=name
            )


def _end_tokens(top: Tabletop) -> Iterator[Fault]:
    for group, name in enumerate(GROUPS):
        if top.end_tokens_left(group) < 0:
            owners = (owner for owner, charter in enumerate(top.charters) if charter.end_tokens >> group & 1)
            message = N_("{corporations} all hold the {corner} end token, but the box has only {count}.")
            corner = Phrase(words.GROUP_LETTERS[name])
            yield _fault(message, corporations=_owners(owners), corner=corner, count=END_TOKENS_PER_GROUP)


def _minerals(top: Tabletop) -> Iterator[Fault]:
    for mineral, left in enumerate(minerals_left(top)):
        if left < 0:
            places = [place for place, there in top.minerals.items() if there == mineral]
            message = N_("{mineral} is on {hexes}, but the box has only {count}.")
            name = Phrase(words.MINERAL_NAMES[MINERALS[mineral]])
            yield _fault(message, places, mineral=name, count=MINERAL_COUNTS[mineral])
    if bare := [place for place in MINERAL_HEXES if place in top.tiles and place not in top.minerals]:
        message = N_("No mineral is set on {hexes}. Until one is, a stop there counts as {money}.")
        yield _fault(message, bare, money=words.money(MINERAL_VALUES[POOREST_MINERAL][0]))


def _rift(top: Tabletop) -> Iterator[Fault]:
    ends = bridges(top.board())
    if len(ends) > 2:  # a bridge has one on each bank
        message = N_("The rift can be bridged only once, but track crosses it more often. See {hexes}.")
        yield _fault(message, [place for place, _ in ends])
