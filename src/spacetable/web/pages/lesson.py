"""The guided first game."""

from litestar.types import ControllerRouterHandler

from spacetable.tables import Table
from spacetable.web.callers import AnyRequest


def shown(request: AnyRequest, table: Table, seat: int | None) -> object:
    return None


ACTIONS: list[ControllerRouterHandler] = []
