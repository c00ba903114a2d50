"""Why work that was handed to other processes could not be done."""

from spacetable.core.errors import BadInput


class JobLost(BadInput):
    """A job's worker died at every try. `details["index"]` is the job's place among the arguments."""


class WorkerDied(Exception):
    """A worker process ended before it answered."""


class WorkerOverran(Exception):
    """A worker process did not answer in time, and has been ended."""
