import numpy as np
import pytest

import spacetable
from spacetable.core import registry

SHORT = ("train", "star-architect", "--rounds", 2, "--games", 2)


def test_it_writes_weights_that_a_bot_can_play_with_and_go_on_from(command, tmp_path):
    first, second = tmp_path / "first.npz", tmp_path / "second.npz"
    ran = command(*SHORT, "--jobs", 1, "-o", first)
    assert ran.status == 0
    assert [line.partition(":")[0] for line in ran.out.splitlines()] == ["Round 1 of 2", "Round 2 of 2"]
    assert command(*SHORT, "--jobs", 1, "--from", first, "-o", second).status == 0
    assert first.read_bytes() != second.read_bytes()
    histories = []
    for weights in (second, None):
        state, bot = (
            spacetable.new_game("star-architect", 2, 1),
            spacetable.bot("normal", 1, effort=1, weights=weights),
        )
        for _ in range(40):
            state.apply(bot.choose(state))
        histories.append(state.history())
    assert histories[0] != histories[1]


def test_bad_arguments_are_named(command, tmp_path):
    out = tmp_path / "out.npz"
    assert "no game called" in command("train", "chess", "-o", out).refusal
    assert "--rounds" in command("train", "21moon", "--rounds", 0, "-o", out).refusal
    assert "Cannot read" in command(*SHORT, "--from", tmp_path / "absent", "-o", out).refusal
    assert "Cannot write" in command(*SHORT, "-o", tmp_path / "absent" / "out.npz").refusal


def save_pickle(path):
    with path.open("wb") as file:
        np.savez(file, np.array([{}]), np.array([{}]))


def save_one_array(path):
    with path.open("wb") as file:
        np.save(file, np.zeros(3))


def copy_of(game, cut=None):
    return lambda path: path.write_bytes(registry.find_game(game).knowledge().weights.read_bytes()[:cut])


@pytest.mark.parametrize(
    "write",
    [
        copy_of("21moon"),
        copy_of("star-architect", 2000),
        copy_of("star-architect", 0),
        save_pickle,
        save_one_array,
    ],
    ids=["another game's", "cut off", "empty", "a pickle", "one array"],
)
def test_a_file_that_is_not_the_games_weights_is_refused(command, tmp_path, write):
    write(path := tmp_path / "weights.npz")
    assert "does not hold weights" in command(*SHORT, "--from", path, "-o", tmp_path / "out.npz").refusal
    with pytest.raises(spacetable.BadInput, match="does not hold weights"):
        spacetable.bot("strong", weights=path).choose(spacetable.new_game("star-architect", 2, 3))


def test_weights_that_cannot_be_used_are_refused_before_any_game(tmp_path):
    with pytest.raises(spacetable.BadInput, match="Cannot read"):
        spacetable.bot("normal", weights=tmp_path / "absent.npz")
    with pytest.raises(spacetable.BadSetup, match="no use for weights"):
        spacetable.bot("easy", weights=registry.find_game("21moon").knowledge().weights)
