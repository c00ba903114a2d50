"""D9 to D15, the boards, the tracks and the options."""

import random
from collections import Counter

import pytest
from mars_dice.positions import (
    OCEAN_SPACES,
    SHEETS,
    asked,
    at_random,
    corporation,
    dealt,
    earned,
    effect,
    hand,
    held,
    legal,
    mars,
    new_game,
    red,
    shown,
    step,
)

from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules import dice

BOARD_A = """
steel - ~card ~titanium
card - vp - ~wild
red - plant plant green science
titanium vp ~plant ~plant ~green plant -
- blue plant - ~blue vp
grey - wild - credit
heat ~- card yellow
"""
SPACES = [
    (f"{letter}{number}", text)
    for letter, line in zip("ABCDEFG", BOARD_A.strip().splitlines(), strict=True)
    for number, text in enumerate(line.split(), 1)
]


def founded(state):
    while asked(state)[0] == "corporation":
        step(state, legal(state)[0])
    return state


def alike(on_play="", production=""):
    return [corporation(f"K{number}", on_play, production) for number in range(8)]


@pytest.mark.parametrize(("players", "stack"), [(2, 4), (3, 6), (4, 8)])
def test_d10_d11_d14_the_table_at_the_start(players, stack):
    state = new_game(players)
    view = shown(state)
    assert (mars(state), view["tiles"], state.scores()) == ((-32, 0, 0), {}, [0] * players)
    assert (view["bonus_stack"], view["deck"], view["discard_pile"]) == (stack, 86 - 5 * players, 0)
    for key, each in [("hand", 5), ("corporations", 2)]:
        assert len({card for seat in range(players) for card in state.view(seat)[key]}) == each * players


def test_d9_a_view_names_no_hidden_card_but_the_seats_own():
    state = new_game()
    step(state, legal(state)[0])
    for seat in (None, 0, 1, 2):
        view = state.view(seat)
        named = {card for card in state.position.content.by_id if repr(card) in repr(view)}
        assert named == (set() if seat is None else {*view["hand"], *view["corporations"]})
        assert [player["hand_size"] for player in view["players"]] == [5, 5, 5]


