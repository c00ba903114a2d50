"""What every part of the drawing works from: one scene, and controls made from the engine's moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from spacetable import markup
from spacetable.core.drawing import Scene
from spacetable.core.events import Event
from spacetable.core.refusal import Refusal
from spacetable.games.moon21.drawing import geometry, narration, words
from spacetable.games.moon21.drawing.hints import Marks
from spacetable.games.moon21.rules import offers, referee
from spacetable.games.moon21.rules.hexes import TERMINAL_HEX
from spacetable.games.moon21.rules.holders import holder_name, is_player
from spacetable.games.moon21.rules.moves import Move, Route, parse
from spacetable.games.moon21.rules.state import MoonState, as_moon
from spacetable.games.moon21.rules.tiles import Face
from spacetable.markup import Control, Controls, Why

PACKAGE = "spacetable.games.moon21.drawing"
NOTEWORTHY = frozenset(
    [
        "price_moved",
        "president",
        "receivership",
        "floated",
        "closed",
        "phase",
        "rusted",
        "contributed",
        "bridged",
    ]
)
# What comes after one of these is somebody else's turn.
HAND_OVERS = frozenset(["operates", "game_over", *narration.CHAPTERS])


@dataclass(slots=True)
class Overlay:
    """What a decision adds to the map: hexes and stops to press, a tile or token on trial, and routes.

    `ends` are those of the route being drawn. With `asks`, pressing any other hex asks why no tile fits.
    `steady` keeps the camera still.
    """

    hexes: dict[int, Control] = field(default_factory=dict)
    stops: dict[int, Control] = field(default_factory=dict)
    picked: int | None = None
    trial: Face | None = None
    token: int | None = None
    confirm: Control | None = None
    turn: Control | None = None
    routes: tuple[Route, ...] = ()
    ends: tuple[int, ...] = ()
    asks: bool = False
    steady: bool = False


@dataclass(slots=True)
class Decision:
    """The prompt, the template under it with its values, and the tab that it needs."""

    prompt: str
    template: str
    focus: str = "map"
    values: Mapping[str, Any] = field(default_factory=dict)
    overlay: Overlay = field(default_factory=Overlay)


class Desk(Controls[Move]):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.state = as_moon(scene.state)
        self.position = self.state.position
        self.view = self.state.view(scene.seat)
        self.names = self.state.setup.players
        self.draft = scene.draft
        self.gettext = scene.translations.gettext
        self.marks = Marks(self.position, scene.hints)

    def hinted(self, control: Control, *subject: str | int) -> Control:
        """A control that starts on any move about the subject, and so bears any hint about it."""
        return replace(control, hint=self.marks.first(*subject))

    def moves(self, *kinds: int) -> list[Move]:
        return [move for move in self.legal.values() if move.kind in kinds]

    def drafted(self, name: str, *kinds: int) -> Move | None:
        """The legal move that a field of the draft names."""
        move = self.legal.get(self.draft.get(name, ""))
        return move if move is not None and move.kind in kinds else None

    def say(self, refusal: Refusal) -> Why:
        return Why(refusal.error().translated(self.gettext), refusal.rule)

    def refusal(self, move: Move) -> Refusal | None:
        return referee.refusal(self.position, move)

    def holder_name(self, holder: int) -> str:
        return self.names[holder] if is_player(holder) else str(holder_name(holder))

    def price_range(self, item: Move | str) -> tuple[int, int]:
        return offers.price_range(self.position, parse(str(item)))

    def after(self, *moves: Move | str) -> tuple[MoonState, list[Event]]:
        state = self.state.clone()
        events: list[Event] = []
        state.listen(events)
        for move in moves:
            state.apply(move)
        return state, events

    def effects(self, *moves: Move | str) -> list[str]:
        """What else a player should know would follow, found by trying the moves on a copy."""
        if str(moves[0]) not in self.legal:
            return []
        sentences = []
        for event in self.after(*moves)[1]:
            if event.kind in HAND_OVERS:
                break
            if event.kind in NOTEWORTHY and (line := narration.narrate(event, self.names, self.gettext)):
                sentences.append(line.text)
        return sentences

    def render(self, template: str, **values: Any) -> Markup:
        jinja = markup.environment(PACKAGE, self.scene.translations)
        jinja.filters.update(money=words.money, xy=geometry.xy)
        jinja.globals.update(words=words, terminal=TERMINAL_HEX)
        return Markup(jinja.get_template(template).render(desk=self, view=self.view, **values))
