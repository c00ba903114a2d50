"""Both ways to get Spacetable, each on a copy of the project: a wheel, and `run.py`."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest
import servers
from sample_files import OUR_SCORES, OURS

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
PLAY = """
import json, spacetable
from spacetable.core import chance
state, bot = spacetable.new_game("21moon", 3, 7), spacetable.bot("easy", 1)
for _ in range(100):
    state.apply(bot.choose(state))
print(json.dumps({"engine": chance.__file__, "view": state.view(None)}))
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def files_in(package):
    found = (path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(package.parent).as_posix() for path in found}


def assert_serves(command, tmp_path, monkeypatch):
    monkeypatch.setattr(servers, "SPACETABLE", command)
    with servers.running_server(tmp_path / "games.db") as server, httpx.Client(trust_env=False) as client:
        assert client.get(f"{server.url}/health").status_code == 200
        assert "21Moon" in client.get(server.url).raise_for_status().text


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("PYTHONPATH", "SPACETABLE_PURE"):
        monkeypatch.delenv(name, raising=False)
    return shutil.copytree(ROOT, tmp_path / "Zoë's copy", ignore=NOT_SOURCE)


@pytest.mark.parametrize("compiled", [True, False], ids=["compiled", "no compiler"])
def test_a_wheel_plays_and_serves(checkout, tmp_path, monkeypatch, compiled):
    if compiled and not shutil.which("cc"):
        pytest.skip("no C compiler")
    if not compiled:
        if os.name == "nt":
            pytest.skip("CC does not choose the compiler on Windows")
        monkeypatch.setenv("CC", "no-such-compiler")
    with (checkout / "src/spacetable/core/events.py").open("a") as uncompiled:
        uncompiled.write("\nMISTYPED: int = 'a type error here must not stop the build'\n")
    run(sys.executable, "-m", "build", "-o", "dist", checkout)
    (wheel,) = Path("dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as packed:
        assert set(files_in(checkout / "src/spacetable")) <= set(packed.namelist())
    assert wheel.name.endswith("-none-any.whl") is not compiled

    python = tmp_path / "venv" / PYTHON_IN_VENV
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(sys.executable, "-m", "pip", "--python", python, "install", wheel)
    played = json.loads(run(python, "-c", PLAY).stdout)
    assert Path(played["engine"]).is_relative_to(tmp_path / "venv")
    assert played["engine"].endswith(".py") is not compiled
    assert played["view"] == json.loads(run(sys.executable, "-c", PLAY).stdout)["view"]
    assert_serves([python.with_name("spacetable")], tmp_path, monkeypatch)


def test_run_py_sets_up_once_and_again_when_it_must(checkout, tmp_path, monkeypatch):
    def replay():
        """What the script says while it gets a relative path replayed."""
        done = run(sys.executable, checkout / "run.py", "replay", "game.json", "--json")
        assert json.loads(done.stdout)["scores"] == OUR_SCORES
        return [line.split()[0] for line in done.stderr.splitlines() if line != "Installing pip..."]

    shutil.copy(OURS, "game.json")
    half_made = checkout / ".venv" / PYTHON_IN_VENV
    half_made.parent.mkdir(parents=True)
    half_made.touch()
    assert replay() == ["Making", "Installing"]
    assert replay() == []
    with (checkout / "uv.lock").open("a") as lock:
        lock.write("# changed\n")
    assert replay() == ["Installing"]
    assert not [name for name in files_in(checkout / "src") if name.endswith((".so", ".pyd"))]
    assert subprocess.run([sys.executable, checkout / "run.py", "replay"], check=False).returncode == 2
    assert_serves([sys.executable, checkout / "run.py"], tmp_path, monkeypatch)
