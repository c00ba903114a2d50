"""Every way in which a move can be refused."""

from functools import partial

import pytest
from refusals import unreached
from star_architect.positions import RING, building, game, hiring, last_tricks, play, refused


def toll(event="V01", markers="3e 3p"):
    return partial(game, "event", event=event, stations={0: "C21 0,1  C15 0,2"}, markers={0: markers})


def build(*arguments, **details):
    return partial(building, *arguments, **details)


def tricks(hero, rival="H15", **details):
    """The event and a third player see to it that seat 0 is asked."""
    return partial(last_tricks, event="V20", heroes={0: hero, 1: rival, 2: "H16"}, **details)


auction = partial(hiring, 6, 5, piles=("H15", "H07"))
energy = partial(game, "energy", hands={0: "B1 C13"})

# A position, the moves of which the last is refused, its rule, and a part of the message.
CASES = [
    (last_tricks, "pass", "S20", "game is over"),
    # Tolls
    (toll(), "pass", "S24", "Pay the toll"),
    (toll(markers="1e 3p"), "pay", "S24", "too little energy"),
    (toll("V11", "3e 0p"), "pay", "S24", "too few people"),
    (toll(), "wreck 4,-2", "S52", "no compartment at 4,-2"),
    (toll(), "wreck 0,1", "S52", "Ore Warehouse is not exposed"),
    (toll(), "wreck 0,0", "S52", "Control Compartment is not exposed"),
    # Hiring
    (auction, "bid 3", "S28", "Open an auction"),
    (auction, "open 0", "S28", "piles are 1 and 2"),
    (auction, "open 3", "S28", "are 1 and 2"),
    (auction, "open 2", "S28", "Doctor takes a bid of at least 7, and you have 6"),
    (partial(auction, pile_sizes=(3, 0)), "open 2", "S34", "empty"),
    (auction, "open 1, pass", "S28", "name your bid"),
    (auction, "open 1, bid 2", "S28", "at least 3"),
    (auction, "open 1, bid 7", "S28", "than the 6 you have"),
    (auction, "open 1, bid 3, open 1", "S29", "Raise the bid"),
    (auction, "open 1, bid 3, bid 3", "S29", "at least 4"),
    (auction, "open 1, bid 3, bid 6", "S29", "than the 5 you have"),
    # Energy
    (energy, "build C13 0,-1", "S35", "energy phase"),
    (energy, "play B2", "S3", "do not hold"),
    (energy, "play C13", "S35", "Escape Pod is not a bonus energy card"),
    # Building
    (build("B1"), "play B1", "S37", "building phase"),
    (build("C13"), "build C14 -1,0", "S3", "do not hold the card “C14”"),
    (build("B1"), "build B1 0,1", "S37", "Battery Pack is not a compartment"),
    (build("C48"), "build C48 0,1", "S15", "costs 8 energy, and you can hold only 5"),
    (build("C13", markers="1e 0p"), "build C13 0,-1", "S37", "costs 2 energy, and you have 1"),
    (build("C17", markers="5e 3p"), "build C17 0,1", "S37", "takes 4, and you have 3"),
    (build("C13"), "build C13 0,0", "S38", "already there"),
    (build("C13"), "build C13 1,1", "S38", "share an edge"),
    (build("C32"), "build C32 0,0,1", "S58", "one deck"),
    (build("C18", "C22 1,0"), "build C18 1,1", "S39", "No airlock of the station"),
    (build("C14"), "build C14 0,-1", "S39", "north edge is a wall"),
    (build("C13"), "build C13 -1,0", "S39", "east edge is a wall"),
    (build("C13"), "build C13 0,1", "S39", "south edge is a wall"),
    (build("C13"), "build C13 1,0", "S39", "west edge is a wall"),
    (build("C32", stacked=True), "build C32 0,0,-1", "S39", "ceiling has no hatch"),
    (build("C31", stacked=True), "build C31 0,0,1", "S39", "floor has no hatch"),
    (build("C13", "C22 1,0"), "build C13 1,-1", "S41", "north airlock would face a wall of the Fuel"),
    (build("C14", "C21 0,1"), "build C14 -1,1", "S41", "east airlock would face a wall of the Ore"),
    (build("C15", "C22 1,0"), "build C15 1,1", "S41", "south airlock"),
    (build("C16", "C21 0,1"), "build C16 1,1", "S41", "west airlock"),
    (build("C31", "C22 1,0", stacked=True), "build C31 1,0,-1", "S41", "closed floor"),
    (build("C32", "C22 1,0", stacked=True), "build C32 1,0,1", "S41", "closed ceiling"),
    # Tricks
    (tricks("H04"), "pay", "S48", "end phase"),
    (tricks("H04"), "trick H03 1", "S48", "no unused trick “H03”"),
    (tricks("H04"), "trick V19 1", "S48", "no unused trick “V19”"),
    (tricks("H15"), "trick H15 1", "S48", "no unused trick “H15”"),
    (tricks("H04", used={0: "H04"}), "trick H04 1", "S48", "no unused trick “H04”"),
    (tricks("H04"), "trick H04 1 0,1", "S48", "not aimed at a compartment"),
    (tricks("H04"), "trick H04 0", "S49", "on a rival"),
    (tricks("H04", "H01"), "trick H04 1", "S50", "has a guard"),
    (tricks("H04", ""), "trick H04 1", "S49", "scores less"),
    (tricks("H02", stations={1: RING}), "trick H02 1 1,1", "S49", "no exposed compartment"),
    (tricks("H02", stations={1: "C15 0,1"}), "trick H02 1", "S52", "Name the compartment"),
    (tricks("H02", stations={1: "C15 0,1  C04 1,0"}), "trick H02 1 1,0", "S52", "Shipyard is not exposed"),
    (tricks("H05", hands={1: ""}), "trick H05 1", "S49", "no cards"),
    (tricks("H04", markers={1: "3e 0p"}), "trick H04 1", "S49", "none to take"),
    (tricks("H03", markers={0: "5e 0p"}), "trick H03 1", "S49", "no room"),
]


def error_of(build, moves):
    *before, last = moves.split(", ")
    return refused(play(build(), *before), last)


@pytest.mark.parametrize(
    ("build", "moves", "rule", "phrase"), CASES, ids=[f"{case[2]} {case[3]}" for case in CASES]
)
def test_the_move_is_refused_by_its_rule(build, moves, rule, phrase):
    error = error_of(build, moves)
    assert error.rule == rule
    assert phrase in str(error)


def test_every_refusal_in_the_rules_has_a_case():
    errors = [error_of(build, moves) for build, moves, _, _ in CASES]
    assert unreached("spacetable.games.star_architect.rules", errors) == set()
