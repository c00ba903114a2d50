"""For each kind of decision: what the table asks, and the controls that answer it."""

from collections.abc import Callable

from spacetable.core.errors import N_
from spacetable.games.moon21.drawing.decisions import building, purchases, running, shares
from spacetable.games.moon21.drawing.decisions.preview import preview
from spacetable.games.moon21.drawing.desk import Decision, Desk

# For each step of the view: the viewer's decision, the tab it needs, and what the others are told.
STEPS: dict[str, tuple[Callable[[Desk], Decision], str, str]] = {
    "auction": (purchases.auction, "privates", N_("{name} is choosing in the auction…")),
    "contest": (purchases.contest, "privates", N_("{name} must raise or withdraw…")),
    "landing_tile": (building.landing_tile, "map", N_("{name} is placing the Old Landing Site…")),
    "landing_city": (building.landing_city, "map", N_("{name} is placing the Old Landing Site…")),
    "stock": (shares.stock, "stock", N_("{name} is at the stock market…")),
    "give": (shares.give, "stock", N_("{name} is trading a share…")),
    "corporate": (shares.corporate, "stock", N_("{name} is dealing in shares for {corporation}…")),
    "track": (building.track, "map", N_("{name} is laying track for {corporation}…")),
    "token": (building.token, "map", N_("{name} may place a token for {corporation}…")),
    "terminal_token": (building.terminal_token, "map", N_("{name} may place a token for {corporation}…")),
    "run": (running.run, "map", N_("{name} is running {corporation}’s transports…")),
    "transports": (purchases.transports, "map", N_("{name} may buy transports for {corporation}…")),
    "privates": (purchases.privates, "map", N_("{name} may buy privates for {corporation}…")),
    "contract": (purchases.contract, "map", N_("{name} is using the UN Contract…")),
    "price": (purchases.price, "map", N_("{name} is naming a price…")),
    "consent": (purchases.consent, "map", N_("{name} is weighing an offer from {corporation}…")),
}
ENDINGS = {
    "calendar": N_("The game is over: the last operating round has been played."),
    "bankruptcy": N_("The game is over: all but one player went bankrupt."),
    "agreement": N_("The game was ended by agreement."),
}


def decide(desk: Desk) -> Decision:
    view = desk.view
    if view["ending"]:
        return Decision(desk.gettext(ENDINGS[view["ending"]]), "waiting")
    decision, focus, waiting = STEPS[view["step"]]
    if view["step"] == "price" and view["round"] == "auction":
        focus = "privates"
    if not desk.scene.may_move:
        prompt = desk.gettext(waiting).format(name=desk.names[view["to_move"]], corporation=view["acting"])
        return Decision(prompt, "waiting", focus, overlay=preview(desk))
    side_move = (
        purchases.drafted_purchase(desk) or building.drafted_lab(desk) or building.drafted_terminal(desk)
    )
    chosen = side_move or shares.drafted_exchange(desk) or decision(desk)
    chosen.focus = focus
    return chosen
