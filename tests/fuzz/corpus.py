"""The valid inputs that the fuzzers start from."""

from functools import cache

from moon21.scenes import RARE_DECISIONS
from sample_files import OURS, SAMPLES, SITE_GAMES, document

from spacetable.core import records

GAMES = ("21moon", "mars-dice", "star-architect")


@cache
def our_records(game):
    if game != "21moon":
        return [document(path) for path in sorted(SAMPLES.glob(f"*{game}*.json"))]
    imported = [records.load(path) for path in SITE_GAMES]
    rare = [each.state() for each in RARE_DECISIONS.values()]
    return [document(OURS), *map(records.to_document, imported + rare)]


@cache
def steps(game):
    """By their first word."""
    found = {}
    for record in our_records(game):
        for step in record["moves"]:
            found.setdefault(step.split()[0], set()).add(step)
    if game == "21moon":
        found |= {word: {word} for word in ("settle", "end_game", "accept", "decline", "bankrupt")}
    return {word: sorted(each) for word, each in found.items()}


def any_step(luck, game):
    return luck.choice(luck.choice(list(steps(game).values())))


@cache
def decisions(game):
    """Positions, by the first word of the move that was made there. Each record's last is under `""`."""
    found = {}
    for record in our_records(game):
        state = records.from_document(record, until=0)
        for step in record["moves"]:
            found.setdefault(step.split()[0], []).append((state.clone(), step))
            state.replay(step)
        found.setdefault("", []).append((state, step))
    return found
