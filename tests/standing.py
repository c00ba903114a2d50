"""One standing order, carried out as a table would, with no server."""

import json

import pytest
from pages import ENGLISH

import spacetable
from spacetable.core import registry
from spacetable.core.orders import Order, Ruling


def orders_of(state):
    return registry.find_game(state.setup.game).orders()


def refusal(state, text, seat=0):
    with pytest.raises(spacetable.IllegalMove) as caught:
        orders_of(state).give(state.sample(seat, 0), seat, text)
    return str(caught.value)


class Standing:
    """`made` lists the order's moves. `end` is `None` while it stands, then "done" or why it stopped."""

    def __init__(self, state, text, seat=0):
        self.state, self.seat = state, seat
        self.made, self.end, self._events = [], None, []
        given = orders_of(state).give(state.sample(seat, 0), seat, text)
        self.order = Order(given.text, json.loads(json.dumps(given.memory)))
        self.line = orders_of(state).describe(self.order, state, ENGLISH)
        state.listen(self._events)
        self._carry_out()

    def after(self, *moves):
        """Make moves by hand, with the order acting after each."""
        for move in moves:
            self.state.apply(move)
            self._carry_out()
        return self

    def unheeded(self, *moves):
        """Make moves before the order is next asked."""
        for move in moves[:-1]:
            self.state.apply(move)
        return self.after(moves[-1])

    def _carry_out(self):
        while self.end is None and (ruling := self._review()) != Ruling():
            if ruling.stop:
                assert all(isinstance(detail, int | str) for detail in ruling.stop.details.values())
            self.end = "done" if ruling.done else ruling.stop and str(ruling.stop)
            for move in ruling.moves:
                assert self.state.to_move == self.seat
                self.state.apply(move)
                self.made.append(move)

    def _review(self):
        """Each review gets another sample, so an order that leans on a guess goes astray."""
        sample = self.state.sample(self.seat, len(self._events))
        since = [event for event in self._events if event.visible_to(self.seat)]
        return orders_of(self.state).review(self.order, sample, self.seat, since)
