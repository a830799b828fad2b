"""Seeded random number generation, and level conversions."""

import math
import random
from collections.abc import Mapping

import numpy as np

from training.core import Array


class Rng(random.Random):
    """A generator seeded by the `repr` of its arguments, with distributions for augmentation."""

    def __init__(self, *seed: object) -> None:
        super().__init__(repr(seed))
        self.numpy_generator = np.random.default_rng(self.getrandbits(64))

    def bernoulli(self, probability: float) -> bool:
        """Returns True with the given `probability`."""
        return self.random() < probability

    def log_uniform(self, low: float, high: float) -> float:
        """Samples a value in [`low`, `high`] whose logarithm is uniformly distributed."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def choose_weighted[Item](self, weights: Mapping[Item, float]) -> Item:
        """Chooses a key of `weights` with a probability proportional to its value."""
        return self.choices(list(weights), list(weights.values()))[0]

    def sample_normal(self, *shape: int) -> Array:
        """Returns a float32 array of standard normal values."""
        return self.numpy_generator.standard_normal(shape, np.float32)

    def sample_smooth_noise(self, length: int, period: float) -> Array:
        """Returns `length` points that interpolate standard normal knots `period` points apart."""
        knots = self.sample_normal(int(length / period) + 3)
        positions = np.arange(length) / period + self.random()
        return np.asarray(np.interp(positions, np.arange(len(knots)), knots))


def db_to_gain(decibels: float | Array) -> Array:
    """Converts decibels to a linear amplitude factor."""
    return np.asarray(10 ** (decibels / 20))


def compute_rms(audio: Array) -> float:
    """Returns the root mean square of `audio`, plus 1e-12 so that it is safe as a divisor."""
    return float(np.sqrt(np.mean(np.square(audio, dtype=np.float32)))) + 1e-12
