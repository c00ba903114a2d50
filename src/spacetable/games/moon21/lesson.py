"""The guided first game: the rules' worked example, from the auction to the first size 3 transport."""

from spacetable.core.errors import N_
from spacetable.core.game import Setup
from spacetable.core.lessons import Lesson, Step, script
from spacetable.games.moon21.rules.hexes import HEX_INDEX


def _hex(name: str) -> str:
    return f"#hexes > :nth-child({HEX_INDEX[name] + 1})"


SAVE_CASH = N_("You can afford it, but that cash is meant for your corporation.")
OWN_FIRST = N_("That would fund a rival’s corporation, while yours has not floated.")
ONE_CORPORATION = N_("A second corporation would spread your cash too thin.")
NO_BID = N_("A bid ties up cash until that private is sold, and you will need yours for a corporation.")
NO_SALE = N_("LG needs its shares sold out of the IPO, and you want to stay its largest holder.")
KEEP_CASH = N_("Other shares can wait: LG needs its cash for track and transports.")
LATER = N_("That is allowed, but LG needs its cash for transports first.")
NO_TOKEN = N_("A token would cost ₡25, and no rival can block LG’s short routes yet.")
NEEDS_TRACK = N_("Without track, LG’s transports will have nowhere to run.")
TWO_TRANSPORTS = ("buy_transport 2 depot LB", "buy_transport 2 depot SP")

