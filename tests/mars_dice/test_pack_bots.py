"""The bots judge cards that they have never seen, whatever verbs and counts those use."""

import pytest
from mars_dice.positions import asked, blank_bonuses, blanks, blue, corporation, game, green, red, shown

import spacetable

STRONG = [
    red("Z", "vp 40"),
    red("Z", "wild 8"),
    red("Z", "wild 99"),
    red("Z", "gain 6 any, roll 6 any"),
    red("Z", "temperature 4"),
    red("Z", "oxygen 4"),
    red("Z", "place city, place greenery, place ocean"),
    red("Z", "one_of (discard 1) or (vp 8)"),
    red("Z", "may (vp 8), may (discard 9, discard 9, discard 9)"),
    red("Z", "if [hand] > 9 (discard 1) else (vp 8)"),
    red("Z", "vp [vp], vp [vp]"),
    red("Z", end_vp="[vp]"),
    green("Z", "vp 3"),
    green("Z", "wild 3"),
    green("Z", "vp [cards], wild [cards]"),
    blue("Z", "free: vp 3"),
    blue("Z", "main: draw 1; main: vp 4"),
    blue("Z", triggers="you roll any: vp 1"),
    blue("Z", triggers="you pay any: wild 1"),
    blue("Z", triggers="you produce: vp 2"),
    blue("Z", triggers="anyone plays card: vp 1"),
]
USELESS = [
    red("Z"),
    red("Z", "wild 0, wild 0, wild 0, roll 0 any, roll 0 any"),
    red("Z", "discard 2"),
    red("Z", "look 40 keep 0"),
    red("Z", "ready 20"),
    red("Z", "if [vp] < 0 (vp 9)"),
    red("Z", "may pay 20 animal (vp 1)"),
    red("Z", "place city next to special"),
    red("Z", "vp 3", end_vp="-5"),
    green("Z", "wild 0, wild 0"),
    blue("Z", "main pay 9 animal: vp 1"),
    blue("Z", triggers="you produce: discard 1"),
]


def plays(name, card, players=2):
    """In this turn or the next."""
    state = game(
        players=players,
        turn=5,
        vp=dict.fromkeys(range(players), 4),
        played={seat: [corporation(f"K{seat}", "", "roll 3 red")] for seat in range(players)},
        bonuses=blank_bonuses(4),
        holds={0: "2 heat, 2 steel"},
        hands={0: [{**card, "Cost": "2 heat + steel"}, *blanks(2, "H")]},
    )
    bot = spacetable.bot(name, seed=1, effort=1)
    while state.position.round() < 7 and "Z" not in shown(state, 0)["cards"]:
        rivals_turn = asked(state) in [(verb, seat) for verb in ("start", "main") for seat in (1, 2, 3)]
        state.apply(state.legal_moves()[0] if rivals_turn else bot.choose(state))
    return "Z" in shown(state, 0)["cards"]


def text(card):
    return " ".join(list(card.values())[5:]).strip()


@pytest.mark.parametrize("name", ["easy", "normal"])
def test_a_strong_card_is_played(name):
    assert [text(card) for card in STRONG if not plays(name, card)] == []


@pytest.mark.parametrize("name", ["easy", "normal"])
def test_a_useless_card_is_shunned(name):
    assert [text(card) for card in USELESS if plays(name, card)] == []
