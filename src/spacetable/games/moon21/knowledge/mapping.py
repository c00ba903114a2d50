"""Shortlists for tiles and tokens. Rules of thumb price them, and playouts show what they do to rivals."""

from typing import Final

from spacetable.games.moon21.easy import building, stations
from spacetable.games.moon21.easy.decision import Decision
from spacetable.games.moon21.knowledge.valuation import EVERY_CORPORATION, Valuation
from spacetable.games.moon21.rules import operating_round, track
from spacetable.games.moon21.rules.components import SHARES
from spacetable.games.moon21.rules.moves import LAY, PASS, TOKEN, Move

MOST_LAYS: Final = 6
MOST_TOKENS: Final = 2
# The evaluation does not see which cities a token keeps open.
FORESIGHT: Final = 20.0
# A president with no more shares than the rivals still builds as well as it can.
LEAST_STAKE: Final = 0.2


def stake(decision: Decision, valuation: Valuation) -> float:
    """The part of the corporation's gain that adds to our lead."""
    return max(LEAST_STAKE, valuation.exposure(decision.position, decision.position.queue[0]) / SHARES)


def lay(decision: Decision, valuation: Valuation) -> None:
    lays = decision.of_kind(LAY)
    if not lays or any(track.by_terminal_private(decision.position, move.a) for move in lays):
        return
    judge, share = building.Judge(decision), stake(decision, valuation)
    lays = judge.shortlist(lays)
    ranked = sorted([(-judge.worth(move), place) for place, move in enumerate(lays)])
    shortlist = valuation.shortlist
    shortlist.add(Move(PASS), share * building.LEAST_WORTH)
    hexes: list[int] = []
    for loss, place in ranked:
        move = lays[place]
        if loss < 0 and len(hexes) < MOST_LAYS and hexes.count(move.a) < 2:
            hexes.append(move.a)
            # A short playout cannot see what an unfinished line is for.
            promise = judge.promise(move)
            shortlist.add(move, share * (-loss - promise), share * promise)


def place_token(decision: Decision, valuation: Valuation) -> None:
    """The rule of thumb's token, and those that would close a busy city."""
    position, usual = decision.position, stations.choose(decision)
    closing = [
        move for move in decision.of_kind(TOKEN) if move != usual and position.board.free_slots(move.a) == 1
    ]
    ranked = sorted([(-_traffic(valuation, move), place) for place, move in enumerate(closing)])
    moves = [closing[place] for traffic, place in ranked[:MOST_TOKENS] if traffic]
    if moves or usual is not None:
        valuation.add(Move(PASS), position, 0)
    for move in moves if usual is None else [usual, *moves]:
        after = position.copy()
        operating_round.play(after, move)
        valuation.add(move, after, EVERY_CORPORATION, FORESIGHT if move is usual else 0.0)


def _traffic(valuation: Valuation, token: Move) -> int:
    """How many runs pass through the city of a corporation that has no token there."""
    position, count = valuation.position, 0
    for corporation in position.corporations:
        runs = valuation.forecasts.of(position, corporation).runs
        if runs and not position.board.has_token(corporation.index, token.a):
            count += token.a in stations.stops_passed(runs[0])
    return count
