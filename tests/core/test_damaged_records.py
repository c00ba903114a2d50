"""Whatever is done to a record, it either opens as a sound game or gets one plain message."""

import copy
import random

import pytest
from sample_files import OURS, SITE_GAMES, document

from spacetable import BadRecord
from spacetable.core import documents, records, registry

TRIALS = 60
ODD_VALUES = (
    *(None, True, 0, -1, 6, 1.5, float("nan"), 2**63, -(10**30)),
    *("", " ", "-", "+", "10-", "{0}", "²", "\ud800", "a\nb", "9" * 5000),
    *([], [[]], [None], [""], [0, 1], {}, {"type": "pass"}, [{}]),
)


def places(data):
    """Every container in the data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def damage(game, chance):
    """Choose a field's name first, so that rare fields are hit as often as common ones."""
    by_field = {}
    for container, key in places(game):
        by_field.setdefault(key if isinstance(key, str) else type(container[key]), []).append(
            (container, key)
        )
    listed_text = [by_field[str]] * 5 if str in by_field else []  # most of one of our records
    alike = chance.choice([*by_field.values(), *listed_text])
    container, key = chance.choice(alike)
    other, other_key = chance.choice(alike)
    kind = chance.randrange(4)
    if kind == 0:
        del container[key]
    elif kind == 1:
        container[key] = copy.deepcopy(other[other_key])
    elif kind == 2 and isinstance(container[key], str):
        at = chance.randrange(len(container[key]) + 1)
        container[key] = container[key][:at] + chance.choice("0129 -:#ab") + container[key][at + 1 :]
    else:
        container[key] = copy.deepcopy(chance.choice(ODD_VALUES))


def opens(game):
    try:
        state = records.from_document(game)
    except BadRecord as error:
        assert str(error).isprintable() and len(str(error)) < 500
        return False
    assert registry.find_game(state.setup.game).audit(state) == []
    saved = documents.parse_document(documents.encode_document(records.to_document(state)))
    assert records.from_document(saved).view(None) == state.view(None)
    return True


@pytest.mark.parametrize("sample", [OURS, *SITE_GAMES], ids=lambda path: path.stem)
def test_damage_gives_a_plain_message_or_does_no_harm(sample):
    chance = random.Random(sample.name)
    outcomes = set()
    for _ in range(TRIALS):
        game = document(sample)
        damage(game, chance)
        outcomes.add(opens(game))
    assert False in outcomes
