"""Every kind of refusal names its rule, says why, and changes nothing.

A case is a position, moves of which the last is refused, the rule, and a phrase of the message.
"""

from functools import partial

import pytest
from moon21.positions import game, new_game, operating, play, refused
from refusals import unreached

AUCTION = new_game
WON_OLS = "buy OLS, lay A7 57M 0"
CONTEST = f"bid UNC, price 35, bid UNC, price 40, {WON_OLS}"
HOLDINGS = {"LG": {0: 50}, "VH": {1: 40, "LG": 10, "pool": 10}}
FULL_HAND = {"LG": {0: 50}, "VH": {0: 50}, "KR": {0: 30}}
LOOP = "E9-D10-D8-E9"
ONE_CORNER = "C15-D14-E13-E11-E9-D10-C11-C13-B14"


def stock(**details):
    return partial(game, "SR2", **{"shares": HOLDINGS, **details})


def corporate(**details):
    return partial(game, "CR2", **{"shares": HOLDINGS, **details})


def step(name, **details):
    return partial(operating, name, **{"cash": {"LG": 100}, **details})


def run(transports="SP2", track="E9-D10", **details):
    return step("run", transports={"LG": transports}, track=track, **details)


def trading(**details):
    """The transport step, with VH as a seller."""
    return step("transports", **{"shares": {"VH": {1: 50}}, "transports": {"VH": "SP2"}, **details})


def in_need(**shares):
    return step("transports", phase=4, cash={"LG": 20, 0: 0}, shares=shares)


def holding_a_presidents_certificate():
    """LG takes VH's president's certificate for the Tunnel Company, and then needs a transport."""
    shares = {"LG": {0: 50}, "VH": {"pool": 20}}
    state = play(game("SR2", shares=shares, privates={"TC": "LG"}, phase=4), "exchange VH 20")
    return play(state, *["pass"] * 5)


def contract():
    return step("track", phase=3, privates={"UNC": 0})


