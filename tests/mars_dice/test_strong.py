"""The searching bots at Mars. Every card here is invented, so they can know it only by its effects."""

import pytest
from mars_dice.positions import blue, game, green, red

import spacetable
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.knowledge.goals import Goal
from spacetable.games.mars_dice.knowledge.prices import Prices, Yield
from spacetable.games.mars_dice.knowledge.reach import Reach, packed
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules.dice import WILD


def moves(state, count):
    bot = spacetable.bot("strong", 1, effort=60)
    for _ in range(count):
        state.apply(bot.choose(state))
    return state.history()


def last_turn(at, **details):
    state = game(at, players=2, turn=25, **details)
    state.position.last_turns = 1
    return state


def test_it_turns_a_die_to_pay_for_a_card():
    state = last_turn(
        "start", holds={0: "event, heat, steel"}, hands={0: [red("A", "vp 6", cost="event + nuclear")]}
    )
    assert moves(state, 4) == ["turn heat nuclear", "pay steel", "play A", "pay event nuclear"]


def test_it_hoards_nothing_to_the_end():
    state = last_turn("main", holds={0: "3 wild"}, played={0: [blue("B", "main pay X event: vp X")]})
    before = state.scores()[0]
    moves(state, 3)
    assert state.scores()[0] >= before + 3


def test_its_last_card_is_for_points_and_not_for_production():
    hand = [green("A", "roll 2 green", cost="2 steel"), red("B", "vp 2", cost="2 steel")]
    assert moves(last_turn("main", holds={0: "2 steel"}, hands={0: hand}), 1) == ["play B"]


def test_it_takes_the_colour_that_its_card_lacks():
    state = last_turn("start", holds={0: "science"}, hands={0: [red("A", "vp 6", cost="science + plant")]})
    assert moves(state, 1) == ["take green"]


@pytest.mark.parametrize(
    "effects",
    [
        "one_of (draw 1) or (vp 3)",
        "may pay heat (vp 3)",
        "gain 2 any, turn 2, vp 3",
        "produce one, ready 1, vp 3",
        "look 3 keep 2, discard 1, vp 3",
        "if [wilds] = 0 (one_of (extra main, bonus_card, vp 3) or (attack 1 any))",
    ],
)
def test_it_finds_the_points_among_effects_that_no_shipped_card_has(effects):
    state = last_turn(
        "main",
        holds={0: "2 heat, steel"},
        hands={0: [red("A", effects, cost="steel")]},
        played={0: [green("G", "roll 1 red")]},
    )
    before = state.scores()[0]
    while not state.is_over:
        moves(state, 1)
    assert state.scores()[0] >= before + 3


def test_a_game_that_drags_on_is_worth_less_and_less():
    knowledge = GAME.knowledge()
    early, usual, late, later = (
        knowledge.outcome(game(players=2, turn=turn), 0) for turn in (20, 30, 40, 50)
    )
    assert 0 < early - usual < usual - late < late - later


@pytest.mark.parametrize(
    ("cost", "holds", "unrolled", "missing", "effort", "sixths"),
    [
        ("2 heat + blue + any", "2 heat, oxygen, city", [], 0, 0, 6),
        ("2 heat", "heat", [1], 1, 5, 3),
        ("2 heat", "heat, event", [], 1, 11, 0),
        ("heat + animal", "wild", [], 2, 16, 0),
        ("nuclear + animal", "2 wild", [], 2, 0, 6),
        ("2 influence", "9 heat", [], 2, 40, 0),
    ],
)
def test_the_way_to_a_cost(cost, holds, unrolled, missing, effort, sixths):
    position = game(holds={0: holds}).position
    prices, purse = Prices(position, 0), position.players[0].purse
    goal = Goal(Phrase(cost).price(), Yield(), prices, None)
    reach = Reach(goal, packed(purse, WILD), purse[WILD], packed(unrolled, len(unrolled)), prices)
    assert (reach.missing, reach.effort, reach.sixths) == (missing, effort, sixths)
