"""Standing orders for hiring and building, and the tab that gives them."""

import random

import pytest
from pages import OrdersTab, Page
from standing import Standing, refusal
from star_architect.positions import asked, game, hiring, new_game, play, shown, stock

from spacetable.core.orders import Order

POD = "build C13 0,-1"  # the Escape Pod costs 2 energy
QUARTERS = "build C27 0,-1"  # the Crew Quarters cost 5


def before_building(phase="energy", hand="C13 C27 B1", markers="3e 3p", first=1, **details):
    """A game of two in which seat 1 goes first."""
    return game(phase, players=2, first=first, hands={0: hand}, markers={0: markers}, **details)


def last_to_build(coming, **details):
    """Seat 0 has had its chance to build, and seat 1's pass will turn up the event `coming`."""
    return play(before_building("building", first=0, coming=coming, piles=("H07", "H06"), **details), "pass")


def test_a_highest_bid_opens_at_the_minimum_and_raises_by_one():
    order = Standing(hiring(9, 9), "hire H16 7").after("bid 5", "pass")
    assert (order.made, order.end) == (["open 2", "bid 3", "bid 6"], "done")
    assert (shown(order.state, 0)["heroes"], stock(order.state, 0)) == (["H16"], "0e 3p")
    assert order.line == "Bid up to 7 for the Reporter in turn 1."


def test_a_highest_bid_goes_to_its_limit_and_no_further():
    order = Standing(hiring(9, 9, first=1), "hire H15 6").after("open 1", "bid 5", "bid 7")
    assert (order.made, order.end) == (["bid 6", "pass"], "Player 2 hired the Pilot with a bid of 7.")


def test_rivals_see_the_same_whatever_the_limit_until_it_is_reached():
    low, high = (Standing(hiring(9, 9), f"hire H15 {limit}").after("bid 4").state for limit in (5, 9))
    assert (low.history(), low.view(1)) == (high.history(), high.view(1))


@pytest.mark.parametrize(("text", "made"), [("hire H15 6", []), ("hire H15 6 only", ["pass"])])
def test_another_heros_auction_is_left_to_the_player_unless_the_order_says_only(text, made):
    order = Standing(hiring(9, 9, 9, first=2), text).after("open 2", "bid 3")
    assert (order.made, order.end) == (made, None)


def test_an_order_leaves_the_player_to_name_the_bid_in_an_auction_they_opened():
    order = Standing(play(hiring(9, 9), "open 1"), "hire none")
    assert order.made == []
    assert order.after("bid 3", "bid 4").made == ["pass"]


def test_no_hiring_opens_nothing_and_is_done_with_the_phase():
    order = Standing(hiring(9, 9), "hire none").after("pass")
    assert (order.made, order.end, asked(order.state)[0]) == (["pass"], "done", "energy")


@pytest.mark.parametrize(
    ("text", "people", "end"),
    [
        ("hire none", 7, "A new hero has turned up: the Doctor."),
        ("hire H16 5 only", 7, "A new hero has turned up: the Doctor."),
        ("hire none", 6, None),
        ("hire none always", 7, None),
    ],
)
def test_a_new_hero_stops_an_order_if_the_seat_could_bid_for_it(text, people, end):
    state = hiring(people, 9, 9, first=1, piles=("H15 H07", "H16"))
    order = Standing(state, text).after("open 1", "bid 3", "pass")
    assert (order.made, order.end) == (["pass"], end)


def test_a_hiring_order_given_after_hiring_is_for_the_next_turn_and_counts_on_its_supply():
    state = last_to_build("V18", markers="3e 5p")
    assert refusal(state, "hire H07 8") == "Your highest bid for the Doctor must be from 7 to 7."
    order = Standing(state, "hire H07 7").after("pass")
    assert order.line == "Bid up to 7 for the Doctor in turn 2."
    assert (order.made, order.end) == (["open 1", "bid 7"], "done")


@pytest.mark.parametrize(
    ("text", "people", "coming", "reason"),
    [
        ("hire H06 8", 6, "V10", "You have too few people for your highest bid of 8: only 6."),
        ("hire H06 8", 6, "V13", "Hiring ended with no auction for the Power Engineer."),
        ("hire none", 2, "V04", "You now have enough people for the Power Engineer."),
    ],
)
def test_the_next_event_can_stop_a_hiring_order(text, people, coming, reason):
    order = Standing(last_to_build(coming, markers=f"3e {people}p"), text).after("pass")
    assert (order.made, order.end) == ([], reason)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("sell", "“sell” is not a Star Architect order."),
        ("hire H15 -1", "“hire H15 -1” is not a Star Architect order."),
        ("hire H01 5", "The hero “H01” is not on offer."),
        ("hire H15 4", "Your highest bid for the Pilot must be from 5 to 6."),
        ("hire H15 7", "Your highest bid for the Pilot must be from 5 to 6."),
        ("hire H07 7", "The Doctor takes a bid of at least 7, and you would have 6."),
    ],
)
def test_a_hiring_order_that_could_not_work_is_refused(text, reason):
    state = play(hiring(6, 9, 9, first=1, piles=("H15", "H07")), "open 1", "bid 4")
    assert refusal(state, text) == reason


