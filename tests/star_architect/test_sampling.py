"""What a seat has learnt, what it has not, and the record of a sample."""

from collections import Counter
from functools import cache

import pytest

import spacetable
from spacetable.core import records
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.rules.cards import HERO, Card, CardSet
from spacetable.games.star_architect.rules.state import start


def play_until(state, seed, wanted):
    """Random moves, but a theft whenever there is one, up to the first move that `wanted` likes."""
    bot = spacetable.bot("random", seed)
    while not state.is_over:
        move = next((move for move in state.legal_moves() if str(move).startswith("trick H05")), None)
        move = move or bot.choose(state)
        seat = state.to_move
        state.apply(move)
        if wanted(str(move)):
            return seat, str(move)
    return None


@cache
def after_the_spy():
    """A game of three just after the theft: the state, the thief, the victim, the third seat and the card."""
    for seed in range(50):
        state, events = spacetable.new_game(GAME.name, 3, seed), []
        state.listen(events)
        found = play_until(state, seed, lambda move: move.startswith("trick H05"))
        if found and state.view(None)["turn"] < 10:
            thief, victim = found[0], int(found[1].split()[2])
            (seen,) = [event for event in events if event.kind == "saw_stolen"]
            assert set(seen.audience) == {thief, victim}
            return state, thief, victim, 3 - thief - victim, seen.data["card"]
    raise AssertionError("nobody hired the Spy")


def test_the_victim_knows_where_the_stolen_card_went():
    state, thief, victim, _, card = after_the_spy()
    assert state.view(victim)["players"][thief]["known_cards"] == [card]
    hands = [state.sample(victim, seed).view(thief)["hand"] for seed in range(40)]
    assert all(card in hand for hand in hands)
    assert len(set(map(tuple, hands))) > 30


def test_the_others_do_not():
    state, thief, _, third, card = after_the_spy()
    for seat in (third, None):
        assert state.view(seat)["players"][thief]["known_cards"] == []
        assert not all(card in state.sample(seat, seed).view(thief)["hand"] for seed in range(40))


def test_the_knowledge_ends_when_a_copy_of_the_card_is_played():
    state, thief, victim, _, card = after_the_spy()
    for seed in range(50):
        later = state.clone()
        found = play_until(later, seed, lambda move: move.split()[:2] in (["build", card], ["play", card]))
        if found and found[0] == thief:
            break
    assert found[0] == thief
    assert later.view(victim)["players"][thief]["known_cards"] == []
    assert not all(card in later.sample(victim, seed).view(thief)["hand"] for seed in range(40))


def full_of_spies(players, seed):
    fields = ("effect", "amount", "copies", "airlocks", "hatches", "energy", "people", "bonus", "who")
    cards = [
        Card(card.kind, card.id, card.name, *(getattr(card, field) for field in fields))
        for card in card_sets.shipped(1).cards
        if card.kind != HERO
    ]
    spies = Card(HERO, "H05", "Spy", "trick_card", copies=24, people=1)
    return start(spacetable.new_game(GAME.name, players, seed).setup, CardSet([*cards, spies]))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sample_replays_to_all_that_its_seat_saw_even_after_many_thefts(players):
    state = full_of_spies(players, players)
    first = state.clone()
    play_until(state, 1, lambda _: state.view(None)["turn"] > 12)
    assert state.position.thefts > 5
    for seat in (None, *range(players)):
        sample = state.sample(seat, 5)
        deal, *moves = sample.history()
        truth, twin = first.clone(), start(sample.setup, first.position.cards)
        twin.replay(deal)
        for move in moves:
            assert twin.view(seat) == truth.view(seat)
            truth.apply(move)
            twin.apply(move)
        assert [twin.view(each) for each in range(players)] == [sample.view(each) for each in range(players)]
        assert GAME.audit(sample) == []


def test_every_unseen_card_event_and_hero_is_about_as_likely():
    state = spacetable.new_game(GAME.name, 2, 1)
    deals = [state.sample(0, seed).position for seed in range(1900)]
    events = Counter(position.deal.events[state.position.turn].id for position in deals)
    assert len(events) == 19
    assert all(60 < count < 140 for count in events.values())
    unseen = {card.id for card in card_sets.shipped(1).main if card.kind == "compartment"}
    unseen -= set(state.view(0)["hand"])
    held = Counter(card.id for position in deals for card in position.players[1].hand)
    expected = len(deals) * 7 / (61 - 7)
    assert all(0.75 * expected < held[card] < 1.25 * expected for card in unseen)
    assert len({position.deal.piles[0][1].id for position in deals}) >= 14


def test_showing_ones_own_card_reveals_something_only_to_the_others():
    state = spacetable.new_game(GAME.name, 3, 1)
    while not (builds := [move for move in state.legal_moves() if str(move).startswith("build")]):
        state.apply("pass")
    builder = state.to_move
    state.apply(next(move for move in builds if str(move).split()[1] not in ("C19", "C20")))
    assert state.view(None)["phase"] == "building"
    assert [state.revealed_at(seat) == len(state.history()) for seat in range(3)] == [
        seat != builder for seat in range(3)
    ]


def with_word(deal, place, word):
    words = deal.split()
    return " ".join([*words[:place], word(words[place]), *words[place + 1 :]])


@pytest.mark.parametrize(
    "damage",
    [
        lambda deal: "deal",
        lambda deal: with_word(deal, 1, lambda _: "2"),
        lambda deal: with_word(deal, 2, lambda cards: cards + ",C01"),
        lambda deal: with_word(deal, 2, lambda cards: "C00" + cards[cards.index(",") :]),
        lambda deal: with_word(deal, 3, lambda cards: "V01," * 19 + "V01"),
        lambda deal: with_word(deal, 4, lambda cards: "nobody," + cards),
        lambda deal: deal + " H01",
    ],
)
def test_a_deal_that_the_cards_do_not_allow_is_refused(damage):
    sample = spacetable.new_game(GAME.name, 2, 1).sample(0, 1)
    with pytest.raises(spacetable.BadRecord, match="not one that this game's cards allow"):
        records.replay(sample.setup, [damage(sample.history()[0])])


def test_a_deal_stands_only_first_and_only_in_a_record():
    state = spacetable.new_game(GAME.name, 2, 1)
    (deal,) = state.sample(0, 1).history()
    with pytest.raises(spacetable.IllegalMove, match="not a Star Architect move"):
        state.apply(deal)
    for before in (deal, "pass"):
        with pytest.raises(spacetable.BadRecord, match="only at the start"):
            records.replay(state.setup, [before, deal])
