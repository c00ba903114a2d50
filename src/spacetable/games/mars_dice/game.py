"""The Mars dice game as the registry sees it. The drawing and the bot are imported when first used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.core.game import Bot, ForeignFormat, Option, Setup, State
from spacetable.core.packs import Pack
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.rules.state import as_mars, start

if TYPE_CHECKING:
    from spacetable.core.drawing import Drawing
    from spacetable.core.encoding import Encoding
    from spacetable.core.knowledge import Knowledge
    from spacetable.core.lessons import Lesson
    from spacetable.core.packs import Workshop
    from spacetable.core.press import Press
    from spacetable.core.survey import Survey


class MarsDice:
    name = "mars-dice"
    title = N_("Terraforming Mars: The Dice Game")
    summary = N_(
        "Roll resource dice, play project cards and race to make Mars habitable, with rivals or solo."
    )
    player_counts = range(1, 5)
    rules_version = 2
    has_secrets = True
    options = (
        Option(
            "board",
            ("a", "b"),
            N_("Board"),
            N_("The two sides have their oceans and bonuses in different places."),
            (N_("Great Canyon"), N_("Northern Sea")),
        ),
        Option(
            "free_actions",
            ("between", "anytime"),
            N_("When cards’ free actions may be used"),
            N_("Whether they are also allowed between the steps of a production turn."),
            (N_("Between actions"), N_("In production too")),
        ),
        Option(
            "extra_cards",
            (False, True),
            N_("Extra cards"),
            N_("Twelve more projects, with discounts, triggers and storage."),
        ),
    )

    def start(self, setup: Setup, events: list[Event] | None = None) -> State:
        return start(setup, content_sets.content_for(setup), events)

    def audit(self, state: State) -> list[str]:
        from spacetable.games.mars_dice.audit import broken_laws

        return list(broken_laws(as_mars(state).position))

    def easy_bot(self, seed: int) -> Bot:
        from spacetable.games.mars_dice.easy import EasyPlayer

        return EasyPlayer(seed)

    def knowledge(self) -> "Knowledge":
        from spacetable.games.mars_dice.knowledge import MarsKnowledge

        return MarsKnowledge()

    def encoding(self, setup: Setup) -> "Encoding":
        from spacetable.games.mars_dice.encoding import MarsEncoding

        return MarsEncoding(setup)

    def formats(self) -> Sequence[ForeignFormat]:
        return ()

    def lesson(self) -> "Lesson":
        from spacetable.games.mars_dice.lesson import LESSON

        return LESSON

    def workshop(self) -> "Workshop":
        from spacetable.games.mars_dice.workshop import MarsWorkshop

        return MarsWorkshop()

    def survey(self) -> "Survey":
        from spacetable.games.mars_dice.survey import MarsSurvey

        return MarsSurvey()

    def press(self) -> "Press":
        from spacetable.games.mars_dice.press import MarsPress

        return MarsPress()

    def drawing(self) -> "Drawing":
        from spacetable.games.mars_dice.drawing import MarsDrawing

        return MarsDrawing()

    def rating(self, rules: int, score: int, pack: Pack | None = None) -> str:
        return content_sets.rating(rules, score, pack)


GAME = MarsDice()
