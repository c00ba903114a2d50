"""Decisions made on the map: tiles, tokens, the Lab, the Terminal and the Old Landing Site."""

from dataclasses import dataclass

from markupsafe import Markup

from spacetable.games.moon21.drawing.board import Painter, neighbours
from spacetable.games.moon21.drawing.decisions.running import best_total
from spacetable.games.moon21.drawing.desk import Decision, Desk, Overlay
from spacetable.games.moon21.drawing.words import COLOUR_NAMES, money
from spacetable.games.moon21.rules import revenue, tokens
from spacetable.games.moon21.rules import track as track_rules
from spacetable.games.moon21.rules.components import LAB_BONUS
from spacetable.games.moon21.rules.hexes import (
    HEX_INDEX,
    HEX_NAMES,
    HEXES,
    HOME_HEXES,
    STOP_HEXES,
    STOP_NAMES,
)
from spacetable.games.moon21.rules.moves import LAB, LAY, TOKEN, Move
from spacetable.games.moon21.rules.position import Position
from spacetable.games.moon21.rules.rounds import AUCTION
from spacetable.games.moon21.rules.tiles import EDGES_OF, PRINTED, ROTATIONS, TILES, Face
from spacetable.markup import Control, Why

# When no way to lay a tile is legal, the most telling reason is the one that the rules check last.
RULES_IN_ORDER = ("M3", "M69", "M49", "M43", "M44", "M45", "M47", "M46")


@dataclass(frozen=True, slots=True)
class TileChoice:
    name: str
    colour: str
    picture: Markup
    left: int
    control: Control
    chosen: bool


def track(desk: Desk) -> Decision:
    _ = desk.gettext
    position = desk.position
    bases = track_rules.open_bases(position)
    if not position.operating.first_lay:
        prompt = _("{corporation} may lay two tiles. Pick a glowing hex.")
    elif bases == track_rules.FROM_BOTH:
        prompt = _("{corporation} may lay a second tile, from either base.")
    elif bases == track_rules.FROM_LB:
        prompt = _("{corporation} may lay a second tile, from its local base.")
    else:
        prompt = _("{corporation} may lay a second tile, from the Space Port.")
    home = HOME_HEXES[position.queue[0]]
    bare_home = HEX_NAMES[home] if position.board.face(home).tile == PRINTED else None
    return _laying(desk, prompt.format(corporation=desk.view["acting"]), "track", bare_home=bare_home)


def landing_tile(desk: Desk) -> Decision:
    return _laying(desk, desk.gettext("Place the Old Landing Site: pick any glowing mineral."), "landing")


def drafted_terminal(desk: Desk) -> Decision | None:
    """The Terminal may be laid even while the UN Contract waits."""
    if desk.view["step"] == "contract" and _lays(desk).get(_picked_hex(desk)):
        return _laying(desk, "", "track")
    return None


def landing_city(desk: Desk) -> Decision:
    return _placing(desk, desk.gettext("Pick the city that gets the black token."), "landing")


def token(desk: Desk) -> Decision:
    cost = tokens.next_cost(desk.position.acting())
    prompt = desk.gettext("{corporation} may place a token for {money}. Pick a glowing city.")
    return _placing(desk, prompt.format(corporation=desk.view["acting"], money=money(cost)), "token", cost)


def terminal_token(desk: Desk) -> Decision:
    prompt = desk.gettext("{corporation} may place a free token on the Terminal.")
    overlay = Overlay(stops={move.a: desk.play(move) for move in desk.moves(TOKEN)})
    return Decision(prompt.format(corporation=desk.view["acting"]), "terminal_token", overlay=overlay)


