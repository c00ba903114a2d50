"""The operating round: the order of turns, and the steps of each (M39 to M41)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import (
    closing,
    emergency,
    offers,
    privates,
    routes,
    running,
    tokens,
    track,
    transports,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.hexes import TERMINAL_STOP
from spacetable.games.moon21.rules.moves import (
    BANKRUPT,
    BUY_PRIVATE,
    BUY_TRANSPORT,
    DEPOT,
    LAB,
    LAY,
    PASS,
    PRESIDENT_SELL,
    RUN,
    SELL,
    TOKEN,
    TRANSFER,
    Move,
)
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import (
    CONTRACT_CHOICE,
    NO_EXTRA,
    OPERATING,
    PRIVATE_STEP,
    RUN_STEP,
    TERMINAL_TOKEN,
    TOKEN_STEP,
    TRACK_STEP,
    TRANSPORT_STEP,
    TURN_DONE,
    OperatingTurn,
)


def begin(position: Position) -> None:
    """M39."""
    position.round = OPERATING
    privates.pay_income(position)
    position.queue = tuple(
        [index for index in position.market_order() if position.corporations[index].floated]
    )
    _begin_turn(position)


def wants_run(position: Position) -> bool:
    """Whether a run is legal now. Runs are the one kind of move that `candidates` leaves out."""
    return (
        position.round == OPERATING
        and position.operating.step == RUN_STEP
        and position.extra == NO_EXTRA
        and position.item is None
    )


def candidates(position: Position) -> list[Move]:
    if position.extra == TERMINAL_TOKEN:
        return [Move(TOKEN, TERMINAL_STOP), Move(PASS)]
    corporation = position.acting()
    step = position.operating.step
    moves: list[Move] = []
    if position.extra == CONTRACT_CHOICE:
        moves = privates.contract_choices()
    elif step == TRACK_STEP:
        moves = track.candidates(position, corporation)
    elif step == TOKEN_STEP:
        moves = tokens.candidates(position, corporation)
    elif step == RUN_STEP:
        moves = running.transfers(corporation)
    elif step == TRANSPORT_STEP:
        moves = transports.candidates(position, corporation) + emergency.candidates(position, corporation)
    if step == TRACK_STEP:
        moves += track.terminal_lays(position, corporation)
    return moves + privates.side_moves(position, corporation) + [Move(PASS)]


def refusal(position: Position, move: Move) -> Refusal | None:
    corporation = position.acting()
    step = position.operating.step
    kind = move.kind
    if position.extra == TERMINAL_TOKEN:
        return privates.terminal_token_refusal(move)
    if kind == BUY_PRIVATE:  # M41: at any step, like the Lab
        return privates.purchase_refusal(position, corporation, move) or offers.declined_refusal(
            position, move
        )
    if kind == LAB:
        return privates.lab_refusal(position, corporation, move)
    if (
        kind == LAY
        and step == TRACK_STEP
        and (position.extra == NO_EXTRA or track.by_terminal_private(position, move.a))
    ):
        return track.refusal(position, corporation, move)
    if position.extra == CONTRACT_CHOICE:
        return privates.contract_refusal(position, move)
    if step == RUN_STEP:
        return _run_step_refusal(position, corporation, move)
    if step == TRANSPORT_STEP:
        return _transport_step_refusal(position, corporation, move)
    if kind == PASS:
        return None
    if step == TRACK_STEP:
        return Refusal("M40", "This is the track step: lay a tile, or pass.")
    if step == PRIVATE_STEP:
        return Refusal("M40", "Only privates are left in this turn: buy or use one, or pass.")
    if kind == TOKEN:
        return tokens.refusal(position, corporation, move)
    return Refusal("M40", "This is the token step: place a token, or pass.")


def play(position: Position, move: Move) -> None:
    corporation = position.acting()
    kind = move.kind
    if kind == LAB:
        privates.place_lab(position, corporation, move)
    elif kind == LAY:
        track.lay(position, corporation, move)
    elif position.extra == TERMINAL_TOKEN:
        privates.finish_terminal(position, corporation, move)
    elif position.extra == CONTRACT_CHOICE:
        privates.use_contract(position, corporation, move)
    elif kind == PASS:
        position.operating.step += 1
    elif kind == TOKEN:
        tokens.place(position, corporation, move.a, tokens.next_cost(corporation))
        position.operating.step = RUN_STEP
    elif kind == TRANSFER:
        running.transfer(position, corporation, move)
    elif kind == RUN:
        running.run(position, corporation, move)
    elif kind == BUY_TRANSPORT:
        transports.buy_from_depot(position, corporation, move.c)
    else:
        emergency.play(position, corporation, move)


def advance(position: Position) -> bool:
    while position.queue:
        if play_out_turn(position):
            return True
        end_turn(position)
    return False


def play_out_turn(position: Position) -> bool:
    """Skip the acting corporation's steps up to a decision. Return false if its turn has none left."""
    corporation = position.acting()
    while not corporation.closed and position.operating.step != TURN_DONE:
        if position.stalled or has_decision(position):
            return True
        _skip_step(position, corporation)
    return False


