"""Performs published scores as keyboard music, with random tempo and articulation."""

from dataclasses import dataclass

import numpy as np

from training.core import Array
from training.datasets.music_xml import Score
from training.models.score.reduction import reduce_to_two_staves
from training.rng import Rng

TICKS_PER_QUARTER = 960
_MIN_NOTE_COUNT = 100


@dataclass
class ScorePerformance:
    # Has `music_xml.NOTE_DTYPE`, with `staff` 0 for the upper and 1 for the lower.
    notes: Array
    # Rows of (start seconds, release seconds, pitch, tick), as the core expects.
    core_notes: Array
    # Rows of (beats, denominator, units per beat, key signature in fifths).
    bars: Array
    beat_seconds: Array


def is_compound(count: int) -> bool:
    return count in (6, 9, 12, 18, 24)


def complete_bars(score: Score) -> tuple[Array, Array]:
    """Returns the bars padded to complete beats and pickups, and their starts in quarter notes."""
    bars = score.bars
    units_per_beat = np.where([is_compound(count) for count in bars["count"]], 3, 1)
    beat_quarters = 4 * units_per_beat / bars["unit"]
    beat_counts = np.maximum(1, np.ceil((bars["length"] + bars["missing"]) / beat_quarters - 1e-3))
    table = np.column_stack([beat_counts, bars["unit"], units_per_beat, bars["fifths"]]).astype(
        np.int32
    )
    return table, np.concatenate([[0], np.cumsum(beat_counts * beat_quarters)])


def map_to_complete_bars(score: Score, starts: Array) -> Array:
    """Converts `starts`, in quarter notes, to the time axis of `complete_bars`."""
    bar_indices = np.searchsorted(score.bars["start"], starts + 1e-4) - 1
    return np.asarray(
        (complete_bars(score)[1][:-1] + score.bars["missing"] - score.bars["start"])[bar_indices]
        + starts
    )


def _sample_key_down_seconds(notes: Array, written_seconds: Array, rng: Rng) -> Array:
    note_count = len(notes)
    # Articulation varies slowly. With the pedal down, keys are released early.
    gap_fraction = np.clip(
        rng.uniform(-0.1, 0.5) + 0.3 * rng.sample_smooth_noise(note_count, 60), 0, 0.75
    )
    log_sigma = rng.log_uniform(0.08, 0.35)
    seconds = (
        written_seconds
        * (1 - gap_fraction)
        * np.exp(log_sigma * rng.sample_normal(note_count).clip(max=1))
    )
    seconds += np.where(gap_fraction < 0.05, rng.uniform(0, 0.05), -0.03)
    seconds = np.where(notes["staccato"], np.minimum(seconds, rng.uniform(0.06, 0.16)), seconds)
    # Outliers: keys that are held too long, and ends that a transcriber detects early or late.
    is_outlier = rng.numpy_generator.random(note_count) < rng.log_uniform(0.02, 0.3)
    seconds = np.where(
        is_outlier, 0.5 * (seconds + 0.25) * np.exp(0.7 * rng.sample_normal(note_count)), seconds
    )
    return np.asarray(np.maximum(0.04, seconds + 0.015 * rng.sample_normal(note_count)))


def perform_score(score: Score, rng: Rng) -> ScorePerformance | None:
    """Returns a performance, or None if the two-staff reduction has too few notes."""
    notes = reduce_to_two_staves(score, rng)
    if len(notes) < _MIN_NOTE_COUNT:
        return None
    notes = notes[rng.numpy_generator.random(len(notes)) > rng.choice([0, 0, 0.05, 0.15])]
    notes["start"] = map_to_complete_bars(score, notes["start"])
    bars, _ = complete_bars(score)
    lengths = np.repeat(4 * bars[:, 2] / bars[:, 1], bars[:, 0])
    beats = np.concatenate([[0], np.cumsum(lengths)])

    # Many scores have no tempo mark, so the tempo is derived from their shorter note values.
    short_interval = np.quantile(np.diff(np.unique(notes["start"])), 0.3)
    quarter_seconds = rng.log_uniform(0.08, 0.42) / short_interval
    rubato = np.exp(rng.uniform(0.02, 0.15) * rng.sample_smooth_noise(len(lengths), 5))
    beat_seconds = np.concatenate([[0], np.cumsum(lengths * quarter_seconds * rubato)])

    starts = np.interp(notes["start"], beats, beat_seconds)
    written_seconds = np.interp(notes["start"] + notes["length"], beats, beat_seconds) - starts
    starts += rng.log_uniform(0.005, 0.02) * rng.sample_normal(len(notes))
    releases = starts + _sample_key_down_seconds(notes, written_seconds, rng)
    table = np.column_stack(
        [starts, releases, notes["pitch"], np.rint(notes["start"] * TICKS_PER_QUARTER)]
    )
    return ScorePerformance(notes, table, bars, beat_seconds)
