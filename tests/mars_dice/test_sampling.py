"""What a seat has learnt, what it has not, and the record of a sample."""

import random
from functools import cache

import pytest
from mars_dice.positions import (
    asked,
    at_random,
    blanks,
    blue,
    corporation,
    dealt,
    effect,
    game,
    held,
    legal,
    new_game,
    play,
    red,
    refused,
    step,
)
from random_games import everything, play_on

import spacetable
from spacetable.core import records
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules.cards import ids


def samples(state, seat, count=40):
    made = [state.sample(seat, seed) for seed in range(count)]
    assert all(each.view(seat) == state.view(seat) and GAME.audit(each) == [] for each in made)
    return made


def ever(states, seat, key):
    """Every card that is in that place in some sample."""
    return {card for state in states for card in state.view(seat)[key]}


def in_decks(states):
    return {card for state in states for card in ids(state.position.deck)}


def test_a_seat_keeps_its_own_discards_and_others_do_not_know_them():
    hands = {0: blanks(3, "H"), 1: blanks(5, "I")}
    state = step(game("start", hands=hands), "produce", "discard H1", "done")
    own = samples(state, 0)
    assert "H1" not in ever(own, 1, "hand") | in_decks(own)
    assert len(ever(own, 1, "hand")) == 5 + 20 - 3
    for seat in (1, None):
        assert "H1" in in_decks(samples(state, seat))


def reshuffled():
    """Seat 0 has put H1 to H5 into a new deck, and drawn one of them. It is the turn of seat 1."""
    hands = {0: blanks(9, "H"), 1: [red("C", "draw 1, discard 1"), *blanks(5, "I")], 2: blanks(5, "J")}
    state = game("start", hands=hands, deck=0, holds={1: "wild"})
    return step(state, "produce", *(f"discard H{number}" for number in range(1, 6)), "done")


def test_a_seat_knows_its_discards_across_a_reshuffle():
    state = reshuffled()
    known = set(ids(state.position.deck))
    own = samples(state, 0)
    assert in_decks(own) == known
    assert len({tuple(ids(each.position.deck)) for each in own}) > 10
    assert in_decks(samples(state, 1)) > known


def test_a_rival_has_no_more_of_those_cards_than_it_has_drawn():
    state = reshuffled()
    known = set(ids(state.position.deck))
    own = samples(play(state, "take red", "play C", "discard I1"), 0)
    assert in_decks(own) == known
    assert ever(own, 1, "hand") > known
    assert ever(own, 1, "discarded") & known
    assert not ever(own, 2, "hand") & known


def test_a_card_that_the_rival_drew_and_played_is_accounted_for():
    hands = {0: [*(red(name) for name in "ABCDEG"), *blanks(4, "H")], 1: blanks(5, "I")}
    state = game("start", hands=hands, deck=0, played={1: [blue("S", "support: draw 1")]})
    step(state, "produce", *(f"discard {name}" for name in "ABCDEG"), "done", "use S")
    step(state, *legal(state, "play"))
    assert in_decks(samples(state, 0)) == set(ids(state.position.deck))


def test_the_bonus_stack_is_known_to_those_who_have_seen_it():
    state = dealt([corporation(f"K{number}", "bonus_card") for number in range(6)])
    seat = state.to_move
    for _ in range(4):  # three corporations and a pick, after which the next seat sees the stack
        step(state, legal(state)[0])
    stack = set(state.view(seat)["bonus_cards"])
    for viewer, count in [(seat, 5), ((seat + 1) % 3, 5), ((seat + 2) % 3, 11), (None, 11)]:
        possible = ever(samples(state, viewer), seat, "bonus_cards")
        assert (len(possible), possible >= stack) == (count, True)


def test_a_seat_knows_its_own_two_corporations_and_its_choice_alone():
    state = new_game()
    seat, rival = state.to_move, (state.to_move + 1) % 3
    step(state, legal(state)[1])
    own = set(state.view(seat)["corporations"])
    assert ever(samples(state, seat), rival, "corporations") == {f"K{n}" for n in range(1, 9)} - own
    assert len({each.view(seat)["corporations"][0] for each in samples(state, rival)}) == 6


def test_cards_being_looked_at_are_known_to_the_looker_alone():
    state = effect("look 3 keep 1")
    assert ever(samples(state, 0), 0, "looking") == {"F1", "F2", "F3"}
    assert len(ever(samples(state, 1, 80), 0, "looking")) == 20


def test_games_that_differ_only_in_a_secret_move_give_the_same_sample():
    state = next(each for each in at_random(new_game(), 1) if len(legal(each, "discard")) > 1)
    for before in (new_game(), state):
        one, other = (step(before.clone(), move) for move in legal(before)[:2])
        for seat in (None, (before.to_move + 1) % 3):
            assert everything(one.sample(seat, 1)) == everything(other.sample(seat, 1))


def test_a_sample_does_not_tell_which_of_the_like_faces_was_rolled():
    one, other = (effect("roll 3 red", rolls=rolls) for rolls in ("035", "245"))
    assert everything(one.sample(0, 1)) == everything(other.sample(0, 1))


def test_a_sample_rolls_its_own_dice():
    state = next(each for each in at_random(new_game(), 1) if asked(each)[0] == "start")
    assert len({held(step(each, "take red"), state.to_move) for each in samples(state, 0)}) == 3


