"""The findings in a reader's words, for the report and the terminal alike."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from spacetable.core import languages, registry
from spacetable.core.errors import N_
from spacetable.core.survey import USE
from spacetable.lab.balance.estimates import LEAD, Estimate
from spacetable.lab.balance.findings import Figure, Findings, Gauge, JudgedCard, Verdict
from spacetable.lab.balance.readings import EFFECT

VERDICTS = {
    # Translators: these eight are verdicts on a card or a seat, so should suit any gender.
    Verdict.STRONG: N_("Too strong"),
    Verdict.CHEAP: N_("Far too cheap"),
    Verdict.WEAK: N_("Too weak"),
    Verdict.UNUSED: N_("Hardly ever used"),
    Verdict.MAYBE_STRONG: N_("May be too strong"),
    Verdict.MAYBE_WEAK: N_("May be too weak"),
    Verdict.FAIR: N_("Within the margin"),
    Verdict.UNSURE: N_("Too few games to tell"),
}
SEEDS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Remark:
    """A verdict on a seat or a card, and the figure that it rests on."""

    verdict: Verdict
    about: str
    evidence: str
    card: JudgedCard | None = None


@dataclass(frozen=True, slots=True)
class Shift:
    """A figure that differs between two versions by more than chance."""

    about: str
    title: str
    figure: Figure


class Wording:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._words = findings.translations
        self._ = findings.translations.gettext
        self._titles = {
            (kind.name, each.name): each.title for kind in findings.kinds for each in kind.measures
        }

    def title(self) -> str:
        pack = self._findings.study.pack
        return " · ".join(filter(None, (pack.name, self._(registry.find_game(pack.game).title))))

    def verdict(self, verdict: Verdict) -> str:
        return self._(VERDICTS[verdict])

    def players(self, count: int) -> str:
        if count == 1:
            return self._("Solo")
        return self._words.ngettext("{count} player", "{count} players", count).format(count=count)

    def games(self, count: int) -> str:
        shown = languages.number(count, self._words)
        return self._words.ngettext("{count} game", "{count} games", count).format(count=shown)

    def seat(self, place: int) -> str:
        return self._("Seat {number} in turn order").format(number=place)

    def amount(self, value: float, style: str, *, is_change: bool = False) -> str:
        if style in ("share", "edge"):
            value = round(value, 2)
            text = languages.percent(abs(value), self._words)
        else:
            value = round(value, 1)
            text = languages.number(abs(value), self._words)
        is_signed = is_change or style in ("edge", LEAD)
        return ("−" if value < 0 else "+" if value > 0 and is_signed else "") + text

    def span(self, ends: tuple[float, float], style: str, *, is_change: bool = False) -> str:
        low, high = (self.amount(end, style, is_change=is_change) for end in ends)
        # Translators: a range of figures, such as "−3% to +5%".
        return self._("{low} to {high}").format(low=low, high=high)

    def estimate(self, estimate: Estimate | None, style: str, *, is_change: bool = False) -> str:
        if estimate is None:
            return "–"
        value = self.amount(estimate.value, style, is_change=is_change)
        ends = estimate.interval
        return f"{value} ({self.span(ends, style, is_change=is_change)})" if ends else value

    def change(self, figure: Figure) -> str:
        if figure.before is None or figure.change is None:
            return ""
        return self._("Before: {before}. Change: {change}.").format(
            before=self.amount(figure.before.value, figure.style),
            change=self.estimate(figure.change, figure.style, is_change=True),
        )

    def verdicts(self) -> Mapping[Verdict, int]:
        """How many seats and cards have each."""
        findings = self._findings
        counts = Counter(card.verdict for card in findings.cards)
        counts.update(seat.verdict for seats in findings.seats.values() for seat in seats)
        return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}

    def is_mostly_unsure(self) -> bool:
        counts = self.verdicts()
        return 2 * counts.get(Verdict.UNSURE, 0) > sum(counts.values())

    def headline(self) -> str:
        if faults := sum(remark.verdict.is_fault for remark in self.remarks()):
            return self._words.ngettext(
                "{count} thing is clearly out of balance.",
                "{count} things are clearly out of balance.",
                faults,
            ).format(count=faults)
        if self.is_mostly_unsure():
            return self._("Nothing stands out yet, but there were too few games to judge most cards.")
        return self._("No card or seat is clearly out of balance.")

    def remarks(self) -> list[Remark]:
        """The gravest first."""
        telling = [each for each in self._remarks() if each.verdict.is_fault or each.verdict.is_hint]
        return sorted(telling, key=lambda each: list(Verdict).index(each.verdict))

    def _remarks(self) -> Iterator[Remark]:
        title = self._("Effect on winning")
        for players, seats in self._findings.seats.items():
            for place, seat in enumerate(seats, 1):
                yield Remark(
                    seat.verdict, f"{self.seat(place)} · {self.players(players)}", self._told(title, seat)
                )
        for card in sorted(self._findings.cards, key=lambda card: -abs(card.size)):
            name = card.subject.name
            ground = self._titles.get((card.subject.kind, card.ground), title)
            yield Remark(card.verdict, name, self._told(ground, card.figures[card.ground]), card)
            for players, figures in card.by_players.items():
                apart = figures[EFFECT]
                if apart.verdict.is_fault and apart.verdict is not card.verdict:
                    yield Remark(
                        apart.verdict, f"{name} · {self.players(players)}", self._told(title, apart), card
                    )

    def _told(self, title: str, figure: Figure) -> str:
        return f"{title}: {self.estimate(figure.now, figure.style)}"

    def own_cards(self) -> list[JudgedCard]:
        """The new ones, and then the changed."""
        status = self._findings.changes.status
        cards = self._findings.cards
        return [card for wanted in ("new", "changed") for card in cards if status(card.subject.id) == wanted]

    def warnings(self) -> Iterator[str]:
        """What the games left out."""
        findings, ngettext = self._findings, self._words.ngettext
        if cut := findings.cut_short:
            yield ngettext(
                "{count} game did not end, and was cut short. Seeds: {seeds}.",
                "{count} games did not end, and were cut short. Seeds: {seeds}.",
                len(cut),
            ).format(
                count=len(cut),
                seeds=", ".join(f"{seed} ({self.players(players)})" for players, seed in cut[:SEEDS_NAMED]),
            )
        if absent := [each for each in findings.absent if findings.changes.status(each.id) != "same"]:
            yield self._(
                "These cards are new or changed, but the game’s options kept them out: {names}."
            ).format(names=", ".join(each.name for each in absent))

    def strays(self) -> Iterator[str]:
        return map(self._stray, (gauge for gauge in self._findings.gauges if gauge.is_off))

    def _stray(self, gauge: Gauge) -> str:
        assert gauge.aim
        # Translators: such as "Winning score (2 players): 91 (89 to 93), where the aim is 55 to 80."
        return self._("{measure} ({players}): {figure}, where the aim is {aim}.").format(
            measure=gauge.measure.title,
            players=self.players(gauge.players),
            figure=self.estimate(gauge.figure.now, gauge.figure.style),
            aim=self.span(gauge.aim, gauge.figure.style),
        )

    def shifts(self) -> list[Shift]:
        findings, effect = self._findings, self._("Effect on winning")
        shifts = [
            Shift(self.players(each.players), each.measure.title, each.figure) for each in findings.gauges
        ]
        for players, seats in findings.seats.items():
            shifts += [Shift(self.players(players), self.seat(n), seat) for n, seat in enumerate(seats, 1)]
        for card in findings.cards:
            shifts.append(Shift(card.subject.name, effect, card.effect))
            if USE in card.figures:
                shifts.append(
                    Shift(card.subject.name, self._titles[card.subject.kind, USE], card.figures[USE])
                )
        return [shift for shift in shifts if shift.figure.has_changed]
