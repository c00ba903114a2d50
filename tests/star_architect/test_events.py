"""Events, tolls and the supply (S15 to S27)."""

import pytest
from star_architect.positions import (
    RING,
    asked,
    game,
    hand,
    last_tricks,
    legal,
    new_game,
    pack,
    play,
    refused,
    shown,
    stock,
    stocks,
)

from spacetable.games.star_architect.rules.cards import EVENT, Card
from spacetable.games.star_architect.rules.state import start

BEACONS = {0: "C15 0,1", 1: "C14 -1,0", 2: "C13 0,-1"}


def turned_up(event, **details):
    return game("event", event=event, halt=True, **details)


def own_event(effect, who, amount=0, **details):
    """A turn with an event of another pack. Seat 0 leads and seat 2 is last, unless `heroes` is given."""
    cards = pack(Card(EVENT, "X1", "Oddity", effect=effect, amount=amount, who=who))
    details = {"heroes": {0: "H05 H13", 1: "H14"}, "used": {0: "H05"}, "piles": ("H15", "H16"), **details}
    return game("event", event="X1", cards=cards, **details)


def decisions_of_the_turn(state):
    turn, decisions = shown(state)["turn"], []
    while shown(state)["turn"] == turn:
        decisions.append(asked(state))
        play(state, "pass")
    return decisions


def seats_asked(state, phase):
    return [seat for each, seat in decisions_of_the_turn(state) if each == phase]


def test_s15_people_have_no_limit_and_each_warehouse_adds_five_to_that_of_energy():
    state = game(
        "supply",
        stations={1: "C21 0,1", 2: "C22 1,0"},
        heroes={2: "H09"},
        markers={0: "4e 20p", 1: "9e 0p", 2: "14e 0p"},
    )
    assert stocks(state) == ["5e 22p", "10e 2p", "15e 2p"]


def test_s16_an_empty_bank_gives_nothing():
    state = game("supply", players=2, markers={0: "0e 30p", 1: "0e 0p"})
    assert stocks(state) == ["2e 30p", "2e 0p"]


def test_s5_s17_a_short_bank_serves_the_first_player_first():
    state = turned_up("V04", first=2, markers={0: "0e 0p", 1: "0e 37p", 2: "0e 0p"})
    assert stocks(state) == ["0e 1p", "0e 37p", "0e 2p"]


def test_s17_a_shortfall_is_never_made_up():
    state = game("supply", markers={0: "5e 0p"}, hands={0: "C13"}, piles=("H07", "H06"), coming="V15")
    play(state, "pass", "pass", "pass", "build C13 0,-1", "pass", "pass")
    assert (shown(state)["turn"], stock(state, 0)) == (2, "3e 2p")


def test_s18_a_loss_takes_what_there_is_to_the_bank():
    state = turned_up("V09", markers={0: "5e 0p", 1: "1e 0p", 2: "0e 0p"})
    assert stocks(state) == ["3e 0p", "0e 0p", "0e 0p"]
    assert stock(state, "bank") == "37e 40p"


@pytest.mark.parametrize(("before", "after"), [(9, 5), (4, 4)])
def test_s19_s24_a_warehouse_wrecked_for_a_toll_takes_the_energy_above_five(before, after):
    state = game("event", event="V01", stations={**BEACONS, 0: "C22 1,0"}, markers={0: f"{before}e 0p"})
    player = shown(play(state, "wreck 1,0"), 0)
    assert (player["energy"], player["energy_limit"]) == (after, 5)


def test_s21_a_demand_comes_before_the_supply():
    assert stock(game("event", event="V02", markers={0: "0e 0p"}), 0) == "2e 2p"
    assert stock(game("event", event="V03", markers={0: "0e 9p"}), 0) == "2e 8p"


def test_s21_s46_a_ban_ends_with_its_turn():
    state = game("event", event="V12", coming="V16")
    assert seats_asked(state, "building") == []
    assert seats_asked(state, "building") == [1, 2, 0]


@pytest.mark.parametrize(
    ("who", "heroes", "affected"),
    [
        ("all", {0: "H01"}, [0, 1, 2]),
        ("unguarded", {0: "H01", 1: "H15"}, [1, 2]),
        ("leader", {0: "H15", 1: "H14 H14"}, [1]),
        ("leader", {0: "H15", 2: "H01"}, [0, 2]),
        ("leader", {}, []),
        ("last", {0: "H15", 1: "H14 H14"}, [2]),
        ("last", {1: "H16"}, [0, 2]),
        ("last", {}, []),
    ],
)
def test_s22_an_event_touches_those_whom_it_names(who, heroes, affected):
    state = own_event("gain_people", who, 4, heroes=heroes, used={}, halt=True)
    assert stocks(state) == ["3e 7p" if seat in affected else "3e 3p" for seat in range(3)]


def test_s22_a_pack_played_from_the_start_has_no_leader_on_the_first_turn():
    tax = Card(EVENT, "X1", "Tax", effect="lose_people", amount=3, who="leader", copies=20)
    cards = pack(tax, drop=" ".join(f"V{number:02}" for number in range(1, 21)))
    state = start(new_game().setup, cards)
    assert (shown(state)["event"], stocks(state)) == ("X1", ["5e 5p"] * 3)


def test_s22_a_player_who_comes_to_lead_during_a_toll_is_not_asked():
    state = own_event(
        "toll_people", "leader", 1, heroes={}, used={}, stations={**BEACONS, 0: "C21 0,1  C15 0,2"}
    )
    play(state, "wreck 0,2")
    assert asked(state)[0] == "hiring"
    state = own_event("toll_people", "leader", 1, heroes={}, used={}, stations={0: "C15 0,1", 1: "C14 -1,0"})
    assert asked(play(state, "wreck 0,1")) == ("event", 1)


