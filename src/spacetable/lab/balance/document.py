"""The findings as JSON. docs/balance.md lists the fields."""

import statistics
from collections.abc import Mapping
from typing import Any

from spacetable.lab.balance.estimates import CONFIDENCE, Estimate
from spacetable.lab.balance.findings import MARGIN, RARELY, Figure, Findings, Gauge, JudgedCard

DIGITS = 5


def as_document(findings: Findings) -> dict[str, Any]:
    study = findings.study
    return {
        "game": study.pack.game,
        "pack": study.pack.name,
        "against": study.against and study.against.name,
        "games": findings.games.total(),
        "games_by_players": {str(players): findings.games[players] for players in study.players},
        "cut_short": [{"players": players, "seed": seed} for players, seed in findings.cut_short],
        "seed": study.seed,
        "bot": study.bot,
        "effort": study.effort,
        "options": dict(study.options),
        "confidence": CONFIDENCE,
        "intervals": findings.intervals,
        "margin": MARGIN,
        "rarely": RARELY,
        "seats": [
            {"players": players, "place": place, "verdict": seat.verdict.value, "effect": _figure(seat)}
            for players, seats in findings.seats.items()
            for place, seat in enumerate(seats, 1)
        ],
        "measures": list(map(_gauge, findings.gauges)),
        "cards": [_card(card, findings) for card in findings.cards],
        "absent": [subject.id for subject in findings.absent],
        "removed": [subject.id for subject in findings.changes.removed],
    }


def _card(card: JudgedCard, findings: Findings) -> dict[str, Any]:
    subject = card.subject
    return {
        "id": subject.id,
        "name": str(subject.name),
        "kind": subject.kind,
        "text": subject.text,
        "status": findings.changes.status(subject.id),
        "verdict": card.verdict.value,
        **_figures(card.figures),
        "by_players": {str(players): _figures(figures) for players, figures in card.by_players.items()},
    }


def _gauge(gauge: Gauge) -> dict[str, Any]:
    has_median = gauge.measure.style == "number" and gauge.spread
    return {
        "name": gauge.measure.name,
        "players": gauge.players,
        **(_figure(gauge.figure) or {}),
        "median": statistics.median(gauge.spread.elements()) if has_median else None,
        "aim": gauge.aim and list(gauge.aim),
        "is_off": gauge.is_off,
    }


def _figures(figures: Mapping[str, Figure]) -> dict[str, Any]:
    return {name: _figure(figure) for name, figure in figures.items()}


def _figure(figure: Figure) -> dict[str, Any] | None:
    if figure.now is None:
        return None
    if figure.before is None or figure.change is None:
        return _estimate(figure.now)
    return {
        **_estimate(figure.now),
        "before": round(figure.before.value, DIGITS),
        "change": _estimate(figure.change),
    }


def _estimate(estimate: Estimate) -> dict[str, Any]:
    return {
        "value": round(estimate.value, DIGITS),
        "error": round(estimate.error, DIGITS),
        "count": round(estimate.count),
        "interval": estimate.interval and [round(end, DIGITS) for end in estimate.interval],
    }
