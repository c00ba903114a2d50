"""Ring Miners as HTML and SVG. A scene's state is a sample, so only its view for the seat is drawn."""

import math
from collections.abc import Sequence
from gettext import NullTranslations

from ring_miners import rules
from ring_miners.state import as_ring
from spacetable.core.drawing import LogLine, Panel, Picture, Scene, Tally
from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.core.explanations import Explanation
from spacetable.core.game import Setup, State
from spacetable.markup import Controls, environment, package_text

PACKAGE = "ring_miners"
RADIUS = 232
ORE_NAMES = {"ice": N_("ice"), "iron": N_("iron"), "gold": N_("gold"), "opal": N_("opal")}
LINES = {
    "round": N_("Round {number}"),
    "flew": N_("{name} flies {distance} and takes {tonnes} t of {ore}."),
    "refuelled": N_("{name} refuels."),
    "buyer": N_("{name}’s buyer wants {ore}."),
    "dealt_afresh": N_("The buyers and the bag are dealt afresh."),
}


def _place(berth: float) -> tuple[int, int, float]:
    """Where a berth lies, clockwise from the top, and the heading of a ship there in degrees."""
    angle = math.tau * berth / rules.BERTHS
    return round(RADIUS * math.sin(angle)), round(-RADIUS * math.cos(angle)), 360 * berth / rules.BERTHS


def _render(template: str, translations: NullTranslations, **values: object) -> str:
    found = environment(PACKAGE, translations).get_template(template)
    return found.render(rules=rules, ore_names=ORE_NAMES, place=_place, **values)


class RingDrawing:
    def stylesheet(self) -> str:
        return package_text(PACKAGE, "style.css")

    def cover(self) -> str:
        return package_text(PACKAGE, "templates/cover.svg")

    def draw(self, scene: Scene) -> Picture:
        state, words, _ = as_ring(scene.state), scene.translations, scene.translations.gettext
        controls: Controls[str] = Controls(scene)
        moves = rules.MOVES if scene.may_move else ()
        values = {
            "view": state.view(scene.seat),
            "me": scene.seat,
            "names": state.setup.players,
            "scores": state.scores(),
            "to_move": state.to_move,
            "controls": {move: controls.play(move) for move in moves},
            "told": {move: self.explain(state, [move], words) for move in controls.legal},
            "lead_in": lambda seat, ore: rules.lead_in(state.position, seat, ore),
        }
        if state.to_move is None:
            prompt = _("The game is over.")
        elif scene.may_move:
            prompt = _("Fly to a rock, or refuel.")
        else:
            prompt = _("{name} is choosing a rock.").format(name=state.setup.players[state.to_move])
        return Picture(
            status=_render("status.html", words, **values),
            prompt=prompt,
            decision=_render("decision.html", words, **values),
            stage=[
                Panel("ring", _("The ring"), lambda: _render("ring.html", words, **values)),
                Panel("guide", _("How to play"), lambda: _render("guide.html", words)),
            ],
            focus="ring",
            holdings=_render("holdings.html", words, **values),
        )

    def narrate(self, event: Event, setup: Setup, translations: NullTranslations) -> LogLine | None:
        details, _ = dict(event.data), translations.gettext
        if "ore" in details:
            details["ore"] = _(ORE_NAMES[details["ore"]])
        if "seat" in details:
            details["name"] = setup.players[details["seat"]]
        text = _(LINES[event.kind]).format_map(details)
        return LogLine(text, chapter=text if event.kind == "round" else "")

    def tally(self, state: State, translations: NullTranslations) -> Tally:
        game, _ = as_ring(state), translations.gettext
        points = [rules.points(game.position, *each) for each in enumerate(game.buyers_known_to(None))]
        labels = _("Tonnes"), _("Largest holds"), _("Buyer")
        sources = [(label, [own[column] for own in points]) for column, label in enumerate(labels)]
        return Tally(sources, _("The most points win. A tie goes to the most fuel left."))

    def explain(self, state: State, moves: Sequence[str], translations: NullTranslations) -> Explanation:
        """Optional: hints and reviews show this in place of the notation."""
        game, after, _ = as_ring(state), as_ring(state).clone(), translations.gettext
        move, seat = moves[0], game.position.seat
        after.apply(move)
        gain = after.scores(seat)[seat] - game.scores(seat)[seat]
        fuel = _("{fuel} fuel left.").format(fuel=after.position.ships[seat].fuel)
        if move == rules.REFUEL:
            return Explanation(_("Stay and refuel"), [fuel])
        rock = game.position.ring[after.position.ships[seat].berth]
        assert rock is not None
        label = _("Fly {distance}: {tonnes} t of {ore}")
        label = label.format(distance=rules.FLIGHTS[move], tonnes=rock.tonnes, ore=_(ORE_NAMES[rock.ore]))
        points = translations.ngettext("+{gain} point.", "+{gain} points.", gain).format(gain=gain)
        return Explanation(label, [points, fuel])
