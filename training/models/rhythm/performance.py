"""Performs a score passage with the timing and dynamics of a pianist, or of a sequencer."""

import numpy as np
from scipy.signal import lfilter

from training.core import Array
from training.models.rhythm.example import (
    FRAME_RATE,
    MAX_PERIOD_FRAMES,
    MIN_PERIOD_FRAMES,
    NO_NOTES,
    NO_ONSETS,
    RhythmExample,
    sample_gaussian,
    sample_mask,
)
from training.models.rhythm.passages import ScorePassage
from training.rng import Rng

# The tempo curve has this many points per beat, so that it can vary within a beat.
STEPS_PER_BEAT = 4
# Pairs of (period in beats, amplitude in log tempo), at the scales of beat, bar and phrase.
RUBATO_COMPONENTS = ((0.5, 0.06), (3, 0.05), (16, 0.07))
MAX_CLICK_PERIOD_SECONDS = 0.85
GRACE_SECONDS = 0.07
TRILL_SECONDS = 0.08


def sample_beat_durations(rng: Rng, passage: ScorePassage, follows_marks: bool) -> Array:
    """Returns each beat's duration in seconds, at a random multiple of the marked tempo."""
    marked_seconds = passage.beats["time"].copy()
    median_seconds = np.median(marked_seconds)
    if not follows_marks:
        marked_seconds[:] = median_seconds
    target_seconds = median_seconds * np.exp(rng.gauss(0, 0.33 if rng.bernoulli(0.2) else 0.15))
    limits = 1.03 * MIN_PERIOD_FRAMES / FRAME_RATE, 0.95 * MAX_PERIOD_FRAMES / FRAME_RATE
    return np.asarray(
        (marked_seconds * np.clip(target_seconds, *limits) / median_seconds).clip(0.18, 3)
    )


def sample_rubato(rng: Rng, passage: ScorePassage, depth: float) -> Array:
    """Returns the logarithm of the factor by which each step is lengthened."""
    step_count = STEPS_PER_BEAT * len(passage.beats)
    drift = sum(
        amplitude
        * rng.log_uniform(0.5, 1.6)
        * rng.sample_smooth_noise(step_count, STEPS_PER_BEAT * beats)
        for beats, amplitude in RUBATO_COMPONENTS
    )
    # Some phrases slow down into a bar line, and the steps around a downbeat are lengthened.
    is_downbeat = np.zeros(step_count, bool)
    is_downbeat[::STEPS_PER_BEAT] = passage.beats["beat_in_bar"] == 0
    ends = (
        is_downbeat
        * sample_mask(rng, step_count, 0.15)
        * rng.numpy_generator.uniform(0.1, 0.45, step_count)
    )
    broadening = lfilter([0, 1], [1, -rng.uniform(0.7, 0.92)], ends[::-1])[::-1]
    agogic_accent = rng.uniform(0, 0.1) * (is_downbeat + np.roll(is_downbeat, -1))
    log_stretch = depth * (drift + broadening + agogic_accent)
    fermata_notes = passage.notes[passage.notes["fermata"]]
    for first, length in set(zip(fermata_notes["start"], fermata_notes["length"], strict=True)):
        steps = slice(
            round(STEPS_PER_BEAT * first), round(STEPS_PER_BEAT * (first + min(length, 1)))
        )
        log_stretch[steps] = rng.uniform(0.2, 1.1)
    return np.asarray(log_stretch)


def sample_velocities(rng: Rng, passage: ScorePassage, notes: Array, starts: Array) -> Array:
    """Returns MIDI velocities from the dynamics, accents, metre and pitch, with noise."""
    if rng.bernoulli(0.1):
        return np.full(len(notes), 80.0)
    on_beat = np.abs(notes["start"] - notes["start"].round()) < 1e-3
    beats = passage.beats[notes["start"].round().astype(int).clip(max=len(passage.beats) - 1)]
    stress = on_beat * (1 + (beats["beat_in_bar"] == 0))
    phrasing = rng.sample_smooth_noise(int(starts.max()) + 2, 3)
    return np.asarray(
        64
        + rng.uniform(0.2, 0.7) * (notes["velocity"] - 70)
        + rng.uniform(0, 3) * stress
        + rng.uniform(4, 14) * notes["accent"]
        + rng.uniform(0, 4) * np.log2(notes["length"].clip(0.1, 3))
        + rng.uniform(0, 0.45) * (notes["pitch"] - 62)
        + 5 * np.interp(starts, np.arange(len(phrasing)), phrasing)
        + sample_gaussian(rng, len(notes), rng.uniform(3, 8))
    ).clip(5, 127)


