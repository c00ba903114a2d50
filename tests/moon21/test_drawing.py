"""The table's controls against the engine: all that is offered is legal, and all that is legal is offered."""

import re
from xml.etree import ElementTree

import pytest
from moon21.positions import EAST_WEST, game, new_game, operating, play
from moon21.scenes import RARE_DECISIONS
from pages import ENGLISH, Page

import spacetable
from spacetable.core.drawing import Scene
from spacetable.games.moon21.drawing import geometry, narration
from spacetable.games.moon21.game import GAME
from spacetable.games.moon21.rules import events
from spacetable.games.moon21.rules.tiles import FACES

DRAWING = GAME.drawing()


def offered(state):
    """Every series of moves that some sequence of presses sends, hand-drawn routes aside."""
    waiting, seen, found = [{}], [], []
    while waiting:
        draft = waiting.pop()
        if draft not in seen and "sketch" not in draft:
            seen.append(draft)
            page = Page(state, draft, tab="map" if draft == {"lab": ""} else None)
            found += page.moves
            waiting += page.drafts
    return found


def check_controls(state):
    series = offered(state)
    for moves in series:
        after = state.clone()
        for move in moves:
            after.apply(after.legal_moves()[0] if move == "price {price}" else move)
    wanted = {re.sub(r"^price \d+", "price {price}", str(move)) for move in state.legal_moves()}
    assert {moves[0] for moves in series} | {"run"} == wanted | {"run"}


@pytest.mark.parametrize("name", RARE_DECISIONS)
def test_a_rare_decision_offers_exactly_the_legal_moves(name):
    assert RARE_DECISIONS[name].choices()
    check_controls(RARE_DECISIONS[name].state())


@pytest.mark.parametrize(("players", "seed", "level"), [(2, 1, "random"), (5, 2, "random")])
def test_pitfall_10_each_kind_of_position_in_a_game_offers_exactly_the_legal_moves(players, seed, level):
    state, bot, met = new_game(players, seed), spacetable.bot(level, seed), set()
    while not state.is_over:
        kind = state.view(None)["step"], frozenset(move.kind for move in state.legal_moves())
        if kind not in met and kind[0] != "landing_tile":
            met.add(kind)
            check_controls(state)
        state.apply(bot.choose(state))
    assert len(met) > 10


def test_every_tab_draws_and_every_event_is_told_throughout_a_game():
    state, bot, happened = new_game(4, 5), spacetable.bot("easy", 5), []
    state.listen(happened)
    made = 0
    while not state.is_over:
        state.apply(bot.choose(state))
        made += 1
        if made % 60 == 1 or state.is_over:
            picture = DRAWING.draw(Scene(state, None, False, {}, happened, happened[-30:], ENGLISH))
            assert picture.prompt
            assert all("data-moves" not in panel.draw() for panel in picture.stage)
    lines = [DRAWING.narrate(event, state.setup, ENGLISH) for event in happened]
    assert sum(bool(line and line.chapter) for line in lines) == 21
    assert not any(re.search(r"[{}]|None", line.text) for line in lines if line)
    sources = DRAWING.tally(state, ENGLISH).sources
    assert [sum(points) for points in zip(*(points for _, points in sources), strict=True)] == state.scores()


def test_every_kind_of_event_has_a_sentence():
    told = {name.partition("/")[0] for name in (*narration.SENTENCES, *narration.CHAPTERS)}
    assert set(events.FIELDS) - told == {"quiet_last_round"}


def test_pitfall_28_a_barred_purchase_stays_in_sight_with_its_reason():
    page = Page(game("SR2", shares={"LG": {0: 30}}, cash={0: 10}))
    assert "Not enough cash for that share." in page.reasons
    assert "Not enough cash: founding costs twice the par price." in page.reasons


def test_a_hex_out_of_reach_says_why():
    page = Page(operating(cash={"LG": 100}), {"hex": "C3"})
    assert "C3: The new track must be reachable from the local base or the Space Port." in page.text


