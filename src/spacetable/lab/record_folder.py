"""The folder that a match's records go in. Whatever is there already stays."""

import re
import tempfile
from itertools import count
from pathlib import Path

from spacetable.core.errors import BadInput

LEAST_DIGITS = 4
_NAME = re.compile(r"game-([0-9]{1,18})(?:-[0-9]+)?\.json")


class RecordFolder:
    """Games are numbered on from the folder's last."""

    def __init__(self, path: Path, games: int) -> None:
        """Finds out now, not after a long game, whether records can be written."""
        self._path = path
        try:
            path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
            numbers = [int(found[1]) for file in path.iterdir() if (found := _NAME.fullmatch(file.name))]
        except OSError as error:
            raise self._unwritable(error) from None
        self._first = max(numbers, default=0) + 1
        self._digits = max(LEAST_DIGITS, len(str(self._first + games - 1)))

    def save(self, number: int, record: bytes) -> None:
        """`number` is the game's in its match, from 0. A match running beside this one may have its name."""
        stem = f"game-{self._first + number:0{self._digits}}"
        for twin in count(1):
            try:
                _create(self._path / (f"{stem}.json" if twin == 1 else f"{stem}-{twin}.json"), record)
            except FileExistsError:
                continue
            except OSError as error:
                raise self._unwritable(error) from None
            return

    def _unwritable(self, error: OSError) -> BadInput:
        details = {"path": self._path, "cause": error.strerror}
        return BadInput("Cannot write records in {path}: {cause}.", details)


def _create(path: Path, data: bytes) -> None:
    """A new file, whole or not at all."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()
        raise
