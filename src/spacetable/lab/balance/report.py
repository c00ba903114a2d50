"""The findings as one HTML file. It has one `<style>`, and no scripts, style attributes or links out."""

from spacetable import markup
from spacetable.core import registry
from spacetable.core.survey import USE
from spacetable.lab.balance import plots
from spacetable.lab.balance.estimates import CONFIDENCE
from spacetable.lab.balance.findings import MARGIN, RARELY, Findings, Gauge
from spacetable.lab.balance.wording import Wording

PACKAGE = "spacetable.lab.balance"


def as_html(findings: Findings) -> str:
    gauges: dict[str, list[Gauge]] = {}
    for gauge in findings.gauges:
        gauges.setdefault(gauge.measure.name, []).append(gauge)
    template = markup.environment(PACKAGE, findings.translations).get_template("report.html")
    return template.render(
        styles=markup.package_text(PACKAGE, "report.css"),
        findings=findings,
        study=findings.study,
        say=Wording(findings),
        options=_options(findings),
        gauges=list(gauges.values()),
        kinds={kind.name: kind for kind in findings.kinds},
        anchors={card.subject.id: f"card-{place}" for place, card in enumerate(findings.cards)},
        plots=plots,
        USE=USE,
        MARGIN=MARGIN,
        RARELY=RARELY,
        CONFIDENCE=CONFIDENCE,
    )


def _options(findings: Findings) -> list[str]:
    _, told = findings.translations.gettext, []
    for option in registry.find_game(findings.study.pack.game).options:
        value = findings.study.options[option.name]
        if option.value_labels:
            told.append(f"{_(option.label)}: {_(option.value_labels[option.values.index(value)])}")
        elif value:
            told.append(_(option.label))
    return told
