"""Every way to get Spacetable, away from the checkout: a wheel, the source archive, git, and `run.py`."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
import servers
from pdfs import open_pdf
from pythons import find_python
from sample_files import OUR_SCORES, OURS

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PYTHONS = ("3.11", "3.13")
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
GAMES = ("21moon", "mars-dice", "star-architect")
PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
NOT_SOURCE = shutil.ignore_patterns("__pycache__", "*.egg-info", "build", "dist", ".venv", ".git", ".*_cache")
# CC does not choose the compiler on Windows.
NO_COMPILER = {"SPACETABLE_PURE": "1"} if os.name == "nt" else {"CC": "no-such-compiler"}
# As on Windows, the system's encoding is not UTF-8.
NO_UTF_8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONWARNDEFAULTENCODING": "1"}
OUR_WARNING = re.compile(r"site-packages.spacetable\S+ EncodingWarning")
PLAY = f"""
import json, spacetable
from spacetable.core import chance
views = []
for game in {GAMES}:
    state, bot = spacetable.new_game(game, 3, 7), spacetable.bot("easy", 1)
    for _ in range(40):
        state.apply(bot.choose(state))
    assert spacetable.bot("normal", 1).choose(state) in state.legal_moves()
    views.append(state.view(None))
print(json.dumps(dict(engine=chance.__file__, views=views)))
"""


def attempt(*command, **settings):
    environment = {**os.environ, "PIP_COMPILE": "0", **settings}
    for name in {"PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "SPACETABLE_PURE"} - set(settings):
        environment.pop(name, None)
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, check=False)


def run(*command, **settings):
    done = attempt(*command, **settings)
    assert done.returncode == 0 and not OUR_WARNING.search(done.stderr), done.stdout + done.stderr
    return done


def pip(python, *arguments, **settings):
    run(sys.executable, "-m", "pip", "--python", python, *arguments, **settings)


def files_in(package):
    found = (path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(package.parent).as_posix() for path in found}


def copy_of_the_project(folder):
    return shutil.copytree(ROOT, folder / "Zoë's copy", ignore=NOT_SOURCE)


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = copy_of_the_project(tmp_path_factory.mktemp("project"))
    with (copy / "src/spacetable/core/events.py").open("a", encoding="utf-8") as uncompiled:
        uncompiled.write("\nMISTYPED: int = 'a type error here must not stop the build'\n")
    return copy


@pytest.fixture(scope="module")
def archive(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    run(sys.executable, "-m", "build", "--sdist", "-o", folder, project)
    return next(folder.glob("*.tar.gz"))


@pytest.fixture(scope="module")
def git_url(project, tmp_path_factory):
    if not shutil.which("git"):
        pytest.skip("no git")
    repository = tmp_path_factory.mktemp("git") / "spacetable"
    git = ["git", f"--git-dir={repository}", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init", "--bare")
    run(*git, f"--work-tree={project}", "add", "--all")
    run(*git, f"--work-tree={project}", "commit", "--no-gpg-sign", "--no-verify", "-m", "Everything")
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def views():
    return json.loads(run(sys.executable, "-c", PLAY, PYTHONPATH=str(ROOT / "src")).stdout)["views"]


@pytest.fixture(scope="module")
def venvs(tmp_path_factory):
    return tmp_path_factory.mktemp("venvs")


@pytest.fixture
def python(version, venvs):
    """In a venv that lacks Spacetable. Its first test installs the dependencies, and the others find them."""
    give_up = pytest.fail if os.environ.get("SPACETABLE_NEEDS_PYTHONS") else pytest.skip
    python = venvs / version / PYTHON_IN_VENV
    if python.exists():
        pip(python, "uninstall", "--yes", "spacetable")
    else:
        base = find_python(version) or give_up(f"no Python {version}: put python{version} on PATH")
        run(base, "-m", "venv", "--without-pip", venvs / version)
    return python


@pytest.fixture
def wheel(version, python, request):
    """The one that `run.py` has built if it fits, or else one that is compiled without optimising."""
    if not shutil.which("cl" if os.name == "nt" else "cc"):
        pytest.skip("no C compiler")
    unpacked = os.environ.get("SPACETABLE_WHEEL")
    if unpacked and version == THIS_PYTHON and not os.environ.get("SPACETABLE_PURE"):
        return next(Path(unpacked).with_name("dist").glob("*.whl"))
    pip(python, "wheel", "--no-deps", request.getfixturevalue("archive"), MYPYC_OPT_LEVEL="0")
    return next(Path().glob("*.whl"))


@pytest.mark.parametrize("way", ["wheel", "archive", "git_url"])
@pytest.mark.parametrize("version", PYTHONS)
def test_it_installs_with_no_compiler_and_plays_prints_and_serves(python, way, views, request, monkeypatch):
    pip(python, "install", request.getfixturevalue(way), **NO_COMPILER)
    for name, value in NO_UTF_8.items():
        monkeypatch.setenv(name, value)

    played = json.loads(run(python, "-c", PLAY).stdout)
    engine = Path(played["engine"])
    assert engine.is_relative_to(python.parents[1])
    assert (engine.suffix != ".py") == (way == "wheel")
    assert files_in(ROOT / "src/spacetable") <= files_in(engine.parents[1])
    assert played["views"] == views

    spacetable = python.with_name("spacetable")
    run(spacetable, "pack", "print", "star-architect", "--language", "ru", "--only", "C00", "--no-extras")
    assert "Отсек управления" in open_pdf("star-architect-print.pdf")[2].get_textpage().get_text_range()
    assert_serves([spacetable], GAMES, monkeypatch)
    if way == "wheel":
        assert_names_the_missing_extras(python, spacetable)


def assert_serves(command, games, monkeypatch):
    monkeypatch.setattr(servers, "SPACETABLE", command)
    with (
        servers.running_server("games.db", "--no-rate-limit") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=servers.PATIENCE) as client,
    ):
        assert "21Moon" in client.get("/").raise_for_status().text
        for game in games:
            client.cookies.clear()
            table = client.post(
                "/api/tables", json={"game": game, "seats": [{"name": "Ann"}, {"bot": "normal"}]}
            )
            seat = table.raise_for_status().json()["seats"][0]
            play_until_the_bot_moves(client, f"/api/tables/{table.json()['id']}", seat["token"])
            page = client.get(seat["url"], headers={"Accept-Language": "ru"}, follow_redirects=True).text
            assert 'lang="ru"' in page and len(re.findall("[\u0430-\u044f]{3,}", page)) > 50
            files = set(re.findall(r'"(/[^"]+\.(?:css|js|svg))"', page))
            assert len(files) > 3 and all(client.get(file).raise_for_status().content for file in files)
        assert not re.search(f"ERROR|WARNING|Traceback|{OUR_WARNING.pattern}", server.output()), (
            server.output()
        )


def play_until_the_bot_moves(client, path, token):
    seated, sent, deadline = {"Authorization": f"Bearer {token}"}, 0, time.monotonic() + servers.PATIENCE
    while (position := client.get(path, headers=seated).json())["version"] == sent:
        assert time.monotonic() < deadline
        if position["legal_moves"]:
            move = {"version": sent, "move": position["legal_moves"][0]}
            client.post(f"{path}/moves", json=move, headers=seated).raise_for_status()
            sent += 1
        else:
            time.sleep(0.05)


def assert_names_the_missing_extras(python, spacetable):
    for extra, arguments in {
        "postgres": "serve --no-browser --port 0 --db postgresql://127.0.0.1:1/games",
        "cluster": "arena star-architect --bots easy,easy --games 2 --cluster tcp://127.0.0.1:1",
    }.items():
        done = attempt(spacetable, *arguments.split(), PYTHONWARNDEFAULTENCODING="")
        (line,) = done.stderr.splitlines()
        assert done.returncode == 2 and f'pip install "spacetable[{extra}]"' in line
    for extra, adapter in {"rl": "pettingzoo", "openspiel": "openspiel"}.items():
        said = attempt(python, "-c", f"import spacetable.adapters.{adapter}").stderr
        assert f'pip install "spacetable[{extra}]"' in said.splitlines()[-1]


def test_run_py_sets_up_once_and_again_when_it_must(tmp_path, monkeypatch):
    def replay():
        """What the script says while it gets a relative path replayed."""
        done = run(sys.executable, checkout / "run.py", "replay", "game.json", "--json")
        assert json.loads(done.stdout)["scores"] == OUR_SCORES
        return [line.split()[0] for line in done.stderr.splitlines() if line != "Installing pip..."]

    checkout = copy_of_the_project(tmp_path)
    shutil.copy(OURS, "game.json")
    half_made = checkout / ".venv" / PYTHON_IN_VENV
    half_made.parent.mkdir(parents=True)
    half_made.touch()
    assert replay() == ["Making", "Installing"]
    assert replay() == []
    with (checkout / "uv.lock").open("a", encoding="utf-8") as lock:
        lock.write("# changed\n")
    assert replay() == ["Installing"]
    assert not [name for name in files_in(checkout / "src") if name.endswith((".so", ".pyd"))]
    assert attempt(sys.executable, checkout / "run.py", "replay").returncode == 2
    assert_serves([sys.executable, checkout / "run.py"], ["star-architect"], monkeypatch)
