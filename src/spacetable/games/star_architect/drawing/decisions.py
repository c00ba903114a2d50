"""For each phase: what the table asks, and the controls that answer it."""

from collections.abc import Callable

from spacetable.core.errors import N_
from spacetable.games.star_architect.drawing.desk import Decision, Desk, Overlay
from spacetable.games.star_architect.rules import building, effects, hiring, markers, tricks
from spacetable.games.star_architect.rules.cards import PEOPLE, RESOURCES, Card
from spacetable.games.star_architect.rules.grid import NOWHERE, STEPS
from spacetable.games.star_architect.rules.moves import BUILD, OPEN, PAY, PLAY, TRICK, WRECK, Move
from spacetable.games.star_architect.rules.position import NOBODY
from spacetable.games.star_architect.rules.station import Station
from spacetable.markup import Control


def decide(desk: Desk) -> Decision:
    if desk.view["phase"] == "over":
        return Decision(desk.gettext("The game is over: twenty turns have been played."), "waiting")
    decision, waiting = PHASES[desk.view["phase"]]
    if desk.scene.may_move:
        return decision(desk)
    return Decision(desk.gettext(waiting).format(name=desk.names[desk.position.seat]), "waiting")


def _toll(desk: Desk) -> Decision:
    _ = desk.gettext
    event, seat = desk.position.event(), desk.position.seat
    toll = desk.words.markers(RESOURCES[event.resource], event.amount)
    overlay = _aiming(desk, seat, lambda cell: Move(WRECK, cell=cell))
    if overlay.picked is not None:
        return _wrecking(desk, Move(WRECK, cell=overlay.picked), seat, overlay)
    if desk.why_not(Move(PAY)):
        prompt = _("{event}! You cannot pay {toll}, so pick a glowing compartment to wreck.")
    else:
        prompt = _("{event}! Pay {toll}, or pick a glowing compartment to wreck.")
    overlay.seat = None
    return Decision(prompt.format(event=desk.words.name(event), toll=toll), "toll", {"toll": toll}, overlay)


def _aiming(desk: Desk, seat: int, wrecking: Callable[[int], Move], **draft: str) -> Overlay:
    """Each compartment of a station as something to wreck."""
    overlay = Overlay(seat)
    for cell in desk.position.players[seat].station.cards:
        move = str(wrecking(cell))
        overlay.cells[cell] = desk.pick(move, **draft, move=move)
        if move == desk.draft.get("move") and move in desk.legal:
            overlay.picked = cell
    return overlay


def _wrecking(desk: Desk, move: Move, owner: int, overlay: Overlay) -> Decision:
    station = desk.position.players[owner].station
    card = station.cards[move.cell]
    values = {"card": card, "move": move, "change": (owner, station.without_compartment(move.cell))}
    if owner == desk.scene.seat:
        return Decision(
            desk.gettext("Wreck your {card}?").format(card=desk.words.name(card)), "wreck", values, overlay
        )
    prompt = desk.gettext("Wreck {name}’s {card}?").format(name=desk.names[owner], card=desk.words.name(card))
    return Decision(prompt, "wreck", values, overlay)


def _hiring(desk: Desk) -> Decision:
    _ = desk.gettext
    position, auction = desk.position, desk.position.auction
    opening = desk.legal.get(desk.draft.get("move", ""))
    if auction is not None:
        hero, lowest = hiring.hero_on_offer(position, auction), hiring.lowest_bid(position, auction)
        moves: tuple[str, ...] = ("bid {price}",)
    elif opening and opening.kind == OPEN and (top := position.top_hero(opening.number - 1)):
        hero, lowest, moves = top, top.people, (str(opening), "bid {price}")
    else:
        return Decision(_("Pick a hero to auction, or pass."), "hiring")
    if auction is None or auction.bidder == NOBODY:
        prompt = _("Name your opening bid for the {card}.").format(card=desk.words.name(hero))
    else:
        prompt = _("{name} bids {bid} for the {card}. Raise, or pass.").format(
            name=desk.names[auction.bidder],
            bid=desk.words.markers("people", auction.bid),
            card=desk.words.name(hero),
        )
    bids = range(lowest, markers.held(position, position.seat, PEOPLE) + 1)
    wanted = desk.draft.get("bid") or str(desk.hints.bid(moves[:-1]))
    proposed = next((bid for bid in bids if str(bid) == wanted), lowest)
    control = Control(moves, hint=desk.hint_for(*moves[:-1], f"bid {proposed}"))
    return Decision(prompt, "bid", {"hero": hero, "lowest": lowest, "proposed": proposed, "control": control})


def _energy(desk: Desk) -> Decision:
    _ = desk.gettext
    position = desk.position
    plays = []
    for move in desk.legal.values():
        if move.kind == PLAY:
            gained = effects.gain_obtainable(position, position.seat, desk.card(move.card))
            plays.append(
                (move, gained, effects.gain_offered(position, position.seat, desk.card(move.card)) - gained)
            )
    if not plays:
        return Decision(_("You have no energy card, so you pass."), "passing")
    if not any(play[1] for play in plays):
        return Decision(_("You have no room for more energy, so keep your cards."), "full", {"plays": plays})
    if position.plays:
        return Decision(_("You may play a second energy card."), "energy", {"plays": plays})
    return Decision(_("Play an energy card, or keep it for later."), "energy", {"plays": plays})


