"""The Mars dice game as HTML and SVG."""

from collections.abc import Sequence
from gettext import NullTranslations

from spacetable.core.drawing import LogLine, Panel, Picture, Scene, Tally
from spacetable.core.events import Event
from spacetable.core.explanations import Explanation
from spacetable.core.game import Setup, State
from spacetable.core.rulebook import Rulebook
from spacetable.games.mars_dice.content_sets import content_for
from spacetable.games.mars_dice.drawing import decisions, explaining, narration, panels
from spacetable.games.mars_dice.drawing.desk import Desk
from spacetable.games.mars_dice.drawing.pictures import PACKAGE
from spacetable.games.mars_dice.drawing.rulebook import RULEBOOK
from spacetable.games.mars_dice.rules import scoring
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.state import as_mars
from spacetable.markup import package_text


class MarsDrawing:
    def stylesheet(self) -> str:
        return package_text(PACKAGE, "planet.css", "pieces.css", "layout.css", "figures.css")

    def cover(self) -> str:
        return package_text(PACKAGE, "art/cover.svg")

    def draw(self, scene: Scene) -> Picture:
        desk = Desk(scene)
        _ = desk.gettext
        decision = decisions.decide(desk)
        return Picture(
            status=desk.render("status.html"),
            prompt=decision.prompt,
            decision=desk.render(f"decisions/{decision.template}.html", **decision.values),
            stage=[
                Panel("mars", _("Mars"), lambda: panels.mars(desk, decision.overlay)),
                Panel("players", _("Players"), lambda: desk.render("players.html")),
                Panel("aid", _("Player aid"), lambda: desk.render("aid.html"), key="?"),
            ],
            focus="mars",
            holdings=desk.render("holdings.html"),
        )

    def narrate(self, event: Event, setup: Setup, translations: NullTranslations) -> LogLine | None:
        return narration.narrate(event, setup.players, content_for(setup), translations)

    def explain(self, state: State, moves: Sequence[str], translations: NullTranslations) -> Explanation:
        return explaining.explain(as_mars(state), moves, translations)

    def rulebook(self) -> Rulebook:
        return RULEBOOK

    def tally(self, state: State, translations: NullTranslations) -> Tally:
        _ = translations.gettext
        position = as_mars(state).position
        seats = range(position.seats)
        sources = [
            (translations.pgettext("source of VP", "Track"), [player.vp for player in position.players]),
            (_("Awards"), scoring.awards(position)),
            (_("Milestones"), [scoring.milestones(position, seat) for seat in seats]),
            (_("Ribbons"), [scoring.ribbons(position, seat) for seat in seats]),
        ]
        if position.seats == 1:
            return Tally(sources, _solo_verdict(position, translations))
        scores = state.scores()
        tied = [
            f"{name} {scoring.tie_break(position, seat)}"
            for seat, name in enumerate(state.setup.players)
            if scores[seat] == max(scores)
        ]
        if len(tied) == 1:
            return Tally(sources, _("The most VP win. A tie would go to the most production dice."))
        return Tally(
            sources, _("Tied on VP, so production dice decide: {dice}.").format(dice=", ".join(tied))
        )


def _solo_verdict(position: Position, translations: NullTranslations) -> str:
    _ = translations.gettext
    left = [position.steps_left(track) for track in range(len(TRACKS))]
    if not any(left):
        return translations.ngettext(
            "Mars is habitable after {n} turn.", "Mars is habitable after {n} turns.", position.turns
        ).format(n=position.turns)
    return _(
        "Time ran out, so there is no score. "
        "Steps still needed: temperature {temperature}, oxygen {oxygen}, oceans {oceans}."
    ).format_map(dict(zip(TRACKS, left, strict=True)))
