"""The auction, transports, privates, and the answer to an offer."""

from collections.abc import Iterator

from spacetable.games.moon21.drawing.explaining.running import earns_for
from spacetable.games.moon21.drawing.explaining.trial import (
    COST,
    GRAVE,
    GREAT,
    MAIN,
    SLIGHT,
    USEFUL,
    Account,
    Reason,
    Trial,
)
from spacetable.games.moon21.drawing.words import PRIVATE_GAINS, money
from spacetable.games.moon21.rules import auction, offers, transports
from spacetable.games.moon21.rules.components import (
    CORPORATIONS,
    LB,
    PRIVATE_INCOMES,
    PRIVATE_MAX_PRICES,
    PRIVATE_VALUES,
    PRIVATES,
    SP,
    TRANSPORT_PRICES,
)
from spacetable.games.moon21.rules.holders import NOBODY
from spacetable.games.moon21.rules.moves import ACCEPT, BUY_PRIVATE, DEPOT, DEPOT_ADD, Move


def buy_first(trial: Trial) -> Account:
    _ = trial.gettext
    index = trial.move.a
    price = auction.price(trial.before, index)
    label = _("Buy the {private} for {money}").format(private=trial.private(index), money=money(price))
    reasons = [*_yield_of(trial, index), trial.cost(trial.seat, price), *later_sales(trial, index)]
    return Account(label, reasons, "privates")


def bid(trial: Trial) -> Account:
    _ = trial.gettext
    position, index = trial.before, trial.move.a
    amount = trial.second.a if trial.second else auction.bid_range(position, index)[0]
    bids = auction.bids_on(position, index)
    leader = bids.index(max(bids))
    words = {
        "private": trial.private(index),
        "money": money(amount),
        "free": money(auction.free_cash(position, trial.seat, index) - amount),
        "name": trial.name(leader),
        "top": money(max(bids)),
    }
    reasons = list(_yield_of(trial, index))
    if max(bids) and leader != trial.seat:
        reasons.append((MAIN, _("Tops {name}’s bid of {top}").format_map(words)))
    if trial.second is None:
        reasons.append((COST, _("Ties up at least {money}").format_map(words)))
        return Account(_("Bid on the {private}").format_map(words), reasons, "privates")
    reasons.append((COST, _("Ties up {money} and leaves you {free} to spend").format_map(words)))
    return Account(_("Bid {money} for the {private}").format_map(words), reasons, "privates")


def later_sales(trial: Trial, chosen: int = NOBODY) -> Iterator[Reason]:
    """The privates that go to their bidders as a result."""
    _ = trial.gettext
    for event in trial.events:
        if event.kind == "won_private" and (index := PRIVATES.index(event.data["private"])) != chosen:
            winner = event.data["holder"]
            if winner == trial.seat:
                text = _("Wins you the {private} for {money}")
            else:
                text = _("Lets {name} have the {private} for {money}")
            price = money(event.data["money"])
            yield MAIN, text.format(name=trial.name(winner), private=trial.private(index), money=price)


def private(trial: Trial) -> Account:
    _ = trial.gettext
    position, index = trial.before, trial.move.a
    seller = position.owners[index]
    words = {
        "private": trial.private(index),
        "corporation": trial.acting,
        "name": trial.name(seller),
        "money": money(trial.second.a if trial.second else 0),
    }
    reasons = [(COST, _(PRIVATE_GAINS[PRIVATES[index]]).format_map(words))]
    if trial.second is None:
        label = _("Buy the {private} for {corporation}")
    elif seller == trial.seat:
        label = _("Sell your {private} to {corporation} for {money}")
        reasons.append((MAIN, _("Moves {money} from {corporation}’s treasury to you").format_map(words)))
        reasons += _lost_income(trial, index)
    else:
        label = _("Buy {name}’s {private} for {money}")
    if trial.second is None or seller != trial.seat:
        reasons += _terms(trial)
    return Account(label.format_map(words), reasons, "privates", _priced(trial))


def transport(trial: Trial) -> Account:
    _ = trial.gettext
    position, move = trial.before, trial.move
    size, base = move.a, move.c
    if move.b != DEPOT:
        return _second_hand(trial)
    bought = position.copy()
    transports.buy_from_depot(bought, bought.acting(), base)
    reasons = [*trial.best_run_change(bought), earns_for(trial, base)]
    if help_given := trial.event("contributed"):
        text = _("Empties the treasury and costs you {money}")
        reasons.append((GRAVE, text.format(money=money(help_given["money"]))))
    else:
        reasons.append(trial.cost(position.acting().treasury, TRANSPORT_PRICES[size]))
    if base == LB:
        label = _("Buy a size {size} transport for the local base")
    else:
        label = _("Buy a size {size} transport for the Space Port")
    return Account(label.format(size=size), reasons, "supply")