def drafted_lab(desk: Desk) -> Decision | None:
    if "lab" not in desk.draft or not desk.moves(LAB):
        return None
    _ = desk.gettext
    overlay = Overlay(hexes={move.a: desk.pick(move, lab=str(move)) for move in desk.moves(LAB)})
    move = desk.drafted("lab", LAB)
    if move is None:
        prompt = _("Pick the hex for the Research Lab. It will pay everyone {money} more.")
        return Decision(
            prompt.format(money=money(LAB_BONUS)), "confirm", values={"control": None}, overlay=overlay
        )
    overlay.picked, overlay.confirm = move.a, desk.play(move)
    trial = desk.position.copy()
    trial.lab = move.a
    values = {"control": overlay.confirm, "label": _("Build the Lab"), "facts": _gain(desk, trial)}
    prompt = _("Build the Research Lab on {hex}?").format(hex=HEX_NAMES[move.a])
    return Decision(prompt, "confirm", values=values, overlay=overlay)


def _placing(desk: Desk, prompt: str, template: str, cost: int = 0) -> Decision:
    _ = desk.gettext
    overlay = Overlay(stops={move.a: desk.pick(move, token=str(move)) for move in desk.moves(TOKEN)})
    move = desk.drafted("token", TOKEN)
    if move is None:
        for stop, name in enumerate(STOP_NAMES):
            if STOP_HEXES[stop] not in (STOP_HEXES[open_stop] for open_stop in overlay.stops):
                overlay.hexes[STOP_HEXES[stop]] = desk.play(f"token {name}")
        return Decision(prompt, template, overlay=overlay)
    overlay.picked, overlay.confirm, overlay.token = STOP_HEXES[move.a], desk.play(move), move.a
    facts = []
    if desk.position.round != AUCTION:
        trial = desk.position.copy()
        trial.board = trial.board.with_token(trial.queue[0], move.a)
        facts = _gain(desk, trial)
    label = _("Place for {money}").format(money=money(cost)) if cost else _("Place the token")
    values = {"control": overlay.confirm, "label": label, "facts": facts}
    prompt = _("Place the token on {hex}?").format(hex=HEX_NAMES[overlay.picked])
    return Decision(prompt, "confirm", values=values, overlay=overlay)


def _picked_hex(desk: Desk) -> int:
    return HEX_INDEX.get(desk.draft.get("hex", ""), -1)


def _lays(desk: Desk) -> dict[int, list[Move]]:
    by_hex: dict[int, list[Move]] = {}
    for move in desk.moves(LAY):
        by_hex.setdefault(move.a, []).append(move)
    return by_hex


def _laying(desk: Desk, prompt: str, template: str, **values: object) -> Decision:
    lays = _lays(desk)
    place = _picked_hex(desk)
    overlay = Overlay(hexes={each: Control(draft={"hex": HEX_NAMES[each]}) for each in lays}, asks=True)
    if place not in lays:
        why = _why_no_tile(desk, place, desk.position.board.successors(place)) if place >= 0 else None
        barred = Why(f"{HEX_NAMES[place]}: {why}", why.rule) if why else None
        return Decision(prompt, template, values={**values, "barred": barred}, overlay=overlay)
    options = sorted(lays[place], key=lambda move: -_promise(desk.position, move))
    move = desk.drafted("lay", LAY)
    if move is None or move.a != place:
        move = min(options, key=lambda each: desk.hint_for(each) or len(desk.scene.hints) + 1)
    turns = [each for each in lays[place] if each.b == move.b]
    overlay.picked, overlay.trial, overlay.confirm = place, ROTATIONS[move.b][move.c], desk.play(move)
    if len(turns) > 1:
        overlay.turn = overlay.hexes[place] = _trying(turns[(turns.index(move) + 1) % len(turns)])
    tried = {
        "tiles": _tile_choices(desk, options, move),
        "overlay": overlay,
        "turns": (turns.index(move) + 1, len(turns)),
        "facts": _lay_facts(desk, move),
        "leads_to": neighbours(HEXES[place], overlay.trial.exits),
    }
    prompt = desk.gettext("Try a tile on {hex}, turn it, and lay it.").format(hex=HEX_NAMES[place])
    return Decision(prompt, "tile", values=tried, overlay=overlay)


