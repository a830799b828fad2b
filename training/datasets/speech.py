"""Recorded speech, analysed into f0 and spectral envelopes so that a vocoder can make it sing."""

from dataclasses import dataclass

import numpy as np
import soundfile
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft
from scipy.ndimage import gaussian_filter1d, median_filter
from scipy.signal import find_peaks

from training.core import RATE, Array
from training.paths import DATASET_SOURCES

SOURCE_DIRECTORY = DATASET_SOURCES / "debian"

HOP_SAMPLES = 128
FRAME_RATE = RATE / HOP_SAMPLES
ENVELOPE_BINS = 129
BIN_HZ = RATE / 2 / (ENVELOPE_BINS - 1)
FFT_SAMPLES = 1024
PITCH_WINDOW_SAMPLES, ENVELOPE_WINDOW_SAMPLES = 640, 384
MIN_F0_HZ, MAX_F0_HZ = 70, 420
# Biases the tracker to short lags, since twice the period correlates as well as the period.
PENALTY_PER_OCTAVE = 0.08

VOWEL_BAND_HZ = (350, 3500)
VOWEL_RANGE_DB = 4
MIN_VOWEL_FRAMES = 5
VALIDATION_FRACTION = 0.1


@dataclass
class Speech:
    """One speaker's analysis. Every array except `vowels` has one row per frame."""

    f0_hz: Array
    # From 0 for unvoiced noise to 1 for a periodic vowel.
    voicing: Array
    # The amplitude per bin, scaled so that a typical vowel's sum of squares is 1.
    envelopes: Array
    # Rows of (first frame, last frame), one per vowel.
    vowels: Array

    def get_split(self, is_validation: bool) -> "Speech":
        """Restricts `vowels` to one split. The last `VALIDATION_FRACTION` is for validation."""
        validation_count = round(VALIDATION_FRACTION * len(self.vowels))
        vowels = (
            self.vowels[-validation_count:] if is_validation else self.vowels[:-validation_count]
        )
        return Speech(self.f0_hz, self.voicing, self.envelopes, vowels)


def compute_power_spectrogram(audio: Array, window_samples: int) -> Array:
    """Returns the Hann-windowed power spectrum of each frame, `HOP_SAMPLES` apart."""
    frames = sliding_window_view(np.pad(audio, window_samples // 2), window_samples)[::HOP_SAMPLES]
    window = np.hanning(window_samples).astype(np.float32)
    return np.asarray(np.abs(fft.rfft(frames * window, FFT_SAMPLES)) ** 2 + 1e-9)


def track_pitch(audio: Array) -> tuple[Array, Array]:
    """Returns each frame's f0 in Hz and periodicity, by window-normalized autocorrelation."""
    lags = np.arange(RATE // MAX_F0_HZ, RATE // MIN_F0_HZ)
    window_correlation = fft.irfft(
        np.abs(fft.rfft(np.hanning(PITCH_WINDOW_SAMPLES), FFT_SAMPLES)) ** 2
    )
    correlation = fft.irfft(compute_power_spectrogram(audio, PITCH_WINDOW_SAMPLES))
    normalized_correlation = (
        correlation[:, lags]
        / correlation[:, :1]
        * (window_correlation[0] / window_correlation[lags])
    )
    best_indices = np.argmax(normalized_correlation - PENALTY_PER_OCTAVE * np.log2(lags), axis=1)
    return RATE / lags[best_indices], median_filter(
        normalized_correlation[np.arange(len(best_indices)), best_indices], 3
    )


def compute_envelopes(audio: Array, f0_hz: Array) -> Array:
    """Returns spectral envelopes.

    Averaging power over a band `f0_hz` wide removes the harmonics.
    """
    cumulative_power = np.cumsum(
        compute_power_spectrogram(audio, ENVELOPE_WINDOW_SAMPLES), axis=1, dtype=float
    )
    centre_hz = np.maximum(np.arange(ENVELOPE_BINS) * BIN_HZ, f0_hz[:, None])
    lower_bins, upper_bins = (
        np.minimum(
            (centre_hz + offset * f0_hz[:, None]) * FFT_SAMPLES / RATE, FFT_SAMPLES // 2
        ).astype(int)
        for offset in (-0.5, 0.5)
    )
    power = np.take_along_axis(cumulative_power, upper_bins, 1) - np.take_along_axis(
        cumulative_power, lower_bins, 1
    )
    return np.asarray(np.sqrt(power / (upper_bins - lower_bins)), np.float32)


def find_vowels(envelopes: Array, voicing: Array) -> Array:
    """Returns the first and last frame of each voiced level peak in `VOWEL_BAND_HZ`."""
    min_bin, max_bin = (round(f0_hz / BIN_HZ) for f0_hz in VOWEL_BAND_HZ)
    power = np.square(envelopes[:, min_bin:max_bin]).sum(axis=1) * (voicing + 0.01)
    level_db = gaussian_filter1d(10 * np.log10(power + 1e-9), 1)
    peaks, _ = find_peaks(level_db, np.percentile(level_db, 90) - 14, prominence=VOWEL_RANGE_DB + 1)
    vowels = []
    for peak in peaks:
        first = last = peak
        while level_db[first - 1] > level_db[peak] - VOWEL_RANGE_DB:
            first -= 1
        while level_db[last + 1] > level_db[peak] - VOWEL_RANGE_DB:
            last += 1
        if last - first >= MIN_VOWEL_FRAMES and voicing[first : last + 1].mean() > 0.8:
            vowels.append((first, last))
    return np.array(vowels)


def analyse_speech(audio: Array) -> Speech:
    """Analyses `audio`, at the core's rate. The f0 is interpolated across unvoiced frames."""
    f0_hz, periodicity = track_pitch(audio)
    loudness = np.sqrt(compute_power_spectrogram(audio, ENVELOPE_WINDOW_SAMPLES).sum(axis=1))
    confident_frames = np.flatnonzero(
        (periodicity > 0.65) & (loudness > 0.02 * np.percentile(loudness, 90))
    )
    log_f0 = np.interp(
        np.arange(len(f0_hz)), confident_frames, median_filter(np.log2(f0_hz[confident_frames]), 5)
    )
    f0_hz = 2 ** gaussian_filter1d(log_f0, 0.8)
    voicing = np.clip((periodicity - 0.35) / 0.35, 0, 1)
    envelopes = compute_envelopes(audio, f0_hz)
    envelopes /= np.percentile(np.linalg.norm(envelopes, axis=1), 80)
    return Speech(f0_hz, voicing, envelopes, find_vowels(envelopes, voicing))


def analyse_speakers() -> list[Speech]:
    paths = sorted(SOURCE_DIRECTORY.glob("*.wav"))
    return [analyse_speech(soundfile.read(path, dtype="float32")[0]) for path in paths]
