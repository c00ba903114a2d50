"""The table against the engine: all that is offered is legal, and all that is legal is offered."""

import re
from xml.etree import ElementTree

import pytest
from mars_dice.scenes import QUESTIONS, offers, scene, until
from pages import ENGLISH, Page
from sample_files import ODD_NAMES

import spacetable
from spacetable import markup
from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing import advice, decisions, desk, signs
from spacetable.games.mars_dice.drawing.pictures import CARD_SHEETS, PACKAGE
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules import dice, referee
from spacetable.games.mars_dice.rules.tasks import Task

DRAWING = GAME.drawing()
CONTENT = content_sets.shipped(GAME.rules_version, "a", True)
WORDS = Words(ENGLISH, CONTENT.special_tiles)


def invented(**columns):
    row = {"Id": "T1", "Name": "Trial", "Set": "base", "Kind": "project", "Colour": "red"}
    return content_sets.card(
        900, row | {name.replace("_", " "): text for name, text in columns.items()}, ["mine"]
    )


def holding(state, names, *hand):
    """Give the seat to move just those dice and wilds, and those cards."""
    player = state.position.players[state.to_move]
    player.purse = [names.split().count(name) for name in dice.SYMBOLS[: dice.WILD + 1]]
    player.hand, player.cards = list(hand), []
    return state


def offered(state):
    """Every series of moves that up to two picks and a press send."""
    drafts, found = [{}], []
    most = max(25, sum(move.startswith("amount") for move in state.legal_moves()))  # each is a pick
    for _ in range(3):
        pages = [Page(state, draft, tab="mars") for draft in drafts]
        found += [moves for page in pages for moves in page.moves]
        drafts = list(
            {str(draft): draft for page in pages for draft in page.drafts if draft not in drafts}.values()
        )[:most]
    return found


def test_every_question_has_a_drawing():
    assert set(decisions.QUESTIONS) == set(referee.QUESTIONS)


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_question_offers_exactly_the_legal_moves(question):
    state = scene(question)
    series = offered(state)
    for moves in map(list, set(map(tuple, series))):
        after = state.clone()
        for move in moves:
            assert (after.to_move, after.revealed_at(state.to_move)) == (
                state.to_move,
                state.revealed_at(state.to_move),
            )
            after.apply(move)
    # Dice to return are sent in one order, so not each of them comes first.
    reached = {move for moves in series for move in (moves if question == "keep" else moves[:1])}
    assert reached >= set(state.legal_moves())


@pytest.mark.parametrize(
    ("phrase", "verb", "moves"),
    [
        ("one_of (vp 1) or (wild 1)", "one_of", {"choose 1", "choose 2"}),
        ("may (vp 1)", "may", {"choose 1", "done"}),
        ("produce one", "produce", None),
    ],
)
def test_questions_that_only_other_cards_ask_are_drawn_too(phrase, verb, moves):
    state = scene("main")
    state.position.schedule([Task(verb, state.to_move, effect=invented(On_play=phrase).on_play[0])])
    state = state.sample(state.to_move, 1)
    assert {series[0] for series in offered(state)} == (moves or set(state.legal_moves()))


def test_a_choice_out_of_turn_is_announced():
    state = scene("gift")
    state.apply(state.legal_moves()[0])
    victim = 1 - state.to_move
    state.position.players[victim].purse[:2] = [1, 1]
    state.position.schedule(
        [Task("attack", state.to_move, effect=invented(On_play="attack 1 red").on_play[0])]
    )
    page = Page(state.sample(victim, 1))
    assert page.prompt == "Out of turn! You are attacked. Pick the die to lose."
    assert ["lose event"] in page.moves


@pytest.mark.parametrize(
    ("held", "foot"),
    [
        ("steel steel titanium", "Affordable"),
        ("steel titanium wild", "With 1 wild"),
        ("steel steel steel plant", "Turn → steel to titanium"),
        ("steel steel steel", "1 short : 1 titanium"),
        ("heat", "3 short : 2 steel, 1 titanium"),
    ],
)
def test_a_card_shows_whether_it_is_affordable_what_it_lacks_and_the_turn_that_would_pay(held, foot):
    page = Page(holding(scene("start"), held, invented(Cost="2 steel + titanium", On_play="vp 1")))
    assert page.text.endswith(foot)


def test_the_proposed_payment_keeps_wilds_and_the_dice_that_the_hand_needs():
    state = holding(scene("start"), "steel event wild", invented(Cost="steel + titanium"))
    player = state.position.players[state.to_move]
    payments = ["pay wild", "pay steel", "pay event"]
    assert advice.best_first(player, payments, player.purse) == payments[::-1]


def test_a_space_shows_the_points_that_placing_there_brings():
    state = until(lambda state: offers("greenery")(state) and len(state.view(None)["tiles"]) > 6)
    page = Page(state, {"do": "greenery"}, tab="mars")
    shown = re.findall('id="space-(..)".*?; \\+?([0-9]+) VP', page.html)
    assert len({points for _, points in shown}) > 1
    for (space, points), moves in zip(shown, page.moves, strict=True):
        after = state.clone()
        for move in moves:
            after.apply(move)
        assert moves[-1] == f"place {space}"
        assert after.position.players[state.to_move].vp - state.position.players[state.to_move].vp == int(
            points
        )


