"""Choosing a language."""

from litestar.types import ControllerRouterHandler

ACTIONS: list[ControllerRouterHandler] = []
