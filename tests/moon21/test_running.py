"""Routes drawn by hand, revenue and the payout (M51 to M58)."""

import pytest
from moon21.positions import EAST_WEST, TERMINAL_EAST, cash, legal, operating, play, refused, shown, turn

TERMINAL_WEST = "F8-E9-E11-E13-D14-C15"
# From the Space Port to D10, and from there on to B12 and to A9.
BRANCHES = "E9-D10-C11-B12 D10-C9-B8-A9"


def running(transports, track, **details):
    return operating("run", transports={"LG": transports}, track=track, **details)


def earned(state, move):
    """The payout and what the treasury keeps. Seat 0 holds half of LG."""
    before = cash(state, 0, "LG")
    after = cash(play(state, move), 0, "LG")
    return (after[0] - before[0]) * 2, after[1] - before[1]


def test_the_run_step_has_no_pass_but_takes_an_empty_run():
    state = running("SP2", "E9-D10")
    assert legal(state) == ["run SP2:E9-D10", "run", "transfer 2 LB"]
    assert earned(state, "run") == (0, 0)


def test_the_run_step_is_skipped_if_no_trail_reaches_a_stop():
    state = play(operating(transports={"LG": "SP2"}, cash={"LG": 120}, tiles="E7 9 0"), "pass")
    assert (turn(state)[2], shown(state, "LG")["price"]) == ("transports", 80)


def test_a_transport_may_change_base_before_the_run():
    state = running("LB2", "E9-D10")
    assert legal(state) == ["run", "transfer 2 SP"]
    assert legal(play(state, "transfer 2 SP")) == ["run SP2:E9-D10", "run"]


@pytest.mark.parametrize(
    ("mineral", "values"),
    [
        ("X", [20, 40, 60, 80]),
        ("H", [30, 40, 50, 60]),
        ("R", [20, 20, 40, 50]),
        ("A", [40, 30, 30, 20]),
        ("M", [10, 10, 10, 10]),
    ],
)
def test_a_mineral_pays_by_the_colour_of_its_tile(mineral, values):
    tiles = ["D10 57M 1", "D10 441M 4", "D10 X15 4", "D10 X22 4"]
    states = [running("SP2", "", tiles=tile, minerals={"D10": mineral}) for tile in tiles]
    assert [earned(state, "run SP2:E9-D10")[0] - 20 for state in states] == values


@pytest.mark.parametrize(("phase", "value"), [(2, 30), (4, 30), (5, 20), (6, 20), (10, 10)])
def test_the_terminal_pays_less_as_phases_pass(phase, value):
    assert earned(running("SP6", "E9-F8", phase=phase), "run SP6:E9-F8") == (20 + value, 0)


def test_a_route_may_end_at_a_blocked_local_base_for_30():
    assert earned(running("SP2", "E9-D8-C7"), "run SP2:C7-D8-E9") == (50, 0)


def test_both_cities_of_a_double_tile_count_and_each_gets_the_lab():
    state = running("SP3", "E5a-E7-E9-D8-D6-E5b", lab="E5")
    assert earned(state, "run SP3:E5a-E7-E9-D8-D6-E5b") == (20 + 2 * (30 + 20), 0)


def test_routes_may_share_a_stop_and_each_counts_it():
    assert earned(running("SP2 SP2", "D10-E9-F8"), "run SP2:E9-D10 SP2:E9-F8") == (100, 0)


def test_a_route_through_both_bases_earns_for_its_own():
    path = "E9-F10-G11-H12-I11"
    assert earned(running("LB2", path), f"run LB2:{path}") == (0, 50)
    assert earned(running("SP2", path), f"run SP2:{path}") == (50, 0)


def test_pitfall_4_east_and_west_earn_80_more():
    assert earned(running("SP5", EAST_WEST), f"run SP5:{EAST_WEST}") == (20 + 20 + 30 + 20 + 20 + 80, 0)


def test_an_east_west_run_takes_the_end_tokens_that_it_lacks_while_they_last():
    state = play(running("SP5", EAST_WEST, end_tokens={"LG": "SW"}), f"run SP5:{EAST_WEST}")
    assert shown(state, "LG")["end_tokens"] == ["SW", "SE"]
    assert shown(state)["end_tokens_left"] == {"NW": 4, "SW": 3, "NE": 4, "SE": 3}
    gone = dict.fromkeys(["VH", "KR", "ITC", "HMQ"], "SE")
    state = play(running("SP5", EAST_WEST, end_tokens=gone), f"run SP5:{EAST_WEST}")
    assert shown(state, "LG")["end_tokens"] == ["SW"]


