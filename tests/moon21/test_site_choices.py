"""What a record may do beyond the listed moves: pick among like pieces, and exchange out of turn."""

import pytest
from moon21.positions import legal, new_game, play, shown
from sample_files import SAMPLES, document

from spacetable import BadRecord
from spacetable.core import records
from spacetable.games.moon21.site import SiteFormat

SITE = SiteFormat()
AUCTION = ["buy OLS", "lay D10 57M 1", "buy UNC", "buy SBC", "buy RL", "buy T", "buy TC"]


def sample(last, **changes):
    """g0048 up to the action with id `last`, which is changed."""
    game = document(SAMPLES / "g0048.json")
    return {**game, "actions": [*game["actions"][: last - 1], game["actions"][last - 1] | changes]}


def followed_by(game, *actions):
    first = len(game["actions"]) + 1
    return {**game, "actions": game["actions"] + [{**each, "id": n} for n, each in enumerate(actions, first)]}


def shares(kind, entity, *names):
    entity_type = "player" if isinstance(entity, int) else "company" if entity == "TC" else "corporation"
    return {"type": kind, "entity": entity, "entity_type": entity_type, "shares": list(names)}


def survives_saving(state):
    """Whether our own record and an export both give the same game back."""
    copies = records.from_document(records.to_document(state)), SITE.read(SITE.write(state).document)
    return all(copy.history() == state.history() for copy in copies)


@pytest.mark.parametrize(
    ("last", "changes"),
    [
        pytest.param(20, {"tile": "5M-2"}, id="tile copy"),
        pytest.param(28, {"rotation": 0}, id="equal rotation"),
        pytest.param(22, {"slots": ["1"]}, id="base as text"),
        pytest.param(86, {"slot": 5}, id="token slot"),
        pytest.param(9, {"percent": None}, id="no percentage"),
        pytest.param(19, {"auto_actions": []}, id="no use_graph"),
    ],
)
def test_an_equivalent_choice_is_the_same_move(last, changes):
    assert SITE.read(sample(last, **changes)).history() == SITE.read(sample(last)).history()


def test_a_city_is_found_by_the_copy_that_was_laid():
    game = sample(86, city="442M-1-0")
    game["actions"][83]["tile"] = "442M-1"
    assert SITE.read(game).history()[-1] == "token H10"


def test_either_of_two_like_transports_may_run_a_route():
    game = sample(52)
    for route, name in zip(game["actions"][-1]["routes"], ["2-3", "2-1", "2-2", "2-0"], strict=True):
        route["train"] = name
    assert SITE.read(game).history() == SITE.read(sample(52)).history()


@pytest.mark.parametrize("name", ["2-0", "2-2"])
def test_either_of_two_like_transports_may_be_bought_second_hand(name):
    state = SITE.read(sample(82, train=name, price=5))
    assert state.history()[-3:] == ["buy_transport 2 SSF:SP SP", "price 5", "accept"]


@pytest.mark.parametrize("field", ["nodes", "hexes", "revenue", "revenue_str"])
def test_a_route_needs_only_its_transport_and_legs_pointing_either_way(field):
    game = sample(124)
    for route in game["actions"][-1]["routes"]:
        del route[field]
        route["connections"][0].reverse()
    assert shown(SITE.read(game)) == shown(SITE.read(sample(124)))


def test_another_certificate_is_followed_from_then_on():
    game = followed_by(sample(9, shares=["SSF_7"]), shares("buy_shares", 101, "SSF_1"))
    state = SITE.read(followed_by(game, shares("sell_shares", 102, "SSF_7")))
    assert state.history()[-3:] == ["buy SSF ipo 10 #7", "buy SSF ipo 10", "sell SSF 10"]
    assert survives_saving(state)


def test_any_of_the_sellers_certificates_may_be_sold():
    state = SITE.read(followed_by(sample(15), shares("sell_shares", 101, "SSF_6", "SSF_4")))
    assert state.history()[-1] == "sell SSF 20 #6 #4"
    assert survives_saving(state)


def test_any_of_the_ipos_certificates_may_be_issued():
    state = SITE.read(followed_by(sample(73), shares("sell_shares", "LG", "LG_8")))
    assert state.history()[-1] == "issue 10 #8"
    assert survives_saving(state)


def second_stock_round():
    """Seat 1 is on turn, seat 2 owns the Tunnel Company, and the pool has LG_1 and LG_2."""
    return play(new_game(), *AUCTION, "par LG 60", "pass", "pass", "pass", "issue 20")


@pytest.mark.parametrize("number", [1, 2])
def test_the_tunnel_may_be_exchanged_out_of_turn_for_any_certificate_in_the_pool(number):
    before = second_stock_round()
    assert (before.to_move, legal(before, "exchange")) == (1, [])
    state = SITE.read(followed_by(SITE.write(before).document, shares("buy_shares", "TC", f"LG_{number}")))
    assert (state.to_move, shown(state, 2)["shares"], shown(state, 2)["privates"]) == (1, {"LG": 10}, ["SBC"])
    assert state.history()[-1] == f"exchange LG 10 #{number}"
    assert survives_saving(state)


def test_the_tunnel_is_not_exchanged_for_a_certificate_in_the_ipo():
    game = followed_by(SITE.write(second_stock_round()).document, shares("buy_shares", "TC", "LG_3"))
    with pytest.raises(BadRecord, match="not one that can be taken from there"):
        SITE.read(game)


def test_the_tunnel_is_not_exchanged_in_the_first_stock_round():
    game = followed_by(sample(15), shares("sell_shares", 101, "SSF_2"), shares("buy_shares", "TC", "SSF_2"))
    with pytest.raises(BadRecord, match="from the second stock round"):
        SITE.read(game)
