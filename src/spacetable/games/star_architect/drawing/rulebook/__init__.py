"""The rules as the table enforces them, in the order in which a newcomer needs them."""

from spacetable.core.rulebook import Rulebook
from spacetable.games.star_architect.drawing.rulebook import aid, basics, building, foul_play, phases, table
from spacetable.games.star_architect.drawing.rulebook.glossary import GLOSSARY

RULEBOOK = Rulebook(
    [basics.CHAPTER, building.CHAPTER, phases.CHAPTER, foul_play.CHAPTER, table.CHAPTER],
    GLOSSARY,
    aid.sections,
)
