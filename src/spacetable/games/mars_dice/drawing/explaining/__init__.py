"""A move in words, for hints and reviews: what it is, and what it changes."""

from collections.abc import Sequence
from gettext import NullTranslations

from spacetable.core.explanations import Explanation
from spacetable.games.mars_dice.drawing.explaining import choices, goods, labels, plans, points
from spacetable.games.mars_dice.drawing.explaining.trial import Trial
from spacetable.games.mars_dice.drawing.words import capitalised
from spacetable.games.mars_dice.rules.state import MarsState

MOST_REASONS = 3


def explain(state: MarsState, moves: Sequence[str], translations: NullTranslations) -> Explanation:
    trial = Trial(state, moves, translations)
    found = [reason for part in (points, goods, plans, choices) for reason in part.reasons(trial)]
    told = list(dict.fromkeys(text for _, text in sorted(found, key=lambda reason: -reason[0])))
    # However much a move brings, there is room for what it costs.
    cost = goods.cost(trial)
    reasons = told[: MOST_REASONS - len(cost)] + cost or [translations.gettext("Changes nothing by itself")]
    return Explanation(capitalised(labels.label(trial)), reasons, labels.draft(trial), "mars")