def test_two_western_corners_earn_plain_revenue_and_no_end_token():
    path = "C15-D14-E13-E11-E9-D8-D6-C5-B6-A5"
    state = running("SP3", path)
    assert earned(state, f"run SP3:{path}") == (60, 0)
    assert shown(state, "LG")["end_tokens"] == []


def test_pitfall_5_the_terminal_and_the_east_earn_30_and_an_extra_stop():
    state = running("SP2", TERMINAL_EAST)
    assert legal(state)[0] == f"run SP2:{TERMINAL_EAST}"
    assert earned(state, f"run SP2:{TERMINAL_EAST}") == (20 + 30 + 20 + 30, 0)


def test_pitfall_5_each_route_gets_the_terminal_bonus():
    other = "F8-F6-G5-H4-I3-J4-K3-K1"
    south = "E9-F8-G9-G11-H12-I11-J12-K13-L14"
    state = running("SP2 SP4", f"{south} {other}", tokens={"LG": "F8"})
    assert earned(state, f"run SP4:{south} SP2:{other}") == ((120 + 30) + (50 + 30), 0)


def test_pitfall_5_the_terminal_and_the_west_earn_neither():
    assert refused(running("SP2", TERMINAL_WEST), f"run SP2:{TERMINAL_WEST}").rule == "M52"
    assert earned(running("SP3", TERMINAL_WEST), f"run SP3:{TERMINAL_WEST}") == (30 + 20 + 20, 0)


def test_pitfall_6_a_second_route_may_meet_the_first_instead_of_its_base():
    state = running("SP2 SP3", BRANCHES, tokens={"LG": "D10"})
    assert earned(state, "run SP2:E9-D10 SP3:B12-C11-D10-C9-B8-A9") == ((20 + 40) + (20 + 40 + 20), 0)


def test_pitfall_6_the_refusal_names_the_route_and_the_condition_that_it_fails():
    state = running("SP2 SP3", f"{BRANCHES} E9-F8", tokens={"LG": "D10"})
    assert str(refused(state, "run SP2:E9-F8 SP3:B12-C11-D10")) == (
        "The SP 3 route must visit its base or share a stop with that base's other route."
    )
    assert str(refused(state, "run SP3:B12-C11-D10")) == (
        "The SP 3 route must visit its own base, since no other route of that base does."
    )


def test_pitfall_6_meeting_the_other_bases_route_is_not_enough():
    state = running("SP2 LB3", BRANCHES, tokens={"LG": "D10"})
    assert refused(state, "run SP2:E9-D10 LB3:B12-C11-D10").rule == "M54"


def test_players_and_corporations_are_paid_but_not_the_ipo_or_the_pool():
    shares = {"LG": {0: 30, 1: 10, "LG": 10, "VH": 20, "pool": 10}, "VH": {2: 20}}
    state = running("SP2", "E9-D10", shares=shares)
    bank = shown(state)["bank"]
    play(state, "run SP2:E9-D10")
    assert (cash(state, 0, 1, 2, "LG", "VH"), shown(state)["bank"]) == ([555, 545, 540, 5, 10], bank - 35)


@pytest.mark.parametrize(
    ("move", "column", "after"),
    [
        pytest.param("run", 4, 3, id="nothing-moves-left"),
        pytest.param("run LB2:I11-H10", 4, 3, id="treasury-income-moves-left"),
        pytest.param("run SP2:E9-D10", 8, 8, id="50-at-110-stays"),
        pytest.param("run SP2:E9-D10", 7, 8, id="50-at-100-moves-right"),
        pytest.param("run SP2:E9-D10 SP2:E9-F8", 3, 4, id="100-at-60-moves-right"),
        pytest.param("run SP2:E9-D10 SP2:E9-F8", 2, 4, id="100-at-50-moves-right-twice"),
    ],
)
def test_pitfall_7_the_price_moves_at_zero_half_and_double(move, column, after):
    state = running("LB2 SP2 SP2", "D10-E9-F8 I11-H10", prices={"LG": (6, column)})
    assert shown(play(state, move), "LG")["market"] == [6, after]
