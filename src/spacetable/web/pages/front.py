"""The front page: start a game, import one, or go on with a saved one."""

import secrets
from datetime import UTC, datetime
from functools import partial

from babel.dates import format_timedelta
from litestar import Response, get
from litestar.di import NamedDependency
from litestar.params import FromPath

from spacetable.core import documents, registry
from spacetable.tables import Host, Summary
from spacetable.web.language import language_for
from spacetable.web.pages import solo
from spacetable.web.pages.rendering import AnyRequest, page, path_to

OWNER_COOKIE = "spacetable_owner"
LONGEST_COOKIE_LIFE = 400 * 24 * 3600


def owner_of(request: AnyRequest) -> str | None:
    """The key under which this browser's tables are listed."""
    return request.cookies.get(OWNER_COOKIE) or None


def saved_tables(request: AnyRequest, host: Host, owner: str) -> list[Summary]:
    # Whoever reaches a loopback server sits at this machine, so clearing cookies loses them nothing.
    tables = host.summaries(None if request.app.state.local_only else owner)
    return [table for table in tables if table.game in registry.games()]


def age_of(request: AnyRequest, table: Summary) -> str:
    locale = language_for(request).replace("-", "_")
    return format_timedelta(table.updated - datetime.now(UTC), add_direction=True, locale=locale)


@get("/", sync_to_thread=True)
def front_page(request: AnyRequest, host: NamedDependency[Host]) -> Response[str]:
    owner = owner_of(request) or secrets.token_urlsafe(24)
    games = registry.games()
    saved = saved_tables(request, host, owner)
    response = page(
        request,
        "front.html",
        games=games,
        saved=saved,
        path_to=path_to,
        age=partial(age_of, request),
        deal=request.query_params.get("deal", ""),
        solo_results={name: solo.results(saved, name) for name in games},
        most_bytes=documents.MAX_BYTES,
    )
    if owner.replace("-", "").replace("_", "").isalnum():
        response.set_cookie(OWNER_COOKIE, owner, max_age=LONGEST_COOKIE_LIFE, httponly=True)
    return response


@get("/games/{name:str}/style.css", sync_to_thread=True)
def game_stylesheet(name: FromPath[str]) -> Response[str]:
    return Response(registry.find_game(name).drawing().stylesheet(), media_type="text/css")
