"""The easy bot at Mars."""

import pytest

import spacetable
from spacetable.games.mars_dice.easy import EasyPlayer
from spacetable.games.mars_dice.easy.answers import ANSWERS
from spacetable.games.mars_dice.language import Phrase
from spacetable.games.mars_dice.rules import referee
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.dice import SYMBOL_OF, WILD
from spacetable.games.mars_dice.rules.position import EXPIRED, Tile
from spacetable.games.mars_dice.rules.state import MarsState, as_mars
from spacetable.games.mars_dice.rules.tasks import Task

BOT = EasyPlayer(0)


def new_game(players: int, seed: int) -> MarsState:
    return as_mars(spacetable.new_game("mars-dice", players, seed, {"extra_cards": True}))


def project(name: str, cost: str, on_play: str = "", production: str = "", actions: str = "") -> Card:
    """A card that is in no set, so the bot can know it only by its effects."""
    card = Card(1000 + ord(name), name, name, "base", "project", "red")
    card.cost = Phrase(cost).price()
    card.on_play = Phrase(on_play).effects()
    card.production = Phrase(production).effects()
    card.actions = Phrase(actions).actions()
    return card


def asked(question: str, purse: str, *hand: Card, actions: str = "", last_turn: bool = False) -> MarsState:
    """Seat 0 of two is to answer, with a production of four dice and no milestones or awards in play."""
    state = new_game(2, 1)
    while not state.position.turns:
        state.apply(state.legal_moves()[0])
    position, player = state.position, state.position.players[0]
    player.purse = [purse.split().count(name) for name, symbol in SYMBOL_OF.items() if symbol <= WILD]
    player.hand = list(hand)
    player.cards = [project("Z", "", production="roll 2 red, roll 2 blue", actions=actions)]
    position.content.by_id.update({card.id: card for card in player.hand + player.cards})
    position.claims, position.deal.awards = [EXPIRED] * 3, []
    position.active = 0
    if last_turn:
        position.last_turns = 1
    position.tasks = [Task("end_turn", 0), Task(question, 0)]
    return MarsState(state.setup, position, [], referee.advance(position))


def moves(state: MarsState, count: int) -> list[str]:
    for _ in range(count):
        state.apply(BOT.choose(state))
    return state.history()


@pytest.fixture(autouse=True)
def own_content(monkeypatch: pytest.MonkeyPatch) -> None:
    """Games share their content, so invented cards must not stay in it."""
    content = new_game(2, 1).position.content
    monkeypatch.setattr(content, "by_id", content.by_id.copy())


def test_it_has_an_answer_to_every_question() -> None:
    assert set(referee.QUESTIONS) == {*ANSWERS, "start", "support", "main", "window"}


@pytest.mark.parametrize("seat", [0, 1])
def test_it_beats_random(seat: int) -> None:
    state = new_game(2, seat)
    other = spacetable.bot("random", seed=seat)
    while not state.is_over:
        state.apply(BOT.choose(state) if state.to_move == seat else other.choose(state))
    assert state.winners() == [seat]


def test_alone_it_mostly_finishes_mars_and_plays_on() -> None:
    states = [new_game(1, seed) for seed in range(5)]
    for state in states:
        while not state.is_over:
            state.apply(BOT.choose(state))
    assert [state.position.turns for state in states] == [50] * 5
    assert len([state for state in states if state.winners()]) >= 3


def test_its_moves_do_not_depend_on_what_is_hidden() -> None:
    state = new_game(3, 4)
    while (seat := state.to_move) is not None:
        move = BOT.choose(state)
        assert EasyPlayer(0).choose(state.sample(seat, len(state.history()))) == move
        state.apply(move)


def test_it_turns_a_die_to_pay_for_a_card() -> None:
    state = asked("start", "event heat steel", project("A", "event + nuclear", "vp 6"))
    assert moves(state, 4) == ["turn heat nuclear", "pay steel", "play A", "pay event nuclear"]


def test_it_pays_with_dice_and_keeps_its_wilds() -> None:
    state = asked("main", "heat heat heat wild")
    assert moves(state, 2) == ["temperature", "pay heat heat heat"]


def test_it_takes_the_colour_that_its_card_lacks() -> None:
    assert BOT.choose(asked("support", "science", project("A", "science + plant", "vp 6"))) == "take green"


def test_it_produces_with_an_empty_purse_but_not_in_its_last_turn() -> None:
    assert BOT.choose(asked("start", "")) == "produce"
    assert BOT.choose(asked("start", "", last_turn=True)) != "produce"


def test_it_plays_production_early_and_points_last() -> None:
    hand = project("A", "2 steel", production="roll 2 green"), project("B", "2 steel", "vp 2")
    assert BOT.choose(asked("main", "steel steel", *hand)) == "play A"
    assert BOT.choose(asked("main", "steel steel", *hand, last_turn=True)) == "play B"


def test_it_cashes_its_wilds_in_the_last_turn() -> None:
    state = asked("main", "wild wild wild", actions="main pay X event: vp X", last_turn=True)
    assert moves(state, 2) == ["use Z", "amount 3"]


def test_it_discards_a_dead_card_and_keeps_a_good_one() -> None:
    state = asked("cards", "", project("A", "2 heat", "vp 6"), project("B", "3 animal", "draw 1"))
    assert moves(state, 2) == ["discard B", "done"]


def test_it_uses_a_free_action_before_producing() -> None:
    assert moves(asked("start", "", actions="free: wild 1"), 2) == ["use Z", "produce"]


def test_it_puts_a_city_among_greeneries() -> None:
    state = asked("main", "city city city")
    position = state.position
    for name in ("E3", "F3", "F4"):
        position.tiles[position.content.space_numbers[name]] = Tile("greenery", ["greenery", "any"], 1)
    assert moves(state, 3) == ["city", "pay city city city", "place E4"]


@pytest.mark.parametrize(
    ("effects", "answer"),
    [
        ("one_of (draw 1) or (vp 3)", "choose 2"),
        ("may pay heat (vp 3)", "choose 1"),
        ("may pay heat (discard 1)", "done"),
        ("gain 1 any", "gain heat"),
        ("produce one", "produce Z"),
        ("if [wilds] = 0 (one_of (extra main, bonus_card) or (attack 1 any))", "choose 1"),
    ],
)
def test_it_follows_effects_that_no_shipped_card_has(effects: str, answer: str) -> None:
    state = asked("main", "heat heat steel", project("A", "steel", effects))
    state.apply("play A")
    state.apply("pay steel")
    assert BOT.choose(state) == answer
