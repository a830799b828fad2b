"""Simulates the errors and the onset strength of a transcription, without rendering any audio."""

import dataclasses

import numpy as np
from scipy.ndimage import convolve1d
from scipy.signal import lfilter
from scipy.special import expit

from training.core import LOWEST_PITCH, Array
from training.models.rhythm.example import (
    NO_NOTES,
    ONSET_BAND_COUNT,
    ONSET_RATE,
    PITCH,
    RELEASE,
    START,
    VELOCITY,
    RhythmExample,
    sample_gaussian,
    sample_mask,
)
from training.rng import Rng

WINDOW_BLUR = (0.27, 0.46, 0.27)
FALSE_NOTE_INTERVALS = (-12, 12, 12, 19, 24, 0, 0)
MAX_KICK_NOTE, MAX_SNARE_NOTE = 36, 40
# The spectral flux of a hit, per octave band.
KICK_FLUX = (1.3, 1.3, 0.8, 0.4, 0.3, 0.3, 0.3, 0.3)
SNARE_FLUX = (0.1, 0.3, 0.9, 0.9, 0.8, 0.9, 1.1, 1.2)
CYMBAL_FLUX = (0, 0, 0.05, 0.05, 0.1, 0.15, 0.35, 0.7)


def add_transcription_errors(rng: Rng, notes: Array, error_scale: float) -> Array:
    """Drops quiet notes, adds harmonics and false repeats, and perturbs times and velocities."""
    note_count = len(notes)
    softness = np.exp((64 - notes[:, VELOCITY]) / 40)
    false_notes = notes[sample_mask(rng, note_count, 0.12 * error_scale)]
    intervals = rng.numpy_generator.choice(FALSE_NOTE_INTERVALS, len(false_notes))
    false_notes[:, PITCH] += intervals
    false_notes[:, START] += (intervals == 0) * rng.numpy_generator.uniform(
        0.08, 0.6, len(false_notes)
    )
    false_notes[:, VELOCITY] -= 12
    notes = np.concatenate(
        [notes[~sample_mask(rng, note_count, 0.15 * error_scale * softness)], false_notes]
    )
    note_count = len(notes)
    lengths = (notes[:, RELEASE] - notes[:, START]).clip(min=0.05)
    lengths *= np.exp(sample_gaussian(rng, note_count, 0.3 * min(error_scale, 1.5)))
    lengths += rng.choice((0, 0.05, 0.25)) * rng.numpy_generator.exponential(1, note_count)
    notes[:, START] += sample_gaussian(rng, note_count, 0.008 * error_scale)
    notes[:, RELEASE] = notes[:, START] + lengths
    notes[:, VELOCITY] = (notes[:, VELOCITY] + sample_gaussian(rng, note_count, 5)).clip(1, 127)
    return notes


def add_masking_errors(rng: Rng, notes: Array, drums: Array) -> Array:
    """Simulates a dense mix, in which most notes are masked and voices and drums add false ones."""
    note_count = len(notes)
    # The audibility varies with register, and drifts over a few seconds.
    register_logits = np.interp(notes[:, PITCH], (36, 50, 64, 78), sample_gaussian(rng, 4, 1))
    drift = rng.sample_smooth_noise(int(4 * notes[:, START].max(initial=0)) + 1, 8)
    logits = rng.uniform(-1.6, 1.2) + register_logits + (notes[:, PITCH] < 45) * 0.6
    logits += 0.7 * drift[(4 * notes[:, START]).clip(min=0).astype(int)]
    notes = notes[sample_mask(rng, note_count, expit(logits))]
    is_mistuned = sample_mask(rng, len(notes), rng.log_uniform(0.01, 0.15))
    notes[:, PITCH] += is_mistuned * rng.numpy_generator.choice((-2, -1, -1, 1, 1, 7), len(notes))
    is_late = sample_mask(rng, len(notes), rng.uniform(0, 0.3))
    delays = is_late * rng.numpy_generator.exponential(0.07, len(notes))
    notes[:, [START, RELEASE]] += delays[:, None]
    false_notes = drums[sample_mask(rng, len(drums), rng.log_uniform(0.005, 0.12))]
    false_notes[:, PITCH] = rng.numpy_generator.integers(28, 72, len(false_notes))
    false_notes[:, VELOCITY] = 60
    return np.concatenate([notes, false_notes])


