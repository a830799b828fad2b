"""Resynthesizes recorded speech, either as singing or as speech.

Both pass through the same vocoder, so that only melody and rhythm distinguish them.
"""

import numba
import numpy as np
from scipy import fft
from scipy.ndimage import gaussian_filter1d

from training.core import Array, pitch_to_hz
from training.datasets.instrument import InstrumentKind
from training.datasets.speech import BIN_HZ, ENVELOPE_BINS, FRAME_RATE, HOP_SAMPLES, Speech
from training.rng import Rng, db_to_gain
from training.synthesis.audio.control import CONTROL_RATE, CONTROL_SAMPLES, get_control_slice
from training.synthesis.audio.harmonics import compute_harmonic_frequencies, sum_harmonics
from training.synthesis.audio.intonation import (
    adjust_label_times,
    create_gliding_part,
    is_legato,
    sample_gain_curve,
    sample_pitch_curve,
    sample_vocal_fry_gain,
)
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part

MAX_CONSONANT_FRAMES = 16
MAX_CONSONANT_SECONDS = 0.2
CLOSING_FRAMES = 5
VOWEL_EDGE_SECONDS = 0.05
# The maximum fraction of an inter-onset interval that a consonant may occupy.
MAX_CONSONANT_FRACTION = 0.4


@numba.njit(cache=True, fastmath=True)
def interpolate_bilinear(table: Array, rows: Array, columns: Array) -> Array:
    """Returns `table` at (`rows[i]`, `columns[i, j]`) for each i and j. Both are fractional."""
    values = np.zeros(columns.shape, np.float32)
    for point in range(len(rows)):
        row, row_fraction = int(rows[point]), rows[point] % 1
        for index in range(columns.shape[1]):
            column = min(int(columns[point, index]), table.shape[1] - 2)
            column_fraction = min(1, columns[point, index] - column)
            upper, lower = table[row, column : column + 2], table[row + 1, column : column + 2]
            left = upper[0] + row_fraction * (lower[0] - upper[0])
            right = upper[1] + row_fraction * (lower[1] - upper[1])
            values[point, index] = left + column_fraction * (right - left)
    return values


def synthesize_shaped_noise(rng: Rng, envelopes: Array, sample_count: int) -> Array:
    """Returns noise with one row of `envelopes` per hop. Its power is the row's sum of squares."""
    spectra = rng.sample_normal(*envelopes.shape, 2).view(np.complex64)[..., 0] * envelopes
    window = np.sin(np.pi * np.arange(2 * HOP_SAMPLES, dtype=np.float32) / (2 * HOP_SAMPLES))
    frames = fft.irfft(spectra) * window * (HOP_SAMPLES / np.sqrt(2))
    return np.asarray(frames[:-1, HOP_SAMPLES:] + frames[1:, :HOP_SAMPLES]).ravel()[:sample_count]


