import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import islice

import numpy as np
import pyspiel
import pytest
from encoded_games import every_game, every_secret_game, every_table
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import spacetable
from spacetable.adapters.openspiel import SpacetableBot
from spacetable.core import registry


def load(name, players=2, **options):
    return pyspiel.load_game("spacetable_" + name.replace("-", "_"), {"players": players, **options})


def states(game, seed=1):
    """One state, before each step of a game between easy bots and at its end."""
    state, luck = game.new_initial_state(), random.Random(seed)
    bot = SpacetableBot(spacetable.bot("easy", seed))
    while not state.is_terminal():
        yield state
        state.apply_action(luck.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state))
    yield state


def decision(game, after):
    return next(
        state
        for state in states(game)
        if state.move_number() >= after and not state.is_chance_node() and len(state.legal_actions()) > 1
    )


def seen_by(state, player):
    return state.information_state_string(player), state.observation_tensor(player)


@every_game
def test_openspiels_own_test(name):
    pyspiel.random_sim_test(load(name, registry.find_game(name).player_counts[0]), 1, True, False)


@pytest.mark.slow
@every_table
def test_openspiels_own_test_at_every_table(name, players):
    options = {option.name: option.values[players % 2 - 1] for option in registry.find_game(name).options}
    pyspiel.random_sim_test(load(name, players, **options), 1, True, False)


@pytest.mark.parametrize(
    ("text", "information", "utility", "least"),
    [
        ("spacetable_21moon(players=5)", "PERFECT_INFORMATION", "ZERO_SUM", -0.25),
        ("spacetable_mars_dice(players=1)", "IMPERFECT_INFORMATION", "GENERAL_SUM", -1),
        ("spacetable_mars_dice", "IMPERFECT_INFORMATION", "ZERO_SUM", -1),
        ("spacetable_star_architect(players=3)", "IMPERFECT_INFORMATION", "ZERO_SUM", -0.5),
    ],
)
def test_the_type_of_a_game(text, information, utility, least):
    game = pyspiel.load_game(text)
    kind = game.get_type()
    assert (kind.information.name, kind.utility.name, game.min_utility()) == (information, utility, least)
    assert kind.chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC


def test_options_are_parameters_and_bad_ones_are_named():
    state = decision(pyspiel.load_game("spacetable_mars_dice(board=b,extra_cards=true)"), 0)
    assert state.sample(0).setup.options == {"board": "b", "extra_cards": True, "free_actions": "between"}
    with pytest.raises(spacetable.BadSetup, match="takes 1 to 4 players"):
        load("mars-dice", 5)
    with pytest.raises(spacetable.BadSetup, match="It can be: a, b"):
        load("mars-dice", board="c")


@every_secret_game
def test_no_seat_can_tell_the_future_from_a_clone(name):
    """Two states that differ only in the chance to come go on alike, as far as any seat can see."""
    game, luck = load(name), random.Random(1)
    for state in states(game):
        if state.is_chance_node() or state.is_terminal() or state.move_number() % 5:
            continue
        action, twins = luck.choice(state.legal_actions()), [state.clone(), state.clone()]
        game.numbering.encoding.reshuffle(twins[1].course.play.state, "another future")
        for twin in twins:
            twin.apply_action(action)
        assert twins[0].current_player() == twins[1].current_player()
        assert [seen_by(twins[0], seat) for seat in (0, 1)] == [seen_by(twins[1], seat) for seat in (0, 1)]


def test_the_chance_node_rolls_the_die_with_the_right_odds():
    state = next(
        state.child(action)
        for state in states(load("mars-dice"))
        for action in state.legal_actions()
        if state.action_to_string(action) == "take red"
    )
    seat = state.sample(None).to_move

    def dice(state):
        return Counter(state.sample(None).view(None)["players"][seat]["dice"])

    rolled = sum((dice(state.child(outcome)) - dice(state) for outcome in state.legal_actions()), Counter())
    shares = {face: count / 256 for face, count in rolled.items()}
    assert shares == pytest.approx({"heat": 3 / 6, "event": 2 / 6, "nuclear": 1 / 6}, abs=0.1)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        *[("mars-dice", key) for key in ("hand", "bonus_cards")],
        *[("star-architect", key) for key in ("hand", "event", "piles")],
    ],
)
def test_the_chance_node_draws_the_cards(name, key):
    def faces(state, outcome):
        child = state.child(outcome)
        return repr([child.sample(seat).view(seat)[key] for seat in (0, 1)])

    nodes = (state for state in states(load(name)) if state.is_chance_node() and state.move_number() > 4)
    assert any(len({faces(state, outcome) for outcome in range(4)}) > 1 for state in nodes)


@every_game
def test_a_resampled_state_looks_the_same_to_its_seat(name):
    luck, rivals = random.Random(1), set()
    for state in islice(states(load(name, 3)), 150):
        if state.is_chance_node() or state.move_number() % 13:
            continue
        for seat in range(3):
            other = state.resample_from_infostate(seat, luck.random)
            assert seen_by(other, seat) == seen_by(state, seat)
            assert (other.current_player(), other.history()) == (state.current_player(), [])
            assert other.legal_actions(seat) == state.legal_actions(seat)
            rivals.add(other.observation_tensor((seat + 1) % 3) == state.observation_tensor((seat + 1) % 3))
    assert False in rivals or not registry.find_game(name).has_secrets


