"""Founding, buying, selling, issuing and swapping shares."""

from collections.abc import Iterator

from spacetable.games.moon21.drawing.explaining.trial import (
    COST,
    MAIN,
    SLIGHT,
    USEFUL,
    Account,
    Reason,
    Trial,
    best_payout,
)
from spacetable.games.moon21.drawing.words import money, percent
from spacetable.games.moon21.rules.components import (
    CORPORATIONS,
    END_TOKEN_VALUE,
    FLOAT_AT,
    PRIVATE_INCOMES,
    SHARES,
    TC,
)
from spacetable.games.moon21.rules.corporation import Corporation
from spacetable.games.moon21.rules.holders import IPO, POOL
from spacetable.games.moon21.rules.moves import FROM_IPO, PRESIDENT_SELL
from spacetable.games.moon21.rules.rounds import OPERATING, STOCK


def found(trial: Trial) -> Account:
    _ = trial.gettext
    name, price = CORPORATIONS[trial.move.a], trial.move.b
    wanted = SHARES - FLOAT_AT - 2
    presides = _("Makes you president of {corporation}, with 20% and {money} in its treasury")
    floats = _("It floats once {shares} more is sold, for {money} at this price")
    reasons = [
        (MAIN, presides.format(corporation=name, money=money(2 * price))),
        trial.cost(trial.seat, 2 * price),
        (USEFUL, floats.format(shares=percent(wanted), money=money(wanted * price))),
    ]
    label = _("Found {corporation} at {money}").format(corporation=name, money=money(price))
    return Account(label, reasons, "stock")


def buy(trial: Trial) -> Account:
    _ = trial.gettext
    position, move = trial.before, trial.move
    corporation = position.corporations[move.a]
    buyer = trial.seat if position.round == STOCK else position.acting().treasury
    price = move.c * corporation.price
    words = {"corporation": CORPORATIONS[move.a], "shares": percent(move.c), "money": money(price)}
    reasons = [
        trial.cost(buyer, price),
        *_worth(trial, corporation),
        _stake(trial, buyer, corporation, move.c),
    ]
    if move.b != FROM_IPO:
        if corporation.operated and position.shares(POOL, corporation) == move.c:
            reasons.append((COST, _("Clears the pool of {corporation}’s shares").format_map(words)))
        return Account(_("Buy {shares} of {corporation} from the pool").format_map(words), reasons, "stock")
    if not trial.event("floated"):
        reasons.append((USEFUL, _("Puts {money} in {corporation}’s treasury").format_map(words)))
        reasons += unfloated(trial, corporation, move.c)
    return Account(_("Buy {shares} of {corporation} from its IPO").format_map(words), reasons, "stock")


def sell(trial: Trial) -> Account:
    _ = trial.gettext
    position, move = trial.before, trial.move
    corporation = position.corporations[move.a]
    own = position.round == STOCK or move.kind == PRESIDENT_SELL
    seller = trial.seat if own else position.acting().treasury
    words = {
        "corporation": CORPORATIONS[move.a],
        "shares": percent(move.b),
        "money": money(move.b * corporation.price),
        "seller": trial.name(seller),
    }
    brings = _("Brings you {money}") if own else _("Brings {seller} {money}")
    reasons = [(MAIN, brings.format_map(words)), _stake(trial, seller, corporation, -move.b)]
    label = _("Sell {shares} of {corporation}") if own else _("Sell {shares} of {corporation} for {seller}")
    if position.round == OPERATING:
        return Account(label.format_map(words), reasons, "stock")
    return Account(label.format_map(words), reasons, "stock", {"sell": str(move)})


def issue(trial: Trial) -> Account:
    _ = trial.gettext
    corporation, shares = trial.before.acting(), trial.move.a
    words = {
        "corporation": trial.acting,
        "shares": percent(shares),
        "money": money(shares * corporation.price),
        "pool": percent(trial.before.shares(POOL, corporation) + shares),
    }
    reasons = [
        (MAIN, _("Puts {money} in {corporation}’s treasury").format_map(words)),
        (USEFUL, _("Leaves {pool} of {corporation} in the pool").format_map(words)),
        *unfloated(trial, corporation, shares),
    ]
    return Account(_("Issue {shares} of {corporation}").format_map(words), reasons, "stock")


