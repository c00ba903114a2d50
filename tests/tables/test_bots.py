"""Bots take their turns in other processes, whatever goes wrong."""

import multiprocessing
import os
from concurrent.futures import Future

import pytest
from tables.dice_game import Cursed, DiceGame, DiceState, Telltale
from tables.hosting import PATIENCE, PEOPLE, PERSON_AND_BOT, eventually, failing_writes, play, sql

from spacetable import BadSetup
from spacetable.tables import MAX_PACE, Host, Seat, changes, chat
from spacetable.tables import workers as bot_workers
from spacetable.tables.bot_turns import pause_before
from spacetable.tables.workers import Workers


@pytest.fixture
def questions(monkeypatch):
    """Each question put to a worker, as a future for the test to answer."""
    asked = []

    def ask(workers, level, state, seat):
        asked.append(answer := Future())
        return answer

    monkeypatch.setattr(Workers, "ask", ask)
    return asked


@pytest.fixture
def cursed(host, monkeypatch):
    """Starts a table whose bot is first to move, and fails in the given way."""
    monkeypatch.setattr(DiceGame, "start", lambda game, setup, events=None: Cursed(setup))
    return lambda curse: host.create("dice", [Seat(curse, "random"), Seat("Ann")])


def answer(questions, number, move):
    eventually(lambda: len(questions) > number)
    questions[number].set_result(move)


def wait_for_person(host, id):
    return eventually(lambda: (table := host.table(id)).bot_to_move is None and table)


def test_bots_play_a_game_to_its_end(host):
    created = host.create("dice", [Seat(bot="random")] * 3, {"goal": 20})
    assert wait_for_person(host, created.id).state.is_over


def test_a_bot_is_shown_only_a_sample_and_in_another_process(host):
    workers = Workers()
    move = workers.ask("random", Telltale(host.create("dice", PEOPLE).state.setup), 0).result(PATIENCE)
    workers.close()
    secret, process = move.split("|")
    assert secret == "sampled for 0"
    assert int(process) != os.getpid()


def test_a_bot_that_fails_moves_at_random(host):
    created = host.create("dice", [Seat(bot="easy"), Seat("Ann")])  # the dice game has no easy bot
    assert wait_for_person(host, created.id).steps[0].seat == 0


@pytest.mark.parametrize(
    ("curse", "cause"), [("Crash", "KeyError: 'lost'"), ("Cheat", "not a move"), ("Die", "status 9")]
)
def test_a_bots_failure_gets_a_legal_move_and_one_line(host, cursed, caplog, curse, cause):
    created = cursed(curse)
    assert wait_for_person(host, created.id).steps[0].seat == 0
    failures = [record.getMessage() for record in caplog.records]
    assert len(failures) == 1 + (host.table(created.id).steps[0].text == "bet")  # a stake is a second move
    assert all(created.id in line and cause in line and line.isprintable() for line in failures)


def test_a_bot_that_hangs_is_ended_and_replaced(host, cursed, caplog, monkeypatch):
    monkeypatch.setattr(bot_workers, "MARGIN_SECONDS", 0.1)
    others = set(multiprocessing.active_children())
    assert wait_for_person(host, cursed("Hang").id).steps[0].seat == 0
    assert "no answer in 0.1 seconds" in caplog.text
    assert set(multiprocessing.active_children()) <= others


def test_a_bot_that_hangs_holds_up_no_other_table(host, cursed, caplog, monkeypatch):
    monkeypatch.setattr(bot_workers, "MARGIN_SECONDS", 600)
    stuck = cursed("Hang")
    assert wait_for_person(host, cursed("Sound").id).version > 0
    assert (host.table(stuck.id).version, caplog.text) == (0, "")


def test_a_table_seats_only_the_bots_that_it_offers(host):
    with pytest.raises(BadSetup, match="The bots are: easy, normal, strong, random"):
        host.create("dice", [Seat(bot="mcts"), Seat("Ann")])


def test_a_listed_move_is_made_without_reading_the_history(host, monkeypatch):
    table = host.create("dice", PEOPLE)
    monkeypatch.delattr(DiceState, "history")
    assert [step.text for step in changes.play(table, 0, ["bet", "2"]).steps] == ["bet", "2"]


def test_bots_go_on_after_a_worker_dies(host):
    others = set(multiprocessing.active_children())
    created = host.create("dice", [Seat(bot="random"), Seat("Ann")])
    wait_for_person(host, created.id)
    for worker in set(multiprocessing.active_children()) - others:
        worker.kill()
    version = play(host, created, "take").version
    assert wait_for_person(host, created.id).version > version


