"""What keeps other web sites from using a player's browser against their tables."""

from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.datastructures import MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.handlers import BaseRouteHandler
from litestar.middleware.csrf import CSRFMiddleware
from litestar.types import Message, Receive, Scope, Send
from litestar.utils.scope.state import ScopeState

from spacetable.core.errors import N_
from spacetable.tables import NotAllowed
from spacetable.web.callers import Connection
from spacetable.web.errors import MalformedRequest
from spacetable.web.site import site_of

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
PATHS_FOR_PROGRAMS = ("/api/", "/health")

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # a seat's address holds its token
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


async def add_security_headers(message: Message, scope: Scope) -> None:
    if message["type"] != "http.response.start":
        return
    headers = MutableScopeHeaders.from_message(message)
    for name, value in SECURITY_HEADERS.items():
        headers[name] = value
    if "set-cookie" in headers and site_of(connection := Connection(scope)).is_secure(connection):
        headers.headers[:] = [
            (name, value + b"; Secure" if name == b"set-cookie" else value) for name, value in headers.headers
        ]


async def check_host(connection: Connection, _: BaseRouteHandler) -> None:
    """A server answers only to its own names, which stops DNS rebinding.

    Litestar's own check compares ports too, so it refuses a forwarded one, and cannot refuse a WebSocket.
    """
    try:
        name = urlsplit("//" + connection.headers.get("host", "")).hostname
    except ValueError:
        name = None
    if not name:
        raise MalformedRequest(N_("The request names no valid host."))
    site = site_of(connection)
    # Without a table's id, a page at a rebound name could learn nothing from what programs may ask.
    is_a_programs = _is_for_programs(connection) and _is_from_a_program(connection)
    if site.answers_to(name) or (is_a_programs and not site.knows_its_names):
        return
    raise MalformedRequest(
        N_("This server does not answer to that name. Its operator can add it with --public-url.")
    )


async def check_origin(connection: Connection, _: BaseRouteHandler) -> None:
    """Only our own pages may change a table or open a WebSocket."""
    origin = connection.headers.get("origin")
    if origin is None or connection.scope.get("method") in SAFE_METHODS:
        return
    is_same = origin.partition("://")[2].lower() == connection.headers.get("host", "").lower()
    if not is_same and origin.lower() != site_of(connection).public_url:
        raise NotAllowed(N_("Requests from another site are refused."))


class BrowserCSRF(CSRFMiddleware):
    """Litestar's CSRF check, for browsers only."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection: Connection = ASGIConnection(scope)
        if scope["type"] != ScopeType.HTTP or _needs_no_token(connection):
            await self.app(scope, receive, send)
            return
        self._forget_foreign_cookie(connection)
        # No route takes a form. Litestar would search one for a token, and keep the last 1,024 in memory.
        ScopeState.from_scope(scope).form = {}
        await super().__call__(scope, receive, send)

    def _forget_foreign_cookie(self, connection: Connection) -> None:
        # Cookies are shared between ports, so this one may be another server's. Litestar would keep it
        # and refuse every request; hidden from it, it is replaced on the next page.
        cookies = dict(connection.cookies)
        if self._decode_csrf_token(cookies.get(self.config.cookie_name, "")) is None:
            cookies.pop(self.config.cookie_name, None)
            ScopeState.from_scope(connection.scope).cookies = cookies

    def _decode_csrf_token(self, token: str) -> str | None:
        # Litestar's comparison raises on anything but ASCII text.
        return super()._decode_csrf_token(token) if isinstance(token, str) and token.isascii() else None


def _needs_no_token(connection: Connection) -> bool:
    if connection.scope.get("method") in SAFE_METHODS:
        # A program that was handed the cookie would send it back, and be taken for a browser.
        return _is_for_programs(connection)
    return _is_from_a_program(connection)


def _is_for_programs(connection: Connection) -> bool:
    return connection.scope["path"].startswith(PATHS_FOR_PROGRAMS)


def _is_from_a_program(connection: Connection) -> bool:
    return "cookie" not in connection.headers and "origin" not in connection.headers
