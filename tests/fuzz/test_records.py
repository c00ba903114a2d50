"""Saved games: ours, with the steps that only a record may hold, and those of 18xx.games."""

import json
from functools import cache, partial

import pytest
from fuzz import campaigns, corpus, mutations, oracles
from fuzz.campaigns import REFUSED, attempt
from sample_files import SITE_GAMES, document

from spacetable import BadRecord, IllegalMove
from spacetable.core import documents, records

ASIDES = [
    *({"type": kind} for kind in ("undo", "redo", "message", "log", "end_game", "program_disable")),
    {"type": "undo", "action_id": 0},
]


def opens(luck, data):
    state = attempt(lambda: records.from_document(documents.parse_document(data)), refusal=BadRecord)
    if state is not REFUSED:
        oracles.check_works(state, luck)
    return state is not REFUSED


def cut(luck, record, steps):
    """A copy that stops early, so that a change near its end is not refused for what came after."""
    end = luck.randint(0, luck.choice([30, len(record[steps])]))
    return json.loads(json.dumps({**record, steps: record[steps][:end]}))


def fields(luck):
    record = cut(luck, luck.choice(corpus.our_records(luck.choice(corpus.GAMES))), "moves")
    del record["moves"][luck.choice([0, 3, 30]) :]
    for _ in mutations.few(luck):
        mutations.tree(luck, record)
    return opens(luck, json.dumps(record).encode())


def file_bytes(luck):
    record = luck.choice([*corpus.our_records("21moon")[:1], *site_records()])
    text = json.dumps(cut(luck, record, "moves" if "moves" in record else "actions"), ensure_ascii=False)
    if luck.random() < 0.5:
        text = mutations.text(luck, text, ['[{"\\u0000\\ud800": 1e999}]', "NaN null true"])
    data = text.encode(luck.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]), "surrogatepass")
    return opens(luck, mutations.raw(luck, data) if luck.random() < 0.5 else data)


def dealt(luck, step, others):
    """A `deal` or `hidden` step with its cards or rolls rearranged."""
    words = [word.split(",") if "," in word or not word.isdigit() else list(word) for word in step.split()]
    marks = ["" if word.isdigit() else "," for word in step.split()]
    one, other = (luck.randrange(1, len(words)) for _ in range(2))
    if luck.random() < 0.5 and words[one] and words[other]:
        here, there = luck.randrange(len(words[one])), luck.randrange(len(words[other]))
        words[one][here], words[other][there] = words[other][there], words[one][here]
    else:
        lent = luck.choice([words[other], words[1], [each.split()[-1] for each in others]])
        words[one] = mutations.sequence(luck, [each for each in words[one] if each != "-"], lent)
    return " ".join(mark.join(word) or "-" for mark, word in zip(marks, words, strict=True))


def steps(game, luck):
    """A game or a sample of it, changed in a few steps. What is then refused is left out."""
    state, _ = luck.choice(luck.choice(list(corpus.decisions(game).values())))
    if luck.random() < 0.7:
        state = state.sample(luck.choice([None, 0]), luck.randrange(99))
    record, others = records.to_document(state), [corpus.any_step(luck, game) for _ in range(5)]
    moves = record["moves"]
    for _ in mutations.few(luck):
        special = [at for at, step in enumerate(moves) if step.startswith(("deal ", "hidden "))]
        if special and luck.random() < 0.6:
            at = luck.choice(special)
            moves[at] = dealt(luck, moves[at], moves)
        else:
            keep = max(len(moves) - luck.choice([3, 10, len(moves)]), 0)
            moves[keep:] = mutations.sequence(luck, moves[keep:], others)
    if luck.random() < 0.5:
        state, record["moves"] = records.from_document(record, until=0), []
        for step in moves:
            if attempt(state.replay, step, refusal=IllegalMove) is not REFUSED:
                record["moves"].append(step)
    return opens(luck, json.dumps(record).encode())


@cache
def site_records():
    return [document(path) for path in SITE_GAMES]


def site_actions(luck):
    """One action of any type, changed, is the record's last."""
    record = luck.choice(site_records())
    kinds = {}
    for at, action in enumerate(record["actions"]):
        kinds.setdefault(action["type"], []).append(at)
    alike = luck.choice(list(kinds.values()))
    at = luck.choice(alike)
    before, last = record["actions"][:at], json.loads(json.dumps(record["actions"][at]))
    lent = json.loads(json.dumps(record["actions"][luck.choice(luck.choice([alike, *kinds.values()]))]))
    match luck.randrange(6):
        case 0:
            before = before[:-4] + mutations.sequence(luck, before[-4:], ASIDES)
        case 1:
            last = {**lent, **{key: last[key] for key in ("id", "entity", "entity_type") if key in last}}
        case 2:
            record = json.loads(json.dumps({**record, "actions": []}))
            mutations.tree(luck, record)
            before, last = before[:20], ASIDES[2]
        case _:
            pair = [last, json.loads(json.dumps(record["actions"][luck.choice(alike)]))]
            for _ in mutations.few(luck):
                mutations.tree(luck, pair)
            last = pair[0] if pair else lent
    changed = {**record, "actions": [*before, last]}
    if luck.random() < 0.03 and (foreign := records.foreign_format(changed)):
        attempt(foreign.trace, changed)
    return opens(luck, json.dumps(changed).encode())


def test_fields():
    campaigns.run(fields, 60)


def test_file_bytes():
    campaigns.run(file_bytes, 30)


@pytest.mark.parametrize("game", corpus.GAMES)
def test_steps(game):
    campaigns.run(partial(steps, game), 15)


def test_site_actions():
    campaigns.run(site_actions, 20)
