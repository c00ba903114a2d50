"""21Moon's rulebook against its engine. `test_every_games_rulebook.py` checks its links."""

import pytest
from moon21.positions import charter, new_game, refused, shown

from spacetable.games.moon21.drawing import board
from spacetable.games.moon21.drawing.rulebook import RULEBOOK, examples
from spacetable.games.moon21.rules import routes
from spacetable.games.moon21.rules.components import GROUPS
from spacetable.games.moon21.rules.hexes import HEX_NAMES
from spacetable.games.moon21.rules.moves import parse


def ready_to_run(example):
    state = example.state()
    corporation = charter(state, "LG")
    corporation.at_home = corporation.at_port = ()
    for route in example.routes():
        corporation.add_transport(route.base, route.size)
    return state.position, corporation


def test_every_numbered_rule_is_told_once():
    numbers = sorted(int(number[1:]) for rule in RULEBOOK.rules for number in rule.numbers)
    assert numbers == list(range(1, 82))


@pytest.mark.parametrize("text", ["dance", "lay Z1 57M 0", "run SP9:E9", "settle"])
def test_a_move_that_cannot_be_read_cites_a_rule_too(text):
    assert RULEBOOK.find(refused(new_game(), text).rule).name == "records"


@pytest.mark.parametrize(
    ("example", "values", "end_tokens"),
    [
        (examples.FIRST_RUN, [70, 50], []),
        (examples.BLOCKED, [50], []),
        (examples.MEETING, [50, 60], []),
        (examples.TERMINAL, [190], []),
        (examples.EAST_WEST, [190], ["SW", "SE"]),
    ],
)
def test_each_run_in_a_figure_is_legal_and_earns_what_its_caption_says(example, values, end_tokens):
    position, corporation = ready_to_run(example)
    assert routes.refusal(position, corporation, example.routes()) is None
    assert [routes.value(position, route) for route in example.routes()] == values
    earned = routes.takings(position, corporation, example.routes()).end_tokens
    assert [name for group, name in enumerate(GROUPS) if earned >> group & 1] == end_tokens


def test_the_blocked_city_blocks_and_the_bridge_stands():
    refusal = routes.refusal(*ready_to_run(examples.BLOCKED), parse("run SP3:E9-D10-D12").routes)
    assert "others' tokens fill every slot" in refusal.message
    bridged = board.bridges(examples.BRIDGE.state().position.board)
    assert sorted(HEX_NAMES[place] for place, _edge in bridged) == ["F4", "G5"]


def test_the_charters_are_as_their_captions_say():
    founded, paid = (shown(example.state(), "LG") for example in (examples.FOUNDED, examples.PAID))
    assert (founded["price"], founded["cash"], founded["ipo"]) == (90, 360, 60)
    assert (paid["price"], paid["cash"], paid["transports"]) == (90, 240, {"LB": [2], "SP": [2]})
    assert next(iter(shown(examples.AUCTION.state())["auction"])) == "RL"
