"""A move with all that goes with it, found by trying it on a copy, so that one press can send the lot."""

from spacetable.games.mars_dice.drawing import advice
from spacetable.games.mars_dice.drawing.desk import Desk, Target
from spacetable.games.mars_dice.rules import dice
from spacetable.markup import Control


class Deed:
    """`moves` start with `first`, if there is one. They stop where something would be revealed."""

    def __init__(self, desk: Desk, first: str) -> None:
        self._desk = desk
        self.after = desk.state.clone()
        self.moves: list[str] = []
        self.payments: list[str] = []
        self.payment = ""
        self.has_order = False
        if first:
            self.add(first)

    def add(self, move: str) -> None:
        self.after.apply(move)
        self.moves.append(move)

    def asks(self, verb: str) -> bool:
        """Whether the same seat would next be asked that, with nothing revealed on the way."""
        seat, tasks = self._desk.seat, self.after.position.tasks
        revealed = self.after.revealed_at(seat) > self._desk.state.revealed_at(seat)
        return not revealed and bool(tasks) and (tasks[-1].verb, tasks[-1].seat) == (verb, seat)

    def pay(self, wanted: str = "", *, in_order: bool = True) -> "Deed":
        """With the payment that is wanted, if it is legal, or else the proposed one."""
        if self.asks("pay"):
            player = self.after.position.players[self._desk.seat]
            turns = self.moves and self.moves[0].startswith("turn ")
            purse = advice.turned(player.purse, self.moves[0]) if turns else player.purse
            self.payments = advice.best_first(player, self.after.legal_moves(), purse)
            self.payment = wanted if wanted in self.payments else self.payments[0]
            self.add(self.payment)
        self.has_order = self.asks("order")
        if self.has_order and in_order:
            self.add("resolve")
        return self

    def control(self, *then: str) -> Control:
        moves = (*self.moves, *then)
        return Control(moves, hint=self._desk.hint_for(*moves) if moves else 0)

    def spaces(self) -> dict[str, Target]:
        """Where the next tile may go, each with the points that it would bring; and why not elsewhere."""
        if not (self.asks("space") or self.asks("solo_tile")):
            return {}
        before, targets = self.after.position.players[self._desk.seat].vp, {}
        for space in self.after.position.content.spaces:
            move, trial = f"place {space.name}", self.after.clone()
            if why := self._desk.why_not_in(trial, move):
                targets[space.name] = Target(Control(why=why))
            else:
                points = trial.position.players[self._desk.seat].vp - before
                targets[space.name] = Target(self.control(move), note=f"+{points}" if points else "")
        return targets

    def spent(self) -> set[int]:
        return places_of(self._desk, dice.symbols_in(self.payment))


def places_of(desk: Desk, symbols: list[int]) -> set[int]:
    """Which of the viewer's dice and wilds those are: of like ones, the last."""
    return {
        place
        for place, symbol in enumerate(desk.held)
        if desk.held[place + 1 :].count(symbol) < symbols.count(symbol)
    }


def symbols_named(desk: Desk, text: str) -> list[int]:
    """The viewer's dice that a draft names, and no more of each than are held."""
    wanted = [dice.SYMBOL_OF[name] for name in text.split() if name in dice.RESOURCES]
    return [desk.held[place] for place in sorted(places_of(desk, wanted))]
