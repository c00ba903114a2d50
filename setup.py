"""Compiles the engines with mypyc when a wheel is built. All else is in pyproject.toml."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

BUILD = "build/wheel"
COMPILED = (
    *("core/chance.py", "core/refusal.py", "core/shortlist.py"),
    *("games/*/rules/**/*.py", "games/*/knowledge/**/*.py"),
    "games/moon21/easy/*.py",  # its knowledge builds on them
)
# Only the compiled modules are checked, so neither other code nor a missing dependency stops a build.
MYPY_FLAGS = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--no-site-packages"]
# The engines are one C file, so that calls between modules are inlined. With this flag, GCC splits the
# work on it among all cores.
ALL_CORES = ["-flto=auto"]
# mypyc makes warnings errors, so a newer compiler could stop an install. And in a file so long, GCC takes
# longer to check the indentation than to read the code.
NO_WARNINGS = ["-w", "-Wno-misleading-indentation"]
OPT_LEVEL = os.environ.get("MYPYC_OPT_LEVEL", "2")  # 0 builds sooner, and runs more slowly
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


def compiled_sources() -> list[str]:
    paths = (path for pattern in COMPILED for path in Path("src/spacetable").glob(pattern))
    return sorted(path.as_posix() for path in paths if path.name != "__init__.py")


def can_compile(flags: list[str]) -> bool:
    """Try a tiny extension: a compiler is no use without its linker and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(PROBE, encoding="utf-8")
        probe = Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
        trial = Distribution({"ext_modules": [probe]})
        command = trial.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            trial.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def extensions() -> list[Extension]:
    """All of the engines or none, since a half-compiled package cannot be imported."""
    if "bdist_wheel" not in sys.argv:  # in an editable install, stale binaries would hide edits
        return []
    shutil.rmtree(BUILD, ignore_errors=True)  # or files of an earlier build would be packed too
    if os.environ.get("SPACETABLE_PURE") or sys.implementation.name != "cpython" or not can_compile([]):
        print("Building Spacetable as pure Python: the same results, more slowly.", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    engines, *stubs = mypycify(
        [*MYPY_FLAGS, f"--cache-dir={os.devnull}", *compiled_sources()],
        opt_level=OPT_LEVEL,
        multi_file=os.name == "nt",  # Microsoft's compiler can run out of memory on one large file
        debug_level="0",
        group_name="spacetable.engines",
        target_dir=f"{BUILD}/c",
    )
    if os.name != "nt":
        engines.extra_compile_args = [*engines.extra_compile_args, *NO_WARNINGS]
    if os.name != "nt" and OPT_LEVEL != "0" and can_compile([*ALL_CORES, "-Werror"]):
        engines.extra_compile_args = [*engines.extra_compile_args, *ALL_CORES]
        engines.extra_link_args = [*engines.extra_link_args, *ALL_CORES]
    return [engines, *stubs]


setup(ext_modules=extensions(), options={"build": {"build_base": BUILD, "parallel": os.cpu_count()}})
