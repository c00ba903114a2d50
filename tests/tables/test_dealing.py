"""Picking a deal that shows a pack's own cards."""

import pytest

from spacetable import packs
from spacetable.core import registry
from spacetable.core.packs import Pack
from spacetable.tables.workshop import dealing


@pytest.fixture(autouse=True)
def no_deadline(monkeypatch):
    monkeypatch.setattr(dealing, "MOST_SECONDS", 60)


def mars_with(*rows):
    sheets = packs.shipped_pack("mars-dice").sheets
    return Pack("mars-dice", "", {**sheets, "cards": [*sheets["cards"], *rows]})


def project(id, **cells):
    return {"Id": id, "Name": id, "Cost": "1 heat", "On play": "draw 1", **cells}


def test_a_new_card_is_in_the_persons_hand_and_each_seed_is_fresh():
    pack = mars_with(project("Z1"))
    seeds = {dealing.showing_seed(pack, 2, 1, None) for _ in range(3)}
    assert len(seeds) == 3
    for seed in seeds:
        state = registry.new_game("mars-dice", ["Ann", "Bo"], seed, None, pack)
        assert "Z1" in state.view(1)["hand"] and state.to_move == 1


def test_more_cards_are_better_and_a_solo_hand_comes_wherever_the_tiles_go(monkeypatch):
    monkeypatch.setattr(dealing, "ENOUGH_DEALS", 100)
    ids = {f"Z{number}" for number in range(40)}
    pack = mars_with(*map(project, sorted(ids)))
    state = registry.new_game("mars-dice", 1, dealing.showing_seed(pack, 1, 0, None), None, pack)
    while not state.view(0)["hand"]:
        state.apply(state.legal_moves()[-1])
    assert len(ids.intersection(state.view(0)["hand"])) >= 3


def test_a_changed_card_counts():
    sheets = packs.shipped_pack("star-architect").sheets
    *others, last = sheets["heroes"]
    pack = Pack("star-architect", "", {**sheets, "heroes": [*others, {**last, "Minimum bid": "19"}]})
    state = registry.new_game(pack.game, 2, dealing.showing_seed(pack, 2, 0, None), None, pack)
    assert last["Id"] in [pile["top"] for pile in state.view(0)["piles"]]


def test_a_card_out_of_play_is_not_found_though_a_milestone_has_its_id(monkeypatch):
    pack = mars_with(project("M1", Set="extra"))
    assert dealing.showing_seed(pack, 2, 0, {"extra_cards": True})
    monkeypatch.setattr(dealing, "MOST_DEALS", 100)
    assert dealing.showing_seed(pack, 2, 0, None) is None
