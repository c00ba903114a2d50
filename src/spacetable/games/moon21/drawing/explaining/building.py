"""Tiles, tokens and the Research Lab."""

from collections.abc import Callable, Iterator

from spacetable.games.moon21.drawing.explaining.trial import (
    COST,
    GREAT,
    MAIN,
    SLIGHT,
    USEFUL,
    Account,
    Reason,
    Trial,
    best_run,
)
from spacetable.games.moon21.drawing.words import MINERAL_NAMES, money
from spacetable.games.moon21.rules import revenue, routes, tokens, track, trails
from spacetable.games.moon21.rules.board import Board
from spacetable.games.moon21.rules.components import (
    CORPORATIONS,
    EAST_WEST_BONUS,
    LAB_BONUS,
    LB,
    MINERALS,
    SP,
    TERMINAL_BONUS,
    TOKEN_COSTS,
)
from spacetable.games.moon21.rules.hexes import (
    EAST,
    HEX_NAMES,
    HEXES,
    HOME_HEXES,
    HOMES,
    NOWHERE,
    SPACE_PORT,
    STOP_COUNT,
    STOP_HEXES,
    TERMINAL_HEX,
    TERMINAL_STOP,
    WEST,
)
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import AUCTION, TERMINAL_TOKEN
from spacetable.games.moon21.rules.tiles import EDGES_OF, PRINTED, ROTATIONS


def lay(trial: Trial) -> Account:
    _ = trial.gettext
    position, move = trial.before, trial.move
    face = ROTATIONS[move.b][move.c]
    laid = position.copy()
    laid.board = position.board.with_tile(move.a, face)
    beyond = (HEXES[move.a].neighbours[edge] for edge in EDGES_OF[face.exits])
    words = {"hex": HEX_NAMES[move.a], "hexes": ", ".join(HEX_NAMES[each] for each in sorted(beyond))}
    draft = {"hex": HEX_NAMES[move.a], "lay": str(move)}
    if position.round == AUCTION:
        label = _("Put the Old Landing Site on {hex}, with track to {hexes}")
        return Account(label.format_map(words), _landing(trial, laid, move.a), draft=draft)
    if move.a == TERMINAL_HEX:
        label = _("Build the Terminal, with track to {hexes}")
    elif position.board.face(move.a).tile == PRINTED:
        label = _("Lay a tile on {hex}, with track to {hexes}")
    else:
        label = _("Upgrade {hex}, with track to {hexes}")
    reasons = [
        *_long_ways(trial, laid),
        *trial.best_run_change(laid),
        *_new_reach(trial, laid),
        *_on_the_hex(trial, laid),
        trial.cost(position.acting().treasury, track.terrain_cost(position, position.acting(), move.a)),
    ]
    if bridged := trial.event("bridged"):
        reasons.append(
            (GREAT, _("Bridges the rift, which earns {money}").format(money=money(bridged["money"])))
        )
    return Account(label.format_map(words), reasons, draft=draft)


def token(trial: Trial) -> Account:
    _ = trial.gettext
    position, stop = trial.before, trial.move.a
    place = STOP_HEXES[stop]
    draft = {"token": str(trial.move)}
    if position.round == AUCTION:
        beyond = (HEXES[place].neighbours[edge] for edge in EDGES_OF[position.board.exits(stop)])
        label = _("Put the black token in the city with track to {hexes}")
        hexes = ", ".join(HEX_NAMES[each] for each in sorted(beyond))
        return Account(label.format(hexes=hexes), _landing(trial, position, place), draft=draft)
    corporation = position.acting()
    placed = position.copy()
    placed.board = position.board.with_token(corporation.index, stop)
    free = position.extra == TERMINAL_TOKEN
    words = {"corporation": trial.acting, "hex": HEX_NAMES[place]}
    reasons = [
        *_blocks(trial, placed.board, stop),
        (USEFUL, _("Keeps {hex} open to {corporation} for good").format_map(words)),
        *trial.best_run_change(placed),
        trial.cost(corporation.treasury, 0 if free else tokens.next_cost(corporation)),
    ]
    if corporation.tokens_used + 1 == len(TOKEN_COSTS[corporation.index]):
        reasons.append((COST, _("Uses {corporation}’s last token").format_map(words)))
    return Account(_("Place a token on {hex}").format_map(words), reasons, draft=None if free else draft)


