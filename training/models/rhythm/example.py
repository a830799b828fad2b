"""The input of the core's rhythm stage, together with its reference beats."""

from dataclasses import dataclass

import numpy as np

from training import core
from training.core import Array
from training.rng import Rng

FRAME_RATE, MIN_PERIOD_FRAMES, MAX_PERIOD_FRAMES, PERIOD_CLASS_COUNT, ONSET_BAND_COUNT = (
    round(value) for value in core.call("getRhythmGrid")[0]
)
ONSET_RATE = core.RATE / core.HOP

# The columns of an array of notes or drum hits. Times are in seconds.
START, RELEASE, PITCH, VELOCITY = range(4)
NO_NOTES = np.zeros((0, 4))
NO_ONSETS = np.zeros((0, ONSET_BAND_COUNT))

# In Harte's syntax. After the first, which means unknown, they are in the order of `ChordQuality`.
QUALITY_NAMES = ["X", "maj", "min", "7", "maj7", "min7", "dim", "hdim7", "dim7", "aug", "sus4", "5"]

BEAT_DTYPE = np.dtype(
    [
        ("time", "f8"),
        # The zero-based index in the bar, and the number of beats in the bar.
        ("beat_in_bar", "i1"),
        ("count", "i1"),
        ("compound", "?"),
        ("swing", "?"),
        # The denominator of the time signature.
        ("unit", "i1"),
        ("tonic", "i1"),
        ("minor", "?"),
        ("is_key_unknown", "?"),
        # The chord's root as a pitch class, and an index into `QUALITY_NAMES`.
        ("root", "i1"),
        ("quality", "i1"),
    ]
)


@dataclass(frozen=True)
class RhythmExample:
    """`onsets` is the onset strength by frame and band. It is empty for symbolic input."""

    notes: Array
    drums: Array
    onsets: Array
    # Has `BEAT_DTYPE`, and may extend beyond either end of the example.
    beats: Array
    duration_seconds: float

    def stretch(self, factor: float, delay: float = 0) -> "RhythmExample":
        """Returns a copy in which each time t becomes `factor` * t + `delay`."""

        def transform(notes: Array) -> Array:
            return notes * [factor, factor, 1, 1] + [delay, delay, 0, 0]

        beats, onsets = self.beats.copy(), self.onsets
        beats["time"] = beats["time"] * factor + delay
        duration_seconds = self.duration_seconds * factor + delay
        if len(onsets):
            # Resamples the cumulative sums, so that no short onset is lost between frames.
            sums = np.pad(onsets.cumsum(0, dtype=float), ((1, 0), (0, 0)))
            edges = (
                np.arange(int(duration_seconds * ONSET_RATE) + 1) - 0.5 - delay * ONSET_RATE
            ) / factor
            source_frames = np.arange(len(sums)) - 0.5
            onsets = np.diff([np.interp(edges, source_frames, band) for band in sums.T]).T * factor
        return RhythmExample(
            transform(self.notes), transform(self.drums), onsets, beats, duration_seconds
        )

    def crop(self, duration_seconds: float) -> "RhythmExample":
        """Returns a copy with only the events that start in [0, `duration_seconds`)."""

        def crop_notes(notes: Array) -> Array:
            return notes[(notes[:, START] >= 0) & (notes[:, START] < duration_seconds)]

        onsets = self.onsets[: round(duration_seconds * ONSET_RATE)]
        return RhythmExample(
            crop_notes(self.notes), crop_notes(self.drums), onsets, self.beats, duration_seconds
        )

    def splice(self, other: "RhythmExample", splice_seconds: float) -> "RhythmExample":
        """Continues with `other` from the downbeat nearest to `splice_seconds`."""
        downbeats = self.beats["time"][self.beats["beat_in_bar"] == 0]
        entries = other.beats["time"][
            (other.beats["beat_in_bar"] == 0) & (other.beats["time"] >= 0)
        ]
        if not len(downbeats) or not len(entries):
            return self
        join_seconds = downbeats[np.abs(downbeats - splice_seconds).argmin()]
        first, second = (
            self.crop(max(0, join_seconds - 0.04)),
            other.stretch(1, join_seconds - entries[0]),
        )
        notes, drums = (
            np.concatenate([before, after[after[:, START] > join_seconds - 0.04]])
            for before, after in ((first.notes, second.notes), (first.drums, second.drums))
        )
        beats = [first.beats[first.beats["time"] < join_seconds]]
        beats.append(second.beats[second.beats["time"] > join_seconds - 1e-6])
        return RhythmExample(
            notes, drums, NO_ONSETS, np.concatenate(beats), self.duration_seconds
        ).crop(self.duration_seconds)

    def get_core_inputs(self) -> tuple[Array, Array, bytes, int]:
        """Returns the notes, drums, onset bytes and duration in milliseconds, for the core."""
        notes, drums = (rows[rows[:, START].argsort()] for rows in (self.notes, self.drums))
        onsets = self.onsets.round().clip(0, 255).astype(np.uint8).tobytes()
        return notes, drums, onsets, round(1000 * self.duration_seconds)


def sample_gaussian(rng: Rng, count: int, sigma: float) -> Array:
    return sigma * rng.numpy_generator.standard_normal(count)


def sample_mask(rng: Rng, count: int, probability: float | Array) -> Array:
    """Returns `count` booleans, each True with `probability`."""
    return np.asarray(rng.numpy_generator.random(count) < probability)
