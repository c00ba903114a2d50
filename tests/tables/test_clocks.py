"""Clocks, on a wall clock that the tests turn."""

from types import SimpleNamespace

import pytest
from tables.hosting import PEOPLE, THREE_PEOPLE, act, eventually, notices, play, sql, wait_for

from spacetable import BadSetup
from spacetable.tables import Clock, Host, HouseRules, Seat, chat, clocks, pulse, stand_ins

pytestmark = pytest.mark.usefixtures("quick_sweeps", "passing_bots")


@pytest.fixture
def now(monkeypatch):
    time = SimpleNamespace(seconds=1000.0)
    monkeypatch.setattr(pulse.Pulse, "now", lambda _: time.seconds)
    return time


def timed(host, *clock, seats=PEOPLE):
    return host.create("dice", seats, house_rules=HouseRules(clock=Clock(*clock)))


def left(host, created):
    return clocks.seconds_left(host.table(created.id).affairs.times, host.now())


def test_only_the_movers_clock_runs_and_a_whole_decision_earns_once_up_to_the_start(now, host):
    created = timed(host, 100, 10)
    now.seconds += 30
    act(host, created, 1, chat.say, "Take your time")
    assert left(host, created) == [70, 100]
    play(host, created, "bet", "2")
    now.seconds += 4
    assert left(host, created) == [80, 96]
    play(host, created, "take")
    assert left(host, created) == [80, 100]


def test_undoing_and_moving_again_earns_nothing_and_costs_the_next_player_nothing(now, host):
    created = timed(host, 100, 10)
    now.seconds += 50
    for _ in range(3):
        version = play(host, created, "take").version
        now.seconds += 5
        host.undo(created.id, created.seats[0].token, version)
    assert left(host, created) == [60, 100]


def test_no_clock_runs_before_the_start(now, host):
    created = timed(host, 100, seats=[Seat("Ann"), Seat(open=True)])
    now.seconds += 500
    host.join(created.id, host.invitation(created), "Bo")
    now.seconds += 1
    assert left(host, created) == [99, 100]


def test_out_of_time_a_bot_holds_the_seat_and_its_player_comes_back_with_time_to_move(now, host):
    created = timed(host, 100, 5)
    now.seconds += 100
    assert wait_for(host, created, lambda table: table.version).calls == {0: "timeout", 1: "move"}
    act(host, created, 0, stand_ins.take_back)
    assert (left(host, created), notices(host, created)) == ([60, 100], ["timed_out", "returned"])


def test_out_of_time_the_game_ends_and_even_the_leader_loses(now, host):
    created = timed(host, 100, 0, "end", seats=THREE_PEOPLE)
    play(host, created, "bet", "2", "pass", "take")
    now.seconds += 101
    table = wait_for(host, created, lambda table: table.is_over)
    assert (table.winners, table.affairs.ending.late, clocks.deadline(table)) == ([2], 0, None)


def test_out_of_time_the_table_is_told_once_by_two_servers(now, host, db):
    with Host(db):
        first, second = timed(host, 100, 0, "warn"), timed(host, 200, 0, "warn")
        for created in (first, second):  # the second shows that sweeps have gone on
            now.seconds += 100
            eventually(lambda created=created: notices(host, created))
    assert notices(host, first) == notices(host, second) == ["timed_out"]
    assert play(host, first, "take").version == 1


def test_a_clock_survives_a_restart_and_the_outage_is_not_charged(db, monkeypatch):
    wall = SimpleNamespace(time=lambda: wall.seconds, seconds=1000.0)
    monkeypatch.setattr(pulse, "time", wall)

    def live(host, seconds):
        for _ in range(seconds):
            eventually(lambda: sql(db, "SELECT until FROM pulse")[0][0] >= wall.seconds + 2)
            wall.seconds += 1

    with Host(db) as host:
        wall.seconds += 5000  # with no clock running
        created = timed(host, 100, 0, "end")
        live(host, 10)
        eventually(lambda: left(host, created) == [90, 100])
    wall.seconds += 7 * 86400
    with Host(db) as host:
        live(host, 5)
        assert 85 - pulse.SHORTEST_LEASE <= left(host, created)[0] <= 85
        assert notices(host, created) == []


def test_with_no_clock_running_a_sweep_writes_nothing(host, db, monkeypatch):
    sweeps = []
    monkeypatch.setattr(host.outbox, "send_due", sweeps.append)
    host.create("dice", PEOPLE)
    before = sql(db, "SELECT * FROM pulse")
    eventually(lambda: len(sweeps) > 3)
    assert sql(db, "SELECT * FROM pulse") == before


def test_a_damaged_table_keeps_no_other_clock_from_running_out_and_is_logged_once(now, host, db, caplog):
    bad, *good = (timed(host, seconds, 0, "end") for seconds in (10, 20, 30))
    sql(db, "UPDATE game_tables SET affairs = 'torn', revision = 9 WHERE id = :id", id=bad.id)
    for created, seconds in zip(good, (20, 10), strict=True):
        now.seconds += seconds
        wait_for(host, created, lambda table: table.is_over)
    assert caplog.text.count(bad.id) == 1


@pytest.mark.parametrize("clock", [(0,), (10**12,), (10, -1), (10, 11)])
def test_a_senseless_clock_is_refused(host, clock):
    with pytest.raises(BadSetup, match="clock"):
        timed(host, *clock)
