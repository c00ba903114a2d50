import pytest


@pytest.fixture(params=["to sqlite", "to postgres"])
def other_db(request, tmp_path):
    """A second empty database, of each kind in turn."""
    if request.param == "to sqlite":
        yield f"sqlite:///{tmp_path / 'other.db'}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url
