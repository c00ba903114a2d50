"""Each reason for which an action of an 18xx.games record is refused."""

import re

import pytest
from sample_files import SAMPLES, document

from spacetable import BadRecord
from spacetable.games.moon21.site import SiteFormat

USE_GRAPH = {"type": "use_graph", "entity": "SSF", "entity_type": "corporation", "graph_id": "SP"}
HOME_RUN = {"train": "2-1", "connections": [["D12", "D10"]]}


def one_route(**changes):
    return {"routes": [HOME_RUN | changes]}


# The id of an action in g0048, a change to it, and the reason given.
FAULTS = [
    (1, {"type": "merge"}, "21Moon has no action of that type"),
    (1, {"entity": 102}, "for “Player 1” to do now, not “Player 2”"),
    (1, {"entity_type": "Player"}, "entity_type should be “player”, not “Player”"),
    (1, {"entity": 999}, "for “Player 1” to do now, not “999”"),
    (1, {"price": None}, "field “price” is missing"),
    (1, {"price": "43"}, "damaged"),
    (1, {"price": 34}, "must be from 35 to 600"),
    (1, {"company": "B&O"}, "“B&O” has no meaning there"),
    (2, {"price": 29}, "The price is 30, not “29”"),
    (3, {"hex": "Z1"}, "no hex “Z1”"),
    (8, {"share_price": "100,1,2"}, "“100,1,2” has no meaning there"),
    (9, {"shares": ["SSF_9"]}, "no certificate “SSF_9”"),
    (9, {"shares": []}, "no certificate"),
    (9, {"shares": ["SSF_0"]}, "not on sale"),
    (9, {"shares": ["SSF_1", "LG_1"]}, "multiple of 10% of one corporation"),
    (9, {"percent": 15}, "multiple of 10% of one corporation"),
    (9, {"shares": ["SSF_1", "SSF_2"], "percent": 20}, "One 10% certificate is bought at a time"),
    (16, {"type": "sell_shares", "shares": ["SSF_1"]}, "do not make up that block of the seller's"),
    (18, {"entity": 101, "entity_type": "player"}, "for “SSF” to do now, not “Player 1”"),
    (19, {"auto_actions": [USE_GRAPH | {"graph_id": "LB"}]}, "does not name the bases"),
    (19, {"auto_actions": [USE_GRAPH | {"auto_actions": [USE_GRAPH]}]}, "cannot carry others"),
    (20, {"auto_actions": [USE_GRAPH]}, "does not name the bases"),
    (20, {"tile": "5M-0"}, "The tile “5M-0” is not in the supply"),
    (20, {"tile": "5M-99"}, "The tile “5M-99” is not in the supply"),
    (20, {"tile": "1000-0"}, "“1000” has no meaning there"),
    (20, {"rotation": 6}, "“6” has no meaning there"),
    (22, {"price": 1}, "The price is 120, not “1”"),
    (22, {"train": "2-1"}, "No corporation has a transport “2-1”, and the depot's next is “2-0”"),
    (23, {"train": "3-0", "price": 150}, "the depot's next is “2-1”"),
    (22, {"slots": [2]}, "has no meaning there"),
    (24, {"price": 121}, "must be from 1 to"),
    (26, {"entity": "SSF", "entity_type": "corporation"}, "for “T” to do now, not “SSF”"),
    (30, {"type": "run_routes", "routes": []}, "token"),
    (32, {"routes": None}, "field “routes” is missing"),
    (32, {"subsidy": 10}, "no extra revenue and no subsidy"),
    (32, {"extra_revenue": 10}, "no extra revenue and no subsidy"),
    (32, {"routes": [HOME_RUN, HOME_RUN]}, "at most one route"),
    (32, one_route(revenue=400), "said to earn “400”, but it earns 40"),
    (32, one_route(train="2-4"), "has no transport “2-4”"),
    (32, one_route(connections=[]), "needs from 2 to 11 stops"),
    (32, one_route(connections=[["D12"]]), "needs from 2 to 11 stops"),
    (32, one_route(connections=[["D12", "Z1"]]), "no hex “Z1”"),
    (32, one_route(connections=[["D12", "D10"], ["E9", "F8"]]), "do not join up"),
    (32, one_route(connections=[["D12", "D10"], ["D10", "E9"]]), "stops"),
    (49, {"choice": "-7"}, "“7” has no meaning"),
    (51, {"target": "E9"}, "Lab"),
    (86, {"city": "442M-1-0"}, "“442M-1-0” has no meaning there"),
    (91, {"choice": "2"}, "“2” has no meaning there"),
    (92, one_route(), "has no transport “2-1”"),
]


def refusal(game):
    with pytest.raises(BadRecord) as caught:
        SiteFormat().read(game)
    return str(caught.value)


@pytest.mark.parametrize(("number", "changes", "reason"), FAULTS, ids=[f"{n} {why}" for n, _, why in FAULTS])
def test_a_faulty_action_is_named_with_the_reason(number, changes, reason):
    game = document(SAMPLES / "g0048.json")
    game["actions"][number - 1].update(changes)
    assert re.match(rf"Action {number}\b.* is not legal\. .*{re.escape(reason)}", refusal(game))


def test_a_faulty_automatic_action_is_named_by_its_place():
    game = document(SAMPLES / "g0048.json")
    game["actions"][18]["auto_actions"].append({"type": "pass", "entity": "LG"})
    assert refusal(game).startswith("Action 19, automatic action 2 (“pass”), is not legal.")


def test_no_move_follows_the_end():
    game = document(SAMPLES / "g0048.json")
    game["actions"].append({**game["actions"][-1], "id": 142})
    assert refusal(game) == "Action 142 (“pass”) is not legal. The game is over."
