"""Undo past another's move, and ending early."""

import pytest
from tables.dice_game import DiceState
from tables.hosting import PEOPLE, PERSON_AND_BOT, THREE_PEOPLE, act, notices, play, wait_for

from spacetable import BadInput, IllegalMove
from spacetable.tables import (
    CannotUndo,
    Host,
    HouseRules,
    NeedsAgreement,
    Seat,
    StaleVersion,
    agreements,
    stand_ins,
)

NEVER = HouseRules(undo="never")


def propose(host, created, seat, kind="undo"):
    return act(host, created, seat, agreements.propose, host.table(created.id).version, kind)


def answer(host, created, seat, agree=True):
    return act(host, created, seat, agreements.answer, host.table(created.id).affairs.proposal.number, agree)


def test_an_undo_past_anothers_move_waits_for_everybody_and_outlasts_a_restart(host, db):
    created = host.create("dice", THREE_PEOPLE)
    play(host, created, "pass", "pass", "pass", "take", "gift")
    with pytest.raises(NeedsAgreement, match="Bo has moved since"):
        host.undo(created.id, created.seats[0].token, 5)
    assert propose(host, created, 0).calls == {1: "answer", 2: "answer"}
    for _ in range(2):
        assert answer(host, created, 1).version == 5
    with Host(db) as restarted:
        answer(restarted, created, 2)
    table = host.table(created.id)
    assert (table.state.history(), table.version, table.last_mover) == (["pass"] * 3, 6, 2)
    assert notices(host, created) == ["asked_undo", "agreed", "agreed", "undone"]


@pytest.mark.parametrize(
    ("ending", "notice"),
    [
        (lambda host, created: answer(host, created, 2, False), "declined"),
        (lambda host, created: answer(host, created, 0, False), "withdrew"),
        (lambda host, created: play(host, created, "pass"), "lapsed"),
        (lambda host, created: act(host, created, 1, stand_ins.resign), "lapsed"),
    ],
)
def test_a_request_that_has_ended_takes_nothing_back(host, ending, notice):
    created = host.create("dice", THREE_PEOPLE)
    play(host, created, "take", "take")
    number = propose(host, created, 0).affairs.proposal.number
    assert ending(host, created).state.history()[:2] == ["take", "take"]
    assert notices(host, created)[-1] == notice
    with pytest.raises(StaleVersion, match="no longer open"):
        act(host, created, 2, agreements.answer, number, True)


def test_an_old_answer_does_not_count_for_a_new_request(host):
    created = host.create("dice", PEOPLE)
    play(host, created, "take", "take")
    old = propose(host, created, 0).affairs.proposal.number
    with pytest.raises(BadInput, match="comes first"):
        propose(host, created, 1, "end")
    answer(host, created, 0, False)
    propose(host, created, 0, "end")
    with pytest.raises(StaleVersion):
        act(host, created, 1, agreements.answer, old, True)


def test_pitfall_14_no_agreement_takes_back_a_roll(host):
    created = host.create("dice", PEOPLE)
    play(host, created, "take", "roll")
    with pytest.raises(CannotUndo, match="hidden"):
        propose(host, created, 0)


def test_under_never_only_ones_own_last_moves_go_back(host):
    created = host.create("dice", PEOPLE, house_rules=NEVER)
    play(host, created, "take", "gift")  # Ann's thanks are forced, and no move of hers
    with pytest.raises(CannotUndo, match="a move then stands"):
        propose(host, created, 0)
    assert host.undo(created.id, created.seats[1].token, 2).state.history() == ["take"]


@pytest.mark.parametrize(("rules", "may_undo"), [(HouseRules(), True), (NEVER, False)])
def test_a_bot_agrees_wherever_anybody_may(host, passing_bots, rules, may_undo):
    created = host.create("dice", PERSON_AND_BOT, house_rules=rules)
    play(host, created, "take")
    assert (wait_for(host, created, lambda table: table.version == 2).undo_refusal(0) is None) == may_undo


def test_bots_wait_for_the_answer(host, passing_bots):
    created = host.create("dice", [*PEOPLE, Seat(bot="easy")], pace=10)
    play(host, created, "take", "take")
    assert propose(host, created, 0).bot_to_move is None
    host.set_pace(created.id, created.seats[0].token, 0)
    assert answer(host, created, 1, False).bot_to_move == "easy"
    assert wait_for(host, created, lambda table: table.to_move == 0).version == 3


def test_a_move_that_a_hand_forced_goes_back_with_the_decision_before_it(host, monkeypatch):
    monkeypatch.setattr(DiceState, "choice_is_secret", True)
    monkeypatch.setattr(
        DiceState, "legal_moves", lambda state: state._choices[: 1 if state.mid_decision else 5]
    )
    created = host.create("dice", PEOPLE)
    assert [step.forced for step in play(host, created, "bet", "1").steps] == [False, True]
    assert host.undo(created.id, created.seats[0].token, 2).state.history() == []


def test_a_table_ends_by_agreement_with_the_scores_as_they_stand(host, db):
    created = host.create("dice", THREE_PEOPLE, owner="ann")
    play(host, created, "pass", "take", "take")
    propose(host, created, 0, "end")
    assert not answer(host, created, 1).is_over
    answer(host, created, 2)
    with Host(db) as restarted:
        table = restarted.table(created.id)
    assert (table.is_over, table.to_move, table.winners, table.record_is_secret) == (
        True,
        None,
        [1, 2],
        False,
    )
    assert [(each.is_over, each.winners) for each in host.summaries("ann")] == [(True, (1, 2))]
    with pytest.raises(IllegalMove, match="over"):
        host.play(created.id, created.seats[0].token, table.version, ["take"])
    assert "ended" in str(table.undo_refusal(2))


def test_whoever_has_resigned_is_not_asked_and_does_not_win(host):
    created = host.create("dice", PEOPLE)
    play(host, created, "pass", "take")
    act(host, created, 1, stand_ins.resign)
    assert propose(host, created, 0, "end").winners == [0]


@pytest.mark.parametrize(("kind", "asked"), [("end", (1, 2)), ("undo", (1,))])
def test_the_host_cannot_overrule_a_player_by_having_a_bot_stand_in(host, kind, asked):
    created = host.create("dice", THREE_PEOPLE, pace=10)
    play(host, created, "take", "take")
    for seat in (1, 2):
        act(host, created, 0, stand_ins.hand_over, seat)
    assert propose(host, created, 0, kind).affairs.proposal.waiting == asked
    assert answer(host, created, 1, False).affairs.proposal is None
