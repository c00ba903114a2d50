"""No record of a match replaces a file."""

import pytest

from spacetable import BadInput
from spacetable.lab.record_folder import RecordFolder


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_numbers_go_on_from_the_last_even_past_a_gap(tmp_path):
    there = {"game-0002.json": b"a", "game-9999.json": b"b", "game-notes.json": b"c"}
    for name, data in there.items():
        (tmp_path / name).write_bytes(data)
    RecordFolder(tmp_path, 2).save(1, b"new")
    assert files(tmp_path) == {**there, "game-10001.json": b"new"}


def test_matches_that_run_at_once_keep_each_others_records(tmp_path):
    folders = [RecordFolder(tmp_path, 1) for _ in range(3)]
    for folder, record in zip(folders, (b"a", b"b", b"c"), strict=True):
        folder.save(0, record)
    assert files(tmp_path) == {"game-0001.json": b"a", "game-0001-2.json": b"b", "game-0001-3.json": b"c"}


def test_a_record_that_cannot_be_written_leaves_no_file(tmp_path):
    with pytest.raises(TypeError):
        RecordFolder(tmp_path, 1).save(0, "not bytes")
    assert files(tmp_path) == {}


def test_a_folder_that_goes_during_the_match_is_named(tmp_path):
    folder = RecordFolder(tmp_path / "games", 1)
    (tmp_path / "games").rmdir()
    with pytest.raises(BadInput, match=r"Cannot write records in .*games"):
        folder.save(0, b"a")
