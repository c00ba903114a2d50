"""What is dealt, what is seen, and the course of a game (S1 to S14, S20, S46)."""

from collections import Counter
from itertools import groupby

import pytest
from star_architect.positions import (
    CARDS,
    asked,
    game,
    last_tricks,
    legal,
    new_game,
    pack,
    play,
    refused,
    shown,
    stock,
    stocks,
)

from spacetable.core.errors import BadSetup
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules import deal
from spacetable.games.star_architect.rules.cards import COMPARTMENT, EVENT, Card
from spacetable.games.star_architect.rules.state import start

LEAVING_12_HEROES = "H05 H06 H07 H08 H09 H10 H11 H12 H14 H15"


def quiet_start(players):
    """A new game in which the first event, a permission, has changed nothing."""
    games = (new_game(players, seed) for seed in range(100))
    return next(state for state in games if shown(state)["event"] in ("V17", "V18", "V19", "V20"))


def deals(players, count, cards=CARDS):
    return [deal.from_seed(cards, players, str(seed)) for seed in range(count)]


def ids(cards):
    return [card.id for card in cards]


@pytest.mark.parametrize("players", [1, 5])
def test_s1_only_two_to_four_can_play(players):
    with pytest.raises(BadSetup):
        new_game(players)


@pytest.mark.parametrize(("players", "deck", "bank"), [(2, 61, 30), (3, 122, 40), (4, 122, 50)])
def test_s2_s7_s8_s11_s12_the_first_supply_adds_to_six_cards_and_three_of_each_marker(players, deck, bank):
    state = quiet_start(players)
    assert stocks(state) == ["5e 5p"] * players
    assert stock(state, "bank") == f"{bank - 5 * players}e {bank - 5 * players}p"
    assert (shown(state)["deck"], shown(state)["events_left"]) == (deck - 7 * players, 19)
    for player in shown(state)["players"]:
        assert player["station"] == {"0,0": "C00"}
        assert (player["hand_size"], player["energy_limit"], player["score"]) == (7, 5, 1)


def test_s11_everyone_starts_with_three_of_each_marker():
    games = (new_game(seed=seed) for seed in range(200))
    assert stocks(next(state for state in games if shown(state)["event"] == "V15")) == ["3e 3p"] * 3


def test_s3_a_view_names_no_rival_card_no_card_of_a_deck_and_only_the_top_heroes():
    state = game(hands={0: "C13", 1: "C48"}, deck="C47", event="V17", coming="V03", piles=("H15 H07", "H16"))
    seen = str(state.view(0))
    assert [name for name in ["C13", "C48", "C47", "V17", "V03", "H15", "H07", "H16"] if name in seen] == [
        *["C13", "V17", "H15", "H16"]
    ]


def test_s4_sizes_discards_and_past_events_are_public():
    state = game("energy", turn=3, hands={0: "B1 C13 C14"}, deck_size=100, pile_sizes=(4, 7))
    view = shown(play(state, "play B1"))
    assert [player["hand_size"] for player in view["players"]] == [2, 1, 1]
    assert (view["deck"], view["discard"][-1], len(view["past_events"])) == (100, "B1", 2)
    assert [pile["size"] for pile in view["piles"]] == [4, 7]


@pytest.mark.parametrize(("phase", "useless", "useful"), [("energy", "C13", "B1"), ("building", "B1", "C13")])
def test_s4_a_forced_pass_is_asked_for_and_logged_like_a_chosen_one(phase, useless, useful):
    forced_log, chosen_log = [], []
    forced = game(phase, hands={0: useless}, log=forced_log)
    chosen = game(phase, hands={0: useful}, log=chosen_log)
    assert (asked(forced), legal(forced)) == ((phase, 0), ["pass"])
    assert len(legal(chosen)) == 2
    assert shown(play(forced, "pass")) == shown(play(chosen, "pass"))
    assert forced_log == chosen_log != []


@pytest.mark.parametrize("phase", ["energy", "building"])
def test_s4_a_player_with_no_cards_is_not_asked(phase):
    assert asked(game(phase, hands={0: ""})) == (phase, 1)


@pytest.mark.parametrize("move", ["discard B2", "give B2 1", "trade B2 1"])
def test_s4_cards_cannot_be_thrown_or_given_away(move):
    assert "is not a Star Architect move" in str(refused(game(), move))


def test_s5_s20_s46_each_phase_goes_clockwise_and_then_the_marker_moves():
    state = game(
        "event",
        first=1,
        event="V20",
        coming="V17",
        piles=("H15", "H16"),
    )
    order = []
    while shown(state)["turn"] == 1:
        order.append(asked(state))
        play(state, "pass")
    assert order == [(phase, seat) for phase in ("hiring", "energy", "building", "end") for seat in (1, 2, 0)]
    assert (shown(state)["first"], asked(state)) == (2, ("hiring", 2))


def test_s6_after_a_refusal_the_same_player_chooses_again():
    state = game(hands={0: "C13"})
    refused(state, "build C13 5,5")
    assert play(state, "build C13 0,-1").scores() == [2, 1, 1]


