"""Chat and private notes."""

import pytest
from tables.hosting import PEOPLE, act

from spacetable import BadInput
from spacetable.tables import Host, StaleVersion, TooFast, chat
from spacetable.tables.papers import Notes


def test_chat_is_kept_as_written_and_leaves_the_version_alone(host):
    created = host.create("dice", PEOPLE)
    said = ["<b>'; DROP TABLE seats; --", "{name} %s :id 星 👩‍🚀"]
    for seat, text in enumerate(said):
        table = act(host, created, seat, chat.say, text)
    assert [(each.number, each.name, each.text) for each in host.messages(table)] == [
        (1, "Ann", said[0]),
        (2, "Bo", said[1]),
    ]
    assert ([len(host.messages(table, after)) for after in (-(10**30), 1, 10**30)], table.version) == (
        [2, 1, 0],
        0,
    )


@pytest.mark.parametrize(
    ("text", "words"), [(" ", "empty"), ("x" * 501, "most is 500"), ("\0", "shown"), ("\ud800", "shown")]
)
def test_a_bad_message_is_refused(host, text, words):
    with pytest.raises(BadInput, match=words):
        act(host, host.create("dice", PEOPLE), 0, chat.say, text)


def test_a_table_holds_only_so_many_messages(host, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES", 1)
    created = host.create("dice", PEOPLE)
    act(host, created, 0, chat.say, "First")
    with pytest.raises(BadInput, match="at most 1 messages"):
        act(host, created, 1, chat.say, "Second")


def test_a_seat_that_talks_too_fast_waits_but_can_move_and_silences_nobody(db):
    with Host(db, messages_a_minute=1) as host:
        created = host.create("dice", PEOPLE)
        act(host, created, 0, chat.say, "One")
        with pytest.raises(TooFast):
            act(host, created, 0, chat.say, "Two")
        act(host, created, 1, chat.say, "Three")
        assert host.play(created.id, created.seats[0].token, 0, ["take"]).affairs.news == 2


def test_notes_are_a_seats_own_and_tell_the_table_nothing(host):
    heard = []
    host.follow(heard.append, tuple)
    created = host.create("dice", PEOPLE)
    ann, bo = (seat.token for seat in created.seats)
    host.write_notes(created.id, ann, Notes("Sell\n\tall", 0))
    assert (host.notes(created.id, ann), host.notes(created.id, bo), heard) == (
        Notes("Sell\n\tall", 1),
        Notes("", 0),
        [],
    )


def test_one_device_never_wipes_anothers_notes(host):
    created = host.create("dice", PEOPLE)
    token = created.seats[0].token
    host.write_notes(created.id, token, Notes("From the desk", 0))
    for revision in (0, 10**30):
        with pytest.raises(StaleVersion):
            host.write_notes(created.id, token, Notes("From the phone", revision))
    with pytest.raises(BadInput, match="most is 10000"):
        host.write_notes(created.id, token, Notes("x" * 10_001, 1))
    assert host.notes(created.id, token).text == "From the desk"