def sample_onset_offsets(rng: Rng, notes: Array, timing_scale: float) -> Array:
    """Returns each note's delay in seconds, from timing noise, rolled chords and grace notes."""
    note_count = len(notes)
    chord_indices = np.unique(notes["start"], return_inverse=True)[1]
    rank = np.arange(note_count) - np.searchsorted(chord_indices, chord_indices)
    is_rolled = (
        notes["rolled"]
        | sample_mask(rng, note_count, rng.choice((0, 0, 0.02, 0.06)))[chord_indices]
    )
    offsets = timing_scale * (
        sample_gaussian(rng, note_count, 0.011)[chord_indices]
        + sample_gaussian(rng, note_count, 0.008)
    )
    offsets += (timing_scale > 0.3) * is_rolled * (rank - 1.5) * rng.uniform(0.015, 0.05)
    return np.asarray(
        offsets - notes["grace"] * GRACE_SECONDS * rng.numpy_generator.uniform(0.7, 2, note_count)
    )


def sample_key_down_seconds(
    rng: Rng, notes: Array, written_seconds: Array, timing_scale: float
) -> Array:
    gate_fraction = rng.uniform(0.55, 1.05) * np.exp(
        sample_gaussian(rng, len(notes), 0.05 + 0.15 * timing_scale)
    )
    # With the pedal down, pianists release long notes early.
    max_seconds = rng.choice((0.5, 1, 9, 9)) * np.exp(sample_gaussian(rng, len(notes), 0.4))
    seconds = np.minimum(written_seconds * gate_fraction.clip(max=1.15), max_seconds)
    is_detached = notes["staccato"] | sample_mask(rng, len(notes), rng.choice((0, 0.1, 0.4)))
    seconds[is_detached] = seconds[is_detached].clip(max=rng.uniform(0.06, 0.2))
    return np.asarray(seconds.clip(min=0.05))


def add_trills(rows: Array, written_seconds: Array, is_trill: Array) -> Array:
    """Appends whole-tone alternations to `rows` for the notes that `is_trill` marks."""
    added = [
        (
            start + step * TRILL_SECONDS,
            start + (step + 1) * TRILL_SECONDS,
            pitch + step % 2 * 2,
            velocity,
        )
        for (start, _, pitch, velocity), length in zip(
            rows[is_trill], written_seconds[is_trill], strict=True
        )
        for step in range(1, int(length / TRILL_SECONDS))
    ]
    return np.concatenate([rows, np.reshape(added, (-1, 4))])


def perform_passage(
    rng: Rng, passage: ScorePassage, duration_seconds: float, is_steady: bool
) -> RhythmExample:
    """Returns a transposed performance of `passage`, with rubato unless `is_steady`.

    A slow passage always has rubato, since nobody sets a click that slow.
    """
    beat_durations = sample_beat_durations(rng, passage, not is_steady)
    is_steady = is_steady and beat_durations[0] < MAX_CLICK_PERIOD_SECONDS
    step_durations = np.repeat(beat_durations, STEPS_PER_BEAT) / STEPS_PER_BEAT
    if not is_steady:
        step_durations *= np.exp(sample_rubato(rng, passage, rng.log_uniform(0.3, 1.9)))
    step_times = np.concatenate([[0], step_durations.cumsum()]) + rng.uniform(-0.5, 1)
    beats = passage.beats.copy()
    beats["time"] = step_times[:-1:STEPS_PER_BEAT]

    notes = passage.notes[
        passage.notes["start"] * STEPS_PER_BEAT < np.searchsorted(step_times, duration_seconds)
    ]
    # Parts in unison produce one note.
    notes = notes[np.unique(notes["start"].round(3) * 1e6 + notes["pitch"], return_index=True)[1]]
    if len(notes) == 0:
        return RhythmExample(NO_NOTES, NO_NOTES, NO_ONSETS, beats, duration_seconds)
    # Triplets throughout sound like compound time, which is easier to read.
    phases = np.unique(notes["start"].round(3)) % 1
    third_count, half_count = (np.sum(np.abs(phases - phase) < 0.01) for phase in (1 / 3, 1 / 2))
    beats["compound"] |= third_count > 0.7 * np.sum(phases == 0) > 6 * half_count
    starts, ends = (
        np.interp(STEPS_PER_BEAT * positions, np.arange(len(step_times)), step_times)
        for positions in (notes["start"], notes["start"] + notes["length"])
    )
    timing_scale = rng.choice((0, 0.5, 1)) if is_steady else rng.log_uniform(0.5, 1.8)
    onsets = starts + sample_onset_offsets(rng, notes, timing_scale)
    releases = onsets + sample_key_down_seconds(rng, notes, ends - starts, timing_scale)
    pitches = notes["pitch"] + rng.randint(-7, 5)
    beats["tonic"] = (beats["tonic"] + pitches[0] - notes["pitch"][0]) % 12
    rows = np.stack(
        [onsets, releases, pitches, sample_velocities(rng, passage, notes, starts + 1)], 1
    )
    rows = add_trills(rows, ends - starts, notes["trill"])
    return RhythmExample(rows, NO_NOTES, NO_ONSETS, beats, duration_seconds).crop(duration_seconds)
