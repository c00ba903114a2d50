"""How much a server lets its visitors ask of it."""

import time
from collections import Counter, deque
from dataclasses import dataclass

from litestar.handlers import BaseRouteHandler

from spacetable.core.errors import N_
from spacetable.tables import TooManyTables
from spacetable.web.callers import Connection

MAX_BODY_BYTES = 64 * 1024
HOUR = 3600


@dataclass(frozen=True, slots=True)
class Limits:
    """`None` is no limit. While `busy_tables` are waiting for bots, no new table may have any."""

    requests_a_second: int | None = 300  # from one address
    sockets: int | None = 200  # from one address
    tables_an_hour: int | None = 600
    tables_an_address: int | None = 200  # in an hour
    all_sockets: int | None = 5000
    connections: int | None = 8000
    busy_tables: int | None = 32
    messages_a_minute: int | None = 30  # from one seat
    bench_seconds: int | None = 120  # of checking and drawing packs, for one address in five minutes
    job_seconds: int | None = 1800  # of studies and printing, for one address in an hour


DEFAULT_LIMITS = Limits()
NO_LIMITS = Limits(None, None, None, None, None, None, None, None, None, None)


class Starts:
    """Each address's requests for a table in the last hour, so that one cannot use up everybody's."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self._recent: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()

    def count(self, address: str) -> None:
        if self._limit is None:
            return
        while self._recent and self._recent[0][0] < time.monotonic() - HOUR:
            self._counts -= Counter([self._recent.popleft()[1]])
        if self._counts[address] >= self._limit:
            raise TooManyTables(
                N_("One address may start at most {limit} tables an hour. Try again later."),
                {"limit": self._limit},
            )
        self._recent.append((time.monotonic(), address))
        self._counts[address] += 1


def address_of(connection: Connection) -> str:
    return connection.client.host if connection.client else ""


async def _count_start(connection: Connection, _: BaseRouteHandler) -> None:
    connection.app.state.starts.count(address_of(connection))


STARTS_A_TABLE = [_count_start]
