"""An 18xx.games record around its moves: the header, undo and redo, chat and standing orders."""

import pytest
from moon21.positions import legal, new_game, shown, turn
from sample_files import SAMPLES, document

from spacetable import BadRecord
from spacetable.games.moon21.site import SiteFormat

SITE = SiteFormat()
ANN, BOB = 7, 4
UNDO = {"type": "undo"}
REDO = {"type": "redo"}


def by(player, kind, **fields):
    return {"type": kind, "entity": player, "entity_type": "player", **fields}


def undo_to(action_id):
    return {"type": "undo", "action_id": action_id}


CHAT = by(BOB, "message", message="Hello")
NOTE = by(BOB, "log", message="Confirmed")
ORDERS = [
    by(BOB, "program_share_pass", unconditional=False, indefinite=True),
    by(BOB, "program_buy_shares", corporation="LG", until_condition="float"),
    by(BOB, "program_auction_bid", bid_target="TC", maximum_bid=120, buy_price=50),
    by(BOB, "program_disable", reason="Outbid"),
]
FIRST = by(ANN, "bid", company="TC", price=105)
SECOND = by(BOB, "bid", company="TC", price=110)
THIRD = by(ANN, "bid", company="TC", price=115)
OTHER = by(BOB, "bid", company="TC", price=200)


def record(*actions, **header):
    return {
        "title": "21Moon",
        "players": [{"id": ANN, "name": "Ann"}, {"id": BOB, "name": "Bob"}],
        "settings": {"seed": 18},
        "actions": [{"id": number, **action} for number, action in enumerate(actions, 1)],
        **header,
    }


def bids(*actions):
    """The amounts bid, in order, by the actions that count."""
    history = SITE.read(record(*actions)).history()
    return [int(move.removeprefix("price ")) for move in history if move.startswith("price")]


def deal(state):
    return shown(state)["minerals"], shown(state)["reserved"]


@pytest.mark.parametrize(
    ("actions", "left"),
    [
        pytest.param([FIRST, SECOND, UNDO], [105], id="undo"),
        pytest.param([FIRST, SECOND, UNDO, UNDO], [], id="undo twice"),
        pytest.param([CHAT, UNDO, FIRST], [105], id="nothing to undo"),
        pytest.param([FIRST, UNDO, UNDO, REDO], [], id="redo an undo of nothing"),
        pytest.param([FIRST, UNDO, UNDO, REDO, REDO], [105], id="redo past an undo of nothing"),
        pytest.param([FIRST, SECOND, UNDO, OTHER], [105, 200], id="another move"),
        pytest.param([FIRST, SECOND, UNDO, UNDO, REDO], [105], id="redo the latest undo"),
        pytest.param([FIRST, SECOND, THIRD, undo_to(1)], [105], id="back to an action"),
        pytest.param([FIRST, SECOND, undo_to(0)], [], id="back to the start"),
        pytest.param([FIRST, SECOND, THIRD, undo_to(1), REDO], [105, 110, 115], id="redo a group"),
        pytest.param([FIRST, CHAT, SECOND, THIRD, undo_to(2)], [105], id="back to chat"),
        pytest.param([FIRST, SECOND, UNDO, OTHER, undo_to(2)], [105], id="back to an undone action"),
        pytest.param([FIRST, SECOND, CHAT, UNDO], [105], id="undo skips chat"),
        pytest.param([FIRST, SECOND, UNDO, CHAT, REDO], [105, 110], id="chat keeps the redo"),
        pytest.param([FIRST, SECOND, NOTE, UNDO], [105, 110], id="undo takes a note"),
        pytest.param([FIRST, SECOND, ORDERS[0], UNDO], [105, 110], id="undo takes an order"),
        pytest.param([FIRST, {"type": "merge", "price": "free"}, UNDO], [105], id="undone nonsense"),
    ],
)
def test_undo_and_redo_decide_which_actions_count(actions, left):
    assert bids(*actions) == left


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([FIRST, undo_to(9)], "Action 2 undoes something that the record does not hold"),
        ([FIRST, REDO], "Action 2 is a redo with nothing to redo"),
        ([FIRST, SECOND, UNDO, OTHER, REDO], "Action 5 is a redo with nothing"),
        ([FIRST, SECOND, UNDO, NOTE, REDO], "Action 5 is a redo with nothing"),
    ],
)
def test_an_undo_or_redo_that_points_at_nothing_is_refused(actions, message):
    with pytest.raises(BadRecord, match=message):
        bids(*actions)


@pytest.mark.parametrize("aside", [CHAT, NOTE, *ORDERS], ids=lambda aside: aside["type"])
def test_an_action_that_is_no_move_may_follow_every_move_of_a_game(aside):
    game = document(SAMPLES / "g0048.json")
    actions = [each for action in game["actions"] for each in ({**aside, "entity": 102}, action)]
    padded = {**game, "actions": [{**action, "id": number} for number, action in enumerate(actions, 1)]}
    assert SITE.read(padded).history() == SITE.read(game).history()


