"""The workshop page's work on packs. It is all done in other processes, within bounds."""

from spacetable.tables.workshop.bench import Bench
from spacetable.tables.workshop.jobs import PRINTING, STUDY, Jobs

__all__ = ["PRINTING", "STUDY", "Bench", "Jobs"]
