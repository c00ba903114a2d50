"""No file makes the reader crash, hang or fill the memory."""

import os
import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pack_files import ADD, CARDS, added, added_by_workbook, as_csv, workbook_parts, zipped

from spacetable import packs
from spacetable.core.errors import BadSetup
from spacetable.core.packs import MAX_BYTES

HALF = b" " * (MAX_BYTES // 2 + 1)


def test_a_folders_files_count_together(tmp_path):
    for name in ("cards.csv", "tiles.csv"):
        (tmp_path / name).write_bytes(HALF)
    with pytest.raises(BadSetup, match="larger than 5 MB"):
        packs.load_pack(tmp_path)


def test_the_unpacked_size_counts_and_a_lie_about_it_does_not_help():
    bomb = zipped({"cards.csv": HALF * 2})
    with pytest.raises(BadSetup, match="larger than 5 MB"):
        packs.read_upload({"a.xlsx": bomb})
    with pytest.raises(BadSetup, match="damaged"):
        packs.read_upload({"a.zip": bomb.replace(struct.pack("<I", len(HALF) * 2), struct.pack("<I", 99))})
    with pytest.raises(BadSetup, match="larger than 5 MB"):
        packs.read_upload({"a.zip": zipped({name: zipped({"x": HALF}) for name in ("a.xlsx", "b.xlsx")})})
    with pytest.raises(BadSetup, match="unusual compression"):
        packs.read_upload({"a.zip": zipped({"cards.csv": b"Id"}, zipfile.ZIP_BZIP2)})


def test_rows_and_copies_count_as_cards():
    with pytest.raises(BadSetup, match="too many cards"):
        added([["Id", "Name"], *([f"Z{number}", "A"] for number in range(5001))])
    energy = b"Id,Name,Copies,Effect\nZ1,A,2500,gain 1 energy\nZ2,B,2500,gain 1 energy"
    with pytest.raises(BadSetup, match="too many cards"):
        packs.read_upload({"about.csv": b"Mode\nadd", "energy.csv": energy}).pack()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_xml_entities_are_refused(encoding):
    parts = workbook_parts(CARDS)
    parts["xl/t.xml"] = '<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]><sst>&c;</sst>'.encode(encoding)
    with pytest.raises(BadSetup, match="XML entities"):
        packs.read_upload({"a.xlsx": zipped(parts)})


@pytest.mark.parametrize(
    ("rows", "parts", "cause"),
    [
        ('<row r="1048576"><c><v>1</v></c></row>', {}, "too many rows"),
        ('<row><c r="XFD1"><v>1</v></c></row>', {}, "too many columns"),
        (CARDS, {"after": '<mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>'}, "merged cells"),
        ([['<c t="s"><v>0</v></c>'] * 100], {"strings": f"<si><t>{'a' * 100_000}</t></si>"}, "larger than"),
    ],
    ids=["rows", "columns", "merged", "one text everywhere"],
)
def test_a_small_workbook_cannot_claim_a_vast_sheet(rows, parts, cause):
    with pytest.raises(BadSetup, match=cause):
        added_by_workbook(rows, **parts)


def test_formatting_down_to_the_last_row_is_harmless():
    parts = workbook_parts(CARDS)
    parts["xl/s.xml"] = parts["xl/s.xml"].replace(
        "</sheetData>", '<row r="1048576"><c s="1"/></row></sheetData>'
    )
    assert packs.read_upload({"about.csv": ADD, "a.xlsx": zipped(parts)}, play=False).pack() == added().pack()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_pipes_and_link_loops_are_refused(tmp_path):
    os.mkfifo(tmp_path / "tiles.csv")
    for path in (tmp_path, tmp_path / "tiles.csv"):
        with pytest.raises(BadSetup, match="not an ordinary file"):
            packs.load_pack(path)
    (tmp_path / "cards.csv").symlink_to("cards.csv")
    with pytest.raises(BadSetup, match=r"Cannot read .*cards\.csv"):
        packs.load_pack(tmp_path)


PIECES = [*(bytes([each]) for each in b'\0\r\n",;\t<>/=-9{}\xe9\xff'), b"\xff\xfe", b"sep=", b"9" * 5000]


@st.composite
def damaged(draw, data):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        piece = draw(st.sampled_from(PIECES) | st.binary(max_size=4))
        data = data[:start] + piece + data[start + draw(st.sampled_from([0, len(piece), 40])) :]
    return data


@st.composite
def damaged_workbooks(draw):
    parts = workbook_parts([*CARDS, ['<c r="A4" t="s"><v>0</v></c>', "<c><v>1</v></c>"]], strings="<si/>")
    name = draw(st.sampled_from(sorted(parts)))
    return zipped({**parts, name: draw(damaged(parts[name].encode()))})


UPLOADS = st.one_of(
    st.fixed_dictionaries({"cards.csv": st.binary() | damaged(as_csv(CARDS)), "about.csv": st.just(ADD)}),
    st.fixed_dictionaries({"cards.csv": st.just(as_csv(CARDS)), "about.csv": damaged(ADD)}),
    st.fixed_dictionaries({"a.xlsx": damaged_workbooks() | damaged(zipped(workbook_parts(CARDS)))}),
)


@settings(max_examples=40, deadline=10_000)
@given(UPLOADS)
def test_any_bytes_give_a_pack_or_a_message(files):
    with suppress(BadSetup):
        draft = packs.read_upload(files, play=False)
        assert all(str(each.message).isprintable() for each in draft.faults + draft.notes)
        draft.pack()
