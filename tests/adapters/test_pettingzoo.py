import pickle
import random
from types import SimpleNamespace

import numpy as np
import pytest
from encoded_games import every_game, every_table
from pettingzoo.test import api_test, render_test, seed_test

import spacetable
from spacetable.adapters.pettingzoo import env
from spacetable.adapters.play import Play
from spacetable.core import registry

# The test warns of the empty mask that an agent has once the game is over.
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:Action mask numpy array is all zeros")


def finish(table, bots):
    """Each agent's sum of rewards, and its last step."""
    sums, ends = dict.fromkeys(table.agents, 0.0), {}
    for agent in table.agent_iter():
        _, reward, terminated, truncated, info = table.last(observe=False)
        sums[agent] += reward
        if terminated or truncated:
            ends[agent] = (terminated, truncated, info)
        table.step(None if agent in ends else table.bot_action(bots[table.possible_agents.index(agent)]))
    return list(sums.values()), list(ends.values())


def started(*args, seed=1, **keywords):
    table = env(*args, **keywords)
    table.reset(seed)
    return table


@every_table
def test_pettingzoos_own_tests(name, players):
    api_test(env(name, players=players, max_actions=60), num_cycles=100)
    seed_test(lambda: env(name, players=players), num_cycles=20)


@pytest.mark.slow
@every_table
def test_pettingzoos_own_tests_on_whole_games(name, players):
    options = {option.name: option.values[-1] for option in registry.find_game(name).options}
    api_test(env(name, players=players, options=options), num_cycles=10_000)
    seed_test(lambda: env(name, players=players, options=options), num_cycles=200)


@every_game
def test_bots_play_the_same_game_as_in_the_library_and_the_winner_is_rewarded(name):
    table, state = started(name, 3, seed=5), spacetable.new_game(name, 3, 5)
    levels = ["random", "easy", "random"]
    sums, ends = finish(table, [spacetable.bot(level, 1) for level in levels])
    bots = [spacetable.bot(level, 1) for level in levels]
    while not state.is_over:
        state.apply(bots[state.to_move].choose(state))
    assert table.game_state.history() == state.history()
    assert ends == [(True, False, {"score": score}) for score in state.scores()]
    (winner,) = state.winners()
    assert sums == [1 if seat == winner else -0.5 for seat in range(3)]
    assert table.agents == []
    with pytest.raises(spacetable.BadInput, match="Call reset"):
        table.step(None)


@pytest.mark.parametrize(("level", "reward"), [("easy", 1), ("random", -1)])
def test_a_solo_game_is_won_or_lost(level, reward):
    assert finish(started("mars-dice", 1), [spacetable.bot(level, 1)])[0] == [reward]


@pytest.mark.parametrize(
    ("winners", "results"), [([0, 2], [1 / 3, -1 / 3, 1 / 3, -1 / 3]), ([0, 1, 2, 3], [0, 0, 0, 0])]
)
def test_tied_winners_share(winners, results):
    state = SimpleNamespace(setup=SimpleNamespace(players="abcd"), winners=lambda: winners)
    assert Play(None, state, 1).results() == pytest.approx(results)


@every_game
def test_rewards_by_score_add_up_to_its_change(name):
    table = started(name, 2, reward="score", max_actions=200)
    first = table.game_state.scores()
    sums, _ = finish(table, [spacetable.bot("easy", 1)] * 2)
    assert sums == [last - first[seat] for seat, last in enumerate(table.game_state.scores())]
    assert any(sums)


@pytest.mark.parametrize("limit", [1, 2, 3])
def test_a_game_is_truncated_without_reward_even_in_the_middle_of_a_price(limit):
    table = started("21moon", 2, max_actions=limit)
    for action in ["bid TC", "digit 2", "digit 0"][:limit]:
        table.step(table.action_names.index(action))
    assert not table.observe(table.agent_selection)["action_mask"].any()
    sums, ends = finish(table, [])
    assert sums == [0, 0]
    assert [end[:2] for end in ends] == [(False, True)] * 2


@every_game
def test_only_the_agent_to_act_has_a_mask(name):
    table, luck = started(name, 3), random.Random(1)
    for agent in table.agent_iter(40):
        masks = {each: table.observe(each)["action_mask"] for each in table.agents}
        assert [each for each, mask in masks.items() if mask.any()] == [agent]
        table.step(luck.choice(np.flatnonzero(masks[agent])))


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (0, "Action 0, “digit 0”, is not legal now"),
        *[(a, "There is no action") for a in (-1, 947, 1.0, None)],
    ],
)
def test_a_refused_action_changes_nothing(action, cause):
    table = started("21moon", 2)
    before = pickle.dumps(table.last())
    with pytest.raises(spacetable.IllegalMove, match=cause):
        table.step(action)
    assert pickle.dumps(table.last()) == before


def test_a_bot_cannot_finish_a_price_that_it_would_not_have_begun():
    table = started("21moon", 2)
    for action in ["bid TC", "digit 5", "digit 0"]:
        table.step(table.action_names.index(action))
    with pytest.raises(spacetable.IllegalMove, match="No actions lead from here to the bot's move"):
        table.bot_action(spacetable.bot("easy", 1))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game called"),
        ({"players": 6}, "takes 2 to 5 players"),
        ({"options": {"board": "a"}}, "has no option"),
        ({"reward": "money"}, "It can be: win, score"),
        ({"render_mode": "rgb_array"}, "It can be: None, ansi, human"),
        ({"max_actions": 0}, "whole number from 1"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(spacetable.BadSetup, match=cause):
        env(**{"game": "21moon", **arguments})


def test_it_must_be_reset_first():
    with pytest.raises(spacetable.BadInput, match="Call reset first"):
        env("21moon").step(0)


def test_resets_without_a_seed_differ_and_follow_from_the_last_seed():
    def seeds(table):
        return [table.reset() or table.game_state.setup.seed for _ in range(3)]

    first = seeds(started("mars-dice", seed=np.int64(3)))
    assert len(set(first)) == 3
    assert first == seeds(started("mars-dice", seed=3)) != seeds(started("mars-dice", seed=4))


def test_it_pickles_in_the_middle_of_a_move():
    table = started("21moon", 2)
    for action in ["bid TC", "digit 2"]:
        table.step(table.action_names.index(action))
    other = pickle.loads(pickle.dumps(table))
    for action in ["digit 0", "digit 5", "enter"]:
        other.step(other.action_names.index(action))
    assert other.game_state.history() == ["bid TC", "price 205"]


@every_game
def test_it_renders_the_table(name, capsys):
    render_test(lambda render_mode: env(name, 2, render_mode=render_mode))
    assert capsys.readouterr().out
    assert started(name, 2, render_mode="ansi").render() == str(spacetable.new_game(name, 2, 1))


def test_a_packs_cards_have_actions(tmp_path):
    (tmp_path / "about.csv").write_text("Game,Name,Mode\nmars-dice,Mine,add\n")
    branches = " or ".join(f"(vp {points})" for points in range(1, 8))
    (tmp_path / "cards.csv").write_text(
        f"Id,Name,Kind,Cost,On play\nZ1,Dome,project,heat,one_of {branches}\n"
    )
    table = env("mars-dice", 2, pack=tmp_path, max_actions=50)
    assert {"play Z1", "discard Z1", "choose 7"} <= set(table.action_names)
    api_test(table, num_cycles=50)
