"""Star Architect as the registry sees it. Drawing, bots and orders are imported when first used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.core.game import Bot, ForeignFormat, Option, Setup, State
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.rules.state import as_star, start

if TYPE_CHECKING:
    from spacetable.core.drawing import Drawing
    from spacetable.core.encoding import Encoding
    from spacetable.core.knowledge import Knowledge
    from spacetable.core.lessons import Lesson
    from spacetable.core.orders import Orders
    from spacetable.core.packs import Workshop
    from spacetable.core.press import Press
    from spacetable.core.survey import Survey


class StarArchitect:
    name = "star-architect"
    title = N_("Star Architect")
    summary = N_("Build an orbital city from cards, bid for heroes and weather twenty turns of events.")
    player_counts = range(2, 5)
    rules_version = 2
    has_secrets = True
    options = (
        Option(
            "stacked_decks",
            (False, True),
            N_("Stacked decks"),
            N_("Compartments with hatches can also be built above and below each other."),
        ),
    )

    def start(self, setup: Setup, events: list[Event] | None = None) -> State:
        return start(setup, card_sets.cards_for(setup), events)

    def audit(self, state: State) -> list[str]:
        from spacetable.games.star_architect.audit import broken_laws

        return list(broken_laws(as_star(state).position))

    def easy_bot(self, seed: int) -> Bot:
        from spacetable.games.star_architect.easy import EasyPlayer

        return EasyPlayer(seed)

    def knowledge(self) -> "Knowledge":
        from spacetable.games.star_architect.knowledge import StarKnowledge

        return StarKnowledge()

    def encoding(self, setup: Setup) -> "Encoding":
        from spacetable.games.star_architect.encoding import StarEncoding

        return StarEncoding(
            card_sets.cards_for(setup), len(setup.players), setup.options["stacked_decks"] is True
        )

    def formats(self) -> Sequence[ForeignFormat]:
        return ()

    def orders(self) -> "Orders":
        from spacetable.games.star_architect.orders import StarOrders

        return StarOrders()

    def lesson(self) -> "Lesson":
        from spacetable.games.star_architect.lesson import LESSON

        return LESSON

    def workshop(self) -> "Workshop":
        from spacetable.games.star_architect.workshop import StarWorkshop

        return StarWorkshop()

    def survey(self) -> "Survey":
        from spacetable.games.star_architect.survey import StarSurvey

        return StarSurvey()

    def press(self) -> "Press":
        from spacetable.games.star_architect.press import StarPress

        return StarPress()

    def drawing(self) -> "Drawing":
        from spacetable.games.star_architect.drawing import StarDrawing

        return StarDrawing()


GAME = StarArchitect()
