"""Moves as text."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from star_architect.positions import building, game, hiring, last_tricks, legal, play, refused

from spacetable import IllegalMove
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules.moves import parse

EXAMPLES = [
    *[
        "pass",
        "pay",
        "wreck 0,1",
        "wreck -2,0,-1",
        "open 1",
        "open 2",
        "bid 1",
        "bid 12",
        "play B1",
        "play B2",
    ],
    *["build C13 0,-1", "build C13 -1,0", "build C32 0,0,1", "build C32 40,-40,40"],
    *["trick V19 0", "trick H03 0", "trick H03 2", "trick H02 1 0,0", "trick H02 1 -1,2,3"],
]
NONSENSE = [
    *["", "  ", "fly", "PASS", "pass now", "pay 2", "wreck", "wreck C13", "open", "open one", "open 1 3"],
    *["bid", "bid -3", "bid +3", "bid 3.5", "bid ٥", "bid ²", "bid 1_0", "bid " + "9" * 5000],  # noqa: RUF001
    *["play", "play B1 B1", "build", "build C13", "build 0,-1", "build C13 0 -1", "build C13 0, -1"],
    *[f"build C13 {cell}" for cell in ["0", "0,", ",", "0,-1,0,0", "0,--1", "-,1", "a,b", "64,0", "0,128"]],
    *["build C13 0," + "9" * 5000, "build " + "C" * 5000 + " 0,1", "build {card} 0,1", "build \x1b[2J 0,1"],
    *["trick", "trick H02", "trick H02 B", "trick H02 -1", "trick H02 1 0,1 0,2"],
    *["{move}", "\x1b[2J", "<script>", "pass\npass", "\ud800"],
]
WORDS = st.sampled_from(["pass", "pay", "wreck", "open", "bid", "play", "build", "trick"])
CARDS = st.sampled_from(["B1", "C13", "C32", "C00", "H02", "H03", "H05", "V19", "X"])
NUMBERS = st.integers(-1, 7).map(str)
CELLS = st.lists(st.integers(-1, 1) | st.integers(-70, 70), min_size=2, max_size=3).map(
    lambda numbers: ",".join(map(str, numbers))
)
NEAR_MOVES = st.one_of(
    st.tuples(WORDS, *parts).map(" ".join)
    for parts in [
        (),
        (NUMBERS,),
        (CELLS,),
        (CARDS,),
        (CARDS, CELLS),
        (CARDS, NUMBERS),
        (CARDS, NUMBERS, CELLS),
    ]
)


@cache
def every_kind_of_decision():
    return [
        game("event", event="V01", stations={0: "C15 0,1"}),
        hiring(6, 6),
        play(hiring(6, 6), "open 1"),
        play(hiring(6, 6), "open 1", "bid 3"),
        game("energy", hands={0: "B1 C13"}),
        building("B1 C13 C32"),
        building("B1 C13 C32", stacked=True),
        last_tricks(event="V19", heroes={0: "H02 H03 H05"}, stations={1: "C03 0,1  C16 1,0"}),
        last_tricks(),
    ]


@pytest.mark.parametrize("text", EXAMPLES)
def test_a_move_is_written_as_it_is_read(text):
    assert str(parse(text)) == text


def test_moves_are_equal_and_hash_alike_exactly_when_their_text_is_the_same():
    assert len({parse(text) for text in EXAMPLES * 2}) == len(EXAMPLES)
    assert all((parse(one) == parse(two)) == (one == two) for one in EXAMPLES for two in EXAMPLES)
    assert parse("pass") != "pass"


def test_spacing_is_free_and_the_main_deck_of_a_station_needs_no_number():
    assert parse("  build\tC13   0,-1,0\n") == parse("build C13 0,-1")


@pytest.mark.parametrize("text", NONSENSE, ids=lambda text: ascii(text[:24]))
def test_nonsense_is_refused_in_one_short_printable_line(text):
    message = str(refused(building("C13"), text))
    assert message.isprintable()
    assert len(message) < 200


@pytest.mark.parametrize("move", [None, 3, b"pass", ["pass"]], ids=repr)
def test_only_moves_and_text_can_be_applied(move):
    assert "is not a Star Architect move" in str(refused(game(), move))


@given(st.text() | NEAR_MOVES)
def test_any_text_is_a_listed_move_or_an_illegal_one(text):
    for before in every_kind_of_decision():
        state = before.clone()
        try:
            state.apply(text)
        except IllegalMove as error:
            assert str(error).isprintable()
            assert state.view(0) == before.view(0)
        else:
            assert state.history()[-1] in legal(before)
            assert GAME.audit(state) == []
