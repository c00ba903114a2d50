"""Tokens: a browser's own, lost ones, and those of one screen."""

import pytest
from tables.hosting import PEOPLE, act, notices, play, sql

from spacetable import BadInput
from spacetable.tables import Host, NotAllowed, Seat, WrongToken, caretaking, keys, links


def test_a_browser_that_has_opened_a_seat_lists_it_with_a_token_for_that_seat_alone(host):
    created = host.create("dice", PEOPLE)
    assert host.summaries("phone") == []
    for _ in range(2):
        table = act(host, created, 1, links.remember, "phone")
    (summary,) = host.summaries("phone")
    assert (summary.seats[0].token, table.seat_of(summary.seats[1].token), len(table.keys)) == (None, 1, 3)


def test_tables_that_wait_for_a_browser_are_listed_first(host):
    waiting, other = (host.create("dice", PEOPLE, owner="me") for _ in range(2))
    play(host, other, "take")
    assert [(each.id, each.call) for each in host.summaries("me")] == [(waiting.id, "move"), (other.id, None)]


def test_a_new_link_shuts_out_the_old_one_and_its_browsers_on_every_server(host, db):
    created = host.create("dice", PEOPLE)
    act(host, created, 1, links.remember, "thief")
    stolen = (created.seats[1].token, host.summaries("thief")[0].seats[1].token)
    with Host(db) as other:
        play(other, created, "take")
        _, token = host.reissue(created.id, created.seats[0].token, 1)
        for old in stolen:
            with pytest.raises(WrongToken):
                other.play(created.id, old, 1, ["take"])
        assert other.play(created.id, token, 1, ["take"]).version == 2
    assert (host.summaries("thief"), notices(host, created)) == ([], ["link_reissued"])


def test_only_the_host_issues_links_and_only_for_people(host):
    created = host.create("dice", [*PEOPLE, Seat(bot="easy"), Seat(open=True)])
    with pytest.raises(NotAllowed):
        host.reissue(created.id, created.seats[1].token, 0)
    for seat in (2, 3, 4, -1):
        with pytest.raises(BadInput, match="seat"):
            host.reissue(created.id, created.seats[0].token, seat)


def test_the_operator_issues_a_link_while_the_server_runs(host, db):
    created = host.create("dice", PEOPLE)
    token = caretaking.reissue(db, created.id, 0)
    assert host.play(created.id, token, 0, ["take"]).version == 1
    assert notices(host, created) == ["link_by_operator"]


@pytest.mark.parametrize(("one_screen", "suffix"), [(False, "1"), (True, "2"), (True, "01"), (True, "")])
def test_a_token_stands_for_another_seat_only_among_the_people_at_one_screen(host, one_screen, suffix):
    created = host.create("dice", [*PEOPLE, Seat(bot="easy")], one_screen=one_screen)
    with pytest.raises(WrongToken):
        created.seat_of(f"{created.seats[0].token}~{suffix}")


def test_a_seat_forgets_its_oldest_browser_but_never_its_link(host, monkeypatch):
    monkeypatch.setattr(keys, "MOST_KEYS_A_SEAT", 3)
    created = host.create("dice", PEOPLE)
    for browser in "abc":
        act(host, created, 1, links.remember, browser)
    assert [len(host.summaries(browser)) for browser in "abc"] == [0, 1, 1]


def test_a_damaged_key_keeps_no_other_table_off_the_list(host, db_path):
    bad, good = (host.create("dice", PEOPLE, owner="me") for _ in range(2))
    sql(db_path, "UPDATE seat_keys SET salt = x'ff' WHERE table_id = :id", id=bad.id)
    assert host.summaries("me")[0].seats[0].token == good.seats[0].token
