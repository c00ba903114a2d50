"""Shortlists for the stock round and the corporate round. A move is judged before the round goes on."""

from typing import Final

from spacetable.games.moon21.easy import founding, investing
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.knowledge.valuation import EVERY_CORPORATION, IDLE_MONEY, Valuation
from spacetable.games.moon21.rules import corporate_round, presidency, referee, stock_round
from spacetable.games.moon21.rules.holders import NOBODY, TREASURY
from spacetable.games.moon21.rules.moves import BUY, GIVE, ISSUE, PAR, PASS, SELL, TRADE, Move
from spacetable.games.moon21.rules.position import Position

# Only a clear gain is worth the fuss, and this keeps errors of judgement from churning shares.
RELUCTANCE: Final = -20.0


def as_player(decision: Decision, valuation: Valuation) -> None:
    position = decision.position
    newcomer = _best_to_found(decision)
    for move in decision.moves:
        if move.kind == PASS and _would_sit_on_its_money(decision):
            continue
        if (move.kind == PAR and move.a != newcomer) or (
            move.kind == SELL and not _is_telling(decision, move)
        ):
            continue
        after = position.copy()
        stock_round.play(after, move)
        if move.kind == TRADE:
            _add_trades(valuation, move, after)
        else:
            touched = 0 if move.kind == PASS else EVERY_CORPORATION if move.kind == PAR else 1 << move.a
            if move.kind == GIVE:
                touched |= 1 << position.stock.take_from | 1 << position.stock.take_corporation
            valuation.add(move, after, touched, RELUCTANCE if move.kind == SELL else 0.0)


def _would_sit_on_its_money(decision: Decision) -> bool:
    """In playouts rivals invest, so ending the round seems to hurt them too. Real ones chose to pass."""
    position = decision.position
    is_last = not position.stock.acted and position.stock.passes == position.solvent_count() - 1
    if not is_last or position.cash[decision.seat] < IDLE_MONEY:
        return False
    usual = investing.choose(decision)
    return usual is not None and (usual.kind == PAR or usual.kind == BUY)


def _add_trades(valuation: Valuation, take: Move, taken: Position) -> None:
    for give in referee.moves_but_runs(taken):
        if give.kind == GIVE:
            after = taken.copy()
            stock_round.play(after, give)
            valuation.add(take, after, 1 << take.a | 1 << take.b | 1 << give.a, RELUCTANCE)


def _best_to_found(decision: Decision) -> int:
    best, most = NOBODY, 0.0
    for index in sorted({move.a for move in decision.of_kind(PAR)}):
        promise = founding.promise(decision, index)
        if best == NOBODY or promise > most:
            best, most = index, promise
    return best


def _is_telling(decision: Decision, sale: Move) -> bool:
    """One share, the most that may be sold, all but one, or the most that keeps the presidency."""
    position = decision.position
    corporation = position.corporations[sale.a]
    kept = position.shares(decision.seat, corporation) - sale.b
    rival = presidency.most_held_by_others(position, corporation, decision.seat, TREASURY)
    return sale.b == 1 or kept == 1 or kept == rival or Move(SELL, sale.a, sale.b + 1) not in decision.moves


def as_corporation(decision: Decision, valuation: Valuation) -> None:
    position = decision.position
    acting = position.queue[0]
    has_issued = position.issued_this_turn >> acting & 1 and Move(PASS) in decision.moves
    for move in decision.moves:
        if not (move.kind == ISSUE and has_issued):  # a second issue would be at the lower price
            after = position.copy()
            corporate_round.play(after, move)
            touched = 1 << acting if move.kind == ISSUE or move.kind == PASS else 1 << acting | 1 << move.a
            valuation.add(move, after, touched, RELUCTANCE if move.kind == SELL else 0.0)
