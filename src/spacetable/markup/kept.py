"""Drawing a piece once. Most of a page's time goes on dice, icons and cards that never change."""

from collections.abc import Callable, Hashable

from jinja2 import pass_context
from jinja2.runtime import Context, Macro

MOST_PIECES = 10_000


class Keeper:
    """`{% set die = die|kept %}` after a macro makes it remember what it drew.

    The macro must depend on nothing but its arguments and the language, since every table shares the result.
    """

    def __init__(self) -> None:
        self._pieces: dict[Hashable, str] = {}

    @pass_context
    def kept(self, context: Context, macro: Macro) -> Callable[..., str]:
        name = context.name, macro.name

        def draw(*values: Hashable, **named: Hashable) -> str:
            key = name, values, *named.items()
            piece = self._pieces.get(key)
            if piece is None:
                if len(self._pieces) >= MOST_PIECES:
                    self._pieces.clear()
                piece = self._pieces[key] = macro(*values, **named)
            return piece

        return draw
