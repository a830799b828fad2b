"""Synthetic voices and winds, whose pitch glides between notes as a sampler's cannot."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import butter, sosfilt

from training.core import RATE, Array, pitch_to_hz
from training.datasets.instrument import InstrumentKind
from training.rng import Rng, compute_rms, db_to_gain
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

# The first three formants of eight vowels and a hum.
VOWEL_FORMANTS_HZ = np.array(
    [
        [750, 1200, 2600],
        [620, 1700, 2500],
        [430, 2000, 2650],
        [290, 2250, 3000],
        [560, 900, 2500],
        [420, 780, 2450],
        [320, 800, 2300],
        [500, 1450, 2450],
        [250, 1200, 2400],
    ]
)
HUM_FORMANTS_HZ = VOWEL_FORMANTS_HZ[-1]
FORMANT_SECONDS = 0.016
BREATH_SECONDS = 0.3


@dataclass
class ArticulationCurves:
    """Control curves for a full part. `formants` has three frequencies in Hz per point."""

    gain: Array
    noise_gain: Array
    formants: Array
    # The duration in seconds of the consonant before each note.
    consonant_durations: list[float]


def add_articulation(
    rng: Rng, curves: ArticulationCurves, start: float, is_sung: bool, is_required: bool
) -> float:
    """Writes a consonant or a tongue stroke into `curves`, ending at the time `start`.

    Returns its duration in seconds. Unless `is_required`, it may be omitted, and the result is 0.
    """
    if not is_required and rng.bernoulli(0.25 if is_sung else 0.5):
        return 0
    seconds = rng.uniform(0.03, 0.14 if is_sung else 0.06)
    span = get_control_slice(start - seconds, start)
    if rng.bernoulli(0.5):
        if is_sung:
            curves.gain[span] = curves.gain[span.stop : span.stop + 1].sum()
        curves.gain[span] *= rng.uniform(0.2, 0.8) if is_sung else rng.uniform(0.1, 0.4)
        curves.formants[span] = HUM_FORMANTS_HZ
    else:
        curves.noise_gain[span] = curves.gain[span] * rng.log_uniform(0.03, 0.5 if is_sung else 0.1)
        curves.gain[span] *= rng.uniform(0, 0.08)
    return seconds


def add_vowel(rng: Rng, curves: ArticulationCurves, note: Note, is_sung: bool) -> None:
    """Writes the formants of a random vowel or diphthong for `note` into `curves`."""
    span, duration = get_control_slice(note.start, note.end), note.end - note.start
    curves.formants[span] = VOWEL_FORMANTS_HZ[rng.randrange(8)] * np.exp(
        0.08 * rng.sample_normal(3)
    )
    if rng.bernoulli(0.3):
        diphthong_span = get_control_slice(note.end - duration * rng.uniform(0.15, 0.5), note.end)
        curves.formants[diphthong_span] = VOWEL_FORMANTS_HZ[rng.randrange(9)]
    if is_sung and rng.bernoulli(0.12):
        # A short vowel that ends in a nasal, as in "bin".
        nasal_span = get_control_slice(
            note.start + max(0.06, duration * rng.uniform(0.2, 0.6)), note.end
        )
        curves.formants[nasal_span] = HUM_FORMANTS_HZ
        curves.gain[nasal_span] *= rng.uniform(0.15, 0.5)


def sample_control_curves(
    rng: Rng, notes: list[Note], point_count: int, is_sung: bool
) -> tuple[ArticulationCurves, Array]:
    """Returns the smoothed articulation curves and the pitch curve for `notes`."""
    curves = ArticulationCurves(
        sample_gain_curve(rng, notes, point_count),
        np.zeros(point_count),
        np.tile(HUM_FORMANTS_HZ, (point_count, 1)),
        [],
    )
    for previous, note in zip([None, *notes], notes, strict=False):
        add_vowel(rng, curves, note, is_sung)
        is_repeated = previous is not None and previous.pitch == note.pitch
        lead_seconds = add_articulation(rng, curves, note.start, is_sung, is_repeated)
        curves.consonant_durations.append(lead_seconds * is_sung)
        if is_sung and not is_legato(previous, note, BREATH_SECONDS) and rng.bernoulli(0.6):
            breath_span = get_control_slice(note.start - BREATH_SECONDS, note.start - 0.08)
            curves.noise_gain[breath_span] = rng.log_uniform(0.005, 0.08)

    curves.gain = gaussian_filter1d(curves.gain, rng.uniform(1.5, 4))
    curves.noise_gain = gaussian_filter1d(curves.noise_gain, 2)
    formant_points = FORMANT_SECONDS * CONTROL_RATE
    formants = curves.formants.astype(np.float32)
    curves.formants = gaussian_filter1d(formants, formant_points, axis=0)
    return curves, sample_pitch_curve(rng, notes, curves.consonant_durations, point_count, is_sung)


def sample_vowel_amplitudes(rng: Rng, partial_hz: Array, formants: Array) -> Array:
    """Returns the amplitude of each of `partial_hz`: a glottal slope through five formants."""
    harmonic_numbers = np.arange(1, partial_hz.shape[1] + 1, dtype=np.float32)
    amplitudes = harmonic_numbers ** -rng.uniform(0.7, 2.2) * np.ones_like(partial_hz)
    amplitudes[:, 0] *= rng.log_uniform(0.4, 3)
    formant_scale = rng.uniform(0.92, 1.25)
    for centre, width in zip(
        [*formants.T[:, :, None], 3500, 4500], (100, 120, 170, 250, 300), strict=True
    ):
        ratio = np.square(partial_hz / (formant_scale * centre))
        amplitudes /= np.sqrt(np.square(1 - ratio) + ratio * np.square(width / centre))
    return np.asarray(amplitudes)


def sample_wind_amplitudes(rng: Rng, partial_hz: Array, gain: Array) -> Array:
    """Returns the amplitude of each of `partial_hz` for a random wind instrument."""
    point_count, harmonic_count = partial_hz.shape
    harmonic_numbers = np.arange(1, harmonic_count + 1, dtype=np.float32)
    amplitudes_db = -rng.uniform(3, 22) * np.log10(harmonic_numbers) + 3 * rng.sample_normal(
        harmonic_count
    )
    amplitudes_db[1:5:2] -= rng.uniform(8, 28) * rng.bernoulli(0.25)
    body_db = rng.uniform(2, 7) * rng.sample_smooth_noise(900, rng.uniform(8, 50))
    amplitudes_db = (
        amplitudes_db + body_db[np.minimum(899, 100 * np.log2(partial_hz / 20)).astype(int)]
    )
    drift = gaussian_filter1d(rng.sample_normal(point_count // 16 + 1, harmonic_count), 2, axis=0)
    amplitudes_db += rng.uniform(1, 6) * np.repeat(drift, 16, axis=0)[:point_count]
    # The cutoff rises with the gain, so the upper partials have a later attack.
    low_pass_hz = rng.log_uniform(600, 4000) * (0.3 + gain[:, None] / gain.max())
    high_pass_hz = rng.log_uniform(60, 500)
    return np.asarray(
        db_to_gain(amplitudes_db)
        / (1 + (partial_hz / low_pass_hz) ** 2)
        / (1 + (high_pass_hz / partial_hz) ** 2)
    )


def render_phrases(
    rng: Rng, notes: list[Note], sample_count: int, tuning: float, is_sung: bool
) -> Part:
    """Renders `notes` by additive synthesis, `tuning` semitones from A = 440 Hz.

    `notes` must not be empty, and all must start within `sample_count`.
    """
    curves, pitch = sample_control_curves(rng, notes, sample_count // CONTROL_SAMPLES + 2, is_sung)
    f0_hz = pitch_to_hz(pitch + tuning).astype(np.float32)
    if is_sung:
        amplitudes = sample_vowel_amplitudes(
            rng, compute_harmonic_frequencies(f0_hz), curves.formants
        )
    else:
        amplitudes = sample_wind_amplitudes(rng, compute_harmonic_frequencies(f0_hz), curves.gain)
    loudness = np.linalg.norm(amplitudes, axis=1)
    amplitudes *= (1.4 * curves.gain / (loudness**0.7 * loudness.mean() ** 0.3))[:, None]
    audio = sum_harmonics(f0_hz, amplitudes.astype(np.float32))[:sample_count]
    if is_sung and rng.bernoulli(0.4):
        audio *= sample_vocal_fry_gain(rng, f0_hz, sample_count)

    band_hz = [rng.log_uniform(400, 3000), 7000]
    noise = sosfilt(
        butter(1, band_hz, "bandpass", fs=RATE, output="sos"), rng.sample_normal(sample_count)
    )
    noise_gain = curves.noise_gain + curves.gain * rng.log_uniform(0.003, 0.08)
    audio += noise / compute_rms(noise) * np.repeat(noise_gain, CONTROL_SAMPLES)[:sample_count]
    kind = InstrumentKind.SUNG if is_sung else InstrumentKind.BLOWN
    label_notes = adjust_label_times(notes, curves.consonant_durations)
    return create_gliding_part(kind, audio, label_notes, pitch, tuning, curves.gain)
