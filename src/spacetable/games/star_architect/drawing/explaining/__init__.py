"""Moves in words. Each is made on a copy only as far as its own phase goes, so no hidden card is read."""

from collections.abc import Iterator, Sequence
from gettext import NullTranslations

from spacetable.core.explanations import Explanation
from spacetable.games.star_architect.drawing.explaining import builds, energy, hires, losses
from spacetable.games.star_architect.drawing.explaining.case import Account, Case
from spacetable.games.star_architect.drawing.words import Words
from spacetable.games.star_architect.rules.moves import OPEN, Move, parse
from spacetable.games.star_architect.rules.position import BUILDING, END, ENERGY_PHASE, EVENT_PHASE, HIRING
from spacetable.games.star_architect.rules.state import StarState

MOST_REASONS = 3
PHASES = {
    EVENT_PHASE: losses.toll,
    HIRING: hires.account,
    ENERGY_PHASE: energy.account,
    BUILDING: builds.account,
    END: losses.trick,
}


def explain(state: StarState, moves: Sequence[str], translations: NullTranslations) -> Explanation:
    accounts = list(_accounts(state.clone(), [parse(move) for move in moves], Words(translations)))
    if not accounts:
        raise ValueError("There is no move to explain.")
    reasons = sorted((each for account in accounts for each in account.reasons), key=lambda it: -it.weight)
    kept = sorted(reasons, key=lambda reason: not reason.is_price)[:MOST_REASONS]
    texts = dict.fromkeys(reason.text for reason in reasons if reason in kept)
    return Explanation(" → ".join(each.label for each in accounts), list(texts), accounts[0].draft, "orbit")


def _accounts(state: StarState, moves: list[Move], words: Words) -> Iterator[Account]:
    """One for each decision, up to the first that turns up something which the seat could not know."""
    seat = state.position.seat
    for number, move in enumerate(moves, 1):
        case = Case(state.position.copy(), state.setup.players, words)
        known = state.revealed_at(seat)
        state.apply(move)
        if number == len(moves) or not state.mid_decision:
            account = PHASES[case.position.phase](case, move)
            if number == 2 and moves[0].kind == OPEN:
                account.draft = {"move": str(moves[0]), "bid": str(move.number)}
            yield account
        if state.to_move != seat or state.revealed_at(seat) != known:
            return
