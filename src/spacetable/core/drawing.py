"""What the table asks of a game's drawing, and what it gives it to draw from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol

from spacetable.core.events import Event
from spacetable.core.game import Setup, State
from spacetable.core.orders import Order


@dataclass(frozen=True, slots=True)
class Scene:
    """One viewer's sight of a table.

    `state` is a sample for `seat`, so it holds nothing that the seat may not know. `draft` is what
    the viewer has picked but not yet played, such as a hex and a tile; it comes from the browser,
    so any text may be in it, and only keys that begin with `order_` outlast a move. `past` is all that
    the viewer has seen happen, and `recent` its end, from their own last move on. `bots` lists the seats
    that bots play. `orders` are the seat's standing orders, or `None` where it may give none.
    `hints` are the decisions that the coach suggests, the best first, each as the moves that make it.
    """

    state: State
    seat: int | None
    may_move: bool
    draft: Mapping[str, str]
    past: Sequence[Event]
    recent: Sequence[Event]
    translations: NullTranslations
    bots: Sequence[int] = ()
    orders: Sequence[Order] | None = None
    hints: Sequence[Sequence[str]] = ()


@dataclass(frozen=True, slots=True)
class Panel:
    """A tab of the table. `draw` gives trusted markup, and is called only for the tab that shows.

    Its place in the row is its shortcut, and `key` may be a second one.
    """

    name: str
    label: str
    draw: Callable[[], str]
    key: str = ""


@dataclass(frozen=True, slots=True)
class Picture:
    """A scene, drawn. `prompt` is one line of plain text; the other strings are trusted markup.

    `stage` holds the large panels, of which one shows at a time, `focus` being the one that the
    decision needs. `holdings` stays in sight beside the `decision`.
    """

    status: str
    prompt: str
    decision: str
    stage: Sequence[Panel]
    focus: str
    holdings: str


@dataclass(frozen=True, slots=True)
class LogLine:
    """An event in plain text.

    `chapter` is the short name of the part of the game that it opens, such as a round, if it opens
    one. `style` is a class of the game's stylesheet. A `routine` line is passed over where there is
    room for only one.
    """

    text: str
    chapter: str = ""
    style: str = ""
    routine: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """Each seat's score by source, as `(label, points for each seat)`, and how ties are settled."""

    sources: Sequence[tuple[str, Sequence[int]]]
    tie_break: str


class Drawing(Protocol):
    def stylesheet(self) -> str:
        """The game's own CSS."""

    def cover(self) -> str:
        """An SVG picture for the front page."""

    def draw(self, scene: Scene) -> Picture: ...

    def narrate(self, event: Event, setup: Setup, translations: NullTranslations) -> LogLine | None:
        """Tell an event, or return `None` if it is not worth a line."""

    def tally(self, state: State, translations: NullTranslations) -> Tally: ...
