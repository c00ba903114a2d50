"""`spacetable pack print`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from spacetable.cli import output
from spacetable.core import documents, registry
from spacetable.core.errors import BadInput


def print_pack(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A pack, or a game's name for its own set.")],
    out: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT.pdf",
            help="The file to write. Without it, NAME-print.pdf.",
            readable=False,
        ),
    ] = None,
    language: Annotated[str, typer.Option(metavar="TAG", help="en, nl, pt or ru.")] = "en",
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Outlines on white, which also suit a black-and-white printer.")
    ] = False,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Print enough for so many. Without it, for the most.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="IDS", help="Just these cards, such as G01,R* or K3.")
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Just what differs from the game's own set.")
    ] = False,
    no_backs: Annotated[bool, typer.Option("--no-backs", help="One-sided, for cards in sleeves.")] = False,
    no_extras: Annotated[
        bool, typer.Option("--no-extras", help="Leave out boards, markers and aids.")
    ] = False,
) -> None:
    """Write a PDF of the cards at true size, with the boards, markers and aids."""
    from spacetable import packs
    from spacetable.packs import printing

    if out is None:
        out = Path(f"{Path(os.path.realpath(path)).stem}-print.pdf")
    if out.suffix.lower() != ".pdf":  # nor can a slip then overwrite a pack's own file
        raise BadInput("The name of the file to write must end in .pdf.")
    is_game = path in registry.games() and not Path(path).exists()
    pack = packs.shipped_pack(path) if is_game else packs.load_pack(path)
    ids = [each for listed in only or () for each in listed.replace(",", " ").split()]
    order = printing.Order(language, paper, save_ink, players, not no_backs, ids, changed, not no_extras)
    printout = printing.pdf(pack, order)
    documents.write_file(out, printout.data)
    output.line(f"Wrote {out}. Pages: {printout.pages:,}. Cards: {printout.cards:,}.")
    for remark in printout.remarks:
        output.line(str(remark))
    for note in printout.notes:
        output.note(str(note))
