"""The table's side of standing orders, with the dice game's: "always MOVE", which stops at a roll."""

import pytest
from tables.dice_game import DiceGame, DiceState
from tables.hosting import PEOPLE, act, play, wait_for

from spacetable import BadInput
from spacetable.core import languages
from spacetable.core.errors import OwnName
from spacetable.core.orders import Order, Ruling
from spacetable.tables import Host, NeedsAgreement, orders, stand_ins

pytestmark = pytest.mark.usefixtures("quick_sweeps")


class DiceOrders:
    def give(self, state, seat, text):
        return Order(text, {"points": state.scores()})

    def review(self, order, state, seat, since):
        assert state.secret == f"sampled for {seat}"
        if any(event.kind == "roll" for event in since):
            return Ruling(stop=BadInput("Seat {seat} rolled.", {"seat": since[-1].data["seat"]}))
        return Ruling(moves=(order.text.split()[1],))


@pytest.fixture(autouse=True)
def dice_orders(monkeypatch):
    monkeypatch.setattr(DiceGame, "orders", lambda game: DiceOrders(), raising=False)


def why_stopped(table):
    return [str(BadInput(each.message, each.details)) for each in table.affairs.stopped]


def test_an_order_tells_the_table_nothing_and_moves_after_a_restart(db):
    heard = []
    with Host(db) as host:
        host.follow(heard.append, tuple)
        created = host.create("dice", PEOPLE, pace=10)
        assert (act(host, created, 1, orders.give, "always pass").version, heard) == (0, [])
        assert play(host, created, "take").calls == {}
    with Host(db) as host:
        host.set_pace(created.id, created.seats[0].token, 0)
        table = wait_for(host, created, lambda table: table.version == 2)
    assert table.state.history() == ["take", "pass"]
    assert isinstance(table.undo_refusal(0), NeedsAgreement)


def test_pitfall_27_an_order_stops_at_a_change_and_says_why_until_its_player_moves(host):
    created = host.create("dice", PEOPLE)
    act(host, created, 1, orders.give, "always pass")
    table = play(host, created, "roll")
    assert (table.affairs.orders, why_stopped(table), table.calls) == ((), ["Seat 0 rolled."], {1: "move"})
    assert why_stopped(play(host, created, "take")) == []


def test_a_forced_move_that_the_page_makes_leaves_the_reason_to_be_read(host, monkeypatch):
    created = host.create("dice", PEOPLE)
    act(host, created, 1, orders.give, "always pass")
    play(host, created, "roll")
    monkeypatch.setattr(DiceState, "choice_is_secret", True)
    monkeypatch.setattr(DiceState, "legal_moves", lambda state: ["pass"])
    assert why_stopped(play(host, created, "pass")) == ["Seat 0 rolled."]


def test_pitfall_27_a_failed_step_cancels_the_rest(host):
    created = host.create("dice", PEOPLE)
    for text in ("first fly", "then pass"):
        act(host, created, 1, orders.give, text)
    play(host, created, "take")
    table = wait_for(host, created, why_stopped)
    assert (table.version, table.affairs.orders, why_stopped(table)) == (
        1,
        (),
        ["That is not a move here."] * 2,
    )


def test_undoing_an_orders_move_stops_the_order(host):
    created = host.create("dice", PEOPLE)
    act(host, created, 0, orders.give, "always pass")
    wait_for(host, created, lambda table: table.version)
    table = host.undo(created.id, created.seats[0].token, 1)
    assert (table.is_pending, why_stopped(table)) == (False, ["A move was taken back."])


def test_a_broken_order_refuses_nobody_elses_move(host, monkeypatch):
    created = host.create("dice", PEOPLE)
    act(host, created, 1, orders.give, "always pass")
    monkeypatch.setattr(DiceOrders, "review", lambda *_: 1 // 0)
    assert why_stopped(play(host, created, "take")) == ["The order could not be followed."]


def test_an_order_is_replaced_cancelled_or_dropped_with_the_seat(host):
    created = host.create("dice", PEOPLE)
    for text in ("always pass", "also take", "always take"):
        act(host, created, 1, orders.give, text)
    assert len(act(host, created, 0, orders.cancel, "also").affairs.orders) == 2
    assert [each.text for each in act(host, created, 1, orders.cancel, "also").affairs.orders] == [
        "always take"
    ]
    assert act(host, created, 1, stand_ins.hand_over, 1).affairs.orders == ()


def test_one_screen_takes_no_orders(host):
    with pytest.raises(BadInput, match="no standing orders"):
        act(host, host.create("dice", PEOPLE, one_screen=True), 0, orders.give, "always pass")


def test_why_an_order_stopped_keeps_a_packs_own_name_for_a_card(host, monkeypatch):
    created = host.create("dice", PEOPLE)
    act(host, created, 1, orders.give, "always pass")
    why = BadInput("{card}", {"card": OwnName("Undo", {"ru": "Лот"})})
    monkeypatch.setattr(DiceOrders, "review", lambda *_: Ruling(stop=why))
    (stopped,) = play(host, created, "take").affairs.stopped
    told = [languages.explain(orders.why_stopped(stopped), language) for language in ("ru", "nl")]
    assert told == ["Лот", "Undo"]
