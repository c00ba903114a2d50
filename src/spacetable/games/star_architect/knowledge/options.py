"""Where each move leads, up to the moment when a rival or the deck has a say."""

from spacetable.core.shortlist import Shortlist, only
from spacetable.games.star_architect.knowledge import features
from spacetable.games.star_architect.knowledge.moment import Moment, lead
from spacetable.games.star_architect.rules import (
    hiring,
    markers,
    referee,
)
from spacetable.games.star_architect.rules.cards import PEOPLE
from spacetable.games.star_architect.rules.moves import BUILD, OPEN, PASS, PLAY, Move
from spacetable.games.star_architect.rules.position import (
    HIRING,
    NOBODY,
    Auction,
    Position,
)


def shortlist(position: Position) -> Shortlist:
    moves = referee.legal_moves(position)
    if len(moves) == 1:
        return only(moves[0])
    found, events = Shortlist(), features.events_to_come(position)
    for move in moves:
        for moment in _bargains(position, move) if position.phase == HIRING else [_after(position, move)]:
            add(found, move, moment, events)
    return found


def add(found: Shortlist, entry: object, moment: Moment, events_to_come: list[int]) -> None:
    found.add_row(entry, lead(moment))
    features.describe(moment, found.features)
    found.features.extend(events_to_come)


def _moment(position: Position) -> Moment:
    return Moment(position.copy(), position.seat)


def _after(position: Position, move: Move) -> Moment:
    moment = _moment(position)
    after = moment.position
    referee.play_in_phase(after, move)
    if move.kind == BUILD or move.kind == PLAY:
        moment.hand.remove(position.cards.by_id[move.card])
        allowance = "allow_build" if move.kind == BUILD else "allow_energy"
        if after.plays == 1 and position.under(allowance, position.seat):
            return moment
    moment.phase += 1
    return moment


def _bargains(position: Position, move: Move) -> list[Moment]:
    """A bid is described as if it won, and a pass as if the highest bidder did."""
    auction, seat = position.auction, position.seat
    if move.kind == OPEN:
        opened = Auction(move.number - 1, 0, NOBODY, 0)
        return [hired(position, opened, seat, bid) for bid in _telling_bids(position, opened)]
    if auction is None:
        moment = _moment(position)
        moment.phase += 1
        moment.contest = position.seats - position.declines
        return [moment]
    if move.kind == PASS:
        return [hired(position, auction, auction.bidder, auction.bid)]
    return (
        [hired(position, auction, seat, move.number)]
        if move.number in _telling_bids(position, auction)
        else []
    )


def _most_to_beat(position: Position, auction: Auction, winner: int) -> int:
    most = 0
    for rival in range(position.seats):
        if rival != position.seat and rival != winner and not auction.out >> rival & 1:
            most = max(most, markers.held(position, rival, PEOPLE))
    return most


def _telling_bids(position: Position, auction: Auction) -> list[int]:
    """The least, and if a rival could raise that, one more and the least that nobody could."""
    lowest, safe = hiring.lowest_bid(position, auction), _most_to_beat(position, auction, NOBODY)
    people = markers.held(position, position.seat, PEOPLE)
    return [
        bid for bid in range(lowest, min(people, max(lowest, safe)) + 1) if bid <= lowest + 1 or bid == safe
    ]


def hired(position: Position, auction: Auction, winner: int, bid: int) -> Moment:
    moment = _moment(position)
    hiring.hire(moment.position, winner, hiring.hero_on_offer(position, auction), bid)
    moment.pile_taken = auction.pile
    moment.contest = max(0, _most_to_beat(position, auction, winner) - bid)
    moment.bid = bid if winner == position.seat else -bid
    return moment
