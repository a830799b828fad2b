"""Simulates the errors of a transcription, so that the mask network learns not to rely on it."""

import numpy as np

from training.core import FRAME_RATE_HZ, Array
from training.models.songs.stems import Stem, StemGroup
from training.rng import Rng

# The highest fraction of each group's notes that is missed in a real song.
MAX_MISS_RATES = {
    StemGroup.VOICE: 0.35,
    StemGroup.BASS: 0.35,
    StemGroup.OTHER: 0.8,
    StemGroup.DRUMS: 0.5,
}
CONFUSED_DRUM_NOTES = (36, 38, 42)
# Only notes below this pitch are mistaken for the bass's, and only those above for the others'.
BASS_SPLIT_PITCH = 52


def _perturb_notes(rng: Rng, notes: Array, miss_rate: float) -> Array:
    """Returns a copy with misses, inexact times and a few octave errors."""
    notes = notes[rng.numpy_generator.random(len(notes)) > miss_rate]
    durations = notes[:, 1] - notes[:, 0]
    notes[:, 0] += 0.02 * rng.sample_normal(len(notes))
    scales = np.clip(1 + 0.2 * rng.sample_normal(len(notes)), 0.3, 1.3)
    notes[:, 1] = notes[:, 0] + 0.03 + durations * scales
    notes[:, 2] += 12 * (rng.numpy_generator.random(len(notes)) < 0.1 * miss_rate)
    return notes


def _perturb_song_stem(rng: Rng, stem: Stem, all_notes: Array) -> Array:
    miss_rate, generator = MAX_MISS_RATES[stem.group] * rng.random(), rng.numpy_generator
    if stem.group is StemGroup.DRUMS:
        hits = stem.notes[generator.random(len(stem.notes)) > miss_rate]
        is_confused = generator.random(len(hits)) < 0.3 * miss_rate
        hits[is_confused, 2] = generator.choice(CONFUSED_DRUM_NOTES, is_confused.sum())
        return hits
    misassigned = all_notes[generator.random(len(all_notes)) < 0.1 * miss_rate]
    is_in_range = (misassigned[:, 2] < BASS_SPLIT_PITCH) == (stem.group is StemGroup.BASS)
    return np.concatenate([_perturb_notes(rng, stem.notes, miss_rate), misassigned[is_in_range]])


def merge_notes(tables: list[Array]) -> Array:
    """Returns rows of start, end, pitch and `StemGroup`, sorted by start, for the core."""
    notes = np.concatenate([np.zeros((0, 4)), *tables])
    notes[:, 0] = np.maximum(0, notes[:, 0])
    return notes[np.argsort(notes[:, 0])]


def simulate_song_notes(rng: Rng, stems: list[Stem], frame_count: int) -> tuple[Array, Array]:
    """Returns a table as `merge_notes` does, and the voice's pitch in each frame."""
    all_notes = merge_notes([stem.notes for stem in stems if stem.group is not StemGroup.DRUMS])
    tables, curve = [], np.zeros(frame_count)
    for stem in stems:
        tables.append(_perturb_song_stem(rng, stem, all_notes))
        tables[-1][:, 3] = stem.group
        if stem.pitch_curve is not None:
            errors = 0.12 * rng.sample_smooth_noise(len(stem.pitch_curve), 3)
            curve = stem.pitch_curve + errors * (stem.pitch_curve > 0)
    notes = merge_notes(tables)
    for start, end, pitch, _ in notes[notes[:, 3] == StemGroup.VOICE]:
        span = curve[round(start * FRAME_RATE_HZ) : round(end * FRAME_RATE_HZ) + 2]
        span[np.abs(span - pitch) > 2.5] = pitch
    return notes, curve
