"""Events as sentences."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from spacetable.core.drawing import LogLine
from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.games.moon21.drawing.words import GROUP_LETTERS, PRIVATE_NAMES, money, percent
from spacetable.games.moon21.rules.components import CORPORATIONS
from spacetable.games.moon21.rules.hexes import HEX_INDEX, HEXES

Gettext = Callable[[str], str]

CHAPTERS = {
    # Translators: each round has a name, then a short one for a small button.
    "stock_round": (N_("Stock round {turn}"), N_("Stock {turn}")),
    "corporate_round": (N_("Corporate round {turn}"), N_("Corp. {turn}")),
    "operating_round": (N_("Operating round {turn}.{number}"), N_("Oper. {turn}.{number}")),
}

ROUTINE = frozenset(["passed", "operates", "income", "price_moved"])

# A name after a slash is a variant, chosen by `_variant`.
SENTENCES = {
    "game_over": N_("The game is over."),
    "released": N_("{corporation} may now be founded."),
    "space_port_upgraded": N_("The Space Port now pays {money}."),
    # Translators: in the log, {holder} is a player or a corporation, and {shares} is such as "20%".
    "passed": N_("{holder} passes."),
    "bid": N_("{holder} bids {money} for the {private}."),
    "withdrew": N_("{holder} withdraws from the contest for the {private}."),
    "won_private": N_("{holder} buys the {private} for {money}."),
    "won_private/free": N_("{holder} has to take the {private}, free."),
    "discounted": N_("Everyone has passed, so the {private} falls to {money}."),
    "founded": N_("{holder} founds {corporation} at {money} a share."),
    "bought/ipo": N_("{holder} buys {shares} of {corporation} from its IPO for {money}."),
    "bought/pool": N_("{holder} buys {shares} of {corporation} from the pool for {money}."),
    "sold": N_("{holder} sells {shares} of {corporation} for {money}."),
    "issued": N_("{corporation} issues {shares} for {money}."),
    "traded": N_("{holder} trades with {source}: a share of {given} for one of {corporation}."),
    "exchanged": N_("{holder} exchanges the Tunnel Company for {shares} of {corporation}."),
    "floated": N_("{corporation} floats."),
    "president": N_("{holder} becomes president of {corporation}."),
    "receivership": N_("{corporation} has no president and goes into receivership."),
    "sold_out": N_("The round ends with {corporation} sold out."),
    "left_in_pool": N_("The round ends with shares of {corporation} in the pool."),
    "price_moved/up": N_("{corporation}’s price rises from {old} to {new}."),
    "price_moved/down": N_("{corporation}’s price falls from {old} to {new}."),
    "income": N_("The {private} pays {holder} {money}."),
    "operates": N_("{corporation} operates."),
    "laid": N_("{holder} lays a tile on {hex} for {money}."),
    "laid/free": N_("{holder} lays a tile on {hex}."),
    "bridged": N_("{corporation} bridges the rift and earns {money}."),
    "token": N_("{holder} places a token on {stop} for {money}."),
    "token/free": N_("{holder} places a token on {stop}."),
    "lab": N_("{corporation} builds the Research Lab on {hex}."),
    "transferred/LB": N_("{corporation} moves a size {size} transport to its local base."),
    "transferred/SP": N_("{corporation} moves a size {size} transport to the Space Port."),
    # Translators: {routes} is a list such as "LB I11–H10 (₡70), SP E9–D10 (₡50)".
    "ran": N_("{corporation} runs {routes}."),
    # Translators: {group} is a corner of the map in letters, such as NW.
    "end_token": N_("{corporation} earns the {group} end token."),
    "paid_out": N_("{corporation} pays {share} a share and keeps {treasury}."),
    "paid_out/paid": N_("{corporation} pays {share} a share."),
    "paid_out/kept": N_("{corporation} keeps {treasury} and pays nothing."),
    "paid_out/nothing": N_("{corporation} earns nothing."),
    "bought_transport/LB": N_(
        "{corporation} buys a size {size} transport from {seller} for {money}, for its local base."
    ),
    "bought_transport/SP": N_(
        "{corporation} buys a size {size} transport from {seller} for {money}, for the Space Port."
    ),
    "bought_transport/depot LB": N_(
        "{corporation} buys a size {size} transport for {money}, for its local base."
    ),
    "bought_transport/depot SP": N_(
        "{corporation} buys a size {size} transport for {money}, for the Space Port."
    ),
    "contributed": N_("{holder} pays {money} towards {corporation}’s transport."),
    "phase": N_("Phase {size} begins."),
    "rusted": N_("All size {size} transports rust."),
    "depot_added": N_("{corporation} adds a size {size} transport to the depot."),
    "depot_removed": N_("{corporation} removes a size {size} transport from the depot."),
    "bought_private": N_("{corporation} buys the {private} from {holder} for {money}."),
    "private_closed": N_("The {private} closes."),
    "offered": N_("{corporation} makes {holder} an offer of {money}."),
    "declined": N_("{holder} declines."),
    "bankrupt": N_("{holder} is bankrupt."),
    "closed": N_("{corporation} closes."),
}


def narrate(event: Event, players: Sequence[str], gettext: Gettext) -> LogLine | None:
    data = event.data
    if event.kind in CHAPTERS:
        text, short = (gettext(each).format_map(data) for each in CHAPTERS[event.kind])
        return LogLine(text, chapter=short)
    variant = _variant(event.kind, data)
    sentence = SENTENCES.get(f"{event.kind}/{variant}" if variant else event.kind)
    if sentence is None:
        return None
    words = {field: _word(field, value, players, gettext) for field, value in data.items()}
    if event.kind == "paid_out":
        words["share"] = money(data["payout"] // 10)
    actor = data["holder"] if data.get("holder") in CORPORATIONS else data.get("corporation")
    style = (f"c-{actor}" if actor else "") + (" turn" if event.kind == "operates" else "")
    return LogLine(gettext(sentence).format_map(words), style=style, routine=event.kind in ROUTINE)


def stops_along(path: Sequence[str]) -> str:
    """A route by its stops alone."""
    places = (name.rstrip("ab") for name in path)
    return "–".join(name for name in places if HEXES[HEX_INDEX[name]].stop_count)


def _variant(kind: str, data: Mapping[str, Any]) -> str:
    match kind:
        case "bought":
            return str(data["source"])
        case "price_moved":
            return "up" if data["new"] > data["old"] else "down" if data["new"] < data["old"] else "level"
        case "won_private" | "laid" | "token" if not data["money"]:
            return "free"
        case "ran" if not data["routes"]:
            return "nothing"
        case "paid_out" if not (data["payout"] and data["treasury"]):
            return "paid" if data["payout"] else "kept" if data["treasury"] else "nothing"
        case "bought_transport" if data["seller"] == "depot":
            return f"depot {data['base']}"
        case "bought_transport" | "transferred":
            return str(data["base"])
    return ""


def _word(field: str, value: Any, players: Sequence[str], gettext: Gettext) -> object:
    match field:
        case "holder" if isinstance(value, int):
            return players[value]
        case "money" | "old" | "new" | "treasury":
            return money(value)
        case "shares":
            return percent(value)
        case "private":
            return gettext(PRIVATE_NAMES[value])
        case "group":
            return gettext(GROUP_LETTERS[value])
        case "seller":
            return value.partition(":")[0]
        case "stop":
            return value.rstrip("ab")
        case "routes":
            return ", ".join(
                f"{each['base']} {stops_along(each['path'])} ({money(each['revenue'])})" for each in value
            )
    return value
