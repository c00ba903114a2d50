"""The files that `spacetable train` writes and a bot is given."""

import io
from functools import partial

import numpy as np
from fuzz import campaigns, corpus, mutations
from fuzz.campaigns import REFUSED, attempt
from pack_files import zipped

import spacetable
from spacetable.core import registry

GAME = "star-architect"
KINDS = ("f2", "f8", "i1", "?", "c8", "U3", "S3", "O", "M8[s]", "f4,f4", ">f4")


def changed_array(luck, array):
    match luck.randrange(4):
        case 0:
            return np.zeros(array.shape, luck.choice(KINDS))
        case 1:
            return np.full(array.shape, luck.choice([0, np.nan, np.inf, 1e38, -1e30, 1e300]))
        case 2:
            return luck.choice([array.T, array[:0], array[:1], array[None], array.ravel(), array.sum()])
    return array


def stored(luck, array):
    file = io.BytesIO()
    np.save(file, array)
    data = file.getvalue()
    if luck.random() < 0.1:
        header = mutations.text(luck, data[10:128].decode().rstrip(), KINDS).encode(errors="replace")
        return data[:8] + len(header).to_bytes(4, "little")[:2] + header + data[128:]
    return data


def weights(path, luck):
    width, *_, outputs = registry.find_game(GAME).knowledge().schooling.layers
    arrays = [np.ones(shape, np.float32) / 9 for shape in [(width, 2), (2,), (2, outputs), (outputs,)]]
    at = luck.randrange(len(arrays))
    arrays[at] = changed_array(luck, arrays[at])
    arrays = mutations.sequence(luck, arrays, arrays) if luck.random() < 0.2 else arrays
    data = zipped({f"arr_{number}.npy": stored(luck, array) for number, array in enumerate(arrays[:9])})
    data = stored(luck, np.ones(3)) if luck.random() < 0.02 else data
    path.write_bytes(mutations.raw(luck, data) if luck.random() < 0.4 else data)
    state, _ = corpus.decisions(GAME)["build"][0]
    move = attempt(lambda: spacetable.bot("normal", 1, effort=3, weights=path).choose(state))
    assert move is REFUSED or move in state.legal_moves()
    return move is not REFUSED


def test_weights(tmp_path):
    with np.errstate(all="raise", under="ignore"):  # a warning from NumPy is no plain message either
        campaigns.run(partial(weights, tmp_path / "weights.npz"), 100)
