"""The shipped set: its counts, and each card in play."""

from collections import Counter

import pytest
from mars_dice.positions import (
    SHEETS,
    asked,
    blanks,
    blue,
    corporation,
    dealt,
    game,
    legal,
    play,
    shown,
    step,
)

from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules import actions, dice

BASE = content_sets.shipped(GAME.rules_version, "a", False)
ROWS = SHEETS["cards"]
CHOOSING = ("start", "main", "window")


def test_the_counts_of_the_box():
    groups = [BASE.corporations, BASE.projects, BASE.bonus_cards, BASE.milestones, BASE.special_tiles]
    assert list(map(len, groups)) == [8, 86, 12, 8, 6]
    assert Counter(card.colour for card in BASE.bonus_cards) == {"green": 4, "red": 4, "blue": 4}
    assert len({card["Id"] for card in ROWS}) == len({card["Name"] for card in ROWS}) == len(ROWS)


@pytest.mark.parametrize(
    ("colour", "counts"), [("green", [10, 8, 7, 3]), ("red", [9, 13, 9, 5]), ("blue", [8, 10, 4, 0])]
)
def test_the_projects_by_colour_and_cost(colour, counts):
    costs = Counter(len(card.cost) for card in BASE.projects if card.colour == colour)
    assert [costs[length] for length in (2, 3, 4, 5)] == counts


def test_each_resource_is_in_about_its_share_of_the_costs():
    symbols = Counter(symbol for card in BASE.projects for symbol in card.cost)
    assert [symbols[face] for face in range(dice.WILD)] == pytest.approx([24, 18, 11] * 5, rel=0.25)


def test_the_blue_projects_by_timing_and_a_card_for_each_special_tile():
    timings = Counter(action.timing for card in BASE.projects for action in card.actions)
    assert timings == {"support": 8, "main": 6, "free": 8}
    placed = {each.subject for card in BASE.projects for each in card.on_play if each.verb == "place"}
    assert placed == {"ocean", "greenery", "city", *BASE.special_tiles}


def test_discounts_triggers_storage_and_produced_points_are_only_in_the_extra_set():
    for card in BASE.by_id.values():
        assert not (card.discounts or card.triggers or card.storage), card
        assert "vp" not in [each.verb for each in card.production], card


def carry_out(state, move):
    """The move, with the first choice in all that it asks. `step` audits each position."""
    step(state, move)
    while asked(state)[0] not in CHOOSING:
        step(state, legal(state)[0])


def midgame(at="main", **details):
    holds = {
        0: "heat, event, water, plant, steel, credit, 9 wild",
        1: "heat, water, energy, plant, steel, credit",
    }
    tiles = "ocean A3 D3 D4 E5, city B2 F4, greenery C3 E3"
    return game(at, players=2, holds=holds, tiles=tiles, temperature=-12, oxygen=6, **details)


@pytest.mark.parametrize("card", ROWS, ids=lambda card: card["Id"])
def test_each_card_is_played_used_and_produced(card):
    name, spare = card["Id"], blanks(2, "H")
    if card["Kind"] == "project":
        state = midgame(hands={0: [card, *spare]})
        carry_out(state, "play " + name)
    elif card["Kind"] == "bonus":
        state = play(midgame(vp={0: 11}, bonuses=[card]), "points")
        carry_out(state, "pick " + name)
    else:
        state = step(dealt([card, corporation("L")], players=1), "place B3", "place A3", "place A2")
        carry_out(state, "corporation " + name)
    assert shown(state, 0)["cards"][0] == name

    made = state.position.content.by_id[name]
    for number in range(len(made.actions)):
        state = midgame(played={0: [card, blue("U", "main: vp 1")]}, used="U", hands={0: spare})
        carry_out(state, actions.using(made, number))
        assert name in shown(state, 0)["used"]
    log = []
    state = game("start", played={0: [card]}, log=log)
    carry_out(state, "produce")
    assert bool(made.production) == any(event.kind in ("rolled", "gained", "scored") for event in log)