def contract(trial: Trial) -> Account:
    _ = trial.gettext
    size, adds = trial.move.a, trial.move.kind == DEPOT_ADD
    changed = trial.before.copy()
    changed.depot[size] += 1 if adds else -1
    left = changed.depot[size]
    text = trial.translations.ngettext(
        "Leaves {count} transport of size {size} in the depot",
        "Leaves {count} transports of size {size} in the depot",
        left,
    )
    reasons = [(COST, text.format(count=left, size=size))]
    if (coming := transports.next_size(changed)) != transports.next_size(trial.before):
        text = _("Makes the next transport on sale a size {size}, at {money}")
        reasons.append((MAIN, text.format(size=coming, money=money(TRANSPORT_PRICES[coming]))))
    if adds:
        label = _("Add a size {size} transport to the depot")
    else:
        label = _("Remove a size {size} transport from the depot")
    return Account(label.format(size=size), reasons, "supply")


def answer(trial: Trial) -> Account:
    _ = trial.gettext
    position, item = trial.before, trial.before.item
    assert item is not None
    accepts = trial.move.kind == ACCEPT
    words: dict[str, object] = {"corporation": trial.acting, "money": money(position.offered_price)}
    label = _("Accept {corporation}’s {money}") if accepts else _("Decline {corporation}’s {money}")
    if item.kind == BUY_PRIVATE:
        words |= {"private": trial.private(item.a), "value": money(PRIVATE_VALUES[item.a])}
        if accepts:
            text = _("Brings you {money} for the {private}, which is valued at {value}")
            reasons = [(MAIN, text.format_map(words)), *_lost_income(trial, item.a)]
        else:
            text = _("Keeps your {private}, which is valued at {value}")
            reasons = [(MAIN, text.format_map(words)), *_yield_of(trial, item.a)]
        return Account(label.format_map(words), reasons, "privates")
    words |= {"seller": CORPORATIONS[item.b >> 1], "size": item.a, "value": money(TRANSPORT_PRICES[item.a])}
    if accepts:
        text = _("Brings {seller} {money} for a size {size} transport that cost {value} new")
        reasons = [(MAIN, text.format_map(words)), *_sellers_loss(trial, item)]
    else:
        reasons = [
            (MAIN, _("Keeps {seller}’s size {size} transport, which cost {value} new").format_map(words))
        ]
    return Account(label.format_map(words), reasons, "stock")


def _second_hand(trial: Trial) -> Account:
    _ = trial.gettext
    move = trial.move
    bought = trial.before.copy()
    transports.buy_second_hand(bought, bought.acting(), move, 0)
    if trial.second is None and move.c == SP:
        label = _("Buy {seller}’s size {size} transport for the Space Port")
    elif trial.second is None:
        label = _("Buy {seller}’s size {size} transport for the local base")
    elif move.c == SP:
        label = _("Buy {seller}’s size {size} transport for the Space Port, at {money}")
    else:
        label = _("Buy {seller}’s size {size} transport for the local base, at {money}")
    price = money(trial.second.a if trial.second else 0)
    reasons = [*trial.best_run_change(bought), *_terms(trial), *_sellers_loss(trial, move)]
    label = label.format(seller=CORPORATIONS[move.b >> 1], size=move.a, money=price)
    return Account(label, reasons, "stock", _priced(trial))


def _sellers_loss(trial: Trial, item: Move) -> Iterator[Reason]:
    sold = trial.before.copy()
    seller = sold.corporations[item.b >> 1]
    seller.remove_transport(item.b & 1, item.a)
    if seller.has_transport:
        yield from ((USEFUL, text) for _weight, text in trial.best_run_change(sold, seller.index))
    else:
        text = trial.gettext("Leaves {corporation} with no transport, so it must buy one")
        yield MAIN, text.format(corporation=CORPORATIONS[seller.index])


def _terms(trial: Trial) -> Iterator[Reason]:
    """The price of something bought from another owner, and whether they have a say."""
    _ = trial.gettext
    if (asked := offers.seat_to_ask(trial.before, trial.move)) != NOBODY:
        yield GREAT, _("Happens only if {name} accepts").format(name=trial.name(asked))
    if trial.second is not None:
        yield trial.cost(trial.before.acting().treasury, trial.second.a)
    else:
        low, high = offers.price_range(trial.before, trial.move)
        text = _("Costs from {low} to {high}") if low < high else _("Costs {low}")
        yield COST, text.format(low=money(low), high=money(high))


def _priced(trial: Trial) -> dict[str, str]:
    return {"item": str(trial.move)} | ({"price": str(trial.second.a)} if trial.second else {})


def _yield_of(trial: Trial, index: int) -> Iterator[Reason]:
    _ = trial.gettext
    if PRIVATE_INCOMES[index]:
        yield COST, _("It pays {money} in each operating round").format(money=money(PRIVATE_INCOMES[index]))
    yield (
        SLIGHT,
        _("A corporation may buy it for up to {money}").format(money=money(PRIVATE_MAX_PRICES[index])),
    )


def _lost_income(trial: Trial, index: int) -> Iterator[Reason]:
    if PRIVATE_INCOMES[index]:
        text = trial.gettext("Ends your income of {money} an operating round")
        yield USEFUL, text.format(money=money(PRIVATE_INCOMES[index]))
