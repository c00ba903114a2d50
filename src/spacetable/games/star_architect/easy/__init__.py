"""The easy bot: rules of thumb, with no search of the game tree. docs/easy-bots.md describes its play."""

from spacetable.games.star_architect.easy.player import EasyPlayer

__all__ = ["EasyPlayer"]
