"""Moves in words, and the coach's marks on the board."""

import re

import pytest
from pages import ENGLISH, Page
from star_architect.positions import building, game, hiring, last_tricks, play
from star_architect.scenes import SCENES, scene

import spacetable
from spacetable.core.drawing import Scene
from spacetable.core.explanations import Explains
from spacetable.games.star_architect.game import GAME

DRAWING = GAME.drawing()


def explained(state, *moves):
    return DRAWING.explain(state, moves, ENGLISH)


def said(state, *moves):
    explanation = explained(state, *moves)
    return [explanation.label, *explanation.reasons]


@pytest.mark.parametrize(("level", "players", "stacked"), [("random", 4, True), ("easy", 2, False)])
def test_every_move_of_a_game_is_explained_and_alike_in_any_sample(level, players, stacked):
    assert isinstance(DRAWING, Explains)
    state = spacetable.new_game(GAME.name, players, 3, {"stacked_decks": stacked})
    bot = spacetable.bot(level, 1)
    while not state.is_over:
        before, sample = state.view(state.to_move), state.sample(state.to_move, 1)
        for move in map(str, state.legal_moves()):
            explanation = explained(state, move)
            assert explanation.label
            assert 1 <= len(explanation.reasons) <= 3
            assert not re.search(
                r"[{}]|\d,-?\d|\b[BCHV]\d", " ".join([explanation.label, *explanation.reasons])
            )
            assert explained(sample, move) == explanation
        assert state.view(state.to_move) == before
        state.apply(bot.choose(state))


def test_a_build_tells_its_stars_exits_and_price():
    state = building("C13", "C43 -1,0  C15 -1,1")
    assert said(state, "build C13 -1,-1") == [
        "Build the Escape Pod south of the Market",
        "Scores 2: the compartment, and the star of the Market beside it",
        "Leaves 3 exits instead of 4",
        "Costs 2 energy",
    ]


@pytest.mark.parametrize(
    ("hand", "station", "move", "reason"),
    [
        ("C16", "C22 1,0", "build C16 2,0", "Makes your exposed Fuel Warehouse safe"),
        ("C22 C48", "", "build C22 1,0", "limit to 10, enough for the Spaceport in your hand"),
        ("C05", "", "build C05 0,-1", "1 energy every even turn, with 10 such turns to come"),
        ("C13", "C14 -1,0  C15 0,1  C16 1,0", "build C13 0,-1", "Closes your last exit"),
        ("C14", "C43 -1,0  C25 0,1", "build C14 -1,1", "blocks an airlock that the Market needs"),
        ("C13", "C14 -1,0  C15 0,1  C16 1,0", "pass", "Any build would close your last exit"),
        ("C17", "", "pass", "Gives up a build that scores 2 points"),
        ("C48", "", "pass", "No card in your hand both fits and is affordable"),
    ],
)
def test_reasons_in_the_building_phase(hand, station, move, reason):
    assert reason in " | ".join(said(building(hand, station), move))


def test_income_counts_only_the_supplies_to_come():
    assert "with 1 such turn to come" in said(building("C05", turn=18), "build C05 0,-1")[2]
    assert "No supply is left" in said(building("C05", turn=20), "build C05 0,-1")[2]


def test_a_bid_tells_who_can_outbid_it_and_what_it_leaves_unbuilt():
    state = hiring(7, 5, 0, hands={0: "C31 B1"})
    assert "1 rival can still outbid you" in said(state, "open 1", "bid 4")
    assert said(state, "open 1", "bid 5")[:2] == [
        "Bid 5 people for the Pilot",
        "Scores 1 point for 5 people, and nobody can outbid you",
    ]
    assert said(state, "open 1", "bid 6")[2:] == [
        "A bid of 5 would win just as surely",
        "Winning leaves too few people to build the Corridor this turn",
    ]
    assert said(play(state.clone(), "open 1"), "bid 6") == said(state, "open 1", "bid 6")


