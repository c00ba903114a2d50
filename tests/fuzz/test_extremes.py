"""The extreme inputs that once gave a traceback or a hang, each kind with what it gives now."""

from functools import cache, partial
from itertools import count

import numpy as np
import pytest
from fuzz import campaigns, corpus, oracles
from sample_files import OURS, SAMPLES, document

import spacetable
from spacetable import BadInput, BadRecord, BadSetup, IllegalMove, packs
from spacetable.bots import evaluation
from spacetable.core import records, registry
from spacetable.core.packs import Pack
from spacetable.packs import trial
from spacetable.tables import Host, Seat


def mars_with(projects, **cells):
    """A game with so many more projects, in which every corporation has these cells."""
    sheets = dict(packs.shipped_pack("mars-dice").sheets)
    sheets["cards"] = [
        *({**row, **cells} if row.get("Kind") == "corporation" else row for row in sheets["cards"]),
        *({"Id": f"Z{number}", "Name": "Plain", "On play": "vp 1"} for number in range(projects)),
    ]
    state = spacetable.new_game("mars-dice", 2, 1, pack=Pack("mars-dice", "Extreme", sheets))
    while "produce" not in state.legal_moves():
        state.apply(state.legal_moves()[0])
    return state


@pytest.mark.parametrize("game", corpus.GAMES)
def test_a_number_too_long_to_print_is_no_move(game):
    with pytest.raises(IllegalMove, match="“<int>” is not a"):
        spacetable.new_game(game, seed=1).apply(10**5000)


@pytest.mark.parametrize("field", ["format", "rules"])
@pytest.mark.parametrize("number", [10**4000, -(10**4000)], ids=["high", "low"])
def test_a_huge_number_is_cut_short_in_a_message(field, number):
    with pytest.raises(BadRecord, match=r"“-?10{38,39}…”"):
        records.from_document({**document(OURS), field: number})


def test_a_refused_step_of_a_samples_record_fetches_no_card():
    record = document(SAMPLES / "mars-dice-2-sample.json")
    until = next(at for at, step in enumerate(record["moves"]) if step.startswith("pay "))
    state = records.from_document(record, until)
    before = oracles.shown(state)
    with pytest.raises(IllegalMove):
        state.replay(f"play {state.position.deck[0].id}")
    assert oracles.shown(state) == before


@pytest.mark.parametrize("value", [np.nan, np.inf, 1e38, 1e300, 1j])
def test_weights_that_could_rank_no_move_are_refused(value, tmp_path):
    np.savez(tmp_path / "odd.npz", np.full((3, 1), value), np.zeros(1))
    with pytest.raises(BadInput, match="does not hold weights"):
        evaluation.load(tmp_path / "odd.npz")


def test_a_feature_that_outgrows_its_type_is_held_at_the_limit():
    assert evaluation.as_rows([40_000, -40_000, 7], 3).tolist() == [[32_767, -32_767, 7]]


def test_the_bot_weighs_few_moves_of_a_huge_hand():
    state = mars_with(1000, **{"On play": ", ".join(["draw 99"] * 5)})
    state.apply("take red")
    assert len(state.legal_moves()) > 350
    weighed = registry.find_game("mars-dice").knowledge().shortlist(state).moves
    assert len(weighed) < 100 and "take red" in weighed


def test_a_record_whose_pack_makes_it_crawl_is_given_up(monkeypatch):
    monkeypatch.setattr(records.time, "thread_time", partial(next, count()))
    with pytest.raises(BadRecord, match="far too long at move 21"):
        spacetable.load(SAMPLES / "format-2-mars-dice.json")
    assert spacetable.load(OURS).is_over


def test_no_table_is_laid_for_a_pack_that_fails_its_trial(sqlite_db, monkeypatch):
    monkeypatch.setattr(trial, "MAX_MOVES", 5)
    with Host(sqlite_db) as host:
        with pytest.raises(BadSetup, match="still going at move 5"):
            host.create("mars-dice", [Seat("Ada")], one_screen=True, pack=mars_with(1).setup.pack)
        assert host.summaries(None) == []


@cache
def fenced_goods():
    """Seat 1 steals cards of which seat 0 has both copies. Seat 2 steals them on, and builds them."""
    sheets = {
        **packs.shipped_pack("star-architect").sheets,
        "compartments": [
            {"Id": f"C{n}", "Name": "Hall", "Airlocks": "NESW", "Effect": "draw 35"} for n in range(60)
        ],
        "energy": [],
        "events": [{"Id": "E", "Name": "Gift", "Copies": "20", "Effect": "gain 2 people"}],
        "heroes": [{"Id": "S", "Name": "Spy", "Copies": "18", "Minimum bid": "1", "Effect": "steal card"}],
    }
    state = spacetable.new_game("star-architect", 3, 1, pack=Pack("star-architect", "Thieves", sheets))
    position, loot = state.position, []
    while not state.is_over:
        seat, moves = state.to_move, [str(move) for move in state.legal_moves()]
        hands, turn = [player.hand for player in position.players], position.turn
        wanted = (
            [f"build {card.id} " for card in loot if turn > 12]
            if seat == 2
            else ["build"] * (turn + seat <= 2)
        )
        if len(position.players[seat].heroes) < 6:
            wanted.append("bid" if state.mid_decision else "open")
        goods = [[], [card for card in hands[0] if hands[0].count(card) == 2], loot][seat]
        if (
            "trick S 0" in moves
            and turn > 2
            and (found := [card for card in goods if card in hands[seat - 1]])
        ):
            position.deal.thefts.append(found[0])
            loot += found[:1]
            wanted = [f"trick S {seat - 1}"]
        state.apply(next((move for move in moves if move.startswith(tuple(wanted))), "pass"))
    return state


@pytest.mark.parametrize("seat", [0, 1])
def test_a_sample_is_found_though_few_guesses_at_the_unseen_thefts_fit(seat):
    state = fenced_goods()
    assert state.position.thefts == 12
    with campaigns.time_limit(campaigns.PATIENCE):
        sample = state.sample(seat, 1)
    assert sample.view(seat) == state.view(seat)
    oracles.check_sound(sample)
    oracles.check_reopens(sample)
