"""What the coach knows of Star Architect."""

from collections.abc import Sequence
from pathlib import Path

from spacetable.core.coaching import Prospects
from spacetable.core.game import State
from spacetable.core.shortlist import Shortlist
from spacetable.games.star_architect.knowledge import features, options
from spacetable.games.star_architect.knowledge.moment import Moment
from spacetable.games.star_architect.rules import deal, scoring
from spacetable.games.star_architect.rules.moves import BID, parse
from spacetable.games.star_architect.rules.position import END, HIRING, NOBODY, Position
from spacetable.games.star_architect.rules.state import as_star


class StarCoaching:
    def __init__(self, odds: Path) -> None:
        self.odds = odds
        self.work = 100_000

    def prospects(self, state: State) -> Prospects:
        position, leads = as_star(state).position, Shortlist()
        for seat in range(position.seats):
            options.add(leads, seat, _moment(position, seat), features.events_to_come(position))
        measures = [
            [score, scoring.markers_left(position, seat)] for seat, score in enumerate(state.scores())
        ]
        return Prospects(leads, measures, 1 - (position.turn - 1 + position.phase / (END + 1)) / deal.TURNS)

    def appraise(self, state: State, moves: Sequence[str]) -> Shortlist:
        """The bots' shortlist lacks nothing but some bids."""
        position, found = as_star(state).position, Shortlist()
        if auction := position.auction:
            for move in map(parse, moves):
                winner, bid = (
                    (position.seat, move.number) if move.kind == BID else (auction.bidder, auction.bid)
                )
                moment = options.hired(position, auction, winner, bid)
                options.add(found, move, moment, features.events_to_come(position))
        return found

    def first_real_step(self, history: Sequence[str]) -> int:
        return sum(step.startswith(deal.DEAL_WORD) for step in history[:1])


def _moment(position: Position, seat: int) -> Moment:
    """An auction is taken to end as it stands. A seat that has had its say in a phase is in the next."""
    auction = position.auction
    if auction and auction.bidder != NOBODY:
        moment = Moment(options.hired(position, auction, auction.bidder, auction.bid).position, seat)
        moment.pile_taken = auction.pile
        return moment
    moment = Moment(position, seat)
    if position.phase != HIRING:
        moment.phase += position.place_of(seat) < position.place_of(position.seat)
    return moment