def test_d10_to_d15_what_is_drawn_at_random():
    states = [new_game(3, seed) for seed in range(300)]
    views = [shown(state) for state in states]
    awards = [[dice.SYMBOL_OF[award["resource"]] for award in view["awards"]] for view in views]
    for view, faces in zip(views, awards, strict=True):
        colours = {dice.COLOURS[face // 3] for face in faces}
        assert len(colours) == len({milestone["id"] for milestone in view["milestones"]}) == 3
        assert view["pool"] == {colour: 11 if colour in colours else 12 for colour in dice.COLOURS}
    rarities = Counter(face % 3 for faces in awards for face in faces)
    assert [rarities[rarity] for rarity in range(3)] == pytest.approx([450, 300, 150], abs=45)
    assert len({face for faces in awards for face in faces}) == 15
    assert len({view["milestones"][0]["id"] for view in views}) == 8
    assert {view["first"] for view in views} == {0, 1, 2}
    assert len({card.id for state in states for card in state.position.bonus_stack}) == 12
    assert len({hand(state) for state in states}) == 300


def test_d14_corporations_stay_secret_until_all_have_chosen():
    state = dealt(alike("wild 1"))
    first, choice = state.to_move, legal(state)[1]
    assert state.choice_is_secret
    assert shown(step(state, choice), first)["cards"] == []
    assert shown(founded(state), first)["cards"] == [choice.split()[1]]
    assert state.view(first)["corporations"] == []


def test_d14_each_in_turn_takes_the_bonus_and_then_all_production():
    state, log = dealt(alike("gain 1 steel", "roll 1 red, wild 2, vp 1"), players=2), []
    state.listen(log)
    first = state.to_move
    founded(state)
    kinds = ["gained", "rolled", "gained", "scored"]
    told = [(event.data["seat"], event.kind) for event in log if event.kind in kinds]
    assert told == [(seat, kind) for seat in (first, 1 - first) for kind in kinds]
    assert (shown(state, 0)["wilds"], shown(state, 0)["vp"]) == (2, 1)


def test_d15_the_gift_is_any_die_or_a_wild_and_is_compulsory():
    state = founded(dealt(alike("gain 1 animal, wild 1"), players=4))
    first = shown(state)["first"]
    assert (asked(state), legal(state)) == (("gift", first), ["give animal", "give wild"])
    assert held(step(state, "give wild"), (first + 3) % 4) == "animal, 2 wild"


def test_d15_who_has_nothing_gives_nothing():
    state = founded(dealt(alike()))
    assert asked(state) == ("start", shown(state)["first"])


def test_d44_picks_earned_in_setup_come_after_it():
    state = founded(dealt(alike("vp 5, wild 1"), players=2))
    first = state.to_move
    assert asked(step(state, "give wild")) == ("pick", first)
    assert asked(step(state, legal(state)[0])) == ("pick", 1 - first)
    assert asked(step(state, legal(state)[0])) == ("start", first)


@pytest.mark.parametrize(("space", "text"), SPACES)
def test_d38_each_space_of_board_a_gives_its_bonus(space, text):
    prize = text.removeprefix("~")
    state = effect("place dome" if prize == text else "place dome on ocean", "place " + space, rolls="5")
    rare = {"red": "nuclear", "blue": "oxygen", "green": "animal", "grey": "city", "yellow": "influence"}
    assert held(state) == ("" if prize in ("-", "card", "vp") else rare.get(prize, prize))
    assert (hand(state), earned(state)[0]) == ("F1" * (prize == "card"), int(prize == "vp"))


@pytest.mark.parametrize("board", "ab")
def test_a_board_is_a_hexagon_of_37_spaces_with_8_for_oceans(board):
    spaces = new_game(board=board).position.content.spaces
    assert [space.name for space in spaces] == [name for name, _ in SPACES]
    for space in spaces:
        r = "ABCDEFG".index(space.name[0]) - 3
        assert (space.q, space.r) == (max(-3, -3 - r) + int(space.name[1]) - 1, r)
    assert Counter(len(space.neighbours) for space in spaces) == {6: 19, 4: 12, 3: 6}
    assert {spaces[number].name for number in spaces[18].neighbours} == {"C3", "C4", "D3", "D5", "E3", "E4"}
    oceans = [space.name for space in spaces if space.ocean]
    assert (len(oceans), oceans == OCEAN_SPACES) == (8, board == "a")


def solo_starts(board):
    states = [new_game(1, board=board)]
    for _ in range(3):
        states = [step(state.clone(), move) for state in states for move in legal(state)]
    return {" ".join(move.split()[1] for move in state.history()) for state in states}


def test_d55_the_solo_starts_of_board_a():
    assert solo_starts("a") == {"B3 A3 A2", "B3 A3 B4", "D2 D3 C2", "D2 D3 E2", "E6 E5 D6", "E6 E5 F5"}


def test_d55_board_b_allows_a_start_on_each_vp_space():
    scoring = {
        each["Space"] for each in SHEETS["boards"] if each["Board"] == "b" and "vp" in each.get("Bonus", "")
    }
    assert {start.split()[0] for start in solo_starts("b")} == scoring != set()


def test_extra_cards_adds_twelve_projects():
    plain, more = (new_game(2, extra_cards=value) for value in (False, True))
    assert (shown(plain)["deck"], shown(more)["deck"]) == (76, 88)
    assert {card.card_set for card in plain.position.deck} == {"base"}


def test_only_the_sets_switched_on_are_read():
    sheets = {**SHEETS, "cards": [red("A"), red("B", set="promo"), red("C", set="mine")]}
    assert list(content_sets.read(sheets, "a", ("base", "mine")).by_id) == ["A", "C"]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("board", "free_actions", "extra_cards"), [("a", "between", False), ("b", "anytime", True)]
)
def test_random_games_end(players, board, free_actions, extra_cards):
    state = new_game(players, players, board=board, free_actions=free_actions, extra_cards=extra_cards)
    assert state.position.deal.anytime == (free_actions == "anytime")
    for number, _ in enumerate(at_random(state, players)):
        assert number < 20_000
        assert number % 20 or GAME.audit(state) == []
    assert players == 1 or state.winners()


@pytest.mark.parametrize(("players", "board"), [(2, "a"), (4, "b")])
def test_players_who_buy_what_they_can_end_the_game_by_terraforming(players, board):
    state, luck = new_game(players, board=board, extra_cards=True), random.Random(1)
    while not state.is_over:
        for liked in (("play", "temperature", "ocean", "greenery"), ("produce", "take"), ("",)):
            if moves := legal(state, liked):
                break
        step(state, luck.choice(moves))
    assert shown(state)["round"] < 200
    assert sum(now == goal for now, goal in zip(mars(state), (8, 14, 7), strict=True)) >= 2
