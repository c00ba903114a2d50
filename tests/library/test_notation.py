"""Each game's page has an example of every kind of move, and its examples are moves."""

import re

import pytest
from manual import text_of
from random_games import positions

from spacetable.core import registry
from spacetable.games.mars_dice.rules import dice
from spacetable.games.mars_dice.rules.referee import QUESTIONS
from spacetable.games.moon21.rules import moves as moon_moves
from spacetable.games.star_architect.rules import moves as star_moves

OF_ANY_LENGTH = ("run", "pay")


def tables_of_moves(name):
    """The rows of the tables under “Moves”, as what each cell has in backticks."""
    section = text_of(f"{name}.md").split("\n## Moves\n")[1].split("\n## ")[0]
    tables = re.findall(r"^(?!\| Colour)\|.*\n\|-.*\n((?:\|.*\n)+)", section, re.M)
    rows = [line.split("|")[1:-1] for table in tables for line in table.splitlines()]
    return [[re.findall("`(.+?)`", cell) for cell in row] for row in rows]


def examples(name):
    """They stand before the last cell of a row, which explains them, and after Mars's decisions."""
    return [text for row in tables_of_moves(name) for text in row[-2]]


def kind(move):
    """The first word, and how many there are."""
    words = str(move).split()
    return words[0], None if words[0] in OF_ANY_LENGTH else len(words)


@pytest.mark.parametrize("name", ["21moon", "mars-dice", "star-architect"])
def test_every_kind_of_move_in_random_games_is_on_the_page(name):
    counts = registry.find_game(name).player_counts
    met = {
        kind(move): str(move)
        for players, seed in ((counts[0], 1), (3, 1), (3, 2), (counts[-1], 3))
        for state in positions(name, players, seed)
        for move in state.legal_moves()
    }
    documented = set(map(kind, examples(name)))
    assert [move for each, move in met.items() if each not in documented] == []
    assert len(met) > len(documented) / 2


@pytest.mark.parametrize(
    ("name", "moves", "last"),
    [("21moon", moon_moves, moon_moves.SETTLE), ("star-architect", star_moves, star_moves.TRICK)],
)
def test_the_examples_are_moves_and_leave_out_no_kind_however_rare(name, moves, last):
    parsed = [moves.parse(text) for text in examples(name)]
    assert list(map(str, parsed)) == examples(name)
    assert {move.kind for move in parsed} == set(range(last + 1))


def test_every_decision_of_mars_is_on_its_page():
    assert {text for row in tables_of_moves("mars-dice") if len(row) == 3 for text in row[0]} == set(
        QUESTIONS
    )


def test_every_die_of_mars_is_on_its_page():
    for number, colour in enumerate(dice.COLOURS):
        faces = ", ".join(f"`{face}`" for face in dice.RESOURCES[3 * number : 3 * number + 3])
        assert f"| `{colour}` | {faces} |" in text_of("mars-dice.md")
