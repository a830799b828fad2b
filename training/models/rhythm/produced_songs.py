"""Produced music as rhythm examples, labelled by a beat network that was trained without it.

Most of it was made to a click. A constant grid, fitted to the mean of the network's outputs at
several speeds, is therefore more reliable than any one of those outputs.
"""

import dataclasses
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from scipy.signal import resample_poly
from scipy.special import expit, softmax

from training import core
from training.core import Array
from training.datasets.sample_library import load_sample_library
from training.models.rhythm.beat_network import BEAT, COMPOUND, DIVISION, DOWNBEAT, PERIOD, TRIPLE
from training.models.rhythm.example import (
    BEAT_DTYPE,
    FRAME_RATE,
    MAX_PERIOD_FRAMES,
    MIN_PERIOD_FRAMES,
    NO_NOTES,
    ONSET_BAND_COUNT,
    PERIOD_CLASS_COUNT,
    RhythmExample,
)

# Each is close to a whole number of semitones, so the music stays in tune.
STRETCH_FACTORS = (Fraction(8, 9), Fraction(1), Fraction(9, 8))
BEATS_PER_BAR = 4
# The grid's period is searched within this factor of the network's estimate.
MAX_PERIOD_RATIO = 1.1
PERIOD_COUNT, PHASE_COUNT = 400, 48
# A track is used if each half of it has this mean beat probability on the grid, if its downbeats
# are this many times as probable as any other beat of the bar, and if it is not in triple time.
MIN_BEAT_PROBABILITY, MIN_DOWNBEAT_RATIO, MAX_TRIPLE_PROBABILITY = 0.4, 1.5, 0.35


class Activations(NamedTuple):
    """The beat network's outputs, on the time axis of the track at its own speed."""

    # By binary output and frame.
    probabilities: Array
    # By period class.
    period_probabilities: Array

    def interpolate(self, output_index: int, frames: Array) -> Array:
        values = self.probabilities[output_index]
        return np.asarray(np.interp(frames, np.arange(len(values)), values))


PERIOD_CLASS_FRAMES = np.geomspace(MIN_PERIOD_FRAMES, MAX_PERIOD_FRAMES, PERIOD_CLASS_COUNT)


def compute_mean_activations(network_file: bytes, versions: list[RhythmExample]) -> Activations:
    """`versions` are one track at each of `STRETCH_FACTORS`."""
    frames = np.arange(int(versions[0].duration_seconds / STRETCH_FACTORS[0] * FRAME_RATE))
    probabilities, period_probabilities = [], []
    for factor, version in zip(map(float, STRETCH_FACTORS), versions, strict=True):
        features = core.call("extractFrameFeatures", *version.get_core_inputs())
        outputs = core.call("runNetwork", network_file, features, 1)
        rows = expit(outputs[:, :PERIOD]).T
        probabilities.append([np.interp(factor * frames, np.arange(len(row)), row) for row in rows])
        classes = softmax(outputs[:, PERIOD : PERIOD + PERIOD_CLASS_COUNT], 1).mean(0)
        period_probabilities.append(
            np.interp(factor * PERIOD_CLASS_FRAMES, PERIOD_CLASS_FRAMES, classes)
        )
    return Activations(np.mean(probabilities, 0), np.mean(period_probabilities, 0))


def fit_constant_grid(activations: Activations) -> Array:
    """Returns the frames of the evenly spaced beats with the highest mean probability."""
    estimate = PERIOD_CLASS_FRAMES[activations.period_probabilities.argmax()]
    periods = np.geomspace(estimate / MAX_PERIOD_RATIO, estimate * MAX_PERIOD_RATIO, PERIOD_COUNT)
    beat_count = int(activations.probabilities.shape[1] / periods[-1])
    positions = np.arange(PHASE_COUNT)[:, None] / PHASE_COUNT + np.arange(beat_count)
    grids = (periods[:, None, None] * positions).reshape(-1, beat_count)
    first, second, *_ = grids[activations.interpolate(BEAT, grids).mean(1).argmax()]
    return np.arange(first, activations.probabilities.shape[1], second - first)


def label_beats(activations: Activations) -> Array | None:
    """Returns a table of `BEAT_DTYPE`, or None unless the track clearly has a click in 4/4."""
    frames = fit_constant_grid(activations)
    halves = np.array_split(activations.interpolate(BEAT, frames), 2)
    downbeats = activations.interpolate(DOWNBEAT, frames)
    by_phase = [downbeats[phase::BEATS_PER_BAR].mean() for phase in range(BEATS_PER_BAR)]
    if (
        min(half.mean() for half in halves) < MIN_BEAT_PROBABILITY
        or max(by_phase) < MIN_DOWNBEAT_RATIO * sorted(by_phase)[-2]
        or activations.probabilities[[COMPOUND, TRIPLE]].mean(1).max() > MAX_TRIPLE_PROBABILITY
    ):
        return None
    straight, swung = (
        activations.interpolate(DIVISION, frames + fraction * (frames[1] - frames[0])).mean()
        for fraction in (1 / 2, 2 / 3)
    )
    beats = np.zeros(len(frames), BEAT_DTYPE)
    beats["time"], beats["swing"] = frames / FRAME_RATE, swung > straight
    beats["beat_in_bar"] = (np.arange(len(frames)) - np.argmax(by_phase)) % BEATS_PER_BAR
    beats["count"], beats["unit"], beats["is_key_unknown"] = BEATS_PER_BAR, 4, True
    return beats


def label_produced_song(
    dictionary: bytes, decoder: bytes, network_file: bytes, is_validation: bool, index: int
) -> list[RhythmExample]:
    """Returns backing `index` at each of `STRETCH_FACTORS`, or nothing if its beats are unclear."""
    audio = load_sample_library(is_validation).backings[index].astype(np.float32)
    versions = []
    for factor in STRETCH_FACTORS:
        stretched = 0.1 * resample_poly(audio, factor.numerator, factor.denominator)
        notes, onsets = core.call_all("transcribeWithOnsetBands", dictionary, decoder, stretched)
        bands, seconds = onsets.reshape(-1, ONSET_BAND_COUNT), len(stretched) / core.RATE
        versions.append(RhythmExample(notes, NO_NOTES, bands, np.zeros(0, BEAT_DTYPE), seconds))
    beats = label_beats(compute_mean_activations(network_file, versions))
    if beats is None:
        return []
    examples = []
    for factor, version in zip(STRETCH_FACTORS, versions, strict=True):
        stretched_beats = beats.copy()
        stretched_beats["time"] *= float(factor)
        examples.append(dataclasses.replace(version, beats=stretched_beats))
    return examples
