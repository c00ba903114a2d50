"""Files as editors save them, and files that are no game, in our format and in the site's."""

import codecs
import json
import os

import pytest
from sample_files import ODD_NAMES, OURS, SITE, document, renamed, written

import spacetable
from spacetable import BadInput, BadRecord
from spacetable.core import documents, records

both_formats = pytest.mark.parametrize("sample", [OURS, SITE], ids=["ours", "site"])


def text(game, **style):
    return json.dumps(game, ensure_ascii=False, **style)


def reversed_keys(game):
    return json.loads(text(game), object_pairs_hook=lambda pairs: dict(reversed(pairs)))


SAVED_AS = {
    "byte-order mark": lambda game: text(game).encode("utf-8-sig"),
    "UTF-16 little-endian": lambda game: codecs.BOM_UTF16_LE + text(game).encode("utf-16-le"),
    "UTF-16 big-endian": lambda game: codecs.BOM_UTF16_BE + text(game).encode("utf-16-be"),
    "UTF-16 with no mark": lambda game: text(game).encode("utf-16-le"),
    "UTF-32": lambda game: text(game).encode("utf-32"),
    "CRLF": lambda game: text(game, indent=2).replace("\n", "\r\n").encode(),
    "tabs and blank lines": lambda game: ("\n\n" + text(game, indent="\t") + "\n\n").encode(),
    "no spaces": lambda game: text(game, separators=(",", ":")).encode(),
    "reordered keys": lambda game: text(reversed_keys(game)).encode(),
    "unknown field": lambda game: text({**game, "note": "[" * 100 + '"{'}).encode(),
}


@both_formats
@pytest.mark.parametrize("style", SAVED_AS)
def test_a_game_opens_the_same_however_it_was_saved(sample, style, tmp_path):
    game = renamed(sample, ["Zoë 星"])
    state = spacetable.load(written(tmp_path, SAVED_AS[style](game)))
    assert records.to_document(state) == records.to_document(records.from_document(game))
    assert state.setup.players[0] == "Zoë 星"


@both_formats
@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_stays_text_through_saving_and_export(sample, name, tmp_path):
    spacetable.save(records.from_document(renamed(sample, [name])), tmp_path / "saved.json")
    state = spacetable.load(tmp_path / "saved.json")
    exported = records.find_format(state, "18xx.games").write(state).document
    assert state.setup.players[0] == exported["players"][0]["name"] == name


@both_formats
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("indent", [None, 1])
def test_a_file_cut_off_anywhere_is_called_cut_off(sample, encoding, indent):
    data = text(renamed(sample, ["Zoë 星", '}"\\']), indent=indent).encode(encoding)
    for end in [*range(4, 600), *range(600, len(data), 397), *range(len(data) - 20, len(data))]:
        with pytest.raises(BadRecord, match="cut off"):
            documents.parse_document(data[:end])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"[1, 2]", "should be a JSON object"),
        (b"<html>", "should be a JSON object"),
        (b"\x89PNG\r\n\x1a\n", "not text in UTF-8 or UTF-16"),
        ('{"name": "Zoë Smith"}'.encode("cp1252"), "not text in UTF-8 or UTF-16"),
        (b'{\n"a": 1\n"b": 2}', "line 3, column 1"),
        (b"{} {}", "line 1, column 4"),
        (b'{"a": ' + b"9" * 5000 + b"}", "far too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_game_says_why(data, message):
    with pytest.raises(BadRecord, match=message):
        documents.parse_document(data)


@both_formats
def test_a_file_may_have_10_megabytes_and_no_more(sample, tmp_path):
    data = sample.read_bytes().ljust(10 * 1024 * 1024)
    assert spacetable.load(written(tmp_path, data)).is_over
    with pytest.raises(BadRecord, match="larger than 10 MB"):
        spacetable.load(written(tmp_path, data + b" "))


@both_formats
def test_a_file_may_have_50_levels_and_no_more(sample, tmp_path):
    def nested(levels):
        inner = "[" * (levels - 1) + "]" * (levels - 1)
        return written(tmp_path, f'{text(document(sample))[:-1]}, "note": {inner}}}'.encode())

    assert spacetable.load(nested(50)).is_over
    for levels in (51, 100_000):
        with pytest.raises(BadRecord, match="more than 50 levels"):
            spacetable.load(nested(levels))


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_path_that_cannot_be_read_is_named(name, tmp_path):
    with pytest.raises(BadRecord, match="Cannot read"):
        spacetable.load(tmp_path / name)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    path = written(tmp_path, b"old")
    monkeypatch.setattr(os, "replace", fail)
    with pytest.raises(BadInput, match=r"Cannot write .*No space left"):
        documents.write_file(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.skipif(os.name == "nt", reason="links and modes as on POSIX")
def test_writing_keeps_a_link_and_who_may_read_the_file(tmp_path):
    path, link = written(tmp_path, b"old"), tmp_path / "link.json"
    path.chmod(0o600)
    link.symlink_to(path)
    documents.write_file(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize("before", ["", "\\", '\\"', '"', '""', "\\\\", "\n", "\x01"])
def test_brackets_in_a_string_are_not_nesting_and_those_after_it_are(before):
    note = json.dumps(before + "[" * 60 + before)
    assert documents.parse_document(f'{{"a": {note}, "": ""}}'.encode())["a"] == json.loads(note)
    with pytest.raises(BadRecord, match="more than 50 levels"):
        documents.parse_document(f'{{"a": {note}, "b": {"[" * 60}{"]" * 60}}}'.encode())


@pytest.mark.parametrize("value", ["NaN", "1e999", '"\\ud800"', "9" * 80, "-" + "9" * 20, "-0", "0.1"])
def test_a_value_is_read_as_the_standard_parser_reads_it(value):
    data = f'{{"a": 1, "a": {value}}}'.encode()
    assert repr(documents.parse_document(data)) == repr(json.loads(data))
