"""What the workshop's processes do. They answer in the reader's `language`."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from spacetable import packs
from spacetable.core import languages, pack_checks
from spacetable.core.game import OptionValue
from spacetable.core.packs import Pack, Row, Sheets
from spacetable.lab.process import usable_cores
from spacetable.lab.workers import workers
from spacetable.packs import printing
from spacetable.packs.findings import MAX_FINDINGS
from spacetable.packs.shipped import tidied, workshops
from spacetable.tables.workshop.jobs import Product, Progress

MOST_PICTURES = 12
MOST_STUDY_WORKERS = 4


class Typed(NamedTuple):
    """A pack as its maker has it, which may have any faults."""

    game: str
    name: str
    sheets: Sheets


def read(files: Mapping[str, bytes], game: str, language: str) -> dict[str, Any]:
    """If the files were probably meant to join the shipped set, `joined` is the pack that they then make."""
    draft = packs.read_upload(files, game, play=False)
    joined = packs.read_upload(files, game, play=False, add=True) if draft.meant_to_add else None
    return {**_opened(draft, language), "joined": joined and _opened(joined, language)}


def _opened(draft: packs.Draft, language: str) -> dict[str, Any]:
    """`remarks` are the faults that only the files show, which no later check of the draft would find."""
    say = languages.translations(language, draft.game).gettext
    lasting: dict[object, tuple[str, ...]] = defaultdict(tuple)
    for finding in packs.check_sheets(draft.game, draft.sheets).faults:
        lasting[_place(finding)] += (str(finding.fault.reason),)
    return {
        "game": draft.game,
        "name": draft.name,
        "sheets": draft.sheets,
        "is_sound": not draft.faults,
        "lines": draft.lines,
        "letters": draft.letters,
        "remarks": [
            {**_described(finding, say), "line": finding.line, "letter": finding.letter}
            for finding in draft.faults
            if finding not in draft.meant_to_add
            and not str(finding.fault.reason).startswith(lasting[_place(finding)])
        ],
        "cautions": [note.message.translated(say) for note in draft.notes if note not in draft.meant_to_add],
    }


def check(pack: Typed, thorough: bool, language: str) -> dict[str, Any]:
    """A `thorough` check also tries some games, and gives the pack as it is understood if all is well."""
    draft = packs.check_sheets(pack.game, pack.sheets, pack.name, play=thorough)
    say = languages.translations(language, pack.game).gettext
    return {
        "faults": [_described(finding, say) for finding in draft.faults],
        "has_more": len(draft.faults) >= MAX_FINDINGS,
        "pack": pack_checks.to_document(draft.pack()) if thorough and not draft.faults else None,
    }


def _place(finding: packs.Finding) -> tuple[str, int | None, str]:
    return finding.fault.sheet, finding.fault.row, finding.fault.column


def _described(finding: packs.Finding, say: Callable[[str], str]) -> dict[str, object]:
    sheet, row, column = _place(finding)
    return {"sheet": sheet, "row": row, "column": column, "reason": finding.fault.reason.translated(say)}


def faces(game: str, rows: Sequence[tuple[str, Row]], others: Sheets, language: str) -> list[str]:
    """Cards, each with its sheet's name. `others` are the sheets to which they may refer."""
    whole = _whole(game, others)
    return [
        printing.face(game, {**whole, **tidied(game, {sheet: [row]})}, sheet, 0, language)
        if sheet in whole
        else ""
        for sheet, row in rows
    ]


def pictures(pack: Typed, sheet: str, language: str) -> list[str]:
    """Rows that agree in the first column of their key are parts of one piece, such as a board."""
    column = next((each.key[0] for each in workshops()[pack.game].sheets if each.name == sheet), None)
    if column is None:
        return []
    whole = _whole(pack.game, pack.sheets)
    pieces = {row.get(column): index for index, row in enumerate(whole[sheet])}
    drawn = (
        printing.face(pack.game, whole, sheet, row, language) for row in [*pieces.values()][:MOST_PICTURES]
    )
    return list(dict.fromkeys(filter(None, drawn)))


def _whole(game: str, sheets: Sheets) -> Sheets:
    return tidied(game, {sheet.name: sheets.get(sheet.name, ()) for sheet in workshops()[game].sheets})


def download(pack: Typed, form: str, language: str) -> bytes:
    if form == "empty":
        return packs.workbook_bytes(Pack(pack.game, "", {}), language, add=True)
    write = packs.workbook_bytes if form == "xlsx" else packs.zip_bytes
    return write(Pack(*pack), language)


def print_out(pack: Typed, order: printing.Order, language: str, _: Progress) -> Product:
    printout = printing.pdf(_sound(pack), order)
    return Product(printout.data, tuple(languages.explain(note, language) for note in printout.notes))


def study(
    pack: Typed,
    against: Typed | None,
    games: int,
    players: int,
    options: Mapping[str, OptionValue] | None,
    language: str,
    progress: Progress,
) -> Product:
    """One that is cut short reports on the games so far."""
    from spacetable.lab import balance  # NumPy, which the server's own process can do without
    from spacetable.lab.balance.report import as_html

    other, counts = against and _sound(against), [players] if players else []
    tally = balance.Tally(
        balance.plan(_sound(pack), against=other, games=games, players=counts, options=options)
    )

    def advance(count: int) -> None:
        progress.share = min(1.0, progress.share + count / games)
        if progress.must_wrap_up:
            raise _Enough

    with suppress(_Enough), workers(min(usable_cores(), MOST_STUDY_WORKERS)) as pool:
        balance.run(tally, pool, advance)
    return Product(as_html(balance.judge(tally, languages.translations(language, pack.game))).encode())


class _Enough(Exception):
    pass


def _sound(pack: Typed) -> Pack:
    return packs.check_sheets(pack.game, pack.sheets, pack.name, play=True).pack()
