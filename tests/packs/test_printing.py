"""The PDF itself is measured: its pages are rendered, and its text is read back."""

import re
from collections import Counter
from functools import cache
from gettext import NullTranslations
from xml.etree import ElementTree

import numpy as np
import pytest
from pdfs import open_pdf

from spacetable import new_game
from spacetable.core.errors import BadInput
from spacetable.core.packs import Pack
from spacetable.core.press import TALLEST, WIDEST, Job
from spacetable.core.registry import find_game
from spacetable.markup.artwork import BLACK, BOLD, REGULAR, fit
from spacetable.markup.artwork.fonts import font
from spacetable.packs import printing, shipped_pack

MARS, STAR = "mars-dice", "star-architect"
POINT = 25.4 / 72
DOTS = 5  # to a millimetre
HOSTILE = "<b>&amp; {0} %s \\) (x) \"'</text><script>"


def printed(pack, **order):
    return open_pdf(printing.pdf(pack, printing.Order(**order)).data)


@cache
def whole(game):
    choices = {"paper": "letter", "players": 3, "language": "ru"} if game == STAR else {}
    return printed(shipped_pack(game), **choices)


def with_row(game, sheet, **cells):
    sheets = shipped_pack(game).sheets
    return Pack(game, "Mine", {**sheets, sheet: (*sheets[sheet], {"Id": "NEW", **cells})})


def pixels(page, dots=DOTS):
    return page.render(scale=dots * POINT, rev_byteorder=True).to_numpy()[..., :3].astype(int)


def inked(page, dots=DOTS):
    return pixels(page, dots).min(axis=2) < 235


def text(page):
    return page.get_textpage().get_text_range()


def runs(line):
    """The middle of each inked stretch, in millimetres."""
    edges = np.flatnonzero(np.diff(line.astype(int), prepend=0, append=0))
    return edges.reshape(-1, 2).mean(axis=1) / DOTS


def cuts(page):
    """Where the crop marks above and to the left of the cards point."""
    ink = inked(page)
    top, left = np.flatnonzero(ink.any(axis=1))[0], np.flatnonzero(ink.any(axis=0))[0]
    return runs(ink[top + DOTS]), runs(ink[:, left + DOTS])


@pytest.mark.parametrize(
    ("game", "paper", "card", "grid"),
    [(MARS, (210, 297), (55, 77), (3, 3)), (STAR, (215.9, 279.4), (60, 60), (3, 4))],
)
def test_pages_and_cards_are_of_true_size(game, paper, card, grid):
    document = whole(game)
    assert {tuple(round(side * POINT, 1) for side in page.get_size()) for page in document} == {paper}
    for marks, length, count in zip(cuts(document[4]), card, grid, strict=True):
        assert marks[1::2] - marks[::2] == pytest.approx([length] * count, abs=0.25)


@pytest.mark.parametrize("game", [MARS, STAR])
def test_nothing_is_nearer_the_edge_than_a_home_printer_reaches(game):
    document = whole(game)
    for number in (0, 2, 3, *range(len(document) - 7, len(document), 2)):
        ink = inked(document[number], dots=1)
        assert ink[6:-6, 6:-6].sum() == ink.sum() > 0


@pytest.mark.parametrize("paper", printing.PAPERS)
def test_each_back_lies_behind_its_card_on_a_part_filled_leaf(paper):
    document = printed(shipped_pack(MARS), only=["G01", "G02", "G03", "K1"], paper=paper)
    assert len(document) == 4
    xs, ys = cuts(document[2])
    front, back = pixels(document[2]), pixels(document[3])[:, ::-1]
    down, across = np.nonzero(back[: -20 * DOTS].min(axis=2) < 200)
    bled = [xs[0] - 1.5, xs[-1] + 1.5, ys[0] - 1.5, ys[-1] + 1.5]
    assert np.array([across.min(), across.max(), down.min(), down.max()]) / DOTS == pytest.approx(
        bled, abs=0.5
    )

    def corners(side):
        return [tuple(side[int((y + 1) * DOTS), int((x + 1) * DOTS)]) for y in ys[::2] for x in xs[::2]]

    white, (corporation, *projects) = (255, 255, 255), corners(back)[:4]
    assert corners(front)[4:] == corners(back)[4:] == [white] * 2
    assert len({corporation, white, *projects}) == 3