def test_closing_the_host_ends_its_workers(db):
    others = set(multiprocessing.active_children())
    with Host(db) as host:
        wait_for_person(host, host.create("dice", [Seat(bot="random"), Seat("Ann")]).id)
    assert set(multiprocessing.active_children()) <= others


def test_bots_resume_after_a_restart_with_nobody_looking(db, questions):
    with Host(db) as host:
        play(host, host.create("dice", PERSON_AND_BOT), "take")
        eventually(lambda: questions)
    with Host(db):
        answer(questions, 1, "pass")
        eventually(lambda: sql(db, "SELECT moves FROM entries WHERE kind = 'bot'") == [('["pass"]',)])


def test_an_answer_to_a_position_that_was_undone_is_dropped(host, questions):
    created = host.create("dice", PERSON_AND_BOT)
    play(host, created, "take")
    eventually(lambda: questions)
    host.undo(created.id, created.seats[0].token, 1)
    play(host, created, "pass")
    answer(questions, 0, "roll")
    answer(questions, 1, "take")
    assert wait_for_person(host, created.id).state.history() == ["pass", "take"]


def test_a_bot_that_another_host_has_moved_for_moves_once(db, host, questions):
    created = host.create("dice", PERSON_AND_BOT)
    play(host, created, "take")
    eventually(lambda: questions)
    with Host(db) as other:
        answer(questions, 1, "bet")
        eventually(lambda: len(questions) == 3)
        assert other.table(created.id).version == 2
        answer(questions, 0, "roll")
        answer(questions, 2, "2")
        assert wait_for_person(host, created.id).state.history() == ["take", "bet", "2"]


def test_a_host_takes_over_the_turn_of_one_that_has_gone(db, host, questions, monkeypatch):
    monkeypatch.setattr("spacetable.tables.sweep.GRACE_SECONDS", 0)
    with Host(db) as other:
        created = other.create("dice", PERSON_AND_BOT)
        play(other, created, "take")
        eventually(lambda: questions)
    answer(questions, 1, "pass")
    questions[0].set_result("pass")
    assert wait_for_person(host, created.id).state.history() == ["take", "pass"]


def test_tables_of_bots_alone_keep_no_person_waiting_and_all_get_their_turn(db, questions, monkeypatch):
    monkeypatch.setattr(bot_workers, "MAX_WORKERS", 1)
    with Host(db) as host:
        unwatched = [host.create("dice", [Seat(bot="strong")] * 2) for _ in range(3)]
        eventually(lambda: questions)
        created = host.create("dice", PERSON_AND_BOT)
        play(host, created, "take")
        answer(questions, 1, "take")
        assert (wait_for_person(host, created.id).version, len(questions)) == (2, 2)
        for number in (0, 2, 3):
            answer(questions, number, "take")
        eventually(lambda: all(host.table(table.id).version == 1 for table in unwatched))


def test_a_bots_move_keeps_what_was_said_while_it_thought(host, questions):
    created = host.create("dice", PERSON_AND_BOT)
    play(host, created, "take")
    host.act(created.id, created.seats[0].token, lambda table, seat: chat.say(table, seat, "Hurry up"))
    answer(questions, 0, "pass")
    table = wait_for_person(host, created.id)
    assert ([message.text for message in host.messages(table)], len(questions)) == (["Hurry up"], 1)


def test_a_bots_move_is_made_once_the_database_is_back(host, db, questions):
    created = host.create("dice", PERSON_AND_BOT)
    play(host, created, "take")
    with failing_writes(db):
        answer(questions, 0, "roll")
        eventually(lambda: len(questions) == 2)
    answer(questions, 1, "take")
    assert wait_for_person(host, created.id).state.history() == ["take", "take"]


def test_a_new_pace_applies_to_the_turn_under_way(host, questions):
    created = host.create("dice", PERSON_AND_BOT, pace=MAX_PACE)
    play(host, created, "take")
    answer(questions, 0, "roll")
    assert host.set_pace(created.id, created.seats[0].token, 0).version == 1
    answer(questions, 1, "take")
    assert wait_for_person(host, created.id).state.history() == ["take", "take"]


@pytest.mark.parametrize(
    ("before", "move", "pause"), [([], "take", 2), ([], "bet", 2), (["bet"], "2", 0), ([], "pass", 0.2)]
)
def test_a_bot_pauses_once_for_each_decision_that_people_can_see(host, before, move, pause):
    table = host.create("dice", PEOPLE, pace=2, moves=before)
    assert pause_before(changes.play(table, 0, [move]), table) == pause
