"""The findings in a few lines, for a terminal."""

import unicodedata
from collections.abc import Iterator

from spacetable.lab.balance.findings import Findings
from spacetable.lab.balance.study import GAMES, MOST_GAMES
from spacetable.lab.balance.wording import Wording

MOST_LINES = 12


def summary(findings: Findings) -> Iterator[str]:
    """A name from a pack cannot bring a terminal code with it."""
    for line in _lines(findings):
        yield "".join("?" if unicodedata.category(char) == "Cc" else char for char in line)


def _lines(findings: Findings) -> Iterator[str]:
    say, _ = Wording(findings), findings.translations.gettext
    yield f"{say.title()} · {say.games(findings.games.total())}"
    yield from ("", say.headline())
    yield from _few([f"{say.verdict(each.verdict)}: {each.about}. {each.evidence}" for each in say.remarks()])
    yield ""
    yield " · ".join(f"{say.verdict(verdict)}: {count}" for verdict, count in say.verdicts().items())
    played = findings.games.total()
    if say.is_mostly_unsure() and played < MOST_GAMES:
        enough = min(MOST_GAMES, max(GAMES, 4 * played))  # four times the games halve an interval
        # Translators: {flag} is such as "--games 4000".
        yield _("To judge more of the cards, run it again with {flag}.").format(flag=f"--games {enough}")
    sections = {
        _("New and changed cards"): [
            f"{card.subject.name}: {say.verdict(card.verdict)}. "
            f"{_('Effect on winning')}: {say.estimate(card.effect.now, 'edge')}"
            for card in say.own_cards()
            if not (card.verdict.is_fault or card.verdict.is_hint)  # which are told above
        ],
        _("Differences from the older version"): [
            f"{each.about} · {each.title}. {say.change(each.figure)}" for each in say.shifts()
        ],
        _("Outside the game’s aims"): list(say.strays()),
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *_few(lines))
    for warning in say.warnings():
        yield from ("", warning)


def _few(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines[:MOST_LINES]] + ["  …"] * (len(lines) > MOST_LINES)
