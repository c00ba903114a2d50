"""Turning errors into responses: a status and one plain message."""

import logging
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, WebSocketDisconnect
from litestar.types import Scope

from spacetable import tables
from spacetable.core import languages
from spacetable.core.errors import N_, BadInput, IllegalMove
from spacetable.tables.workshop.jobs import NoSuchJob
from spacetable.web.language import language_for, language_headers, translations_for

logger = logging.getLogger(__name__)


class MalformedRequest(BadInput):
    """A request whose body or host is not what the route takes."""


_STATUSES: dict[type[BadInput], int] = {
    MalformedRequest: 400,
    tables.NoToken: 401,
    tables.NotAllowed: 403,
    tables.NoSuchTable: 404,
    NoSuchJob: 404,
    tables.StaleVersion: 409,
    tables.SeatTaken: 409,
    tables.TooFast: 429,
    tables.TooManyTables: 429,
    tables.UnreadableTable: 500,
    tables.StorageFailed: 503,
}
_FRAMEWORK_MESSAGES = {
    400: N_("The request is malformed."),
    403: N_("The request lacks a valid CSRF token. Reload the page and try again."),
    404: N_("There is nothing at this address."),
    405: N_("This address does not take that method."),
    413: N_("The request is too large."),
    429: N_("There have been too many requests. Wait a moment and try again."),
}
_OUR_FAULT = N_("Something went wrong on the server.")


def status_of(error: Exception) -> int:
    if isinstance(error, BadInput):
        return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
    return error.status_code if isinstance(error, HTTPException) else 500


def message_of(request: Request[Any, Any, Any], error: Exception) -> str:
    """What to tell the user, in their language."""
    if isinstance(error, BadInput):
        return languages.explain(error, language_for(request))
    return translations_for(request).gettext(_FRAMEWORK_MESSAGES.get(status_of(error), _OUR_FAULT))


def error_response(request: Request[Any, Any, Any], error: Exception) -> Response[dict[str, str]]:
    body = {"detail": message_of(request, error)}
    if isinstance(error, IllegalMove):
        body["rule"] = error.rule
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    headers |= language_headers(request)
    if isinstance(error, tables.NoToken):
        headers["WWW-Authenticate"] = "Bearer"
    return Response(body, status_code=status_of(error), headers=headers, media_type="application/json")


async def log_fault(error: Exception, scope: Scope) -> None:
    """Log what is the server's own fault, by route and never by path, which may hold a token."""
    if status_of(error) >= 500 and not isinstance(error, BadInput | WebSocketDisconnect):
        logger.error("A request to %s failed.", scope.get("path_template"), exc_info=error)
