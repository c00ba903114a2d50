"""Seeded packs that have no fault, and games with them in which everything is asked that a table asks.

For a long run: `python tests/star_architect/random_packs.py FIRST_SEED COUNT`.
"""

import json
import random
import sys
import time
from contextlib import suppress
from gettext import NullTranslations

import spacetable
from spacetable.core import pack_checks, records, registry
from spacetable.core.drawing import Scene
from spacetable.core.packs import Pack
from spacetable.games.star_architect import card_sets, phrases
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules.effects import KEYWORDS
from spacetable.games.star_architect.workshop import card_faults
from spacetable.games.star_architect.workshop.sheets import WHO

ENGLISH = NullTranslations()
DRAWING, ORDERS, WORKSHOP = GAME.drawing(), GAME.orders(), GAME.workshop()
NAMES = [
    '<b>&"%s{x}',
    "100%",
    "Pass",
    "%(card)s {card}",
    "Ю" * 80,
    "The very long name of a very small thing",
]
IDS = ["pass", "deal", "none", "hand", "bay", "only", "0", "1", "0-1", "1_", "a" * 40]


def random_pack(seed):
    """Each effect is on every kind of card that allows it, unless the pack dwells on a few."""
    luck = random.Random(seed)
    while True:
        ids = luck.sample(IDS, len(IDS))
        style = {"cheap": luck.random() < 0.6, "few": luck.random() < 0.4}
        sheets = {name: _rows(luck, kind, ids, **style) for name, kind in card_sets.SHEETS.items()}
        if not any(pack_checks.faults(WORKSHOP, sheets)):
            return Pack(GAME.name, f"Random {seed}", sheets)


def _rows(luck, kind, ids, cheap, few):
    keywords = [keyword for keyword, kinds in KEYWORDS.items() if kind in kinds] + [""] * (kind != "energy")
    if few and kind != "control":
        keywords = luck.choices(keywords, k=2) * 3
    rows = []
    for number, keyword in enumerate(keywords):
        row = {
            "Id": ids.pop() if ids and luck.random() < 0.3 else f"{kind}-{number}",
            "Name": luck.choice(NAMES),
        }
        row |= _cells(luck, kind, keyword, cheap)
        rows.append({column: str(cell) for column, cell in row.items() if cell != ""})
    return rows


def _cells(luck, kind, keyword, cheap):
    span = card_faults.OTHER_AMOUNTS.get(keyword, card_faults.AMOUNTS)
    amount = luck.choice([span[0], span[1], span[-1], luck.choice(span)])
    cells = {}
    if kind in ("control", "compartment"):
        cells["Airlocks"] = "".join(luck.sample("NESW", luck.randint(1, 4)))
        cells["Hatches"] = luck.choice(["", "", "U", "D", "UD"])
    if kind == "control":
        return cells
    if kind == "compartment":
        costs = [0, 0, 1, 2] if cheap else [0, 1, 3, 5, 5, 12, 50]
        cells |= {"Energy": luck.choice(costs), "People": luck.choice(costs)}
        if keyword == "link_bonus":
            amount = min(amount, len(cells["Airlocks"] + cells["Hatches"]))
        else:
            cells["Bonus"] = luck.choice([0, 0, 1])
    if kind == "event":
        cells["Who"] = luck.choice(WHO)
    if kind == "hero":
        cells["Minimum bid"] = luck.choice([1, 1, 2] if cheap else [1, 3, 5, 12, 50])
    if keyword == "draw":
        amount = luck.choice([1, 2, 3, amount])
    copies = luck.choice([0, 1, 1, 2, 4, 8, 40 if kind == "hero" else 400])
    return cells | {"Effect": phrases.spell(keyword, amount), "Copies": copies}


def play_out(pack, seed, bots, every):
    """One game, with a close look at every so many moves. Returns the final state."""
    luck, events = random.Random(seed), []
    options = {"stacked_decks": luck.random() < 0.5}
    state = registry.start(spacetable.new_game(GAME.name, len(bots), seed, options, pack=pack).setup, events)
    players = [spacetable.bot(name, seed, effort=1) for name in bots]
    standing = []
    while not state.is_over:
        move, told = players[state.to_move].choose(state), len(events)
        if luck.randrange(every) == 0:
            _look(state, move, events, luck)
            standing += _orders(state, luck)
        state.apply(str(move))
        assert GAME.audit(state) == []
        standing = [each for each in standing if _still_stands(*each, state, events[told:])]
    _look_at_table(state, 0, {}, events)
    assert all(DRAWING.narrate(event, state.setup, ENGLISH).text for event in events)
    _reopens(state)
    return state


def _look(state, move, events, luck):
    seat = state.to_move
    for each in (move, luck.choice(state.legal_moves()), state.legal_moves()[-1]):
        explanation = DRAWING.explain(state, [str(each)], ENGLISH)
        assert explanation.label
        assert explanation.reasons
    _look_at_table(state, seat, DRAWING.explain(state, [str(move)], ENGLISH).draft or {}, events)
    viewer = luck.choice([None, *range(len(state.setup.players))])
    sample = state.sample(viewer, luck.random())
    assert sample.view(viewer) == json.loads(json.dumps(state.view(viewer)))
    assert GAME.audit(sample) == []
    _reopens(sample)


def _look_at_table(state, seat, draft, events):
    scene = Scene(state, seat, not state.is_over, draft, events, events[-9:], ENGLISH, orders=())
    picture = DRAWING.draw(scene)
    html = "".join([picture.decision, picture.holdings, *(tab.draw() for tab in picture.stage)])
    assert '<b>&"' not in html


def _reopens(state):
    again = records.from_document(json.loads(json.dumps(records.to_document(state))))
    assert [again.view(seat) for seat in (0, 1)] == [state.view(seat) for seat in (0, 1)]


def _orders(state, luck):
    seat = luck.randrange(len(state.setup.players))
    view = state.view(seat)
    texts = [f"hire {pile['top']} {view['players'][seat]['people']} only" for pile in view["piles"]]
    for _ in range(12 if view["hand"] else 0):
        card, fuel = luck.choices(view["hand"], k=2)
        texts.append(f"build {card} {luck.choice(['0,1', '1,0', '0,-1', '-1,0'])} {luck.choice(['', fuel])}")
    for text in texts:
        with suppress(spacetable.IllegalMove):
            order = ORDERS.give(state, seat, text)
            assert ORDERS.describe(order, state, ENGLISH)
            yield order, seat


def _still_stands(order, seat, state, since):
    """What an order would play must be legal."""
    ruling = ORDERS.review(order, state, seat, since)
    trial = state.clone()
    for move in ruling.moves:
        trial.apply(move)
    return not (ruling.done or (ruling.stop and str(ruling.stop)))


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        bots = random.Random(seed).choices(["random", "easy", "normal"], k=2 + seed % 3)
        began = time.process_time()
        moves = len(play_out(random_pack(seed), seed, bots, every=40).history())
        print(
            f"{seed}: {moves} moves of {', '.join(bots)} in {time.process_time() - began:.1f} s", flush=True
        )
