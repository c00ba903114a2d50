"""What to print, and the pieces that it comes to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from spacetable.core import languages, pack_checks
from spacetable.core.errors import BadInput, quoted
from spacetable.core.game import Game
from spacetable.core.packs import Pack, Row, Sheets
from spacetable.core.press import HasPress, Job, Piece, Press
from spacetable.packs.shipped import shipped_pack

# Width and height, in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MOST_CARDS = 12_000


@dataclass(frozen=True, slots=True)
class Order:
    """Without `players`, there is enough for the most that the game seats.

    `only` has ids, in which `*` stands for any letters. `changed` leaves out all that the shipped set prints
    alike. `extras` are boards, markers and aids, which `only` leaves out.
    """

    language: str = languages.SOURCE
    paper: str = "a4"
    save_ink: bool = False
    players: int | None = None
    backs: bool = True
    only: Sequence[str] = ()
    changed: bool = False
    extras: bool = True


@dataclass(frozen=True, slots=True)
class Printout:
    """`notes` tell of what did not print well. `cards` counts every copy, and `remarks` explain the count."""

    data: bytes
    pages: int
    cards: int
    notes: tuple[BadInput, ...]
    remarks: tuple[BadInput, ...] = ()


def press_of(game: Game) -> Press:
    if not isinstance(game, HasPress):
        raise BadInput("{title} has no cards to print.", {"title": game.title})
    return game.press()


def job_for(game: Game, order: Order) -> Job:
    seats = game.player_counts
    if order.players is not None and order.players not in seats:
        details = {"least": seats[0], "most": seats[-1]}
        raise BadInput("The number of players must be from {least} to {most}.", details)
    return Job(languages.translations(order.language, game.name), order.players or seats[-1], order.save_ink)


def paper_for(order: Order) -> tuple[float, float]:
    if order.paper.lower() not in PAPERS:
        details = {"paper": quoted(order.paper), "papers": ", ".join(PAPERS)}
        raise BadInput("There is no paper size {paper}. The sizes are: {papers}.", details)
    return PAPERS[order.paper.lower()]


def pieces(game: Game, pack: Pack, order: Order, job: Job) -> tuple[list[Piece], list[Piece]]:
    """The cards, and the extras."""
    press = press_of(game)

    def cards_of(sheets: Sheets, only: Sequence[str] = ()) -> list[Piece]:
        return list(press.cards(sheets, _chosen(list(_card_rows(game, sheets)), only), job))

    cards = cards_of(pack.sheets, order.only)
    extras = list(press.extras(pack.sheets, job)) if order.extras and not order.only else []
    if order.changed:
        shipped = shipped_pack(game.name).sheets
        owned = {*cards_of(shipped), *press.extras(shipped, job)}
        cards, extras = ([piece for piece in each if piece not in owned] for each in (cards, extras))
        if not cards and not extras:
            raise BadInput("Nothing differs from the shipped set, so there is nothing to print.")
    if sum(piece.copies for piece in cards) > MOST_CARDS:
        raise BadInput(
            "With all their copies, there are more cards than one file may hold ({most}). Print a part.",
            {"most": MOST_CARDS},
        )
    return cards, extras


def _card_rows(game: Game, sheets: Sheets) -> Iterator[tuple[str, Row]]:
    for sheet in pack_checks.workshop_of(game).sheets:
        if sheet.holds_cards:
            yield from ((sheet.name, row) for row in sheets[sheet.name])


def _chosen(rows: list[tuple[str, Row]], only: Sequence[str]) -> list[tuple[str, Row]]:
    ids = [row["Id"].lower() for _, row in rows]
    wanted: set[str] = set()
    for pattern in only:
        if not (found := {each for each in ids if fnmatchcase(each, pattern.lower())}):
            raise BadInput("No card has the id {id}.", {"id": quoted(pattern)})
        wanted |= found
    return [row for row, each in zip(rows, ids, strict=True) if each in wanted or not only]
