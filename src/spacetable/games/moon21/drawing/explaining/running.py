"""Runs, and moving a transport before one."""

from collections.abc import Iterator

from spacetable.games.moon21.drawing.decisions.sketch import draft_of
from spacetable.games.moon21.drawing.explaining.trial import (
    COST,
    GREAT,
    MAIN,
    SLIGHT,
    USEFUL,
    Account,
    Reason,
    Trial,
    best_payout,
)
from spacetable.games.moon21.drawing.words import money
from spacetable.games.moon21.rules import market, operating_round, routes, running
from spacetable.games.moon21.rules.components import CORPORATIONS, END_TOKEN_VALUE, SHARES, SP
from spacetable.games.moon21.rules.moves import RUN, Move
from spacetable.games.moon21.rules.state import MoonState


def income(state: MoonState, move: Move) -> tuple[str, int, int] | None:
    """Who runs, what the run earns, and the most that the transports could earn where they stand."""
    position = state.position
    if move.kind != RUN or not operating_round.wants_run(position):
        return None
    best = state.best_runs()
    assert best is not None
    corporation = position.acting()
    earned, most = (routes.takings(position, corporation, each.routes).total for each in (move, best.total))
    # A search that reached its limit may have missed the run that was made.
    return CORPORATIONS[corporation.index], earned, max(earned, most)


def run(trial: Trial) -> Account:
    _ = trial.gettext
    position, move = trial.before, trial.move
    counted, best = income(trial.state, move), trial.state.best_runs()
    assert counted is not None and best is not None
    name, earned, most = counted
    reasons = list(_takings(trial))
    if earned < most:
        text = _("Earns {money} less than the best run")
        reasons.append((MAIN, text.format(money=money(most - earned))))
    label = _("Run {corporation} for {money}") if move.routes else _("Run nothing with {corporation}")
    listed = move.routes and move in best.moves()
    draft = {"run": str(move)} if listed else draft_of(position.acting(), move.routes)
    return Account(label.format(corporation=name, money=money(earned)), reasons, draft=draft)


def transfer(trial: Trial) -> Account:
    _ = trial.gettext
    size, base = trial.move.a, trial.move.b
    moved = trial.before.copy()
    running.transfer(moved, moved.acting(), trial.move)
    if base == SP:
        label = _("Move a size {size} transport to the Space Port")
    else:
        label = _("Move a size {size} transport to the local base")
    reasons = [*trial.best_run_change(moved), earns_for(trial, base)]
    old, new = (best_payout(position, moved.queue[0]) for position in (trial.before, moved))
    if old is not None and new is not None and old != new:
        text = _("Lets {corporation} pay up to {new} a share instead of {old}")
        words = {"corporation": trial.acting, "old": money(old // SHARES), "new": money(new // SHARES)}
        reasons.append((MAIN, text.format_map(words)))
    return Account(label.format(size=size), reasons)


def earns_for(trial: Trial, base: int) -> Reason:
    _ = trial.gettext
    if base == SP:
        return SLIGHT, _("What it earns there goes to the shareholders")
    return SLIGHT, _("What it earns there stays in the treasury")


def _takings(trial: Trial) -> Iterator[Reason]:
    _ = trial.gettext
    position = trial.before
    corporation = position.acting()
    takings = routes.takings(position, corporation, trial.move.routes)
    payout = running.payout_of(corporation, takings)
    if count := takings.end_tokens.bit_count():
        text = trial.translations.ngettext(
            "Earns {count} end token, which adds {money} to every share",
            "Earns {count} end tokens, which add {money} to every share",
            count,
        )
        yield GREAT, text.format(count=count, money=money(count * END_TOKEN_VALUE))
    price = market.PRICES[market.after_payout(corporation.cell, payout)]
    if price > corporation.price:
        text = _("Pays {share} a share, so the price rises to {price}")
    elif price < corporation.price:
        text = _("Pays no dividend, so the price falls to {price}")
    elif payout:
        text = _("Pays {share} a share, and the price stays at {price}")
    else:
        text = _("Pays no dividend, and the price stays at {price}")
    yield MAIN, text.format(share=money(payout // SHARES), price=money(price))
    if kept := takings.total - payout:
        text = _("Puts {money} in {corporation}’s treasury")
        yield COST, text.format(money=money(kept), corporation=trial.acting)
    if own := position.shares(trial.seat, corporation) * payout // SHARES:
        yield USEFUL, _("Brings you {money}").format(money=money(own))
