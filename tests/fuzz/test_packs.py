"""Packs: their files, their cells, and the games that are played with those that are accepted."""

import io
import zipfile
from functools import cache, partial
from gettext import NullTranslations

import pytest
from fuzz import campaigns, corpus, mutations, oracles
from fuzz.campaigns import REFUSED, attempt
from pack_files import ADD, CARDS, as_csv, workbook_parts, zipped

import spacetable
from spacetable import packs
from spacetable.core import languages, registry
from spacetable.core.packs import Pack
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.workshop.examples import EXAMPLES
from spacetable.games.mars_dice.workshop.keywords import TILE
from spacetable.packs.shipped import workshops

GAMES = corpus.GAMES[1:]
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "windows-1251", "windows-1252", "koi8-r")
HEROES = [["Id", "Name", "Copies", "Minimum bid", "Effect", "N"], ["X1", "Zoë", "2", "3", "gain_people", "2"]]


def reads(luck, files):
    """A sound pack must come back the same from its own export."""
    draft = attempt(lambda: packs.read_upload(files, luck.choice([None, *GAMES]), play=False))
    if draft is REFUSED:
        return False
    for finding in (*draft.faults, *draft.notes):
        campaigns.check_message(finding.message)
    if not draft.faults and luck.random() < 0.2:
        pack = draft.pack()
        assert packs.read_upload(packs.csv_files(pack), play=False).pack() == pack
        oracles.check_sound(spacetable.new_game(pack.game, 2, 1, pack=pack))
    return not draft.faults


def changed_grid(luck, grid):
    grid = [list(row) for row in grid]
    row, cells = luck.choice(grid), [cell for each in grid for cell in each]
    match luck.randrange(5):
        case 0:
            return mutations.sequence(luck, grid, [[], ["# note"], ["sep=;"], cells, *grid]) or grid
        case 1:
            row[:] = mutations.sequence(luck, row, cells)
        case _ if row:
            at = luck.randrange(len(row))
            row[at] = mutations.text(luck, row[at], cells)
    return grid


def text_files(luck):
    game, sheet, grid = luck.choice([("mars-dice", "cards", CARDS), ("star-architect", "heroes", HEROES)])
    encoding = luck.choice(ENCODINGS)
    about = [["Game", "Name", "Mode", "Encoding"], [game, "Mine", "add", encoding * ("utf" not in encoding)]]
    grids = {"about.csv": about, f"{sheet}.csv": grid}
    for name in luck.choices(list(grids), [1, 3], k=luck.randrange(3)):
        grids[name] = changed_grid(luck, grids[name])
    files = {}
    for name, each in grids.items():
        readable = [[cell.encode(encoding, "replace").decode(encoding) for cell in row] for row in each]
        data = as_csv(readable, encoding, delimiter=luck.choice(",;\t|"))
        name = mutations.text(luck, name, ["a/b.xlsx .zip"]) if luck.random() < 0.1 else name
        files[name] = mutations.raw(luck, data) if luck.random() < 0.3 else data
    return reads(luck, files)


def archives(luck):
    files = luck.choice([{"about.csv": ADD, "cards.csv": as_csv(CARDS)}, workbook_parts(CARDS)])
    data = zipped(files, luck.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]))
    for _ in mutations.few(luck):
        data = mutations.raw(luck, data)
    return reads(luck, {luck.choice(["mine.zip", "mine.xlsx", "mine"]): data})


@cache
def workbooks():
    """One as we export it, and one with what other programs write."""
    small = Pack(
        "star-architect", "Mine", {"heroes": packs.shipped_pack("star-architect").sheets["heroes"][:2]}
    )
    with zipfile.ZipFile(io.BytesIO(packs.workbook_bytes(small, add=True))) as archive:
        ours = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
    cells = [
        '<c r="A4" t="s"><v>0</v></c>',
        '<c t="str"><f>A1</f><v>Dome</v></c>',
        *[""] * 4,
        "<c><v>2</v></c>",
    ]
    theirs = workbook_parts(
        [*CARDS, cells],
        after='<mergeCells><mergeCell ref="D2:D3"/></mergeCells>',
        strings="<si><r><t>Z</t></r><r><t>3</t></r></si>",
    )
    return [({}, ours), ({"about.csv": ADD}, {name: text.encode() for name, text in theirs.items()})]


