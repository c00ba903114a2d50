"""Bots in people's seats."""

from concurrent.futures import Future

import pytest
from tables.hosting import PEOPLE, act, eventually, notices, play, wait_for

from spacetable import BadSetup
from spacetable.tables import NotAllowed, stand_ins
from spacetable.tables.workers import Workers


def test_a_bot_holds_a_seat_until_its_player_returns(host, passing_bots):
    created = host.create("dice", PEOPLE)
    act(host, created, 1, stand_ins.hand_over, 1)
    play(host, created, "take")
    wait_for(host, created, lambda table: table.version == 2)
    act(host, created, 1, stand_ins.take_back)
    assert (play(host, created, "take").bot_to_move, notices(host, created)) == (None, ["away", "returned"])


def test_moving_is_returning(host, passing_bots):
    created = host.create("dice", PEOPLE, pace=10)
    act(host, created, 0, stand_ins.hand_over, 0)
    assert (play(host, created, "take").present, notices(host, created)) == ([0, 1], ["away", "returned"])


def test_a_bots_answer_is_dropped_if_the_player_came_back_while_it_thought(host, monkeypatch):
    asked = []
    monkeypatch.setattr(Workers, "ask", lambda *_: asked.append(Future()) or asked[-1])
    created = host.create("dice", PEOPLE)
    act(host, created, 0, stand_ins.hand_over, 0)
    eventually(lambda: asked)
    act(host, created, 0, stand_ins.take_back)
    asked[0].set_result("roll")
    act(host, created, 0, stand_ins.hand_over, 0)
    eventually(lambda: len(asked) == 2)
    asked[1].set_result("take")
    assert wait_for(host, created, lambda table: table.version).state.history() == ["take"]


def test_a_game_waits_while_everybody_is_away_and_is_played_out_once_all_have_resigned(host):
    created = host.create("dice", PEOPLE, {"goal": 3})
    act(host, created, 1, stand_ins.hand_over, 1)
    assert not act(host, created, 0, stand_ins.hand_over, 0).is_pending
    for seat in (0, 1):
        act(host, created, seat, stand_ins.resign, "random")
    assert wait_for(host, created, lambda table: table.is_over).winners == []


def test_resigning_is_for_good(host, passing_bots):
    created = host.create("dice", PEOPLE, pace=10)
    act(host, created, 0, stand_ins.resign)
    for deed, *arguments in [
        (stand_ins.take_back,),
        (stand_ins.hand_over, 0),
        (stand_ins.play_in_person, ["take"]),
    ]:
        with pytest.raises(NotAllowed, match="has resigned"):
            act(host, created, 0, deed, *arguments)


def test_only_the_host_hands_over_anothers_seat_and_only_to_a_real_bot(host):
    created = host.create("dice", PEOPLE)
    with pytest.raises(NotAllowed):
        act(host, created, 1, stand_ins.hand_over, 0)
    with pytest.raises(BadSetup, match="no bot called"):
        act(host, created, 0, stand_ins.hand_over, 1, "genius")
    assert act(host, created, 0, stand_ins.hand_over, 1).present == [0]


def test_a_bot_cannot_win_for_somebody_who_has_resigned(host, monkeypatch):
    monkeypatch.setattr("tables.dice_game.TURN", ["take", "take"])
    created = host.create("dice", PEOPLE, {"goal": 3}, moves=["take"] * 4)
    act(host, created, 0, stand_ins.resign, "random")
    table = wait_for(host, created, lambda table: table.is_over)
    assert (table.state.winners(), table.winners) == ([0], [1])
