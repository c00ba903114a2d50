"""The searching bots: decisions that a player would laugh at them for missing."""

import pytest
from moon21.positions import EAST_WEST, charter, new_game, operating, play

import spacetable
from spacetable.games.moon21.game import GAME
from spacetable.games.moon21.rules import rounds


def choice(state):
    return str(spacetable.bot("strong", 1, effort=30).choose(state))


def considered(state):
    return {str(move) for move in GAME.knowledge().shortlist(state).moves}


def test_it_builds_the_last_link_of_an_east_west_run_and_runs_it():
    track = EAST_WEST.replace("J12-K13-L14", "J12-K13")
    state = operating(round_name="OR5.3", phase=6, transports={"LG": "SP6"}, cash={"LG": 100}, track=track)
    while not state.is_over and state.position.operating.step <= rounds.RUN_STEP:
        play(state, choice(state))
    assert charter(state, "LG").end_tokens


def test_it_lays_no_track_that_no_run_will_use():
    state = operating(round_name="OR5.3", phase=3, cash={"LG": 500})
    assert len(state.legal_moves()) > 10
    assert choice(state) == "pass"


def test_it_buys_no_transport_that_will_never_run():
    state = operating("transports", "OR5.3", phase=5, transports={"LG": "SP5"}, cash={"LG": 900})
    assert choice(state) == "pass"


def test_it_moves_its_transport_to_the_base_that_pays_dividends_at_the_end():
    state = operating("run", "OR5.2", phase=5, transports={"LG": "LB5"}, track=EAST_WEST)
    assert choice(state) == "transfer 5 SP"


@pytest.mark.parametrize(("fleet", "is_considered"), [("SP5", False), ("LB4 SP5", True)])
def test_it_does_not_strip_its_other_corporation_of_its_last_transport(fleet, is_considered):
    state = operating(
        "transports",
        "OR4.1",
        phase=5,
        shares={"VH": {0: 50}},
        transports={"LG": "SP4", "VH": fleet},
        cash={"LG": 90},
    )
    assert ("buy_transport 5 VH:SP SP" in considered(state)) == is_considered


@pytest.mark.parametrize("consent", [True, False])
def test_it_takes_no_rivals_transport_for_a_song(consent):
    state = operating(
        "transports",
        phase=5,
        consent=consent,
        shares={"VH": {1: 50}},
        transports={"VH": "SP4 SP5"},
        cash={"LG": 50},
    )
    assert not [move for move in considered(state) if "VH:" in move]


@pytest.mark.parametrize(("fleet", "price"), [("SP4 SP5", 1), ("SP4 SP5", 100), ("SP4", 300)])
def test_it_declines_a_bad_offer_for_a_transport(fleet, price):
    state = operating(
        "transports", phase=5, shares={"VH": {1: 50}}, transports={"VH": fleet}, cash={"LG": 300}
    )
    assert choice(play(state, "buy_transport 4 VH:SP SP", f"price {price}")) == "decline"


def test_it_accepts_a_fortune_for_a_transport_that_it_can_spare():
    state = operating(
        "transports", "OR3.1", phase=4, shares={"VH": {1: 50}}, transports={"VH": "LB2 SP4"}, cash={"LG": 700}
    )
    assert choice(play(state, "buy_transport 2 VH:LB SP", "price 700")) == "accept"


def test_it_does_not_go_bankrupt_while_its_other_corporation_has_a_transport():
    state = operating(
        "transports",
        "OR5.1",
        phase=10,
        shares={"VH": {0: 20, "pool": 50}},
        transports={"VH": "SP6"},
        cash={"LG": 10, 0: 0},
    )
    assert "bankrupt" in map(str, state.legal_moves())
    assert choice(state) == "buy_transport 6 VH:SP SP"


def test_it_builds_a_business_although_its_rival_only_passes():
    state, bot = new_game(players=2), spacetable.bot("normal", 1, effort=1)
    while state.position.turn < 3:
        listed = [str(move) for move in state.legal_moves()]
        idle = "pass" if "pass" in listed else listed[0]
        state.apply(idle if state.to_move == 0 else bot.choose(state))
    assert sum(state.position.shares(1, each) for each in state.position.corporations) >= 7
    assert any(each.president == 1 and each.has_transport for each in state.position.corporations)
