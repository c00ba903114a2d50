"""Finding a deal that shows a pack's own cards at once. It is an ordinary deal, picked from many."""

import time
from collections.abc import Iterator, Mapping
from functools import cache

from spacetable import packs
from spacetable.core import pack_checks, registry
from spacetable.core.game import OptionValue, State
from spacetable.core.packs import Pack, Row

MOST_DEALS = 5000
MOST_SECONDS = 3.0  # of the processor's time
ENOUGH_DEALS = 500  # once one of them will do
MOST_MOVES = 10  # before any card is dealt
SAMPLE_DEALS = 20

Place = tuple[str, ...]


def showing_seed(pack: Pack, seats: int, seat: int, options: Mapping[str, OptionValue] | None) -> str | None:
    """A fresh seed with which `seat` sees new or changed cards, as many as could be found, or `None`.

    Of equal deals, one in which that seat starts is best, since nobody can take a card away first.
    """
    shipped = _cards(packs.shipped_pack(pack.game))
    own = {id for id, row in _cards(pack).items() if shipped.get(id) != row}
    places, deadline = _card_places(pack.game), time.process_time() + MOST_SECONDS
    best, found = (0, True), None
    for tried in range(1, MOST_DEALS + 1):
        state = registry.new_game(pack.game, seats, None, options, pack)
        starts = state.to_move == seat
        if (merit := (len(own & _first_cards(state, seat, places)), starts)) > best:
            best, found = merit, state.setup.seed
        if best == (len(own), True) or (found and tried >= ENOUGH_DEALS) or time.process_time() > deadline:
            break
    return found


def _first_cards(state: State, seat: int, places: frozenset[Place]) -> set[str]:
    """A game may begin with laying out a board. The cards that follow are shuffled by then."""
    for _ in range(MOST_MOVES):
        seen = {text for place, text in _texts(state.view(seat)) if place in places}
        if seen or state.is_over:
            break
        state.apply(state.legal_moves()[0])
    return seen


def _cards(pack: Pack) -> dict[str, Row]:
    sheets = pack_checks.workshop_of(registry.find_game(pack.game)).sheets
    rows = (row for sheet in sheets if sheet.holds_cards for row in pack.sheets.get(sheet.name, ()))
    return {row.get("Id", ""): row for row in rows}


@cache
def _card_places(game: str) -> frozenset[Place]:
    """Where an opening view has cards. Elsewhere the same text may be another thing's id, or a word."""
    cards = _cards(packs.shipped_pack(game))
    seats = registry.find_game(game).player_counts[-1]
    views = (registry.new_game(game, seats, seed).view(0) for seed in range(SAMPLE_DEALS))
    return frozenset(place for view in views for place, text in _texts(view) if text in cards)


def _texts(data: object, place: Place = ()) -> Iterator[tuple[Place, str]]:
    """Each string in a view, with the keys that lead to it."""
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _texts(value, (*place, key))
    elif isinstance(data, list):
        for value in data:
            yield from _texts(value, place)
