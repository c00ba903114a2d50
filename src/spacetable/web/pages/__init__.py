"""The pages. The server draws them; they change a table only through the API, with a seat's token."""

from pathlib import Path

from litestar import Router
from litestar.datastructures import CacheControlHeader
from litestar.static_files import create_static_files_router
from litestar.types import ControllerRouterHandler

from spacetable.web.pages import (
    branching,
    calculator,
    front,
    languages,
    lesson,
    links,
    lobby,
    review,
    rulebook,
    starting,
    table,
    workshop,
    workshop_actions,
)
from spacetable.web.pages.rendering import error_page

ROUTES: list[ControllerRouterHandler] = [
    Router(
        "/",
        route_handlers=[
            front.front_page,
            table.table_page,
            table.table_regions,
            branching.branch_page,
            review.review_page,
            lobby.invitation_page,
            *links.PAGES,
            *rulebook.PAGES,
            *calculator.PAGES,
            *workshop.PAGES,
        ],
        exception_handlers={Exception: error_page},
        cache_control=CacheControlHeader(no_store=True),
        include_in_schema=False,
    ),
    Router(
        "/",
        route_handlers=[
            front.game_stylesheet,
            links.remember,
            *starting.ACTIONS,
            *branching.ACTIONS,
            *lesson.ACTIONS,
            *languages.ACTIONS,
            *workshop_actions.ACTIONS,
        ],
        cache_control=CacheControlHeader(no_cache=True),
        include_in_schema=False,
    ),
    create_static_files_router(
        "/static", [Path(__file__).parent.parent / "static"], cache_control=CacheControlHeader(no_cache=True)
    ),
]
