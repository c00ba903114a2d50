"""The end of the log, told without the rest."""

from gettext import NullTranslations

import pytest

import spacetable
from spacetable.core import registry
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
