"""Loading a record of 18xx.games, beside that site's own engine."""

import json
import shutil
import statistics
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

import spacetable
from speeds.report import Report
from speeds.timing import Trial, medians, timed

TARGET = 10
# Several, so that each round bears its share of garbage collection.
LOADS_A_ROUND = 3
# In each of the two modes. YJIT compiles a method once it has been called often enough.
WARMING_LOADS = 20


class PeerFailed(Exception):
    pass


def measure(report: Report, record: Path | None, site: Path | None, ruby: str) -> None:
    report.heading("Loading a game from 18xx.games, from the file to the last action")
    if record is None:
        report.skipped("name a record with --record.")
        return
    scores = sorted(spacetable.load(record).scores())
    ours = timed(partial(_load, record))
    try:
        seconds = _beside_site(ours, _command(record, site, ruby), scores)
    except PeerFailed as failure:
        report.skipped(f"the site's engine. {failure}")
        report.row("Spacetable, every action checked", _milliseconds(medians({"ours": ours})["ours"]))
        return
    own = seconds.pop("ours")
    report.row("Spacetable, every action checked", _milliseconds(own))
    for mode, name in (("strict", "every action checked"), ("usual", "its usual load")):
        report.against_peer(f"18xx.games, {name}", _milliseconds(seconds[mode]), own, seconds[mode], TARGET)


def _load(record: Path) -> int:
    for _ in range(LOADS_A_ROUND):
        spacetable.load(record)
    return LOADS_A_ROUND


def _command(record: Path, site: Path | None, ruby: str) -> list[str]:
    if site is None or not (site / "lib/engine.rb").is_file():
        raise PeerFailed("Clone github.com/tobymao/18xx, and name its folder with --site.")
    if not shutil.which(ruby):
        raise PeerFailed("Install Ruby 3.2 or later with YJIT, or name it with --ruby.")
    return [ruby, "--yjit", str(Path(__file__).with_suffix(".rb")), str(site), str(record)]


def _beside_site(ours: Trial, command: list[str], scores: list[int]) -> dict[str, float]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as engine:

        def load(mode: str, count: int = LOADS_A_ROUND) -> float:
            return statistics.mean(_site_load(engine, mode, scores) for _ in range(count))

        load("strict", WARMING_LOADS)
        load("usual", WARMING_LOADS)
        return medians({"ours": ours, "strict": partial(load, "strict"), "usual": partial(load, "usual")})


def _site_load(engine: "subprocess.Popen[bytes]", mode: str, scores: list[int]) -> float:
    assert engine.stdin and engine.stdout and engine.stderr
    with suppress(BrokenPipeError):
        engine.stdin.write(f"{mode}\n".encode())
    answer = engine.stdout.readline()
    if not answer:
        said = engine.stderr.read().decode(errors="replace").strip().partition("\n")[0]
        raise PeerFailed("Run `gem install require_all`." if "-- require_all" in said else said)
    seconds, its_scores = json.loads(answer)
    if its_scores != scores:
        raise PeerFailed(f"It ends with the scores {its_scores}, and Spacetable with {scores}.")
    return float(seconds)


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"