def lab(trial: Trial) -> Account:
    _ = trial.gettext
    built = trial.before.copy()
    built.lab = trial.move.a
    words = {"hex": HEX_NAMES[built.lab], "money": money(LAB_BONUS)}
    reasons = [
        *trial.best_run_change(built),
        (COST, _("Makes {hex} pay every corporation {money} more").format_map(words)),
        (SLIGHT, _("Closes the private, so its income ends")),
    ]
    label = _("Build the Research Lab on {hex}").format_map(words)
    return Account(label, reasons, draft={"lab": str(trial.move)})


def _landing(trial: Trial, laid: Position, place: int) -> Iterator[Reason]:
    _ = trial.gettext
    yield MAIN, _("Claims the {mineral} mine on {hex}, worth {money}").format_map(_mine(trial, laid, place))
    yield USEFUL, _("Blocks the city until a corporation buys the Old Landing Site")
    near, steps = {place}, 0
    while not near.intersection(HOME_HEXES):
        near |= {other for each in near for other in HEXES[each].neighbours if other != NOWHERE}
        steps += 1
    text = trial.translations.ngettext(
        "Lies {count} hex from the local base of {corporations}",
        "Lies {count} hexes from the local base of {corporations}",
        steps,
    )
    names = ", ".join(name for name, home in zip(CORPORATIONS, HOME_HEXES, strict=True) if home in near)
    yield COST, text.format(count=steps, corporations=names)


def _mine(trial: Trial, position: Position, place: int) -> dict[str, str]:
    return {
        "mineral": trial.gettext(MINERAL_NAMES[MINERALS[position.deal.minerals[place]]]),
        "hex": HEX_NAMES[place],
        "money": money(revenue.current_value(position, place)),
    }


def _reached(board: Board, index: int) -> int:
    return trails.reach(board, index, LB).stops | trails.reach(board, index, SP).stops


def _each(stops: int) -> list[int]:
    return [stop for stop in range(STOP_COUNT) if stops >> stop & 1]


def _long_ways(trial: Trial, laid: Position) -> Iterator[Reason]:
    """The two bonuses, if the tile first makes them possible."""
    _ = trial.gettext
    index = laid.queue[0]
    reached = _reached(laid.board, index)

    def newly_east_of(starts: int) -> bool:
        def joined(board: Board) -> bool:
            return any(trails.stops_from(board, index, stop) & EAST for stop in _each(starts & reached))

        return joined(laid.board) and not joined(trial.before.board)

    def earned(has_bonus: Callable[[int], bool]) -> bool:
        run = best_run(laid, index) if laid.acting().has_transport else None
        return run is not None and any(has_bonus(routes.stops_of(route)) for route in run.routes)

    if newly_east_of(1 << TERMINAL_STOP):
        if earned(revenue.joins_terminal_and_east):
            text = _("Joins the Terminal to the east: {money} more on every run")
        else:
            text = _("Joins the Terminal to the east: {money} more for a route that runs that far")
        yield GREAT, text.format(money=money(TERMINAL_BONUS))
    if newly_east_of(WEST):
        if earned(revenue.joins_east_and_west):
            text = _("Joins east and west: {money} more on every run")
        else:
            text = _("Joins east and west: {money} more for a route that runs that far")
        yield GREAT, text.format(money=money(EAST_WEST_BONUS))


