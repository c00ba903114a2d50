"""The table against the engine: all that is offered is legal, and all that is legal is offered."""

import re
from xml.etree import ElementTree

import pytest
from pages import ENGLISH, Page
from sample_files import ODD_NAMES
from star_architect.scenes import SCENES, closing_builds, scene

import spacetable
from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.drawing import narration, pictures, plan, words
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules import effects

DRAWING = GAME.drawing()
CARDS = card_sets.shipped(1)
WORDS = words.Words(ENGLISH)


def offered(state):
    """The first move of everything that some sequence of presses sends."""
    waiting, seen, found = [{}], [], set()
    while waiting:
        draft = waiting.pop()
        if draft not in seen:
            seen.append(draft)
            page = Page(state, draft, tab="orbit")
            found |= {moves[0] for moves in page.moves}
            waiting += page.drafts
            if bids := re.search('min="(.*?)" max="(.*?)"', page.html) if "bid {price}" in found else None:
                found |= {f"bid {bid}" for bid in range(int(bids[1]), int(bids[2]) + 1)}
    return found - {"bid {price}"}


@pytest.mark.parametrize(
    ("name", "stacked"), [*((name, False) for name in SCENES), ("building", True), ("sabotage", True)]
)
def test_each_kind_of_decision_offers_exactly_the_legal_moves(name, stacked):
    state = scene(name, stacked)
    assert offered(state) == set(map(str, state.legal_moves()))


def test_every_tab_draws_and_every_sentence_is_used_in_whole_games():
    told = set()
    for seed in range(12):
        events = []
        setup = spacetable.new_game(GAME.name, ODD_NAMES[:4], seed, {"stacked_decks": seed % 2 == 1}).setup
        state, bot = registry.start(setup, events), spacetable.bot("random", seed)
        state.replay(state.sample(0, seed).history()[0])
        while not state.is_over:
            state.apply(bot.choose(state))
            if state.is_over or len(state.history()) % 97 == seed:
                seat = state.to_move if seed % 3 else None
                picture = DRAWING.draw(Scene(state, seat, seat is not None, {}, events, (), ENGLISH))
                html = picture.decision + picture.holdings + "".join(each.draw() for each in picture.stage)
                assert "<script>" not in html
        assert all(DRAWING.narrate(event, setup, ENGLISH).text for event in events)
        told |= {event.kind for event in events}
    assert told == {key.partition("/")[0] for key in narration.SENTENCES}


def test_every_card_has_a_picture_of_its_own():
    shapes = [pictures.pictures()[card.picture] for card in CARDS.cards]
    assert len(set(shapes)) == len(shapes) == 89
    assert all(len(ElementTree.fromstring(f"<g>{each}</g>")) for each in shapes)


def test_every_keyword_that_the_rules_play_has_icons_and_text():
    assert set(words.WORDINGS) == {"", *effects.KEYWORDS}
    assert all(WORDS.signs(card) and WORDS.text(card) for card in CARDS.cards if card.effect or card.bonus)


@pytest.mark.parametrize(
    ("id", "signs", "text"),
    [
        ("C01", "+1 star", "1 bonus point."),
        ("C06", "income +1 people", "+1 person on even turns."),
        ("C22", "storage +5", "Hold 5 more energy."),
        ("C47", "4 link star", "Bonus point with 4 passages."),
        ("H04", "trick 2 people", "Trick: steal up to 2 people."),
        ("H13", "+2 card", "Draw 2 cards at once."),
        ("V07", "−2 people", "Whoever leads: Lose 2 people."),
    ],
)
def test_a_cards_icons_and_text_follow_its_effect(id, signs, text):
    assert (WORDS.signs(CARDS.by_id[id]), WORDS.text(CARDS.by_id[id])) == (signs.split(), text)


def test_a_cell_that_a_card_does_not_fit_names_the_edge():
    state = spacetable.new_game(GAME.name, 2, 1)
    while not (builds := [str(move).split() for move in state.legal_moves() if "build" in str(move)]):
        state.apply("pass")
    card = next(CARDS.by_id[id] for _, id, _ in builds if CARDS.by_id[id].airlocks.bit_count() < 4)
    page = Page(state, {"card": card.id}, tab="orbit")
    walls = [name for side, name in enumerate(words.SIDE_NAMES[:4]) if not card.airlocks >> side & 1]
    assert sorted(re.findall(r"Its (\w+) edge is a wall", " ".join(page.reasons))) == sorted(walls)
    assert page.html.count('class="fault"') == len(walls)


def test_the_preview_counts_the_exits_and_asks_before_closing_the_last():
    state = scene("last exit")
    move = closing_builds(state)[0]
    draft = {"card": move.card, "move": str(move)}
    preview = Page(state, draft, tab="orbit")
    assert f"Exits left {state.view(None)['players'][state.to_move]['exits']} → 0" in preview.text
    assert [str(move)] not in preview.moves
    asked = Page(state, draft | {"closing": ""})
    assert (asked.prompt, asked.moves) == ("Close your station’s last exit?", [[str(move)]])


def test_pitfall_28_a_card_that_cannot_be_built_stays_in_the_hand_with_its_reason():
    state = scene("building")
    page = Page(state)
    hand = state.view(state.to_move)["hand"]
    assert re.findall('id="held-(.*?)-', page.html) == hand
    barred = set(hand) - {move.card for move in state.legal_moves()}
    assert barred
    assert all(any(CARDS.by_id[id].name in reason for reason in page.reasons) for id in barred)


def test_pitfall_30_exposed_compartments_are_marked_in_the_picture_and_in_text():
    state = scene("toll")
    exposed = sum(len(player["exposed"]) for player in state.view(None)["players"])
    page = Page(state)
    assert page.html.count('class="exposed"') == page.text.count("; exposed") == exposed > 0


def test_no_two_cells_of_a_stacked_station_are_drawn_in_one_place():
    for player in scene("building", stacked=True).position.players:
        cells = [*player.station.cards, *(site.cell for site in player.station.sites)]
        for shape in (0.5, 1.7, 5):
            layout = plan.Plan(cells, True, shape)
            left, top, width, height = layout.box
            centres = [complex(*layout.centre(cell)) for cell in cells]
            assert all(left + 50 <= at.real <= left + width - 50 for at in centres)
            assert all(top + 50 <= at.imag <= top + height - 50 for at in centres)
            assert min(abs(one - other) for n, one in enumerate(centres) for other in centres[:n]) >= 100


@pytest.mark.parametrize("name", SCENES)
def test_any_text_in_a_draft_is_harmless(name):
    state = scene(name)
    for junk in ("", "<script>", "C00", "-1", "7", "pass", "build C01 99,99"):
        page = Page(state, dict.fromkeys(("card", "move", "look", "closing"), junk), tab="orbit")
        assert {moves[0] for moves in page.moves} <= {"bid {price}", *map(str, state.legal_moves())}
        assert "<script>" not in page.html
