import pytest
from tables.hosting import install_dice_game

from spacetable.tables import Host


@pytest.fixture(autouse=True)
def dice_game(monkeypatch):
    install_dice_game(monkeypatch)


@pytest.fixture
def db_path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def db(db_path):
    return f"sqlite:///{db_path}"


@pytest.fixture
def host(db):
    with Host(db) as host:
        yield host
