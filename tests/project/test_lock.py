import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LOCKED = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]


def test_the_lock_meets_every_requirement():
    for wanted in map(
        Requirement, [*PROJECT["project"]["dependencies"], *PROJECT["dependency-groups"]["dev"]]
    ):
        versions = [
            package["version"] for package in LOCKED if package["name"] == canonicalize_name(wanted.name)
        ]
        assert versions and all(version in wanted.specifier for version in versions), f"{wanted}: run uv lock"


def test_the_lock_names_no_mirror_and_no_local_folder():
    sources = {str(package["source"]) for package in LOCKED if package["name"] != "spacetable"}
    assert sources == {str({"registry": "https://pypi.org/simple"})}
