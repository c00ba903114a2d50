"""Moves in words, for hints and reviews. Every reason is read off a copy in which the move was made."""

from collections.abc import Callable, Sequence
from gettext import NullTranslations

from spacetable.core.explanations import Explanation
from spacetable.games.moon21.drawing.explaining import building, passing, purchases, running, shares
from spacetable.games.moon21.drawing.explaining.aftermath import aftermath
from spacetable.games.moon21.drawing.explaining.trial import Account, Trial, trials
from spacetable.games.moon21.rules import moves as kinds
from spacetable.games.moon21.rules.state import MoonState

MOST_REASONS = 3

ACCOUNTS: dict[int, Callable[[Trial], Account]] = {
    kinds.PASS: passing.passing,
    kinds.BUY_FIRST: purchases.buy_first,
    kinds.BID: purchases.bid,
    kinds.PAR: shares.found,
    kinds.BUY: shares.buy,
    kinds.SELL: shares.sell,
    kinds.PRESIDENT_SELL: shares.sell,
    kinds.ISSUE: shares.issue,
    kinds.TRADE: shares.trade,
    kinds.EXCHANGE: shares.exchange,
    kinds.LAY: building.lay,
    kinds.TOKEN: building.token,
    kinds.LAB: building.lab,
    kinds.BUY_PRIVATE: purchases.private,
    kinds.DEPOT_ADD: purchases.contract,
    kinds.DEPOT_REMOVE: purchases.contract,
    kinds.TRANSFER: running.transfer,
    kinds.RUN: running.run,
    kinds.BUY_TRANSPORT: purchases.transport,
    kinds.BANKRUPT: passing.bankruptcy,
    kinds.ACCEPT: purchases.answer,
    kinds.DECLINE: purchases.answer,
    kinds.END_GAME: passing.agreement,
    kinds.SETTLE: passing.settling,
}


def explain(state: MoonState, moves: Sequence[str], translations: NullTranslations) -> Explanation:
    made = trials(state, moves, translations)
    # A pass that only ends a busy turn adds nothing worth telling.
    made = [trial for trial in made if trial.move.kind != kinds.PASS] or made
    accounts = [ACCOUNTS[trial.move.kind](trial) for trial in made]
    reasons = [reason for account in accounts for reason in account.reasons]
    reasons += [reason for trial in made for reason in aftermath(trial)]
    texts = dict.fromkeys(text for _weight, text in sorted(reasons, key=lambda reason: -reason[0]))
    return Explanation(
        " · ".join(account.label for account in accounts),
        list(texts)[:MOST_REASONS],
        accounts[0].draft if made[0].opens else None,
        accounts[0].tab,
    )
