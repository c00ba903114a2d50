"""What the coach knows of Star Architect."""

from collections.abc import Sequence
from pathlib import Path

from spacetable.core.coaching import Prospects
from spacetable.core.game import State
from spacetable.core.shortlist import Shortlist
from spacetable.games.star_architect.knowledge import features, options
from spacetable.games.star_architect.knowledge.features import Moment
from spacetable.games.star_architect.rules import deal, scoring
from spacetable.games.star_architect.rules.moves import BID, parse
from spacetable.games.star_architect.rules.position import END, HIRING, NOBODY, Position
from spacetable.games.star_architect.rules.state import as_star


class StarCoaching:
    odds = Path(__file__).with_name("knowledge") / "odds.json"
    work = 100_000

    def prospects(self, state: State) -> Prospects:
        position, leads = as_star(state).position, Shortlist()
        for seat in range(position.seats):
            _add(leads, seat, _moment(position, seat))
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
                _add(found, move, options.hired(position, auction, winner, bid))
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
        place, due = ((each - position.first) % position.seats for each in (seat, position.seat))
        moment.phase += place < due
    return moment


def _add(shortlist: Shortlist, entry: object, moment: Moment) -> None:
    shortlist.add(entry, features.lead(moment))
    shortlist.use(len(shortlist.moves) - 1)
    features.describe(moment, shortlist.features)
    shortlist.features.extend(features.events_to_come(moment.position))
