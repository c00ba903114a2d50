"""What a state must be able to do, whatever input it came from."""

import json
from functools import cache

from fuzz.campaigns import REFUSED, attempt

import spacetable
from spacetable.core import documents, explanations, languages, records, registry
from spacetable.core.drawing import Scene

MOST_MOVES = 20_000  # every price that the bank could pay, or the ways to pay a Mars card


def views(state):
    return [state.view(seat) for seat in range(len(state.setup.players))]


def shown(state):
    return views(state), state.history(), state.to_move, [str(move) for move in state.legal_moves()]


def check_sound(state):
    game, moves = registry.find_game(state.setup.game), state.legal_moves()
    assert game.audit(state) == []
    assert bool(moves) is not state.is_over and len(moves) <= MOST_MOVES
    assert len(state.scores()) == len(state.setup.players) >= len(state.winners())
    json.dumps(views(state), allow_nan=False)


def check_reopens(state):
    saved = documents.encode_document(records.to_document(state))
    assert shown(records.from_document(documents.parse_document(saved))) == shown(state)


def check_exports(state):
    for foreign in registry.find_game(state.setup.game).formats():
        export = attempt(foreign.write, state)
        if export is not REFUSED:
            again = foreign.read(documents.parse_document(documents.encode_document(export.document)))
            assert again.scores() == state.scores() or export.warnings


def check_draws(state, luck):
    """As at a table: the story from the start, and the picture of a sample."""
    drawing, events = registry.find_game(state.setup.game).drawing(), []
    translations = languages.translations(luck.choice(["en", "ru"]), state.setup.game)
    again = registry.start(state.setup, events)
    for step in state.history():
        again.replay(step)
    seat = state.to_move
    seen = [event for event in events if event.visible_to(seat)]
    for event in seen[:20] + seen[-40:]:
        drawing.narrate(event, state.setup, translations)
    sample = state.sample(seat, 1)
    picture = drawing.draw(Scene(sample, seat, seat is not None, {}, seen, seen[-9:], translations))
    "".join([picture.decision, picture.holdings, luck.choice(picture.stage).draw()]).encode()
    drawing.tally(state, translations)
    if seat is not None:
        explanations.explained(sample, [str(luck.choice(sample.legal_moves()))], translations)


@cache
def _bot(name):
    return spacetable.bot(name, seed=1, effort=1)


def play_on(state, luck, moves, bots=("random", "random", "easy", "normal")):
    for _ in range(moves):
        if not state.is_over:
            name = luck.choice(bots)
            move = luck.choice(state.legal_moves()) if name == "random" else _bot(name).choose(state)
            state.apply(str(move))


def check_works(state, luck):
    """The cheap checks always, and one of the dear ones."""
    check_sound(state)
    seat = luck.choice([None, *range(len(state.setup.players))])
    sample = state.sample(seat, luck.randrange(99))
    assert sample.view(seat) == state.view(seat)
    check_sound(sample)
    later = luck.choice([state, state, sample]).clone()
    play_on(later, luck, luck.choice([0, 2, 8]))
    check_sound(later)
    match luck.randrange(6):
        case 0:
            check_draws(later, luck)
        case 1 if registry.find_game(state.setup.game).formats():
            check_exports(later)
        case _:
            check_reopens(later)
