"""A state keeps its past moves as bytes."""

import spacetable
from spacetable.games.star_architect.rules import packing
from spacetable.games.star_architect.rules.moves import parse


def test_packed_moves_come_back_the_same():
    cards = spacetable.new_game("star-architect", 3, 7).position.cards
    first, last = cards.cards[0].id, cards.cards[-1].id
    texts = ["pass", "bid 999999", f"play {first}", f"build {last} 63,63,63", f"trick {last} 3 -63,-63,-63"]
    moves = [parse(text) for text in texts]
    assert packing.unpack(b"".join(packing.pack(move, cards) for move in moves), cards) == moves