@cache
def moments():
    """From random games, the first position with each kind of decision, and some after reshuffles."""
    found = {}
    for seed in range(40):
        players = seed % 4 + 1
        state = new_game(players, seed, extra_cards=seed % 2 == 1, free_actions="anytime")
        for number, _ in zip(range(1200), at_random(state, seed), strict=False):
            kind, position = asked(state)[0], state.position
            if kind == "corporation" and number:
                kind = "second corporation"
            elif kind == "pay" and position.tasks[-2].verb == "enter":
                kind = "pay for a card"
            elif kind in ("cards", "main") and position.reshuffles and players > 1:
                kind += f" after {min(position.reshuffles, 2)} reshuffles"
            if kind not in found:
                found[kind] = state.clone()
        if state.is_over:
            found.setdefault("over", state)
        if found.keys() >= set(MOMENTS):
            break
    return found


MOMENTS = [
    *["solo_tile", "corporation", "second corporation", "gift", "looking", "pay", "pay for a card", "pick"],
    *["cards", "keep", "space", "cards after 1 reshuffles", "main after 2 reshuffles", "over"],
]


def reloaded(state):
    return records.from_document(records.to_document(state))


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_sample_and_a_sample_of_it_played_on_are_saved_and_loaded(moment):
    state = moments()[moment]
    for seat in (None, state.to_move or 0):
        sample = state.sample(seat, 1)
        loaded = reloaded(sample)
        assert everything(loaded) == everything(sample)
        assert everything(play_on(loaded, 60)) == everything(play_on(sample, 60))
        again = sample.sample(0, 2)
        assert everything(loaded.sample(0, 2)) == everything(again) == everything(reloaded(again))
        assert GAME.audit(again) == []


@pytest.mark.parametrize("moment", ["second corporation", "looking", "main after 2 reshuffles"])
def test_a_samples_history_holds_no_secret_move(moment):
    state = moments()[moment]
    secret = ("corporation",) if moment == "second corporation" else ("discard", "keep")
    deal, *moves, hidden = state.sample(None, 1).history()
    assert moves == [move.split()[0] + " ?" if move.startswith(secret) else move for move in state.history()]
    assert (deal.split()[0], hidden.split()[0]) == ("deal", "hidden")


@cache
def a_sample():
    return play_on(new_game(2, 2), 150).sample(0, 1)


def changed(step, place, change):
    words = step.split()
    return " ".join([*words[:place], change(words[place], words), *words[place + 1 :]])


def instead_of_first(card, pile):
    return ",".join([card, *pile.split(",")[1:]])


@pytest.mark.parametrize(
    ("line", "place", "change"),
    [
        (0, 1, lambda *_: "2"),
        (0, 1, lambda *_: ""),
        (0, 2, lambda *_: "heat,event,water"),
        (0, 2, lambda *_: "heat,wild,water"),
        (0, 2, lambda awards, _: awards + ",gold"),
        (0, 3, lambda *_: "M1,M1,M2"),
        (0, 3, lambda goals, _: goals + ",M99"),
        (0, 3, lambda goals, _: goals + "," + goals),
        (0, 4, lambda rolls, _: "6" + rolls),
        (0, 4, lambda rolls, _: rolls + " 0"),
        (-1, 1, lambda *_: ""),
        (-1, 1, lambda *_: "-"),
        (-1, 1, lambda deck, _: instead_of_first("nothing", deck)),
        (-1, 1, lambda deck, _: instead_of_first("K1", deck)),
        (-1, 1, lambda deck, _: instead_of_first(deck.split(",")[1], deck)),
        (-1, 2, lambda stack, words: instead_of_first(words[1].split(",")[0], stack)),
        (-1, 6, lambda *_: "K1,K2"),
        (-1, 7, lambda *_: "N01"),
    ],
)
def test_a_damaged_deal_or_hidden_step_is_refused(line, place, change):
    steps = a_sample().history()
    steps[line] = changed(steps[line], place, change)
    with pytest.raises(spacetable.BadRecord, match="not the hidden cards" if line else "That deal is not"):
        records.replay(a_sample().setup, steps)


def test_the_two_steps_stand_only_in_their_places_in_a_record():
    sample = a_sample()
    deal, *moves, hidden = sample.history()
    for steps in (
        [hidden],
        [deal, deal],
        [deal, moves[0], deal],
        [deal, *moves, hidden, hidden],
        ["corporation ?"],
    ):
        with pytest.raises(spacetable.BadRecord):
            records.replay(sample.setup, steps)
    assert refused(new_game(2), deal).rule == "D14"


@pytest.mark.parametrize(("moment", "verb"), [("pay for a card", "play"), ("pick", "pick")])
def test_a_move_that_shows_a_card_must_name_it(moment, verb):
    sample = play_on(moments()[moment].clone(), 1).sample(None, 1)
    steps = sample.history()
    last = max(number for number, move in enumerate(steps) if move.startswith(verb))
    with pytest.raises(spacetable.BadRecord):
        records.replay(sample.setup, [*steps[:last], verb + " ?"])


@pytest.mark.parametrize("moment", ["second corporation", "pay for a card", "pick"])
def test_a_record_damaged_at_random_is_refused_or_is_a_sound_game(moment):
    sample, luck, accepted = moments()[moment].sample(0, 1), random.Random(1), 0
    names = [*sample.position.content.by_id, "-", "?", "0", "1", "heat"]
    for _ in range(60):
        steps = sample.history()
        line = luck.choice([0, -1, -1, luck.randrange(len(steps))])
        words = [word.split(",") for word in steps[line].split()]
        pile = luck.choice(words)
        place = luck.randrange(len(pile))
        pile[place : place + 1] = luck.choices(names, k=luck.choice([0, 1, 1, 2]))
        steps[line] = " ".join(",".join(word) for word in words)
        try:
            state = records.replay(sample.setup, steps[:-1] if luck.random() < 0.1 else steps)
        except spacetable.BadRecord:
            continue
        accepted += 1
        for each in (play_on(state, 20), state.sample(0, 1)):
            assert GAME.audit(each) == []
            assert everything(reloaded(each))["views"] == everything(each)["views"]
    assert 0 < accepted < 40
