"""The Mars dice game on paper."""

from collections.abc import Iterator, Sequence

from spacetable.core.packs import Row, Sheets
from spacetable.core.press import Job, Piece
from spacetable.games.mars_dice.press import aids, boards, cards, markers, tracks
from spacetable.games.mars_dice.press.kit import Kit


class MarsPress:
    def card(self, sheets: Sheets, sheet: str, row: Row, job: Job) -> Sequence[Piece]:
        return [cards.card(Kit(sheets, job), row)]

    def extras(self, sheets: Sheets, job: Job) -> Iterator[Piece]:
        kit = Kit(sheets, job)
        yield from boards.sides(kit)
        yield from boards.tiles(kit)
        yield from tracks.tracks(kit)
        yield markers.goals(kit)
        yield from (markers.milestone(kit, row) for row in kit.rows("milestones"))
        yield from markers.markers(kit)
        yield aids.setting_up(kit)
        yield aids.player_aid(kit)
        yield from aids.ratings(kit)

    def preview(self, sheets: Sheets, sheet: str, row: Row, job: Job) -> Piece | None:
        kit = Kit(sheets, job)
        match sheet:
            case "cards":
                return cards.card(kit, row)
            case "tiles":
                return boards.special_tile(kit, row, boards.HEX)
            case "milestones":
                return markers.milestone(kit, row)
            case "boards":
                return boards.side(kit, row.get("Board", "a"), boards.HEX)
            case "tracks":
                return next(tracks.track(kit, row.get("Track", "")), None)
            case "ratings":
                return next(aids.ratings(kit), None)
        return None

    def needs(self, job: Job) -> str:
        return job.translations.gettext(
            "You also need ordinary dice in red, blue, green, grey and yellow, 12 of each. The player aid "
            "shows which resource each number stands for."
        )
