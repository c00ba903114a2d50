"""What every page needs: its templates, its address and its error page."""

import secrets

from litestar import MediaType, Response

from spacetable import bots, markup
from spacetable.tables import Summary, Table
from spacetable.web import errors
from spacetable.web.callers import OWNER_COOKIE, AnyRequest, owner_of
from spacetable.web.language import language_headers, translations_for
from spacetable.web.site import seat_path

LONGEST_COOKIE_LIFE = 400 * 24 * 3600


def page(request: AnyRequest, template: str, status: int = 200, **context: object) -> Response[str]:
    jinja = markup.environment("spacetable.web", translations_for(request))
    html = jinja.get_template(template).render(bots=bots.LABELS, **context)
    return Response(html, status_code=status, media_type=MediaType.HTML, headers=language_headers(request))


def knowing_browser(request: AnyRequest, response: Response[str]) -> Response[str]:
    """Give the browser the cookie under which its tables are listed, or renew it."""
    owner = owner_of(request) or secrets.token_urlsafe(24)
    response.set_cookie(OWNER_COOKIE, owner, max_age=LONGEST_COOKIE_LIFE, httponly=True)
    return response


def error_page(request: AnyRequest, error: Exception) -> Response[str]:
    return page(request, "error.html", errors.status_of(error), message=errors.message_of(request, error))


def path_to(table: Table | Summary) -> str:
    """A table opens at the browser's own seat, or else as a spectator's."""
    seats = table.own_seats if isinstance(table, Summary) else range(len(table.seats))
    token = next(filter(None, (table.seats[seat].token for seat in seats)), None)
    return seat_path(table.id, token) if token else f"/tables/{table.id}"
