"""A review's report as plain text."""

from collections.abc import Iterator

from spacetable.core import languages, registry
from spacetable.lab.report import VERDICTS, Decision, Report, SeatReport

CHART_WIDTH = 60
BARS = "▁▂▃▄▅▆▇█"


def as_text(report: Report) -> str:
    return "\n".join(_Writer(report).lines())


class _Writer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._names = report.state.setup.players
        self._words = report.translations

    def lines(self) -> Iterator[str]:
        _, report = self._words.gettext, self._report
        yield _(registry.find_game(report.state.setup.game).title)
        yield from ("", _("Winning chances"))
        for seat, name in enumerate(self._names):
            score = languages.number(report.state.scores()[seat], self._words)
            yield f"  {self._bars(seat)}  {name}: {score}"
        yield from ("", _("Turning points"))
        for point in report.turning_points:
            swing = f"{self._names[point.seat]} {self._percent(point.before)} → {self._percent(point.after)}"
            yield f"  {self._when(point.decision.at)}: {swing}. {_(point.title)}."
            yield f"    {self._names[point.decision.judged.seat]}: {point.decision.played.label}"
        if not report.turning_points:
            yield "  " + _("There was no sudden swing.")
        for name, seat_report in zip(self._names, report.seats, strict=True):
            yield from ("", name, *(f"  {line}" for line in self._seat(seat_report)))

    def _bars(self, seat: int) -> str:
        review = self._report.review
        counts = (round(place * len(review.moves) / (CHART_WIDTH - 1)) for place in range(CHART_WIDTH))
        return "".join(BARS[round(review.chances_at(count)[seat] * (len(BARS) - 1))] for count in counts)

    def _seat(self, seat: SeatReport) -> Iterator[str]:
        _ = self._words.gettext
        for decision in seat.worst:
            yield from self._fault(decision)
        if not seat.worst:
            yield _("No decision gave up much.")
        if seat.runs:
            lost = languages.number(seat.income_lost, self._words)
            yield f"{_('Income lost to routes below the best')}: ₡{lost}"
        for move in seat.short_runs:
            assert move.income
            figures = _("{corporation} earned ₡{earned} of a possible ₡{most}.").format(
                corporation=move.income.corporation, earned=move.income.earned, most=move.income.most
            )
            yield f"  {self._when(move.number - 1)}: {figures}"

    def _fault(self, decision: Decision) -> Iterator[str]:
        _, move = self._words.gettext, decision.judged
        assert decision.better
        yield f"{self._when(decision.at)}: {_(VERDICTS[move.verdict])}"
        better = f"{_('Better')}, +{self._percent(move.loss)}"
        for title, told in ((_("Played"), decision.played), (better, decision.better)):
            yield f"  {title}: {told.label}"
            yield from (f"    {reason}" for reason in told.reasons)

    def _when(self, at: int) -> str:
        move = self._words.gettext("Move {number}").format(number=at + 1)
        return ", ".join(filter(None, (move, self._report.chapter_at(at))))

    def _percent(self, chance: float) -> str:
        return languages.percent(chance, self._words)
