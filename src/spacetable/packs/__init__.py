"""Reading, checking and printing card sets. docs/packs.md has the format."""

from spacetable.packs.drafts import BadPack, Draft, check_sheets
from spacetable.packs.findings import Finding
from spacetable.packs.reading import load_pack, read_path, read_upload
from spacetable.packs.shipped import shipped_pack
from spacetable.packs.writing import csv_files, workbook_bytes, write_pack, zip_bytes

__all__ = [
    "BadPack",
    "Draft",
    "Finding",
    "check_sheets",
    "csv_files",
    "load_pack",
    "read_path",
    "read_upload",
    "shipped_pack",
    "workbook_bytes",
    "write_pack",
    "zip_bytes",
]
