"""However a pack is saved, it is the same pack."""

# ruff: noqa: RUF001
import pytest
from pack_files import ADD, CARDS, added, added_by_workbook, as_csv, changed, said, zipped

from spacetable import packs
from spacetable.core.pack_checks import to_document

FORMS = {
    "semicolons": as_csv(CARDS, delimiter=";"),
    "tabs in UTF-16": as_csv(CARDS, "utf-16", delimiter="\t"),
    "UTF-16 with no mark": as_csv(CARDS, "utf-16-be"),
    "byte-order mark": as_csv(CARDS, "utf-8-sig"),
    "Windows-1251": as_csv(CARDS, "cp1251", delimiter=";"),
    "old Mac lines": as_csv(CARDS, lineterminator="\r"),
    "declared separator": b"sep=;\r\n" + as_csv(CARDS, delimiter=";"),
    "title": b"My cards, second try, Name\n\n" + as_csv(CARDS, delimiter=";"),
    "empty rows": as_csv([[], CARDS[0], [""] * 8, CARDS[1], [" "], ["# later"], CARDS[0], CARDS[2], []]),
    "reordered": as_csv([row[::-1] for row in CARDS]),
    "extra columns": as_csv([["", "Notes", *CARDS[0]], *(["", "why not", *row] for row in CARDS[1:])]),
    "spaces": as_csv([[f" {cell}\xa0" for cell in row] for row in CARDS]),
    "spaces round quotes": as_csv(CARDS, quoting=1).replace(b'","', b'" , "'),
    "headings": as_csv(
        [["ID", "name", "Russian", "KIND", "Соst", "on_play", "storage", "EndVP"], *CARDS[1:]]
    ),
    "case": as_csv(changed(Id="z1", Kind="PROJECT", Cost="2 Heat", On_play="GAIN  1 Water ,draw\n1")),
    "decimals": as_csv(changed(Storage="2,0", End_VP="-1.0")),
    "scientific": as_csv(changed(Storage="2,00E+00")),
    "typographic minus": as_csv(changed(End_VP="−1")),
    "look-alikes": as_csv(changed(Kind="рrоjесt", Cost="2 hеаt")),
}


@pytest.fixture(scope="module")
def plain():
    pack = added().pack()
    assert pack.sheets["cards"][-2] == dict(zip(CARDS[0], CARDS[1], strict=True))
    return repr(to_document(pack))


@pytest.mark.parametrize("form", FORMS)
def test_a_csv_file_in_any_form(form, plain):
    assert repr(to_document(added(FORMS[form]).pack())) == plain


def test_a_zipped_folder_with_litter_in_it(plain):
    files = {
        "Mine/ABOUT.TXT": b"Setting\tValue\nGame\tTerraforming Mars: The Dice Game\nName\tMine\nMode\tAdd\n",
        "Mine/My pack - Cards.tsv": as_csv(CARDS, delimiter="\t"),
        "Mine/~$cards.xlsx": b"\0",
        "Mine/.~lock.cards.csv#": b"",
        "Mine/old/cards.csv": b"Id\n?",
        "__MACOSX/Mine/._cards.csv": b"\0",
        "README.txt": b"Hello",
    }
    assert repr(to_document(packs.read_upload({"a.zip": zipped(files)}, play=False).pack())) == plain


def test_a_workbook_with_floats_formulas_and_merged_cells(plain):
    rows = changed(Storage="<c><v>2.0000000000000004</v></c>", End_VP="<c><f>1-2</f><v>-1</v></c>")
    rows = changed(rows, Name='<c t="s"><v>0</v></c>')
    rows = changed(rows, line=2, Kind="<c/>", Storage='<c t="str"><f>""</f><v/></c>')
    draft = added_by_workbook(
        [["My cards"], *rows],
        after='<mergeCells><mergeCell ref="A1:H1"/><mergeCell ref="D3:D4"/></mergeCells>',
        strings="<si><r><t>Ice </t></r><r><t>Mine</t></r><rPh><t>aisu</t></rPh></si>",
    )
    assert repr(to_document(draft.pack())) == plain


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Café", "cp1252"), ("Estação", "cp1252"), ("Señor", "cp1252"), ("Юг", "cp1251"), ("It’s", "cp1251")],
)
def test_one_word_tells_the_code_page(name, encoding):
    assert added(as_csv([["Id", "Name"], ["Z1", name]], encoding)).sheets["cards"][-1]["Name"] == name


