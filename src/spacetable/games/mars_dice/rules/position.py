"""Everything on the table at one moment. Lists of cards are replaced, never changed, so copies share them."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from spacetable.core.chance import Chance
from spacetable.core.events import Event
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.cards import Card
from spacetable.games.mars_dice.rules.content import Content, Milestone
from spacetable.games.mars_dice.rules.tasks import Task

NOBODY: Final = -1
EXPIRED: Final = -2


@mypyc_attr(serializable=True)
class Tile:
    """`name` is "ocean", "greenery", "city" or a special tile's id, and `kinds` all that it counts as."""

    def __init__(self, name: str, kinds: list[str], placed_by: int) -> None:
        self.name = name
        self.kinds = kinds
        self.placed_by = placed_by


@mypyc_attr(serializable=True)
class Player:
    """`cards` are those in play, oldest first. `offered` has two corporations, the chosen one first.

    The discard pile is everyone's `discards`. `recycled` are the player's own discards that the last
    reshuffle put in the deck and that they have not drawn since; `fresh` counts their draws since then.
    """

    def __init__(self, purse: list[int], nothing: list[Card]) -> None:
        self.purse = purse
        self.vp = 0
        self.picks = 0
        self.cards = nothing
        self.used = nothing
        self.hand = nothing
        self.looking = nothing
        self.offered = nothing
        self.discards = nothing
        self.recycled = nothing
        self.fresh = 0
        self.knows_bonus_stack = False
        self.revealed_at = 0

    def copy(self) -> "Player":
        other = Player(self.purse.copy(), self.cards)
        other.vp = self.vp
        other.picks = self.picks
        other.used = self.used
        other.hand = self.hand
        other.looking = self.looking
        other.offered = self.offered
        other.discards = self.discards
        other.recycled = self.recycled
        other.fresh = self.fresh
        other.knows_bonus_stack = self.knows_bonus_stack
        other.revealed_at = self.revealed_at
        return other


@mypyc_attr(serializable=True)
class Deal:
    """What setup fixes for all to see. `awards` are resources; `script` has the first rolls, if given."""

    def __init__(
        self,
        seed: str,
        first: int,
        awards: list[int],
        milestones: list[Milestone],
        anytime: bool,
        script: str,
    ) -> None:
        self.seed = seed
        self.first = first
        self.awards = awards
        self.milestones = milestones
        self.anytime = anytime
        self.script = script


@mypyc_attr(serializable=True)
class Position:
    """`turns` counts the turns begun, and `last_turns` those left once the end is triggered.

    `claims` has a seat, `NOBODY` or `EXPIRED` for each milestone. `rolls` has a digit for each die ever
    rolled. `readied` are the cards that effects have readied in this turn (D27).
    """

    def __init__(
        self, content: Content, deal: Deal, luck: Chance, players: list[Player], tiles: list[Tile | None]
    ) -> None:
        self.content = content
        self.deal = deal
        self.luck = luck
        self.players = players
        self.tiles = tiles
        self.seats = len(players)
        self.pool = [dice.DICE_PER_COLOUR] * len(dice.COLOURS)
        self.steps = [0, 0, 0]
        self.claims = [NOBODY] * len(deal.milestones)
        self.tasks: list[Task] = []
        self.deck: list[Card] = []
        self.bonus_stack = self.deck
        self.readied = self.deck
        self.active = deal.first
        self.turns = 0
        self.last_turns = NOBODY
        self.last_space = NOBODY
        self.short = False
        self.reshuffles = 0
        self.rolls = ""
        self.steps_made = 0
        self.events: list[Event] | None = None

    def copy(self) -> "Position":
        players = [player.copy() for player in self.players]
        other = Position(self.content, self.deal, self.luck.copy(), players, self.tiles)
        other.pool = self.pool.copy()
        other.steps = self.steps.copy()
        other.claims = self.claims.copy()
        other.tasks = self.tasks.copy()
        other.deck = self.deck
        other.bonus_stack = self.bonus_stack
        other.readied = self.readied
        other.active = self.active
        other.turns = self.turns
        other.last_turns = self.last_turns
        other.last_space = self.last_space
        other.short = self.short
        other.reshuffles = self.reshuffles
        other.rolls = self.rolls
        other.steps_made = self.steps_made
        return other

    def schedule(self, tasks: list[Task]) -> None:
        """These come next, in this order, before all that was waiting."""
        for index in range(len(tasks) - 1, -1, -1):
            self.tasks.append(tasks[index])

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + place) % self.seats for place in range(self.seats)]

    def round(self) -> int:
        """Which turn this is of the active player's; 0 in setup."""
        return (self.turns + self.seats - 1) // self.seats

    def steps_left(self, track: int) -> int:
        return self.content.tracks[track].last - self.steps[track]

    def complete(self, track: int) -> bool:
        return self.steps[track] == self.content.tracks[track].last

    def completed(self) -> int:
        return len([track for track in range(len(self.steps)) if self.complete(track)])

    def reveal(self, known_to: int = NOBODY) -> None:
        """Note that something hidden has been shown, which the seat `known_to` knew already."""
        for seat, player in enumerate(self.players):
            if seat != known_to:
                player.revealed_at = self.steps_made

    def tell(self, kind: str, seat: int, number: int = 0, subject: str = "") -> None:
        if self.events is not None:
            self.report(kind, {"seat": seat, "number": number, "subject": subject})

    def tell_dice(self, kind: str, seat: int, symbols: list[int]) -> None:
        if self.events is not None and symbols:
            self.report(kind, {"seat": seat, "dice": dice.names(symbols)})

    def report(self, kind: str, data: dict[str, Any], audience: tuple[int, ...] | None = None) -> None:
        if self.events is not None:
            self.events.append(Event(kind, data, audience))
