"""The Mars dice game on paper."""

from collections.abc import Iterable, Iterator

from spacetable.core.packs import Row, Sheets
from spacetable.core.press import Job, Piece
from spacetable.games.mars_dice.press import aids, boards, cards, markers, tracks
from spacetable.games.mars_dice.press.kit import Kit
from spacetable.games.mars_dice.rows import side_of
from spacetable.games.mars_dice.rules.content import TRACKS


class MarsPress:
    def cards(self, sheets: Sheets, rows: Iterable[tuple[str, Row]], job: Job) -> Iterator[Piece]:
        kit = Kit(sheets, job)
        return (cards.card(kit, row) for _, row in rows)

    def extras(self, sheets: Sheets, job: Job) -> Iterator[Piece]:
        kit = Kit(sheets, job)
        yield from boards.sides(kit)
        yield from boards.tiles(kit)
        yield from tracks.stacked([*(tracks.track(kit, name) for name in TRACKS), markers.goals(kit)])
        yield from tracks.stacked([tracks.track(kit, "vp"), *aids.ratings(kit)])
        yield from (markers.milestone(kit, row) for row in kit.rows("milestones"))
        yield from markers.markers(kit)
        yield aids.setting_up(kit)
        yield aids.player_aid(kit)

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
                return boards.side(kit, side_of(row), boards.HEX)
            case "tracks" if row.get("Track") in (*TRACKS, "vp"):
                return tracks.track(kit, row["Track"])
            case "ratings":
                return next(aids.ratings(kit), None)
        return None

    def needs(self, job: Job) -> str:
        return job.translations.gettext(
            "You also need ordinary dice in red, blue, green, grey and yellow, 12 of each. The player aid "
            "shows which resource each number stands for."
        )
