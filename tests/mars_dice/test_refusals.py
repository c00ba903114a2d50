"""Every way in which a move can be refused."""

from functools import cache, partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mars_dice.positions import (
    LAND,
    NEVER,
    SEVEN_OCEANS,
    blank_bonuses,
    blue,
    corporation,
    dealt,
    effect,
    game,
    green,
    legal,
    new_game,
    red,
    refused,
    step,
)
from refusals import unreached

import spacetable
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules import dice, placing, referee, refusals

CARDS = [blue("M", "main pay heat: vp 1"), blue("S", "support pay card: vp 1"), blue("U", "main: vp 1")]
HAND = [red("A"), red("D", cost="3 steel"), red("E", requires=NEVER)]
start = partial(game, "start")
carded = partial(game, "start", played={0: CARDS}, used="U", holds={0: "heat"})
window = partial(game, "window", played={0: [*CARDS, blue("B", "free: vp 1")]})
holding = partial(game, "start", hands={0: HAND, 1: [red("R")]}, holds={0: "steel, wild"})
solo = partial(game, "start", players=1, temperature=8, oxygen=14, tiles=SEVEN_OCEANS)
firms = [corporation(f"K{number}", "wild 1") for number in range(6)]


def card(text, **details):
    return partial(effect, text, **details)


def gift():
    state = dealt(firms)
    for _ in range(3):
        step(state, legal(state)[0])
    return state


# A position, the moves of which the last is refused, its rule, and a part of the message.
CASES = [
    (solo, "produce, finish, produce", "D47", "game is over"),
    (game, "produce", "D16", "whole turn"),
    (partial(start, pool={"red": 0}), "take red", "D24", "no die of that colour"),
    (start, "draw", "D23", "Drawing costs"),
    (partial(start, deck=0, holds={0: "wild"}), "draw", "D24", "both empty"),
    (carded, "turn heat water", "D24", "its own colour"),
    (carded, "turn event heat", "D23", "no die that shows"),
    (carded, "turn heat event", "D23", "costs another die"),
    (carded, "use U", "D27", "is used"),
    (carded, "use M", "D22", "support action comes first"),
    (carded, "use M 2", "D23", "no card in play"),
    (carded, "use S", "D6", "too few cards"),
    (window, "use U", "D26", "Only a free action"),
    (holding, "play R", "D25", "do not hold the card “R”"),
    (holding, "play A", "D22", "support action comes first"),
    (holding, "take red, play D", "D6", "1 short"),
    (holding, "take red, play E", "D29", "requirement"),
    (partial(game, tiles="dome " + " ".join(LAND)), "city", "D42", "no space"),
    (card("place city", tiles="dome A1"), "place A1", "D37", "already has a tile"),
    (card("place city"), "place A3", "D37", "kept for oceans"),
    (card("place ocean"), "place A1", "D37", "on an ocean space"),
    (card("place city", tiles="city A1"), "place A2", "D40", "another city"),
    (card("place dome alone", tiles="city A1"), "place A2", "D41", "where the card says"),
    # What each question wants
    (start, "take purple", "D22", "turn begins"),
    (card("extra support"), "skip", "D22", "extra support"),
    (game, "", "D22", "main action"),
    (window, "take red", "D26", "Only a free action"),
    (carded, "draw, pay wild", "D6", "whole cost"),
    (card("may pay X heat (vp X)", holds={0: "heat"}), "choose 1, amount 2", "D6", "an amount"),
    (partial(game, hands={0: [red("C", "vp 1, wild 1")]}), "play C, resolve 3", "D29", "comes next"),
    (card("one_of (vp 1) or (vp 2)"), "done", "D29", "one of the card's"),
    (card("may (vp 1)"), "choose 2", "D29", "optional"),
    (card("ready 1", played={0: CARDS}, used="U"), "ready M", "D27", "used card"),
    (card("roll 1 any", pool={"red": 0}), "take red", "D4", "a colour"),
    (card("gain 1 red"), "gain water", "D4", "a face"),
    (card("turn 1", holds={0: "heat"}), "turn heat water", "D24", "another face"),
    (card("attack 1 red", holds={1: "heat, event, city"}), "lose city", "D31", "attack names"),
    (card("place city"), "place Z9", "D37", "Choose a space"),
    (card("discard 1", hand=HAND), "discard F1", "D29", "Discard a card"),
    (card("look 2 keep 1"), "keep F3", "D29", "looking at"),
    (partial(start, holds={0: "4 heat"}), "produce, done", "D17", "Return dice"),
    (partial(start, hands={0: HAND}), "produce, discard F1", "D18", "go on to draw"),
    (card("produce one", played={0: [green("G", "vp 1")]}), "produce C", "D19", "has production"),
    (card("bonus_card", bonuses=blank_bonuses(1)), "done", "D43", "bonus stack"),
    (partial(new_game, 1), "place A1", "D55", "VP bonus"),
    (new_game, "corporation none", "D14", "two corporations"),
    (gift, "give heat", "D15", "last player"),
    (solo, "produce, produce", "D60", "Finish the game"),
]


def error_of(build, moves):
    *before, last = moves.split(", ")
    return refused(step(build(), *before), last)


def no_ocean_space_to_spare():
    """No move gets this answer: it rules out every space at once, so the placement is skipped."""
    position = game(tiles="dome A3").position
    (placement,) = Phrase("place dome on ocean", ["dome"]).effects()
    return placing.refusal(position, placement, position.content.space_numbers["A4"])


@cache
def errors():
    return [error_of(build, moves) for build, moves, _, _ in CASES]


@pytest.mark.parametrize(("build", "moves", "rule", "phrase"), CASES, ids=[f"{c[2]} {c[3]}" for c in CASES])
def test_the_move_is_refused_by_its_rule(build, moves, rule, phrase):
    error = error_of(build, moves)
    assert error.rule == rule
    assert phrase in str(error)


def test_every_refusal_in_the_rules_has_a_case():
    """All but the one that is made from `WANTED`, which the next test covers."""
    reached = [*errors(), no_ocean_space_to_spare()]
    assert unreached("spacetable.games.mars_dice.rules", reached) == {(None, None)}


def test_every_question_says_what_it_wants_and_has_a_case():
    assert set(refusals.WANTED) == set(referee.QUESTIONS)
    assert set(refusals.WANTED.values()) <= {(error.rule, error.message) for error in errors()}


@pytest.mark.parametrize("move", [None, 3, b"produce", ["produce"]])
def test_a_move_is_text(move):
    assert "not a move" in str(refused(game("start"), move))


@cache
def questions():
    return [step(build(), *moves.split(", ")[:-1]) for build, moves, _, _ in CASES]


VERBS = (
    "take turn draw use play pay place amount resolve choose keep discard produce city done skip deal hidden"
)
WORDS = [
    *VERBS.split(),
    *dice.SYMBOLS,
    *["A", "M", "U", "B", "A1", "F1", "0", "1", "2", "-1", "?", "{x}", "²"],
]


@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join))
def test_any_text_is_a_listed_move_or_is_refused_with_a_rule(text):
    for original in questions():
        state = original.clone()
        try:
            state.apply(text)
        except spacetable.IllegalMove as error:
            assert error.rule.startswith("D")
            assert str(error).endswith(".")
            assert state.history() == original.history()
        else:
            assert state.history()[-1] in legal(original)
            assert GAME.audit(state) == GAME.audit(original)