def workbook_xml(luck):
    beside, parts = workbooks()[luck.random() < 0.7]
    parts = dict(parts)
    for _ in mutations.few(luck):
        name = luck.choice([*parts, *[each for each in parts if b"sheetData" in parts[each]] * 3])
        if luck.random() < 0.1:
            declared = luck.choice([*ENCODINGS, "utf-7", "hex", "idna", "unicode_escape", "shift_jis", "x"])
            parts[name] = f'<?xml version="1.0" encoding="{declared}"?>'.encode() + parts[name]
        else:
            parts[name] = luck.choice([mutations.raw, *[mutations.xml] * 5])(luck, parts[name])
    return reads(luck, {**beside, "mine.xlsx": zipped(parts, zipfile.ZIP_STORED)})


@cache
def examples(game):
    """What the shipped set and the keywords hold, by sheet and column."""
    found = {}
    for sheet, shipped in packs.shipped_pack(game).sheets.items():
        for row in shipped:
            for column, text in row.items():
                found.setdefault((sheet, column), set()).add(text)
    for keyword in workshops()[game].keywords(NullTranslations()):
        found.setdefault((keyword.sheet, keyword.column), set()).add(keyword.example)
    return {place: sorted(texts) for place, texts in found.items() if not place[1].startswith("Name (")}


def changed_cell(luck, others):
    text = luck.choice(others)
    for _ in range(luck.choice([0, 1, 1, 2])):
        joined = f"{text}{luck.choice([', ', '; ', ' + ', ' and '])}{luck.choice(others)}"
        text = joined if luck.random() < 0.2 else mutations.text(luck, text, others)
    return text


def cells(game, luck):
    """As a record or a request brings a pack: nothing tidies it, and no trial game is played."""
    sheets = {name: [dict(row) for row in each] for name, each in packs.shipped_pack(game).sheets.items()}
    for _ in mutations.few(luck):
        (sheet, column), others = luck.choice(list(examples(game).items()))
        if luck.random() < 0.15:
            sheets[sheet] = mutations.sequence(luck, sheets[sheet], [{}, *sheets[sheet]])
            continue
        text, share = changed_cell(luck, others), luck.choice([0, 0.3, 1])
        like = [row for row in sheets[sheet] if column in row] or sheets[sheet]
        for row in [*luck.sample(like, min(len(like), 1)), *(row for row in like if luck.random() < share)]:
            row[column] = text
    pack, rules = Pack(game, "Mine", sheets), registry.find_game(game)
    if luck.random() < 0.1:
        draft = packs.check_sheets(game, sheets)
        pack = pack if draft.faults else draft.pack()
    options = {option.name: luck.choice(option.values) for option in rules.options}
    state = attempt(spacetable.new_game, game, luck.choice(rules.player_counts), 1, options, pack)
    if state is REFUSED:
        return False
    oracles.play_on(state, luck, luck.choice([10, 60, 300]), bots=["random", "random", "easy"])
    oracles.check_works(state, luck)
    return True


def phrases(luck):
    """Mars's grammar alone, which is far quicker than a whole pack. A card that is read can be worded."""
    column = luck.choice(list(EXAMPLES))
    row = {column: changed_cell(luck, examples("mars-dice")["cards", column])}
    card = attempt(content_sets.card, 0, row, TILE)
    if card is not REFUSED:
        Words(languages.translations(luck.choice(["en", "ru"]), "mars-dice"), TILE).text(card).encode()
    return card is not REFUSED


def test_text_files():
    campaigns.run(text_files, 20)


def test_archives():
    campaigns.run(archives, 40)


def test_workbook_xml():
    campaigns.run(workbook_xml, 20)


@pytest.mark.parametrize("game", GAMES)
def test_cells(game):
    campaigns.run(partial(cells, game), 12)


def test_phrases():
    campaigns.run(phrases, 500)