@pytest.mark.parametrize(
    ("action", "track", "warning"),
    [("temperature", 0, "The temperature is"), ("greenery", 1, "Oxygen is"), ("ocean", 2, "The oceans are")],
)
def test_raising_a_complete_parameter_is_warned_of(action, track, warning):
    state = holding(scene("main"), "wild " * 4).sample(0, 1)
    assert "complete, so" not in Page(state, {"do": action}).text
    state.position.steps[track] = CONTENT.tracks[track].last
    assert f"{warning} complete, so" in Page(state, {"do": action}).text


def test_the_planet_turns_blue_and_green_as_the_gauges_rise():
    def colours(state):
        return [float(each) for each in re.findall('(?:flora|sea)" opacity="(.*?)"', Page(state).html)]

    late = until(lambda state: min(state.position.steps) >= 3 and not state.mid_decision)
    assert colours(scene("gift")) == [0, 0]
    assert all(opacity > 0.35 for opacity in colours(late))


def test_every_card_resource_and_tile_has_a_picture_of_its_own():
    pictures = markup.symbols(PACKAGE, *CARD_SHEETS)
    shapes = [pictures[card.picture] for card in CONTENT.by_id.values()]
    shapes += [markup.symbols(desk.PACKAGE, "icons")[name] for name in dice.RESOURCES]
    shapes += [markup.symbols(desk.PACKAGE, "tiles")[name] for name in CONTENT.special_tiles]
    assert len(set(shapes)) == len(shapes) == 118 + 15 + 6
    assert all(len(ElementTree.fromstring(f"<g>{each}</g>")) for each in shapes)
    assert all(WORDS.text(card) and signs.of_card(card) for card in CONTENT.by_id.values())


@pytest.mark.parametrize(
    ("column", "phrase", "text"),
    [
        (
            "On_play",
            "roll 2 any, gain 1 red, attack 2 any",
            "Roll 2 dice of any colour, gain 1 red die on any face, rivals lose 2 dice.",
        ),
        (
            "On_play",
            "turn 2 grey to city, look 3 keep 1, discard 1, ready 1",
            "Turn up to 2 grey dice to city, look at 3 cards and keep 1, discard 1 card, ready 1 other card.",
        ),
        (
            "On_play",
            "place mine on ocean alone as city",
            "Place the Open Mine (counts as city) on an ocean space and next to no tile.",
        ),
        ("On_play", "vp [symbols science / 2 max 3]", "Score 1 VP per 2 science symbols played (at most 3)."),
        (
            "On_play",
            "one_of (produce all) or (extra main, bonus_card)",
            "Either take all your production, or take another main action and play a bonus card.",
        ),
        (
            "On_play",
            "if [hand] = 0 or [wilds] > 1 (draw 2) else (oxygen 1)",
            "If exactly 0 cards in hand or more than 1 wild: draw 2 cards; otherwise raise oxygen 1 step.",
        ),
        (
            "On_play",
            "may pay 2 alike + card (temperature 2)",
            "You may pay 2 dice alike, 1 card to raise temperature 2 steps.",
        ),
        ("Actions", "main pay X energy: vp X", "Main: pay X energy to score X VP."),
        ("Discounts", "1 steel on green", "Pay 1 steel less for a green card."),
        (
            "Triggers",
            "opponent plays symbol science: wild 1",
            "When a rival plays a card that costs 1 science: gain 1 wild.",
        ),
        (
            "Triggers",
            "anyone places ocean: roll 1 green",
            "When anyone places an ocean: roll 1 green die.",
        ),
        (
            "Triggers",
            "you take standard: vp 1; you roll any: draw 1; you produce: wild 1",
            "When you take a standard action: score 1 VP. "
            "When you roll 1 die: draw 1 card. When you take a production turn: gain 1 wild.",
        ),
        ("End_VP", "-1", "At the end: −1 VP."),
        ("End_VP", "[cards blue / 2]", "At the end: 1 VP per 2 blue cards played."),
        ("Requires", "[steps oceans] >= 3", "Needs at least 3 oceans."),
    ],
)
def test_a_cards_text_follows_its_phrase(column, phrase, text):
    card = invented(**{column: phrase})
    assert WORDS.text(card) == text
    assert column == "Requires" or signs.of_card(card)


@pytest.mark.parametrize("players", [1, 4])
def test_every_tab_draws_and_every_event_is_told_throughout_a_game(players):
    events = []
    setup = spacetable.new_game(GAME.name, ODD_NAMES[:players], 3, {"extra_cards": True, "board": "b"}).setup
    state, bot = registry.start(setup, events), spacetable.bot("easy", 1)
    while not state.is_over:
        state.apply(bot.choose(state))
        if state.is_over or len(state.history()) % 47 == 1:
            seat = state.to_move if len(state.history()) % 2 else None
            picture = DRAWING.draw(Scene(state, seat, seat is not None, {}, events, events[-20:], ENGLISH))
            assert "<script>" not in picture.decision + picture.holdings + "".join(
                each.draw() for each in picture.stage
            )
    assert not any(re.search("None|{[a-z]", DRAWING.narrate(event, setup, ENGLISH).text) for event in events)
    sources = DRAWING.tally(state, ENGLISH).sources
    assert [sum(points) for points in zip(*(points for _, points in sources), strict=True)] == state.scores()


@pytest.mark.parametrize("question", ["start", "main", "keep", "turning", "order"])
def test_any_text_in_a_draft_is_harmless(question):
    state = scene(question)
    for junk in ("", "<script>", "wild", "heat " * 50, "K1", "take red"):
        for keys in (("do", "pay"), ("die", "pay"), ("card",), ("produce", "return", "discard")):
            page = Page(state, dict.fromkeys(keys, junk))
            assert {moves[0] for moves in page.moves} <= set(state.legal_moves())
            assert "<script>" not in page.html
