"""From a game's account to its readings. Every figure is one sum of readings divided by another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spacetable.core.survey import Account, Shuffle

EFFECT = "effect"
POINTS = "points"
SEAT = "seat"

# A figure's name, and whose it is: a card's id, a place in the turn order, or "" for the whole game.
Key = tuple[str, str]
Readings = dict[Key, tuple[float, float]]
Numbers = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Played:
    seed: str
    is_over: bool
    scores: Sequence[int]
    winners: Sequence[int]
    account: Account


def readings(games: Sequence[Played]) -> list[Readings]:
    """Of games with the same number of players."""
    return [_read(game.account, outcome) for game, outcome in zip(games, _outcomes(games), strict=True)]


def _outcomes(games: Sequence[Played]) -> Numbers:
    """For each game and seat, the win above the fair share, and the lead over the rivals' mean score.

    A game cut short is a draw, since leaving it out would hide the cards that drag games on.
    """
    seats = len(games[0].scores)
    outcomes = np.zeros((len(games), seats, 2))
    for outcome, game in zip(outcomes, games, strict=True):
        outcome[list(game.winners), 0] = 1 / max(1, len(game.winners))
        outcome[:, 1] = game.scores
    if seats > 1:
        outcomes -= outcomes.mean(axis=1, keepdims=True)
        outcomes[..., 1] *= seats / (seats - 1)
    else:  # The batch's other games stand in for a fair share, as they owe nothing to this one's luck.
        outcomes -= outcomes.mean(axis=0)
        outcomes *= len(games) / max(1, len(games) - 1)
    return outcomes


def _read(account: Account, outcome: Numbers) -> Readings:
    found = Account(account.order, counts=dict(account.counts))
    wins, leads = outcome.T.tolist()
    for place, seat in enumerate(account.order if len(wins) > 1 else ()):
        found.count(SEAT, wins[seat], card=str(place + 1))
    for measure, card, seat in account.holders:
        found.count(measure, wins[seat], card=card)
    for card, seat in account.given:
        found.count(EFFECT, wins[seat], card=card)
        found.count(POINTS, leads[seat], card=card)
    for shuffle in account.shuffles:
        for card, win, lead, weight in _luck(shuffle, outcome):
            found.count(EFFECT, win, weight, card)
            found.count(POINTS, lead, weight, card)
    return found.counts


def _luck(shuffle: Shuffle, outcome: Numbers) -> Iterator[tuple[str, float, float, float]]:
    """Each card's surprises times the outcomes of the seats that had them, and their variance.

    A surprise is the copies that a draw brought less those that it could expect from what was left. It owes
    nothing to what came before, so who draws more, or is ahead already, cannot sway the sum.
    """
    copies = Counter(shuffle.cards)
    places = {card: place for place, card in enumerate(copies)}
    drawn = np.zeros((len(shuffle.draws), len(places)))
    concerned = np.zeros((len(shuffle.draws), len(outcome)))
    for number, (seats, cards) in enumerate(shuffle.draws):
        for card in cards:
            drawn[number, places[card]] += 1
        for seat in seats:
            concerned[number, seat] = 1 / len(seats)
    left = np.array(list(copies.values())) - drawn.cumsum(axis=0) + drawn
    size, taken = left.sum(axis=1, keepdims=True), drawn.sum(axis=1, keepdims=True)
    odds = left / np.maximum(size, 1)
    variance = taken * odds * (1 - odds) * (size - taken) / np.maximum(size - 1, 1)
    wins, leads = ((drawn - taken * odds).T @ concerned @ outcome).T.tolist()
    return zip(copies, wins, leads, (concerned.sum(axis=1) @ variance).tolist(), strict=True)
