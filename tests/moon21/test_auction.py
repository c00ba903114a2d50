"""The auction of the privates (M14 to M21), and placing the Old Landing Site (M69)."""

from moon21.positions import cash, legal, new_game, play, refused, shown, turn

LANDING = "lay A7 57M 0"
ALL_PASS = ["pass"] * 3


def price_range(state):
    prices = legal(state)
    return prices[0], prices[-1]


def test_a_player_buys_the_first_private_bids_on_another_or_passes():
    assert legal(new_game()) == ["buy OLS", "bid UNC", "bid SBC", "bid RL", "bid T", "bid TC", "pass"]


def test_a_bid_is_any_amount_from_five_over_the_price_or_the_top_bid():
    state = play(new_game(), "bid RL")
    assert legal(state) == [f"price {amount}" for amount in range(65, 541)]
    assert price_range(play(state, "price 67", "bid RL")) == ("price 72", "price 540")


def test_a_player_may_raise_their_own_top_bid_which_it_replaces():
    state = play(new_game(), "bid RL", "price 500", "pass", "pass", "bid RL", "price 540")
    assert shown(state)["auction"]["RL"]["bids"] == [540, 0, 0]


def test_an_outbid_bid_still_commits_its_money():
    state = play(new_game(), "bid RL", "price 400", "bid RL", "price 405", "pass", "bid TC")
    assert price_range(state) == ("price 105", "price 140")
    assert cash(state, 0) == [540]


def test_lone_bids_are_honoured_up_to_the_first_private_without_one():
    state = play(new_game(), "bid UNC", "price 35", "bid RL", "price 70", "buy OLS")
    assert [shown(state, seat)["privates"] for seat in range(3)] == [["UNC"], [], ["OLS"]]
    assert cash(state, 0, 1, 2) == [505, 540, 510]


def test_the_lowest_bidder_raises_or_withdraws_and_the_last_pays_their_bid():
    state = play(new_game(), "bid UNC", "price 35", "bid UNC", "price 40", "bid UNC", "price 45", "buy OLS")
    assert turn(state) == ("auction", 0, "landing_tile")
    assert turn(play(state, LANDING)) == ("auction", 0, "contest")
    assert legal(state) == ["bid UNC", "pass"]
    assert turn(play(state, "bid UNC", "price 50")) == ("auction", 1, "contest")
    assert turn(play(state, "pass")) == ("auction", 2, "contest")
    assert turn(play(state, "pass")) == ("auction", 1, "auction")
    assert cash(state, 0, 1, 2) == [540 - 30 - 50, 540, 540]


def test_a_bidder_who_cannot_raise_must_still_pass():
    state = play(new_game(), "bid UNC", "price 35", "bid UNC", "price 540", "buy OLS", LANDING)
    assert (state.to_move, legal(state)) == (0, ["pass"])


def test_pitfall_1_a_circle_of_passes_takes_ten_off_the_last_private_and_pays_no_income():
    state = play(new_game(), "buy OLS", LANDING, "buy UNC", "buy SBC", "buy RL", "buy T")
    before = cash(state, 0, 1, 2)
    assert shown(play(state, *ALL_PASS))["auction"]["TC"]["price"] == 90
    assert cash(state, 0, 1, 2) == before
    assert shown(play(state, "pass", "pass"))["auction"]["TC"]["price"] == 90
    assert shown(play(state, "pass"))["auction"]["TC"]["price"] == 80


def test_pitfall_1_at_zero_the_next_player_takes_the_private_and_has_had_their_turn():
    state = play(new_game(), *ALL_PASS * 3)
    assert (shown(state, 0)["privates"], cash(state, 0)) == (["OLS"], [540])
    assert turn(play(state, LANDING)) == ("auction", 1, "auction")
    assert shown(state)["auction"]["UNC"]["price"] == 30


def test_a_bid_restarts_the_count_of_passes():
    state = play(new_game(), "pass", "pass", "bid TC", "price 105", "pass", "pass")
    assert shown(state)["auction"]["OLS"]["price"] == 30


def test_priority_goes_to_whoever_would_have_had_the_next_turn():
    state = play(new_game(), "buy OLS", LANDING, "buy UNC", "buy SBC", "buy RL", "pass", "buy T", "buy TC")
    assert turn(state) == ("SR1", 1, "stock")


def test_the_landing_site_is_laid_free_and_unconnected_with_its_black_token():
    state = play(new_game(), "buy OLS", "lay J10 6M 0")
    assert (shown(state)["tiles"], shown(state)["ols_token"]) == ({"J10": ["6M", 0]}, "J10")
    assert cash(state, 0) == [510]


def test_the_landing_sites_buyer_chooses_the_city_of_a_double_tile():
    state = play(new_game(), "buy OLS", "lay E5 X2 0")
    assert legal(state) == ["token E5a", "token E5b"]
    assert shown(play(state, "token E5b"))["ols_token"] == "E5b"


def test_the_landing_site_may_not_touch_the_rift():
    assert refused(play(new_game(), "buy OLS"), "lay H2 5M 0").rule == "M69"
