"""Laying a new table."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from spacetable.core import documents, registry
from spacetable.core.errors import N_, BadInput, BadSetup
from spacetable.core.game import OptionValue, Setup
from spacetable.core.packs import Pack
from spacetable.tables import changes, clocks, keys
from spacetable.tables.affairs import Affairs, HouseRules, Series
from spacetable.tables.changes import Change
from spacetable.tables.seats import Seat, fill_seats, names_of, people_in
from spacetable.tables.table import Table

MAX_PACE = 10.0


def setup_for(
    game: str,
    seats: Sequence[Seat],
    options: Mapping[str, OptionValue],
    seed: str | None = None,
    rules: int | None = None,
    pack: Pack | None = None,
) -> Setup:
    return Setup(
        game=game,
        rules=registry.find_game(game).rules_version if rules is None else rules,
        players=names_of(fill_seats(seats)),
        seed=registry.fresh_seed(len(seats)) if seed is None else seed,
        options=options,
        pack=pack,
    )


def lay(
    setup: Setup,
    seats: Sequence[Seat],
    house_rules: HouseRules,
    pace: float,
    *,
    moves: Sequence[str] = (),
    one_screen: bool = False,
    known_deal: bool = False,
    series: Series | None = None,
) -> Change:
    """A table that no key opens yet. Its first person is its host."""
    check_pace(pace)
    documents.check_action_count(len(moves))
    seated = fill_seats(seats)
    awaited = tuple(number for number, seat in enumerate(seated) if seat.open)
    host = next((number for number in people_in(seated) if number not in awaited), None)
    if awaited and (host is None or one_screen):
        raise BadSetup("A table with open seats needs a person, at a screen of their own, as its host.")
    entry, timeline = changes.start(setup, moves)
    times = clocks.set_up(house_rules.clock, len(seated), len(timeline.steps)) if house_rules.clock else None
    affairs = Affairs(house_rules, awaited, times=times, series=series)
    id = secrets.token_hex(12)
    return Change(entry, Table(id, 0, seated, one_screen, pace, (), timeline, (), known_deal, host, affairs))


def with_keys(start: Change, browser: str | None) -> tuple[Change, tuple[Seat, ...]]:
    """Cut a key for each person who has come, the host's for `browser`. Also gives the seats with tokens."""
    table = start.table
    come = [seat for seat in table.people if not table.seats[seat].open]
    cut = {seat: keys.cut(seat, browser if seat == table.host else None) for seat in come}
    tokens = {number: token for number, (_, token) in cut.items()}
    if table.one_screen and table.host is not None:
        cut = {table.host: cut[table.host]}
        tokens |= {seat: keys.sibling(tokens[table.host], seat) for seat in come if seat != table.host}
    seats = tuple(replace(seat, token=tokens.get(number)) for number, seat in enumerate(table.seats))
    return replace(start, table=replace(table, keys=tuple(key for key, _ in cut.values()))), seats


def check_pace(seconds: float) -> float:
    if not 0 <= seconds <= MAX_PACE:
        raise BadInput(N_("The bots’ pause must be from 0 to {limit} seconds."), {"limit": f"{MAX_PACE:g}"})
    return seconds
