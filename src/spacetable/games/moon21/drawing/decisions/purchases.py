"""Decisions with a price: the auction, transports, privates, offers and emergencies."""

from spacetable.games.moon21.drawing.decisions.running import best_total
from spacetable.games.moon21.drawing.desk import Decision, Desk
from spacetable.games.moon21.drawing.words import PRIVATE_NAMES, PRIVATE_POWERS, money
from spacetable.games.moon21.rules import auction as auction_rules
from spacetable.games.moon21.rules import emergency, offers
from spacetable.games.moon21.rules import transports as transport_rules
from spacetable.games.moon21.rules.components import (
    BASES,
    CORPORATIONS,
    PRIVATE_INCOMES,
    PRIVATE_VALUES,
    PRIVATES,
    TRANSPORT_PRICES,
)
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import (
    BANKRUPT,
    BID,
    BUY_PRIVATE,
    BUY_TRANSPORT,
    DEPOT,
    MAX_PRICE_DIGITS,
    PRESIDENT_SELL,
    SELL,
    Move,
)
from spacetable.markup import Control


def auction(desk: Desk) -> Decision:
    position = desk.position
    seat = position.auction.seat
    prompt = desk.gettext("{name}, buy the first private in line, bid on a later one, or pass.")
    values = {
        "first": PRIVATES[position.auction.first],
        "free": auction_rules.free_cash(position, seat, NOBODY),
    }
    return Decision(prompt.format(name=desk.names[seat]), "auction", values=values)


def contest(desk: Desk) -> Decision:
    private = PRIVATES[desk.position.auction.first]
    prompt = desk.gettext("{name}, you are outbid for the {private}. Raise or withdraw.").format(
        name=desk.names[desk.view["to_move"]], private=desk.gettext(PRIVATE_NAMES[private])
    )
    return Decision(prompt, "contest", values={"private": private})


def transports(desk: Desk) -> Decision:
    _ = desk.gettext
    position = desk.position
    corporation = position.acting()
    if desk.drafted("bankrupt", BANKRUPT):
        return _bankruptcy(desk)
    short = max(0, emergency.missing(position, corporation)) if not corporation.has_transport else 0
    if short:
        prompt = _("Emergency: {corporation} must buy a transport and is {money} short.")
    elif corporation.has_transport:
        prompt = _("{corporation} may buy a transport for each base.")
    else:
        prompt = _("{corporation} has no transport and must buy one.")
    size = transport_rules.next_size(position)
    from_depot = [Move(BUY_TRANSPORT, size, DEPOT, base) for base in range(len(BASES))]
    legal = [move for move in from_depot if not desk.why_not(move)]
    values = {
        "size": size,
        "price": TRANSPORT_PRICES[size],
        "from_depot": [(move, _added_by(desk, move)) for move in from_depot],
        "effects": desk.effects(legal[0]) if legal else [],
        "used": _used_transports(desk),
        "short": short,
        "sales": [
            (move.kind == PRESIDENT_SELL, CORPORATIONS[move.a], move.b, move)
            for move in desk.moves(SELL, PRESIDENT_SELL)
        ],
    }
    return Decision(
        prompt.format(corporation=desk.view["acting"], money=money(short)), "transports", values=values
    )


def privates(desk: Desk) -> Decision:
    prompt = desk.gettext("{corporation} may buy or use a private before its turn ends.")
    return Decision(prompt.format(corporation=desk.view["acting"]), "privates")


def contract(desk: Desk) -> Decision:
    prompt = desk.gettext("UN Contract: {corporation} may add one transport to the depot, or remove one.")
    return Decision(prompt.format(corporation=desk.view["acting"]), "contract")


def drafted_purchase(desk: Desk) -> Decision | None:
    item = desk.drafted("item", BUY_PRIVATE, BUY_TRANSPORT)
    return _pricing(desk, item, drafted=True) if item and offers.needs_price(item) else None


def price(desk: Desk) -> Decision:
    """The item is already named, as when a program made the first half of the decision."""
    assert desk.position.item is not None
    return _pricing(desk, desk.position.item, drafted=False)


def consent(desk: Desk) -> Decision:
    item = desk.position.item
    assert item is not None
    if item.kind == BUY_TRANSPORT:
        prompt = desk.gettext("{name}, {corporation} offers {money} for {seller}’s size {size} transport.")
    else:
        prompt = desk.gettext("{name}, {corporation} offers {money} for the {private}.")
    prompt = prompt.format(
        name=desk.names[desk.view["to_move"]],
        corporation=desk.view["acting"],
        money=money(desk.position.offered_price),
        **_thing(desk, item),
    )
    return Decision(prompt, "consent", values={"facts": _facts(desk, item)})


