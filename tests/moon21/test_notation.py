"""Moves as text."""

import random

import pytest
from moon21.positions import game, new_game, refused

from spacetable.games.moon21.rules.moves import parse

EXAMPLES = [
    *["pass", "buy OLS", "bid TC", "price 105", "accept", "decline"],
    *["par LG 90", "buy LG ipo 10", "buy LG pool 20", "sell VH 30", "issue 20"],
    *["trade VH LG", "give KR", "exchange VH 10"],
    *["lay D10 57M 1", "token E5b", "lab K9", "buy_private RL", "depot_add 3", "depot_remove 4"],
    *["transfer 2 SP", "run", "run LB2:I11-H10 SP10:E9-E7-E5a"],
    *["buy_transport 3 depot SP", "buy_transport 2 VH:LB SP", "president_sell LG 10", "bankrupt"],
]
RECORDS_ONLY = ["end_game", "settle", "buy LG ipo 10 #3", "sell LG 20 #4 #1"]
NONSENSE = [
    *["", "  ", "fly", "PASS", "pass now", "pass #1", "#1", "par LG", "par LG 65", "par XX 90", "sell LG 15"],
    *["price", "price -5", "price 1.5", "price ٥", "price 1 2", "price " + "9" * 5000],  # noqa: RUF001
    *["lay Z9 9 0", "lay E7 9 6", "lay E9 SP1 0", "token E5", "token E9a", "token E7", "buy LG ipo 10 #9"],
    *["run SP2", "run SP2:", "run SP7:E9-D10", "run XX2:E9-D10", "run SP2:E9--D10", "run SP2:E9-E7-E5"],
    *["{move}", "\x1b[2J", "<script>"],
]


@pytest.mark.parametrize("text", EXAMPLES + RECORDS_ONLY)
def test_a_move_is_written_as_it_is_read(text):
    assert str(parse(text)) == text


def test_moves_are_equal_and_hash_alike_exactly_when_their_text_is_the_same():
    assert len({parse(text) for text in EXAMPLES * 2}) == len(EXAMPLES)
    assert parse("pass") != "pass"


def test_spacing_is_free():
    assert parse("  par\tLG   90\n") == parse("par LG 90")


@pytest.mark.parametrize("text", NONSENSE, ids=lambda text: ascii(text[:24]))
def test_nonsense_is_refused_in_one_short_printable_line(text):
    message = str(refused(game(), text))
    assert message.isprintable()
    assert len(message) < 200


@pytest.mark.parametrize("move", [None, 3, b"pass", ["pass"]], ids=repr)
def test_only_moves_and_text_can_be_applied(move):
    assert "is not a 21Moon move" in str(refused(game(), move))


@pytest.mark.parametrize("text", RECORDS_ONLY)
def test_a_player_cannot_make_a_step_that_only_records_hold(text):
    assert "imported record" in str(refused(game(shares={"LG": {0: 50}}), text))


@pytest.mark.parametrize("players", [2, 5])
def test_every_listed_move_of_a_random_game_reads_back(players):
    chance = random.Random(players)
    state = new_game(players)
    while not state.is_over:
        moves = state.legal_moves()
        assert [parse(str(move)) for move in moves] == moves
        assert len(set(moves)) == len(moves)
        state.apply(chance.choice(moves))
