"""A game's rulebook and its player aid."""

from litestar.types import ControllerRouterHandler

PAGES: list[ControllerRouterHandler] = []
