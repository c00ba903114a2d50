"""Who is asking: a seat, by its token, and a browser, by its cookie."""

import re
from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency
from litestar.params import FromPath

from spacetable.core.errors import N_
from spacetable.tables import Host, NoToken

Connection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]
TheHost = NamedDependency[Host]
TableId = FromPath[str]

OWNER_COOKIE = "spacetable_owner"
_OWNER = re.compile(r"[A-Za-z0-9_-]{32}")


def token_of(request: AnyRequest) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NoToken(N_("Send a seat’s token as “Authorization: Bearer TOKEN”."))
    return token.strip()


def owner_of(request: AnyRequest) -> str | None:
    """The secret under which this browser's tables are listed."""
    owner = request.cookies.get(OWNER_COOKIE)
    return owner if isinstance(owner, str) and _OWNER.fullmatch(owner) else None
