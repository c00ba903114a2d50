"""Laying tiles and placing tokens (M42 to M50)."""

import pytest
from moon21.positions import cash, legal, operating, play, refused, shown, turn


def building(**details):
    return operating(**{"cash": {"LG": 100}, **details})


def hexes_offered(state):
    return {move.split()[1] for move in legal(state, "lay")}


def test_the_first_lay_is_beside_the_space_port_or_on_the_local_base():
    assert hexes_offered(building(privates={"T": 1})) == {"D8", "D10", "E7", "E11", "F10", "I11"}


def test_equal_rotations_are_one_move():
    assert legal(building(), "lay E7 9") == ["lay E7 9 0"]
    assert play(building(), "lay E7 9 3").history() == ["lay E7 9 0"]


@pytest.mark.parametrize(
    ("lay", "privates", "cost"),
    [
        ("lay E7 9 0", {}, 0),
        ("lay F12 9 0", {}, 10),
        ("lay D10 57M 1", {}, 20),
        ("lay E11 9 0", {}, 40),
        ("lay E11 9 0", {"TC": "LG"}, 10),
        ("lay E11 9 0", {"TC": 0}, 40),
    ],
)
def test_terrain_is_paid_for_the_first_tile(lay, privates, cost):
    assert cash(play(building(tiles="F10 8 0", privates=privates), lay), "LG") == [100 - cost]


def test_an_upgrade_is_free_and_returns_the_old_tile():
    state = building(phase=3, transports={"LG": "LB2"}, tiles="E11 7 3, B8 7 3, K7 7 0")
    assert legal(state, "lay E7 7") == []
    play(state, "lay E11 27 3")
    assert cash(state, "LG") == [100]
    assert "lay E7 7 0" in legal(play(state, "pass"))


def test_after_a_lay_from_one_base_the_second_must_come_from_the_other():
    assert hexes_offered(play(building(), "lay E7 9 0")) == {"I11"}
    assert "H10" not in hexes_offered(play(building(), "lay I11 57M 2"))


def test_after_a_lay_from_both_bases_the_second_may_come_from_either():
    state = building(phase=3, track="E9-F10-G11-H12-I11-J10")
    assert {"J10", "D8"} <= hexes_offered(play(state, "lay E7 9 0"))


def test_two_lays_may_go_on_one_hex_and_end_the_step():
    state = play(building(phase=3, track="E9-F10-G11-H12-I11"), "lay D10 57M 1", "lay D10 441M 1")
    assert turn(state) == ("OR2.1", "LG", "token")


def test_pitfall_3_a_city_upgrade_needs_no_new_reachable_track():
    state = building(phase=3, tiles="D10 57M 1", tokens={"VH": "D10"})
    assert "lay D10 441M 1" in legal(state)
    state = building(phase=5, tiles="D10 444M 2", tokens={"VH": "D10", "KR": "D10"})
    assert "lay D10 X14 2" in legal(state)


def test_a_plain_upgrade_must_add_a_piece_that_a_trail_can_use():
    state = building(phase=3, tiles="E7 9 0")
    assert "lay E7 23 0" in legal(state)
    assert refused(state, "lay E7 23 3").rule == "M44"


def test_trails_do_not_pass_a_blocked_city():
    assert "C11" in hexes_offered(building(tiles="D10 57M 1"))
    assert "C11" in hexes_offered(building(tiles="D10 57M 1", tokens={"LG": "D10"}))
    assert "C11" not in hexes_offered(building(tiles="D10 57M 1", tokens={"VH": "D10"}))
    assert "C11" not in hexes_offered(building(tiles="D10 57M 1", tokens={"OLS": "D10"}))


def test_trails_do_not_start_from_other_tokens():
    assert "B6" not in hexes_offered(building(tiles="B4 57M 0", tokens={"LG": "B4"}))


def test_the_bridge_company_may_build_up_to_the_rift_and_stays_open():
    state = play(building(tiles="E7 8 4", privates={"SBC": "LG"}), "lay F6 9 1")
    assert (cash(state, "LG"), shown(state, "LG")["privates"]) == ([60], ["SBC"])


def test_bridging_the_rift_pays_60_that_covers_the_terrain_and_closes_the_company():
    state = operating(tiles="E7 8 4, G5 9 1", privates={"SBC": "LG"})
    play(state, "lay F6 9 1")
    assert (cash(state, "LG"), shown(state, "LG")["privates"]) == ([20], [])


def test_a_bridged_side_is_open_to_everyone_but_a_kept_exit_on_the_rift_is_not():
    assert "lay F6 23 1" in legal(building(phase=3, tiles="E7 8 4, F6 9 1, G5 9 1"))
    assert refused(building(phase=3, tiles="E7 8 4, F6 9 1"), "lay F6 23 1").rule == "M47"


@pytest.mark.parametrize(("upgrade", "stop"), [("X7 0", "E5a"), ("X7 3", "E5b")])
def test_a_token_follows_its_citys_exits_in_an_upgrade(upgrade, stop):
    state = building(phase=3, tiles="E7 9 0, E5 X3 0", tokens={"VH": "E5a"})
    assert stop in shown(play(state, f"lay E5 {upgrade}"), "VH")["tokens"]


def test_once_the_terminal_private_has_closed_its_tile_is_an_ordinary_lay():
    state = building()
    assert legal(state, "lay F8") == ["lay F8 X29 1"]
    assert hexes_offered(play(state, "lay F8 X29 1")) == {"I11"}


@pytest.mark.parametrize(("placed", "cost"), [("", 25), ("B4", 50), ("B4 A7", 75)])
def test_one_token_a_turn_is_placed_at_a_rising_cost(placed, cost):
    state = building(step="token", track="E9-D10 E9-F8", tokens={"LG": placed})
    assert legal(state) == ["token D10", "token F8", "pass"]
    play(state, "token D10")
    assert (cash(state, "LG"), turn(state)[2]) == ([100 - cost], "transports")


def test_a_spare_slot_on_another_corporations_base_is_open():
    state = building(step="token", tiles="C7 441M 5", track="E9-D8-C7")
    assert legal(state, "token") == ["token C7"]


def test_the_token_step_is_skipped_if_no_token_can_be_paid_for():
    assert turn(play(operating(track="E9-D10", cash={"LG": 25}), "pass"))[2] == "token"
    assert turn(play(operating(track="E9-D10", cash={"LG": 24}), "pass"))[2] == "transports"
