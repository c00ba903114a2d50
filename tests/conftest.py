"""What tests need from outside the project: the reference files, a browser and databases."""

import os
import shutil
from pathlib import Path

import pytest
from databases import find_postgres, running_postgres
from hypothesis import HealthCheck, settings

SHARED = Path(__file__).resolve().parents[2] / "shared"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")

pytest.register_assert_rewrite("spacetable.testing")

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.hookimpl(tryfirst=True)  # before -m chooses among them
def pytest_collection_modifyitems(items):
    for item in items:
        if "shared" in item.fixturenames:
            item.add_marker(pytest.mark.shared)
        if item.get_closest_marker("shared") and not SHARED.is_dir():
            item.add_marker(pytest.mark.skip(reason="the reference files are not in ../shared"))


@pytest.fixture(scope="session")
def shared():
    """The folder of reference files. A test that asks for it is marked `shared`."""
    return SHARED


@pytest.fixture(scope="session")
def chromium():
    """The path of the browser to drive."""
    if chosen := os.environ.get("SPACETABLE_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"SPACETABLE_CHROMIUM names no program: {chosen}")
    found = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    give_up = pytest.fail if os.environ.get("SPACETABLE_NEEDS_BROWSER") else pytest.skip
    return found or give_up("no browser: put chromium on PATH, or name one in SPACETABLE_CHROMIUM")


@pytest.fixture(scope="session")
def postgres():
    """This process's own PostgreSQL, which a test may stop and start."""
    give_up = pytest.fail if os.environ.get("SPACETABLE_NEEDS_POSTGRES") else pytest.skip
    programs = find_postgres() or give_up("no PostgreSQL: install it, or put its initdb on PATH")
    with running_postgres(programs) as running:
        yield running


@pytest.fixture
def postgres_db(postgres):
    """The URL of an empty PostgreSQL database."""
    with postgres.database() as url:
        yield url


@pytest.fixture
def sqlite_db(tmp_path):
    """The URL of an SQLite file that is not there yet."""
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def any_db(request):
    """Each of the two in turn."""
    return request.getfixturevalue(f"{request.param}_db")
