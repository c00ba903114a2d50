"""Bonus energy cards (S35, S36)."""

from star_architect.positions import asked, game, hand, legal, pack, play, refused, shown, stock

from spacetable.games.star_architect.rules.cards import ENERGY_CARD, Card


def energy(in_hand, held=0, **details):
    return game("energy", hands={0: in_hand}, markers={0: f"{held}e 0p"}, **details)


def test_s35_one_card_is_played_gained_and_discarded():
    state = energy("B1 B1 B3 C13")
    assert legal(state) == ["play B1", "play B3", "pass"]
    play(state, "play B1")
    assert (stock(state, 0), hand(state, 0), shown(state)["discard"]) == ("2e 0p", "B1 B3 C13", ["B1"])
    assert asked(state) == ("energy", 1)


def test_s35_a_card_may_be_kept():
    state = play(energy("B1"), "pass")
    assert (stock(state, 0), hand(state, 0), asked(state)) == ("0e 0p", "B1", ("energy", 1))


def test_s35_a_compartment_gives_no_energy_and_no_energy_card_is_played_while_building():
    assert refused(energy("C13"), "play C13").rule == "S35"
    assert refused(game("building"), "play B2").rule == "S37"


def test_s36_s47_boosts_add_up():
    state = energy("B1", stations={0: "C10 -1,0  C12 1,0"}, heroes={0: "H08"})
    assert stock(play(state, "play B1"), 0) == "5e 0p"


def test_s36_a_card_is_spent_even_for_nothing():
    for state, left in [(energy("B4", 5), "5e 0p"), (energy("B4", bank="0e 9p"), "0e 0p")]:
        play(state, "play B4")
        assert (stock(state, 0), hand(state, 0), shown(state)["discard"]) == (left, "", ["B4"])


def test_s36_peak_output_allows_two_boosted_cards_in_a_row_and_no_third():
    state = energy("B1 B1 B3", event="V18", heroes={0: "H08 H09"})
    assert asked(play(state, "play B1")) == ("energy", 0)
    assert asked(play(state, "play B3")) == ("energy", 1)
    assert stock(state, 0) == "8e 0p"


def test_s36_a_pass_gives_up_both_cards_of_peak_output():
    assert asked(play(energy("B1 B1", event="V18"), "pass")) == ("energy", 1)


def test_s36_a_boost_does_not_add_to_an_event_or_a_hero():
    details = {"heroes": {0: "H08"}, "markers": {0: "0e 4p", 1: "0e 0p", 2: "0e 0p"}}
    assert stock(game("event", event="V05", halt=True, **details), 0) == "2e 4p"
    assert stock(play(game("hiring", piles=("H14", ""), **details), "open 1", "bid 4"), 0) == "3e 0p"


def test_s36_a_boost_adds_to_the_amount_of_any_bonus_card():
    cards = pack(Card(ENERGY_CARD, "X1", "Shuttle", effect="gain_people", amount=2))
    assert stock(play(energy("X1", heroes={0: "H08"}, cards=cards), "play X1"), 0) == "0e 3p"
