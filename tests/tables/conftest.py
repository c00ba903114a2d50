from concurrent.futures import Future

import pytest
from tables.hosting import install_dice_game

from spacetable.tables import Host
from spacetable.tables.workers import Workers


def pytest_generate_tests(metafunc):
    if "db" in metafunc.fixturenames and "db_path" not in metafunc.fixturenames:
        # Making a PostgreSQL database for each test is what is slow.
        metafunc.parametrize(
            "db", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)], indirect=True
        )


@pytest.fixture(autouse=True)
def dice_game(monkeypatch):
    install_dice_game(monkeypatch)


@pytest.fixture
def db_path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def db(request, sqlite_db):
    """Each database in turn, unless the test looks into SQLite's file."""
    return (
        request.getfixturevalue("postgres_db") if getattr(request, "param", "") == "postgres" else sqlite_db
    )


@pytest.fixture
def host(db):
    with Host(db) as host:
        yield host


@pytest.fixture
def quick_sweeps(monkeypatch):
    monkeypatch.setattr("spacetable.tables.sweep.SECONDS_BETWEEN_SWEEPS", 0.02)


@pytest.fixture
def passing_bots(monkeypatch):
    """Every bot passes, with no worker process."""

    def ask(workers, level, state, seat):
        answer = Future()
        answer.set_result("pass")
        return answer

    monkeypatch.setattr(Workers, "ask", ask)
