"""What every page needs: its templates, its address and its error page."""

from typing import Any

from litestar import MediaType, Request, Response

from spacetable import bots, markup
from spacetable.tables import Summary, Table
from spacetable.web import errors
from spacetable.web.language import language_for, translations_for

AnyRequest = Request[Any, Any, Any]


def page(request: AnyRequest, template: str, status: int = 200, **context: object) -> Response[str]:
    jinja = markup.environment("spacetable.web", translations_for(request))
    html = jinja.get_template(template).render(language=language_for(request), bots=bots.LABELS, **context)
    return Response(html, status_code=status, media_type=MediaType.HTML)


def error_page(request: AnyRequest, error: Exception) -> Response[str]:
    return page(request, "error.html", errors.status_of(error), message=errors.message_of(request, error))


def path_to(table: Table | Summary) -> str:
    """A one-screen table opens at its first person's seat; one of bots alone, as a spectator."""
    token = next((seat.token for seat in table.seats if seat.token), None)
    return f"/tables/{table.id}/seats/{token}" if token else f"/tables/{table.id}"
