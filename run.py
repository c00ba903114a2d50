#!/usr/bin/env python3
"""Set up Spacetable in its own .venv, then run it. Needs only Python 3.11 or later, and pip.

python run.py                 start the table
python run.py ARGUMENTS       spacetable ARGUMENTS, such as --port 9000 or replay game.json
python run.py test            the quick tests, then the engine's again on the compiled wheel
python run.py test ARGUMENTS  pytest ARGUMENTS, such as -m slow or tests/core; with --wheel, on the wheel
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
WHEEL_FOLDER = VENV / "wheel"
# The games' own tests run both ways. These run once: the first lot while the wheel compiles, and the second,
# which search, draw or drive the engines from outside, on the wheel, which checks arguments' types.
ONLY_INTERPRETED = ("browser", "cli", "durability", "project", "tables", "web")
ONLY_ON_THE_WHEEL = (
    *("adapters", "bots", "fuzz", "lab", "packs"),
    *(f"test_every_games_{part}.py" for part in ("drawing", "knowledge", "secrets")),
    *(f"{game}/test_drawing.py" for game in ("mars_dice", "moon21", "star_architect")),
)
PYTEST = ("-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal")
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Spacetable needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install_app()
    return hand_over([str(PYTHON), "-P", "-m", "spacetable", *arguments])


def test(arguments: list[str]) -> int:
    # The tests start hundreds of processes. The first to import a module keeps its bytecode for the rest.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PIP_COMPILE"] = "0"
    install_app()
    if arguments and "--wheel" not in arguments:
        install_tools()
        return pytest(arguments)
    install("builder", "Installing the wheel builder", ["build"])
    with ThreadPoolExecutor() as meanwhile:  # much of a build keeps only one core busy
        building = meanwhile.submit(install_wheel)
        install_tools()
        if not arguments:
            say("Running the quick tests")
            if status := pytest(without(ONLY_ON_THE_WHEEL)):
                return status
    building.result()
    say("Running tests on the wheel")
    chosen = [each for each in arguments if each != "--wheel"] if arguments else without(ONLY_INTERPRETED)
    return pytest(chosen, PYTHONPATH=str(WHEEL_FOLDER), SPACETABLE_WHEEL=str(WHEEL_FOLDER))


def pytest(arguments: list[str], **environment: str) -> int:
    command = [str(PYTHON), *PYTEST, "-m", "not slow", *arguments]
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **environment})


def without(names: Iterable[str]) -> list[str]:
    return [f"--ignore=tests/{name}" for name in names]


def install_app() -> None:
    install("app", "Installing Spacetable and what it needs", ["--editable", str(ROOT)])


def install_tools() -> None:
    install("tools", "Installing the test tools", read_toml("pyproject.toml")["dependency-groups"]["dev"])


def install(name: str, doing: str, requirements: list[str]) -> None:
    """Install at the locked versions, unless that has been done since the dependencies last changed."""
    if not venv_is_sound():
        make_venv()
    wanted = fingerprint([ROOT / "pyproject.toml", ROOT / "uv.lock"])
    if read_stamp(name) != wanted:
        (VENV / "locked.txt").write_text("".join(locked_versions()), encoding="utf-8")
        step(doing, [str(PYTHON), *PIP_INSTALL, "--constraint", ".venv/locked.txt", *requirements])
        write_stamp(name, wanted)


def venv_is_sound() -> bool:
    """A .venv is no use if its first install never ended, if its Python is gone, or once it is moved."""
    return PYTHON.exists() and read_stamp("place") == str(ROOT) and read_stamp("app") != ""


def make_venv() -> None:
    python = getattr(sys, "_base_executable", sys.executable)  # this script may be running in .venv
    make = [python, "-m", "venv", "--clear", str(VENV)]
    if importlib.util.find_spec("ensurepip"):
        step(f"Making {VENV}", make)
    else:  # Debian and Ubuntu put ensurepip in a package of its own
        step(f"Making {VENV}", [*make, "--without-pip"])
        step("Installing pip", [python, "-m", "pip", "--python", str(PYTHON), "install", "--quiet", "pip"])
    write_stamp("place", str(ROOT))


def locked_versions() -> Iterator[str]:
    """uv.lock as constraints for pip, which unlike uv is there already and knows the user's proxy."""
    for package in read_toml("uv.lock")["package"]:
        if "registry" in package["source"]:
            markers = " or ".join(f"({marker})" for marker in package.get("resolution-markers", ()))
            yield f"{package['name']}=={package['version']}" + (f" ; {markers}\n" if markers else "\n")


def install_wheel() -> None:
    """Build the wheel away from the checkout, and unpack it where only PYTHONPATH finds it."""
    sources = [path for path in (ROOT / "src/spacetable").rglob("*") if "__pycache__" not in path.parts]
    wanted = fingerprint([ROOT / "pyproject.toml", ROOT / "setup.py", *sorted(filter(Path.is_file, sources))])
    wanted += repr([shutil.which("cc"), *map(os.environ.get, ("CC", "SPACETABLE_PURE", "MYPYC_OPT_LEVEL"))])
    if read_stamp("wheel") == wanted:
        return
    write_stamp("wheel", "")
    built = VENV / "dist"
    for folder in (built, WHEEL_FOLDER):
        shutil.rmtree(folder, ignore_errors=True)
    step("Compiling the wheel, which takes a few minutes", [str(PYTHON), "-m", "build", "-o", str(built)])
    wheel = str(next(built.glob("*.whl")))
    step("Unpacking it", [str(PYTHON), *PIP_INSTALL, "--no-deps", "--target", str(WHEEL_FOLDER), wheel])
    write_stamp("wheel", wanted)


def step(doing: str, command: list[str]) -> None:
    """Run one step of the set-up. What it prints is shown only if it fails."""
    say(doing)
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", check=False
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nThat step failed. Once the cause above is mended, run this command again.")


def hand_over(command: list[str]) -> int:
    """Let the command have the terminal and its signals."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command too, which stops in good order
    return subprocess.call(command)


def say(doing: str) -> None:
    print(f"{doing}...\n", end="", file=sys.stderr, flush=True)  # one write, since two threads speak


def read_toml(name: str) -> dict[str, Any]:
    import tomllib  # an older Python lacks it, and should be told why it will not do

    return tomllib.loads((ROOT / name).read_text(encoding="utf-8"))


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(os.fsencode(path) + path.read_bytes())
    return digest.hexdigest()


def read_stamp(name: str) -> str:
    try:
        return os.fsdecode((VENV / f"{name}.stamp").read_bytes())
    except OSError:
        return ""


def write_stamp(name: str, value: str) -> None:
    (VENV / f"{name}.stamp").write_bytes(os.fsencode(value))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
