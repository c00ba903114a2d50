"""Phase 3: auctions for heroes (S28 to S34). Markers are public, so a seat that cannot bid is not asked."""

from typing import Final

from spacetable.core.refusal import Refusal
from spacetable.games.star_architect.rules import effects, markers
from spacetable.games.star_architect.rules.cards import PEOPLE, Card
from spacetable.games.star_architect.rules.moves import BID, OPEN, PASS, PASSING, Move
from spacetable.games.star_architect.rules.position import NOBODY, Auction, Player, Position

MOST_REBATE: Final = 2


def find_decider(position: Position) -> bool:
    """S32, S33. Go on to the next seat with a choice. Return whether the phase has one left."""
    auction = position.auction
    if auction is not None and _find_bidder(position, auction):
        return True
    while position.declines < position.seats:
        position.seat = position.in_order(position.place)
        if _opening_refusal(position, 1) is None or _opening_refusal(position, 2) is None:
            return True
        if position.events is not None and position.place < position.seats and _has_market(position):
            position.tell("cannot_open", position.seat)
        _decline(position)
    return False


def _has_market(position: Position) -> bool:
    has_heroes = position.top_hero(0) is not None or position.top_hero(1) is not None
    return has_heroes and not position.under("ban_hire", position.seat)


def _find_bidder(position: Position, auction: Auction) -> bool:
    """S30: clockwise from the last bidder, past those who have passed."""
    if auction.bidder == NOBODY:
        return True
    out = auction.out
    for step in range(1, position.seats):
        seat = (auction.bidder + step) % position.seats
        if out >> seat & 1:
            continue
        if _people(position, seat) > auction.bid:
            position.auction = Auction(auction.pile, auction.bid, auction.bidder, out)
            position.seat = seat
            return True
        position.tell("cannot_raise", seat)
        out |= 1 << seat
    close(position, auction)
    return False


def close(position: Position, auction: Auction) -> None:
    """S31, S33."""
    hire(position, auction.bidder, hero_on_offer(position, auction), auction.bid)
    position.hired = tuple([count + (pile == auction.pile) for pile, count in enumerate(position.hired)])
    if position.top_hero(auction.pile) is not None:
        position.reveal()
    position.auction = None
    position.declines = 0
    position.next_place()


def hire(position: Position, seat: int, hero: Card, bid: int) -> None:
    """S31."""
    player = position.players[seat]
    position.tell("hired", seat, hero, markers.lose(position, seat, PEOPLE, bid))
    effects.gain(position, seat, PEOPLE, rebate(player))
    player.heroes = (*player.heroes, hero)
    effects.acquire(position, seat, hero)


def rebate(player: Player) -> int:
    """S47."""
    return min(player.power("rebate"), MOST_REBATE)


def _decline(position: Position) -> None:
    position.declines += 1
    position.next_place()


def _people(position: Position, seat: int) -> int:
    """What a seat can bid."""
    return 0 if position.under("ban_hire", seat) else markers.held(position, seat, PEOPLE)


def hero_on_offer(position: Position, auction: Auction) -> Card:
    return position.deal.piles[auction.pile][position.hired[auction.pile]]


def lowest_bid(position: Position, auction: Auction) -> int:
    return hero_on_offer(position, auction).people if auction.bidder == NOBODY else auction.bid + 1


def candidates(position: Position) -> list[Move]:
    auction = position.auction
    if auction is None:
        return [Move(OPEN, number=1), Move(OPEN, number=2), PASSING]
    bids = range(lowest_bid(position, auction), _people(position, position.seat) + 1)
    return [*[Move(BID, number=bid) for bid in bids], PASSING]


def refusal(position: Position, move: Move) -> Refusal | None:
    auction = position.auction
    if auction is None:
        if move.kind == OPEN:
            return _opening_refusal(position, move.number)
        return None if move.kind == PASS else Refusal("S28", "Open an auction for a hero, or pass.")
    if move.kind != BID:
        if auction.bidder == NOBODY:
            return Refusal("S28", "You have opened this auction, so name your bid.")
        return None if move.kind == PASS else Refusal("S29", "Raise the bid, or pass.")
    rule = "S28" if auction.bidder == NOBODY else "S29"
    lowest = lowest_bid(position, auction)
    if move.number < lowest:
        return Refusal(rule, "The bid must be at least {lowest}.", {"lowest": lowest})
    people = _people(position, position.seat)
    if move.number > people:
        return Refusal(rule, "You cannot bid more people than the {people} you have.", {"people": people})
    return None


def _opening_refusal(position: Position, pile: int) -> Refusal | None:
    if pile not in (1, 2):
        return Refusal("S28", "The hero piles are 1 and 2.")
    hero = position.top_hero(pile - 1)
    if hero is None:
        return Refusal("S34", "That pile is empty.")
    people = _people(position, position.seat)
    if people < hero.people:
        return Refusal(
            "S28",
            "The {card} takes a bid of at least {lowest}, and you have {people}.",
            {"card": hero.phrase, "lowest": hero.people, "people": people},
        )
    return None


def play(position: Position, move: Move) -> None:
    seat, auction = position.seat, position.auction
    if auction is None and move.kind == OPEN:
        position.auction = Auction(move.number - 1, 0, NOBODY, 0)
    elif auction is None:
        position.tell("declined", seat)
        _decline(position)
    elif move.kind == BID:
        kind = "opened" if auction.bidder == NOBODY else "bid"
        position.tell(kind, seat, hero_on_offer(position, auction), move.number)
        position.auction = Auction(auction.pile, move.number, seat, auction.out)
    else:
        position.tell("withdrew", seat)
        position.auction = Auction(auction.pile, auction.bid, auction.bidder, auction.out | 1 << seat)
