"""What must hold in every position, whatever was played."""

from collections.abc import Iterator

from spacetable.games.mars_dice.rules import dice, sampling
from spacetable.games.mars_dice.rules.cards import in_order
from spacetable.games.mars_dice.rules.content import OCEANS
from spacetable.games.mars_dice.rules.position import Position


def broken_laws(position: Position) -> Iterator[str]:
    players, content = position.players, position.content
    for colour, name in enumerate(dice.COLOURS):
        held = sum(sum(player.purse[3 * colour : 3 * colour + 3]) for player in players)
        on_board = sum(award // 3 == colour for award in position.deal.awards)
        if position.pool[colour] + held + on_board != dice.DICE_PER_COLOUR:
            yield f"{name} dice are not conserved"
    if min(*position.pool, *(count for player in players for count in player.purse)) < 0:
        yield "somebody holds less than nothing"
    hidden = [card for player in players for card in (*player.hand, *player.discards, *player.looking)]
    if in_order(hidden + position.deck) != sampling.not_shown(position, content.projects):
        yield "project cards are not conserved"
    played = [card for player in players for card in player.cards]
    if len({*played, *position.bonus_stack}) != len(played) + len(position.bonus_stack):
        yield "a card is in two places"
    if any(card not in player.cards for player in players for card in player.used):
        yield "a used card is not in play"
    free = sum(
        space.ocean and tile is None for space, tile in zip(content.spaces, position.tiles, strict=True)
    )
    oceans = sum(tile is not None and tile.name == "ocean" for tile in position.tiles)
    if not position.steps[OCEANS] <= oceans <= content.tracks[OCEANS].last <= oceans + free:
        yield "the oceans do not add up"
