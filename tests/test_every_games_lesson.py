"""The shared suite: a lesson's script. And the shipped lessons' words against the table."""

import re

import pytest
from pages import Page

from spacetable.core import languages
from spacetable.core.lessons import LABEL
from spacetable.testing.test_lesson import *  # noqa: F403
from spacetable.testing.test_lesson import after, lesson_of, walk

PRESSES = {"21moon": 37, "mars-dice": 31, "star-architect": 37}  # which the browser tests count
every_game = pytest.mark.parametrize("game", PRESSES)


def view_at(game, words):
    """The learner's view at the one step that says these words."""
    (state,) = [state for step, state in walk(game) if words in step.text]
    return state.view(0)


@every_game
def test_the_learner_ends_ahead(game):
    _, end = walk(game)[-1]
    assert end.scores()[0] > max(end.scores()[1:])
    assert end.winners() == ([] if game == "21moon" else [0])


@pytest.mark.slow
@every_game
def test_a_quoted_label_is_on_the_table(game):
    for step, state in walk(game):
        if labels := LABEL.findall(" ".join([step.text, step.task, *step.mistakes.values()])):
            pages = [Page(after(state, step.moves[:count])) for count in range(len(step.moves) or 1)]
            shown = " ".join(page.text for page in [*pages, Page(state, tab="players")])
            assert [label for label in labels if label not in shown] == []


@pytest.mark.slow
@every_game
def test_a_quoted_label_is_a_message_of_the_games_own(game):
    steps, russian = lesson_of(game).steps, languages.translations("ru", game)
    texts = " ".join(text for step in steps for text in (step.text, step.task, *step.mistakes.values()))
    assert [label for label in LABEL.findall(texts) if russian.gettext(label) == label] == []


@every_game
def test_a_step_is_short_and_the_whole_takes_about_ten_minutes(game):
    """The estimate is the one in docs/lessons.md."""
    steps = lesson_of(game).steps
    assert [
        step.text for step in steps if len(step.text) > 210 or len(re.findall("[.!] ", step.text)) > 2
    ] == []
    words = sum(len(f"{step.text} {step.task}".split()) for step in steps)
    watched = sum(len(step.then) for step in steps if not step.skips)
    seconds = words / 150 * 60 + len(steps) * 4 + PRESSES[game] * 3 + watched * 0.8

    assert 7 * 60 < seconds < 12 * 60


def test_21moons_lesson_follows_the_worked_examples_table():
    def row(words):
        view = view_at("21moon", words)
        return view["players"][0]["cash"], *(view["corporations"]["LG"][key] for key in ("cash", "price"))

    assert row("Each turn opens") == (480, 0, None)
    assert row("Your ₡180 went") == (300, 180, 90)
    assert row("LG has ₡360") == row("keep your last ₡120") == (120, 360, 90)
    assert row("floated, with ₡450") == (120, 450, 90)
    assert row("A token holds") == (130, 430, 90)
    assert row("from ₡90 to ₡80") == (130, 430, 80)
    assert row("keep its ₡190") == (130, 190, 80)
    assert row("₡70 for the treasury") == (140, 170, 80)
    assert row("so ₡20 to you") == row("back at ₡90") == (160, 240, 90)
    assert row("Transports rust") == (160, 90, 90)
    end = view_at("21moon", "₡580 now")
    assert (end["players"][0]["score"], end["phase"]) == (580, 3)
    assert end["corporations"]["LG"]["transports"] == {"LB": [2], "SP": [2, 3]}
    assert (end["minerals"]["D10"], end["minerals"]["H10"]) == ("H", "A")
    assert list(view_at("21moon", "fourth in line")["auction"]).index("RL") == 3
    assert view_at("21moon", "A token holds")["corporations"]["LG"]["token_costs"][0] == 25


def test_the_figures_in_marss_lesson():
    def own(words, *keys):
        return [view_at("mars-dice", words)["players"][0][key] for key in keys]

    assert own("two plants, and an energy", "dice", "wilds") == [["energy", "plant", "plant"], 3]
    assert own("An animal, by luck", "dice") == [["energy", "plant", "plant", "animal"]]
    assert own("here your plant", "dice") == [["energy", "plant"]]
    assert own("down to one die", "dice", "vp", "hand_size") == [["titanium"], 2, 3]
    assert own("Two plants and two wilds", "dice", "wilds") == [["plant", "plant", "microbe", "titanium"], 2]
    assert own("No plant this time", "dice")[0].count("plant") == 2
    assert own("At 5 VP", "vp") == [5]
    assert own("you have two wilds", "wilds") == [2]
    assert "city" in own("A city!", "dice")[0]
    last = view_at("mars-dice", "behind by 47 to 48")
    assert (last["oxygen"], last["oceans"], last["last_turns"]) == (14, 7, 1)
    assert [player["score"] for player in last["players"]] == [47, 48]
    assert [player["score"] for player in view_at("mars-dice", "win by 52 to 48")["players"]] == [52, 48]


def test_the_figures_in_star_architects_lesson():
    def both(words, key):
        return [player[key] for player in view_at("star-architect", words)["players"]]

    assert both("at that limit now", "energy") == both("at that limit now", "energy_limit") == [5, 5]
    assert view_at("star-architect", "has bid 2 people")["auction"]["bid"] == 2
    assert view_at("star-architect", "has raised to 2")["auction"]["bid"] == 2
    assert both("You have 6 people", "people")[0] == 6
    assert both("your limit to 10", "energy_limit")[0] == 10
    assert both("behind by 4 to 5", "score") == [4, 5]
    assert both("has 2 energy left", "energy")[1] == 2
    assert both("both your new ones", "exposed")[0] == ["-1,0", "1,0"]
    assert both("no energy left to pay", "energy")[1] == 0
    assert both("no longer exposed", "energy")[0] - both("a card of 2 now gives 3", "energy")[0] == 3
    assert "1,0" not in both("every part of a turn", "exposed")[0]
    assert both("behind by 22 to 23", "score") == [22, 23]
    assert both("your 8 people", "people") == [8, 4]
    assert both("leads by 24 to 23", "score") == [23, 24]
    assert both("win by 25 to 24", "score") == [25, 24]
