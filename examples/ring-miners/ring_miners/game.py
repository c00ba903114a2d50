"""Ring Miners as Spacetable sees it. Every command imports this, so the drawing waits until it is needed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ring_miners import rules
from ring_miners.encoding import RingEncoding
from ring_miners.knowledge import RingKnowledge
from ring_miners.state import RingState, as_ring
from spacetable.core.errors import N_
from spacetable.core.events import Event
from spacetable.core.game import Bot, ForeignFormat, Move, Option, Setup, State

if TYPE_CHECKING:
    from spacetable.core.drawing import Drawing
    from spacetable.core.encoding import Encoding
    from spacetable.core.knowledge import Knowledge


class RingMiners:
    name = "ring-miners"
    title = N_("Ring Miners")
    summary = N_(
        "Fly round a planet’s ring, spare your fuel, and gather the ore that your secret buyer wants."
    )
    player_counts = range(2, 5)
    rules_version = 1
    has_secrets = True
    options = (Option("rounds", (10, 6), N_("Rounds"), N_("The game’s length."), (N_("Ten"), N_("Six"))),)

    def start(self, setup: Setup, events: list[Event] | None = None) -> State:
        return RingState.start(setup, events)

    def audit(self, state: State) -> list[str]:
        position, bag = as_ring(state).position, as_ring(state).deal.bag
        loose = [rock for rock in (*position.ring, *bag[position.drawn :]) if rock]
        held = sum(sum(ship.hold.values()) for ship in position.ships)
        empty = [berth for berth, rock in enumerate(position.ring) if rock is None]
        laws = {
            "no ore is lost": held + sum(rock.tonnes for rock in loose) == sum(rock.tonnes for rock in bag),
            "a berth has a ship or a rock": empty == sorted(ship.berth for ship in position.ships),
            "fuel fits the tank": all(0 <= ship.fuel <= rules.TANK for ship in position.ships),
        }
        return [law for law, holds in laws.items() if not holds]

    def easy_bot(self, seed: int) -> Bot:
        return Greedy()

    def formats(self) -> Sequence[ForeignFormat]:
        return ()

    def drawing(self) -> "Drawing":
        from ring_miners.drawing import RingDrawing

        return RingDrawing()

    def knowledge(self) -> "Knowledge":
        return RingKnowledge()

    def encoding(self, setup: Setup) -> "Encoding":
        return RingEncoding(setup)


class Greedy:
    """Takes the most points now, and counts a unit of fuel as half a point."""

    def choose(self, state: State) -> Move:
        game = as_ring(state)
        seat = game.position.seat

        def worth(move: str) -> float:
            after = game.clone()
            after.apply(move)
            return after.scores(seat)[seat] + after.position.ships[seat].fuel / 2

        return max(game.legal_moves(), key=worth)


GAME = RingMiners()
