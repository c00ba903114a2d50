"""Rematches, and their tally."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from tables.hosting import PEOPLE, play

from spacetable import BadInput
from spacetable.tables import Host, HouseRules, rematches
from spacetable.tables.affairs import Series


def won_by_ann(host, **settings):
    created = host.create("dice", PEOPLE, {"goal": 3}, **settings)
    play(host, created, "take", "pass", "bet", "2")
    return created, *(seat.token for seat in created.seats)


def test_a_rematch_waits_for_everybody_and_the_tally_follows_the_players(host):
    first, ann, bo = won_by_ann(host, owner="ann", house_rules=HouseRules(undo="never"))
    second = host.rematch(first.id, bo)
    assert (second.has_started, second.host, second.affairs.rules.undo) == (False, 0, "never")
    assert [(each.id, each.call) for each in host.summaries("ann")] == [
        (second.id, "rematch"),
        (first.id, None),
    ]
    table = host.rematch(first.id, ann)
    assert (table.id, table.state.setup.players) == (second.id, ("Bo", "Ann"))
    assert table.state.setup.seed != first.state.setup.seed
    for token, moves in [(bo, ["pass"]), (ann, ["take"]), (bo, ["pass"]), (ann, ["bet", "2"])]:
        table = host.play(table.id, token, table.version, moves)
    assert rematches.tally(table) == rematches.tally(host.table(table.id)) == Series(2, (0, 2))
    assert rematches.tally(host.rematch(table.id, ann)) == Series(2, (2, 0))


def test_two_who_ask_at_once_get_one_table(host, db):
    first, ann, bo = won_by_ann(host, owner="ann")
    with Host(db) as other, ThreadPoolExecutor(2) as pool:
        asked = [pool.submit(host.rematch, first.id, ann), pool.submit(other.rematch, first.id, bo)]
        (id,) = {each.result().id for each in asked}
    assert (host.table(id).has_started, len(host.summaries("ann"))) == (True, 2)


def test_a_deleted_rematch_can_be_offered_again(host):
    first, ann, bo = won_by_ann(host)
    gone = host.rematch(first.id, ann)
    host.delete(gone.id, ann)
    assert host.rematch(first.id, bo).id != gone.id


def test_there_is_no_rematch_before_the_end(host):
    created = host.create("dice", PEOPLE)
    with pytest.raises(BadInput, match="once this game is over"):
        host.rematch(created.id, created.seats[0].token)


def test_a_rematch_at_one_screen_keeps_the_tally(host):
    first, *_ = won_by_ann(host, one_screen=True)
    table = host.rematch_at_one_screen(first.id, "me")
    assert (table.has_started, table.affairs.series) == (True, Series(1, (0, 1)))
