"""How much a server lets its visitors ask of it."""

import ipaddress
import time
from dataclasses import dataclass
from datetime import timedelta

from litestar import _parsers
from litestar.handlers import BaseRouteHandler
from litestar.stores.base import StorageObject
from litestar.stores.memory import MemoryStore
from litestar.types import Message, Scope

from spacetable.core.errors import N_
from spacetable.tables import TooManyTables
from spacetable.tables.allowances import Allowance
from spacetable.web.callers import Connection

MAX_BODY_BYTES = 64 * 1024
LONGEST_CACHED_BYTES = 1024
SECONDS_BETWEEN_CLEARINGS = 10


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


class RequestCounts(MemoryStore):
    """For Litestar's rate limit, whose own store keeps every address for ever.

    That one also yields to other requests between a count's reading and its writing, and so loses some.
    """

    def __init__(self) -> None:
        super().__init__()
        self._clear_at = 0.0

    async def get(self, key: str, renew_for: int | timedelta | None = None) -> bytes | None:
        found = self._store.get(key)
        return found.data if found and not found.expired else None

    async def set(self, key: str, value: str | bytes, expires_in: int | timedelta | None = None) -> None:
        if time.monotonic() >= self._clear_at:
            self._clear_at = time.monotonic() + SECONDS_BETWEEN_CLEARINGS
            self._store = {other: kept for other, kept in self._store.items() if not kept.expired}
        self._store[key] = StorageObject.new(value.encode() if isinstance(value, str) else value, expires_in)


def address_of(connection: Connection) -> str:
    """Whom a limit counts. One subscriber has a whole /64 of IPv6, and machines change address within it."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped:
        return str(address.ipv4_mapped)
    return str(ipaddress.IPv6Network((int(address), 64), strict=False))


async def forget_long_requests(_: Message, scope: Scope) -> None:
    """Litestar keeps the last 1,024 queries and cookies that it has parsed, at up to 2 MB each."""
    if len(scope["query_string"]) > LONGEST_CACHED_BYTES:
        _parsers.parse_query_string.cache_clear()
    if any(name == b"cookie" and len(value) > LONGEST_CACHED_BYTES for name, value in scope["headers"]):
        _parsers.parse_cookie_string.cache_clear()


async def _count_start(connection: Connection, _: BaseRouteHandler) -> None:
    """So that one address cannot use up everybody's tables."""
    starts: Allowance = connection.app.state.starts
    if starts.is_used_up(address := address_of(connection)):
        raise TooManyTables(
            N_("One address may start at most {limit} tables an hour. Try again later."),
            {"limit": starts.limit},
        )
    starts.spend(address, 1)


STARTS_A_TABLE = [_count_start]