def test_backs_do_not_tell_compartments_from_energy_cards():
    document = printed(shipped_pack(STAR), only=["C01", "B1"], players=2)
    other = printed(shipped_pack(STAR), only=["C02", "B1"], players=2)
    assert (pixels(document[3], 2) == pixels(other[3], 2)).all()
    assert len(set(text(document[3]).split("\r\n")[:-1])) == 1


def test_airlocks_meet_at_the_middle_of_every_edge():
    page = printed(shipped_pack(STAR), only=["C00"], players=2)[2]
    xs, ys = cuts(page)
    card = pixels(page)[round(ys[0] * DOTS) : round(ys[1] * DOTS), round(xs[0] * DOTS) : round(xs[1] * DOTS)]
    for edge in (card[0], card[-1], card[:, 0], card[:, -1]):
        airlock = np.flatnonzero((abs(edge - (0x62, 0xDC, 0xFF)) < 20).all(axis=1)) / DOTS
        assert (airlock[0], airlock[-1]) == pytest.approx((21.5, 38.5), abs=0.5)


def test_the_ruler_is_true():
    ink = inked(whole(MARS)[0])
    ticks = next(
        found for found in map(runs, ink[110 * DOTS : 125 * DOTS, : 122 * DOTS]) if len(found) == 101
    )
    assert ticks[-1] - ticks[0] == pytest.approx(100, abs=0.25)


def test_every_card_is_there_as_often_as_the_players_need():
    def ids(document):
        return Counter(re.findall(r"\b[A-Z]\d+\b", " ".join(map(text, document))))

    mars, star, sheets = ids(whole(MARS)), ids(whole(STAR)), shipped_pack(STAR).sheets
    assert all(mars[row["Id"]] for row in shipped_pack(MARS).sheets["cards"])
    samples = ids([whole(STAR)[0]])
    times = {"control": 3, "compartments": 2, "energy": 2, "events": 1, "heroes": 1}
    wanted = {row["Id"]: int(row.get("Copies", 1)) * times[name] for name in times for row in sheets[name]}
    assert star - samples == wanted


def test_the_aids_boards_and_markers_are_there():
    said = " ".join(" ".join(map(text, whole(MARS))).split())
    sheets = shipped_pack(MARS).sheets
    names = [row["Name"] for sheet in ("tiles", "milestones", "ratings") for row in sheets[sheet]]
    assert [
        each for each in (*names, "Side A", "Side B", "−32 °C", "14%", "unofficial") if each not in said
    ] == []
    assert said.count("Then a main action") == 4


def test_a_board_too_large_for_a_page_comes_in_parts_with_tiles_to_fit():
    sheets = shipped_pack(MARS).sheets
    far = {"Board": "a", "Space": "far", "Q": "12", "R": "0"}
    job = Job(NullTranslations(), players=2)
    pieces = list(find_game(MARS).press().extras({**sheets, "boards": (*sheets["boards"], far)}, job))
    assert all(piece.width <= WIDEST and piece.height <= TALLEST for piece in pieces)
    assert sum(piece.width for piece in pieces if piece.name == "Side A") > 16 * 18
    assert 17 < next(piece.width for piece in pieces if piece.name == "ocean") < 18


@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_are_as_many_markers_as_the_game_has(players):
    pieces = find_game(STAR).press().extras(shipped_pack(STAR).sheets, Job(NullTranslations(), players))
    copies = {piece.name: piece.copies for piece in pieces}
    markers = new_game(STAR, players=players, seed=1).position.markers
    assert (copies["energy"], copies["people"]) == (sum(markers[::2]), sum(markers[1::2]))


def test_fonts_are_embedded_and_russian_is_real_text():
    data = printing.pdf(shipped_pack(STAR), printing.Order("ru", only=["C00"])).data
    assert len(re.findall(rb"/BaseFont", data)) == len(re.findall(rb"/FontFile2", data)) > 0
    assert "Отсек управления" in text(open_pdf(data)[2])
    assert all(font(weight).has(char) for weight in (REGULAR, BOLD, BLACK) for char in "яЁãçë−×÷°“«")