@pytest.mark.parametrize(("players", "copies"), [(2, 1), (3, 2), (4, 2)])
def test_s8_both_decks_are_whole_and_shuffled(players, copies):
    one = Counter({f"C{number:02}": 1 for number in range(1, 49)}, B1=4, B2=4, B3=3, B4=2)
    dealt = deals(players, 5)
    for each in dealt:
        assert Counter(ids(each.deck)) == {name: count * copies for name, count in one.items()}
        assert sorted(ids(each.events)) == [f"V{number:02}" for number in range(1, 21)]
    assert len({tuple(each.deck) for each in dealt}) == len({tuple(each.events) for each in dealt}) == 5


@pytest.mark.parametrize(("players", "heroes"), [(2, 22), (3, 23), (4, 24)])
def test_s9_s10_s50_one_guard_too_few_is_cut_into_unequal_piles_of_five_or_more(players, heroes):
    dealt = deals(players, 400)
    for each in dealt:
        both = ids(each.piles[0] + each.piles[1])
        assert (len(both), both.count("H01")) == (heroes, players - 1)
    cuts = Counter(len(each.piles[0]) for each in dealt)
    assert set(cuts) == {size for size in range(5, heroes - 4) if size != heroes - size}
    assert 0.4 < min(cuts.values()) * len(cuts) / 400 < max(cuts.values()) * len(cuts) / 400 < 1.6
    assert len({each.piles[0][0] for each in dealt}) == 16


@pytest.mark.parametrize(("players", "deck"), [(2, 63), (3, 126)])
def test_s10_the_main_deck_is_all_of_a_pack(players, deck):
    cards = pack(Card(COMPARTMENT, "X1", "Annex", airlocks=1, copies=3), drop="C01")
    state = start(new_game(players).setup, cards)
    assert shown(state)["deck"] + sum(player["hand_size"] for player in shown(state)["players"]) == deck
    assert GAME.audit(state) == []


def test_s10_twenty_events_are_drawn_from_a_larger_pack():
    cards = pack(*[Card(EVENT, f"X{number}", "Lull") for number in range(5)])
    drawn = [set(ids(each.events)) for each in deals(2, 30, cards)]
    assert {len(events) for events in drawn} == {20}
    assert len(set.union(*drawn)) == 25
    assert set.intersection(*drawn) == set()


def test_s10_as_many_guards_are_removed_as_the_pack_has():
    cards = pack(Card("hero", "X1", "Sentry", effect="guard", people=5), drop="H01")
    heroes = {players: deals(players, 1, cards)[0].piles for players in (2, 3, 4)}
    assert [len(one + two) for one, two in heroes.values()] == [21, 21, 22]
    assert ["X1" in ids(one + two) for one, two in heroes.values()] == [False, False, True]


def test_s10_eleven_heroes_are_enough():
    state = start(new_game(3).setup, pack(drop=LEAVING_12_HEROES))
    assert sorted(pile["size"] for pile in shown(state)["piles"]) == [5, 6]


@pytest.mark.parametrize(("drop", "phrase"), [(LEAVING_12_HEROES, "11 heroes"), ("V20", "20 events")])
def test_s10_a_pack_that_is_too_small_is_refused_at_the_start(drop, phrase):
    with pytest.raises(BadSetup, match=phrase):
        start(new_game(2).setup, pack(drop=drop))


def test_s13_s14_those_tied_for_the_best_of_two_dice_roll_until_one_leads():
    dealt = deals(4, 150)
    for each in dealt:
        rolls, tied = list(each.rolls), [0, 1, 2, 3]
        while len(tied) > 1:
            totals = {seat: one + two for seat, one, two in rolls[: len(tied)]}
            assert sorted(totals) == tied
            rolls = rolls[len(tied) :]
            tied = [seat for seat in tied if totals[seat] == max(totals.values())]
        assert (rolls, [each.first]) == ([], tied)
    assert {die for each in dealt for roll in each.rolls for die in roll[1:]} == {1, 2, 3, 4, 5, 6}
    assert any(len(each.rolls) > 4 for each in dealt)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_s4_s20_a_game_has_one_turn_for_each_event_and_no_hand_limit(players):
    state, turns = new_game(players), []
    while not state.is_over:
        turns.append((shown(state)["turn"], shown(state)["event"]))
        state.apply("pass")
    turns = [turn for turn, _ in groupby(turns)]
    assert [number for number, _ in turns] == list(range(1, 21))
    assert len({event for _, event in turns}) == 20
    assert shown(state, 0)["hand_size"] == 6 + 20 + 1  # V06 draws one


def test_s46_the_last_turn_is_scored_and_the_marker_stays():
    state = last_tricks(first=1)
    assert (state.is_over, state.to_move, legal(state)) == (True, None, [])
    assert (shown(state)["turn"], shown(state)["first"]) == (20, 1)
    assert not game("end", turn=19).is_over
