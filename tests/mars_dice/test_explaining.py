"""Moves in words: every move has them, they are true, and they tell nothing that the seat cannot know."""

import random
import re

import pytest
from mars_dice.positions import blue, game, green, red
from mars_dice.scenes import QUESTIONS, scene
from pages import ENGLISH, Page

import spacetable
from spacetable.core.drawing import Scene
from spacetable.core.explanations import Explains
from spacetable.games.mars_dice.game import GAME

DRAWING = GAME.drawing()
NOTATION = re.compile(r"\b[KGRBNX]\d\d\b|\bK\d\b|None|[{}]|  ")


def explained(state, *moves):
    return DRAWING.explain(state, moves, ENGLISH)


def check(state, moves):
    seat, before = state.to_move, state.view(state.to_move)
    told = explained(state, *moves)
    assert state.view(seat) == before
    assert told.label[0].isupper() and 1 <= len(told.reasons) <= 3
    assert not NOTATION.search(" ".join([told.label, *told.reasons]))
    assert told == explained(state.sample(seat, len(state.history())), *moves)
    return told


def run_of_moves(state, choose):
    """All that the seat does before another moves, past rolls and draws too."""
    trial, moves = state.clone(), []
    while trial.to_move == state.to_move and len(moves) < 6:
        moves.append(choose(trial))
        trial.apply(moves[-1])
    return moves


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_to_every_question_has_words_and_its_draft_offers_it(question):
    assert isinstance(DRAWING, Explains)
    state = scene(question)
    for move in state.legal_moves()[:3] + state.legal_moves()[-2:]:
        told = check(state, [move])
        if told.draft is not None:
            assert any(move in moves for moves in Page(state, told.draft).moves) or move.startswith("return")


@pytest.mark.parametrize(("players", "level"), [(1, "easy"), (2, "random"), (3, "easy")])
def test_any_series_of_moves_is_told_alike_in_every_sample(players, level):
    options = {"extra_cards": True, "free_actions": "anytime"}
    state, bot = spacetable.new_game(GAME.name, players, 5, options), spacetable.bot(level, 1)
    luck = random.Random(1)
    while not state.is_over and len(state.history()) < 400:
        moves = run_of_moves(state, bot.choose)
        moves = moves[: luck.randint(1, len(moves))]
        check(state, moves)
        for move in moves:
            state.apply(move)


def test_a_tiles_points_are_told_by_source_with_its_cost():
    state = game(holds={0: "3 plant, wild"}, tiles="city B2 C4", oxygen=2)
    told = explained(state, "greenery", "pay plant plant plant wild", "place B3")
    assert told.label == "Place a greenery on B3"
    assert told.reasons == [
        "Gains 5 VP: 2 for oxygen, 2 for cities beside it, 1 from the space",
        "Costs 3 plants, 1 wild",
    ]
    assert told.draft == {"do": "greenery", "pay": "pay plant plant plant wild"}
    assert explained(state, "greenery").reasons[0] == "Lets you place a greenery, for up to 5 VP"


def test_no_limit_is_given_for_a_tile_that_its_card_goes_on_to_score():
    state = game(hands={0: [red("A", "place city, vp 3")]})
    assert set(explained(state, "play A").reasons) == {"Lets you place a city", "Still to come: score 3 VP"}


def test_a_turn_tells_what_it_pays_for_and_what_it_gives_up():
    hand = [red("A", "vp 1", cost="2 heat"), red("B", "vp 1", cost="steel")]
    told = explained(
        game("start", holds={0: "heat, event, steel"}, hands={0: hand}), "turn event heat", "pay steel"
    )
    assert told.label == "Turn 1 event to heat"
    assert told.reasons == [
        "Gives 1 heat: all that you lacked for Card A",
        "Gives up what would have paid for Card B",
        "Costs 1 steel",
    ]


