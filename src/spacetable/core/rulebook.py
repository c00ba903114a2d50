"""A game's rulebook, as data. Text is English marked with `N_`, and is translated where it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol, runtime_checkable

# Gives trusted markup, which the game's stylesheet styles.
Illustration = Callable[[NullTranslations], str]


@dataclass(frozen=True, slots=True)
class Figure:
    draw: Illustration
    caption: str


@dataclass(frozen=True, slots=True)
class Rule:
    """One subject in a few paragraphs of plain text.

    `name` is its place in a link, and what an icon's `data-rule` gives. `numbers` are those by which
    refusals cite it, such as "M24"; each belongs to one rule.
    """

    name: str
    title: str
    paragraphs: Sequence[str]
    numbers: Sequence[str] = ()
    figures: Sequence[Figure] = ()


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    rules: Sequence[Rule]


@dataclass(frozen=True, slots=True)
class Term:
    """A word of the glossary, with the name of the rule that says more, and its icon if it has one."""

    word: str
    meaning: str
    rule: str
    icon: Illustration | None = None


@dataclass(frozen=True, slots=True)
class Rulebook:
    """`aid` is the player aid: sections that fill one printed page."""

    chapters: Sequence[Chapter]
    glossary: Sequence[Term]
    aid: Illustration

    @property
    def rules(self) -> list[Rule]:
        return [rule for chapter in self.chapters for rule in chapter.rules]

    def find(self, cited: str) -> Rule | None:
        """The rule with this name or number."""
        return next((rule for rule in self.rules if cited == rule.name or cited in rule.numbers), None)


@runtime_checkable
class HasRulebook(Protocol):
    """A drawing that comes with a rulebook."""

    def rulebook(self) -> Rulebook: ...
