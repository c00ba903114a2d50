"""`spacetable pack`."""

from pathlib import Path
from typing import Annotated

import typer

from spacetable.cli import output
from spacetable.cli.arguments import AsJson
from spacetable.cli.pack_balance import balance
from spacetable.cli.pack_print import print_pack
from spacetable.core import languages, pack_checks, registry
from spacetable.core.errors import BadInput
from spacetable.core.packs import Pack

app = typer.Typer(help="Make, check, balance and print your own cards.", no_args_is_help=True)

Language = Annotated[str, typer.Option(metavar="TAG", help="The language of the explanations, such as ru.")]


@app.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game whose cards to start from.")],
    out: Annotated[
        Path, typer.Argument(metavar="OUT", help="An .xlsx file, or a folder for CSV files.", readable=False)
    ],
    language: Language = languages.SOURCE,
    empty: Annotated[
        bool, typer.Option("--empty", help="Write only the headings, for cards that join the shipped set.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Overwrite what is there.")] = False,
) -> None:
    """Write a game's own cards as a pack, to change in a spreadsheet."""
    from spacetable import packs

    shipped = packs.shipped_pack(game)
    packs.write_pack(Pack(game, "", {}) if empty else shipped, out, language, add=empty, overwrite=force)
    output.line(f"Wrote {out}. The sheet “keywords” explains every column. Next: spacetable pack check {out}")


@app.command()
def check(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A workbook, or a folder of CSV files.", readable=False)
    ],
    as_json: AsJson = False,
    language: Language = languages.SOURCE,
) -> None:
    """List all that is wrong with a pack, and try it in a few games. With --json, print it as understood."""
    from spacetable import packs
    from spacetable.packs.findings import MAX_FINDINGS

    language = languages.find_language(language)
    try:
        draft = packs.read_path(path)
    except packs.BadPack as error:
        draft = packs.Draft("", "", {}, error.findings)
    except BadInput as error:
        output.note(languages.explain(error, language))
        raise typer.Exit(2) from None
    words = languages.translations(language, draft.game)
    for fault in draft.faults:
        output.note(fault.message.translated(words.gettext))
    for note in draft.notes:
        output.note(words.gettext("Note: {note}").format(note=note.message.translated(words.gettext)))
    if count := len(draft.faults):
        if count == MAX_FINDINGS:
            output.note(words.gettext("The check stopped here. There may be more faults."))
        found = words.ngettext("The pack has {count} fault.", "The pack has {count} faults.", count)
        output.note(found.format(count=count))
        raise typer.Exit(2)
    if as_json:
        output.json_lines([{"game": draft.game, **pack_checks.to_document(draft.pack())}])
    else:
        _summarise(draft.pack(), language)


def _summarise(pack: Pack, language: str) -> None:
    from spacetable.packs import shipped_pack

    game = registry.find_game(pack.game)
    workshop, words = pack_checks.workshop_of(game), languages.translations(language, pack.game)
    rows: list[list[str | int]] = []
    for sheet in workshop.sheets:
        own = {sheet.key_of(row): row for row in pack.sheets[sheet.name]}
        shipped = {sheet.key_of(row): row for row in shipped_pack(pack.game).sheets[sheet.name]}
        changed = sum(own[key] != shipped[key] for key in own.keys() & shipped.keys())
        rows.append([sheet.name, len(own), len(own.keys() - shipped), changed, len(shipped.keys() - own)])
    headings = [
        words.pgettext("spreadsheet", "Sheet"),
        words.pgettext("spreadsheet", "Rows"),
        # Translators: this and the next two head counts of rows, as compared with the shipped set.
        words.pgettext("rows", "New"),
        words.pgettext("rows", "Changed"),
        words.pgettext("rows", "Left out"),
    ]
    output.table(headings, rows)
    verdict = words.gettext("The pack has no faults, and can be played in {title}.")
    output.line("\n" + verdict.format(title=words.gettext(game.title)))


app.command()(balance)
app.command("print")(print_pack)