def test_a_hostile_name_stays_text():
    pack = with_row(STAR, "events", Name=HOSTILE)
    assert HOSTILE.replace(" ", "") in "".join(text(printed(pack, only=["new"])[2]).split())
    picture = ElementTree.fromstring(printing.face(STAR, pack.sheets, "events", -1))
    assert HOSTILE.replace(" ", "") in picture.get("aria-label").replace(" ", "")
    assert not [part for part in picture.iter() if "script" in part.tag or "style" in part.attrib]


def test_characters_that_the_font_lacks_are_reported():
    printout = printing.pdf(with_row(STAR, "events", Name="火 star"), printing.Order(only=["NEW"]))
    assert [str(note) for note in printout.notes] == [
        "The font lacks these characters, which are printed as boxes: U+706B. See: “NEW”."
    ]
    assert "U+706B" in text(open_pdf(printout.data)[0])


def test_very_long_text_stays_on_its_card_and_is_reported():
    effects = ", ".join(["draw 1", "roll 2 red", "vp [tiles city max 4]"] * 11)
    cells = {"Name": "Ш" * 80, "Cost": "5 heat + 4 water", "End VP": "2"}
    cells |= {"On play": effects, "Actions": f"main: {effects}"}
    printout = printing.pdf(with_row(MARS, "cards", **cells), printing.Order(only=["NEW"]))
    page = open_pdf(printout.data)[2]
    (left, right), (top, bottom) = (marks / POINT for marks in cuts(page))
    height, safe = page.get_height(), 2.5 / POINT
    letters = page.get_textpage()
    inside = letters.get_text_bounded(left + safe, height - bottom + safe, right - safe, height - top - safe)
    assert (inside.count("Ш"), inside.count("most"), "At the end" in inside) == (80, 22, True)
    assert len(inside.split()) == len(text(page).split("Terraforming")[0].split())
    assert "very small" in str(printout.notes[0])


@pytest.mark.parametrize("words", ["", "one", "W" * 300, "many words " * 60, ("One.", "Two " * 30)])
def test_fitted_text_is_whole_and_within_its_box(words):
    block = fit(words, 40, 12, 4)
    assert block.height <= 12
    assert all(font(REGULAR).width(line) * block.size <= 40 for line in block.lines + block.even)
    assert "".join("".join(block.even).split()) == "".join("".join(words).split())


@pytest.mark.parametrize(("game", "only"), [(MARS, "G0*"), (STAR, "C0*")])
def test_saving_ink_saves_four_fifths(game, only):
    def coverage(save_ink):
        document = printed(shipped_pack(game), only=[only], save_ink=save_ink, players=2)
        return np.array([1 - pixels(document[side], 2).mean() / 255 for side in (2, 3)])

    assert (coverage(True) < coverage(False) / 5).all()


def test_only_what_changed_is_printed_and_backs_can_be_left_out():
    printout = printing.pdf(with_row(STAR, "events", Name="Comet"), printing.Order(changed=True, backs=False))
    assert (printout.cards, printout.pages) == (1, 2)
    assert "Comet" in text(open_pdf(printout.data)[1])


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ({"paper": "a3"}, "no paper size “a3”"),
        ({"players": 1}, "from 2 to 4"),
        ({"language": "xx"}, "no language “xx”"),
        ({"only": ["C01", "Z*"]}, "No card has the id “Z*”"),
        ({"changed": True}, "Nothing differs"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused(order, reason):
    with pytest.raises(BadInput, match=re.escape(reason)):
        printing.pdf(shipped_pack(STAR), printing.Order(**order))


@pytest.mark.parametrize("game", [MARS, STAR])
def test_a_half_typed_row_of_any_sheet_has_a_picture(game):
    for name, rows in shipped_pack(game).sheets.items():
        good = rows[-1]
        for row in (good, {}, dict.fromkeys(good, "ro"), *({**good, column: "-9 ["} for column in good)):
            picture = printing.face(game, {name: [{"Id": "?"}, row]}, name, 1)
            assert picture or name in ("boards", "tracks")
            assert not picture or ElementTree.fromstring(picture).get("viewBox")


def test_a_bad_cell_leaves_the_rest_of_the_card():
    row = {"Name": "Kiln", "Cost": "2 hea", "On play": "draw 2"}
    label = ElementTree.fromstring(printing.face(MARS, {"cards": [row]}, "cards", 0)).get("aria-label")
    assert "Kiln" in label and "Draw 2 cards." in label and "Costs nothing" not in label
