"""What a player can press. Controls come from the engine's legal moves, so nothing offered is refused."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Generic, Self, TypeVar, cast

from markupsafe import Markup

from spacetable.core.drawing import Scene
from spacetable.core.errors import IllegalMove
from spacetable.core.game import Move, State
from spacetable.core.orders import Orders

GameMove = TypeVar("GameMove", bound=Move)


class Why(str):
    """Why something is barred, with the name or number of the rule that says so."""

    rule: str

    def __new__(cls, reason: str, rule: str = "") -> Self:
        why = super().__new__(cls, reason)
        why.rule = rule
        return why


@dataclass(frozen=True, slots=True)
class Control:
    """What pressing something does: send `moves`, give an `order`, replace the draft, or say `why` not.

    `{field}` in a move or an order stands for that field of the enclosing form. As a template value, a
    control is the attributes that the table's script acts on. `hint` is the number, from 1, of the
    coach's suggestion that it makes or starts on.
    """

    moves: tuple[str, ...] = ()
    draft: Mapping[str, str] | None = None
    why: str = ""
    order: str = ""
    hint: int = 0

    def __html__(self) -> str:
        if self.why:
            barred = Markup('aria-disabled="true" data-why="{0}" title="{0}"').format(self.why)
            rule = self.why.rule if isinstance(self.why, Why) else ""
            return barred + Markup(' data-why-rule="{}"').format(rule) if rule else barred
        return self._action() + Markup(' data-hint="{}"').format(self.hint) if self.hint else self._action()

    def _action(self) -> Markup:
        if self.order:
            return Markup('data-order="{}"').format(self.order)
        if self.draft is not None:
            return Markup('data-draft="{}"').format(json.dumps(dict(self.draft)))
        return Markup('data-moves="{}"').format(json.dumps(self.moves))


class Controls(Generic[GameMove]):
    """`legal` has the viewer's legal moves, by their text."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        moves = scene.state.legal_moves() if scene.may_move else ()
        self.legal = {str(move): cast(GameMove, move) for move in moves}

    def why_not(self, move: GameMove | str) -> str:
        """The rules' own words for refusing a move, or nothing if it is listed."""
        if str(move) in self.legal:
            return ""
        refusal = self._scene.may_move and self.why_not_in(self._scene.state.clone(), move)
        return refusal or self._scene.translations.gettext("It is not your move.")

    def why_not_in(self, trial: State, move: GameMove | str) -> str:
        """Make a move in a copy of the game, or say why it is refused."""
        try:
            trial.apply(move)
        except IllegalMove as error:
            return self._why(error)
        return ""

    def hint_for(self, move: GameMove | str, *then: str) -> int:
        """The number of the best hint that begins with these moves, or 0. A price left open matches any."""
        wanted = [str(move), *takewhile(lambda text: "{" not in text, then)]
        matches = (list(hint[: len(wanted)]) == wanted[: len(hint)] for hint in self._scene.hints)
        return next((number for number, match in enumerate(matches, 1) if match), 0)

    def play(self, move: GameMove | str, *then: str) -> Control:
        """A control that makes a move, or says why it cannot."""
        return Control((str(move), *then), why=self.why_not(move), hint=self.hint_for(move, *then))

    def pick(self, move: GameMove | str, /, **draft: str) -> Control:
        """A control that starts on a move, or says why that cannot be made."""
        return Control(draft=draft, why=self.why_not(move), hint=self.hint_for(move))

    def order(self, orders: Orders, text: str) -> Control:
        """A control that gives a standing order, or says why it would be refused."""
        scene = self._scene
        assert scene.seat is not None
        try:
            orders.give(scene.state, scene.seat, text)
        except IllegalMove as error:
            return Control(why=self._why(error))
        return Control(order=text)

    def _why(self, error: IllegalMove) -> Why:
        return Why(error.translated(self._scene.translations.gettext), error.rule)
