"""A progress bar for long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

REFRESHES_PER_SECOND = 4
ESTIMATE_FROM_SECONDS = 600  # one game may take minutes


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[..., None]]:
    """Gives `advance(steps=1)`. The bar is on standard error, only on a terminal, and gone at the end."""
    from rich import progress as bars
    from rich.console import Console

    bar = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        bars.TimeRemainingColumn(),
        console=Console(stderr=True),
        refresh_per_second=REFRESHES_PER_SECOND,
        speed_estimate_period=ESTIMATE_FROM_SECONDS,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # or else Rich would move piped output to the terminal
    )
    advance = partial(bar.advance, bar.add_task(label, total=total))
    if not sys.stderr.isatty():
        yield advance
        return
    with bar:
        yield advance
