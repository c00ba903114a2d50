"""What a tally comes to: a figure and a verdict for each seat, card and measure."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from gettext import NullTranslations

from spacetable.core.survey import USE, Kind, Measure, Subject
from spacetable.lab.balance import estimates
from spacetable.lab.balance.changes import Changes, changes
from spacetable.lab.balance.estimates import LEAD, Estimate
from spacetable.lab.balance.readings import EFFECT, POINTS, SEAT, Key
from spacetable.lab.balance.study import Study
from spacetable.lab.balance.tally import Tally

# A smaller change in the chance of winning is taken not to matter.
MARGIN = 0.07
RARELY = 0.05


class Verdict(StrEnum):
    STRONG = "strong"
    CHEAP = "cheap"
    WEAK = "weak"
    UNUSED = "unused"
    MAYBE_STRONG = "maybe_strong"
    MAYBE_WEAK = "maybe_weak"
    FAIR = "fair"
    UNSURE = "unsure"

    @property
    def is_fault(self) -> bool:
        return self in (Verdict.STRONG, Verdict.CHEAP, Verdict.WEAK, Verdict.UNUSED)

    @property
    def is_hint(self) -> bool:
        return self in (Verdict.MAYBE_STRONG, Verdict.MAYBE_WEAK)


@dataclass(frozen=True, slots=True)
class Figure:
    """`before` is that of the older pack, without an interval, and `change` the difference from it."""

    style: str
    now: Estimate | None
    before: Estimate | None = None
    change: Estimate | None = None

    @property
    def has_changed(self) -> bool:
        return self.change is not None and (self.change.is_above(0) or self.change.is_below(0))

    @property
    def verdict(self) -> Verdict:
        """Of a change in the chance of winning."""
        if (now := self.now) is None:
            return Verdict.UNSURE
        if now.is_above(MARGIN) or now.is_below(-MARGIN):
            return Verdict.STRONG if now.value > 0 else Verdict.WEAK
        if now.is_above(-MARGIN) and now.is_below(MARGIN):
            return Verdict.FAIR
        if abs(now.value) > MARGIN and (now.is_above(0) or now.is_below(0)):
            return Verdict.MAYBE_STRONG if now.value > 0 else Verdict.MAYBE_WEAK
        return Verdict.UNSURE


@dataclass(frozen=True, slots=True)
class JudgedCard:
    """`figures` are over the games that `Findings.pooled` names. `verdict` rests on the one at `ground`."""

    subject: Subject
    figures: Mapping[str, Figure]
    by_players: Mapping[int, Mapping[str, Figure]]
    verdict: Verdict
    ground: str = EFFECT

    @property
    def effect(self) -> Figure:
        return self.figures[EFFECT]

    @property
    def size(self) -> float:
        return self.effect.now.value if self.effect.now else 0.0


@dataclass(frozen=True, slots=True)
class Gauge:
    """A measure of the whole game, for one number of players."""

    measure: Measure
    players: int
    figure: Figure
    spread: Counter[float]

    @property
    def aim(self) -> tuple[float, float] | None:
        return self.measure.aims.get(self.players)

    @property
    def is_off(self) -> bool:
        now = self.figure.now
        return bool(now and self.aim and (now.is_below(self.aim[0]) or now.is_above(self.aim[1])))


@dataclass(frozen=True, slots=True)
class Findings:
    """`seats` go by the number of players and then the turn order. `absent` cards were in no game.

    Cards are judged on the games with `pooled` players: those with rivals, unless all were solo.
    There are `intervals` in all, each about `reach` standard errors to either side.
    """

    study: Study
    translations: NullTranslations
    games: Counter[int]
    cut_short: Sequence[tuple[int, str]]
    pooled: Sequence[int]
    intervals: int
    reach: float
    seats: Mapping[int, Sequence[Figure]]
    kinds: Sequence[Kind]
    cards: Sequence[JudgedCard]
    absent: Sequence[Subject]
    gauges: Sequence[Gauge]
    changes: Changes


class _Figures:
    """Counts the intervals that it gives."""

    def __init__(self, tally: Tally, z: float) -> None:
        self._tally = tally
        self._z = z
        self.intervals = 0

    def of(self, key: Key, style: str, players: Iterable[int], *, is_tested: bool = True) -> Figure:
        parts = [self._tally.sums[each][key] for each in players if key in self._tally.sums[each]]
        if not parts:
            return Figure(style, None)
        sums = sum(parts[1:], parts[0])
        figure = Figure(style, estimates.ratio(sums, style, self._z if is_tested else None))
        if self._tally.study.against and is_tested:
            before, change = estimates.ratio(sums, style, None, 1), estimates.difference(sums, style, self._z)
            figure = replace(figure, before=before, change=change)
        self.intervals += sum(bool(each and each.interval) for each in (figure.now, figure.change))
        return figure


def judge(tally: Tally, translations: NullTranslations | None = None) -> Findings:
    """From any number of games. `translations` are those of the pack's game."""
    words = translations or NullTranslations()
    return _judged(tally, words, _judged(tally, words, 1).intervals)


