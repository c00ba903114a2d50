"""Running a fuzzer: a function that makes one input from a seeded generator, and tries it.

A fuzzer returns whether its input was accepted. Any exception is a fault, and so is running out of time.
`SPACETABLE_FUZZ_SECONDS` makes each run for that much processor time, from `SPACETABLE_FUZZ_SEED`.
"""

import os
import random
import signal
import time
import traceback
from contextlib import contextmanager
from itertools import count

import pytest

from spacetable import BadInput

PATIENCE = 10  # seconds of the processor's time, for an input that usually takes a hundredth of one
LONGEST_MESSAGE = 1000
REFUSED = object()


class Hang(BaseException):
    """Not an `Exception`, which the code under test might catch."""


@contextmanager
def time_limit(seconds):
    """Windows has no such timer, and there a hang is left to hang."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def give_up(*_):
        raise Hang(f"still going after {seconds} s")

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def attempt(read, *arguments, refusal=BadInput):
    """What `read` returns, or `REFUSED` if it gave one plain message."""
    try:
        return read(*arguments)
    except refusal as error:
        check_message(error)
        return REFUSED


def check_message(error):
    text = str(error)
    assert text and text.isprintable() and len(text) <= LONGEST_MESSAGE, ascii(text[:200])


def faults_of(fuzzer, seeds, patience=PATIENCE):
    """The first seed and traceback of each distinct fault, and whether each other input was accepted."""
    faults, outcomes = {}, []
    for seed in seeds:
        try:
            with time_limit(patience):
                outcomes.append(fuzzer(random.Random(seed)))
        except (Exception, Hang) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            report = f"Seed {seed}: {''.join(traceback.format_exception(error, limit=-8))[-2000:]}"
            faults.setdefault((type(error), frame.filename, frame.lineno), report)
            outcomes.append(None)
    return list(faults.values()), outcomes


def run(fuzzer, inputs):
    """`inputs` is the length of the quick run."""
    first = int(os.environ.get("SPACETABLE_FUZZ_SEED", "0"))
    seconds = float(os.environ.get("SPACETABLE_FUZZ_SECONDS", "0"))
    faults, outcomes = faults_of(fuzzer, _for(seconds, first) if seconds else range(first, first + inputs))
    print(f"{len(outcomes)} inputs, {outcomes.count(True)} accepted, {outcomes.count(None)} with a fault")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
    assert {True, False} <= set(outcomes), "the inputs should lie on both sides of the reader's checks"


def _for(seconds, first):
    end = time.process_time() + seconds
    for seed in count(first):
        yield seed
        if time.process_time() > end:
            return
