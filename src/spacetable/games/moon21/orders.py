"""Standing orders for a stock round: passing, or buying until a corporation floats."""

from collections.abc import Sequence
from dataclasses import dataclass
from gettext import NullTranslations

from spacetable.core.errors import N_, BadInput, IllegalMove, quoted
from spacetable.core.events import Event
from spacetable.core.game import State
from spacetable.core.orders import Order, Ruling
from spacetable.games.moon21.rules import buying, referee, register
from spacetable.games.moon21.rules.components import CORPORATIONS
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import IPO, POOL
from spacetable.games.moon21.rules.moves import BUY, FROM_IPO, PASS, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import STOCK
from spacetable.games.moon21.rules.state import as_moon

# What a rival does that stops an order, whichever corporation it concerns.
ALARMS = {
    "sold": N_("{name} sold shares of {corporation}."),
    "founded": N_("{name} founded {corporation}."),
    "traded": N_("{name} traded for a share of {corporation}."),
    "exchanged": N_("{name} exchanged the Tunnel Company for a share of {corporation}."),
}


@dataclass(frozen=True, slots=True)
class Plan:
    """Buy `target` until it floats, if there is one, and then pass if it `passes`."""

    wording: str
    target: str = ""
    passes: bool = True
    wary: bool = True


def _plans() -> dict[str, Plan]:
    """All begin with the same word, so that a seat's new order replaces its old one."""
    plans = {
        "stock pass": Plan(N_("Pass for the rest of stock round {turn}.")),
        "stock pass always": Plan(
            N_("Pass for the rest of stock round {turn}, whatever happens."), wary=False
        ),
    }
    for name in CORPORATIONS:
        plans[f"stock float {name}"] = Plan(N_("Buy {corporation} until it floats."), name, passes=False)
        plans[f"stock float {name} pass"] = Plan(N_("Buy {corporation} until it floats, then pass."), name)
    return plans


PLANS = _plans()


class MoonOrders:
    def give(self, state: State, seat: int, text: str) -> Order:
        position = as_moon(state).position
        text = " ".join(text.split())
        if text not in PLANS:
            raise IllegalMove("{order} is not a 21Moon order.", {"order": quoted(text)}, "M80")
        if position.round != STOCK:
            raise IllegalMove("Orders can be given only during a stock round.", None, "M80")
        if position.is_bankrupt(seat):
            raise IllegalMove("You are bankrupt, and take no more turns.", None, "M64")
        target = _target(position, PLANS[text])
        if target is not None and target.floated:
            raise IllegalMove(
                "{corporation} has already floated.", {"corporation": PLANS[text].target}, "M80"
            )
        if obstacle := _obstacle(position, seat, target):
            raise obstacle
        return Order(text, {"turn": position.turn})

    def review(self, order: Order, state: State, seat: int, since: Sequence[Event]) -> Ruling:
        position, plan = as_moon(state).position, PLANS[order.text]
        names = state.setup.players
        target = _target(position, plan)
        if target is not None and target.floated:
            if (buyer := _last_buyer(plan.target, since)) != seat:
                details = {"name": _name(buyer, names), "corporation": plan.target}
                return Ruling(stop=BadInput("{name} bought the share that floated {corporation}.", details))
            if not plan.passes:
                return Ruling(done=True)
            target = None
        if position.round != STOCK or position.turn != order.memory["turn"]:
            if target is None:
                return Ruling(done=True)
            details = {"corporation": plan.target}
            return Ruling(stop=BadInput("The stock round ended before {corporation} floated.", details))
        alarm = _alarm(position, seat, target, since, names) if plan.wary else None
        # A seat that can do nothing is skipped, so an obstacle cannot wait for its turn to be found.
        if stop := alarm or _obstacle(position, seat, target):
            return Ruling(stop=stop)
        return Ruling((str(_move(target)),)) if state.to_move == seat else Ruling()

    def describe(self, order: Order, state: State, translations: NullTranslations) -> str:
        plan = PLANS[order.text]
        return translations.gettext(plan.wording).format(turn=order.memory["turn"], corporation=plan.target)


def _target(position: Position, plan: Plan) -> Corporation | None:
    return position.corporations[CORPORATIONS.index(plan.target)] if plan.target else None


def _move(target: Corporation | None) -> Move:
    """Only shares that leave the IPO count towards floating (M26)."""
    return Move(PASS) if target is None else Move(BUY, target.index, FROM_IPO, 1)


def _obstacle(position: Position, seat: int, target: Corporation | None) -> IllegalMove | None:
    """What bars the order's next move, as far as can be told on anybody's turn."""
    if target is not None and position.cash[seat] < target.price:
        return IllegalMove(
            "A share of {corporation} costs ₡{price}, and you have ₡{cash}.",
            {"corporation": CORPORATIONS[target.index], "price": target.price, "cash": position.cash[seat]},
            "M26",
        )
    if position.stock.seat == seat:
        refusal = referee.refusal(position, _move(target))
    else:
        refusal = None if target is None else buying.refusal(position, seat, _move(target))
    return None if refusal is None else refusal.error()


def _last_buyer(corporation: str, since: Sequence[Event]) -> int | str:
    purchases = [
        event.data["holder"]
        for event in since
        if event.kind == "bought"
        and (event.data["corporation"], event.data["source"]) == (corporation, "ipo")
    ]
    return purchases[-1] if purchases else ""


def _name(holder: int | str, names: Sequence[str]) -> str:
    return names[holder] if isinstance(holder, int) else holder


def _alarm(
    position: Position, seat: int, target: Corporation | None, since: Sequence[Event], names: Sequence[str]
) -> BadInput | None:
    """The first thing that a rival has done which the seat should look at."""
    for event in since:
        rival, name = event.data.get("holder", seat), event.data.get("corporation")
        if rival == seat or name is None:
            continue
        corporation = position.corporations[CORPORATIONS.index(name)]
        details = {"name": _name(rival, names), "corporation": name}
        if event.kind in ALARMS:
            return BadInput(ALARMS[event.kind], details)
        if event.kind == "president" and (corporation is target or position.shares(seat, corporation)):
            return BadInput("{name} became president of {corporation}.", details)
        if event.kind == "bought" and _threatens(position, rival, seat, corporation, corporation is target):
            return BadInput("{name} bought {corporation}, and could take the presidency from you.", details)
    return None


def _threatens(position: Position, rival: int, seat: int, corporation: Corporation, buying_it: bool) -> bool:
    """A seat that is buying keeps its lead. One that is not must reckon with every share on sale."""
    if corporation.president != seat:
        return False
    own, theirs = (register.stake(position, holder, corporation) for holder in (seat, rival))
    on_sale = position.shares(IPO, corporation) + position.shares(POOL, corporation)
    return theirs >= own if buying_it else theirs + on_sale > own