STEPS = (
    Step(
        N_(
            "In 21Moon you are an investor. You buy shares in corporations that lay track and haul "
            "minerals. After five turns, whoever has the most in cash and shares wins."
        ),
        look=".purses .own",
        rule="aim",
    ),
    Step(
        N_(
            "First, six private companies are sold, in a fixed order. Each has a special power, and most "
            "pay their owner an income. You are after the {Research Lab}, which is fourth in line."
        ),
        look="#private-RL",
        tab="privates",
        rule="privates",
    ),
    Step(
        N_(
            "You may buy the first in line, bid on a later one, or pass. Passing costs nothing, and you "
            "stay in the auction."
        ),
        N_("Pass, and let your rivals buy."),
        script("pass"),
        script("buy OLS; lay A7 57M 0; buy UNC"),
        look=".private.first",
        tab="privates",
        mistakes={
            "buy *": SAVE_CASH,
            "bid *": NO_BID,
        },
        rule="auction",
    ),
    Step(
        N_("Two are sold, and one more stands before the {Research Lab}. Your rivals want it more than you."),
        N_("Pass again."),
        script("pass"),
        script("buy SBC; pass"),
        look=".private.first",
        tab="privates",
        mistakes={
            "buy *": SAVE_CASH,
            "bid *": NO_BID,
        },
        rule="auction",
    ),
    Step(
        N_(
            "Now it is first in line. It costs ₡60 and pays you ₡10 in every operating round. Later you can "
            "sell it to a corporation, even your own."
        ),
        N_("Buy the {Research Lab}."),
        script("buy RL"),
        script("buy T; buy TC"),
        look=".private.first",
        tab="privates",
        mistakes={"pass": N_("If you pass now, a rival can take it."), "bid *": NO_BID},
        rule="lab",
    ),
    Step(
        N_(
            "Each turn opens with a stock round. To found a corporation, you set its share price and buy "
            "two of its ten shares. That makes you president: you make its decisions."
        ),
        N_("Found LG at ₡90."),
        script("par LG 90"),
        script("par VH 60; par KR 60"),
        mistakes={
            "par LG *": N_("A lower price costs you less, but puts less in LG’s treasury for transports."),
            "par *": N_("This lesson follows LG, whose base has a rich mineral next door."),
            "pass": N_("Cash earns nothing. Shares pay you and rise in price."),
        },
        tab="stock",
        rule="founding",
    ),
    Step(
        N_(
            "Your ₡180 went into LG’s treasury. That money is LG’s, and no longer yours. It pays for track "
            "and transports, and counts for nothing in your score."
        ),
        look="#charter-LG",
        tab="stock",
        rule="corporations",
    ),
    Step(
        N_(
            "Unsold shares lie in the IPO, and their price goes to the treasury. LG floats, and can start "
            "work, once five shares have left it. You may buy one each time it is your move."
        ),
        N_("Buy a share of LG."),
        script("buy LG ipo 10"),
        script("buy VH ipo 10; buy KR ipo 10"),
        mistakes={
            "buy *": OWN_FIRST,
            "par *": ONE_CORPORATION,
            "pass": NO_SALE,
        },
        tab="stock",
        rule="buying",
    ),
    Step(
        N_("Three shares are out. Each one that you hold will also earn you a tenth of what LG pays out."),
        N_("Buy another share of LG."),
        script("buy LG ipo 10"),
        script("pass; pass"),
        mistakes={
            "buy *": OWN_FIRST,
            "par *": ONE_CORPORATION,
            "pass": NO_SALE,
            "sell *": NO_SALE,
        },
        tab="stock",
        rule="shares",
    ),
    Step(
        N_(
            "You hold four shares, and LG has ₡360. It can sell the fifth share itself, so keep your last "
            "₡120. The round ends when everybody passes in a row."
        ),
        N_("Pass."),
        script("pass"),
        mistakes={
            "buy LG *": N_("That would float LG too, but with your cash. Next you will see a cheaper way."),
            "sell *": NO_SALE,
        },
        rule="stock-round",
    ),
    Step(
        N_(
            "In the corporate round, corporations deal in shares. LG can issue one to the pool, for ₡90 "
            "from the bank. Issuing lowers the price, but not before a corporation has floated."
        ),
        N_("Issue one share, which floats LG."),
        script("issue 10"),
        look="#charter-LG",
        tab="stock",
        mistakes={
            "issue *": N_("One is enough. Shares left in the pool pull the price down in later turns."),
            "pass": N_("LG would not float, and would sit out both operating rounds."),
            "buy *": KEEP_CASH,
        },
        rule="issuing",
    ),
    Step(
        N_("LG has floated, with ₡450. It could buy a rival’s share, but it has better uses for the money."),
        N_("End LG’s turn."),
        script("pass"),
        script("issue 20; pass; issue 20; pass"),
        mistakes={"issue *": N_("LG has floated now, and has cash enough."), "buy *": KEEP_CASH},
        rule="corporate-round",
    ),
    Step(
        N_(
            "Two operating rounds follow. Every corporation works from two bases. One is the Space Port, "
            "which all share: what is earned from here is paid to the shareholders."
        ),
        look=_hex("E9"),
        tab="map",
        rule="bases",
    ),
    Step(
        N_(
            "The other is its own local base, and LG’s is on I11. What is earned from here stays in the "
            "treasury. So one base makes you rich, and the other keeps LG going."
        ),
        look=_hex("I11"),
        tab="map",
        rule="bases",
    ),
    Step(
        N_(
            "LG may lay one tile from each base. Next to the Space Port, D10 has Helium-3, which pays ₡30 "
            "on a yellow tile. Building on a mineral costs ₡20."
        ),
        N_("Lay the straight tile on D10, pointing at the Space Port."),
        script("lay D10 57M 1"),
        mistakes={
            "lay D10 *": N_("That joins up too, but the straight tile leads on to the west."),
            "lay I11 *": N_("That hex comes next. Start at the Space Port."),
            "pass": NEEDS_TRACK,
        },
        tab="map",
        rule="track",
    ),
    Step(
        N_(
            "The local base needs a tile of its own before track can grow from it. That one is free. Aim "
            "it at the mineral on H10, to the north-west."
        ),
        N_("Lay the straight tile on I11, pointing at H10."),
        script("lay I11 57M 2"),
        mistakes={
            "lay I11 *": N_("That is not the straight tile, turned to point at H10."),
            "pass": NEEDS_TRACK,
        },
        tab="map",
        rule="track",
    ),
    Step(
        N_(
            "A token holds a place in a city. A city full of rivals’ tokens blocks routes through it. LG "
            "already has one on each base, which is enough for now."
        ),
        N_("Press “{No token}”."),
        script("pass"),
        mistakes={"token *": NO_TOKEN, "buy_private *": LATER},
        rule="tokens",
    ),
    Step(
        N_(
            "LG has no transport yet, so it ran nothing and paid nothing. A turn without a payout moves "
            "the share price left, here from ₡90 to ₡80. Every new corporation starts like this."
        ),
        look="#marker-LG",
        tab="stock",
        rule="payout",
    ),
    Step(
        N_(
            "Transports earn the money. A size 2 costs ₡120, and runs a route of two stops. Each belongs to "
            "one base, and each base may get one a turn."
        ),
        N_("Buy one for each base."),
        TWO_TRANSPORTS,
        also=[TWO_TRANSPORTS[::-1]],
        mistakes={"pass": N_("A base without a transport earns nothing."), "buy_private *": LATER},
        rule="transports",
    ),
    Step(
        N_("Last, a corporation may buy private companies from players. LG will keep its ₡190 instead."),
        N_("End LG’s turn, and watch your rivals buy the other size 2s."),
        script("pass"),
        script(
            "pass; pass; buy_transport 2 depot LB; buy_transport 2 depot SP; pass;"
            "pass; pass; buy_transport 2 depot LB; pass; pass"
        ),
        mistakes={"buy_private *": LATER},
        rule="privates",
    ),
    Step(
        N_(
            "The second operating round begins, and your private has paid you ₡10 again. The local base "
            "can now reach H10, whose Armalcolite pays ₡40."
        ),
        N_("Lay the straight tile on H10, joined to I11."),
        script("lay H10 57M 2"),
        mistakes={
            "lay H10 *": N_("That joins up too, but the straight tile leads on towards the Space Port."),
            "pass": N_("The transport at the local base still has no second stop to run to."),
        },
        tab="map",
        rule="minerals",
    ),
    Step(
        N_("Both transports now have a route. They can take only two stops each, so more track can wait."),
        N_("Press “{No more tiles}”, and then “{No token}”."),
        script("pass; pass"),
        mistakes={"token *": NO_TOKEN, "buy_private *": LATER},
        rule="routes",
    ),
    Step(
        N_(
            "A route earns the sum of its stops. From the local base, ₡30 + ₡40 makes ₡70 for the treasury. "
            "From the Space Port, ₡20 + ₡30 makes ₡50 for the shareholders."
        ),
        N_("Run the routes on the map."),
        script("run LB2:I11-H10 SP2:E9-D10"),
        mistakes={
            "run*": N_("That earns less than the best run, which the table has found for you."),
            "transfer *": N_("Each base has a route for one transport, so leave them where they are."),
        },
        rule="revenue",
    ),
    Step(
        N_(
            "That paid ₡5 a share, so ₡20 to you. A payout of at least half the share price moves the price "
            "right, and LG is back at ₡90. Twice the price would move it two steps."
        ),
        look="#marker-LG",
        tab="stock",
        rule="payout",
    ),
    Step(
        N_(
            "The size 2s are sold out, so the depot offers a size 3 for ₡150. The first of each size starts "
            "a new phase for everybody. Phase 3 brings green tiles."
        ),
        N_("Buy it for the Space Port."),
        script("buy_transport 3 depot SP"),
        mistakes={
            "buy_transport 3 depot LB": N_("There it would earn for the treasury. Now let it earn for you."),
            "pass": N_("LG can afford it, and a longer route pays more."),
        },
        rule="phases",
    ),
    Step(
        N_(
            "A green tile replaces a yellow one and adds track, but check the mineral first. On green, D10 "
            "would rise from ₡30 to ₡40, while H10 would fall from ₡40 to ₡30."
        ),
        look=_hex("H10"),
        tab="map",
        rule="upgrades",
    ),
    Step(
        N_(
            "Transports rust. The first size 5 removes every 2, the first 6 every 3, and the first 10 "
            "every 4. A corporation that loses its last must buy another, and its president pays what it "
            "cannot."
        ),
        look=".supply .sheet",
        tab="supply",
        rule="phases",
    ),
    Step(
        N_(
            "The game has five turns like this one, and the last has a third operating round. Private "
            "companies close in turn 4, so sell yours to LG before then."
        ),
        look=".supply .calendar",
        tab="supply",
        rule="calendar",
    ),
    Step(
        N_(
            "Your score is your cash plus your shares at their price: ₡580 now, counting your private. "
            "Routes that cross the Moon from east to west win end tokens, each worth ₡50 a share."
        ),
        look=".purses .own",
        rule="scoring",
    ),
    Step(N_("That is a whole turn of 21Moon, and you are in the lead. LG is yours to run from here.")),
)


def approach(move: str) -> list[str]:
    match move.split():
        case ["lay", place, tile, _]:
            picked = f"#table:has(#hex-{place}.picked)"
            turning = f"{picked}:has(#tile-{tile}[aria-pressed=true]) #turn"
            return [turning, f"{picked} #tile-{tile}", f"#hex-{place}"]
    return []


LESSON = Lesson(Setup("21moon", 1, ("", "", ""), "18", {"consent": True}), (), STEPS, approach)
