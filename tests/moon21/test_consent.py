"""The `consent` option (M79)."""

import pytest
from moon21.positions import cash, legal, new_game, operating, play, refused, shown, turn

import spacetable
from spacetable.games.moon21.site import SiteFormat

PRIVATE = "buy_private RL"
TRANSPORT = "buy_transport 3 VH:SP LB"


def shopping(owner=1, vh_stakes=None, **details):
    return operating(
        "transports",
        shares={"VH": vh_stakes or {owner: 50}},
        cash={"LG": 200},
        transports={"VH": "SP3 LB2"},
        privates={"RL": owner, "TC": owner},
        **details,
    )


def first_operating_turn():
    """A real game, in which LG (seat 0) is about to lay track and seat 1 owns UNC and T."""
    state = play(new_game(), "buy OLS", "lay A7 57M 0", "buy UNC", "buy SBC", "buy RL", "buy T", "buy TC")
    play(state, "par LG 60", "pass", "pass", "buy LG ipo 10", "pass", "pass", "pass", "issue 20", "pass")
    assert turn(state) == ("OR1.1", "LG", "track")
    return state


def test_consent_is_on_by_default():
    assert spacetable.new_game("21moon", players=2, seed=1).setup.options == {"consent": True}


@pytest.mark.parametrize("item", [PRIVATE, TRANSPORT])
def test_the_seller_is_asked_once_the_price_is_named(item):
    state = play(shopping(), item)
    assert (state.to_move, state.mid_decision) == (0, True)
    play(state, "price 9")
    assert (state.to_move, state.mid_decision, legal(state)) == (1, False, ["accept", "decline"])
    assert (shown(state)["pending"], cash(state, "LG")) == ({"move": item, "price": 9}, [200])


def test_an_accepted_offer_buys_the_private():
    state = play(shopping(), PRIVATE, "price 9", "accept")
    assert (cash(state, "LG", 1), shown(state, "LG")["privates"], state.to_move) == ([191, 549], ["RL"], 0)


def test_an_accepted_offer_buys_the_transport():
    state = play(shopping(), TRANSPORT, "price 9", "accept")
    assert (cash(state, "LG", "VH"), shown(state, "LG")["transports"]["LB"]) == ([191, 9], [3])


@pytest.mark.parametrize("item", [PRIVATE, TRANSPORT])
def test_a_declined_offer_changes_nothing(item):
    assert shown(play(shopping(), item, "price 9", "decline")) == shown(shopping())


def test_a_declined_item_cannot_be_asked_for_again_even_for_the_other_base():
    state = play(shopping(), TRANSPORT, "price 9", "decline", PRIVATE, "price 9", "decline")
    for again in [PRIVATE, TRANSPORT, "buy_transport 3 VH:SP SP"]:
        assert refused(state, again).rule == "M79"
    assert {"buy_private TC", "buy_transport 2 VH:LB LB"} <= set(legal(state))


def test_a_declined_item_can_be_asked_for_in_the_next_turn():
    state = play(first_operating_turn(), "buy_private T", "price 9", "decline")
    play(state, "pass", "buy_transport 2 depot SP", "pass", "pass")
    assert turn(state) == ("OR1.2", "LG", "track")
    assert "buy_private T" in legal(state)


@pytest.mark.parametrize(
    ("item", "details"),
    [
        pytest.param(PRIVATE, {"owner": 0}, id="own-private"),
        pytest.param(TRANSPORT, {"owner": 0}, id="own-corporation"),
        pytest.param(TRANSPORT, {"vh_stakes": {"pool": 50}, "seat": 1}, id="receivership"),
        pytest.param(PRIVATE, {"consent": False}, id="option-off-private"),
        pytest.param(TRANSPORT, {"consent": False}, id="option-off-transport"),
    ],
)
def test_nobody_is_asked(item, details):
    state = play(shopping(**details), item, "price 9")
    assert (state.to_move, cash(state, "LG")) == (0, [191])


def test_an_export_drops_declined_offers_and_writes_accepted_ones_as_purchases():
    state = first_operating_turn()
    before = len(SiteFormat().write(state).document["actions"])
    play(state, "buy_private UNC", "price 5", "decline", "buy_private T", "price 9", "accept")
    added = SiteFormat().write(state).document["actions"][before:]
    assert [(each["type"], each["company"], each["price"]) for each in added] == [("buy_company", "T", 9)]


def test_an_imported_game_asks_nobody_about_its_past_but_does_when_played_on():
    state = play(first_operating_turn(), "buy_private T", "price 9", "accept")
    imported = SiteFormat().read(SiteFormat().write(state).document)
    assert shown(imported) == shown(state)
    assert turn(play(imported, "buy_private UNC", "price 5"))[2] == "consent"
