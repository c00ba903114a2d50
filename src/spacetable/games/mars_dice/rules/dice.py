"""Resources, the colours of dice, and the symbols that costs and effects name (2.1)."""

from typing import Final

COLOURS: Final[list[str]] = ["red", "blue", "green", "grey", "yellow"]
# D2: each colour's common, uncommon and rare face, so a resource's colour is its number // 3.
RESOURCES: Final[list[str]] = [
    *["heat", "event", "nuclear"],
    *["water", "energy", "oxygen"],
    *["plant", "microbe", "animal"],
    *["steel", "titanium", "city"],
    *["credit", "science", "influence"],
]
RARITY_OF_FACE: Final[list[int]] = [0, 0, 0, 1, 1, 2]
DICE_PER_COLOUR: Final = 12

# A symbol is a resource's number or one of these. A purse counts each resource, and then wilds.
WILD: Final = 15
FIRST_COLOUR: Final = 16
ANY: Final = 21
ALIKE: Final = 22
CARD: Final = 23
NONE: Final = -1
SYMBOLS: Final[list[str]] = [*RESOURCES, "wild", *COLOURS, "any", "alike", "card"]
SYMBOL_OF: Final[dict[str, int]] = {name: symbol for symbol, name in enumerate(SYMBOLS)}


def is_colour(symbol: int) -> bool:
    return FIRST_COLOUR <= symbol < ANY


def covers(symbol: int, resource: int) -> bool:
    """Whether a die showing the resource is what the symbol asks for."""
    return symbol in (resource, ANY, ALIKE, FIRST_COLOUR + resource // 3)


def faces_of(symbol: int) -> list[int]:
    return [resource for resource in range(WILD) if covers(symbol, resource)]


def names(symbols: list[int]) -> list[str]:
    return [SYMBOLS[symbol] for symbol in symbols]


def spread(purse: list[int]) -> list[int]:
    """A purse as one symbol for each die and wild."""
    return [symbol for symbol, count in enumerate(purse) for _ in range(count)]


def symbols_in(move: str) -> list[int]:
    """Those that follow the verb of a move such as `pay heat wild`."""
    return [SYMBOL_OF[word] for word in move.split()[1:]]