def _new_reach(trial: Trial, laid: Position) -> Iterator[Reason]:
    _ = trial.gettext
    index, old, new = laid.queue[0], trial.before.board, laid.board
    words = {"corporation": trial.acting}
    if (
        trails.reach(new, index, LB).stops >> SPACE_PORT & 1
        > trails.reach(old, index, LB).stops >> SPACE_PORT & 1
    ):
        yield MAIN, _("Joins {corporation}’s local base to the Space Port").format_map(words)
    if opened := _reached(new, index) & ~_reached(old, index) & ~(1 << SPACE_PORT | 1 << HOMES[index]):
        places = (STOP_HEXES[stop] for stop in _each(opened))
        yield MAIN, _opening(trial, laid, max(places, key=lambda each: revenue.current_value(laid, each)))
    elif ahead := sorted(_bare_hexes(new, index) - _bare_hexes(old, index)):
        mines = [place for place in ahead if place in laid.deal.minerals]
        if mines:
            best = max(mines, key=lambda place: revenue.current_value(laid, place))
            text = _("Leads up to the {mineral} mine on {hex}, worth {money} once built")
            yield COST, text.format_map(_mine(trial, laid, best))
        else:
            hexes = ", ".join(HEX_NAMES[place] for place in ahead)
            yield USEFUL, _("Lets {corporation} build on to {hexes}").format(hexes=hexes, **words)
    helped = [
        CORPORATIONS[each.index]
        for each in laid.corporations
        if each.floated and each.president != trial.seat and each.index != index
        if _reached(new, each.index) & ~_reached(old, each.index)
    ]
    if helped:
        yield USEFUL, _("Opens a new stop to rivals: {corporations}").format(corporations=", ".join(helped))


def _bare_hexes(board: Board, index: int) -> set[int]:
    """The hexes with no tile yet that a corporation's track leads to."""
    ends = {*trails.reach(board, index, LB).arrivals, *trails.reach(board, index, SP).arrivals}
    return {place for place in ends if HEXES[place].first_tiles and board.face(place).tile == PRINTED}


def _opening(trial: Trial, laid: Position, place: int) -> str:
    _ = trial.gettext
    if place in laid.deal.minerals:
        return _("Opens a route to the {mineral} mine on {hex}, worth {money}").format_map(
            _mine(trial, laid, place)
        )
    words = {"hex": HEX_NAMES[place], "money": money(revenue.current_value(laid, place))}
    if place in HOME_HEXES:
        owner = CORPORATIONS[HOME_HEXES.index(place)]
        return _("Opens a route to {corporation}’s local base, worth {money}").format(
            corporation=owner, **words
        )
    if place == TERMINAL_HEX:
        return _("Opens a route to the Terminal, worth {money}").format_map(words)
    return _("Opens a route to the off-board on {hex}, worth {money}").format_map(words)


def _on_the_hex(trial: Trial, laid: Position) -> Iterator[Reason]:
    _ = trial.gettext
    place = trial.move.a
    old, new = trial.before.board.face(place), laid.board.face(place)
    words = {"hex": HEX_NAMES[place], "corporation": trial.acting}
    if old.tile == PRINTED:
        if place == HOME_HEXES[laid.queue[0]]:
            yield MAIN, _("Lets track grow from {corporation}’s local base").format_map(words)
    elif new.cities:
        was, now = revenue.current_value(trial.before, place), revenue.current_value(laid, place)
        if was != now:
            text = _("Makes {hex} pay {new} instead of {old}")
            yield COST, text.format(old=money(was), new=money(now), **words)
        if sum(new.slots) > sum(old.slots):
            yield USEFUL, _("Makes room for another token on {hex}").format_map(words)


def _blocks(trial: Trial, board: Board, stop: int) -> Iterator[Reason]:
    shut_out = [
        CORPORATIONS[each.index]
        for each in trial.before.corporations
        if each.floated and not board.can_pass(each.index, stop) and _reached(board, each.index) >> stop & 1
    ]
    if shut_out:
        text = trial.gettext("Fills the city, which blocks the way for {corporations}")
        yield MAIN, text.format(corporations=", ".join(shut_out))
