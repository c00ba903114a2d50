"""Star Architect as plain text, for `print(state)`. All that may be secret comes from the seat's view."""

from typing import Any

from spacetable.core import terminal
from spacetable.games.star_architect.rules import grid
from spacetable.games.star_architect.rules.cards import CardSet
from spacetable.games.star_architect.rules.deal import TURNS
from spacetable.games.star_architect.rules.state import StarState
from spacetable.games.star_architect.rules.station import Station

View = dict[str, Any]


def as_text(state: StarState, seat: int | None) -> str:
    view, cards = state.view(seat), state.position.cards
    players = zip(state.setup.players, state.position.players, strict=True)
    return terminal.paragraphs(
        _heading(state, view),
        _players(state, view),
        *(deck for name, player in players for deck in _decks(name, player.station)),
        terminal.listing("Hand", [_named(cards, id) for id in view["hand"] or ()]),
    )


def _named(cards: CardSet, id: str) -> str:
    return f"{id} {cards.by_id[id].name}"


def _heading(state: StarState, view: View) -> list[str]:
    cards = state.position.cards
    heroes = [
        f"{_named(cards, pile['top'])} (pile {number})"
        for number, pile in enumerate(view["piles"], 1)
        if pile["top"]
    ]
    lines = [
        f"Star Architect, turn {view['turn']} of {TURNS}: {terminal.standing(state, view['phase'])}",
        f"Event: {_named(cards, view['event'])}",
        *terminal.listing("For hire", heroes),
    ]
    if auction := view["auction"]:
        bidder = auction["bidder"]
        bid = "no bid yet" if bidder is None else f"{state.setup.players[bidder]} bids {auction['bid']}"
        lines.append(f"Auction: {_named(cards, auction['hero'])}, {bid}")
    return lines


def _players(state: StarState, view: View) -> list[str]:
    rows = [
        [
            terminal.seat_label(state, seat),
            player["score"],
            f"{player['energy']}/{player['energy_limit']}",
            player["people"],
            player["hand_size"],
            " ".join(player["heroes"]),
        ]
        for seat, player in enumerate(view["players"])
    ]
    return terminal.columns(["", "Score", "Energy", "People", "Hand", "Heroes"], rows)


def _decks(name: str, station: Station) -> list[list[str]]:
    """A plan of each deck, with x along the top and y down the side."""
    levels = sorted({grid.coordinates(cell)[2] for cell in station.cards}, reverse=True)
    return [
        [f"{name}, deck {level}:" if len(levels) > 1 else f"{name}:", *_plan(station, level)]
        for level in levels
    ]


def _plan(station: Station, level: int) -> list[str]:
    """`-` and `|` are airlocks, and `^` and `v` hatches."""
    places = {cell: grid.coordinates(cell) for cell in station.cards}
    here = {cell: (x, y) for cell, (x, y, z) in places.items() if z == level}
    pitch = max(len(station.cards[cell].id) for cell in here) + (5 if station.stacked else 3)
    top, left = max(y for _, y in here.values()) + 1, min(x for x, _ in here.values()) - 1
    texts = {}
    for cell, (x, y) in here.items():
        card, line, column = station.cards[cell], -2 * y, x * pitch
        sides = grid.side_letters(station.openings(card))
        west, east = ("-" if side in sides else " " for side in "WE")
        texts[line, column] = west + card.id + "^" * ("U" in sides) + "v" * ("D" in sides) + east
        texts.update({(line + step, column): "|" for side, step in (("N", -1), ("S", 1)) if side in sides})
        texts[-2 * top, column], texts[line, left * pitch] = str(x), f"{y:3}"
    return [line for line in terminal.grid(texts) if line]
