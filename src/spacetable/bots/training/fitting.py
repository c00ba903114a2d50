"""Fitting the network to examples, by Adam on the squared error."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from spacetable.bots.evaluation import Evaluation, Floats
from spacetable.bots.training.self_play import Examples

BATCH = 256
MOMENTUM = 0.9
VARIANCE_MEMORY = 0.999
# What plays is the mean of the weights over about this share of the run so far. The weights themselves
# wobble by more than good moves differ.
SHARE_AVERAGED = 0.25
DECAY = 0.1
# An error of more than this many times the outputs' scale pulls no harder.
LARGEST_PULL = 2.0


def blank(sizes: tuple[int, ...], luck: np.random.Generator) -> Evaluation:
    """A network that says 0 to everything, so that only certain points count."""
    layers = [
        (
            luck.normal(0, (1 / inputs) ** 0.5, (inputs, outputs)).astype(np.float32),
            np.zeros(outputs, np.float32),
        )
        for inputs, outputs in pairwise(sizes)
    ]
    layers[-1][0][:] = 0
    return Evaluation(layers)


class Fitter:
    """Learns on features and outputs of unit size, and folds those scales into what it gives back."""

    def __init__(
        self, start: Evaluation, examples: Examples, scale: float, luck: np.random.Generator
    ) -> None:
        self._luck = luck
        self._scale = scale
        self._mean: Floats = examples.rows.mean(axis=0, dtype=np.float64).astype(np.float32)
        self._spread: Floats = np.maximum(examples.rows.std(axis=0, dtype=np.float64), 0.7).astype(np.float32)
        self._arrays = [array.copy() for layer in start.layers for array in layer]
        if self._arrays[-2].any():  # a blank network is of unit size as it is
            self._arrays[1] += self._mean @ self._arrays[0]
            self._arrays[0] *= self._spread[:, None]
            self._arrays[-2:] = [array / scale for array in self._arrays[-2:]]
        self._averages = [array.copy() for array in self._arrays]
        self._momenta = [np.zeros_like(array) for array in self._arrays]
        self._variances = [np.zeros_like(array) for array in self._arrays]
        self._steps = 0

    def evaluation(self) -> Evaluation:
        arrays = [array.copy() for array in self._averages]
        arrays[0] /= self._spread[:, None]
        arrays[1] -= self._mean @ arrays[0]
        arrays[-2:] = [array * self._scale for array in arrays[-2:]]
        return Evaluation(list(zip(arrays[::2], arrays[1::2], strict=True)))

    def fit(self, examples: Examples, rate: float) -> float:
        """Go through the examples once, and give the root of their mean squared error, in points."""
        firsts = np.cumsum(examples.counts) - examples.counts
        order = self._luck.permutation(len(firsts))
        squares = 0.0
        for chosen in np.array_split(order, max(1, len(order) // BATCH)):
            counts = examples.counts[chosen]
            starts = np.cumsum(counts) - counts
            rows = np.repeat(firsts[chosen] - starts, counts) + np.arange(counts.sum())
            signals = self._forward(examples.rows[rows])
            weights = examples.weights[rows]
            foretold = np.add.reduceat((signals.pop() * weights).sum(axis=1), starts)
            errors = foretold - examples.targets[chosen] / self._scale
            squares += float(errors @ errors)
            pulls = np.clip(errors, -LARGEST_PULL, LARGEST_PULL) / len(chosen)
            self._step(self._gradients(signals, np.repeat(pulls, counts)[:, None] * weights), rate)
        return self._scale * float(np.sqrt(squares / len(order)))

    def _forward(self, rows: NDArray[np.int16]) -> list[Floats]:
        signals: list[Floats] = [(rows - self._mean) / self._spread]
        for layer in range(0, len(self._arrays), 2):
            signal = signals[-1] @ self._arrays[layer] + self._arrays[layer + 1]
            signals.append(np.maximum(signal, 0) if layer + 2 < len(self._arrays) else signal)
        return signals

    def _gradients(self, signals: list[Floats], blame: Floats) -> list[Floats]:
        gradients: list[Floats] = []
        for layer in reversed(range(len(signals))):
            gradients += [blame.sum(axis=0), signals[layer].T @ blame]
            if layer:
                blame = (blame @ self._arrays[2 * layer].T) * (signals[layer] > 0)
        return gradients[::-1]

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        stride = rate * (1 - VARIANCE_MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        blend = 1 / (1 + SHARE_AVERAGED * (self._steps - 1))
        for array, gradient, momentum, variance, average in zip(
            self._arrays, gradients, self._momenta, self._variances, self._averages, strict=True
        ):
            # The tiny terms keep an unused weight's numbers out of the slow subnormal range.
            momentum += (1 - MOMENTUM) * (gradient + 1e-20 - momentum)
            variance += (1 - VARIANCE_MEMORY) * (gradient * gradient + 1e-20 - variance)
            array -= stride * momentum / (np.sqrt(variance) + 1e-8) + rate * DECAY * array
            average += blend * (array - average)
