"""What a late move costs the server, beside an early one."""

import logging
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from litestar.testing import TestClient

from spacetable.tables import Host, Seat, Table
from spacetable.web.app import create_app
from spacetable.web.limits import NO_LIMITS
from speeds.games import EASY_SEEDS, GAMES, PLAYERS, easy_moves
from speeds.report import Report

TARGET = 2
# Early moves are this share of a game at its start, and late ones at its end.
SHARE = 0.1

Submit = Callable[[Table, str, str], object]


def measure(report: Report) -> None:
    report.heading("A move at the server, on SQLite: the first tenth of a game, then the last")
    logging.getLogger("httpx").setLevel(logging.WARNING)
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(f"sqlite:///{Path(folder, 'games.db')}") as host,
        TestClient(create_app(host, limits=NO_LIMITS), base_url="http://127.0.0.1") as client,
    ):
        ways = {"tables.Host": partial(_at_host, host), "API and page": partial(_by_http, client)}
        for game in GAMES:
            for way, submit in ways.items():
                early, late = _early_and_late(host, game, submit)
                figure = f"{early * 1000:.2f} ms, then {late * 1000:.2f} ms: {late / early:.2f}x"
                report.judged(f"{game}, {way}", figure, f"at most {TARGET}x", late <= TARGET * early)


def _at_host(host: Host, table: Table, token: str, move: str) -> None:
    host.play(table.id, token, table.version, [move])


def _by_http(client: TestClient[Any], table: Table, token: str, move: str) -> None:
    """As a browser does it: send the move, then fetch the page's regions."""
    body, headers = {"version": table.version, "move": move}, {"Authorization": f"Bearer {token}"}
    client.cookies.clear()  # a request without them needs no CSRF token
    client.post(f"/api/tables/{table.id}/moves", json=body, headers=headers).raise_for_status()
    client.get(f"/tables/{table.id}/seats/{token}/regions").raise_for_status()


def _early_and_late(host: Host, game: str, submit: Submit) -> tuple[float, float]:
    """Two tables take turns, one at each end of the same game, so that drift touches both alike."""
    pairs: list[tuple[float, float]] = []
    for seed in EASY_SEEDS[:2]:
        length = len(easy_moves(game, seed))
        count = int(length * SHARE)
        early = _costs(host, game, seed, range(count), submit)
        late = _costs(host, game, seed, range(length - count, length), submit)
        pairs += zip(early, late, strict=False)
    return statistics.median(pair[0] for pair in pairs), statistics.median(pair[1] for pair in pairs)


def _costs(host: Host, game: str, seed: int, span: range, submit: Submit) -> Iterator[float]:
    moves = easy_moves(game, seed)
    seats = [Seat(f"Player {seat + 1}") for seat in range(PLAYERS)]
    created = host.create(game, seats, seed=str(seed), moves=moves[: span.start])
    while len((table := host.table(created.id)).steps) < span.stop:
        assert table.state.to_move is not None
        token = created.seats[table.state.to_move].token or ""
        began = time.process_time()
        submit(table, token, moves[len(table.steps)])
        yield time.process_time() - began
