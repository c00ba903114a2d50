"""The printed numbers, read from components.json. Things are known by their index in these lists."""

import json
import pkgutil
from typing import Any, Final

DATA: Final[dict[str, Any]] = json.loads(
    pkgutil.get_data("spacetable.games.moon21", "components.json") or b""
)


def _column(table: str, field: str) -> list[Any]:
    return [row[field] for row in DATA[table]]


def _by_player_count(field: str) -> dict[int, int]:
    return {int(count): row[field] for count, row in DATA["players"].items()}


BANK_CASH: Final[int] = DATA["bank"]
STARTING_CASH: Final = _by_player_count("cash")
CERTIFICATE_LIMITS: Final = _by_player_count("certificate_limit")
HOLDING_LIMITS: Final = {
    count: limit // 10 for count, limit in _by_player_count("holding_limit_percent").items()
}

# Amounts of stock are counted in shares of 10%.
SHARES: Final = 10
CERTIFICATES: Final = 9
PRESIDENTS_CERTIFICATE: Final = 0
POOL_LIMIT: Final[int] = DATA["shares"]["pool_limit_percent"] // 10
FLOAT_AT: Final[int] = DATA["shares"]["float_percent"] // 10

MINIMUM_RAISE: Final[int] = DATA["auction"]["minimum_raise"]
ALL_PASS_DISCOUNT: Final[int] = DATA["auction"]["all_pass_discount"]

OPERATING_ROUNDS: Final[list[int]] = DATA["calendar"]["operating_rounds_per_turn"]
LAST_TURN: Final = len(OPERATING_ROUNDS)
TUNNEL_EXCHANGE_TURN: Final = 2
RESERVED_RELEASE_TURN: Final = 3
PRIVATES_CLOSE_TURN: Final = 4
SPACE_PORT_UPGRADES: Final[dict[int, int]] = {
    3: DATA["tiles"]["SP1"]["cities"][0]["value"],
    5: DATA["tiles"]["SP2"]["cities"][0]["value"],
}
SPACE_PORT_VALUE: Final[int] = DATA["hexes"][DATA["space_port_hex"]]["cities"][0]["value"]

EAST_WEST_BONUS: Final[int] = DATA["bonuses"]["east_west"]
TERMINAL_BONUS: Final[int] = DATA["bonuses"]["east_terminal"]
RIFT_BONUS: Final[int] = DATA["bonuses"]["rift_crossing"]
LAB_BONUS: Final[int] = DATA["bonuses"]["research_lab"]
LOCAL_BASE_VALUE: Final[int] = DATA["bonuses"]["local_base_value"]
END_TOKEN_VALUE: Final[int] = DATA["bonuses"]["end_token_per_share"]
END_TOKENS_PER_GROUP: Final[int] = DATA["bonuses"]["end_tokens_per_group"]

CORPORATIONS: Final[list[str]] = _column("corporations", "id")
CORPORATION_COUNT: Final = 7
TOKEN_COSTS: Final[list[list[int]]] = _column("corporations", "token_costs")

PRIVATES: Final[list[str]] = _column("privates", "id")
PRIVATE_COUNT: Final = 6
OLS: Final = 0
UNC: Final = 1
SBC: Final = 2
RL: Final = 3
TERMINAL: Final = 4
TC: Final = 5
PRIVATE_VALUES: Final[list[int]] = _column("privates", "value")
PRIVATE_INCOMES: Final[list[int]] = _column("privates", "income")
PRIVATE_MIN_PRICES: Final[list[int]] = _column("privates", "min_price")
PRIVATE_MAX_PRICES: Final[list[int]] = _column("privates", "max_price")
TUNNEL_MOUNTAIN_COST: Final[int] = DATA["privates"][TC]["mountain_cost"]

BASES: Final = ["LB", "SP"]
LB: Final = 0
SP: Final = 1
TRANSPORTS_PER_BASE: Final[int] = DATA["transports_per_base"]

# A transport is known by its size, and so is the phase that it starts.
SIZES: Final[list[int]] = _column("transports", "stops")
LARGEST: Final = 10
TRANSPORT_PRICES: Final[dict[int, int]] = {row["stops"]: row["price"] for row in DATA["transports"]}
DEPOT_COUNTS: Final[dict[int, int]] = {
    row["stops"]: row["count"] for row in DATA["transports"] if row["count"]
}
RUSTS: Final[dict[int, int]] = {
    int(row["rusted_by"]): row["stops"] for row in DATA["transports"] if row["rusted_by"]
}

COLOURS: Final = ["yellow", "green", "brown", "gray"]
BEST_COLOUR: Final[dict[int, int]] = {int(row["name"]): len(row["colours"]) - 1 for row in DATA["phases"]}
TERMINAL_VALUES: Final[dict[int, int]] = {
    int(phase): value for phase, value in DATA["tiles"]["X29"]["cities"][0]["value"].items()
}

MINERALS: Final[list[str]] = _column("minerals", "id")
MINERAL_COUNTS: Final[list[int]] = _column("minerals", "count")
MINERAL_VALUES: Final[list[list[int]]] = [
    [values[colour] for colour in COLOURS] for values in _column("minerals", "values")
]

GROUPS: Final = ["NW", "SW", "NE", "SE"]
