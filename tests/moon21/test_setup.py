"""Setup, the calendar, the market and the score (M6 to M13, M76 to M78)."""

from collections import Counter

import pytest
from moon21.positions import cash, game, legal, new_game, operating, play, shown, turn

from spacetable.games.moon21.rules import market


def finish_turn(state):
    """LG, which has a transport, no track and no cash, does nothing."""
    return play(state, "pass")


def idle(round_name, **details):
    return operating("track", round_name, transports={"LG": "SP4"}, **details)


@pytest.mark.parametrize(("players", "each"), [(2, 600), (3, 540), (4, 410), (5, 340)])
def test_the_bank_pays_starting_cash_by_the_number_of_players(players, each):
    state = new_game(players)
    assert cash(state, *range(players)) == [each] * players
    assert shown(state)["bank"] == 12_000 - each * players


@pytest.mark.parametrize("seed", range(5))
def test_seventeen_minerals_are_dealt_and_one_corporation_is_reserved(seed):
    view = shown(new_game(seed=seed))
    assert Counter(view["minerals"].values()) == {"X": 3, "H": 4, "R": 4, "A": 4, "M": 2}
    assert view["reserved"] in view["corporations"]


def test_every_corporation_starts_with_tokens_at_home_and_on_the_space_port():
    homes = {"SSF": "D12", "SWP": "C7", "HMQ": "D2", "VH": "G7", "ITC": "I5", "LG": "I11", "KR": "K9"}
    state = new_game()
    assert {name: set(shown(state, name)["tokens"]) for name in homes} == {
        name: {home, "E9"} for name, home in homes.items()
    }


@pytest.mark.parametrize(
    ("direction", "start", "end"),
    [
        (market.up, (2, 2), (1, 2)),
        (market.up, (1, 2), (1, 2)),
        (market.down, (2, 2), (3, 2)),
        (market.down, (3, 14), (3, 14)),
        (market.right, (2, 2), (2, 3)),
        (market.right, (6, 9), (5, 9)),
        (market.right, (0, 17), (0, 17)),
        (market.left, (2, 2), (2, 1)),
        (market.left, (1, 2), (2, 2)),
        (market.left, (5, 0), (6, 0)),
    ],
)
def test_markers_turn_at_the_edges_of_the_market(direction, start, end):
    assert divmod(direction(start[0] * market.WIDTH + start[1]), market.WIDTH) == end


def test_market_order_is_price_then_column_then_arrival():
    prices = {"KR": (2, 2), "LG": (2, 2), "VH": (3, 3), "ITC": (1, 2)}
    state = game(shares={name: {0: 20} for name in prices}, prices=prices)
    assert shown(state)["market_order"] == ["ITC", "VH", "KR", "LG"]


def test_a_marker_that_moves_goes_behind_those_in_its_new_cell():
    state = game("SR2", shares={"LG": {0: 50}, "VH": {1: 50}}, prices={"LG": 90, "VH": 80})
    assert shown(play(state, "sell LG 10"))["market_order"] == ["VH", "LG"]


@pytest.mark.parametrize(
    ("last", "following"), [("OR1.1", "OR1.2"), ("OR1.2", "SR2"), ("OR4.2", "SR5"), ("OR5.2", "OR5.3")]
)
def test_rounds_follow_the_calendar(last, following):
    assert turn(finish_turn(idle(last)))[0] == following


def test_the_reserved_corporation_can_be_founded_from_the_third_stock_round():
    assert legal(game("SR2"), "par SSF") == []
    assert len(legal(finish_turn(idle("OR2.2")), "par SSF")) == 4


@pytest.mark.parametrize(("round_name", "value"), [("CR2", 20), ("CR3", 30), ("CR4", 30), ("CR5", 40)])
def test_the_space_port_improves_in_turns_three_and_five(round_name, value):
    state = game(round_name, shares={"LG": {0: 50}}, transports={"LG": "SP2"}, track="E9-D10")
    play(state, "pass", "pass", "run SP2:E9-D10")
    assert cash(state, 0) == [540 + (value + 30) // 2]


def test_privates_close_before_paying_in_the_fourth_turn():
    state = play(game("CR4", shares={"LG": {0: 50}}, privates={"TC": 0, "T": "LG"}), "pass")
    assert turn(state)[0] == "OR4.1"
    assert cash(state, 0, "LG") == [540, 0]
    assert shown(state, 0)["privates"] == shown(state, "LG")["privates"] == []


def test_rounds_with_no_decision_are_played_out():
    assert turn(play(game("SR1"), "pass", "pass", "pass")) == ("SR2", 0, "stock")


def test_the_game_ends_with_the_third_operating_round_of_turn_five():
    state = finish_turn(idle("OR5.3"))
    assert (state.is_over, state.to_move, legal(state)) == (True, None, [])
    assert state.scores() == [540 + 5 * 80, 540, 540]
    assert state.winners() == [0]


def test_a_score_is_cash_shares_end_tokens_and_privates_but_no_treasury():
    state = game(
        shares={"LG": {0: 50, 1: 10}, "VH": {0: 20, "LG": 10}},
        prices={"VH": 60},
        cash={0: 7, "LG": 500},
        end_tokens={"LG": "NW SE"},
        privates={"RL": 0, "TC": "LG"},
    )
    assert state.scores() == [7 + 5 * (90 + 100) + 2 * 60 + 60, 540 + 90 + 100, 540]
    assert state.winners() == []


def test_equal_scores_share_the_win():
    assert finish_turn(idle("OR5.3", cash={2: 940})).winners() == [0, 2]


def test_a_record_may_end_the_game_by_agreement():
    state = game(cash={1: 541})
    state.replay("end_game")
    assert state.winners() == [1]
