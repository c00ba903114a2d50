"""The contract of `spacetable.core.drawing`: what the table needs from every game's pages."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from gettext import NullTranslations
from html import unescape

from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.core.events import Event
from spacetable.testing.random_games import every_game, random_moves, seats_near, start

ENGLISH = NullTranslations()
PAGES_A_GAME = 5
MARKUP_IN_A_NAME = "<q>Ann"
# The pages' Content-Security-Policy would block these.
INLINE = re.compile(r"<[^<>]*\s(?:style|on[a-z]+)=|<script|<style")


def values(attribute: str, html: str) -> list[str]:
    return [unescape(found) for found in re.findall(rf'\s{attribute}="([^"]*)"', html)]


def scenes(name: str) -> Iterator[Scene]:
    """Some positions of a game and its end, for a spectator and for the seat to move."""
    players = seats_near(name, 3)
    events: list[Event] = []
    setup, moves = start(name, players, 2).setup, random_moves(name, players, 2)
    state = registry.start(replace(setup, players=(MARKUP_IN_A_NAME, *setup.players[1:])), events)
    for number in range(len(moves) + 1):
        if number % (1 + len(moves) // PAGES_A_GAME) == 0 or state.is_over:
            for seat in (None, state.to_move or 0):
                seen = [event for event in events if event.visible_to(seat)]
                may_move = seat is not None and not state.is_over
                yield Scene(state.sample(seat, 0), seat, may_move, {}, seen, seen[-5:], ENGLISH)
        if not state.is_over:
            state.apply(moves[number])


@every_game
def test_a_page_offers_only_legal_moves_and_keeps_names_as_text(name: str) -> None:
    drawing = registry.find_game(name).drawing()
    for scene in scenes(name):
        picture = drawing.draw(scene)
        assert picture.prompt and picture.focus in [panel.name for panel in picture.stage]
        tabs = [panel.draw() for panel in picture.stage]
        html = "".join(map(str, (picture.status, picture.decision, picture.holdings, *tabs)))
        assert MARKUP_IN_A_NAME not in html
        assert INLINE.findall(html) == []
        offered = {json.loads(moves)[0] for moves in values("data-moves", html)}
        assert bool(offered or values("data-draft", html)) if scene.may_move else not offered
        for move in offered:
            if "{" not in move:  # which a form would fill in
                scene.state.clone().apply(move)


@every_game
def test_the_log_tells_a_whole_game_and_the_tally_adds_up_to_its_scores(name: str) -> None:
    drawing, players = registry.find_game(name).drawing(), seats_near(name, 3)
    events: list[Event] = []
    state = registry.start(start(name, players, 2).setup, events)
    for move in random_moves(name, players, 2):
        state.apply(move)
    lines = [line for event in events if (line := drawing.narrate(event, state.setup, ENGLISH))]
    assert lines and all(line.text for line in lines)
    sources = [points for _, points in drawing.tally(state, ENGLISH).sources]
    assert [sum(own) for own in zip(*sources, strict=True)] == state.scores()


@every_game
def test_the_cover_is_a_picture_and_the_stylesheet_asks_no_other_site(name: str) -> None:
    drawing = registry.find_game(name).drawing()
    assert drawing.cover().lstrip().startswith("<svg") and INLINE.findall(drawing.cover()) == []
    assert re.findall(r"""(?:url\(|@import )["']?(?:https?:)?//""", drawing.stylesheet()) == []
