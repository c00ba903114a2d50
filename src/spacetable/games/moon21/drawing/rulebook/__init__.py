"""21Moon's rulebook: a module for each chapter, with figures drawn from positions of the engine."""

from spacetable.core.rulebook import Rulebook
from spacetable.games.moon21.drawing.rulebook import (
    building,
    figures,
    glossary,
    overview,
    privates,
    running,
    shares,
    table,
    transports,
)

RULEBOOK = Rulebook(
    [each.CHAPTER for each in (overview, shares, building, running, transports, privates, table)],
    glossary.TERMS,
    figures.aid,
)
