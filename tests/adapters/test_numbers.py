"""The shipped games' numbers, which programs depend on, and what their spellings mean."""

import hashlib
import itertools
import re

import numpy as np
import pytest
from encoded_games import observed, play_of, plays
from random_games import start

import spacetable
from spacetable.adapters.numbering import Numbering
from spacetable.core import registry
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.encoding.observation import DECISIONS
from spacetable.games.mars_dice.rules import referee
from spacetable.games.moon21.rules import routes
from spacetable.games.moon21.rules.hexes import HEX_NAMES

# A change to any of these breaks trained agents. It takes a new rules version.
ACTIONS = {
    "21moon": (947, "36ea795ed732", {0: "digit 0", 250: "trade SSF KR", 946: "tile X29 1"}),
    "mars-dice": (847, "f101f1650146", {0: "done", 250: "pay 1 credit", 846: "produce X12"}),
    "star-architect": (375, "82741ea4bd84", {0: "x -40", 250: "bid 2", 374: "trick H05 3"}),
}
OBSERVATIONS = {
    "21moon": (4209, "e1192e4c2971"),
    "mars-dice": (1757, "156c541c0bc7"),
    "star-architect": (1492, "fb2f48d07db2"),
}


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def take(play, *names):
    """The move that the last of the actions completes."""
    *begun, move = [play.take(play.numbering.numbers[name]) for name in names]
    assert not any(begun)
    return move


def offered(play):
    return [play.numbering.names[action] for action in play.legal_actions()]


@pytest.mark.parametrize("name", ACTIONS)
def test_the_numbers_are_as_released_whatever_the_players_and_options(name):
    game, (count, whole, samples) = registry.find_game(name), ACTIONS[name]
    for players, *values in itertools.product(game.player_counts, *[each.values for each in game.options]):
        options = {option.name: value for option, value in zip(game.options, values, strict=True)}
        names = Numbering(spacetable.new_game(name, players, 1, options).setup).names
        assert {number: names[number] for number in samples} == samples
        assert (len(names), digest(names)) == (count, whole)


@pytest.mark.parametrize("name", OBSERVATIONS)
def test_the_observations_are_laid_out_as_released_whatever_the_options(name):
    for seed in (1, 2):
        numbering = Numbering(start(name, 2, seed).setup)
        assert (numbering.size, digest(numbering.encoding.shapes)) == OBSERVATIONS[name]


def late(name):
    """Seat 1's parts and view in a game for three, and the players in the order of its rows."""
    play = next(itertools.islice(plays(name, 3, seed=1), 150, None))
    view = play.state.view(1)
    return play.numbering.parts(observed(play, 1)), view, [view["players"][seat] for seat in (1, 2, 0)]


def test_21moons_observation_agrees_with_the_view():
    parts, view, players = late("21moon")
    assert parts["players"][:, 4] * 1000 == pytest.approx([player["cash"] for player in players])
    for row, player in zip(parts["shares"], players, strict=False):
        assert row * 100 == pytest.approx([player["shares"].get(name, 0) for name in view["corporations"]])
    assert [HEX_NAMES[row] for row in np.flatnonzero(parts["track"][:, :4].any(axis=1))] == list(
        view["tiles"]
    )
    assert view["tiles"]


def test_mars_observation_agrees_with_the_view():
    parts, view, players = late("mars-dice")
    ids = list(content_sets.shipped(2, "a", True).by_id)
    assert [ids[place] for place in np.flatnonzero(parts["secrets"][0])] == view["hand"] != []
    for row, player in zip(parts["in_play"], players, strict=True):
        assert {ids[place] for place in np.flatnonzero(row)} == set(player["cards"])
    assert parts["dice"].sum(axis=1) * 5 == pytest.approx([len(p["dice"]) + p["wilds"] for p in players])


def test_star_architects_observation_agrees_with_the_view():
    parts, view, players = late("star-architect")
    assert parts["hands"][0].sum() == len(view["hand"])
    assert parts["players"][:, 8] * 10 == pytest.approx([player["people"] for player in players])
    for rows, player in zip(parts["stations"], players, strict=True):
        cells = {f"{round(row[3] * 10)},{round(row[4] * 10)}" for row in rows if row[0]}
        assert cells == set(player["station"]) != {"0,0"}


def test_a_price_is_entered_digit_by_digit_within_its_range():
    play = play_of(spacetable.new_game("21moon", 3, 7))
    play.state.apply(take(play, "bid TC"))
    amounts = [int(str(move).split()[1]) for move in play.state.legal_moves()]
    assert (amounts[0], amounts[-1]) == (105, 540)
    assert offered(play) == [f"digit {digit}" for digit in range(1, 6)]
    assert take(play, "digit 5", "digit 4") is None
    assert offered(play) == ["digit 0"]
    assert play.numbering.parts(observed(play, play.to_move))["price"] == pytest.approx(
        [0.105, 0.54, 0, 0.054, 0.5]
    )
    assert str(take(play, "digit 0", "enter")) == "price 540"


@pytest.mark.slow
def test_each_of_the_five_runs_is_the_best_for_its_aim():
    differed = False
    for play in plays("21moon", 3, seed=3):
        if "run none" not in offered(play):
            continue
        position = play.state.position
        earned = {}
        for aim in ("total", "payout", "treasury", "end_tokens", "none"):
            run = routes.takings(position, position.acting(), take(play.copy(), f"run {aim}").routes)
            earned[aim] = {each: getattr(run, each) for each in ("total", "payout", "treasury")}
            earned[aim]["end_tokens"] = run.end_tokens.bit_count()
        assert not any(earned.pop("none").values())
        for aim, takings in earned.items():
            assert takings[aim] == max(other[aim] for other in earned.values())
        differed |= earned["payout"] != earned["treasury"]
    assert differed


@pytest.mark.parametrize(
    ("name", "stacked", "text", "spelling"),
    [
        ("star-architect", False, r"build (\w+) (-?\d+),(-?\d+)", ("build {0}", "x {1}", "y {2}")),
        (
            "star-architect",
            True,
            r"build (\w+) (-?\d+),(-?\d+),(-?\d+)",
            ("build {0}", "x {1}", "y {2}", "z {3}"),
        ),
        ("21moon", False, r"lay (\w+) (\w+) (\d)", ("lay {0}", "tile {1} {2}")),
        ("mars-dice", False, r"pay (\w+) \1 wild", ("pay 2 {0}", "pay wilds")),
    ],
)
def test_a_compound_move_is_spelt_in_its_own_words(name, stacked, text, spelling):
    found = 0
    for play in plays(name, 2, seed=1 + stacked):
        for move in [] if play.begun else play.state.legal_moves():
            if match := re.fullmatch(text, str(move)):
                assert take(play.copy(), *[each.format(*match.groups()) for each in spelling]) == move
                found += 1
        if found > 20:
            break
    assert found


def test_mars_observes_every_kind_of_decision():
    assert sorted(DECISIONS) == sorted(referee.QUESTIONS)
