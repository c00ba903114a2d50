"""What may be taken back."""

import pytest
from tables.hosting import PEOPLE, PERSON_AND_BOT, eventually, play, sql

from spacetable.tables import CannotUndo, Host, StaleVersion
from spacetable.tables.timeline import CHECKPOINT_EVERY


def undo(host, created, seat):
    return host.undo(created.id, created.seats[seat].token, host.table(created.id).version)


def test_undo_takes_back_a_submission_with_its_forced_moves(host, db):
    created = host.create("dice", PEOPLE)
    assert play(host, created, "take", "gift").last_mover == 1
    table = undo(host, created, 1)
    assert (table.state.history(), table.version, table.last_mover) == (["take"], 3, 0)
    assert sql(db, "SELECT kind FROM entries ORDER BY version") == [
        ("start",),
        ("person",),
        ("person",),
        ("undo",),
    ]


def test_undo_goes_back_one_submission_at_a_time(host):
    created = host.create("dice", PEOPLE)
    play(host, created, "take", "bet", "2")
    assert [undo(host, created, seat).state.history() for seat in (1, 1, 0)] == [
        ["take", "bet"],
        ["take"],
        [],
    ]


def test_undo_takes_back_the_bots_moves_too(host, monkeypatch):
    monkeypatch.setattr("tables.dice_game.TURN", ["take", "pass"])
    created = host.create("dice", PERSON_AND_BOT)
    play(host, created, "take")
    eventually(lambda: host.table(created.id).state.to_move == 0)
    assert undo(host, created, 0).state.history() == []


@pytest.mark.parametrize(
    ("imported", "moves", "seat", "words"),
    [
        ([], [], 0, "no move to take back"),
        ([], ["take"], 1, "no move to take back"),
        (["take"], [], 0, "no move to take back"),
        ([], ["take", "take"], 0, "Bo has moved since"),
        ([], ["roll"], 0, "Something hidden"),
        ([], ["take", "pass", "bet", "2"], 0, "Something hidden"),  # the end opens the record
    ],
)
def test_undo_is_refused_with_the_reason(host, imported, moves, seat, words):
    created = host.create("dice", PEOPLE, {"goal": 3 if "2" in moves else 20}, moves=imported)
    table = play(host, created, *moves)
    assert words in str(table.undo_refusal(seat))
    with pytest.raises(CannotUndo, match=words):
        undo(host, created, seat)
    assert host.table(created.id).version == table.version


def test_undo_goes_back_to_a_roll_and_no_further(host):
    created = host.create("dice", PEOPLE)
    play(host, created, "roll", "take")
    assert undo(host, created, 1).state.history() == ["roll"]
    with pytest.raises(CannotUndo):
        undo(host, created, 0)


def test_a_repeated_undo_takes_back_nothing_more(host):
    created = host.create("dice", PEOPLE)
    version = play(host, created, "bet", "2").version
    host.undo(created.id, created.seats[0].token, version)
    with pytest.raises(StaleVersion):
        host.undo(created.id, created.seats[0].token, version)


def test_an_undo_across_a_checkpoint_holds_before_and_after_a_restart(host, db):
    opening = ["pass"] * (CHECKPOINT_EVERY - 2)
    created = host.create("dice", PEOPLE, moves=opening)
    play(host, created, "take", "gift")
    undo(host, created, 1)
    table = play(host, created, "pass", "take")
    with Host(db) as restarted:
        for each in (table, restarted.table(created.id)):
            assert each.state_at(CHECKPOINT_EVERY).history() == [*opening, "take", "pass"]
            assert (each.version, each.steps) == (5, table.steps)
        assert undo(restarted, created, 0).state.history() == [*opening, "take", "pass"]