@every_secret_game
def test_a_resampled_state_holds_nothing_of_the_rivals_true_secrets(name):
    for state in states(load(name)):
        if state.move_number() % 7 == 0:
            alike = state.resample_from_infostate(0, lambda: 0.25)
            once, twice = (each.resample_from_infostate(0, lambda: 0.5) for each in (state, alike))
            assert (seen_by(once, 1), once.legal_actions()) == (seen_by(twice, 1), twice.legal_actions())


def test_an_information_state_recalls_what_an_observation_forgets():
    def after(*names):
        state = decision(load("21moon"), 0)
        for name in names:
            state.apply_action(state.string_to_action(name))
        return state.observation_string(0), state.information_state_string(0)

    def bid(private, digit):
        return f"bid {private}", "digit 1", f"digit {digit}", "digit 0", "enter"

    one = after(*bid("TC", 1), "pass", *bid("RL", 2), "pass")
    other = after(*bid("RL", 2), "pass", *bid("TC", 1), "pass")
    assert one[0] == other[0]
    assert one[1] != other[1]


@every_game
def test_copies_go_on_alike_and_apart(name):
    state = decision(load(name), 40)
    before = seen_by(state, 0)
    restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))
    copies = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), restored[1]]
    for each in copies:
        luck = random.Random(1)
        while not each.is_terminal() and each.move_number() < 120:
            each.apply_action(luck.choice(each.legal_actions()))
    assert len({(each.information_state_string(1), tuple(each.history())) for each in copies}) == 1
    assert seen_by(state, 0) == before


@pytest.mark.slow
def test_a_pickled_state_opens_in_a_process_that_has_not_imported_the_adapter():
    state = decision(load("star-architect"), 20)
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).information_state_string(0))"
    done = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(state), capture_output=True)
    assert (done.returncode, done.stdout.decode().strip()) == (0, state.information_state_string(0))


@every_game
def test_a_sample_can_be_saved_although_chance_did_not_follow_a_seed(name, tmp_path):
    sample = decision(load(name), 150).sample(0)
    spacetable.save(sample, tmp_path / "game.json")
    assert spacetable.load(tmp_path / "game.json").view(0) == sample.view(0)


def test_a_refused_action_changes_nothing():
    state = load("21moon").new_initial_state()
    with pytest.raises(spacetable.IllegalMove, match="Chance has no outcome"):
        state.apply_action(256)
    state = decision(load("21moon"), 0)
    before = seen_by(state, 0), state.history()
    with pytest.raises(spacetable.IllegalMove, match="is not legal now"):
        state.apply_action(0)
    assert (seen_by(state, 0), state.history()) == before


def test_a_game_that_reaches_its_limit_is_a_draw():
    state = decision(load("21moon"), 0)
    state.course.play.limit = 1
    state.apply_action(state.string_to_action("pass"))
    assert (state.is_terminal(), state.returns()) == (True, [0, 0])


@every_game
def test_a_state_prints_as_it_stands(name):
    for state in islice(states(load(name)), 40):
        play = state.course.play
        assert str(state.clone()) == str(state)
        assert str(state).startswith(str(play.state) if play else "Dealing")


def test_observers():
    state = decision(load("star-architect"), 0)
    game, private = state.get_game(), pyspiel.PrivateInfoType
    seated = observation.make_observation(game)
    seated.set_from(state, 1)
    assert seated.dict["hands"].sum(axis=1).tolist() == [len(state.sample(1).view(1)["hand"]), 0]
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=private.NONE)
    assert '"hand":null' in observation.make_observation(game, kind).string_from(state, 1)
    with pytest.raises(spacetable.BadSetup, match="one seat or of none"):
        game.make_py_observer(pyspiel.IIGObservationType(True, False, private.ALL_PLAYERS))
    step = rl_environment.Environment(game).reset()
    assert len(step.observations["info_state"][0]) == len(seated.tensor)


def searcher(game, kind, max_length=None, simulations=6):
    luck = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, luck, max_length)
    if kind == "mcts":
        return mcts.MCTSBot(game, 2, simulations, evaluator, random_state=luck)
    return ismcts.ISMCTSBot(game, evaluator, 2, simulations, random_state=luck)


def kinds(name):
    return ["mcts", "ismcts"] if registry.find_game(name).has_secrets else ["mcts"]


@every_game
def test_openspiels_bots_choose(name):
    state = decision(load(name), 30)
    for kind in kinds(name):
        assert searcher(state.get_game(), kind, 5, 40).step(state) in state.legal_actions()


@pytest.mark.slow
@every_table
def test_openspiels_bots_play_whole_games_against_ours(name, players):
    game = load(name, players)
    kind = kinds(name)[players % len(kinds(name))]
    bots = [
        searcher(game, kind, 3),
        *[SpacetableBot(spacetable.bot("easy", seat)) for seat in range(1, players)],
    ]
    bots[0].restart_at = lambda state: None  # their ISMCTS bot lacks it, and their evaluate_bots calls it
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, bots, np.random.RandomState(1))
    end = state.sample(None)
    assert end.is_over
    assert all((returns[seat] >= 0) == (seat in end.winners()) for seat in range(players))