def resynthesize_speech(
    rng: Rng, speech: Speech, frames: Array, f0_hz: Array, gain: Array, sample_count: int
) -> Array:
    """Synthesizes harmonics and noise with the spectral envelopes of `speech`.

    `frames` (fractional indices into `speech`), `f0_hz` and `gain` are control curves.
    """
    # A higher voice has a shorter vocal tract, and so higher formants.
    formant_scale = (np.median(f0_hz) / np.median(speech.f0_hz[frames.astype(int)])) ** 0.2
    formant_scale *= rng.log_uniform(0.9, 1.12)
    voicing = gaussian_filter1d(speech.voicing[frames.astype(int)], 1.5)
    harmonic_hz = compute_harmonic_frequencies(f0_hz)
    amplitudes = interpolate_bilinear(
        speech.envelopes, frames, harmonic_hz / (formant_scale * BIN_HZ)
    )
    harmonic_numbers = np.arange(1, amplitudes.shape[1] + 1, dtype=np.float32)
    amplitudes *= harmonic_numbers ** rng.gauss(-0.1, 0.35)
    amplitudes[:, 0] *= rng.log_uniform(0.6, 3)

    bins = np.arange(ENVELOPE_BINS, dtype=np.float32)
    envelopes = interpolate_bilinear(
        speech.envelopes, frames, np.tile(bins / formant_scale, (len(frames), 1))
    )
    envelope_norm, harmonic_norm = (
        np.linalg.norm(envelopes, axis=1),
        np.linalg.norm(amplitudes, axis=1) + 1e-9,
    )
    amplitudes *= (1.4 * gain * voicing * envelope_norm / harmonic_norm)[:, None]
    audio = sum_harmonics(f0_hz.astype(np.float32), amplitudes.astype(np.float32))[:sample_count]
    if rng.bernoulli(0.3):
        audio *= sample_vocal_fry_gain(rng, f0_hz, sample_count)

    breathiness = rng.log_uniform(0.02, 0.3) * np.minimum(2.5, 0.3 + bins * BIN_HZ / 2000)
    unvoiced = (1 - voicing)[:, None] * db_to_gain(rng.uniform(-10, 2))
    noise = envelopes * gain[:, None] * (unvoiced + breathiness)
    hop_envelopes = noise[:: HOP_SAMPLES // CONTROL_SAMPLES].astype(np.float32)
    return np.asarray(
        audio + synthesize_shaped_noise(rng, np.pad(hop_envelopes, ((0, 1), (0, 0))), sample_count)
    )


def render_singing(
    rng: Rng, speech: Speech, notes: list[Note], sample_count: int, tuning: float
) -> Part:
    """Renders `notes` by aligning a vowel of `speech` with each onset and time-stretching it."""
    point_count = sample_count // CONTROL_SAMPLES + 2
    gain, frames = sample_gain_curve(rng, notes, point_count), np.zeros(point_count)
    consonant_scale, melisma_probability = rng.log_uniform(0.8, 2), rng.choice((0, 0.15, 0.35, 0.6))
    syllable = rng.randrange(len(speech.vowels) - len(notes) - 1)
    consonant_durations = []

    def map_frames(span: slice, first: float, last: float) -> None:
        frames[span] = np.linspace(first, last, len(frames[span]))

    for previous, note in zip([None, *notes], notes, strict=False):
        follows_previous = is_legato(previous, note)
        is_melisma = (
            previous and previous.pitch != note.pitch and rng.bernoulli(melisma_probability)
        )
        is_melisma = follows_previous and is_melisma
        syllable += not is_melisma
        first, last = speech.vowels[syllable]
        span = get_control_slice(note.start, note.end)
        normalization = 1 / np.linalg.norm(speech.envelopes[first:last], axis=1).mean()
        gain[span] *= normalization
        # Only the middle of the vowel is stretched. Its edges keep the speed of speech.
        edge_seconds = min(VOWEL_EDGE_SECONDS, (note.end - note.start) / 3)
        attack_span, release_span = (
            get_control_slice(note.start, note.start + edge_seconds),
            get_control_slice(note.end - edge_seconds, note.end),
        )
        middle = np.interp((0.3, rng.uniform(0.4, 0.85)), (0, 1), (first, last))
        frames[attack_span.start :] = last
        if is_melisma:
            frames[get_control_slice(note.start - VOWEL_EDGE_SECONDS - 0.04, note.end)] = middle[0]
            gain[get_control_slice(note.start - 0.04, note.start)] = gain[span][:1].sum()
        else:
            map_frames(attack_span, first - 1, middle[0])
            map_frames(slice(attack_span.stop, release_span.start), *middle)
            map_frames(release_span, middle[1], last - 1)
        tail_span = get_control_slice(note.end, note.end + CLOSING_FRAMES / FRAME_RATE)
        map_frames(tail_span, last - 1, last + CLOSING_FRAMES)
        tail_gain = np.linspace(1, 0, len(gain[tail_span])) * gain[span][-1:].sum()
        gain[tail_span] = np.where(gain[tail_span] > 0, gain[tail_span], tail_gain)

        consonant_frames = min(MAX_CONSONANT_FRAMES, abs(first - speech.vowels[syllable - 1, 1]))
        seconds = min(MAX_CONSONANT_SECONDS, consonant_frames / FRAME_RATE * consonant_scale)
        if previous:
            seconds = min(seconds, MAX_CONSONANT_FRACTION * (note.start - previous.start))
        consonant_durations.append(0 if is_melisma else seconds)
        consonant_span = get_control_slice(note.start - consonant_durations[-1], note.start)
        map_frames(consonant_span, max(0, first - consonant_frames), first - 1)
        fade_in = np.linspace(1 if follows_previous else 0, 4, len(gain[consonant_span])).clip(
            max=1
        )
        gain[consonant_span] = fade_in * gain[span][:1].sum()

    pitch = sample_pitch_curve(rng, notes, consonant_durations, point_count, is_sung=True)
    gain = gaussian_filter1d(gain, 2)
    audio = resynthesize_speech(
        rng, speech, frames, pitch_to_hz(pitch + tuning), gain, sample_count
    )
    voiced_gain = gain * speech.voicing[frames.astype(int)]
    return create_gliding_part(
        InstrumentKind.SUNG,
        audio,
        adjust_label_times(notes, consonant_durations),
        pitch,
        tuning,
        voiced_gain,
    )


def render_speech(rng: Rng, speech: Speech, sample_count: int) -> Array:
    """Returns a random excerpt of `speech` with a different speed, median f0 and f0 range."""
    point_count = sample_count // CONTROL_SAMPLES + 2
    frame_offsets = np.arange(point_count) * rng.log_uniform(0.7, 1.15) * FRAME_RATE / CONTROL_RATE
    frames = frame_offsets + min(
        rng.choice(speech.vowels[:, 0]), len(speech.f0_hz) - frame_offsets[-1] - 2
    )
    f0_hz = gaussian_filter1d(speech.f0_hz[frames.astype(int)], 1.5)
    f0_hz = (
        np.median(f0_hz)
        * rng.log_uniform(0.72, 1.35)
        * (f0_hz / np.median(f0_hz)) ** rng.uniform(0.6, 1.2)
    )
    return resynthesize_speech(rng, speech, frames, f0_hz, np.ones(point_count), sample_count)
