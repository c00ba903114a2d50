"""Star Architect on paper."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from spacetable.core.packs import Row, Sheets
from spacetable.core.press import Job, Piece, readable
from spacetable.games.star_architect import card_sets
from spacetable.games.star_architect.press import aids, cards, markers
from spacetable.games.star_architect.rules.cards import COMPARTMENT, CONTROL, ENERGY_CARD, Card


class StarPress:
    def cards(self, sheets: Sheets, rows: Iterable[tuple[str, Row]], job: Job) -> Iterator[Piece]:
        for sheet, row in rows:
            card = card_sets.own_card(card_sets.SHEETS[sheet], row)
            if card.kind == CONTROL:
                yield replace(cards.card(card, job), copies=job.players)
            elif card.copies:
                yield cards.card(card, job)
                if card.kind in (COMPARTMENT, ENERGY_CARD) and job.players > 2:  # S8
                    yield cards.card(card, job, second=True)

    def extras(self, sheets: Sheets, job: Job) -> Iterator[Piece]:
        yield aids.setting_up(job)
        yield aids.player_aid(job)
        yield markers.turn_track(job)
        yield from markers.markers(card_sets.read(sheets), job)

    def preview(self, sheets: Sheets, sheet: str, row: Row, job: Job) -> Piece | None:
        def read(cells: Row) -> Card:
            return card_sets.own_card(card_sets.SHEETS[sheet], cells)

        return cards.card(readable(row, read), job) if sheet in card_sets.SHEETS else None

    def needs(self, job: Job) -> str:
        return job.translations.gettext("You also need two ordinary dice, to decide who starts.")
