"""The searching bots at Star Architect."""

from star_architect.positions import game, opinion


def test_its_last_build_is_the_one_with_a_bonus():
    state = game(turn=20, hands={0: "C01 C13 C35"}, markers={0: "8e 4p"}, stations={0: "C22 1,0"})
    assert opinion(state).startswith("build C01")


def test_it_pays_a_toll_rather_than_lose_a_point():
    state = game("event", turn=10, event="V01", stations={0: "C06 -1,0"}, markers={0: "4e 2p"})
    assert opinion(state) == "pay"


def test_it_spends_its_last_people_on_a_hero():
    state = game("hiring", turn=20, piles=("H15", "H07"), markers={0: "0e 4p", 1: "0e 0p", 2: "0e 0p"})
    assert opinion(state) == "open 1"
