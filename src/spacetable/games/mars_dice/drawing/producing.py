"""The production turn on one screen: which dice go back and which cards are discarded."""

from spacetable.games.mars_dice.drawing import advice
from spacetable.games.mars_dice.drawing.deeds import Deed, places_of, symbols_named
from spacetable.games.mars_dice.drawing.desk import Decision, Desk, Overlay, Target
from spacetable.games.mars_dice.rules import dice, production
from spacetable.markup import Control, Why


def plan(desk: Desk, first: str = "") -> Decision:
    """A window for free actions between the steps parts them into two screens."""
    _ = desk.gettext
    draft, player = desk.draft, desk.player
    returned = symbols_named(desk, draft["return"]) if "return" in draft else advice.dice_to_return(player)
    discarded = [card.id for card in player.hand if card.id in draft.get("discard", "").split()]

    def changed(returning: list[int], discarding: list[str]) -> Control:
        names = " ".join(dice.names(sorted(returning)))
        return Control(draft={"produce": "", "return": names, "discard": " ".join(sorted(discarding))})

    deed, overlay, limit = Deed(desk, first), Overlay(), production.dice_limit(player)
    kept = sum(player.purse[: dice.WILD]) - len(returned)
    keeping = deed.asks("keep")
    if keeping:
        going = places_of(desk, returned)
        for place, symbol in enumerate(desk.held):
            if symbol != dice.WILD:
                others = dice.spread(
                    advice.without([returned.count(each) for each in range(dice.WILD)], [symbol])
                )
                control = changed(others if place in going else [*returned, symbol], discarded)
                overlay.dice[place] = Target(control, "spent" if place in going else "")
        for symbol in returned if kept <= limit else advice.dice_to_return(player):
            deed.add(f"return {dice.RESOURCES[symbol]}")
        deed.add("done")
    if discarding := deed.asks("cards"):
        for card in player.hand:
            control = changed(returned, list(set(discarded) ^ {card.id}))
            overlay.hand[card.id] = Target(control, "spent" if card.id in discarded else "idle")
        for id in discarded:
            deed.add(f"discard {id}")
        deed.add("done")
    too_many = _("You may keep only {limit}. Press dice to return them.").format(limit=limit)
    values = {
        "control": Control(why=Why(too_many, "D17")) if keeping and kept > limit else deed.control(),
        "keeping": keeping,
        "kept": kept,
        "limit": limit,
        "discarding": discarding,
        "drawn": max(0, production.FULL_HAND - len(player.hand) + len(discarded)),
        "drafted": bool(first),
    }
    return Decision(_("Production turn: choose what to keep."), "produce", values, overlay)