@pytest.mark.parametrize("roll", "035")
@pytest.mark.parametrize(
    ("lacked", "odds"), [("plant", "1 in 2"), ("microbe", "1 in 3"), ("animal", "1 in 6")]
)
def test_a_die_from_the_pool_is_told_by_its_odds_however_it_will_fall(roll, lacked, odds):
    state = game(
        "start", holds={0: "heat"}, hands={0: [red("A", "vp 1", cost=f"heat + {lacked}")]}, rolls=roll
    )
    first = explained(state, "take green").reasons[0]
    assert first == f"With a chance of {odds}, the die shows {lacked}: all that you lack for Card A"


@pytest.mark.parametrize(
    ("card", "details", "reason"),
    [
        (green("A", "roll 1 red"), {}, "Adds 1 red die to every production"),
        (red("A", cost="nuclear"), {}, "Takes the lead for the nuclear award"),
        (
            red("A", cost="nuclear"),
            {"played": {1: [red("B", cost="nuclear")]}},
            "Shares the lead for the nuclear award",
        ),
        (
            red("A", cost="nuclear"),
            {"played": {1: [red("B", cost="2 nuclear")]}},
            "Holds second place for the nuclear award",
        ),
        (
            blue("A"),
            {"played": {0: [blue("B"), blue("C")]}, "milestones": ["Operator"]},
            "Claims the Operator milestone, worth 4 VP",
        ),
        (blue("A"), {"milestones": ["Operator"]}, "Comes within 2 of the Operator milestone"),
        (red("A", "temperature 1"), {"temperature": 8}, "Gains only 1 VP, as that parameter is complete"),
        (
            red("A", "temperature 1"),
            {"temperature": 4, "oxygen": 14},
            "Completes a second parameter, so everyone has one last turn",
        ),
        (red("A", "attack 1 plant"), {}, "Makes Bo lose 1 plant"),
        (red("A", "draw 2"), {}, "Draws 2 cards"),
        (red("A", end_vp="2"), {}, "Adds 2 VP to your ribbons, scored at the end"),
    ],
)
def test_the_most_telling_change_comes_first(card, details, reason):
    state = game(holds={0: "nuclear", 1: "plant"}, hands={0: [card]}, **details)
    assert explained(state, "play A").reasons[0] == reason.replace("Bo", state.setup.players[1])


def test_a_production_turn_names_what_it_returns_and_discards():
    state = game("start", holds={0: "4 heat"}, hands={0: [red("A")]}, played={0: [green("G", "roll 2 blue")]})
    told = explained(state, "produce", "return heat", "done", "discard A", "done")
    assert told.label == "Produce, return 1 heat and discard Card A"
    assert set(told.reasons) == {"Draws 5 cards", "Rolls 2 blue dice", "Sends 1 heat back to the pool"}
    assert told.draft == {"produce": "", "return": "heat", "discard": "A"}


@pytest.mark.parametrize("may_move", [True, False])
@pytest.mark.parametrize(
    ("moves", "marked"),
    [
        (["play A", "pay heat"], 'id="held-A-0"[^>]*data-hint="2"'),
        (["use B"], 'id="power-B-1"[^>]*data-hint="2"'),
        (["turn heat event", "pay water"], 'id="die-0-heat-0"[^>]*data-hint="2"'),
        (["ocean", "pay water water water", "place D4"], r'translate\(0.0 0.0\)"><g class="hint-mark".*?>B<'),
    ],
)
def test_a_hint_is_marked_where_it_stands(moves, marked, may_move):
    state = game(
        holds={0: "heat, 3 water"}, hands={0: [red("A", cost="heat")]}, played={0: [blue("B", "free: vp 1")]}
    )
    picture = DRAWING.draw(Scene(state, 0, may_move, {}, (), (), ENGLISH, hints=[["take red"], moves]))
    html = picture.stage[0].draw()
    assert re.search('id="pool-red"[^>]*data-hint="1"', html) and re.search(marked, html)
    assert html.count("data-hint=") + html.count("hint-mark") == 2