def simulate_flux(rng: Rng, rows: Array, spectra: Array, frame_count: int) -> Array:
    """Adds each of `spectra` at its row's onset, interpolated between the two nearest frames."""
    amplitudes = np.exp((rows[:, VELOCITY] - 70) / 45 + sample_gaussian(rng, len(rows), 0.3))
    spectra = spectra * amplitudes[:, None] * np.exp(0.3 * rng.sample_normal(*spectra.shape))
    positions = (rows[:, START] * ONSET_RATE + rng.uniform(-1.4, -0.7)).clip(0, frame_count - 2)
    fractions = positions % 1
    total = np.zeros((frame_count, ONSET_BAND_COUNT))
    np.add.at(total, positions.astype(int), spectra * (1 - fractions[:, None]))
    np.add.at(total, positions.astype(int) + 1, spectra * fractions[:, None])
    return total


def simulate_onset_strength(rng: Rng, example: RhythmExample) -> Array:
    """Returns onset strength by frame and band, as the core would measure it for `example`."""
    frame_count = round(example.duration_seconds * ONSET_RATE)
    octaves = (
        np.arange(ONSET_BAND_COUNT) + 0.5 - (example.notes[:, PITCH, None] - LOWEST_PITCH) / 12
    )
    noise_level = rng.uniform(0.05, 0.5)
    partials = np.where(octaves < -0.5, noise_level, np.exp(-rng.uniform(0.05, 0.5) * octaves))
    attack = rng.choice((0.15, 0.15, 0.3, 0.6))
    total = rng.log_uniform(0.3, 2.5) * lfilter(
        [1 - attack], [1, -attack], simulate_flux(rng, example.notes, partials, frame_count), axis=0
    )
    drum_classes = np.searchsorted([MAX_KICK_NOTE, MAX_SNARE_NOTE], example.drums[:, PITCH])
    kit = np.array([KICK_FLUX, SNARE_FLUX, CYMBAL_FLUX]) * np.exp(
        0.4 * rng.sample_normal(3, ONSET_BAND_COUNT)
    )
    total += rng.log_uniform(0.25, 2.5) * simulate_flux(
        rng, example.drums, kit[drum_classes], frame_count
    )
    # Onsets that are unrelated to the beat, such as consonants and noises.
    random_onsets = (
        rng.numpy_generator.exponential(1, total.shape)
        * sample_mask(rng, frame_count, 0.04)[:, None]
    )
    total += random_onsets * rng.log_uniform(0.05, 0.8)
    total = convolve1d(total, WINDOW_BLUR, axis=0)
    # A low band has few bins, and so the most variance.
    gamma_shapes = 2 ** (np.arange(ONSET_BAND_COUNT) / 1.4)
    noise = rng.numpy_generator.gamma(
        gamma_shapes, 1 / gamma_shapes, total.shape
    ) * rng.log_uniform(3, 18)
    return np.asarray(100 * np.log1p(total) + noise / (1 + total))


def simulate_transcription(rng: Rng, example: RhythmExample) -> RhythmExample:
    """Returns `example` as if transcribed from audio: its drums appear only as onset strength."""
    notes = add_transcription_errors(
        rng, example.notes, rng.log_uniform(0.3, 2.5 if len(example.drums) else 1.6)
    )
    if len(example.drums) and rng.bernoulli(0.75):
        notes = add_masking_errors(rng, notes, example.drums)
    return dataclasses.replace(
        example,
        notes=notes,
        drums=NO_NOTES,
        onsets=simulate_onset_strength(rng, example),
    ).crop(example.duration_seconds)


def augment_transcription(rng: Rng, example: RhythmExample) -> RhythmExample:
    """Augments an example that really was transcribed, since there are few of them.

    It adds onset noise, because commercial recordings are denser than generated songs.
    """
    noise = rng.numpy_generator.gamma(3, 1 / 3, example.onsets.shape) * rng.log_uniform(0.5, 10)
    gains = np.exp(0.3 * rng.sample_normal(ONSET_BAND_COUNT))
    notes = add_transcription_errors(rng, example.notes, rng.log_uniform(0.2, 2))
    if rng.bernoulli(0.3):
        notes = add_masking_errors(rng, notes, NO_NOTES)
    return dataclasses.replace(example, notes=notes, onsets=gains * example.onsets + noise)