CASES = [
    # The auction
    (AUCTION, "par LG 90", "M14", "In the auction you"),
    (AUCTION, f"{WON_OLS}, bid OLS", "M14", "already sold"),
    (AUCTION, "buy RL", "M14", "Only the first"),
    (AUCTION, "bid OLS", "M15", "cannot be bid on"),
    (AUCTION, "bid RL, price 64", "M15", "from 65 to 540"),
    (AUCTION, "bid RL, price 541", "M15", "from 65 to 540"),
    (AUCTION, "bid RL, pass", "M15", "from 65 to 540"),
    (AUCTION, "bid RL, price 511, pass, pass, buy OLS", "M16", "takes 30, and you have 29"),
    (AUCTION, f"{CONTEST}, bid RL", "M17", "contest comes first"),
    (AUCTION, f"{CONTEST}, buy UNC", "M17", "contest comes first"),
    (AUCTION, "buy OLS, pass", "M69", "placed now"),
    (AUCTION, "buy OLS, lay E7 9 0", "M69", "on a mineral hex"),
    (AUCTION, "buy OLS, lay D10 441M 0", "M69", "yellow tile"),
    (AUCTION, "buy OLS, lay A7 57M 1", "M69", "off the map"),
    (AUCTION, "buy OLS, lay E5 X1 0, token G13a", "M69", "one of the two cities"),
    # Stock rounds
    (stock(), "issue 10", "M22", "In a stock round"),
    (stock(), "par SSF 60", "M10", "reserved"),
    (stock(), "par VH 60", "M25", "already founded"),
    (stock(cash={0: 179}), "par KR 90", "M25", "twice the par"),
    (stock(prices={"LG": (5, 0)}), "sell LG 10, par LG 60", "M66", "never be founded"),
    (
        stock(prices={"LG": (5, 0)}, cash={0: 0, 1: 0, 2: 0}, shares={"LG": {0: 50, 1: 10}}),
        "sell LG 10, par KR 60",
        "M13",
        "pass",
    ),
    (stock(), "buy KR ipo 10", "M26", "founded corporation"),
    (stock(), "buy LG pool 10", "M26", "No share"),
    (stock(), "buy VH ipo 20", "M26", "at a time"),
    (stock(), "buy LG ipo 10", "M26", "holding one corporation, which is 50%"),
    (stock(cash={0: 89}), "buy VH ipo 10", "M26", "Not enough cash"),
    (stock(players=5, shares=FULL_HAND), "par ITC 60", "M27", "limit is reached"),
    (stock(players=5, shares=FULL_HAND, privates={"RL": 0}), "pass", "M27", "only sell"),
    (stock(), "sell VH 10", "M24", "not that many"),
    (stock(shares={"LG": {0: 50, "pool": 40}}), "sell LG 20", "M24", "at most 50%"),
    (stock(), "sell LG 10, sell LG 10", "M24", "one block"),
    (stock(), "sell LG 40", "M24", "another player has 20%"),
    (stock(), "sell LG 10, buy LG ipo 10", "M24", "same round"),
    (stock(), "buy VH pool 10 #8", "M31", "certificate named"),
    (stock(), "sell LG 20 #1 #1", "M31", "do not make up"),
    # Trades and the Tunnel Company
    (stock(), "trade LG VH", "M29", "that you preside"),
    (stock(), "trade KR LG", "M29", "no such share"),
    (stock(), "trade VH LG, give LG, pass, pass, trade LG LG", "M29", "already been traded"),
    (stock(shares={"LG": {0: 50, "LG": 10}}), "trade LG LG", "M29", "another corporation to give"),
    (stock(shares={"LG": {0: 50}, "VH": {0: 30, "LG": 10}}), "sell VH 10, trade VH LG", "M24", "same round"),
    (stock(), "trade VH LG, pass", "M29", "Finish the trade"),
    (stock(), "trade VH LG, give VH", "M29", "different corporation"),
    (stock(), "trade VH LG, give KR", "M29", "can be given"),
    (
        stock(shares={"LG": {0: 50, "LG": 10}, "VH": {1: 50, "LG": 10}}, prices={"VH": 100}, cash={0: 0}),
        "sell LG 10, pass, pass, trade VH LG",
        *("M30", "No trade is on offer"),
    ),
    (stock(), "exchange VH 10", "M74", "has closed"),
    (
        partial(game, "SR1", shares=HOLDINGS, privates={"TC": 0}),
        "exchange VH 10",
        "M74",
        "second stock round",
    ),
    (stock(privates={"TC": "VH"}), "exchange VH 10", "M74", "owner's president"),
    (stock(privates={"TC": 0}), "exchange LG 10", "M74", "no share"),
    (stock(privates={"TC": 0}), "exchange VH 20", "M74", "oldest certificate"),
    # Corporate rounds
    (corporate(), "par KR 60", "M32", "In a corporate round"),
    (corporate(), "issue 60", "M33", "IPO does not have"),
    (corporate(shares={"LG": {0: 20}}), "issue 30", "M33", "may not leave the pool"),
    (corporate(), "issue 10 #1", "M31", "shares of the IPO"),
    (corporate(cash={"LG": 100}), "buy LG ipo 10", "M35", "own IPO"),
    (corporate(shares={"LG": {0: 50}, "VH": {1: 20, "LG": 60}}), "pass", "M36", "over a limit"),
    # The steps of an operating turn
    (step("track"), "token D10", "M40", "track step"),
    (step("token", track="E9-D10"), "lay E7 9 0", "M40", "token step"),
    (run(), "pass", "M40", "run step"),
    (step("transports"), "run", "M40", "transport step"),
    (step("privates", privates={"RL": 1}), "buy_transport 2 depot SP", "M40", "Only privates"),
    (step("track", round_name="OR5.3", transports={"LG": "SP2"}), "pass, pass", "M76", "game is over"),
    # Track and tokens
    (step("track"), "lay D10 9 1", "M3", "does not go on"),
    (step("track"), "lay E9 57M 0", "M3", "does not go on"),
    (step("track", phase=3), "lay D10 441M 1", "M3", "does not go on"),
    (step("track", phase=3, tiles="E7 9 0"), "lay E7 25 0", "M3", "keep all the old track"),
    (step("track", tiles="E7 9 0"), "lay E7 23 0", "M43", "colour"),
    (step("track", tiles="E7 9 0, G13 X1 0"), "lay E5 X1 0", "M43", "supply"),
    (step("track"), "lay I11 57M 0", "M43", "off the map"),
    (step("track"), "lay E7 9 1", "M44", "reachable"),
    (step("track"), "lay E7 9 0, lay D8 9 2", "M45", "must come from the local base"),
    (step("track"), "lay I11 57M 2, lay H10 57M 2", "M45", "must come from the Space Port"),
    (step("track", cash={"LG": 39}), "lay E11 9 0", "M46", "terrain"),
    (step("track", tiles="E7 8 4", privates={"SBC": 0}), "lay F6 9 1", "M47", "Space Bridge"),
    (step("track", tiles="E7 8 4, F6 9 1, F4 9 2", privates={"SBC": "LG"}), "lay G5 7 1", "M47", "one side"),
    (step("track", privates={"T": 0}), "lay F8 X29 1", "M49", "Terminal private"),
    (step("token", track="E9-D10"), "token E9", "M50", "already has a token"),
    (step("token", track="E5a-E7-E9-D8-D6-E5b E9-D10", tokens={"LG": "E5a"}), "token E5b", "M50", "that hex"),
    (step("token", track="C7-D8-E9-D10"), "token C7", "M50", "no free slot"),
    (step("token", track="E9-D10"), "token B4", "M50", "No track"),
    (step("token", track="E9-D10", tokens={"LG": "A7 A9 B4"}), "token D10", "M50", "no token left"),
    (step("token", track="E9-D10", cash={"LG": 24}), "token D10", "M50", "cannot pay"),
    # Running
    (run("SP2 SP3"), "transfer 2 LB, transfer 3 LB", "M51", "Only one"),
    (run(), "transfer 3 LB", "M51", "no transport of that size"),
    (run("SP2 LB2 LB3"), "transfer 2 LB", "M51", "already has two"),
    (run(shares={"LG": {"pool": 50}}), "transfer 2 LB", "M65", "receivership"),
    (run(), "run SP3:E9-D10", "M53", "no SP 3 transport"),
    (run(track="D10-E9-F8"), "run SP2:E9-D10 SP2:E9-F8", "M53", "no SP 2 transport"),
    (run(), "run SP2:E9", "M52", "one stop to another"),
    (run(track="E9-E7-E5a"), "run SP2:E9-E7", "M52", "one stop to another"),
    (run(track="E9-E7-E5a"), "run SP2:E9-E5a", "M42", "jumps"),
    (run(), "run SP2:E9-F8", "M42", "does not follow the track at F8"),
    (run(track="E9-E7-E5a"), "run SP2:E9-E7-E5b", "M42", "does not follow the track at E5b"),
    (run(track="E9-E7-E5a E9-E7-D6-C7"), "run SP2:E5a-E7-D6-C7", "M42", "does not follow the track at E7"),
    (run("SP3", LOOP), f"run SP3:{LOOP}", "M42", "visits E9 twice"),
    (run("SP3", "E9-D10-D12", tokens={"VH": "D10"}), "run SP3:E9-D10-D12", "M42", "D10: others"),
    (
        run("SP4", "E9-D8-D6-C5-B6-A5-A7"),
        "run SP4:E9-D8-D6-C5-B6-A5-A7",
        "M42",
        "A5: a route ends at an off-board",
    ),
    (run("SP3", "E9-D8-C7 D10-D8-C7"), "run SP3:E9-D8-C7-D8-D10", "M42", "cannot pass C7"),
    (run("SP3", "E9-E7-E5a D10-D8-E7-E5a"), "run SP3:E9-E7-E5a-E7-D8-D10", "M42", "same track twice"),
    (
        run("SP2 LB2", "E9-F10-G11-H12-I11"),
        "run SP2:E9-F10-G11-H12-I11 LB2:I11-H12-G11-F10-E9",
        "M53",
        "shares",
    ),
    (run(track="D10-E9-F8"), "run SP2:D10-E9-F8", "M52", "stops: 3"),
    (run("SP4", ONE_CORNER), f"run SP4:{ONE_CORNER}", "M52", "same corner"),
    (run("SP2 SP2", "E9-D10-D12"), "run SP2:E9-D10 SP2:D10-D12", "M52", "corporation's token"),
    (run("LB2"), "run LB2:E9-D10", "M54", "its own base"),
    (run("SP2 SP2", "E9-D10 I11-H10"), "run SP2:E9-D10 SP2:I11-H10", "M54", "share a stop"),
    # Transports
    (trading(transports={"LG": "SP2 SP2"}, cash={"LG": 120}), "buy_transport 2 depot SP", "M59", "has two"),
    (trading(cash={"LG": 240}), "buy_transport 2 depot SP, buy_transport 2 VH:SP SP", "M59", "one purchase"),
    (trading(), "buy_transport 3 depot SP", "M60", "only its next"),
    (trading(transports={"LG": "SP2", "VH": "SP2"}), "buy_transport 2 depot SP", "M60", "depot's price"),
    (trading(transports={"LG": "SP2", "VH": "SP2"}), "buy_transport 2 LG:SP LB", "M60", "from itself"),
    (trading(), "buy_transport 2 VH:LB SP", "M60", "no such transport"),
    (trading(cash={"LG": 0}), "buy_transport 2 VH:SP SP", "M60", "no cash"),
    (trading(), "buy_transport 2 VH:SP SP, price 0", "M60", "from 1 to 100"),
    (trading(), "pass", "M61", "must buy one"),
    (
        trading(cash={"LG": 20, 0: 0}),
        "president_sell LG 10, buy_transport 2 VH:SP SP",
        "M61",
        "only the depot",
    ),
    (trading(), "buy_transport 2 VH:SP SP, price 5, pass", "M79", "accept it or decline it"),
    (trading(), "buy_transport 2 VH:SP SP, price 5, decline, buy_transport 2 VH:SP SP", "M79", "declined"),
    # Emergencies
    (trading(transports={"LG": "SP2", "VH": "SP2"}), "bankrupt", "M62", "no emergency"),
    (in_need(), "buy_transport 4 depot SP", "M62", "together cannot pay"),
    (in_need(VH={1: 50, "LG": 10}), "president_sell LG 10", "M62", "own holdings"),
    (in_need(VH={1: 50, "LG": 40}), "sell VH 40", "M62", "no more than"),
    (in_need(VH={1: 50, "LG": 20}), "sell VH 10 #5", "M62", "oldest certificates"),
    (in_need(VH={1: 50, 0: 40}), "president_sell VH 40", "M62", "no more than"),
    (in_need(LG={0: 50, 1: 50}), "president_sell LG 10", "M62", "largest holder"),
    (in_need(VH={0: 20}), "president_sell VH 20", "M24", "another player has 20%"),
    (in_need(), "president_sell LG 10, president_sell LG 10", "M24", "one block"),
    (holding_a_presidents_certificate, "sell VH 10", "M62", "last resort"),
    (in_need(), "bankrupt", "M63", "can be raised"),
    # Privates
    (step("track", privates={"RL": "VH"}), "buy_private RL", "M68", "a player owns"),
    (step("track", privates={"RL": 0}, cash={"LG": 0}), "buy_private RL", "M68", "no cash"),
    (step("track", privates={"TC": 0}), "buy_private TC, price 101", "M68", "from 1 to 100"),
    (contract(), "buy_private UNC, price 1, lay E7 9 0", "M70", "comes first"),
    (contract(), "buy_private UNC, price 1, depot_add 10", "M70", "size 10"),
    (contract(), "buy_private UNC, price 1, depot_add 2", "M70", "left in the depot"),
    (step("track", privates={"RL": 0}), "lab D10", "M72", "owns the Research Lab"),
    (step("track", privates={"RL": "LG"}), "lab E9", "M72", "goes on a mineral"),
    (step("track", privates={"T": "LG", "RL": 0}), "lay F8 X29 0, buy_private RL", "M73", "free token"),
]


def error_of(build, moves):
    *before, last = moves.split(", ")
    return refused(play(build(), *before), last, in_record="#" in last)


@pytest.mark.parametrize(
    ("build", "moves", "rule", "phrase"), CASES, ids=[f"{case[2]} {case[3]}" for case in CASES]
)
def test_the_move_is_refused_by_its_rule(build, moves, rule, phrase):
    error = error_of(build, moves)
    assert error.rule == rule
    assert phrase in str(error)


def test_every_refusal_in_the_rules_has_a_case():
    errors = [error_of(build, moves) for build, moves, _, _ in CASES]
    assert unreached("spacetable.games.moon21.rules", errors) == set()
