"""A table's affairs as one seat may know them, for the API and the pages alike."""

from gettext import NullTranslations

from msgspec import Struct

from spacetable.tables import Clock, Host, Table, clocks, orders, rematches
from spacetable.tables.affairs import Call, Ending, Placed, Proposal, StandIn
from spacetable.web import site
from spacetable.web.callers import AnyRequest
from spacetable.web.language import translations_for


class SeatStanding(Struct):
    name: str
    bot: str | None
    open: bool
    awaited: bool
    stand_in: StandIn | None
    seconds_left: float | None
    wins: int


class OrderStanding(Struct):
    """`stopped` says why, once it has."""

    order: str
    kind: str
    description: str
    stopped: str | None = None


class Standing(Struct):
    """`games` and each seat's `wins` count the finished games of a run of rematches, this one included."""

    version: int
    news: int
    host: int | None
    seats: list[SeatStanding]
    has_started: bool
    undo: str
    clock: Clock | None
    clock_running: int | None
    proposal: Proposal | None
    ending: Ending | None
    games: int
    rematch: str | None
    invitation: str | None
    call: Call | None
    orders: list[OrderStanding]
    has_alerts: bool


def standing(request: AnyRequest, host: Host, table: Table, seat: int | None) -> Standing:
    affairs, series = table.affairs, rematches.tally(table)
    left = clocks.seconds_left(affairs.times, host.now()) if affairs.times else None
    seats = [
        SeatStanding(
            name=each.name,
            bot=each.bot,
            open=each.open,
            awaited=number in affairs.awaited,
            stand_in=affairs.stand_ins.get(number),
            seconds_left=round(left[number], 1) if left and not each.bot else None,
            wins=series.wins[number],
        )
        for number, each in enumerate(table.seats)
    ]
    return Standing(
        version=table.version,
        news=affairs.news,
        host=table.host,
        seats=seats,
        has_started=table.has_started,
        undo=affairs.rules.undo,
        clock=affairs.rules.clock,
        clock_running=affairs.times.running if affairs.times else None,
        proposal=affairs.proposal,
        ending=affairs.ending,
        games=series.games,
        rematch=affairs.rematch,
        invitation=None if seat is None else site.invitation_link(request, host, table),
        call=None if seat is None else table.calls.get(seat),
        orders=_orders(table, seat, translations_for(request, table.state.setup.game)),
        has_alerts=seat in affairs.alerts,
    )


def _orders(table: Table, seat: int | None, translations: NullTranslations) -> list[OrderStanding]:
    own: list[tuple[Placed, str | None]] = [
        (each, None) for each in table.affairs.orders if each.seat == seat
    ]
    own += [
        (each.placed, orders.why_stopped(each).translated(translations.gettext))
        for each in table.affairs.stopped
        if each.placed.seat == seat
    ]
    if not own:
        return []
    state = table.state.sample(seat, 0)
    return [
        OrderStanding(
            placed.text,
            placed.order.kind,
            orders.book_for(table, placed.text).describe(placed.order, state, translations),
            why,
        )
        for placed, why in own
    ]
