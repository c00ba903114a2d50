"""Auctions in words. A bid is judged by what would follow if it won."""

from collections.abc import Iterator

from spacetable.games.star_architect.drawing.explaining import powers
from spacetable.games.star_architect.drawing.explaining.case import (
    MAJOR,
    MINOR,
    NOTABLE,
    PLAIN,
    Account,
    Case,
    Reason,
)
from spacetable.games.star_architect.rules import hiring, markers
from spacetable.games.star_architect.rules.cards import PEOPLE, Card
from spacetable.games.star_architect.rules.moves import BID, OPEN, PASSING, Move
from spacetable.games.star_architect.rules.position import NOBODY, Auction, Position


def account(case: Case, move: Move) -> Account:
    _ = case.gettext
    position = case.position
    if position.auction is None and move.kind != OPEN:
        return Account(_("Open no auction"), list(_declining(case)))
    auction = position.auction or Auction(move.number - 1, 0, NOBODY, 0)
    hero = hiring.hero_on_offer(position, auction)
    if move.kind == OPEN:
        text = _("Scores 1 point if you win, for {price} or more")
        price = Reason(NOTABLE, text.format(price=case.words.markers("people", hero.people)), is_price=True)
        reasons = [price, *powers.gained(case, hero, _won(case, auction, hero.people))]
        return Account(
            case.fill(_("Open an auction for the {card}"), card=hero), reasons, {"move": str(move)}
        )
    if move.kind != BID:
        return Account(
            case.fill(_("Leave the auction for the {card}"), card=hero), list(_leaving(case, auction))
        )
    label = case.fill(_("Bid {bid} for the {card}"), bid=case.words.markers("people", move.number), card=hero)
    return Account(label, list(_bidding(case, auction, move.number)), {"bid": str(move.number)})


def _won(case: Case, auction: Auction, bid: int) -> Position:
    after = case.position.copy()
    hiring.close(after, Auction(auction.pile, bid, case.seat, 0))
    return after


def _able(case: Case, bid: int, out: int = 0) -> list[int]:
    """The rivals who can bid so much."""
    position = case.position
    return [
        seat
        for seat in range(position.seats)
        if seat != case.seat and not out >> seat & 1 and not position.under("ban_hire", seat)
        if markers.held(position, seat, PEOPLE) >= bid
    ]


def _builds(case: Case, position: Position) -> list[Card]:
    return case.buildable(case.fuelled(position))


def _bidding(case: Case, auction: Auction, bid: int) -> Iterator[Reason]:
    _ = case.gettext
    after, price = _won(case, auction, bid), case.words.markers("people", bid)
    if rivals := _able(case, bid + 1, auction.out):
        yield Reason(NOTABLE, _("Scores 1 point for {price}, if it wins").format(price=price), is_price=True)
        text = case.ngettext(
            "{count} rival can still outbid you", "{count} rivals can still outbid you", len(rivals)
        )
        yield case.say(MINOR, text, count=len(rivals))
    else:
        text = _("Scores 1 point for {price}, and nobody can outbid you")
        yield Reason(MAJOR, text.format(price=price), is_price=True)
        if bid > (least := hiring.lowest_bid(case.position, auction)) and not _able(case, bid, auction.out):
            sure = next(each for each in range(least, bid) if not _able(case, each + 1, auction.out))
            yield case.say(MAJOR, _("A bid of {bid} would win just as surely"), bid=sure)
    yield from powers.gained(case, hiring.hero_on_offer(case.position, auction), after)
    if gain := powers.windfall(case, after, 0, bid):
        yield case.say(NOTABLE, _("Winning brings {markers} at once"), markers=gain)
    now, later = _builds(case, case.position), _builds(case, after)
    if lost := [card for card in now if card not in later]:
        text = _("Winning leaves too few people to build the {card} this turn")
        yield case.say(PLAIN if later else MAJOR, text, card=lost[0])
    elif needy := [card for card in later if card.people]:
        yield case.say(MINOR, _("Still leaves the people to build the {card}"), card=needy[0])


def _kept(case: Case, auction: Auction) -> Reason:
    """What not making the lowest bid saves."""
    bid = hiring.lowest_bid(case.position, auction)
    later = _builds(case, _won(case, auction, bid))
    if lost := [card for card in _builds(case, case.position) if card not in later]:
        text = case.ngettext(
            "Keeps the {count} person that the {card} needs",
            "Keeps the {count} people that the {card} needs",
            lost[0].people,
        )
        return case.say(MAJOR, text, count=lost[0].people, card=lost[0])
    return case.say(NOTABLE, case.gettext("Keeps {markers}"), markers=case.words.price(0, case.held(PEOPLE)))


def _declining(case: Case) -> Iterator[Reason]:
    _ = case.gettext
    tops = {pile: hero for pile in (0, 1) if (hero := case.position.top_hero(pile))}
    pile = min(tops, key=lambda pile: tops[pile].people)
    yield _kept(case, Auction(pile, 0, NOBODY, 0))
    text = _("Passes over the {card}: 1 point, for {price} or more")
    yield case.say(PLAIN, text, card=tops[pile], price=case.words.markers("people", tops[pile].people))
    if hiring.find_decider(case.after(hiring.play, PASSING)):
        yield case.say(MINOR, _("You may still bid if a rival opens an auction"))
    elif case.is_last_turn:
        yield case.say(MAJOR, _("Ends the last hiring of the game"))
    else:
        yield case.say(MINOR, _("Ends this turn’s hiring"))


def _leaving(case: Case, auction: Auction) -> Iterator[Reason]:
    _ = case.gettext
    yield _kept(case, auction)
    if _able(case, auction.bid + 1, auction.out | 1 << auction.bidder):
        text = _("Leaves the {card} to your rivals: {name} has bid {bid}")
    else:
        text = _("{name} hires the {card} for {bid}, and scores 1 point")
    hero, bid = hiring.hero_on_offer(case.position, auction), case.words.markers("people", auction.bid)
    yield case.say(NOTABLE, text, card=hero, name=case.names[auction.bidder], bid=bid)
