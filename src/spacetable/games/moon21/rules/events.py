"""The events of 21Moon. The rules give numbers; names are looked up only if somebody listens."""

from typing import Final

from spacetable.core.events import Event
from spacetable.games.moon21.rules.components import BASES, CORPORATIONS, GROUPS, PRIVATES
from spacetable.games.moon21.rules.hexes import HEX_NAMES, STOP_NAMES
from spacetable.games.moon21.rules.holders import holder_name
from spacetable.games.moon21.rules.moves import SELLERS
from spacetable.games.moon21.rules.tiles import TILES

FIELDS: Final[dict[str, str]] = {
    "stock_round": "turn",
    "corporate_round": "turn",
    "operating_round": "turn number",
    "game_over": "",
    "quiet_last_round": "",
    "released": "corporation",
    "space_port_upgraded": "money",
    "passed": "holder",
    "bid": "holder private money",
    "withdrew": "holder private",
    "won_private": "holder private money",
    "discounted": "private money",
    "founded": "holder corporation money",
    "bought": "holder corporation source shares money",
    "sold": "holder corporation shares money",
    "issued": "corporation shares money",
    "traded": "holder source corporation given",
    "exchanged": "holder corporation shares",
    "floated": "corporation",
    "president": "holder corporation",
    "receivership": "corporation",
    "sold_out": "corporation",
    "left_in_pool": "corporation",
    "price_moved": "corporation old new",
    "income": "holder private money",
    "operates": "corporation",
    "laid": "holder hex tile rotation money bases",
    "bridged": "corporation money",
    "token": "holder stop money",
    "lab": "corporation hex",
    "transferred": "corporation size base",
    "end_token": "corporation group",
    "paid_out": "corporation payout treasury",
    "bought_transport": "corporation size seller base money",
    "contributed": "holder corporation money",
    "phase": "size",
    "rusted": "size",
    "depot_added": "corporation size",
    "depot_removed": "corporation size",
    "bought_private": "corporation private holder money",
    "private_closed": "private",
    "offered": "corporation holder money",
    "declined": "holder",
    "bankrupt": "holder",
    "closed": "corporation",
}

_FIELD_LISTS: Final[dict[str, list[str]]] = {kind: fields.split() for kind, fields in FIELDS.items()}
_NAMES: Final[dict[str, list[str]]] = {
    "corporation": CORPORATIONS,
    "given": CORPORATIONS,
    "private": PRIVATES,
    "hex": HEX_NAMES,
    "stop": STOP_NAMES,
    "tile": TILES,
    "base": BASES,
    "bases": ["", "LB", "SP", "BOTH"],
    "group": GROUPS,
    "seller": list(SELLERS.values()),
}


def event(kind: str, numbers: list[int]) -> Event:
    return Event(kind, {field: _shown(field, numbers[at]) for at, field in enumerate(_FIELD_LISTS[kind])})


def _shown(field: str, number: int) -> object:
    if field in ("holder", "source"):
        return holder_name(number)
    return _NAMES[field][number] if field in _NAMES else number
