"""What differs from machine to machine: ports, permissions, packages, consoles and limits."""

import os
import shutil
import socket
import subprocess
import sys

import httpx
import pytest
import servers

from spacetable.cli import output
from spacetable.tables import Host
from spacetable.web import server

# Root ignores permissions, unless it gives up the right to.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
SERVE = ["serve", "--no-browser", "--port", "0"]


def test_a_port_in_use(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = command("--no-browser", "--port", port, "--db", f"sqlite:///{tmp_path / 'games.db'}").refusal
    assert f"Port {port} is in use" in said and "--port" in said


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder as Linux does")
@pytest.mark.parametrize(
    ("closed", "has_games"),
    [(".", False), ("spacetable", False), ("spacetable", True), ("spacetable/spacetable.db", True)],
)
def test_a_read_only_data_folder(tmp_path, closed, has_games):
    prefix = AS_A_USER if os.geteuid() == 0 else []
    if prefix and not shutil.which(prefix[0]):
        pytest.skip("root can write anywhere, and there is no setpriv")
    if closed != ".":
        (tmp_path / "spacetable").mkdir()
    if has_games:
        Host(f"sqlite:///{tmp_path / 'spacetable/spacetable.db'}").close()
    before = set(tmp_path.rglob("*"))
    (tmp_path / closed).chmod(0o500)
    done = subprocess.run(
        [*prefix, *servers.SPACETABLE, *SERVE],
        env={**os.environ, "XDG_DATA_HOME": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        timeout=servers.PATIENCE,
        check=False,
    )
    (tmp_path / closed).chmod(0o700)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert str(tmp_path / closed) in line and "--db" in line
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.slow
def test_scripts_and_styles_keep_their_types_whatever_the_system_says(tmp_path, monkeypatch):
    spoil = "import mimetypes; [mimetypes.add_type('text/plain', each) for each in ('.js', '.css', '.svg')]; "
    monkeypatch.setattr(servers, "SPACETABLE", [*servers.SPACETABLE[:-1], spoil + servers.SPACETABLE[-1]])
    with servers.running_server(tmp_path / "games.db") as running:
        for name, kind in {"table.js": "javascript", "base.css": "text/css", "icon.svg": "image/svg"}.items():
            assert kind in httpx.get(f"{running.url}/static/{name}", trust_env=False).headers["content-type"]


def test_a_system_that_allows_fewer_files_than_it_says_still_gives_many(monkeypatch):
    resource = pytest.importorskip("resource")
    granted = []

    def as_on_macos(_, limits):
        if limits[0] > 24_576:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", as_on_macos)
    server._allow_many_files()
    assert granted == [10_240]


@pytest.mark.parametrize("is_old", [True, False])
def test_the_old_windows_console_gets_no_terminal_codes(monkeypatch, capsys, is_old):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: is_old)
    output.table(["Player"], [["Ann"]])
    assert ("\x1b" in capsys.readouterr().out) != is_old
