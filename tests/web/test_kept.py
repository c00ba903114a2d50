"""Macros that remember what they drew."""

from gettext import NullTranslations

from spacetable import markup
from spacetable.markup import kept

DIE = '{% macro die(face, style="") %}<i class="{{ style }}">{{ seen(face) }}</i>{% endmacro %}'


def draw(calls):
    """The markup, and each face that had to be drawn."""
    faces = []
    jinja = markup.environment("spacetable.web", NullTranslations())
    template = jinja.from_string(DIE + "{% set die = die|kept %}" + calls)
    return template.render(seen=lambda face: faces.append(face) or face), faces


def test_a_piece_is_drawn_once_and_escaped_once():
    assert draw('{{ die("<") }}{{ die("<") }}') == ('<i class="">&lt;</i>' * 2, ["<"])


def test_other_arguments_give_another_piece():
    html, _ = draw('{{ die(1) }}{{ die(2) }}{{ die(1, style="lit") }}')
    assert html == '<i class="">1</i><i class="">2</i><i class="lit">1</i>'


def test_only_so_many_are_kept(monkeypatch):
    monkeypatch.setattr(kept, "MOST_PIECES", 2)
    assert draw("{{ die(1) }}{{ die(2) }}{{ die(3) }}{{ die(1) }}")[1] == [1, 2, 3, 1]
