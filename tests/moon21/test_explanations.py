"""Moves in words: every move has a label and a reason, and the reasons are those of the position."""

import re

import pytest
from moon21.positions import EAST_WEST, TERMINAL_EAST, game, new_game, operating, play
from moon21.scenes import RARE_DECISIONS
from pages import ENGLISH, Page

import spacetable
from spacetable.games.moon21.drawing import explaining
from spacetable.games.moon21.game import GAME
from spacetable.games.moon21.rules import moves as kinds

DRAWING = GAME.drawing()


def explain(state, *moves):
    return DRAWING.explain(state, moves, ENGLISH)


def check_words(state, *moves):
    told = explain(state, *moves)
    assert 1 <= len(told.reasons) <= 3, moves
    for text in (told.label, *told.reasons):
        assert re.fullmatch(r"[A-Z][^{}_]+", text) and "None" not in text, text
    return told


def test_every_kind_of_move_is_told_alone_or_as_a_second_half():
    assert {*explaining.ACCOUNTS, kinds.PRICE, kinds.GIVE} == set(range(kinds.SETTLE + 1))


@pytest.mark.parametrize(
    ("players", "seed", "level"),
    [(3, 2, "random"), (4, 3, "random"), pytest.param(2, 1, "easy", marks=pytest.mark.slow)],
)
def test_every_move_of_a_game_has_a_label_and_a_reason(players, seed, level):
    state, bot = new_game(players, seed), spacetable.bot(level, seed)
    while not state.is_over:
        move = bot.choose(state)
        check_words(state, str(move))
        state.apply(move)


@pytest.mark.parametrize("name", RARE_DECISIONS)
def test_a_rare_move_is_told_and_previewed_and_leaves_the_game_as_it_was(name):
    state, move = RARE_DECISIONS[name].state(), RARE_DECISIONS[name].choices()[0]
    before = state.view(None), state.history()
    told = check_words(state, move)
    assert (state.view(None), state.history()) == before
    offered = [series[0] for series in Page(state, dict(told.draft or {}), tab=told.tab).moves]
    assert re.sub(r"^price \d+", "price {price}", move) in offered


def test_a_tile_tells_what_it_opens_earns_and_costs():
    told = explain(operating(cash={"LG": 100}, transports={"LG": "SP2"}), "lay D10 57M 1")
    assert told.label == "Lay a tile on D10, with track to C11, E9"
    assert told.reasons == [
        "Raises LG’s best run from ₡0 to ₡50",
        "Opens a route to the Helium-3 mine on D10, worth ₡30",
        "Costs ₡20 of LG’s ₡100",
    ]


def lacking(path, place, **details):
    """LG's track step with all of a path built but one hex, and the lay that completes it."""
    tile, rotation = operating(track=path).view(None)["tiles"][place]
    others = operating(track=path).view(None)["tiles"].items()
    tiles = ",".join(f"{name} {each[0]} {each[1]}" for name, each in others if name != place)
    return operating(tiles=tiles, cash={"LG": 100}, **details), f"lay {place} {tile} {rotation}"


@pytest.mark.parametrize(
    ("path", "place", "fleet", "reason"),
    [
        (TERMINAL_EAST, "K3", "SP5", "Joins the Terminal to the east: ₡30 more on every run"),
        (TERMINAL_EAST, "K3", "", "Joins the Terminal to the east: ₡30 more for a route that runs that far"),
        (EAST_WEST, "K13", "SP5", "Joins east and west: ₡80 more on every run"),
        (EAST_WEST, "K13", "SP3", "Joins east and west: ₡80 more for a route that runs that far"),
    ],
)
def test_a_bonus_is_promised_on_every_run_only_if_the_best_run_earns_it(path, place, fleet, reason):
    assert explain(*lacking(path, place, transports={"LG": fleet})).reasons[0] == reason


def test_a_share_that_floats_a_corporation_or_takes_it_over_says_so_first():
    state = game(shares={"LG": {0: 20, 1: 20}}, cash={"LG": 360, 1: 310}, seat=1)
    assert set(explain(state, "buy LG ipo 10").reasons) == {
        "Floats LG with ₡450",
        "Takes the presidency of LG from Player 1",
        "Costs ₡90 of your ₡310",
    }
    assert explain(state, "pass").reasons == ["Keeps your ₡310"]


def test_a_transport_tells_whose_it_rusts():
    state = operating(
        "transports",
        phase=4,
        depot={4: 0},
        shares={"VH": {1: 50}},
        order="LG VH",
        cash={"LG": 500},
        transports={"LG": "LB2", "VH": "LB2 SP2"},
    )
    told = explain(state, "buy_transport 5 depot SP")
    assert told.reasons[0] == "Rusts 3 size 2 transports, 1 of them yours"
    assert "Costs ₡500 of LG’s ₡500" in told.reasons


def test_a_run_tells_its_dividend_and_what_it_misses_and_income_counts_the_same():
    state = operating("run", transports={"LG": "SP2 SP3"}, track="E9-D10-D12 E9-D8-C7")
    told = explain(state, "run SP3:E9-D10")
    assert told.label == "Run LG for ₡50"
    assert told.reasons == [
        "Pays ₡5 a share, so the price rises to ₡100",
        "Earns ₡80 less than the best run",
        "Brings you ₡25",
    ]
    assert ["run SP3:E9-D10"] in Page(state, told.draft).moves
    assert DRAWING.income(state, "run SP3:E9-D10") == ("LG", 50, 130)
    assert DRAWING.income(state, "run") == ("LG", 0, 130)
    assert DRAWING.income(state, "transfer 2 LB") is None


def test_a_price_is_told_with_its_item_from_either_half():
    whole = explain(new_game(), "bid RL", "price 65")
    half = explain(play(new_game(), "bid RL"), "price 65")
    assert whole.label == half.label == "Bid ₡65 for the Research Lab"
    assert "Ties up ₡65 and leaves you ₡475 to spend" in whole.reasons
    assert half.reasons == whole.reasons


def test_an_offer_says_that_it_can_be_declined():
    state = operating(cash={"LG": 100}, privates={"RL": 1})
    told = explain(state, "buy_private RL", "price 70")
    assert told.reasons[0] == "Happens only if Player 2 accepts"
    assert told.draft == {"item": "buy_private RL", "price": "70"}


def test_several_decisions_are_told_together_without_the_pass_that_ends_them():
    state = game("SR2", shares={"LG": {0: 50}, "VH": {1: 50}})
    assert explain(state, "sell LG 10", "pass").label == "Sell 10% of LG"
    told = explain(state, "sell LG 10", "buy VH ipo 10")
    assert told.label == "Sell 10% of LG · Buy 10% of VH from its IPO"
    assert "Drops LG’s price from ₡90 to ₡80" in told.reasons
