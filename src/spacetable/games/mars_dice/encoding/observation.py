"""What a seat may see (D9), as arrays. Seats run clockwise from it. docs/adapters.md lists the parts."""

from collections.abc import Sequence

from spacetable.core.encoding import Parts, Shapes, Spelling
from spacetable.games.mars_dice.encoding.actions import dice_paid
from spacetable.games.mars_dice.rules import counting, deck, production, scoring
from spacetable.games.mars_dice.rules.content import TRACKS, Content
from spacetable.games.mars_dice.rules.dice import COLOURS, DICE_PER_COLOUR, NONE, RESOURCES, SYMBOLS, WILD
from spacetable.games.mars_dice.rules.position import EXPIRED, NOBODY, Position
from spacetable.games.mars_dice.rules.solo import SOLO_TURNS
from spacetable.games.mars_dice.rules.state import MarsState

# The order is part of the observation, so it is not left to the referee's table.
DECISIONS = (
    *("start", "support", "main", "window", "pay", "amount", "order", "one_of", "may", "readying"),
    *("colour", "face", "turning", "lose", "space", "discarding", "looking", "keep", "cards", "producer"),
    *("pick", "solo_tile", "corporation", "gift", "stop"),
)
TILE_KINDS = ("ocean", "greenery", "city", "special")
# What counts as 1.
POINTS = 50
FEW = 5


class Observer:
    """`content` has every card and milestone that a game may use."""

    def __init__(self, content: Content, spaces: Sequence[str], seats: int) -> None:
        self._cards = {id: number for number, id in enumerate(content.by_id)}
        self._milestones = {milestone.id: number for number, milestone in enumerate(content.milestones)}
        self._spaces = {name: number for number, name in enumerate(spaces)}
        self._effects = max(len(card.on_play) for card in content.by_id.values())
        self._seats = seats

    def shapes(self) -> Shapes:
        cards, seats = len(self._cards), self._seats
        return {
            "decision": (len(DECISIONS),),
            "decision_card": (cards,),
            "decision_tile": (len(TILE_KINDS),),
            "effects_left": (self._effects,),
            "cost": (len(SYMBOLS),),
            "paid": (len(RESOURCES),),
            "clock": (10,),
            "tracks": (len(TRACKS),),
            "pool": (len(COLOURS),),
            "players": (seats, 8),
            "dice": (seats, WILD + 1),
            "production": (seats, len(COLOURS) + 1),
            "in_play": (seats, cards),
            "used": (seats, cards),
            "secrets": (5, cards),
            "spaces": (len(self._spaces), 2 + len(TILE_KINDS) + seats),
            "milestones": (len(self._milestones), 3 + 2 * seats),
            "awards": (len(RESOURCES), 1 + 2 * seats),
        }

    def observe(self, state: MarsState, seat: int, begun: Spelling, parts: Parts) -> None:
        position = state.position
        seats = position.clockwise_from(seat)
        _supplies(state, parts)
        if position.tasks:
            self._decision(position, begun, parts)
        self._players(state, seats, parts)
        self._secrets(position, seat, parts)
        self._board(position, seats, parts)
        self._goals(position, seats, parts)

    def _decision(self, position: Position, begun: Spelling, parts: Parts) -> None:
        task = position.tasks[-1]
        parts["decision"][DECISIONS.index(task.verb)] = 1
        if task.cause.card is not None:
            parts["decision_card"][self._cards[task.cause.card.id]] = 1
        if task.verb in ("space", "solo_tile"):
            tile = task.effect.subject if task.effect.subject in TILE_KINDS else "special"
            parts["decision_tile"][:] = [kind in (tile, task.effect.counts_as) for kind in TILE_KINDS]
        if task.verb == "order":
            parts["effects_left"][list(task.symbols)] = 1
        for symbol in task.symbols if task.verb == "pay" else task.effect.cost.at(1):
            parts["cost"][symbol] += 1 / FEW
        for resource, count in dice_paid(begun).items():
            parts["paid"][resource] = count / FEW
        # In a payment, the number is a die that is spared.
        left = task.number != NONE if task.verb == "pay" else task.number / FEW
        parts["clock"][-2:] = left, task.cause.x / FEW

    def _players(self, state: MarsState, seats: Sequence[int], parts: Parts) -> None:
        position, scores = state.position, state.scores()
        for place, seat in enumerate(seats):
            player = position.players[seat]
            parts["players"][place] = [
                seat == state.to_move,
                seat == position.active,
                seat == position.deal.first,
                scores[seat] / POINTS,
                player.vp / POINTS,
                len(player.hand) / FEW,
                production.dice_limit(player) / FEW,
                player.picks / 2,
            ]
            parts["dice"][place] = [count / FEW for count in player.purse]
            parts["production"][place] = [count / FEW for count in counting.production_dice(position, seat)]
            for part, cards in (("in_play", player.cards), ("used", player.used)):
                parts[part][place, [self._cards[card.id] for card in cards]] = 1

    def _secrets(self, position: Position, seat: int, parts: Parts) -> None:
        own = position.players[seat]
        stack = position.bonus_stack if own.knows_bonus_stack else []
        for row, cards in enumerate([own.hand, own.looking, own.offered, own.discards, stack]):
            parts["secrets"][row, [self._cards[card.id] for card in cards]] = 1

    def _board(self, position: Position, seats: Sequence[int], parts: Parts) -> None:
        for number, (space, tile) in enumerate(zip(position.content.spaces, position.tiles, strict=True)):
            row = parts["spaces"][self._spaces[space.name]]
            row[0], row[1] = space.ocean, number == position.last_space
            if tile is not None:
                kinds = [kind in tile.kinds for kind in TILE_KINDS]
                row[2:] = kinds + [tile.placed_by == seat for seat in seats]

    def _goals(self, position: Position, seats: Sequence[int], parts: Parts) -> None:
        for milestone, claim in zip(position.deal.milestones, position.claims, strict=True):
            parts["milestones"][self._milestones[milestone.id]] = [
                1,
                claim == NOBODY,
                claim == EXPIRED,
                *[claim == seat for seat in seats],
                *[counting.gap(position, seat, milestone.condition) / FEW for seat in seats],
            ]
        for resource in position.deal.awards:
            points = scoring.award(position, resource)
            parts["awards"][resource] = [
                1,
                *[counting.symbols(position, seat, resource) / FEW for seat in seats],
                *[points[seat] / FEW for seat in seats],
            ]


def _supplies(state: MarsState, parts: Parts) -> None:
    position, content = state.position, state.position.content
    parts["clock"][:-2] = [
        position.round() / SOLO_TURNS,
        (position.last_turns + 1) / FEW,
        len(position.deck) / len(content.projects),
        deck.discard_pile_size(position) / len(content.projects),
        len(position.bonus_stack) / FEW,
        state.setup.options["board"] == "b",
        position.deal.anytime,
        state.setup.options["extra_cards"] is True,
    ]
    parts["tracks"][:] = [
        step / track.last for step, track in zip(position.steps, content.tracks, strict=True)
    ]
    parts["pool"][:] = [count / DICE_PER_COLOUR for count in position.pool]
