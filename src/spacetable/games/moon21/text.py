"""21Moon as plain text, for `print(state)`."""

from typing import Any

from spacetable.core import terminal
from spacetable.games.moon21.rules.components import GROUPS
from spacetable.games.moon21.rules.hexes import HEXES, Hex
from spacetable.games.moon21.rules.state import MoonState

View = dict[str, Any]
HEX_PITCH = 5


def as_text(state: MoonState, seat: int | None) -> str:
    view = state.view(seat)
    return terminal.paragraphs(
        _heading(state, view), _auction(view) or _map(view), _players(state, view), _corporations(view)
    )


def _heading(state: MoonState, view: View) -> list[str]:
    decision = " ".join(filter(None, [view["acting"], view["step"]]))
    lines = [f"21Moon, {view['round']}, phase {view['phase']}: {terminal.standing(state, decision)}"]
    if pending := view["pending"]:
        lines.append(f"Pending: {pending['move']}" + (f" for {pending['price']}" if pending["price"] else ""))
    depot = [f"{count} of size {size}" for size, count in view["depot"].items() if count]
    return [*lines, *terminal.listing("Depot", [*depot, "any number of size 10"])]


def _auction(view: View) -> list[str]:
    names = [player["name"] for player in view["players"]]
    rows = [
        [
            private,
            lot["price"],
            ", ".join(f"{names[seat]} {bid}" for seat, bid in enumerate(lot["bids"]) if bid),
        ]
        for private, lot in view["auction"].items()
    ]
    return terminal.columns(["Private", "Price", "Bids"], rows)


def _map(view: View) -> list[str]:
    texts = {}
    for place in HEXES:
        letter, row = place.name[0], int(place.name[1:])
        column = (ord(letter) - ord("A") + 1) * HEX_PITCH
        texts[-1, column], texts[row, 0], texts[row, column] = letter, f"{row:2}", _hex(place, view)
    top = min(row for row, _ in texts if row >= 0) - 1
    return terminal.grid({(max(row, top), column): text for (row, column), text in texts.items()})


def _hex(place: Hex, view: View) -> str:
    """A tile and its rotation, or else what is printed: a corner, cities, a mineral or bare ground."""
    if place.name in view["tiles"]:
        return "{}/{}".format(*view["tiles"][place.name])
    if place.kind == "offboard":
        return GROUPS[place.group]
    if place.kind == "space_port":
        return "SP"
    return str("o" * place.stop_count + view["minerals"].get(place.name, "")) or "."


def _players(state: MoonState, view: View) -> list[str]:
    rows = [
        [
            terminal.seat_label(state, seat) + (" (bankrupt)" if player["bankrupt"] else ""),
            player["cash"],
            player["score"],
            _holdings(player),
        ]
        for seat, player in enumerate(view["players"])
    ]
    return terminal.columns(["", "Cash", "Worth", "Holds"], rows)


def _corporations(view: View) -> list[str]:
    rows = []
    for name in view["market_order"]:
        each = view["corporations"][name]
        transports = [f"{base}{size}" for base, sizes in each["transports"].items() for size in sizes]
        rows.append(
            [
                f"{'>' if name == view['acting'] else ' '} {name}",
                "pool" if each["president"] == "pool" else f"seat {each['president']}",
                *(each[key] for key in ("price", "cash", "ipo", "pool")),
                " ".join(transports),
                " ".join(each["tokens"]),
                ", ".join(filter(None, [_holdings(each), " ".join(each["end_tokens"])])),
            ]
        )
    headings = ["", "President", "Price", "Cash", "IPO", "Pool", "Transports", "Tokens", "Holds"]
    return terminal.columns(headings, rows)


def _holdings(holder: View) -> str:
    shares = [f"{name} {percent}%" for name, percent in holder["shares"].items()]
    return ", ".join([*shares, *holder["privates"]])
