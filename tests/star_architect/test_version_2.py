"""The current set: how it differs from the specification's, and that its records keep their meaning."""

import pytest
from sample_files import SAMPLES
from star_architect.positions import game, stocks

import spacetable
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.game import GAME

MINIMUM_BIDS = {
    "1": "H03 H05 H09 H13 H14 H15 H16",
    "2": "H02 H04",
    "3": "H12",
    "6": "H08 H10",
    "7": "H11",
    "8": "H07",
}
CHANGES = {
    "V02": {"Effect": "cap_people", "N": "7"},
    **{id: {"Minimum bid": bid} for bid, ids in MINIMUM_BIDS.items() for id in ids.split()},
}


def test_it_is_version_1_with_the_changes_that_the_docs_list():
    assert card_sets.shipped_sheets(2) == {
        sheet: [{**row, **CHANGES.get(row["Id"], {})} for row in rows]
        for sheet, rows in card_sets.shipped_sheets(1).items()
    }


def test_the_solar_flare_leaves_seven_people_and_all_energy():
    markers = {0: "3e 12p", 1: "3e 7p", 2: "3e 1p"}
    state = game("event", event="V02", markers=markers, cards=card_sets.shipped(2), halt=True)
    assert stocks(state) == ["3e 7p", "3e 7p", "3e 1p"]


@pytest.mark.parametrize("name", ["star-architect-2.json", "star-architect-2-sample.json"])
def test_a_stored_game_ends_as_it_was_played(name):
    state = spacetable.load(SAMPLES / name)
    assert (state.setup.rules, state.scores(), state.winners()) == (2, [23, 24, 25], [2])
    assert stocks(state) == ["5e 6p", "10e 3p", "0e 1p"]


@pytest.mark.slow
def test_a_third_of_the_auctions_among_three_bots_are_contested():
    auctions = []
    for seed in range(8):
        state, bot, events = (
            spacetable.new_game(GAME.name, 3, seed),
            spacetable.bot("normal", 1, effort=1),
            [],
        )
        state.listen(events)
        while not state.is_over:
            state.apply(bot.choose(state))
        bids = [event.kind for event in events if event.kind in ("bid", "hired", "opened")]
        auctions += [bids[place + 1] == "bid" for place, kind in enumerate(bids) if kind == "opened"]
    assert sum(auctions) / len(auctions) >= 1 / 3
