import pytest

from spacetable.tables import Host


@pytest.fixture
def host(tmp_path):
    with Host(f"sqlite:///{tmp_path}/tables.sqlite") as host:
        yield host
