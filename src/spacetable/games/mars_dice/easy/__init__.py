"""The easy bot: rules of thumb, with no search of the game tree. docs/easy-bots.md describes its play."""

from spacetable.games.mars_dice.easy.player import EasyPlayer

__all__ = ["EasyPlayer"]