def test_s22_a_guard_hired_later_in_the_turn_does_not_lift_a_ban():
    state = own_event("ban_build", "unguarded", heroes={1: "H01"}, used={}, piles=("H01", "H07"))
    play(state, "open 1", "bid 5")
    assert shown(state, 0)["guarded"]
    assert seats_asked(state, "building") == [1]


@pytest.mark.parametrize(
    ("effect", "phase"), [("ban_hire", "hiring"), ("ban_energy", "energy"), ("ban_build", "building")]
)
def test_s22_s23_a_ban_on_the_leader_leaves_the_others_their_phase(effect, phase):
    assert seats_asked(own_event(effect, "leader"), phase) == [1, 2]


def test_s22_a_player_banned_from_hiring_does_not_bid_either():
    state = play(own_event("ban_hire", "leader"), "open 1", "bid 3", "pass")
    assert shown(state, 1)["heroes"] == ["H14", "H15"]


def test_s22_s26_a_supply_ban_on_the_last_leaves_the_others_supplied():
    assert stocks(own_event("ban_supply", "last")) == ["5e 5p", "5e 5p", "3e 3p"]


def test_s22_a_permission_for_the_last_is_theirs_alone():
    state = own_event("allow_energy", "last", hands={0: "B1 B1", 2: "B3 B3"})
    play(state, "pass", "pass", "pass", "play B1", "pass", "play B3")
    assert asked(state) == ("energy", 2)


def test_s22_a_trick_for_the_last_is_theirs_alone():
    assert seats_asked(own_event("trick_people", "last", 1), "end") == [2]


@pytest.mark.parametrize(("event", "banned"), [("V13", "hiring"), ("V14", "energy"), ("V12", "building")])
def test_s23_a_ban_skips_its_own_phase_and_no_other(event, banned):
    state = game("event", event=event, piles=("H15", "H16"), heroes={0: "H05", 1: "H14"})
    phases = [phase for phase, seat in decisions_of_the_turn(state) if seat == 0]
    assert phases == [phase for phase in ("hiring", "energy", "building", "end") if phase != banned]


def test_s23_an_eclipse_does_not_stop_other_gains_of_energy():
    state = game("event", event="V14", markers={0: "0e 2p", 1: "0e 0p", 2: "0e 0p"}, piles=("H14", "H07"))
    assert stock(play(state, "open 1", "bid 4"), 0) == "5e 0p"


def test_s24_a_toll_is_paid_or_any_exposed_compartment_is_wrecked_in_turn_order():
    state = game("event", event="V01", first=1, stations={**BEACONS, 1: "C14 -1,0  C16 1,0  C03 0,1"})
    assert asked(state) == ("event", 1)
    assert set(legal(state)) == {"pay", "wreck -1,0", "wreck 1,0"}
    assert refused(state, "pass").rule == "S24"
    assert asked(play(state, "wreck 1,0")) == ("event", 2)
    assert asked(play(state, "pay")) == ("event", 0)
    assert (stocks(state), state.scores()) == (["3e 3p", "3e 3p", "1e 3p"], [2, 4, 2])


@pytest.mark.parametrize("station", ["", RING, "C04 1,0"])
def test_s24_with_nothing_exposed_nothing_is_owed(station):
    state = game("event", event="V11", stations={0: station})
    assert (asked(state)[0], stock(state, 0)) == ("hiring", "5e 5p")


def test_s18_s24_a_toll_is_never_paid_in_part():
    details = {"event": "V01", "stations": BEACONS}
    assert refused(game("event", markers={0: "1e 9p"}, **details), "pay").rule == "S24"
    assert stock(play(game("event", markers={0: "2e 9p"}, **details), "pay"), 0) == "0e 9p"


def test_s25_each_player_in_turn_order_draws_a_card_and_gains_two_of_each():
    state = game("supply", first=1, deck="C13 C14 C15", markers={0: "0e 0p", 1: "1e 7p"})
    assert [hand(state, seat) for seat in range(3)] == ["B2 C15", "B2 C13", "B2 C14"]
    assert stocks(state) == ["2e 2p", "3e 9p", "5e 5p"]


@pytest.mark.parametrize(("turn", "markers"), [(1, "2e 2p"), (2, "5e 4p"), (19, "2e 2p"), (20, "5e 4p")])
def test_s26_s47_incomes_add_up_on_even_turns(turn, markers):
    state = game(
        "supply",
        turn=turn,
        stations={0: "C05 0,-1  C07 0,1  C06 -1,0"},
        heroes={0: "H06 H07"},
        markers={0: "0e 0p"},
    )
    assert stock(state, 0) == markers


def test_s27_an_empty_deck_yields_nothing_and_the_discard_stays():
    state = game("supply", deck="C13", deck_size=1)
    assert [hand(state, seat) for seat in range(3)] == ["B2 C13", "B2", "B2"]
    assert stocks(state) == ["5e 5p"] * 3
    discard = shown(state)["discard"]
    while not state.is_over:
        state.apply("pass")
    assert [hand(state, seat) for seat in range(3)] == ["B2 C13", "B2", "B2"]
    assert (shown(state)["deck"], shown(state)["discard"]) == (0, discard)


def test_s27_a_game_with_no_cards_anywhere_still_ends():
    assert last_tricks(hands={0: "", 1: "", 2: ""}, deck_size=0).is_over
    state = game("event", turn=19, event="V06", coming="V13", hands={0: "", 1: "", 2: ""}, deck_size=0)
    while not state.is_over:
        assert asked(state)[0] == "hiring"
        play(state, "pass")
    assert state.winners() == [0, 1, 2]
