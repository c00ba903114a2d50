"""What no game may give away, checked on every registered game. Two samples look alike to their seat."""

import json

import pytest

import spacetable
from spacetable.core import records, registry
from spacetable.core.events import Event
from spacetable.core.game import Move, State
from spacetable.testing.random_games import SEEDS, every_table, everything, positions, random_moves, start


def seen_after(state: State, move: Move, seat: int) -> tuple[object, list[Event]]:
    events: list[Event] = []
    state.listen(events)
    state.apply(move)
    return state.view(seat), [event for event in events if event.visible_to(seat)]


@every_table
def test_pitfall_18_a_sample_depends_only_on_what_its_seat_has_seen(name: str, players: int) -> None:
    for state in positions(name, players, every=23):
        for seat in (None, *range(players)):
            assert everything(state.sample(seat, 1).sample(seat, 2)) == everything(state.sample(seat, 2))


@every_table
def test_a_sample_is_dealt_afresh_exactly_in_a_game_with_secrets(name: str, players: int) -> None:
    state = spacetable.new_game(name, players, seed=987654321987654321)
    record = json.dumps(records.to_document(state.sample(0, 1)))
    alike = everything(state.sample(0, 1)) == everything(state.sample(0, 2))
    assert {state.setup.seed in record, alike} == {not registry.find_game(name).has_secrets}


@every_table
def test_a_sample_can_be_saved_and_loaded(name: str, players: int) -> None:
    for number, state in enumerate(positions(name, players, every=41)):
        sample = state.sample(number % players, number)
        assert everything(records.from_document(records.to_document(sample))) == everything(sample)


@every_table
@pytest.mark.parametrize("seed", SEEDS[:2])
def test_pitfall_14_whatever_a_seat_could_not_foresee_counts_as_revealed(
    name: str, players: int, seed: int
) -> None:
    state = start(name, players, seed)
    for made, move in enumerate(random_moves(name, players, seed), 1):
        seat = made % players
        guess = state.sample(seat, made)
        # A secret move, such as a discard, is unforeseen only if no move in its place looks the same.
        stand_ins = [move] if move in guess.legal_moves() else guess.legal_moves()
        seen = seen_after(state, move, seat)
        if all(seen_after(guess.clone(), each, seat) != seen for each in stand_ins):
            assert state.revealed_at(seat) == made, move
        assert state.revealed_at(seat) <= made


@every_table
def test_moves_that_others_cannot_list_are_a_secret_choice(name: str, players: int) -> None:
    for number, state in enumerate(positions(name, players, every=3)):
        guess = state.sample(None, number)
        assert (guess.to_move, guess.choice_is_secret) == (state.to_move, state.choice_is_secret)
        assert state.choice_is_secret or guess.legal_moves() == state.legal_moves()


@every_table
@pytest.mark.parametrize("level", spacetable.bots.LEVELS)
def test_pitfall_19_a_bot_makes_the_same_move_in_any_sample(name: str, players: int, level: str) -> None:
    for number, state in enumerate(positions(name, players, every=29)):
        if not state.is_over:
            twin = state.sample(state.to_move, number)
            bot, same_bot = (spacetable.bot(level, 1, effort=2) for _ in range(2))
            assert bot.choose(twin) == same_bot.choose(state)


@every_table
def test_a_seat_that_does_not_exist_is_shown_no_secret(name: str, players: int) -> None:
    state = spacetable.new_game(name, players, seed=1)
    for seat in (-1, players):
        try:
            shown = state.view(seat)
        except spacetable.BadInput:
            continue
        assert shown == state.view(None)