def _judged(tally: Tally, translations: NullTranslations, intervals: int) -> Findings:
    study, z = tally.study, estimates.reach(intervals)
    survey, setup, figures = study.survey, study.setup(study.pack), _Figures(tally, z)
    pooled = [players for players in study.players if players > 1] or study.players
    kinds, subjects = survey.kinds(translations), survey.subjects(setup, translations)
    cards = [
        _card(subject, kind, figures, study.players, pooled)
        for kind in kinds
        for subject in subjects
        if subject.kind == kind.name and subject.is_in_play
    ]
    seats = {
        players: [figures.of((SEAT, str(place + 1)), "edge", [players]) for place in range(players)]
        for players in study.players
        if players > 1
    }
    gauges = [
        Gauge(measure, players, figure, Counter(tally.spreads.get((players, measure.name), ())))
        for measure in survey.measures(setup, translations)
        for players in study.players
        if (figure := figures.of((measure.name, ""), measure.style, [players])).now
    ]
    return Findings(
        study,
        translations,
        tally.games.copy(),
        tuple(tally.cut_short),
        pooled,
        figures.intervals,
        z,
        seats,
        kinds,
        _with_unused(cards),
        [subject for subject in subjects if not subject.is_in_play],
        gauges,
        changes(study, subjects, translations),
    )


def _card(
    subject: Subject, kind: Kind, figures: _Figures, players: Sequence[int], pooled: Sequence[int]
) -> JudgedCard:
    styles = {EFFECT: "edge", POINTS: LEAD, **{measure.name: measure.style for measure in kind.measures}}
    whole = {name: figures.of((name, subject.id), style, pooled) for name, style in styles.items()}
    apart = {
        each: {
            name: figures.of((name, subject.id), style, [each], is_tested=kind.is_given and name == EFFECT)
            for name, style in styles.items()
        }
        for each in players
    }
    for measure in kind.measures if not whole[EFFECT].verdict.is_fault else ():
        if (now := whole[measure.name].now) and now.is_above(measure.ceiling):
            return JudgedCard(subject, whole, apart, Verdict.CHEAP, measure.name)
    return JudgedCard(subject, whole, apart, whole[EFFECT].verdict)


def _with_unused(cards: Sequence[JudgedCard]) -> list[JudgedCard]:
    """A bot takes the first of two like cards, which says nothing against the second."""

    def is_rare(card: JudgedCard) -> bool:
        use = card.figures[USE].now if USE in card.figures else None
        return use is not None and use.is_below(RARELY)

    used = {(card.subject.kind, card.subject.text) for card in cards if not is_rare(card)}
    return [
        card
        if (card.subject.kind, card.subject.text) in used or card.verdict is Verdict.STRONG
        else replace(card, verdict=Verdict.UNUSED, ground=USE)
        for card in cards
    ]
