"""Keeping standing orders: the game says what each does, and the table asks it after every change."""

import json
import logging
from collections.abc import Iterable, Mapping

from msgspec import structs

from spacetable.core import registry
from spacetable.core.errors import N_, BadInput, OwnName, Phrase
from spacetable.core.orders import HasOrders, Order, Orders, Ruling
from spacetable.tables import changes
from spacetable.tables.affairs import Placed, Stopped
from spacetable.tables.changes import Change, aside
from spacetable.tables.forced_moves import FORCED, ForcedMoves
from spacetable.tables.log import Entry, Kind
from spacetable.tables.table import Table

logger = logging.getLogger(__name__)

# Details are stored as English text. One that can be translated has a twin, named with this, that says how.
_WORDING = ".wording"


def of_the_game(table: Table, seat: int | None) -> list[Order] | None:
    """The seat's orders as the game's drawing knows them, or `None` where it has none to offer."""
    if table.one_screen or not isinstance(registry.find_game(table.state.setup.game), HasOrders):
        return None
    return [placed.order for placed in table.affairs.orders if placed.seat == seat and placed.text != FORCED]


def book_for(table: Table, text: str) -> Orders:
    """Whose rules an order follows: the table's own, or the game's."""
    game = registry.find_game(table.state.setup.game)
    if not table.one_screen:
        if Order(text).kind == FORCED:
            return ForcedMoves()
        if isinstance(game, HasOrders):
            return game.orders()
    raise BadInput(N_("This table takes no standing orders of that kind."))


def give(table: Table, seat: int, text: str) -> Change:
    """It replaces the seat's order of the same kind."""
    book = book_for(table, text)
    table.check_in_play()
    if seat not in table.present:
        raise BadInput(N_("A bot holds your seat, so it takes no orders."))
    order = book.give(table.state.sample(seat, 0), seat, text)
    change = cancel(table, seat, order.kind)
    placed = Placed(seat, order.text, dict(order.memory), len(table.steps))
    return change.amend(orders=(*change.table.affairs.orders, placed))


def cancel(table: Table, seat: int, kind: str) -> Change:
    """Drop the seat's order of a kind, or the word of why it stopped."""

    def stays(placed: Placed) -> bool:
        return (placed.seat, placed.order.kind) != (seat, kind)

    orders = tuple(filter(stays, table.affairs.orders))
    return aside(
        table, orders=orders, stopped=tuple(each for each in table.affairs.stopped if stays(each.placed))
    )


def review(before: Table, change: Change) -> Change:
    table, entry = change.table, change.entry
    # Whoever makes a choice has seen why an order stopped. A page makes a forced move by itself.
    if table.affairs.stopped and entry and entry.kind is Kind.PERSON and not change.steps[0].forced:
        change = change.amend(
            stopped=tuple(each for each in table.affairs.stopped if each.placed.seat != entry.seat)
        )
    orders = table.affairs.orders
    if not orders or not (entry or orders != before.affairs.orders or table.present != before.present):
        return change
    change = change.amend(orders=())
    for placed in orders:
        if table.is_over or placed.seat not in table.present:
            continue
        ruling = _ruling(table, placed, entry)
        if ruling.stop:
            change = _stop(change, [placed], ruling.stop)
        elif not ruling.done:
            moves = ruling.moves if table.to_move == placed.seat else ()
            change = change.amend(orders=(*change.table.affairs.orders, structs.replace(placed, moves=moves)))
    return change


def carry_out(table: Table) -> Change | None:
    """Make the move that an order has ready. If it is refused, none of the seat's orders goes on."""
    due = table.affairs.order_due
    if due is None:
        return None
    try:
        return changes.play(table, due.seat, due.moves, Kind.ORDER)
    except BadInput as refusal:
        orders = table.affairs.orders
        change = aside(table, orders=tuple(placed for placed in orders if placed.seat != due.seat))
        return _stop(change, (placed for placed in orders if placed.seat == due.seat), refusal)


def why_stopped(stopped: Stopped) -> BadInput:
    return BadInput(stopped.message, _restored(stopped.details))


def _ruling(table: Table, placed: Placed, entry: Entry | None) -> Ruling:
    if entry and entry.kind is Kind.UNDO and (entry.base < placed.at or entry.seat == placed.seat):
        return Ruling(stop=BadInput(N_("A move was taken back.")))
    since = [
        event for step in table.steps[placed.at :] for event in step.events if event.visible_to(placed.seat)
    ]
    try:
        sample = table.state.sample(placed.seat, 0)
        return book_for(table, placed.text).review(placed.order, sample, placed.seat, since)
    except Exception:  # one seat's order must not refuse another's move
        logger.exception("A standing order at table %s failed.", table.id)
        return Ruling(stop=BadInput(N_("The order could not be followed.")))


def _stop(change: Change, orders: Iterable[Placed], why: BadInput) -> Change:
    stopped = (Stopped(placed, why.message, _stored(why.details)) for placed in orders)
    return change.amend(stopped=(*change.table.affairs.stopped, *stopped))


def _stored(details: Mapping[str, object]) -> dict[str, str]:
    stored = {name: str(value) for name, value in details.items()}
    for name, value in details.items():
        if isinstance(value, BadInput):
            stored[name + _WORDING] = json.dumps([value.message, _stored(value.details)])
        elif isinstance(value, OwnName):
            stored[name + _WORDING] = json.dumps([value, None, dict(value.translations)])
        elif isinstance(value, Phrase):
            stored[name + _WORDING] = json.dumps([value, None])
    return stored


def _restored(stored: Mapping[str, str]) -> dict[str, object]:
    details: dict[str, object] = dict(stored)
    for name in stored:
        if wording := stored.get(name + _WORDING):
            message, inner, *own = json.loads(wording)
            phrase = OwnName(message, *own) if own else Phrase(message)
            details[name] = phrase if inner is None else BadInput(message, _restored(inner))
    return details
