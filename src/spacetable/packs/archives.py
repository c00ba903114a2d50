"""Unpacking a zip file, which a workbook is too, without trusting it."""

import io
import struct
import zipfile
import zlib

from spacetable.core.errors import BadSetup, quoted
from spacetable.core.packs import MAX_BYTES, too_large

MAX_ENTRIES = 2000
SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")

# Other methods have no bound on what one read unpacks.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError)


def unpack(name: str, data: bytes) -> dict[str, bytes]:
    """Every file in it, by its path. Nothing touches the disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _contents(name, archive)
    except BadSetup:
        raise
    except (*_DAMAGE, RuntimeError):
        raise damaged(name) from None


def damaged(name: str) -> BadSetup:
    return BadSetup("{file} is damaged or cut off. Save it again.", {"file": quoted(name)})


def _contents(name: str, archive: zipfile.ZipFile) -> dict[str, bytes]:
    entries = archive.infolist()
    if len(entries) > MAX_ENTRIES:
        raise too_many_files()
    if sum(entry.file_size for entry in entries) > MAX_BYTES:
        raise too_large()
    files = {}
    for entry in entries:
        if entry.flag_bits & 1 or entry.compress_type not in _METHODS:
            raise BadSetup(
                "{file} has a password or an unusual compression. Save it without.", {"file": quoted(name)}
            )
        path = entry.filename.replace("\\", "/")
        if path in files:
            raise damaged(name)
        # No more than the stated size is ever unpacked, so a header that lies fails its checksum.
        with archive.open(entry) as file:
            files[path] = file.read(entry.file_size + 1)
    return files


def too_many_files() -> BadSetup:
    return BadSetup("There are too many files for a pack. The limit is {limit}.", {"limit": MAX_ENTRIES})
