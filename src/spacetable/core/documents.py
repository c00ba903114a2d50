"""Reading and writing JSON files, as people and their editors really save them."""

import json
import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from spacetable.core.errors import BadInput, BadRecord

T = TypeVar("T")

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_NESTING = 50
MAX_ACTIONS = 50_000

_NOT_QUOTE_OR_BRACKET = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_BRACKET_TO_SIGNED_STEP = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def read_document(path: str | os.PathLike[str]) -> dict[str, Any]:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord("Cannot read {path}: {cause}.", {"path": path, "cause": error.strerror}) from None
    return parse_document(data)


def parse_document(data: bytes) -> dict[str, Any]:
    """Parse a JSON object in UTF-8, -16 or -32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.end >= len(error.object):
            raise _cut_off() from None
        raise BadRecord("This is not a saved game: the file is not text in UTF-8 or UTF-16.") from None
    if not text.strip():
        raise BadRecord("The file is empty.")
    if not text.lstrip().startswith("{"):
        raise BadRecord("This is not a saved game: it should be a JSON object.")
    unclosed = _check_nesting(text)
    try:
        document: dict[str, Any] = _parse_json(text)
    except json.JSONDecodeError as error:
        ends_in_string = error.msg.startswith("Unterminated string")
        if unclosed and (ends_in_string or not text[error.pos :].rstrip().endswith("}")):
            raise _cut_off() from None
        raise BadRecord(
            "The file is damaged: its JSON breaks at line {line}, column {column}.",
            {"line": error.lineno, "column": error.colno},
        ) from None
    except ValueError:
        raise BadRecord("The file is damaged: it holds a number that is far too long.") from None
    return document


def too_large() -> BadRecord:
    return BadRecord("The file is larger than {limit} MB, which no game is.", {"limit": MAX_MEGABYTES})


def check_action_count(count: int) -> None:
    if count > MAX_ACTIONS:
        raise BadRecord("The record has more than {limit} actions.", {"limit": MAX_ACTIONS})


def typed(data: object, shape: type[T]) -> T:
    """Check parsed JSON against a msgspec type."""
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord("The record is damaged: {cause}.", {"cause": str(error)[:200]}) from None


def encode_document(document: Mapping[str, Any]) -> bytes:
    return json.dumps(document, ensure_ascii=False, indent=1).encode() + b"\n"


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file all at once, so that a failed write leaves the old one whole."""
    target = Path(os.path.realpath(path))
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a pipe or a device cannot be replaced
            return
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            draft.write_bytes(data)
            with suppress(OSError):  # there may be no old file, or no modes on this disk
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput("Cannot write {path}: {cause}.", {"path": path, "cause": error.strerror}) from None


def _cut_off() -> BadRecord:
    return BadRecord("The file is cut off: it ends in the middle of the game's data.")


def _parse_json(text: str) -> Any:
    """msgspec is faster. The standard parser also takes `NaN` and the like, and says where JSON breaks."""
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return json.loads(text)


def _check_nesting(text: str) -> int:
    """Refuse deep nesting before the parser recurses into it. Return how many brackets stay open."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKET_TO_SIGNED_STEP, _NOT_QUOTE_OR_BRACKET)
    # Dropping two quotes in a row leaves each bracket inside or outside a string, and far less to split.
    outside_strings = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    steps = memoryview(outside_strings).cast("b")
    if max(accumulate(steps, initial=0)) > MAX_NESTING:
        raise BadRecord("The file is nested more than {limit} levels deep.", {"limit": MAX_NESTING})
    return sum(steps)
