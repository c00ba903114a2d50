"""The easy bot: rules of thumb, with no search of the game tree. docs/bots.md describes its play."""

from spacetable.bots.simple import RandomBot as EasyPlayer

__all__ = ["EasyPlayer"]