def _trying(move: Move) -> Control:
    return Control(draft={"hex": HEX_NAMES[move.a], "lay": str(move)})


def _promise(position: Position, move: Move) -> int:
    """A rough liking for a lay, so that the first one shown leads somewhere."""
    liking = 0
    for edge in EDGES_OF[ROTATIONS[move.b][move.c].exits]:
        beyond = HEXES[HEXES[move.a].neighbours[edge]]
        joins = position.board.face(beyond.index).exits >> (edge + 3) % 6 & 1
        worth = revenue.current_value(position, beyond.index) if beyond.stop_count else -beyond.cost // 4
        liking += worth + 40 * joins
    return liking


def _tile_choices(desk: Desk, options: list[Move], chosen: Move) -> list[TileChoice]:
    board = desk.position.board
    painter = Painter(desk)
    successors = board.successors(chosen.a)
    choices = []
    for tile in dict.fromkeys(face.tile for face in successors):
        move = chosen if tile == chosen.b else next((each for each in options if each.b == tile), None)
        faces = [face for face in successors if face.tile == tile]
        control = _trying(move) if move else Control(why=_why_no_tile(desk, chosen.a, faces))
        control = desk.hinted(control, "tile", chosen.a, tile)
        picture = painter.tile(ROTATIONS[tile][move.c] if move else faces[0])
        colour = desk.gettext(COLOUR_NAMES[faces[0].colour])
        choices.append(
            TileChoice(TILES[tile], colour, picture, board.supply[tile], control, tile == chosen.b)
        )
    return sorted(choices, key=lambda choice: bool(choice.control.why))


def _why_no_tile(desk: Desk, place: int, faces: list[Face]) -> Why:
    refusals = [desk.refusal(Move(LAY, place, face.tile, face.rotation)) for face in faces]
    known = [each for each in refusals if each is not None and each.rule in RULES_IN_ORDER]
    if not known:
        return Why(desk.gettext("No tile can go there."), "M3")
    return desk.say(max(known, key=lambda refusal: RULES_IN_ORDER.index(refusal.rule)))


def _lay_facts(desk: Desk, move: Move) -> list[str]:
    _ = desk.gettext
    position = desk.position
    face = ROTATIONS[move.b][move.c]
    facts = []
    if face.cities:
        facts.append(_("Each city pays {money}.") if len(face.cities) == 2 else _("The city pays {money}."))
        facts[0] = facts[0].format(money=money(revenue.stop_value(position, move.a, face.colour)))
    if position.round == AUCTION:
        return facts
    cost = track_rules.terrain_cost(position, position.acting(), move.a)
    cash = position.cash[position.acting().treasury]
    price = _("Costs {money} of the treasury’s {cash}.").format(money=money(cost), cash=money(cash))
    # Translators: laying this tile costs nothing.
    facts.insert(0, price if cost else _("Free."))
    trial = position.copy()
    trial.board = position.board.with_tile(move.a, face)
    facts += _gain(desk, trial)
    if track_rules.by_terminal_private(position, move.a):
        facts.append(_("It is not one of the two tiles."))
    elif not position.operating.first_lay:
        bases = track_rules.bases_of(position.board, position.queue[0], move.a, face)
        if bases == track_rules.FROM_LB:
            facts.append(_("The second tile must then come from the Space Port."))
        elif bases == track_rules.FROM_SP:
            facts.append(_("The second tile must then come from the local base."))
    if track_rules.new_bridges(position.board, move.a, face):
        facts += desk.effects(move)[:1]
    return facts


def _gain(desk: Desk, trial: Position) -> list[str]:
    if not desk.position.acting().has_transport:
        return []
    now, then = best_total(desk.position), best_total(trial)
    if now == then:
        return [desk.gettext("The best run stays at {money}.").format(money=money(now))]
    return [desk.gettext("The best run goes from {old} to {new}.").format(old=money(now), new=money(then))]
