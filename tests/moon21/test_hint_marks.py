"""The coach's letters stand on the things that its hints are about, whether or not the viewer may move."""

import re

import pytest
from moon21.positions import game, legal, new_game, operating
from moon21.scenes import RARE_DECISIONS
from pages import ENGLISH

from spacetable.core.drawing import Scene
from spacetable.games.moon21.game import GAME

DRAWING = GAME.drawing()
LETTER_A = re.compile('data-hint="1"|class="hint-mark"')


def drawn(state, hints, tab, *, may_move=True, draft=None):
    picture = DRAWING.draw(Scene(state, state.to_move, may_move, draft or {}, (), (), ENGLISH, hints=hints))
    return str(picture.decision) + str(next(each for each in picture.stage if each.name == tab).draw())


@pytest.mark.parametrize("name", RARE_DECISIONS)
def test_a_rare_move_is_marked_on_its_tab_and_only_when_hinted(name):
    state, move = RARE_DECISIONS[name].state(), RARE_DECISIONS[name].choices()[0]
    tab = DRAWING.explain(state, [move], ENGLISH).tab
    assert LETTER_A.search(drawn(state, [[move]], tab))
    has_a_place = name not in ("price", "offer", "bankruptcy")
    assert bool(LETTER_A.search(drawn(state, [[move]], tab, may_move=False))) == has_a_place
    assert not LETTER_A.search(drawn(state, [], tab))


@pytest.mark.parametrize("may_move", [True, False])
def test_two_hints_on_one_hex_both_show(may_move):
    state = operating(cash={"LG": 100})
    first, *_, last = legal(state, "lay D10")
    html = drawn(state, [[first], ["lay I11 57M 2"], [last]], "map", may_move=may_move)
    marked = re.findall(r'suggests (\w+)">(.*?)\n</g>', html.replace("</g></g>", "</g>\n</g>"), re.DOTALL)
    assert {place: re.findall(">([ABC])<", inside) for place, inside in marked} == {
        "D10": ["A", "C"],
        "I11": ["B"],
    }


def test_a_share_is_marked_on_its_own_charter():
    state = game("SR2", shares={"LG": {0: 50}, "VH": {1: 50}})
    charters = drawn(state, [["buy VH ipo 10"], ["sell LG 20"]], "stock", may_move=False).split("charter-")
    found = {each.partition('"')[0]: re.findall(r'data-hint="(\d)"', each) for each in charters[1:]}
    assert {name: hints for name, hints in found.items() if hints} == {"VH": ["1"], "LG": ["2"]}


def test_a_hinted_price_is_the_one_proposed():
    assert 'value="75"' in drawn(new_game(), [["bid RL", "price 75"]], "privates")


def test_a_past_position_previews_a_legal_draft_and_ignores_any_other():
    state = operating(cash={"LG": 100})

    def has_tile(lay):
        return "D10: Helium-3; yellow tile" in drawn(state, [], "map", may_move=False, draft={"lay": lay})

    assert has_tile("lay D10 57M 1")
    assert not any(map(has_tile, ["lay D10 57M 0", "junk", ""]))
