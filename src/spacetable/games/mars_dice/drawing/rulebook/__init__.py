"""The rulebook: a module for each chapter, the glossary, and the figures that they share."""

from spacetable.core.rulebook import Rulebook
from spacetable.games.mars_dice.drawing.rulebook import (
    basics,
    cards,
    figures,
    glossary,
    planet,
    points,
    solo,
    turns,
)

RULEBOOK = Rulebook(
    [basics.CHAPTER, turns.CHAPTER, cards.CHAPTER, planet.CHAPTER, points.CHAPTER, solo.CHAPTER],
    glossary.TERMS,
    figures.aid,
)