def test_chat_may_follow_the_end():
    state = SITE.read(record(FIRST, by(ANN, "end_game"), CHAT))
    assert (shown(state)["ending"], state.scores()) == ("agreement", [600, 600])


def test_the_moves_that_a_standing_order_made_are_played():
    assert bids(FIRST, {**ORDERS[2], "auto_actions": [SECOND]}, THIRD) == [105, 110, 115]


def test_automatic_actions_are_undone_and_redone_with_their_parent():
    parent = {**FIRST, "auto_actions": [SECOND, ORDERS[3]]}
    assert (bids(parent, UNDO), bids(parent, UNDO, REDO)) == ([], [105, 110])


def test_a_standing_order_is_never_run():
    assert SITE.read(record(ORDERS[2], FIRST)).to_move == 1


def test_the_trace_has_a_line_for_each_order_and_automatic_action_but_none_for_chat():
    game = record(CHAT, ORDERS[2], {**FIRST, "auto_actions": [SECOND]}, NOTE, THIRD, UNDO)
    assert [(line["action"], line["auto"], line["type"], line["to_act"]) for line in SITE.trace(game)] == [
        (0, 0, "start", "P1"),
        (2, 0, "program_auction_bid", "P1"),
        (3, 0, "bid", "P2"),
        (3, 1, "bid", "P1"),
    ]


def test_reading_stops_after_an_id_and_its_automatic_actions():
    game = record({**FIRST, "id": 10, "auto_actions": [SECOND]}, {**THIRD, "id": 25})
    assert shown(SITE.read(game, 10))["auction"]["TC"]["bids"] == [105, 110]


def test_reading_cannot_stop_at_an_undone_action():
    with pytest.raises(BadRecord, match="no action 2, or that action was undone"):
        SITE.read(record(FIRST, SECOND, UNDO), 2)


@pytest.mark.parametrize(
    ("count", "due"),
    [
        (0, ("auction", 0, "auction")),
        (2, ("auction", 1, "landing_tile")),
        (19, ("OR1.1", "SSF", "track")),
        (26, ("OR1.2", "SSF", "terminal_token")),
        (48, ("OR2.2", "SSF", "contract")),
    ],
)
def test_an_unfinished_record_can_be_played_on_whatever_its_header_says(count, due):
    game = document(SAMPLES / "g0048.json")
    state = SITE.read({**game, "actions": game["actions"][:count]})
    assert (game["status"], turn(state)) == ("finished", due)
    state.apply(legal(state)[0])


@pytest.mark.parametrize(
    ("header", "seed"),
    [
        ({"settings": {"seed": 18}, "id": 5}, 18),
        ({"settings": {"seed": 0}, "id": 5}, 0),
        ({"settings": {"seed": "18"}}, 18),
        ({"settings": {"seed": 2**31 + 18}}, 18),
        ({"settings": {"seed": -1}}, 2**31 - 1),
        ({"settings": {"seed": None}, "id": 5}, 5),
        ({"settings": {"seed": ""}, "id": "hs_abc_123_456"}, 123),
        ({"settings": {}, "id": "hs_abc"}, 0),
        ({"settings": None}, 0),
    ],
)
def test_the_seed_is_the_one_stated_or_else_the_first_number_in_the_id(header, seed):
    assert deal(SITE.read(record(**header))) == deal(new_game(2, seed))


def test_players_without_ids_go_by_their_names():
    players = [{"name": "Ann"}, {"name": "Bob"}]
    state = SITE.read(record({**FIRST, "entity": "Ann"}, {**SECOND, "entity": "Bob"}, players=players))
    assert (state.setup.players, shown(state)["auction"]["TC"]["bids"]) == (("Ann", "Bob"), [105, 110])


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ({"settings": {"seed": "lucky"}}, "seed, “lucky”, is not a whole number"),
        ({"settings": {"optional_rules": ["short"]}}, "asks for optional rules"),
        ({"players": [{"id": 1, "name": "Ann"}, {"id": 1, "name": "Bob"}]}, "have the same id"),
        ({"players": [{"name": "Ann"}, {"name": "Ann"}]}, "have the same id"),
    ],
)
def test_a_header_that_cannot_be_followed_is_refused(header, message):
    with pytest.raises(BadRecord, match=message):
        SITE.read(record(**header))


def test_a_game_pinned_to_older_rules_opens_and_a_refusal_mentions_them():
    pinned = {"seed": 18, "pin": "0123abc"}
    assert SITE.read(record(FIRST, settings=pinned)).to_move == 1
    with pytest.raises(BadRecord, match=r"Action 1 .* The game was played under older rules"):
        SITE.read(record(SECOND, settings=pinned))