def trade(trial: Trial) -> Account:
    _ = trial.gettext
    move = trial.move
    taken = trial.before.corporations[move.a]
    words = {"taken": CORPORATIONS[move.a], "holder": CORPORATIONS[move.b], "worth": money(taken.price)}
    draft = {"take": str(move)}
    if trial.second is None:
        reason = _("Gets you a share worth {worth} for one of your own").format_map(words)
        label = _("Take a share of {taken} from {holder} in a swap").format_map(words)
        return Account(label, [(MAIN, reason)], "stock", draft)
    given = trial.before.corporations[trial.second.a]
    words |= {"given": CORPORATIONS[given.index], "price": money(given.price)}
    reasons = [
        (MAIN, _("Gets you a share worth {worth} for one worth {price}").format_map(words)),
        (SLIGHT, _("Moves no money and no price")),
        *_worth(trial, taken),
    ]
    label = _("Swap a share of {given} for one of {taken} held by {holder}").format_map(words)
    return Account(label, reasons, "stock", draft)


def exchange(trial: Trial) -> Account:
    _ = trial.gettext
    move = trial.move
    corporation, owner = trial.before.corporations[move.a], trial.before.owners[TC]
    words = {
        "corporation": CORPORATIONS[move.a],
        "shares": percent(move.b),
        "money": money(move.b * corporation.price),
        "income": money(PRIVATE_INCOMES[TC]),
        "owner": trial.name(owner),
    }
    gets = _("Gets you stock worth {money}") if owner == trial.seat else _("Gets {owner} stock worth {money}")
    reasons = [
        (MAIN, gets.format_map(words)),
        (COST, _("Closes the Tunnel Company, which pays {income} an operating round").format_map(words)),
    ]
    label = _("Exchange the Tunnel Company for {shares} of {corporation}").format_map(words)
    return Account(label, reasons, "stock", {"exchange": ""})


def unfloated(trial: Trial, corporation: Corporation, sold: int = 0) -> Iterator[Reason]:
    """How far it is from floating, once that many more shares have left its IPO."""
    short = trial.before.shares(IPO, corporation) - sold - FLOAT_AT
    if short > 0 and not corporation.floated:
        text = trial.gettext("Leaves {corporation} {shares} short of floating")
        yield MAIN, text.format(corporation=CORPORATIONS[corporation.index], shares=percent(short))


def _stake(trial: Trial, holder: int, corporation: Corporation, change: int) -> Reason:
    _ = trial.gettext
    held = trial.before.shares(holder, corporation) + change
    if holder == trial.seat:
        text = _("Leaves you with {shares} of {corporation}")
    else:
        text = _("Leaves {holder} with {shares} of {corporation}")
    name = CORPORATIONS[corporation.index]
    return SLIGHT, text.format(holder=trial.name(holder), shares=percent(held), corporation=name)


def _worth(trial: Trial, corporation: Corporation) -> Iterator[Reason]:
    """What a share of it stands to bring in."""
    _ = trial.gettext
    name = CORPORATIONS[corporation.index]
    if bonus := corporation.end_tokens.bit_count() * END_TOKEN_VALUE:
        text = _("End tokens add {money} to each share of {corporation}")
        yield MAIN, text.format(corporation=name, money=money(bonus))
    if corporation.operated and not corporation.has_transport:
        yield MAIN, _("{corporation} has no transport").format(corporation=name)
    elif corporation.has_transport and (payout := best_payout(trial.before, corporation.index)) is not None:
        text = _("{corporation} can pay {money} a share on today’s track")
        yield MAIN, text.format(corporation=name, money=money(payout // SHARES))
