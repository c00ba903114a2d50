"""Star Architect as HTML and SVG."""

from collections.abc import Sequence
from gettext import NullTranslations

from spacetable.core.drawing import LogLine, Panel, Picture, Scene, Tally
from spacetable.core.events import Event
from spacetable.core.explanations import Explanation
from spacetable.core.game import Setup, State
from spacetable.core.rulebook import Rulebook
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.drawing import decisions, explaining, narration, orders, panels
from spacetable.games.star_architect.drawing.desk import Desk
from spacetable.games.star_architect.drawing.pictures import PACKAGE
from spacetable.games.star_architect.drawing.rulebook import RULEBOOK
from spacetable.games.star_architect.rules import scoring
from spacetable.games.star_architect.rules.state import as_star
from spacetable.markup import package_text


class StarDrawing:
    def stylesheet(self) -> str:
        return package_text(PACKAGE, "station.css", "cards.css", "orbit.css", "orders.css", "rulebook.css")

    def cover(self) -> str:
        return package_text(PACKAGE, "art/cover.svg")

    def draw(self, scene: Scene) -> Picture:
        desk = Desk(scene)
        _ = desk.gettext
        decision = decisions.decide(desk)
        blows = [
            narration.narrate(event, desk.names, desk.position.cards, scene.translations).text
            for event in scene.recent
            if narration.is_blow_to(event, scene.seat)
        ]
        return Picture(
            status=desk.render("status.html"),
            prompt=decision.prompt,
            decision=desk.render("decision.html", template=decision.template, blows=blows, **decision.values),
            stage=[
                Panel("orbit", _("Orbit"), lambda: panels.orbit(desk, decision.overlay)),
                Panel("players", _("Players"), lambda: desk.render("players.html")),
                Panel("cards", _("Events and heroes"), lambda: panels.cards(desk)),
                Panel("guide", _("Guide"), lambda: panels.guide(desk)),
                *([] if scene.orders is None else [Panel("orders", _("Orders"), lambda: orders.panel(desk))]),
            ],
            focus="orbit",
            holdings=desk.render("holdings.html"),
        )

    def narrate(self, event: Event, setup: Setup, translations: NullTranslations) -> LogLine | None:
        return narration.narrate(event, setup.players, card_sets.cards_for(setup), translations)

    def explain(self, state: State, moves: Sequence[str], translations: NullTranslations) -> Explanation:
        return explaining.explain(as_star(state), moves, translations)

    def rulebook(self) -> Rulebook:
        return RULEBOOK

    def tally(self, state: State, translations: NullTranslations) -> Tally:
        _ = translations.gettext
        position = as_star(state).position
        sources = [
            (_("Compartments"), [len(player.station.cards) for player in position.players]),
            (_("Bonuses"), [player.station.bonuses for player in position.players]),
            (_("Heroes"), [len(player.heroes) for player in position.players]),
        ]
        scores = state.scores()
        tied = [
            f"{name} {scoring.markers_left(position, seat)}"
            for seat, name in enumerate(state.setup.players)
            if scores[seat] == max(scores)
        ]
        if len(tied) == 1:
            return Tally(
                sources, _("The most points win. A tie would go to the most energy and people left.")
            )
        # Translators: {markers} is a list, such as "Ann 3, Bo 2".
        tie = _("Tied on points, so the energy and people left decide: {markers}.")
        return Tally(sources, tie.format(markers=", ".join(tied)))
