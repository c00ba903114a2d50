"""A president's swap of one share with a corporation (M29, M30)."""

from spacetable.core.refusal import Refusal
from spacetable.games.moon21.rules import buying, presidency, ranking, selling
from spacetable.games.moon21.rules.components import PRESIDENTS_CERTIFICATE
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import NOBODY, POOL
from spacetable.games.moon21.rules.moves import TRADE, Move
from spacetable.games.moon21.rules.position import Position


def certificate_to_give(position: Position, seat: int, corporation: Corporation) -> int:
    """The oldest unmarked 10%, or else a president's certificate that has an heir, or `NOBODY`."""
    for number in position.certificates(seat, corporation):
        if number != PRESIDENTS_CERTIFICATE and not corporation.traded >> number & 1:
            return number
    if (
        corporation.presidents_certificate_at == seat
        and not corporation.traded >> PRESIDENTS_CERTIFICATE & 1
        and presidency.has_heir(position, corporation, seat)
    ):
        return PRESIDENTS_CERTIFICATE
    return NOBODY


def can_give(position: Position, seat: int, except_for: int) -> bool:
    for corporation in position.corporations:
        if corporation.index != except_for and certificate_to_give(position, seat, corporation) != NOBODY:
            return True
    return False


def seems_available(position: Position, seat: int) -> bool:
    """M30. It looks at one of each holder's corporations only, so it can be wrong either way (F2)."""
    for holder in position.corporations:
        if (
            holder.president == seat
            and _holds_unmarked(position, holder)
            and not position.sold_this_round[seat] >> ranking.first_held(position, holder) & 1
        ):
            return can_give(position, seat, NOBODY)
    return False


def takes(position: Position, seat: int) -> list[Move]:
    return [
        Move(TRADE, corporation.index, holder.index)
        for holder in position.corporations
        if holder.president == seat
        for corporation in position.corporations
        if position.shares(holder.treasury, corporation)
    ]


def certificate_to_take(position: Position, move: Move) -> int:
    """The holder's oldest 10%, or a president's certificate if that is older or the 10% is marked."""
    if move.certificates:
        return move.certificates[0]
    corporation = position.corporations[move.a]
    held = position.certificates(position.corporations[move.b].treasury, corporation)
    if corporation.traded >> held[0] & 1 and PRESIDENTS_CERTIFICATE in held and len(held) > 1:
        return held[1] if held[0] == PRESIDENTS_CERTIFICATE else PRESIDENTS_CERTIFICATE
    return held[0]


def take_refusal(position: Position, seat: int, move: Move) -> Refusal | None:
    corporation = position.corporations[move.a]
    holder = position.corporations[move.b]
    if holder.president != seat:
        return Refusal("M29", "You can trade only with a corporation that you preside.")
    held = position.certificates(holder.treasury, corporation)
    if not held:
        return Refusal("M29", "That corporation holds no such share.")
    certificate = certificate_to_take(position, move)
    if corporation.traded >> certificate & 1:
        return Refusal("M29", "That certificate has already been traded in this round.")
    if position.sold_this_round[seat] >> move.a & 1:
        return buying.sold_this_round()
    if not move.certificates and not can_give(position, seat, move.a):
        # D2. The site accepts such a take, so a record may hold one, and it may then be passed out of.
        return Refusal("M29", "You have no share of another corporation to give for it.")
    if not seems_available(position, seat) and not buying.can_buy(position, seat):
        return Refusal(
            "M30", "No trade is on offer: you can buy nothing, and sold the holder's first-ranked stock."
        )
    return buying.named_refusal(move, held, buying.certificate_shares(certificate))


def take(position: Position, move: Move) -> None:
    stock = position.stock
    stock.take_from = move.b
    stock.take_corporation = move.a
    stock.take_certificate = certificate_to_take(position, move)


def give_refusal(position: Position, seat: int, move: Move) -> Refusal | None:
    if move.a == position.stock.take_corporation:
        return Refusal("M29", "The share given must be of a different corporation.")
    if certificate_to_give(position, seat, position.corporations[move.a]) == NOBODY:
        return Refusal("M29", "You have no share of that corporation that can be given.")
    return None


def give(position: Position, seat: int, move: Move) -> None:
    stock = position.stock
    holder = position.corporations[stock.take_from].treasury
    taken = position.corporations[stock.take_corporation]
    given = position.corporations[move.a]
    position.tell("traded", seat, holder, taken.index, given.index)
    if not taken.closed:  # it can close between take and give (F1)
        presidency.transfer(position, taken, stock.take_certificate, holder, seat)
        taken.traded |= 1 << stock.take_certificate
    selling.to_pool(position, seat, given, 1, (certificate_to_give(position, seat, given),))
    newest = position.certificates(POOL, given)[-1]
    position.hand_over(given, newest, POOL, holder)
    given.traded |= 1 << newest
    ranking.append(position.corporations[stock.take_from], given)


def _holds_unmarked(position: Position, holder: Corporation) -> bool:
    for corporation in position.corporations:
        for number in position.certificates(holder.treasury, corporation):
            if not corporation.traded >> number & 1:
                return True
    return False
