"""Additive synthesis of one line with a continuously varying pitch."""

import numba
import numpy as np

from training.core import RATE, Array
from training.synthesis.audio.control import CONTROL_SAMPLES

MAX_PARTIAL_HZ = 7600
MAX_HARMONIC_COUNT = 48


def compute_harmonic_frequencies(f0_hz: Array) -> Array:
    """Returns frequencies in Hz, with a row per control point and a column per harmonic."""
    harmonic_count = min(MAX_HARMONIC_COUNT, int(MAX_PARTIAL_HZ / f0_hz.min()))
    return np.asarray(f0_hz[:, None] * np.arange(1, harmonic_count + 1), np.float32)


@numba.njit(cache=True, fastmath=True)
def sum_harmonics(f0_hz: Array, amplitudes: Array) -> Array:
    """Synthesizes audio from control curves, interpolating linearly between their points.

    `amplitudes` has a row per point of `f0_hz` and a column per harmonic.
    """
    audio = np.zeros((len(f0_hz) - 1, CONTROL_SAMPLES), np.float32)
    ramp = np.arange(CONTROL_SAMPLES).astype(np.float32) / np.float32(CONTROL_SAMPLES)
    phase = 0.0
    for point in range(len(f0_hz) - 1):
        if amplitudes[point, 0] + amplitudes[point + 1, 0] < 1e-6:
            continue
        phases = (
            phase
            + np.cumsum(f0_hz[point] + (f0_hz[point + 1] - f0_hz[point]) * ramp) * 2 * np.pi / RATE
        )
        phase = phases[-1] % (2 * np.pi)
        twice_cosine = (2 * np.cos(phases)).astype(np.float32)
        wave, previous_wave = (
            np.sin(phases).astype(np.float32),
            np.zeros(CONTROL_SAMPLES, np.float32),
        )
        for k in range(min(amplitudes.shape[1], int(MAX_PARTIAL_HZ / f0_hz[point]))):
            amplitude, amplitude_delta = (
                amplitudes[point, k],
                amplitudes[point + 1, k] - amplitudes[point, k],
            )
            for n in range(CONTROL_SAMPLES):
                audio[point, n] += (amplitude + amplitude_delta * ramp[n]) * wave[n]
                wave[n], previous_wave[n] = twice_cosine[n] * wave[n] - previous_wave[n], wave[n]
    return audio.ravel()