def test_an_order_cannot_bring_a_seat_back_into_an_auction():
    state = play(hiring(9, 9, 9, first=2), "open 1", "bid 3", "pass")
    assert refusal(state, "hire H15 6") == "You are out of the auction for the Pilot."


def test_no_order_is_taken_for_a_turn_after_the_last():
    state = play(before_building("building", first=0, turn=20), "pass")
    assert refusal(state, "hire none") == "There is no more hiring in this game."
    assert refusal(state, POD) == "You have no more chances to build in this game."
    assert refusal(play(state, "pass"), POD) == "The game is over."


@pytest.mark.parametrize("hand", ["C13", "C13 B1"])
def test_a_queued_build_passes_the_energy_phase_whatever_is_held_and_builds(hand):
    order = Standing(before_building(hand=hand), POD).after("pass", "pass")
    assert (order.made, order.end) == (["pass", POD], "done")
    assert order.line == "Build the Escape Pod at 0,-1 in turn 1."


def test_a_queued_build_can_play_an_energy_card_first():
    order = Standing(before_building(), f"{QUARTERS} B1").after("pass", "pass")
    assert (order.made, order.end) == (["play B1", QUARTERS], "done")
    assert order.line == "Play the Battery Pack, then build the Crew Quarters at 0,-1 in turn 1."


def test_a_queued_build_plays_one_card_of_each_kind_where_two_are_allowed():
    order = Standing(before_building(hand="C13 B1 B1", markers="0e 0p", event="V18"), f"{POD} B1")
    assert order.after("pass", "pass").made == ["play B1", "pass", POD]
    order = Standing(before_building("building", first=0, event="V17"), POD)
    assert (order.end, asked(order.state)) == ("done", ("building", 0))


def test_a_build_queued_for_the_next_turn_counts_on_its_supply_and_leaves_hiring_alone():
    order = Standing(last_to_build("V16", markers="3e 4p"), QUARTERS).after("pass")
    assert (order.made, asked(order.state)) == ([], ("hiring", 0))
    assert (order.after("pass", "pass", "pass").made, order.end) == (["pass", QUARTERS], "done")


@pytest.mark.parametrize(
    ("text", "markers", "coming", "reason"),
    [
        (POD, "3e 3p", "V12", "The event Radiation Storm changes what you may play or build."),
        (POD, "3e 3p", "V17", "The event Double Shift changes what you may play or build."),
        (POD, "3e 3p", "V18", "The event Peak Output changes what you may play or build."),
        (f"{POD} B1", "1e 3p", "V14", "The event Eclipse changes what you may play or build."),
        (POD, "3e 3p", "V14", None),
        (POD, "3e 3p", "V06", "You have drawn more than the supply’s one card."),
        (POD, "3e 3p", "V02", None),
        (QUARTERS, "3e 3p", "V02", "The Crew Quarters costs 5 energy, and you would have 4."),
        (f"{QUARTERS} B1", "1e 3p", "V02", "The Crew Quarters costs 5 energy, and you would have 4."),
        (f"{POD} B1", "0e 3p", "V05", "The Battery Pack would now give only 1 energy."),
    ],
)
def test_the_next_event_can_stop_a_queued_build_before_it_spends_anything(text, markers, coming, reason):
    order = Standing(last_to_build(coming, markers=markers), text).after("pass")
    assert (order.made, order.end) == ([], reason)


def test_hiring_with_the_people_that_a_build_needs_stops_it():
    state = before_building("hiring", "C34", "3e 4p", first=0, piles=("H15", "H16"))
    order = Standing(state, "build C34 0,-1").after("open 1", "bid 3")
    assert order.end == "You would have too few people: the Pump Room takes 2, and you would have 1."


@pytest.mark.parametrize(
    ("trick", "reason"),
    [("trick H02 0 1,0", "Your station has changed."), ("trick H05 0", "You no longer hold the Escape Pod.")],
)
def test_a_trick_can_stop_a_queued_build(trick, reason):
    state = before_building(
        "end", "C13", stations={0: "C16 1,0  C15 0,1"}, heroes={1: "H02 H05"}, coming="V16"
    )
    assert Standing(state, POD).after(trick).end == reason


