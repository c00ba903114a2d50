"""Filling a table's seats."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from tables.hosting import act, notices

from spacetable import BadInput, BadSetup, IllegalMove
from spacetable.tables import Host, NotAllowed, Seat, SeatTaken, WrongToken, lobby
from spacetable.tables.papers import Notes

HOST_AND_TWO = (Seat("Ann"), Seat(open=True), Seat(open=True))


def join(host, created, name, seat=None):
    return host.join(created.id, host.invitation(host.table(created.id)), name, seat)


def test_the_game_starts_with_the_players_names_once_the_last_seat_is_taken(host, db):
    created = host.create("dice", HOST_AND_TWO)
    table, cy = join(host, created, " Cy ", 2)
    assert (table.has_started, table.to_move, table.legal_moves, table.version) == (False, None, (), 0)
    with pytest.raises(IllegalMove, match="every seat is taken"):
        host.play(created.id, created.seats[0].token, 0, ["take"])
    with Host(db) as other:
        other.table(created.id)
        _, bo = join(host, created, "Bo")
        for table in (host.table(created.id), other.table(created.id)):
            assert (table.state.setup.players, table.to_move, table.version) == (("Ann", "Bo", "Cy"), 0, 1)
            assert (table.seat_of(bo), table.seat_of(cy)) == (1, 2)
    assert notices(host, created) == ["joined", "joined", "started"]


def test_of_many_who_come_at_once_only_as_many_sit_as_there_are_seats(host, db):
    created = host.create("dice", HOST_AND_TWO)
    with Host(db) as other, ThreadPoolExecutor(10) as pool:
        tries = [pool.submit(join, (host, other)[n % 2], created, f"Guest {n}") for n in range(10)]
        assert sum(isinstance(each.exception(), SeatTaken) for each in tries) == 8
    tokens = [each.result()[1] for each in tries if not each.exception()]
    assert sorted(map(host.table(created.id).seat_of, tokens)) == [1, 2]


@pytest.mark.parametrize(
    ("name", "seat", "words"),
    [
        (" ", None, "needs a name"),
        ("\u200b", None, "needs a name"),
        ("x" * 41, None, "longer than 40"),
        ("a\0b", None, "cannot be shown"),
        ("ANN", None, "called “ANN” already"),
        ("Bo", 0, "not free"),
        ("Bo", -1, "not free"),
    ],
)
def test_a_refused_newcomer_takes_no_seat(host, name, seat, words):
    created = host.create("dice", HOST_AND_TWO)
    with pytest.raises(BadInput, match=words):
        join(host, created, name, seat)
    assert host.table(created.id).affairs.awaited == (1, 2)


def test_an_invitation_opens_only_its_own_table(host):
    one, other = (host.create("dice", HOST_AND_TWO) for _ in range(2))
    for code in ("", one.id, host.invitation(other), "\ud800"):
        with pytest.raises(NotAllowed, match="not valid"):
            host.join(one.id, code, "Bo")


def test_whoever_is_sent_away_loses_the_seat_and_the_invitation_and_leaves_no_notes(host):
    created = host.create("dice", HOST_AND_TWO)
    code = host.invitation(created)
    _, token = host.join(created.id, code, "Pest")
    host.write_notes(created.id, token, Notes("my plans", 0))
    table = act(host, created, 0, lobby.vacate, 1)
    with pytest.raises(WrongToken):
        table.seat_of(token)
    with pytest.raises(NotAllowed):
        host.join(created.id, code, "Pest")
    assert host.notes(created.id, join(host, created, "Bo")[1]).text == ""


def test_a_guest_may_leave_but_not_send_off_another_or_seat_a_bot(host):
    created = host.create("dice", HOST_AND_TWO)
    _, token = join(host, created, "Bo")
    for deed in (lambda t, by: lobby.vacate(t, by, 0), lambda t, by: lobby.seat_bot(t, by, 2, "easy")):
        with pytest.raises(NotAllowed, match="host"):
            host.act(created.id, token, deed)
    table = host.act(created.id, token, lambda table, by: lobby.vacate(table, by, by))
    assert (table.affairs.awaited, host.invitation(table)) == ((1, 2), host.invitation(created))


def test_bots_fill_seats_and_move_only_once_the_game_has_started(host, passing_bots):
    created = host.create("dice", [Seat(open=True), Seat("Ann"), Seat(open=True)])
    assert (created.host, act(host, created, 1, lobby.seat_bot, 0, "easy").bot_to_move) == (1, None)
    table = act(host, created, 1, lobby.seat_bot, 2, "random")
    assert (table.state.setup.players, table.bot_to_move) == (("Kepler", "Ann", "Hypatia"), "easy")
    with pytest.raises(BadInput, match="has started"):
        act(host, created, 1, lobby.vacate, 0)


def test_a_game_from_a_record_waits_for_its_players_where_it_stood(host):
    created = host.create("dice", [Seat("Ann"), Seat("Bo", open=True)], moves=["roll", "gift"], seed="7")
    table, _ = join(host, created, "Bo")
    assert table.steps == created.steps


@pytest.mark.parametrize("seats", [[Seat(open=True)] * 2, [Seat("Ann"), Seat(bot="easy", open=True)]])
def test_open_seats_need_a_host_and_are_not_for_bots(host, seats):
    with pytest.raises(BadSetup):
        host.create("dice", seats)
