"""A state in a notebook: its game's own drawing, as a still picture in a frame of its own.

The frame keeps styles and ids apart from the notebook's and from other pictures', and lets no script run.
"""

import pprint
import re
from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations

from spacetable.core import registry, terminal
from spacetable.core.drawing import Scene
from spacetable.core.game import State, checked_seat
from spacetable.markup.jinja import environment, package_text

ENGLISH = NullTranslations()
STYLESHEETS = ("web/static/base.css", "web/static/sheets.css", "web/static/controls.css")
HEIGHT, HAND_HEIGHT = 700, 130
# Tabs that teach the rules are the same in every position, and would be most of the file.
TEACHING = ("aid", "guide")
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_ACTS = re.compile(
    r"""\s(?:data-(?:moves|draft|order|why|why-rule|key)|aria-(?:disabled|pressed))=(?:"[^"]*"|'[^']*')"""
    r'|\srole="button"'
)


@dataclass(frozen=True, slots=True, repr=False)
class Sight:
    """What one seat saw of a game. A notebook draws it, and `print` writes it."""

    _sample: State
    seat: int | None

    def __str__(self) -> str:
        if isinstance(self._sample, terminal.HasText):
            return self._sample.as_text(self.seat)
        return pprint.pformat(self._sample.view(self.seat), compact=True, sort_dicts=False)

    def __repr__(self) -> str:
        return str(self)

    def page(self) -> str:
        """The picture as a whole HTML file, which needs no other."""
        state = self._sample
        game = registry.find_game(state.setup.game)
        drawing = game.drawing()
        picture = drawing.draw(Scene(state, self.seat, False, {}, (), (), ENGLISH))
        panels = [each for each in picture.stage if each.name == picture.focus or each.name not in TEACHING]
        template = environment("spacetable.markup", ENGLISH).get_template("notebook_page.html")
        styles = _shared_styles() + drawing.stylesheet() + package_text("spacetable.markup", "notebook.css")
        standing = terminal.standing(state)
        return _still(
            template.render(
                game=game, state=state, standing=standing, picture=picture, panels=panels, styles=styles
            )
        )

    def _repr_html_(self) -> str:
        template = environment("spacetable.markup", ENGLISH).get_template("notebook_frame.html")
        game = registry.find_game(self._sample.setup.game)
        height = HEIGHT + HAND_HEIGHT * (game.has_secrets and self.seat is not None)
        return template.render(title=game.title, height=height, page=self.page(), text=str(self))


def show(state: State, seat: int | None = None) -> Sight:
    seat = None if seat is None else checked_seat(seat, len(state.setup.players))
    return Sight(state.sample(seat, 0), seat)


@cache
def _shared_styles() -> str:
    return "".join(package_text("spacetable", name) for name in STYLESHEETS)


def _still(html: str) -> str:
    """Cards and dice are buttons at the table. Here they are only pieces. Users' text has no `<` to match."""
    return _TAG.sub(lambda tag: _piece(tag[0]), html).replace("</button>", "</span>")


def _piece(tag: str) -> str:
    tag = _ACTS.sub("", tag)
    if re.match(r"<button\b", tag):
        return "<span data-piece" + tag.removeprefix("<button").replace(' type="button"', "")
    return tag
