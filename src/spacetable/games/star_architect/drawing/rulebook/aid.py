"""The player aid, which is also the table's Guide tab."""

from gettext import NullTranslations

from spacetable.games.star_architect.drawing import plan
from spacetable.games.star_architect.drawing.rendering import render
from spacetable.games.star_architect.drawing.rulebook import figures
from spacetable.games.star_architect.drawing.rulebook.glossary import SIGNS


def sections(translations: NullTranslations, stacked: bool = True) -> str:
    card = figures.CARDS.by_id["C33"]
    return render(
        "aid.html",
        translations,
        stacked=stacked,
        placing=figures.diagram("C22 1,0  C32 0,1", trying=card),
        in_hand=plan.loose(card, figures.built("")),
        example=figures.diagram("C43 -1,0  C15 -1,1  C04 1,0"),
        signs=[(term, term.icon(translations)) for term in SIGNS if term.icon],
    )
