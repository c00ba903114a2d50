"""The end of the log, told without the rest."""

from gettext import NullTranslations

import pytest

import spacetable
from spacetable.core import registry
from spacetable.core.drawing import LogLine
from spacetable.tables import Host, Seat
from spacetable.web.pages import story


@pytest.mark.parametrize("game", ["21moon", "mars-dice", "star-architect"])
def test_the_last_lines_are_those_of_the_whole_log(game):
    state, bot = spacetable.new_game(game, 3, 1), spacetable.bot("random", 1)
    for _ in range(40):
        state.apply(bot.choose(state))
    with Host("sqlite://") as host:
        table = host.create(game, [Seat(name) for name in "ABC"], {}, moves=state.history(), seed="1")
    voice = registry.find_game(game).drawing(), NullTranslations()
    for seat in (None, 0):
        whole = story.tell(table, seat, *voice)
        assert [told.at for told in whole] == sorted(told.at for told in whole)
        for at in (0, 17, 40):
            assert (
                story.tell_last(table, seat, *voice, at, 9) == [each for each in whole if each.at <= at][-9:]
            )


def test_the_news_begins_with_the_headings_that_ones_own_move_brought():
    lines = [
        (1, LogLine("Ann passes.")),
        (1, LogLine("Turn 2", chapter="2")),
        (1, LogLine("Bo’s turn.", style="turn deed")),
    ]
    log = [story.Told(at, line) for at, line in [*lines, (2, LogLine("Bo passes."))]]
    assert [story.first_news(log, since) for since in (0, 1, 2)] == [0, 1, None]
