"""The easy bot: some decisions that any player would make, and a few whole games."""

import itertools

import pytest
from moon21.positions import EAST_WEST, charter, game, new_game, operating, play

import spacetable
from spacetable.games.moon21.easy import EasyPlayer
from spacetable.games.moon21.rules import rounds


def choice(state, seed=1):
    return str(EasyPlayer(seed).choose(state))


def choices(state, count, seed=1):
    """Make that many moves, each by a new bot, as the table's workers do."""
    made = []
    for _ in range(count):
        made.append(choice(state, seed))
        play(state, made[-1])
    return made


def test_it_bids_near_value_and_keeps_enough_to_found():
    state = new_game(players=5)
    while state.position.round == rounds.AUCTION:
        choices(state, 1)
    assert min(state.position.cash[:5]) >= 3 * 60


def test_it_lets_an_overpriced_private_go():
    state = play(new_game(players=2), "bid TC", "price 200")
    assert "bid TC" not in choices(state, 2)


def test_every_corporation_that_it_founds_floats():
    state = game("SR1", players=4)
    while not state.position.operating_round:
        choices(state, 1)
    founded = [corporation for corporation in state.position.corporations if corporation.founded]
    assert len(founded) == 4
    assert all(corporation.floated for corporation in founded)


def test_it_prefers_a_share_with_end_tokens():
    state = game(
        "SR5",
        shares={"LG": {1: 50}, "VH": {2: 50}},
        transports={"LG": "SP5", "VH": "SP5"},
        end_tokens={"VH": "SW SE"},
        phase=5,
    )
    assert choice(state) == "buy VH ipo 10"


def test_it_will_not_be_heir_to_a_ruined_corporation():
    state = game("SR5", shares={"LG": {1: 50, 0: 30, 2: 20}}, phase=10)
    assert choice(state).startswith("sell LG")


def test_it_issues_only_when_a_transport_needs_it():
    details = {"shares": {"LG": {0: 50}}, "phase": 5, "cash": {"LG": 300}}
    assert choice(game("CR4", **details)) == "issue 30"
    assert not choice(game("CR5", transports={"LG": "SP5"}, **details)).startswith("issue")


def test_it_sells_the_terminal_to_its_corporation_and_joins_it_to_the_space_port():
    state = operating(privates={"T": 0}, cash={"LG": 400})
    assert choices(state, 4) == ["buy_private T", "price 120", "lay F8 X29 1", "token F8"]


def test_it_keeps_the_money_for_a_first_transport_from_its_privates():
    assert choice(operating(privates={"T": 0}, cash={"LG": 150})).startswith("lay")


def test_it_puts_the_lab_on_its_route():
    state = operating("run", privates={"RL": "LG"}, transports={"LG": "SP2"}, track="E9-D10")
    assert choice(state) == "lab D10"


def test_it_builds_the_last_link_of_an_east_west_run():
    track = EAST_WEST.replace("J12-K13-L14", "J12-K13")
    state = operating(round_name="OR5.3", phase=6, transports={"LG": "SP6"}, cash={"LG": 100}, track=track)
    while state.position.operating.step == rounds.TRACK_STEP:
        choices(state, 1)
    choices(state, 1 + (state.position.operating.step == rounds.TOKEN_STEP))
    assert charter(state, "LG").end_tokens


def test_it_does_not_upgrade_a_mineral_that_loses_value():
    state = operating(
        round_name="OR5.3", phase=3, transports={"LG": "SP2"}, track="E9-D10", minerals={"D10": "A"}
    )
    assert not choice(state).startswith("lay D10")


def test_it_moves_a_permanent_transport_to_the_base_that_pays_dividends():
    state = operating("run", "OR5.1", phase=5, transports={"LG": "LB5"}, track=EAST_WEST)
    transfer, run = choices(state, 2)
    assert transfer == "transfer 5 SP"
    assert run.startswith("run SP5")


def test_it_buys_no_transport_that_will_never_run():
    state = operating("transports", "OR5.3", phase=5, transports={"LG": "SP5"}, cash={"LG": 900})
    assert choice(state) == "pass"


def test_it_borrows_from_its_other_corporation_rather_than_go_bankrupt():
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


@pytest.mark.parametrize(("price", "answer"), [(1, "decline"), (40, "decline"), (90, "accept")])
def test_it_sells_a_private_only_at_a_fair_price(price, answer):
    state = operating(privates={"RL": 1}, cash={"LG": 300})
    assert choice(play(state, "buy_private RL", f"price {price}")) == answer


@pytest.mark.parametrize(
    ("fleet", "price", "answer"),
    [("SP4 SP5", 100, "decline"), ("SP4 SP5", 300, "accept"), ("SP4", 300, "decline")],
)
def test_it_sells_a_transport_only_at_a_fair_price_and_if_it_can_do_without(fleet, price, answer):
    state = operating(
        "transports", phase=5, shares={"VH": {1: 50}}, transports={"VH": fleet}, cash={"LG": 300}
    )
    assert choice(play(state, "buy_transport 4 VH:SP SP", f"price {price}")) == answer


@pytest.mark.parametrize(
    ("stakes", "consent", "treasury"),
    [({1: 50}, True, 20), ({1: 50}, False, 300), ({1: 10, "pool": 50}, True, 300)],
    ids=["too little to offer", "nobody is asked", "receivership"],
)
def test_it_takes_no_advantage_of_another_corporation(stakes, consent, treasury):
    state = operating(
        "transports",
        phase=5,
        consent=consent,
        shares={"VH": stakes},
        transports={"VH": "SP4 SP5"},
        cash={"LG": treasury},
    )
    assert choice(state) == "buy_transport 5 depot SP"


def test_it_runs_a_corporation_in_receivership_and_spends_nothing():
    state = game(
        "OR2.1",
        step="run",
        shares={"LG": {1: 10, "pool": 50}},
        transports={"LG": "SP2"},
        track="E9-D10",
        privates={"RL": 0},
        cash={"LG": 200},
    )
    assert choices(state, 2) == ["run SP2:E9-D10", "pass"]


def test_a_bot_that_has_played_before_chooses_like_a_new_one_and_changes_nothing():
    state = new_game(players=4)
    veteran = EasyPlayer(7)
    while state.position.turn < 2:
        before = state.view()
        move = veteran.choose(state)
        assert state.view() == before
        assert move == EasyPlayer(7).choose(state.clone())
        state.apply(move)


def test_seeds_play_differently():
    assert len({tuple(choices(new_game(), 30, seed)) for seed in range(4)}) > 2


def test_it_refuses_a_finished_game():
    state = new_game()
    state.replay("end_game")
    with pytest.raises(spacetable.IllegalMove, match="over"):
        choice(state)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_it_carries_on_from_wherever_random_moves_leave_it(players):
    state = new_game(players, seed=players)
    bots = [EasyPlayer(players), spacetable.bot("random", seed=players)]
    turns = itertools.cycle([bots[1], bots[0], bots[0]])
    while not state.is_over:
        move = next(turns).choose(state)
        assert move in state.legal_moves()
        state.apply(move)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("seed", [1, 2])
def test_it_beats_the_random_bot(seed, seat):
    state = new_game(players=2, seed=seed)
    easy, rival = spacetable.bot("easy", seed=seed), spacetable.bot("random", seed=seed)
    while not state.is_over:
        state.apply((easy if state.to_move == seat else rival).choose(state))
    assert state.winners() == [seat]
