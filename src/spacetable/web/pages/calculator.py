"""A game's calculator, for people who play it on cardboard."""

from urllib.parse import urlencode

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from spacetable.core import registry
from spacetable.core.calculator import Calculator, HasCalculator, Worksheet
from spacetable.core.errors import BadInput
from spacetable.core.game import State
from spacetable.web import errors
from spacetable.web.callers import AnyRequest
from spacetable.web.language import translations_for
from spacetable.web.pages.rendering import page


def link_to(state: State) -> str | None:
    """The path that opens a game's board in its calculator, if it has one."""
    calculator = _calculator_of(state.setup.game)
    return _path(state.setup.game, {"p": calculator.position_of(state)}) if calculator else None


@get("/games/{name:str}/calculator", sync_to_thread=True)
def calculator_page(request: AnyRequest, name: FromPath[str]) -> Response[str]:
    calculator = _find(name)
    translations = translations_for(request, name)
    query = dict(request.query_params)
    status, damage = 200, ""
    try:
        sheet = calculator.draw(query.get("p", ""), "", query, translations)
    except BadInput as error:
        # The page still opens, and its script brings back the visitor's own position.
        status, damage = errors.status_of(error), error.translated(translations.gettext)
        sheet = calculator.draw("", "", {}, translations)
    return page(
        request,
        "calculator.html",
        status,
        game=registry.find_game(name),
        title=calculator.title(translations),
        markup=sheet.markup,
        shown=_described(name, sheet),
        damage=damage,
    )


@get("/games/{name:str}/calculator/sheet", sync_to_thread=True)
def calculator_sheet(request: AnyRequest, name: FromPath[str]) -> Response[dict[str, object]]:
    calculator = _find(name)
    translations = translations_for(request, name)
    query = dict(request.query_params)
    try:
        sheet = calculator.draw(query.get("p", ""), query.get("edit", ""), query, translations)
    except BadInput as error:
        detail = error.translated(translations.gettext)
        return Response({"detail": detail}, status_code=errors.status_of(error))
    return Response({**_described(name, sheet), "markup": sheet.markup})


@get("/games/{name:str}/calculator/style.css", sync_to_thread=True)
def calculator_stylesheet(name: FromPath[str]) -> Response[str]:
    return Response(_find(name).stylesheet(), media_type="text/css")


def _calculator_of(name: str) -> Calculator | None:
    drawing = registry.games()[name].drawing() if name in registry.games() else None
    return drawing.calculator() if isinstance(drawing, HasCalculator) else None


def _find(name: str) -> Calculator:
    calculator = _calculator_of(name)
    if calculator is None:
        raise NotFoundException
    return calculator


def _path(name: str, query: dict[str, str]) -> str:
    return f"/games/{name}/calculator" + (f"?{urlencode(query)}" if query["p"] else "")


def _described(name: str, sheet: Worksheet) -> dict[str, object]:
    path = _path(name, {"p": sheet.position, **sheet.linked})
    return {"position": sheet.position, "summary": sheet.summary, "draft": dict(sheet.draft), "path": path}


PAGES: list[ControllerRouterHandler] = [calculator_page, calculator_sheet, calculator_stylesheet]
