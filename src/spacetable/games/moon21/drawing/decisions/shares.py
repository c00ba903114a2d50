"""Decisions about shares: the stock round, the corporate round, trades and the Tunnel exchange."""

from spacetable.games.moon21.drawing.desk import Decision, Desk
from spacetable.games.moon21.rules import buying, corporate_round, market, trades, tunnel
from spacetable.games.moon21.rules.components import CORPORATIONS, TC
from spacetable.games.moon21.rules.holders import IPO
from spacetable.games.moon21.rules.moves import BUY, EXCHANGE, GIVE, ISSUE, PAR, SELL, TRADE, Move
from spacetable.games.moon21.rules.state import MoonState
from spacetable.markup import Why


def stock(desk: Desk) -> Decision:
    _ = desk.gettext
    position = desk.position
    seat = position.stock.seat
    if take := desk.drafted("take", TRADE):
        return _giving(desk, desk.after(take)[0], (str(take),))
    if buying.over_certificate_limit(position, seat):
        prompt = _("{name}, you are over the certificate limit and must sell.")
    elif desk.moves(BUY) and desk.moves(PAR):
        prompt = _("{name}, buy a share, found a corporation, or pass.")
    elif desk.moves(PAR):
        prompt = _("{name}, found a corporation by picking its price, or pass.")
    elif desk.moves(BUY):
        prompt = _("{name}, buy a share or pass.")
    else:
        prompt = _("{name}, you can buy nothing now. Sell or trade, or pass.")
    values = {
        "takes": [
            (CORPORATIONS[move.a], CORPORATIONS[move.b], move) for move in trades.takes(position, seat)
        ],
        "tunnel": _tunnel_note(desk, seat),
        "certificates": position.certificate_count(seat),
        "sold": position.stock.acted,
    }
    return _selling(desk, seat) or Decision(prompt.format(name=desk.names[seat]), "stock", values=values)


def corporate(desk: Desk) -> Decision:
    position = desk.position
    corporation = position.acting()
    most = max(corporate_round.issuable(position, corporation), min(1, position.shares(IPO, corporation)))
    drops = corporate_round.issue_drops_price(position, corporation)
    values = {
        "issues": [(shares, Move(ISSUE, shares)) for shares in range(1, most + 1)],
        "price_after": market.PRICES[market.down(corporation.cell) if drops else corporation.cell],
        "sold": position.sold_this_turn[corporation.treasury] != 0,
    }
    prompt = desk.gettext("{corporation} may issue or sell shares, then buy one with its own cash.")
    return _selling(desk, corporation.treasury) or Decision(
        prompt.format(corporation=desk.view["acting"]), "corporate", values=values
    )


def give(desk: Desk) -> Decision:
    return _giving(desk, desk.state, ())


def drafted_exchange(desk: Desk) -> Decision | None:
    if "exchange" not in desk.draft or not desk.moves(EXCHANGE):
        return None
    taker = desk.holder_name(desk.position.owners[TC])
    prompt = desk.gettext("Exchange the Tunnel Company: pick the pool share that {name} gets.")
    offers = [(CORPORATIONS[move.a], move.b, move) for move in desk.moves(EXCHANGE)]
    return Decision(prompt.format(name=taker), "exchange", values={"offers": offers})


def _tunnel_note(desk: Desk, seat: int) -> str | None:
    """`None` if the seat has no say over the Tunnel Company; or else why it cannot be exchanged, if so."""
    if tunnel.controller(desk.position) != seat:
        return None
    if desk.moves(EXCHANGE):
        return ""
    if any(each.get("pool") for each in desk.view["corporations"].values()) or desk.position.turn == 1:
        return desk.why_not(Move(EXCHANGE, 0, 1))
    return Why(desk.gettext("The pool has no shares."), "M74")


def _selling(desk: Desk, holder: int) -> Decision | None:
    first = desk.drafted("sell", SELL)
    if first is None:
        return None
    held = desk.position.shares(holder, desk.position.corporations[first.a])
    name = CORPORATIONS[first.a]
    blocks = [(shares, Move(SELL, first.a, shares)) for shares in range(1, held + 1)]
    prompt = desk.gettext("Sell how much of {corporation}? It cannot be bought back in this round.")
    return Decision(prompt.format(corporation=name), "sell", values={"name": name, "blocks": blocks})


def _giving(desk: Desk, state: MoonState, before: tuple[str, ...]) -> Decision:
    """`state` is the game just after the take, which `before` makes if it is only drafted."""
    stock_round = state.position.stock
    gives = []
    for move in state.legal_moves():
        if move.kind == GIVE:
            moves = (*before, str(move))
            given = desk.position.corporations[move.a]
            after = desk.after(*moves)[0].position
            lost = desk.position.shares(stock_round.seat, given) - after.shares(
                stock_round.seat, after.corporations[move.a]
            )
            gives.append((CORPORATIONS[move.a], lost, moves, desk.effects(*moves)))
    prompt = desk.gettext("Take a share of {corporation} from {holder}. Which do you give for it?").format(
        corporation=CORPORATIONS[stock_round.take_corporation], holder=CORPORATIONS[stock_round.take_from]
    )
    tunnel_note = None if before else _tunnel_note(desk, stock_round.seat)
    return Decision(prompt, "give", values={"gives": gives, "drafted": bool(before), "tunnel": tunnel_note})
