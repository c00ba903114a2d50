"""What every part of the drawing works from: one scene, and controls made from the engine's moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from spacetable.core.drawing import Scene
from spacetable.games.star_architect.drawing.hints import Hints
from spacetable.games.star_architect.drawing.rendering import render
from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.rules.cards import Card
from spacetable.games.star_architect.rules.moves import Move
from spacetable.games.star_architect.rules.state import as_star
from spacetable.markup import Control, Controls


@dataclass(slots=True)
class Overlay:
    """What a decision adds to the orbit: whose station is in front, its cells to press, a card on trial.

    `faults` has a bit for each side that keeps the card in hand out of a cell.
    """

    seat: int | None = None
    cells: dict[int, Control] = field(default_factory=dict)
    faults: dict[int, int] = field(default_factory=dict)
    card: Card | None = None
    picked: int | None = None


@dataclass(slots=True)
class Decision:
    """The prompt, and the template under it with its values."""

    prompt: str
    template: str
    values: Mapping[str, Any] = field(default_factory=dict)
    overlay: Overlay = field(default_factory=Overlay)


class Desk(Controls[Move]):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.position = as_star(scene.state).position
        self.view = scene.state.view(scene.seat)
        self.names = scene.state.setup.players
        self.draft = scene.draft
        self.hints = Hints(self.position, scene.hints)
        self.gettext = scene.translations.gettext
        self.words = Words(scene.translations)

    def card(self, id: str) -> Card:
        return self.position.cards.by_id[id]

    def drafted_seat(self) -> int | None:
        """Whose station the viewer has asked to see."""
        return {str(seat): seat for seat in range(len(self.names))}.get(self.draft.get("look", ""))

    def render(self, template: str, /, **values: Any) -> Markup:
        return render(template, self.scene.translations, desk=self, view=self.view, **values)
