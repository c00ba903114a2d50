"""The worked example of the rules: three players, the first of whom (J1) founds and runs LG."""

from moon21.positions import cash, new_game, operating, play, refused, shown, turn


def row(state):
    """A row of the example's table: J1's cash, LG's cash, LG's price."""
    return (*cash(state, 0, "LG"), shown(state, "LG")["price"])


def after_step_4():
    state = play(new_game(), "pass", "buy OLS", "lay A7 57M 0", "buy UNC", "pass", "buy SBC", "pass")
    assert row(play(state, "buy RL")) == (480, 0, None)

    play(state, "buy T", "buy TC")
    assert row(play(state, "par LG 90")) == (300, 180, 90)

    # The others found VH and KR, which will use up the 2s.
    play(state, "par VH 60", "par KR 60", "buy LG ipo 10", "buy VH ipo 10", "buy KR ipo 10")
    assert row(play(state, "buy LG ipo 10")) == (120, 360, 90)
    assert shown(state, 0)["shares"] == {"LG": 40}
    assert not shown(state, "LG")["floated"]

    play(state, "pass", "pass", "pass")
    assert turn(state) == ("CR1", "LG", "corporate")
    assert row(play(state, "issue 10")) == (120, 450, 90)
    assert shown(state, "LG")["floated"]
    return play(state, "pass", "issue 20", "pass", "issue 20", "pass")


def test_the_example_plays_as_its_table_says():
    state = after_step_4()
    assert turn(state) == ("OR1.1", "LG", "track")
    assert row(play(state, "lay D10 57M 1", "lay I11 57M 2")) == (130, 430, 90)

    assert row(play(state, "pass")) == (130, 430, 80)

    assert row(play(state, "buy_transport 2 depot LB", "buy_transport 2 depot SP")) == (130, 190, 80)
    assert shown(state, "LG")["transports"] == {"LB": [2], "SP": [2]}

    play(state, "pass")
    play(state, "pass", "pass", "buy_transport 2 depot LB", "buy_transport 2 depot SP", "pass")
    play(state, "pass", "pass", "buy_transport 2 depot LB", "pass", "pass")
    assert turn(state) == ("OR1.2", "LG", "track")
    assert row(play(state, "lay H10 57M 2", "pass", "pass")) == (140, 170, 80)

    assert row(play(state, "run LB2:I11-H10 SP2:E9-D10")) == (160, 240, 90)

    assert row(play(state, "buy_transport 3 depot SP")) == (160, 90, 90)
    assert shown(state)["phase"] == 3
    assert shown(state, "LG")["transports"] == {"LB": [2], "SP": [2, 3]}


def test_a_mineral_beside_the_bare_local_base_cannot_be_built_on():
    assert refused(after_step_4(), "lay H10 57M 2").rule == "M44"


def test_on_green_tiles_d10_pays_40_and_h10_30():
    state = operating("run", transports={"LG": "LB2 SP2"}, tiles="D10 441M 1, H10 441M 2, I11 57M 2")
    play(state, "run LB2:I11-H10 SP2:E9-D10")
    assert cash(state, "LG", 0) == [30 + 30, 540 + 5 * (20 + 40) // 10]
