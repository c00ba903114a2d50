"""A game's drawing as the seat to move sees it, with no server and no browser."""

import json
import re
from gettext import NullTranslations
from html import unescape

from spacetable.core import registry
from spacetable.core.drawing import Scene

ENGLISH = NullTranslations()


class Page:
    """The decision and the tab that goes with it, as the seat to move sees them."""

    def __init__(self, state, draft=None, tab=None):
        drawing = registry.find_game(state.setup.game).drawing()
        picture = drawing.draw(Scene(state, state.to_move, not state.is_over, draft or {}, (), (), ENGLISH))
        self.prompt = picture.prompt
        self.html = str(picture.decision)
        if tab or not draft:  # with something picked, the decision has every control that the tab has
            self.html += str(
                next(each for each in picture.stage if each.name == (tab or picture.focus)).draw()
            )
        self.moves = [json.loads(found) for found in self._values("moves")]
        self.reasons = self._values("why")

    def _values(self, name):
        return [unescape(found) for found in re.findall(f'data-{name}="([^"]*)"', self.html)]

    @property
    def drafts(self):
        return [json.loads(found) for found in self._values("draft")]

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())


class OrdersTab(Page):
    """The tab for standing orders, as any seat sees it."""

    def __init__(self, state, seat=0, draft=None, standing=()):
        drawing = registry.find_game(state.setup.game).drawing()
        may_move = state.to_move == seat
        scene = Scene(state.sample(seat, 0), seat, may_move, draft or {}, (), (), ENGLISH, orders=standing)
        self.html = str(next(each for each in drawing.draw(scene).stage if each.name == "orders").draw())
        self.orders = self._values("order")
        self.reasons = self._values("why")
        self.pressed = re.findall('data-order="([^"]*)" aria-pressed="true"', self.html)
