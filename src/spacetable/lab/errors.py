"""Why work that was handed to other processes could not be done."""

import traceback
from pathlib import Path

from spacetable.core.errors import BadInput


class JobLost(BadInput):
    """A job's worker died at every try. `details["index"]` is the job's place among the arguments."""


class BotCrashed(Exception):
    """A bot raised an exception in a worker process."""


class WorkerDied(Exception):
    """A worker process ended before it answered."""


class WorkerOverran(Exception):
    """A worker process did not answer in time, and has been ended."""


def cause(error: BaseException) -> str:
    """An exception and where it was raised, on one line."""
    said = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":").removesuffix(".")[:300]
    frames = traceback.extract_tb(error.__traceback__)
    if not frames or frames[-1].filename.startswith(("<", str(Path(__file__).parent))):
        return said
    return f"{said} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"
