"""What a page shows of the people at a table: who is here, the talk, the links and the alerts."""

from dataclasses import dataclass

from spacetable.tables import Host, StorageFailed, Table, links
from spacetable.tables.messages import Message
from spacetable.tables.outbox import AlertSetting
from spacetable.web import site
from spacetable.web.callers import AnyRequest, owner_of
from spacetable.web.standing import Standing, standing

MESSAGES_SHOWN = 60


@dataclass(frozen=True, slots=True)
class Company:
    """`is_new_here` says that this browser's front page does not list the table yet."""

    standing: Standing
    seat: int | None
    is_host: bool
    messages: list[Message]
    base_url: str
    friends_can_come: bool
    is_new_here: bool
    alert_beginnings: list[str]
    alerts: AlertSetting | None


def of(
    request: AnyRequest, host: Host, table: Table, seat: int | None, token: str | None, whole: bool = False
) -> Company:
    try:
        messages = host.messages(table, 0 if whole else max(0, table.affairs.news - MESSAGES_SHOWN))
        alerts = None if seat is None else host.outbox.setting(table, seat)
    except StorageFailed:  # the game itself can still be shown
        messages, alerts = [], None
    return Company(
        standing=standing(request, host, table, seat),
        seat=seat,
        is_host=seat is not None and seat == table.host,
        messages=messages,
        base_url=site.base_url(request),
        friends_can_come=site.site_of(request).for_friends(request) is not None,
        is_new_here=token is not None
        and not links.knows(table, table.seat_of(token), owner_of(request) or ""),
        alert_beginnings=host.outbox.services.beginnings,
        alerts=alerts,
    )
