"""A state keeps its past moves as bytes."""

import pytest

import spacetable
from spacetable.games.moon21.rules import packing
from spacetable.games.moon21.rules.moves import parse
from spacetable.games.moon21.rules.state import MoonState

MOVES = [
    "pass",
    "price 0",
    "price 999999",
    "buy_transport 10 depot SP",
    "lay E7 7 5",
    "sell SWP 30 #0 #3",
    "run",
    "run SP3:E9-E7-E5a LB2:E5b-E7",
    "end_game",
]


@pytest.mark.parametrize("text", MOVES)
def test_a_packed_move_comes_back_the_same(text):
    move = parse(text)
    assert packing.unpack(packing.pack(move) * 2) == [move, move]


def test_a_state_made_from_moves_has_their_history():
    state = spacetable.new_game("21moon", 3, 7)
    made = MoonState(state.setup, state.position, [parse(text) for text in MOVES], None)
    assert made.history() == [str(parse(text)) for text in MOVES]


@pytest.mark.parametrize("other", ["run", "run SP4:E9-E7-E5a", "run LB3:E9-E7-E5a", "run SP3:E9-E7-E5b"])
def test_runs_are_equal_only_with_the_same_routes(other):
    assert parse("run SP3:E9-E7-E5a") == parse("run SP3:E9-E7-E5a") != parse(other)