def _building(desk: Desk) -> Decision:
    _ = desk.gettext
    builds = [move for move in desk.legal.values() if move.kind == BUILD]
    if not desk.position.players[desk.position.seat].station.exits:
        return Decision(_("Your station has no exit, so you pass until a wreck opens one."), "passing")
    if not builds:
        return Decision(_("No card in your hand is both affordable and fits, so you pass."), "passing")
    if all(move.card != desk.draft.get("card") for move in builds):
        if desk.position.plays:
            return Decision(_("You may build a second compartment. Pick a glowing card."), "building")
        return Decision(_("Build a compartment: pick a glowing card."), "building")
    card = desk.card(desk.draft["card"])
    station = desk.position.players[desk.position.seat].station
    overlay = _placing(desk, station, card)
    if overlay.picked is None:
        prompt = _("Pick a glowing cell for the {card}.").format(card=desk.words.name(card))
        return Decision(prompt, "placing", {"card": card, "control": None}, overlay)
    move, after = Move(BUILD, card.id, 0, overlay.picked), station.with_compartment(overlay.picked, card)
    if not after.exits and "closing" in desk.draft:
        return Decision(_("Close your station’s last exit?"), "closing", {"move": move}, overlay)
    control = desk.play(move) if after.exits else desk.pick(move, card=card.id, move=str(move), closing="")
    overlay.cells[overlay.picked] = control
    prompt = _("Build the {card} here?").format(card=desk.words.name(card))
    return Decision(
        prompt, "placing", {"card": card, "control": control, "change": (desk.position.seat, after)}, overlay
    )


def _placing(desk: Desk, station: Station, card: Card) -> Overlay:
    """Every empty cell beside the station, and each that a hatch leads to."""
    overlay = Overlay(desk.position.seat, card=card)
    beside = {cell + step for cell in station.cards for step in STEPS[:4]}
    for cell in sorted((beside | {site.cell for site in station.sites}) - station.cards.keys()):
        move = str(Move(BUILD, card.id, 0, cell))
        overlay.cells[cell] = desk.pick(move, card=card.id, move=move)
        if move not in desk.legal:
            overlay.faults[cell] = building.wrong_sides(station, card, cell)
        elif move == desk.draft.get("move"):
            overlay.picked = cell
    return overlay


def _tricks(desk: Desk) -> Decision:
    position, target, card = desk.position, desk.drafted_seat(), desk.draft.get("card", "")
    if target is not None and _sabotage_of(desk, card, target):
        overlay = _aiming(
            desk, target, lambda cell: Move(TRICK, card, target, cell), card=card, look=str(target)
        )
        if overlay.picked is not None:
            return _wrecking(desk, Move(TRICK, card, target, overlay.picked), target, overlay)
        prompt = desk.gettext("Pick a glowing compartment of {name}’s to wreck.")
        return Decision(prompt.format(name=desk.names[target]), "aiming", overlay=overlay)
    rivals = [seat for seat in range(position.seats) if seat != position.seat]
    offers = [
        (source, [(rival, *_trick_on(desk, source, rival)) for rival in rivals])
        for source in tricks.sources(position, position.seat)
    ]
    offers.sort(key=lambda offer: all(control.why for _, control, _ in offer[1]))
    return Decision(desk.gettext("You may play one dirty trick on a rival."), "tricks", {"offers": offers})


def _sabotage_of(desk: Desk, card: str, target: int) -> bool:
    return any(
        (move.card, move.number) == (card, target) and move.cell != NOWHERE for move in desk.legal.values()
    )


def _trick_on(desk: Desk, card: Card, rival: int) -> tuple[Control, str]:
    """The control, and what the trick would take."""
    if _sabotage_of(desk, card.id, rival):
        cells = desk.position.players[rival].station.exposed
        hint = min(
            filter(None, (desk.hint_for(Move(TRICK, card.id, rival, cell)) for cell in cells)), default=0
        )
        control = Control(draft={"card": card.id, "look": str(rival)}, hint=hint)
        return control, desk.gettext("Pick a compartment…")
    loot = tricks.loot(desk.position, desk.position.seat, card, rival)
    taken = desk.words.markers(RESOURCES[card.resource], loot) if card.amount else desk.words.cards(1)
    # Translators: {loot} is an amount, such as "2 energy" or "1 card".
    return desk.play(Move(TRICK, card.id, rival)), desk.gettext("Take {loot}.").format(loot=taken)


# For each phase with decisions: the viewer's, and what the others are told.
PHASES: dict[str, tuple[Callable[[Desk], Decision], str]] = {
    "event": (_toll, N_("{name} must pay or wreck a compartment…")),
    "hiring": (_hiring, N_("{name} is thinking about a hero…")),
    "energy": (_energy, N_("{name} may play an energy card…")),
    "building": (_building, N_("{name} may build…")),
    "end": (_tricks, N_("{name} may play a dirty trick…")),
}
