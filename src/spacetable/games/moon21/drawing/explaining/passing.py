"""Doing nothing, and giving up."""

from collections.abc import Iterator

from spacetable.games.moon21.drawing.explaining.purchases import later_sales
from spacetable.games.moon21.drawing.explaining.shares import unfloated
from spacetable.games.moon21.drawing.explaining.trial import COST, GRAVE, MAIN, USEFUL, Account, Reason, Trial
from spacetable.games.moon21.drawing.words import money
from spacetable.games.moon21.rules import auction, tokens, transports, view
from spacetable.games.moon21.rules.components import TRANSPORT_PRICES
from spacetable.games.moon21.rules.rounds import AUCTION, CORPORATE, STOCK


def passing(trial: Trial) -> Account:
    _ = trial.gettext
    position = trial.before
    if position.round == AUCTION:
        return _in_auction(trial)
    if position.round == STOCK:
        label = _("End the turn") if position.stock.acted else _("Pass")
        return Account(label, _in_stock_round(trial), "stock")
    corporation = position.acting()
    keeps = _("Keeps {money} in {corporation}’s treasury")
    reasons = [
        (USEFUL, keeps.format(money=money(position.cash[corporation.treasury]), corporation=trial.acting))
    ]
    if position.round == CORPORATE:
        label = _("End {corporation}’s turn").format(corporation=trial.acting)
        return Account(label, [*reasons, *unfloated(trial, corporation)], "stock")
    size = transports.next_size(position)
    on_sale = _("Leaves the depot’s next transport, a size {size}, on sale at {money}").format(
        size=size, money=money(TRANSPORT_PRICES[size])
    )
    match view.step_name(position):
        case "track":
            label = _("Lay no more tiles") if position.operating.first_lay else _("Lay no tile")
            return Account(label, [*trial.best_run_change(position), *reasons])
        case "token":
            saves = _("Keeps the token, and the {money} that it costs")
            return Account(
                _("Place no token"), [(COST, saves.format(money=money(tokens.next_cost(corporation))))]
            )
        case "terminal_token":
            return Account(_("Place no token"), [(COST, _("Keeps the token, but gives up placing it free"))])
        case "contract":
            return Account(_("Leave the depot as it is"), [(COST, on_sale)], "supply")
        case "transports":
            label = _("Buy no more transports") if position.operating.supplied else _("Buy no transport")
            return Account(label, [*reasons, (USEFUL, on_sale)])
    return Account(_("End {corporation}’s turn").format(corporation=trial.acting), reasons)


def bankruptcy(trial: Trial) -> Account:
    _ = trial.gettext
    after = trial.state.clone()
    after.record(trial.move)
    text = _("Ends your game with a score of {money}").format(money=money(after.scores()[trial.seat]))
    return Account(_("Declare bankruptcy"), [(GRAVE, text)], draft={"bankrupt": "bankrupt"})


def agreement(trial: Trial) -> Account:
    _ = trial.gettext
    return Account(_("End the game by agreement"), [(GRAVE, _("Scores the game as it stands"))], "players")


def settling(trial: Trial) -> Account:
    """A step of an imported record at which 18xx.games moved on by itself."""
    _ = trial.gettext
    return Account(_("Play on"), [(USEFUL, _("Lets what needs no decision happen"))])


def _keeps(trial: Trial) -> Reason:
    return COST, trial.gettext("Keeps your {money}").format(money=money(trial.before.cash[trial.seat]))


def _in_auction(trial: Trial) -> Account:
    _ = trial.gettext
    position = trial.before
    first = position.auction.first
    words = {"private": trial.private(first), "money": money(auction.price(position, first))}
    reasons = list(later_sales(trial))
    if trial.event("withdrew"):
        bid = auction.bids_on(position, first)[trial.seat]
        reasons.append((COST, _("Frees your bid of {money}").format(money=money(bid))))
        return Account(_("Withdraw your bid for the {private}").format_map(words), reasons, "privates")
    if not any(event.kind == "won_private" and event.data["holder"] == trial.seat for event in trial.events):
        reasons.append(_keeps(trial))
    if discounted := trial.event("discounted"):
        words["money"] = money(discounted["money"])
        reasons.append((MAIN, _("Is the last pass, so the {private} falls to {money}").format_map(words)))
    else:
        reasons.append((USEFUL, _("Leaves the {private} on sale at {money}").format_map(words)))
    return Account(_("Pass"), reasons, "privates")


def _in_stock_round(trial: Trial) -> Iterator[Reason]:
    yield _keeps(trial)
    if any(event.kind == "corporate_round" for event in trial.happened):
        yield COST, trial.gettext("Ends the stock round")
    for corporation in trial.before.corporations:
        if corporation.president == trial.seat:
            yield from unfloated(trial, corporation)
