"""One decision, made in a copy of the game, and the form in which it is then told."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations
from itertools import takewhile
from typing import Any

from spacetable.core.events import Event
from spacetable.games.moon21.drawing.desk import HAND_OVERS
from spacetable.games.moon21.drawing.words import PRIVATE_NAMES, money
from spacetable.games.moon21.rules import offers, route_search, routes, running
from spacetable.games.moon21.rules.components import CORPORATIONS, PRIVATES
from spacetable.games.moon21.rules.holders import holder_name, is_player
from spacetable.games.moon21.rules.moves import ACCEPT, GIVE, PRICE, TRADE, Move, parse
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.state import MoonState

# How telling a reason is. Costs rank high enough to be told beside two gains.
GRAVE, GREAT, MAIN, COST, USEFUL, SLIGHT = 6, 5, 4, 3, 2, 1
Reason = tuple[int, str]

# A search that needs more steps than this is too slow for a reason, and nothing is claimed of it.
SEARCH_STEPS = 20_000
# From one of these on, what happens is the round's doing and not the move's.
AFTERWARDS = HAND_OVERS | {"sold_out", "left_in_pool"}


@dataclass(slots=True)
class Account:
    label: str
    reasons: Iterable[Reason]
    tab: str = "map"
    draft: Mapping[str, str] | None = None


@dataclass(slots=True)
class Trial:
    """`move` names the decision, and `second` is its price or what is given in a trade, once known.

    `opens` is true if the table stands at this decision's start, and so can preview it. An offer is
    tried as if accepted.
    """

    state: MoonState
    move: Move
    translations: NullTranslations
    opens: bool
    second: Move | None = None
    happened: list[Event] = field(default_factory=list)

    @property
    def before(self) -> Position:
        return self.state.position

    @property
    def seat(self) -> int:
        seat = self.state.to_move
        assert seat is not None
        return seat

    @property
    def acting(self) -> str:
        return CORPORATIONS[self.before.queue[0]]

    @property
    def events(self) -> list[Event]:
        """What the decision itself brought about."""
        return list(takewhile(lambda event: event.kind not in AFTERWARDS, self.happened))

    def event(self, kind: str) -> Mapping[str, Any] | None:
        return next((event.data for event in self.events if event.kind == kind), None)

    def gettext(self, message: str) -> str:
        return self.translations.gettext(message)

    def name(self, holder: int) -> str:
        return self.state.setup.players[holder] if is_player(holder) else str(holder_name(holder))

    def private(self, index: int) -> str:
        return self.gettext(PRIVATE_NAMES[PRIVATES[index]])

    def cost(self, payer: int, amount: int) -> Reason:
        _ = self.gettext
        if not amount:
            return SLIGHT, _("Costs nothing")
        if payer == self.seat:
            text = _("Costs {money} of your {cash}")
        else:
            text = _("Costs {money} of {corporation}’s {cash}")
        cash = money(self.before.cash[payer])
        return COST, text.format(money=money(amount), cash=cash, corporation=self.name(payer))

    def best_run_change(self, changed: Position, index: int | None = None) -> list[Reason]:
        """What the change does to a corporation's best run; by default, the acting one's."""
        _ = self.gettext
        index = self.before.queue[0] if index is None else index
        if not (self.before.corporations[index].has_transport or changed.corporations[index].has_transport):
            return []
        old, new = best_total(self.before, index), best_total(changed, index)
        if old is None or new is None:
            return []
        if new > old:
            weight, text = MAIN, _("Raises {corporation}’s best run from {old} to {new}")
        elif new < old:
            weight, text = MAIN, _("Lowers {corporation}’s best run from {old} to {new}")
        else:
            weight, text = USEFUL, _("Leaves {corporation}’s best run at {old}")
        return [(weight, text.format(corporation=CORPORATIONS[index], old=money(old), new=money(new)))]


def best_run(position: Position, index: int) -> Move | None:
    """A corporation's best run, if a short search proves it."""
    best = route_search.best_runs(position, position.corporations[index], SEARCH_STEPS)
    return best.total if best.proven else None


def best_total(position: Position, index: int) -> int | None:
    corporation = position.corporations[index]
    if not corporation.has_transport:
        return 0
    run = best_run(position, index)
    return None if run is None else routes.takings(position, corporation, run.routes).total


def best_payout(position: Position, index: int) -> int | None:
    """The most that a corporation could pay its shareholders, if a short search proves it."""
    corporation = position.corporations[index]
    best = route_search.best_runs(position, corporation, SEARCH_STEPS)
    takings = routes.takings(position, corporation, best.payout.routes)
    return running.payout_of(corporation, takings) if best.proven else None


def trials(state: MoonState, moves: Sequence[str], translations: NullTranslations) -> list[Trial]:
    """The decisions that the moves make, with the halves of each joined."""
    made: list[Trial] = []
    for index, text in enumerate(moves):
        move = parse(text)
        if move.kind not in (PRICE, GIVE):
            made.append(Trial(state, move, translations, opens=index == 0))
        elif not made or not (offers.needs_price(made[-1].move) or made[-1].move.kind == TRADE):
            made.append(Trial(state, _first_half(state.position), translations, opens=False))
        trial = made[-1]
        state = state.clone()
        state.listen(trial.happened)
        state.record(move)
        state.listen(None)
        if move.kind in (PRICE, GIVE):
            trial.second = move
        if move.kind == PRICE and state.position.offered_price:
            accepted = state.clone()
            accepted.listen(trial.happened)
            accepted.record(Move(ACCEPT))
    return made


def _first_half(position: Position) -> Move:
    return position.item or Move(TRADE, position.stock.take_corporation, position.stock.take_from)
