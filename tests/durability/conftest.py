from functools import partial

import pytest
from durability.forking import server_parent
from durability.playing import serving


@pytest.fixture(scope="session")
def serve():
    """Like `playing.serving`, for tests that start many servers. These end by a kill."""
    with server_parent() as start:
        yield partial(serving, start=start)


@pytest.fixture(params=["to sqlite", "to postgres"])
def other_db(request, tmp_path):
    """A second empty database, of each kind in turn."""
    if request.param == "to sqlite":
        yield f"sqlite:///{tmp_path / 'other.db'}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url
