"""D34 to D42: the parameters and the tiles."""

import pytest
from mars_dice.positions import (
    LAND,
    OCEAN_SPACES,
    SEVEN_OCEANS,
    SIX_OCEANS,
    asked,
    blue,
    earned,
    effect,
    game,
    held,
    legal,
    mars,
    offered,
    play,
    refused,
    shown,
)

FULL = "dome " + " ".join(LAND)


@pytest.mark.parametrize("degrees", range(-32, 8, 4))
def test_d34_d35_each_step_of_temperature(degrees):
    state = effect("temperature 1", temperature=degrees)
    prize = {-24: "heat", -16: "heat", 0: "water"}.get(degrees + 4, "")
    assert (mars(state), earned(state), held(state)) == ((degrees + 4, 0, 0), [2, 0, 0], prize)


@pytest.mark.parametrize("percent", range(0, 14, 2))
def test_d34_d35_each_step_of_oxygen(percent):
    state = effect("oxygen 1", oxygen=percent)
    degrees, points = (-28, 4) if percent == 6 else (-32, 2)
    assert (mars(state), earned(state)[0], shown(state)["tiles"]) == ((degrees, percent + 2, 0), points, {})


def test_d35_d36_a_bonus_step_on_a_complete_track_is_a_point():
    assert earned(effect("oxygen 1", oxygen=6, temperature=8))[0] == 3


def test_d36_a_complete_parameter_pays_one_and_does_not_move():
    watcher = blue("B", triggers="you raise temperature: wild 1")
    state = play(game(holds={0: "3 heat"}, temperature=8, played={0: [watcher]}), "temperature")
    assert (mars(state)[0], earned(state)[0], held(state)) == (8, 1, "")
    state = effect("place ocean, place ocean", "place G2", tiles=SIX_OCEANS)
    assert (mars(state)[2], earned(state)[0], asked(state)) == (7, 3, ("start", 1))


@pytest.mark.parametrize("tile", ["ocean", "greenery", "city", "dome"])
def test_d37_d41_any_free_space_of_the_right_kind(tile):
    spaces = set(OCEAN_SPACES if tile == "ocean" else LAND) - {"D4", "A1"}
    assert offered(effect("place " + tile, tiles="ocean D4, greenery A1"), "place") == spaces


def test_d37_only_a_spare_ocean_space_may_be_covered():
    state = effect("place dome on ocean, place dome on ocean", "place G2")
    assert (shown(state)["tiles"], asked(state)) == ({"G2": "dome"}, ("start", 1))
    assert legal(effect("place dome on ocean", tiles=SEVEN_OCEANS)) == ["place G2"]


def test_d38_lying_next_to_an_ocean_gives_nothing():
    state = effect("place dome", "place E4", tiles="ocean D4 D5 E5")
    assert (held(state), earned(state)[0]) == ("", 0)


def test_d39_d40_adjacency_is_scored_once_by_the_placer():
    state = play(game(holds={0: "3 city", 1: "4 plant"}), "city", "place B2")
    assert earned(play(state, "take red", "greenery", "place A2")) == [2, 3, 0]
    assert state.scores() == [22, 23, 20]


def test_d40_a_city_touches_no_city():
    assert set(LAND) - offered(effect("place city", tiles="city B2"), "place") == {
        *["B2", "A1", "A2", "B1", "B3", "C2", "C3"]
    }


def test_d41_a_special_tile_scores_nothing_and_is_neither_city_nor_greenery():
    assert earned(effect("place dome", "place B2", tiles="city A1, greenery A2"))[0] == 0
    for tile in ("city", "greenery"):
        assert earned(effect("place " + tile, "place A2", tiles="dome B2"))[0] == 2


def test_d42_the_order_of_a_placement():
    log, cards = [], {0: [blue("B", triggers="you place greenery: draw 1")]}
    effect("place greenery", "place C3", tiles="city C2", oxygen=6, played=cards, log=log)
    kinds = ["played", "placed", "gained", "scored", "raised", "raised", "triggered", "drew"]
    assert [event.kind for event in log][:8] == kinds


@pytest.mark.parametrize("tile", ["greenery", "city"])
def test_pitfall_25_a_standard_action_with_no_space_is_ruled_out(tile):
    assert refused(game(holds={0: "4 wild"}, tiles=FULL), tile).rule == "D42"


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("place greenery", FULL),
        ("place city", FULL),
        ("place dome", FULL),
        ("place city", "city B2, dome " + " ".join(space for space in LAND if space not in ("B2", "A2"))),
        ("place ocean next to city", ""),
        ("discard 2, ready 1, turn 1, produce one, may pay heat (vp 1)", ""),
    ],
    ids=range(6),
)
def test_pitfall_25_an_impossible_effect_is_skipped_and_the_rest_is_done(text, tiles):
    state = effect(
        text + ", wild 1", tiles=tiles, played={1: [blue("B", triggers="anyone places any: vp 1")]}
    )
    assert (held(state), earned(state), mars(state)) == ("wild", [0, 0, 0], (-32, 0, 0))
    assert asked(state) == ("start", 1)


def test_pitfall_25_the_last_space_goes_to_the_first_of_two_tiles():
    state = effect("place greenery, place greenery", "place A2", tiles=FULL.replace(" A2", ""))
    assert (earned(state)[0], mars(state)[1], asked(state)) == (2, 2, ("start", 1))