@pytest.mark.parametrize(("language", "encoding"), [("ru", "cp1251"), ("pt", "cp1252"), ("nl", "cp1252")])
def test_the_shipped_names_in_their_code_page(language, encoding):
    names = [row[f"Name ({language})"] for row in packs.shipped_pack("mars-dice").sheets["cards"]]
    rows = [["Id", "Name"], *([f"Z{number}", name] for number, name in enumerate(names))]
    assert [row["Name"] for row in added(as_csv(rows, encoding)).sheets["cards"][-len(names) :]] == names


def test_a_look_alike_letter_in_a_code_page():
    rows = [["Id", "Name", "Cost"], ["К90", "A", "hеat"], ["Z2", "B", "heat"]]
    assert added(as_csv(rows, "cp1251")).pack().sheets["cards"][-2] == {
        "Id": "K90",
        "Name": "A",
        "Cost": "heat",
    }


@pytest.mark.parametrize(
    ("name", "page"),
    [("Plan Б", "windows-1251"), ("Łódź", "windows-1250"), ("Шахта", "koi8-r"), ("Шахта", "cp866")],
)
def test_an_unclear_code_page_is_named_and_can_be_stated(name, page):
    cards = as_csv([["Id", "Name"], ["Z1", name]], page)
    [fault] = said(added(cards).faults)
    assert fault.startswith("Sheet cards: The file’s encoding is ambiguous") and "“Encoding”" in fault
    about = f"Mode,Encoding\nadd,{page}\n".encode()
    assert added(cards, about=about).sheets["cards"][-1]["Name"] == name


def test_added_rows_join_and_override():
    shipped = packs.shipped_pack("mars-dice").sheets
    boards = b"Space,Q,R,Bonus\na1,0,-3,draw 2\n"
    draft = added([["Id", "Name", "Kind"], ["k2", "Mine", "corporation"], ["Z1", "New", ""]], boards=boards)
    sheets = draft.pack().sheets
    assert sheets["cards"][1] == {"Id": "K2", "Name": "Mine", "Kind": "corporation"}
    assert sheets["cards"][2:] == (*shipped["cards"][2:], {"Id": "Z1", "Name": "New"})
    assert (sheets["boards"][0]["Bonus"], sheets["boards"][1:]) == ("draw 2", shipped["boards"][1:])
    assert sheets["tracks"] == shipped["tracks"]
    assert "row 2, column A (Id): This row takes the place of the shipped" in said(draft.notes)[0]


def test_shipped_names_keep_their_translations_where_the_columns_are_left_out():
    shipped = packs.shipped_pack("mars-dice")
    tiles = as_csv([["Id", "Name"], *([row["Id"], row["Name"]] for row in shipped.sheets["tiles"])])
    assert packs.read_upload({"tiles.csv": tiles}).pack() == shipped
    assert shipped.sheets["tiles"][0]["Name (ru)"] != shipped.sheets["tiles"][0]["Name"]


def test_a_lone_sheet_is_known_by_its_columns():
    draft = packs.read_upload({"about.csv": ADD, "Sheet1.csv": as_csv(CARDS)}, play=False)
    assert draft.pack() == added().pack()
    heroes = b"Id,Name,Minimum bid,Effect\nH1,Cook,2,gain 1 people\n"
    assert packs.read_upload({"mine.csv": heroes}, play=False).game == "star-architect"


def test_a_game_gives_each_effect_one_spelling():
    def pack(effect, amount):
        rows = as_csv([["Id", "Name", "Effect", "N"], ["B9", "Cell", effect, amount]])
        return packs.read_upload({"about.csv": b"Mode\nadd", "Bonus energy cards.csv": rows}).pack()

    assert pack("gain_energy", "2") == pack("Gain 2 energy", "") != pack("gain 3 energy", "")
