"""The learnt evaluation: a small network from a row of features to what is still to be gained."""

import io
import struct
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spacetable.core import documents
from spacetable.core.errors import BadInput
from spacetable.core.shortlist import Shortlist

Floats = NDArray[np.float32]
Layer = tuple[Floats, Floats]

LARGEST_FEATURE = 2**15 - 1
LARGEST_SIGNAL = 1e30  # well within a float32


def as_rows(features: list[int], width: int) -> NDArray[np.int16]:
    try:
        # Packing is twice as quick as letting NumPy read the list.
        return np.frombuffer(struct.pack(f"{len(features)}h", *features), np.int16).reshape(-1, width)
    except struct.error:  # a pack can give more of anything than the shipped cards do
        return as_rows([max(-LARGEST_FEATURE, min(each, LARGEST_FEATURE)) for each in features], width)


class Evaluation:
    """Each layer is a matrix and its biases. All but the last are rectified."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = list(layers)
        self.sizes = (len(layers[0][0]), *(len(biases) for _, biases in layers))

    def outputs(self, rows: NDArray[np.int16]) -> Floats:
        signal: Floats = rows.astype(np.float32)
        for matrix, biases in self.layers[:-1]:
            signal = np.dot(signal, matrix)
            signal += biases
            np.maximum(signal, 0, out=signal)
        matrix, biases = self.layers[-1]
        outputs: Floats = np.dot(signal, matrix) + biases
        return outputs

    def worths(self, shortlist: Shortlist) -> list[float]:
        if not shortlist.features:
            return shortlist.points.copy()
        return shortlist.worths(self.outputs(as_rows(shortlist.features, self.sizes[0])).ravel().tolist())

    def save(self, path: Path) -> None:
        packed = io.BytesIO()
        np.savez_compressed(packed, *(array for layer in self.layers for array in layer))
        documents.write_file(path, packed.getvalue())


def load(path: Path, sizes: tuple[int, ...] | None = None) -> Evaluation:
    """`sizes` are those that a game expects, if it is known which. Only the first and the last must match."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise BadInput("Cannot read {path}: {cause}.", {"path": path, "cause": error.strerror}) from None
    try:
        with file, np.load(file, allow_pickle=False) as stored, np.errstate(over="raise", invalid="raise"):
            arrays = [stored[f"arr_{number}"] for number in range(len(stored))]
            arrays = [array.astype(np.float32, casting="same_kind") for array in arrays]
            evaluation = Evaluation(list(zip(arrays[::2], arrays[1::2], strict=True)))
            _check_range(evaluation)
    except Exception:  # NumPy and zipfile raise a dozen kinds at a damaged file, and document none
        raise _unfit(path) from None
    return checked(evaluation, sizes or evaluation.sizes, path)


def _check_range(evaluation: Evaluation) -> None:
    """No row of features may lead to an infinity or a NaN, by which no move could be ranked."""
    most = np.full(evaluation.sizes[0], float(LARGEST_FEATURE))
    for matrix, biases in evaluation.layers:
        most = most @ np.abs(matrix) + np.abs(biases)
        if most.shape != biases.shape or most.ndim != 1 or not np.all(most < LARGEST_SIGNAL):
            raise ValueError


def checked(evaluation: Evaluation, sizes: tuple[int, ...], path: Path) -> Evaluation:
    """The evaluation from `path`, if it takes and gives as many numbers as `sizes` begins and ends with."""
    try:
        fits = evaluation.outputs(np.zeros((1, sizes[0]), np.int16)).shape == (1, sizes[-1])
    except (LookupError, TypeError, ValueError):
        fits = False
    if not fits:
        raise _unfit(path)
    return evaluation


def _unfit(path: Path) -> BadInput:
    return BadInput("{path} does not hold weights for this game.", {"path": path})


shipped = cache(load)
