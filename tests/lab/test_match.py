import json
from dataclasses import replace

import arena_bots
import pytest

from spacetable import BadInput
from spacetable.core import records, registry
from spacetable.lab import match as matches
from spacetable.lab.entrants import Clock, entrant
from spacetable.lab.match import Outcome, Thinking, plan, play_game
from spacetable.lab.standings import Standings, wilson


def match_of(*bots, game="star-architect"):
    return plan(game, bots, 6, 1, {}, Clock())


def record_of(match, number=0):
    return json.loads(play_game(match, number, keep_record=True).record)


def test_each_deal_is_played_once_from_each_rotation():
    match = match_of("easy", "random", "random")
    assert [match.seating(number) for number in range(3, 6)] == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]
    first, second = match.deal(0), match.deal(3)
    assert [match.deal(number) for number in range(6)] == [first] * 3 + [second] * 3
    assert len({first, second, replace(match, seed=2).deal(0)}) == 3


@pytest.mark.parametrize("game", registry.games())
def test_a_game_is_repeatable_and_its_record_replays_to_its_outcome(game):
    match = match_of("easy", "random", game=game)
    outcome = play_game(match, 1, keep_record=True)
    state = records.from_document(json.loads(outcome.record))
    assert state.setup.players == ("random", "easy")
    assert (state.is_over, state.scores(), state.winners()) == (True, outcome.scores, outcome.winners)
    assert play_game(match, 1, keep_record=True).record == outcome.record


def test_twins_have_their_own_names_and_luck():
    match = match_of("random", "random")
    first, second = record_of(match, 0), record_of(match, 1)
    assert (first["players"], second["players"]) == (["random 1", "random 2"], ["random 2", "random 1"])
    assert first["moves"] != second["moves"]


def test_a_bot_never_gets_the_true_state():
    honest = record_of(match_of("arena_bots:Spy", "easy"))
    assert arena_bots.Spy.seeds and honest["seed"] not in arena_bots.Spy.seeds
    assert record_of(match_of("arena_bots:Vandal", "easy"))["moves"] == honest["moves"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("arena_bots:Cheat", "illegal move “win”"),
        ("arena_bots:Crash", "ZeroDivisionError: division by zero (arena_bots.py, line"),
        ("arena_bots:Quit", "SystemExit: 3"),
        ("arena_bots:hang", "missing 1 required positional argument"),
        ("builtins:dict", "no attribute 'choose'"),
    ],
)
def test_a_faulty_bot_is_named_with_the_seed_and_the_cause(bot, cause):
    match = match_of("easy", bot)
    with pytest.raises(BadInput) as raised:
        play_game(match, 0)
    assert all(part in str(raised.value) for part in (bot, str(match.deal(0)), cause))


def test_a_game_that_does_not_end_is_given_up(monkeypatch):
    monkeypatch.setattr(matches, "MAX_MOVES", 5)
    with pytest.raises(BadInput, match="had not ended after 5 moves"):
        play_game(match_of("random", "random"), 0)


@pytest.mark.parametrize(
    ("name", "clock", "limits"),
    [
        ("strong", Clock(), (1.0, None)),
        ("strong", Clock(seconds=0.3), (0.3, None)),
        ("normal", Clock(scale=0.1), (0.01, None)),
        ("strong", Clock(effort=9), (None, 9)),
        ("strong@0.2", Clock(), (0.2, None)),
        ("strong@0.2", Clock(seconds=3), (0.2, None)),
        ("strong@0.2", Clock(scale=0.5), (0.1, None)),
        ("easy@0.2", Clock(), (None, None)),
        ("easy", Clock(effort=9), (None, None)),
        ("arena_bots:Timed", Clock(scale=0.5), (1.0, None)),
        ("arena_bots:First", Clock(seconds=1), (None, None)),
    ],
)
def test_how_long_a_bot_may_think(name, clock, limits):
    made = entrant(name, clock)
    assert (made.seconds, made.effort) == limits


def test_your_own_bot_is_given_what_it_takes():
    assert entrant("arena_bots:Timed@0.5", Clock()).make(7).given == (7, 0.5, None)
    assert entrant("arena_bots:Timed", Clock(effort=3)).make(7).given == (7, 2, 3)
    assert isinstance(entrant("arena_bots:Chatty", Clock(effort=3)).make(7), arena_bots.Chatty)


def test_wins_follow_the_bot_round_the_table_and_shared_ones_are_split():
    standings = Standings(match_of("easy", "random"))
    for number, (scores, winners) in enumerate([([9, 1], [0]), ([2, 8], [1]), ([4, 4], [0, 1])]):
        standings.add(Outcome(number, scores, winners, [Thinking(2, 1.0, 0.75), Thinking(2, 0.5, 0.25)]))
    report = standings.report()
    easy, random = report["bots"]
    assert (report["games"], easy["wins"], random["wins"], easy["mean_score"]) == (3, 2.5, 0.5, 7)
    assert [seat["win_rate"] for seat in easy["by_seat"]] == [0.75, 1]
    assert [seat["win_rate"] for seat in report["by_seat"]] == [0.5, 0.5]
    assert (easy["mean_seconds"], easy["longest_seconds"]) == (2.5 / 6, 0.75)


def test_a_lost_solo_game_is_nobodys_win():
    standings = Standings(match_of("easy", game="mars-dice"))
    for number, winners in enumerate([[0], []]):
        standings.add(Outcome(number, [50], winners, [Thinking()]))
    assert standings.report()["bots"][0]["win_rate"] == 0.5


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_wilsons_interval(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)