def test_a_build_does_not_follow_an_energy_card_that_was_never_played():
    order = Standing(before_building(), f"{POD} B1").unheeded("pass", "pass", "pass")
    assert (order.made, order.end) == ([], "The Battery Pack was not played.")


def test_a_queued_build_is_not_carried_into_a_later_turn():
    order = Standing(before_building("building", coming="V16"), POD).unheeded("pass", "pass")
    assert (order.made, order.end) == ([], "Your chance to build the Escape Pod has gone by.")


@pytest.mark.parametrize(
    ("text", "details", "reason"),
    [
        ("build C13", {}, "“build C13” is not a Star Architect order."),
        ("build C13 here", {}, "“build C13 here” is not a Star Architect order."),
        ("build B2 0,-1", {}, "You do not hold the card “B2”."),
        ("build B1 0,-1", {}, "The Battery Pack is not a compartment."),
        ("build C13 0,0", {}, "The Control Compartment is already there."),
        (QUARTERS, {}, "The Crew Quarters costs 5 energy, and you would have 3."),
        (f"{POD} C27", {}, "The Crew Quarters is not a bonus energy card."),
        (f"{POD} B1", {"markers": "5e 3p"}, "You would gain nothing from the Battery Pack."),
        (f"{POD} B1", {"phase": "building"}, "You can play no energy card before that build."),
    ],
)
def test_a_build_that_could_not_work_is_refused(text, details, reason):
    assert refusal(before_building(**details), text) == reason


def test_the_tab_leads_from_a_card_to_a_cell_to_the_ways_of_paying():
    state = before_building(hand="C27 C48 B1")
    assert OrdersTab(state).drafts == [{"order_card": "C27"}]
    assert "The Spaceport costs 8 energy, and you would have 3." in OrdersTab(state).reasons
    site = {"order_card": "C27", "order_cell": "0,-1"}
    assert site in OrdersTab(state, draft={"order_card": "C27"}).drafts
    assert [text for text in OrdersTab(state, draft=site).orders if "build" in text] == [f"{QUARTERS} B1"]


@pytest.mark.parametrize(
    "draft", [{"order_card": "C01"}, {"order_card": "C13", "order_cell": "9,9"}, {"order_cell": "<"}]
)
def test_the_tab_offers_no_build_for_a_draft_that_makes_no_sense(draft):
    assert not [text for text in OrdersTab(before_building(), draft=draft).orders if "build" in text]


def test_the_tab_shows_the_orders_that_stand():
    assert OrdersTab(before_building(), standing=[Order("hire none"), Order(POD)]).pressed == [
        "hire none",
        POD,
    ]
    tab = OrdersTab(hiring(9, 9, first=1), standing=[Order("hire H15 7 only")])
    assert 'min="3" max="9" value="7"' in tab.html
    assert tab.html.count('value="only" checked') == 1


def test_the_tab_warns_of_closing_the_last_exit():
    state = before_building(stations={0: "C15 0,1  C16 1,0  C14 -1,0"})
    assert "last exit" in OrdersTab(state, draft={"order_card": "C13", "order_cell": "0,-1"}).text
    assert (
        "last exit"
        not in OrdersTab(before_building(), draft={"order_card": "C13", "order_cell": "0,-1"}).text
    )


def test_there_is_no_tab_where_no_order_can_be_given():
    with pytest.raises(StopIteration):
        Page(before_building(), tab="orders")


def offered(state, seat, whims):
    """An order that a player could come to by pressing things in the tab."""
    tab = OrdersTab(state, seat)
    for _ in ("card", "cell"):
        if tab.drafts:
            tab = OrdersTab(
                state, seat, whims.choice([each for each in tab.drafts if "order_cell" in each] or tab.drafts)
            )
    limit = tab.html.partition('" max="')[2].partition('"')[0]
    texts = [text.format(price=limit, others=whims.choice(["", "only"])) for text in tab.orders]
    return whims.choice(texts) if texts else None


def test_in_random_games_an_offered_order_makes_only_legal_moves_and_ends_in_its_turn():
    made = set()
    for seed in range(3):
        whims, state = random.Random(seed), new_game(2 + seed, seed, stacked=seed == 1)
        while not state.is_over:
            seat = whims.randrange(2 + seed)
            if whims.random() < 0.15 and (text := offered(state, seat, whims)):
                order = Standing(state.clone(), text, seat)
                while order.end is None:
                    assert order.state.position.turn <= order.order.memory["turn"]
                    order.after(whims.choice(order.state.legal_moves()))
                made.update(move.split()[0] for move in order.made)
            state.apply(whims.choice(state.legal_moves()))
    assert made == {"open", "bid", "pass", "play", "build"}
