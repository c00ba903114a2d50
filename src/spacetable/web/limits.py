"""How much a server lets its visitors ask of it."""

from dataclasses import dataclass

MAX_BODY_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class Limits:
    """Requests and sockets are counted for each address, tables for the whole server. `None` is no limit."""

    requests_a_second: int | None = 300
    sockets: int | None = 200
    tables_an_hour: int | None = 600


DEFAULT_LIMITS = Limits()
NO_LIMITS = Limits(None, None, None)
