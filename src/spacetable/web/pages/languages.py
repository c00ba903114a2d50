"""Choosing a language. Only a page's script asks for this, so no program is ever handed the cookie."""

from litestar import Response, post
from litestar.params import JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from spacetable.core import languages
from spacetable.web.language import LANGUAGE_COOKIE
from spacetable.web.pages.rendering import LONGEST_COOKIE_LIFE


class Choice(Struct):
    language: str


@post("/language", status_code=204, sync_to_thread=False)
def choose_language(data: JSONBody[Choice]) -> Response[None]:
    response = Response(None, status_code=204)
    language = languages.find_language(data.language)
    response.set_cookie(LANGUAGE_COOKIE, language, max_age=LONGEST_COOKIE_LIFE, httponly=True)
    return response


ACTIONS: list[ControllerRouterHandler] = [choose_language]
