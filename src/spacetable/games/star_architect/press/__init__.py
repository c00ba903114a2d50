"""Star Architect on paper."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from spacetable.core.errors import N_
from spacetable.core.packs import Row, Sheets
from spacetable.core.press import Job, Piece
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.press import aids, cards, markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, CONTROL, ENERGY_CARD, Card

_SECOND_DECK = N_(
    "Cards marked “3–4”: {count}. They are second copies, as three or four players need the main deck twice. "
    "To leave them out, print for two players."
)


class StarPress:
    def cards(self, sheets: Sheets, rows: Iterable[tuple[str, Row]], job: Job) -> Iterator[Piece]:
        for sheet, row in rows:
            card = card_sets.own_card(card_sets.SHEETS[sheet], row)
            if card.kind == CONTROL:
                yield replace(cards.card(card, job), copies=job.players)
            elif card.copies:
                yield cards.card(card, job)
                if card.kind in (COMPARTMENT, ENERGY_CARD) and job.players > 2:  # S8
                    yield replace(cards.card(card, job, second=True), remark=_SECOND_DECK)

    def extras(self, sheets: Sheets, job: Job) -> Iterator[Piece]:
        yield aids.setting_up(job)
        yield aids.player_aid(job)
        yield markers.turn_track(job)
        yield from markers.markers(card_sets.read(sheets), job)

    def preview(self, sheets: Sheets, sheet: str, row: Row, job: Job) -> Piece | None:
        return cards.card(_readable(card_sets.SHEETS[sheet], row), job) if sheet in card_sets.SHEETS else None

    def needs(self, job: Job) -> str:
        return job.translations.gettext("You also need two ordinary dice, to decide who starts.")


def _readable(kind: str, row: Row) -> Card:
    """A half-typed row, less each cell that cannot be read."""
    kept: dict[str, str] = {}
    for column, text in row.items():
        with suppress(ValueError):
            card_sets.own_card(kind, kept | {column: text})
            kept[column] = text
    return card_sets.own_card(kind, kept)
