"""Estimates the pitch curve and the notes of a clean recording of one singer."""

import itertools

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft
from scipy.ndimage import median_filter

from training.core import FRAME_RATE_HZ, HOP, RATE, Array

YIN_WINDOW_SAMPLES = 400
YIN_FFT_SAMPLES = 1024
YIN_LAGS = range(RATE // 1100, RATE // 65)
YIN_THRESHOLD = 0.15
MAX_VOICED_APERIODICITY = 0.35
MIN_VOICED_LEVEL_DB = -32
MIN_NOTE_FRAMES = 4
# An exercise with a longer unvoiced gap has a breath or a detached note, which alignment misplaces.
MAX_GAP_FRAMES = 8
MAX_NOTE_ERROR_SEMITONES = 0.9
# A median over about one period of vibrato.
SMOOTHING_FRAMES = 9


def estimate_pitch_curve(audio: Array) -> Array:
    """Returns the MIDI pitch at each hop, or 0, by YIN (de Cheveigné and Kawahara, 2002)."""
    lag_count = YIN_LAGS.stop + 1
    size = YIN_WINDOW_SAMPLES + lag_count
    padded = np.pad(audio, (size // 2 - 60, size))
    frames = sliding_window_view(padded, size)[: len(audio) : HOP].astype(float)
    window_spectra = fft.rfft(frames[:, :YIN_WINDOW_SAMPLES], YIN_FFT_SAMPLES)
    correlation = fft.irfft(fft.rfft(frames, YIN_FFT_SAMPLES) * window_spectra.conj())
    cumulative = np.pad(np.square(frames).cumsum(1), ((0, 0), (1, 0)))
    energy = (cumulative[:, YIN_WINDOW_SAMPLES:] - cumulative[:, :-YIN_WINDOW_SAMPLES])[
        :, :lag_count
    ]
    difference = (energy[:, :1] + energy - 2 * correlation[:, :lag_count]).clip(0)
    aperiodicity = difference * np.arange(lag_count) / (difference.cumsum(1) + 1e-12)
    aperiodicity[:, : YIN_LAGS.start] = np.inf

    inner = aperiodicity[:, 1:-1]
    is_minimum = (inner <= aperiodicity[:, :-2]) & (inner < aperiodicity[:, 2:])
    thresholds = np.maximum(YIN_THRESHOLD, 1.3 * inner.min(1, keepdims=True))
    lags = 1 + np.argmax(is_minimum & (inner <= thresholds), 1)
    rows = np.arange(len(frames))
    before, middle, after = (difference[rows, lags + step] for step in (-1, 0, 1))
    exact_lags = lags + (0.5 * (before - after) / (before - 2 * middle + after + 1e-12)).clip(-1, 1)

    is_loud = energy[:, 0] > 10 ** (MIN_VOICED_LEVEL_DB / 10) * np.percentile(energy[:, 0], 90)
    is_voiced = median_filter((aperiodicity[rows, lags] < MAX_VOICED_APERIODICITY) & is_loud, 3)
    pitches = 69 + 12 * np.log2(RATE / exact_lags.clip(1) / 440)
    return np.where(is_voiced, median_filter(pitches, 3), 0)


def align_exercise(curve: Array, intervals: list[int]) -> Array | None:
    """Force-aligns notes at `intervals` to `curve`, over every plausible tonic.

    Returns rows of start, end and fractional pitch, or None if the singer's notes do not match.
    """
    frames = np.flatnonzero(curve > 0)
    if len(frames) < MIN_NOTE_FRAMES * len(intervals) or np.diff(frames).max() > MAX_GAP_FRAMES:
        return None
    pitches = curve[frames]
    tonics = np.percentile(pitches, 97) - max(intervals) + np.arange(-2, 1.6, 0.25)
    costs = np.square(np.abs(pitches[:, None, None] - tonics[:, None] - intervals).clip(max=3))
    totals = np.where(np.arange(len(intervals)) == 0, costs[0], np.inf)
    advanced_totals = np.full_like(totals, np.inf)
    has_advanced = np.zeros(costs.shape, bool)
    for frame in range(1, len(frames)):
        advanced_totals[:, 1:] = totals[:, :-1]
        has_advanced[frame] = advanced_totals < totals
        totals = np.minimum(totals, advanced_totals) + costs[frame]

    tonic_index, boundaries = totals[:, -1].argmin(), [len(frames)]
    for frame in range(len(frames) - 1, 0, -1):
        note_index = len(intervals) - len(boundaries)
        if note_index > 0 and has_advanced[frame, tonic_index, note_index]:
            boundaries.append(frame)
    edges = np.array([0, *boundaries[::-1]])
    medians = np.array([np.median(pitches[start:end]) for start, end in itertools.pairwise(edges)])
    if (
        np.diff(edges).min() < MIN_NOTE_FRAMES
        or np.abs(medians - tonics[tonic_index] - intervals).max() > MAX_NOTE_ERROR_SEMITONES
        or totals[tonic_index, -1] > len(frames)
    ):
        return None
    seconds = (np.append(frames, frames[-1] + 1)[edges] - 0.5) / FRAME_RATE_HZ
    return np.stack([seconds[:-1].clip(0), seconds[1:], medians], 1)


def segment_notes(curve: Array) -> Array:
    """Splits `curve` where it is unvoiced or leaves its running mean. Rows are as above."""
    smoothed = np.append(np.where(curve > 0, median_filter(curve, SMOOTHING_FRAMES), 0), 0)
    notes, start = [], 0
    for frame in range(1, len(smoothed)):
        if abs(smoothed[frame] - smoothed[start:frame].mean()) > MAX_NOTE_ERROR_SEMITONES:
            if smoothed[start] > 0 and frame - start >= MIN_NOTE_FRAMES:
                pitch = np.median(curve[start:frame])
                notes.append((start / FRAME_RATE_HZ, frame / FRAME_RATE_HZ, pitch))
            start = frame
    return np.array(notes).reshape(-1, 3)