def test_a_tile_on_trial_tells_what_it_costs_and_earns():
    state = operating(cash={"LG": 100}, transports={"LG": "SP2"})
    page = Page(state, {"hex": "D10", "lay": "lay D10 57M 1"})
    assert (
        "Costs ₡20 of the treasury’s ₡100. The city pays ₡30. The best run goes from ₡0 to ₡50." in page.text
    )


def test_a_new_transport_tells_what_it_would_add_or_that_it_has_no_route():
    page = Page(operating("transports", cash={"LG": 200}, track="E9-D10"))
    assert "Earns for the treasury. It has no route yet." in page.text
    assert "Earns for shareholders. Adds ₡50 a run on today’s track." in page.text


def sketching(sketch, **details):
    state = operating("run", **{"transports": {"LG": "SP2 SP3"}, "track": "E9-D10-D12 E9-D8-C7", **details})
    return Page(state, {"sketch": sketch, "active": "0"})


def test_pitfall_11_a_poor_hand_drawn_run_is_told_how_much_more_the_best_earns():
    page = sketching("E9-D10,")
    assert "The best run earns ₡80 more." in page.text
    assert ["run SP3:E9-D10"] in page.moves


@pytest.mark.parametrize(
    ("sketch", "fault"),
    [
        (",E9-D10-D12", "The SP 2 route has too many stops: 3."),
        ("E9-D10,E9-D10", "The SP 2 route shares track with another at E9."),
        ("D10-D12,", "The SP 3 route must include a city with the corporation's token."),
    ],
)
def test_a_bad_hand_drawn_run_is_barred_with_the_condition_that_it_fails(sketch, fault):
    page = sketching(sketch)
    assert fault in page.reasons
    assert page.moves == []


def test_pitfall_6_a_route_without_its_base_shows_the_stop_that_it_shares():
    page = sketching("E9-D10,D10-D12", tokens={"LG": "D10"})
    assert "meets its base’s other route at D10" in page.text


def test_the_empty_run_can_be_drawn():
    assert ["run"] in sketching(",").moves


@pytest.mark.parametrize("junk", ["", "E9-A3,D8,E9-D8,-,,,", "F8", "E9-" * 500])
def test_any_text_in_a_draft_is_harmless(junk):
    draft = dict.fromkeys(["hex", "lay", "token", "item", "run", "sell", "take", "sketch", "active"], junk)
    for scene in RARE_DECISIONS.values():
        assert Page(scene.state(), draft, tab="map").prompt


def test_pitfall_30_the_map_has_a_text_equivalent():
    text = Page(operating(track="E9-D8-C7", tokens={}), tab="map").text
    assert "D8 plain; yellow tile 9; track from C7 to E9" in text
    assert "D10 Helium-3; building costs ₡20; pays ₡30; tokens: free" in text


def test_names_stay_text():
    state = play(spacetable.new_game("21moon", ["<script>", "{name} %s"], seed=1), "bid RL", "price 65")
    for tab in ("privates", "players"):
        assert "<script>" in Page(state, tab=tab).text
    assert Page(state).prompt.startswith("{name} %s, buy")


def test_slots_stay_on_their_tile_and_off_each_other():
    for face in FACES:
        cities = geometry.layout(face).cities
        slots = [(slot, city.radius) for city in cities for slot in city.slots]
        for index, (slot, radius) in enumerate(slots):
            assert abs(slot) + radius < geometry.APOTHEM
            assert all(abs(slot - other) > radius + size - 0.1 for other, size in slots[:index])


def test_the_routes_picture_is_a_whole_svg_file_with_each_route():
    state = operating("run", transports={"LG": "SP5"}, track=EAST_WEST, phase=5)
    picture = ElementTree.fromstring(GAME.routes_svg(state))
    assert [path.get("class").split() for path in picture.findall(".//{*}g[@id='routes']/{*}path")] == [
        ["route-bed"],
        ["route", "base-SP"],
    ]
