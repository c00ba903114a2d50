"""Which engine the tests are running on. `run.py test` names the unpacked wheel in SPACETABLE_WHEEL."""

import importlib
import os
import shutil
import sysconfig
from pathlib import Path

import spacetable

PACKAGE = Path(spacetable.__file__).parent


def has_c_compiler():
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl").split()[0]
    return bool(shutil.which(compiler)) and Path(sysconfig.get_path("include"), "Python.h").exists()


def engine_modules():
    for path in [
        PACKAGE / "core/chance.py",
        PACKAGE / "core/refusal.py",
        PACKAGE / "core/shortlist.py",
        *PACKAGE.glob("games/*/rules/**/*.py"),
        *PACKAGE.glob("games/*/knowledge/**/*.py"),
        *PACKAGE.glob("games/moon21/easy/*.py"),
    ]:
        if path.stem != "__init__":
            yield importlib.import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))


def test_the_engine_is_all_compiled_in_a_wheel_and_all_interpreted_in_a_checkout():
    compiled = {not module.__file__.endswith(".py") for module in engine_modules()}
    assert len(compiled) == 1
    if wheel := os.environ.get("SPACETABLE_WHEEL"):
        assert PACKAGE.parent.samefile(wheel)
        if has_c_compiler() and not os.environ.get("SPACETABLE_PURE"):
            assert compiled == {True}
    elif PACKAGE.parent.name == "src":
        assert compiled == {False}
