"""What every part of the drawing works from: one scene, and controls made from the engine's moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from spacetable import markup
from spacetable.core.drawing import Scene
from spacetable.games.mars_dice.drawing import hints, signs
from spacetable.games.mars_dice.drawing.pictures import PACKAGE, picture_of, tile_of
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.rules import actions, dice, solo
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.state import as_mars
from spacetable.markup import Control, Controls

# More are shown as a number.
MOST_WILDS = 12


@dataclass(frozen=True, slots=True)
class Target:
    """Something on the table to press. `mark` is "picked", "spent" or empty; `note` is printed on it."""

    control: Control
    mark: str = ""
    note: str = ""


@dataclass(slots=True)
class Overlay:
    """What a decision makes pressable: spaces and pool colours by name, cards by id, own dice by place."""

    spaces: dict[str, Target] = field(default_factory=dict)
    pool: dict[str, Target] = field(default_factory=dict)
    hand: dict[str, Target] = field(default_factory=dict)
    dice: dict[int, Target] = field(default_factory=dict)
    actions: dict[str, Target] = field(default_factory=dict)


@dataclass(slots=True)
class Decision:
    """The prompt, and the template under it with its values."""

    prompt: str
    template: str
    values: Mapping[str, Any] = field(default_factory=dict)
    overlay: Overlay = field(default_factory=Overlay)


class Desk(Controls[str]):
    """`seat` is the viewer's, or for a spectator that of the player on turn. `held` is its dice and wilds."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.state = as_mars(scene.state)
        self.position = self.state.position
        self.view = self.state.view(scene.seat)
        self.names = self.state.setup.players
        self.draft = scene.draft
        self.gettext = scene.translations.gettext
        self.words = Words(scene.translations, self.position.content.special_tiles)
        self.seat = self.position.active if scene.seat is None else scene.seat
        self.player = self.position.players[self.seat]
        self.held = dice.spread(
            [*self.player.purse[: dice.WILD], min(self.player.purse[dice.WILD], MOST_WILDS)]
        )
        self.marks = hints.marks(scene.hints, self.held, mine=self.seat == self.state.to_move)

    def marked(self, control: Control, *place: object) -> Markup:
        """A control's attributes, with the letter of the hint for that place even if it is barred."""
        attributes, number = replace(control, hint=0).__html__(), self.marks.get(place)
        return (
            Markup('{} data-hint="{}"').format(Markup(attributes), number) if number else Markup(attributes)
        )

    def card(self, id: str) -> Card:
        return self.position.content.by_id[id]

    def render(self, template: str, /, **values: Any) -> Markup:
        jinja = markup.environment(PACKAGE, self.scene.translations)
        jinja.globals.update(
            icons=markup.symbols(PACKAGE, "icons"),
            tile_of=tile_of,
            picture_of=picture_of,
            most_wilds=MOST_WILDS,
            signs=signs,
            dice=dice,
            standard_actions=actions.STANDARD,
            using=actions.using,
            solo_turns=solo.SOLO_TURNS,
            solo_deadlines=solo.SOLO_DEADLINES,
        )
        return Markup(
            jinja.get_template(template).render(desk=self, view=self.view, words=self.words, **values)
        )
