"""The names and descriptions that the table shows."""

from spacetable.core.errors import N_
from spacetable.games.moon21.rules.components import DATA

CORPORATION_NAMES = {
    row["id"]: row["name"].replace("Consortum", "Consortium") for row in DATA["corporations"]
}

PRIVATE_NAMES = {
    # Translators: the six privates' names may stay in English. They stand in sentences as "the {private}".
    "OLS": N_("Old Landing Site"),
    "UNC": N_("UN Contract"),
    "SBC": N_("Space Bridge Company"),
    "RL": N_("Research Lab"),
    "T": N_("Terminal"),
    "TC": N_("Tunnel Company"),
}
PRIVATE_POWERS = {
    "OLS": N_(
        "Its buyer lays a tile and a black token on any mineral. A corporation that buys it gets the token."
    ),
    "UNC": N_("A corporation that buys it may add one transport to the depot, or remove one."),
    "SBC": N_("Only its corporation may bridge the rift, and earns ₡60 for doing so."),
    "RL": N_("Its corporation may build the Lab on a hex, which then pays everyone ₡20 more."),
    "T": N_("Its corporation may build the Terminal beside the Space Port, with a free token."),
    "TC": N_("Its corporation pays ₡10 for mountains. From turn 2 it can be exchanged for a pool share."),
}
# What a corporation gets by buying each.
PRIVATE_GAINS = {
    "OLS": N_("Lets {corporation} take over the black token’s place"),
    "UNC": N_("Lets {corporation} add a transport to the depot, or remove one"),
    "SBC": N_("Lets {corporation} bridge the rift, which earns ₡60"),
    "RL": N_("Lets {corporation} make a hex pay ₡20 more"),
    "T": N_("Lets {corporation} build the Terminal"),
    "TC": N_("Lets {corporation} build on mountains for ₡10 instead of ₡40"),
}
MINERAL_NAMES = {
    "X": N_("Source-X"),
    "H": N_("Helium-3"),
    "R": N_("Regolith"),
    "A": N_("Armalcolite"),
    "M": N_("Magnetite"),
}
COLOUR_NAMES = (
    # Translators: the four colours describe a tile, as in "yellow tile 9".
    N_("yellow"),
    N_("green"),
    N_("brown"),
    N_("grey"),
)
GROUP_LETTERS = {
    # Translators: north-west, in two letters or so. It names a corner of the map, and its end token.
    "NW": N_("NW"),
    # Translators: south-west.
    "SW": N_("SW"),
    # Translators: north-east.
    "NE": N_("NE"),
    # Translators: south-east.
    "SE": N_("SE"),
}
OFFBOARD_NAMES = {
    "NW": N_("north-west off-board"),
    "SW": N_("south-west off-board"),
    "NE": N_("north-east off-board"),
    "SE": N_("south-east off-board"),
}
GROUND_NAMES = {
    # Translators: flat ground.
    "plain": N_("plain"),
    "hill": N_("hill"),
    "mountain": N_("mountain"),
    "space_port": N_("Space Port"),
    "terminal": N_("Terminal"),
}
# The rule that tells of each private.
PRIVATE_RULES = {
    "OLS": "landing-site",
    "UNC": "contract",
    "SBC": "rift",
    "RL": "lab",
    "T": "terminal",
    "TC": "tunnel",
}


def percent(shares: int) -> str:
    return f"{shares * 10}%"


def money(amount: int) -> str:
    """With no mark between thousands, since languages differ on it and sums rarely pass four digits."""
    return f"₡{amount}" if amount >= 0 else f"−₡{-amount}"