def test_a_pass_in_hiring_tells_what_it_keeps_and_who_gains():
    state = hiring(4, 5, 0, hands={0: "C31 B1"})
    assert said(state, "pass")[:2] == ["Open no auction", "Keeps the 2 people that the Corridor needs"]
    name = state.setup.players[0]
    assert f"{name} hires the Pilot for 3 people, and scores 1 point" in said(
        play(state, "open 1", "bid 3"), "pass"
    )


def test_an_energy_card_tells_its_gain_its_waste_and_what_it_pays_for():
    state = game("energy", hands={0: "B3 C27"})
    assert said(state, "play B3")[1:] == [
        "Lets you pay for the Crew Quarters this turn",
        "Spends the card to gain 2 energy, which makes 5",
        "Wastes 2 energy that you cannot take",
    ]
    assert said(state, "pass")[1:] == [
        "Leaves you unable to pay for the Crew Quarters this turn",
        "Keeps the Ore Barge: playing it now would waste 2 energy",
    ]


def test_a_wreck_tells_all_that_goes_with_the_compartment():
    toll = game("event", event="V01", stations={0: "C43 -1,0  C15 -1,1  C13 -1,-1"})
    assert said(toll, "wreck -1,1")[:3] == [
        "Wreck your Beacon",
        "Loses 2 points",
        "The Market beside it loses its star",
    ]
    state = last_tricks(heroes={0: "H02"}, stations={1: "C22 1,0"}, markers={1: "9e 0p"})
    assert "The energy limit falls to 5, which spills 4 energy" in said(state, "trick H02 1 1,0")


def test_a_series_is_told_up_to_the_first_card_that_the_seat_could_not_know():
    state = building("C19 C13 C14", event="V17", deck="C15")
    both = said(state, "build C13 0,-1", "build C14 -1,0")[0]
    assert re.fullmatch("Build the Escape Pod .* → Build the Antenna Post .*", both)
    series = ("build C19 0,1", "build C15 0,2")
    assert said(state, *series) == said(state.sample(0, 1), *series) == said(state, series[0])


def test_an_illegal_move_is_refused():
    with pytest.raises(spacetable.IllegalMove, match="south edge is a wall"):
        explained(building("C13"), "build C13 0,1")


@pytest.mark.parametrize("name", SCENES)
def test_the_draft_leads_to_a_control_that_makes_the_move(name):
    state = scene(name)
    for move in list(map(str, state.legal_moves()))[-4:]:
        explanation = explained(state, move)
        page = Page(state, explanation.draft, explanation.tab)
        if move.startswith("bid"):
            assert f'value="{move.split()[1]}"' in page.html
        else:
            asks_again = any(draft.get("move") == move and "closing" in draft for draft in page.drafts)
            assert move in [moves[0] for moves in page.moves] or asks_again


def marks(state, hints, may_move, draft=None):
    """The letters after each id in the orbit."""
    picture = DRAWING.draw(Scene(state, state.to_move, may_move, draft or {}, (), (), ENGLISH, hints=hints))
    found = {}
    for part in str(picture.stage[0].draw()).split(' id="')[1:]:
        if letters := re.findall('class="hint-mark".*?>([ABC])</text>', part):
            found[part.partition('"')[0]] = "".join(letters)
    return found


@pytest.mark.parametrize("may_move", [True, False])
def test_hints_are_marked_where_they_stand(may_move):
    builds = [["build C13 0,-1"], ["build C21 0,-1"], ["build C21 0,1"]]
    state = building("C13 C21")
    assert marks(state, builds, may_move) == {"hinted-cells": "ABC", "held-C13-0": "A", "held-C21-0": "BC"}
    if may_move:
        assert marks(state, builds, may_move, {"card": "C21"})["hinted-cells"] == "BC"
    bids = [["open 2", "bid 4"], ["pass"], ["open 2", "bid 3"]]
    ((pile, letters),) = marks(hiring(5, 5), bids, may_move).items()
    assert (pile[:6], letters) == ("pile-2", "AC")
    sabotage = last_tricks(heroes={0: "H02"}, stations={1: "C22 1,0"})
    assert marks(sabotage, [["trick H02 1 1,0"]], may_move) == {"look-1": "AA"}
