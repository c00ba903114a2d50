"""A game's calculator, for people who play it on cardboard."""

from litestar.types import ControllerRouterHandler

PAGES: list[ControllerRouterHandler] = []
