"""Privates in the hands of corporations (M41, M67 to M73)."""

import pytest
from moon21.positions import cash, game, legal, operating, play, refused, shown, turn


def with_private(private, owner=0, **details):
    return operating(**{"cash": {"LG": 200}, "privates": {private: owner}, **details})


def bought(private, **details):
    return play(with_private(private, **details), f"buy_private {private}", "price 1")


@pytest.mark.parametrize(
    ("private", "income"), [("OLS", 0), ("UNC", 5), ("SBC", 10), ("RL", 10), ("T", 15), ("TC", 15)]
)
@pytest.mark.parametrize("owner", [1, "LG"])
def test_pitfall_4_privates_pay_their_published_income_to_any_owner(private, income, owner):
    state = game("CR1", shares={"LG": {0: 50}}, privates={private: owner}, cash={owner: 0})
    assert cash(play(state, "pass"), owner) == [income]


@pytest.mark.parametrize(
    ("private", "most"), [("OLS", 1), ("UNC", 45), ("SBC", 60), ("RL", 90), ("T", 120), ("TC", 150)]
)
def test_a_private_sells_from_1_to_its_highest_price(private, most):
    state = play(with_private(private), f"buy_private {private}")
    assert legal(state) == [f"price {amount}" for amount in range(1, most + 1)]


@pytest.mark.parametrize("step", ["track", "token", "run", "transports", "privates"])
def test_a_private_can_be_bought_in_any_step_which_then_goes_on(step):
    state = with_private(
        "TC", step=step, transports={"LG": "SP2"}, track="E9-D10", privates={"TC": 0, "T": 1}
    )
    play(state, "buy_private TC", "price 30")
    assert (cash(state, 0, "LG"), shown(state, "LG")["privates"]) == ([570, 170], ["TC"])
    assert turn(state) == ("OR2.1", "LG", step)


def test_the_black_token_becomes_a_free_extra_token():
    state = bought("OLS", tiles="B4 57M 0", tokens={"OLS": "B4"})
    charter = shown(state, "LG")
    assert (charter["tokens"], charter["token_costs"]) == (["B4", "E9", "I11"], [25, 50, 75])
    assert (charter["privates"], shown(state)["ols_token"]) == ([], None)


def test_the_black_token_is_removed_if_the_buyer_is_already_on_its_hex():
    state = bought("OLS", tiles="E5 X1 0", tokens={"OLS": "E5a", "LG": "E5b"})
    assert (shown(state, "LG")["tokens"], shown(state)["ols_token"]) == (["E5b", "E9", "I11"], None)


def test_the_black_token_stays_if_its_private_just_closes():
    state = game("CR4", shares={"LG": {0: 50}}, privates={"OLS": 0}, tiles="B4 57M 0", tokens={"OLS": "B4"})
    assert shown(play(state, "pass"))["ols_token"] == "B4"


def test_the_contract_adds_a_size_of_this_phase_or_the_depot_or_removes_one_in_the_depot():
    state = bought("UNC", phase=4, depot={4: 0})
    assert legal(state) == [
        *["depot_add 4", "depot_add 5", "depot_add 6"],
        *["depot_remove 5", "depot_remove 6", "pass"],
    ]
    assert shown(state, "LG")["privates"] == []


def test_an_added_transport_is_sold_next():
    state = play(bought("UNC", step="transports", depot={2: 0}), "depot_add 2")
    assert legal(state) == ["buy_transport 2 depot LB", "buy_transport 2 depot SP"]


def test_removing_a_transport_starts_no_phase_and_the_step_goes_on():
    state = play(bought("UNC", depot={2: 0}), "depot_remove 3")
    assert (shown(state)["depot"]["3"], shown(state)["phase"], turn(state)[2]) == (3, 2, "track")


def test_passing_on_the_contract_does_not_end_the_step():
    assert turn(play(bought("UNC"), "pass"))[2] == "track"


def test_the_lab_goes_on_any_mineral_base_or_the_terminal_and_closes():
    state = with_private("RL", "LG")
    assert len(legal(state, "lab")) == 17 + 7 + 1
    play(state, "lab K9")
    assert (shown(state)["lab"], shown(state, "LG")["privates"], turn(state)[2]) == ("K9", [], "track")


def test_owning_the_lab_holds_the_privates_step_open():
    state = operating(privates={"RL": "LG"}, transports={"LG": "SP2"})
    assert turn(play(state, "pass")) == ("OR2.1", "LG", "privates")


def test_the_terminal_is_laid_unconnected_with_a_free_token_and_uses_no_lay():
    state = play(with_private("T", "LG"), "lay F8 X29 0")
    assert legal(state) == ["token F8", "pass"]
    play(state, "token F8")
    charter = shown(state, "LG")
    assert (charter["cash"], charter["token_costs"], charter["privates"]) == (200, [50, 75], [])
    assert turn(play(state, "lay D10 57M 1", "lay I11 57M 2"))[2] == "token"


def test_the_terminal_closes_even_if_its_token_is_declined():
    state = play(with_private("T", "LG"), "lay F8 X29 0", "pass")
    assert (shown(state, "LG")["privates"], shown(state, "LG")["tokens"]) == ([], ["E9", "I11"])
    assert turn(state)[2] == "track"


def test_the_terminal_cannot_be_laid_after_the_second_lay():
    state = play(with_private("T", "LG"), "lay D10 57M 1")
    assert "lay F8 X29 0" in legal(state)
    assert refused(play(state, "lay I11 57M 2"), "lay F8 X29 0").rule == "M40"
