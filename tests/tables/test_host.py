"""Starting tables and playing at them."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from tables.dice_game import DiceState
from tables.hosting import PATIENCE, PEOPLE, play

from spacetable import BadInput, BadSetup, IllegalMove
from spacetable.tables import (
    Host,
    NoSuchTable,
    NotAllowed,
    NoToken,
    NotYourTurn,
    Seat,
    StaleVersion,
    TooManyTables,
    WrongToken,
)
from spacetable.tables.timeline import CHECKPOINT_EVERY


def test_each_person_gets_a_token_and_each_bot_a_name_of_its_own(host):
    table = host.create("dice", [Seat("Kepler"), Seat(bot="random"), Seat(bot="easy"), Seat("Hal", "easy")])
    assert [seat.name for seat in table.seats] == ["Kepler", "Hypatia", "Tycho", "Hal"]
    assert [seat.token is None for seat in table.seats] == [False, True, True, True]
    assert table.seat_of(table.seats[0].token) == 0


def test_each_table_has_its_own_seed(host):
    assert host.create("dice", PEOPLE).state.setup.seed != host.create("dice", PEOPLE).state.setup.seed


@pytest.mark.parametrize(
    ("game", "seats", "options", "words"),
    [
        ("chess", PEOPLE, None, "no game called"),
        ("dice", PEOPLE[:1], None, "takes 2 to 4 players"),
        ("dice", [Seat("Ann"), Seat(bot="genius")], None, "no bot called"),
        ("dice", [Seat("Ann"), Seat(" ")], None, "needs a name"),
        ("dice", [Seat("Ann"), Seat("x" * 41)], None, "longer than 40"),
        ("dice", PEOPLE, {"goal": 7}, "cannot be"),
    ],
)
def test_a_bad_setup_makes_no_table(host, game, seats, options, words):
    with pytest.raises(BadSetup, match=words):
        host.create(game, seats, options, one_screen=True)
    assert host.summaries(None) == []


def test_a_move_makes_a_new_snapshot_and_leaves_the_old_one(host):
    before = host.create("dice", PEOPLE)
    after = play(host, before, " take ")
    assert (before.version, before.state.scores(), len(before.steps)) == (0, [0, 0], 0)
    (step,) = after.steps
    assert (after.version, step.text, step.seat, step.scores) == (1, "take", 0, (1, 0))
    assert [event.kind for event in step.events] == ["take"]


def test_refused_moves_change_nothing(host):
    table = host.create("dice", PEOPLE)
    ann, bo = (seat.token for seat in table.seats)
    stranger = host.create("dice", PEOPLE).seats[0].token
    for error, token, version, moves in [
        (NoToken, None, 0, ["take"]),
        (WrongToken, stranger, 0, ["take"]),
        (WrongToken, "\ud800", 0, ["take"]),
        (NotYourTurn, bo, 0, ["take"]),
        (StaleVersion, ann, 1, ["take"]),
        (IllegalMove, ann, 0, ["fly"]),
        (IllegalMove, ann, 0, ["imported"]),
        (IllegalMove, ann, 0, ["bet", "3"]),
        (NotYourTurn, ann, 0, ["take", "take"]),
        (BadInput, ann, 0, []),
    ]:
        with pytest.raises(error):
            host.play(table.id, token, version, moves)
        now = host.table(table.id)
        assert (now.version, now.state.history()) == (0, [])


def test_several_moves_make_one_version(host):
    table = host.create("dice", PEOPLE)
    table = host.play(table.id, table.seats[0].token, 0, ["bet", "2"])
    assert table.version == 1
    assert [(step.text, step.mid_decision) for step in table.steps] == [("bet", True), ("2", False)]


def test_a_forced_move_makes_itself(host):
    table = play(host, host.create("dice", PEOPLE), "gift")
    assert table.version == 1
    assert [(step.text, step.seat, step.automatic) for step in table.steps] == [
        ("gift", 0, False),
        ("thank", 1, True),
    ]


def test_nobody_moves_after_the_end(host):
    created = host.create("dice", PEOPLE, {"goal": 3})
    table = play(host, created, "take", "pass", "bet", "2")
    with pytest.raises(IllegalMove, match="over"):
        host.play(table.id, created.seats[1].token, table.version, ["take"])


def test_a_table_goes_on_from_a_record(host):
    table = host.create("dice", PEOPLE, moves=["imported", "gift"], seed="7", rules=1)
    assert table.state.history() == ["imported", "gift", "thank"]
    assert (table.version, table.state.setup.seed, table.last_mover) == (0, "7", None)


def test_any_earlier_state_is_a_short_replay_away(host, monkeypatch):
    moves = ["take", "roll", "pass"] * CHECKPOINT_EVERY
    table = play(host, host.create("dice", PEOPLE, moves=moves), "take")
    for count in range(len(moves) + 1):
        assert table.state_at(count).history() == moves[:count]
    with pytest.raises(IndexError):
        table.state_at(-1)
    replayed = []
    monkeypatch.setattr(DiceState, "replay", lambda state, step: replayed.append(step))
    table.state_at(len(moves) - 1)
    assert len(replayed) < CHECKPOINT_EVERY


def test_a_late_move_replays_nothing(host, monkeypatch):
    table = host.create("dice", PEOPLE, moves=["pass"] * 120)
    monkeypatch.delattr(DiceState, "replay")
    assert len(play(host, table, "take", "take").steps) == 122


def test_a_table_pushed_out_of_memory_comes_back(db):
    with Host(db, live_tables=1) as host:
        created = host.create("dice", PEOPLE)
        kept = play(host, created, "gift")
        host.create("dice", PEOPLE)
        assert host.table(created.id) is not kept
        assert host.table(created.id).steps == kept.steps


def test_of_50_submissions_at_once_one_is_accepted_even_across_hosts(db, host):
    table = host.create("dice", PEOPLE)
    together = threading.Barrier(50)
    with Host(db) as other, ThreadPoolExecutor(50) as pool:

        def submit(number):
            together.wait(PATIENCE)
            (host, other)[number % 2].play(table.id, table.seats[0].token, 0, ["take"])

        errors = [future.exception() for future in [pool.submit(submit, number) for number in range(50)]]
        assert errors.count(None) == 1
        assert sum(isinstance(error, StaleVersion) for error in errors) == 49
        assert host.table(table.id).state.history() == other.table(table.id).state.history() == ["take"]


def test_the_database_refuses_the_loser_of_a_race(db, host, monkeypatch):
    table = host.create("dice", PEOPLE)
    scores = DiceState.scores
    with Host(db) as other:

        def overtaken(state):
            monkeypatch.setattr(DiceState, "scores", scores)
            play(other, table, "pass")
            return scores(state)

        monkeypatch.setattr(DiceState, "scores", overtaken)
        with pytest.raises(StaleVersion):
            play(host, table, "take")
    assert host.table(table.id).state.history() == ["pass"]


def test_a_slow_search_holds_up_no_reader_and_no_other_table(host, monkeypatch):
    slow, other = host.create("dice", PEOPLE), host.create("dice", PEOPLE)
    searching, finish = threading.Event(), threading.Event()
    legal_moves = DiceState.legal_moves

    def search(state):
        if state.history() == ["roll"]:
            searching.set()
            assert finish.wait(PATIENCE)
        return legal_moves(state)

    monkeypatch.setattr(DiceState, "legal_moves", search)
    with ThreadPoolExecutor(1) as pool:
        move = pool.submit(play, host, slow, "roll")
        assert searching.wait(PATIENCE)
        assert host.table(slow.id).version == 0
        assert play(host, other, "take").version == 1
        finish.set()
        assert move.result().version == 1


def test_summaries_list_an_owners_tables_without_replaying(db, host, monkeypatch):
    first, second = (host.create("dice", PEOPLE, one_screen=True, owner="me") for _ in range(2))
    theirs = host.create("dice", PEOPLE, one_screen=True, owner="them")
    host.create("dice", PEOPLE)
    play(host, first, "gift")
    monkeypatch.delattr(DiceState, "replay")
    with Host(db) as restarted:
        newest, older = restarted.summaries("me")
        assert {summary.id for summary in restarted.summaries(None)} == {first.id, second.id, theirs.id}
    assert (newest.id, older.id, newest.seats) == (first.id, second.id, first.seats)
    assert (newest.scores, newest.move_count, newest.to_move, newest.is_over) == ((1, 0), 2, 1, False)


def test_any_seat_may_delete_a_one_screen_table(host):
    table = host.create("dice", PEOPLE, one_screen=True)
    with pytest.raises(WrongToken):
        host.delete(table.id, "guess")
    host.delete(table.id, table.seats[1].token)
    with pytest.raises(NoSuchTable):
        host.table(table.id)


def test_only_its_host_may_delete_a_table_shared_with_others(host):
    table = host.create("dice", PEOPLE)
    with pytest.raises(NotAllowed):
        host.delete(table.id, table.seats[1].token)
    host.delete(table.id, table.seats[0].token)
    with pytest.raises(NoSuchTable):
        host.table(table.id)


@pytest.mark.parametrize("seconds", [-1, 10.5, float("nan"), float("inf")])
def test_a_pace_out_of_range_is_refused(host, seconds):
    table = host.create("dice", PEOPLE)
    with pytest.raises(BadInput, match="0 to 10 seconds"):
        host.set_pace(table.id, table.seats[0].token, seconds)


def test_new_tables_can_be_capped(db):
    with Host(db, tables_an_hour=1) as host:
        host.create("dice", PEOPLE)
        with pytest.raises(TooManyTables):
            host.create("dice", PEOPLE)