def _added_by(desk: Desk, purchase: Move) -> str:
    """What a new transport would add to the best run on today's track, before anything rusts."""
    if desk.why_not(purchase):
        return ""
    trial = desk.position.copy()
    before = best_total(trial) if trial.acting().has_transport else 0
    trial.acting().add_transport(purchase.c, purchase.a)
    if added := best_total(trial) - before:
        return desk.gettext("Adds {money} a run on today’s track.").format(money=money(added))
    return desk.gettext("It has no route yet.")


def _used_transports(desk: Desk) -> list[tuple[str, str, int, Control]]:
    """Each other corporation's transports, once for each size and base."""
    position = desk.position
    by_item: dict[tuple[int, int], list[Move]] = {}
    for move in transport_rules.candidates(position, position.acting()):
        if move.b != DEPOT:
            by_item.setdefault((move.b, move.a), []).append(move)
    used = []
    for (seller, size), moves in by_item.items():
        move = next((each for each in reversed(moves) if not desk.why_not(each)), moves[0])
        move = next((each for each in moves if desk.hint_for(each)), move)
        used.append((CORPORATIONS[seller >> 1], BASES[seller & 1], size, desk.pick(move, item=str(move))))
    return used


def _pricing(desk: Desk, item: Move, *, drafted: bool) -> Decision:
    _ = desk.gettext
    low, high = offers.price_range(desk.position, item)
    asked = offers.seat_to_ask(desk.position, item)
    facts = _facts(desk, item)
    if asked != NOBODY:
        facts.append(_("{name} can accept or decline.").format(name=desk.names[asked]))
    usual = TRANSPORT_PRICES[item.a] if item.kind == BUY_TRANSPORT else PRIVATE_VALUES[item.a]
    usual = desk.marks.price(item if drafted else None) or usual
    wanted = desk.draft.get("price", "")
    if wanted.isdecimal() and len(wanted) <= MAX_PRICE_DIGITS:
        usual = int(wanted)
    bases = []
    if item.kind == BUY_TRANSPORT and drafted:
        others = (Move(BUY_TRANSPORT, item.a, item.b, base) for base in range(len(BASES)))
        bases = [(BASES[move.c], desk.pick(move, item=str(move)), move == item) for move in others]
    named = desk.hint_for(f"price {usual}")
    values = {
        "control": desk.play(item, "price {price}") if drafted else Control(("price {price}",), hint=named),
        "low": low,
        "high": high,
        "proposed": max(low, min(usual, high)),
        # Translators: "Bid", "Buy" and "Offer" are verbs, on a button beside a price.
        "label": _("Bid") if item.kind == BID else _("Buy") if asked == NOBODY else _("Offer"),
        "facts": facts,
        "bases": bases,
        "drafted": drafted,
    }
    if item.kind == BUY_TRANSPORT:
        prompt = _("Name the price for {seller}’s size {size} transport.")
    else:
        prompt = _("Name the price for the {private}.")
    return Decision(prompt.format_map(_thing(desk, item)), "price", values=values)


def _thing(desk: Desk, item: Move) -> dict[str, object]:
    if item.kind == BUY_TRANSPORT:
        return {"seller": CORPORATIONS[item.b >> 1], "size": item.a}
    return {"private": desk.gettext(PRIVATE_NAMES[PRIVATES[item.a]])}


def _facts(desk: Desk, item: Move) -> list[str]:
    _ = desk.gettext
    if item.kind != BUY_TRANSPORT:
        worth = _("It is worth {value} and pays {income} in each operating round.")
        return [
            _(PRIVATE_POWERS[PRIVATES[item.a]]),
            worth.format(value=money(PRIVATE_VALUES[item.a]), income=money(PRIVATE_INCOMES[item.a])),
        ]
    # Translators: what a transport of this size cost in the depot.
    facts = [_("A new one cost {money}.").format(money=money(TRANSPORT_PRICES[item.a]))]
    seller = desk.position.corporations[item.b >> 1]
    if len(seller.at_home) + len(seller.at_port) == 1:
        facts.append(
            _("{seller} would have none left, and must then buy one.").format(
                seller=CORPORATIONS[seller.index]
            )
        )
    return facts


def _bankruptcy(desk: Desk) -> Decision:
    _ = desk.gettext
    facts = [_("All your shares are sold, and you take no further part. The cash is your final score.")]
    values = {
        "control": desk.play("bankrupt"),
        "label": _("Go bankrupt"),
        "facts": facts + desk.effects("bankrupt"),
        "grave": True,
    }
    return Decision(_("Declare bankruptcy?"), "confirm", values=values)