def has_decision(position: Position) -> bool:
    return position.extra != NO_EXTRA or _step_is_open(position, position.acting())


def end_turn(position: Position) -> None:
    ended = position.operating
    cut_short = position.acting().closed and ended.step != TURN_DONE
    position.queue = tuple([index for index in position.queue[1:] if not position.corporations[index].closed])
    _begin_turn(position)
    position.operating.follows_closing = cut_short
    if ended.collapsed and position.queue:
        # F14: the next corporation's privates step is judged now, before it has earned anything.
        position.operating.skips_privates = not privates.step_is_open(position, position.acting())


def _begin_turn(position: Position) -> None:
    position.operating = OperatingTurn()
    position.extra = NO_EXTRA
    position.forget_turn()
    position.board = position.board.without_searches()
    if position.queue:
        position.tell("operates", position.queue[0])


def _step_is_open(position: Position, corporation: Corporation) -> bool:
    """M40."""
    step = position.operating.step
    if step == TRACK_STEP:
        return not corporation.in_receivership
    if step == TOKEN_STEP:
        return not corporation.in_receivership and tokens.can_place(position, corporation)
    if step == RUN_STEP:
        return running.can_run(position, corporation)
    if step == TRANSPORT_STEP:
        return transports.step_is_open(position, corporation)
    return not position.operating.skips_privates and privates.step_is_open(position, corporation)


def _skip_step(position: Position, corporation: Corporation) -> None:
    step = position.operating.step
    position.operating.step = step + 1
    if step == TOKEN_STEP:
        tokens.remember_skip(position, corporation)
    elif step == RUN_STEP:
        running.pay_out(position, corporation, 0, 0)
    elif step == TRANSPORT_STEP and not corporation.has_transport:
        _supply_receiver(position, corporation)


def _supply_receiver(position: Position, corporation: Corporation) -> None:
    """M65. 18xx.games has by now settled on the privates step, if that was open, and trips if it goes."""
    turn = position.operating
    # Until the track step is skipped, an unused Terminal also holds the privates step open.
    expected = (
        privates.step_is_open(position, corporation) or len(track.terminal_lays(position, corporation)) > 0
    )
    transports.buy_for_receiver(position, corporation)
    if corporation.closed:
        closing.close_worthless(position)
        turn.collapsed = expected or turn.follows_closing
        if not turn.collapsed:
            turn.step = TURN_DONE
    elif expected and not turn.follows_closing and not privates.step_is_open(position, corporation):
        position.stall()


def _run_step_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    if move.kind == RUN:
        return routes.refusal(position, corporation, move.routes)
    if move.kind == TRANSFER:
        return running.transfer_refusal(position, corporation, move)
    return Refusal("M40", "This is the run step: it ends with a run, even one of no routes.")


def _transport_step_refusal(position: Position, corporation: Corporation, move: Move) -> Refusal | None:
    kind = move.kind
    if kind == BUY_TRANSPORT:
        found = transports.base_refusal(position, corporation, move.c)
        if move.b == DEPOT:
            return found or emergency.depot_refusal(position, corporation, move)
        return (
            found
            or transports.second_hand_refusal(position, corporation, move)
            or offers.declined_refusal(position, move)
        )
    if kind in (SELL, PRESIDENT_SELL, BANKRUPT):
        return emergency.refusal(position, corporation, move)
    if kind != PASS:
        return Refusal("M40", "This is the transport step: buy a transport, or pass.")
    return (
        None if corporation.has_transport else Refusal("M61", "A corporation with no transport must buy one.")
    )
