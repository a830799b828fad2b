"""The sympathetic resonance of a piano's undamped strings, and the noises of its sustain pedal."""

import numpy as np
from scipy import fft
from scipy.signal import fftconvolve

from training.core import LOWEST_PITCH, PITCHES, RATE, Array, pitch_to_hz
from training.rng import Rng, db_to_gain
from training.synthesis.audio.body import synthesize_body_impulses
from training.synthesis.music.piece import Note

RESPONSE_SAMPLES = 2 * RATE
PARTIAL_COUNT = 10
DAMPING_SAMPLES = RATE // 8
# The pedal goes down about this long before the first key that it sustains is released.
PEDAL_LEAD_SECONDS = 0.1
_SAMPLE_TIMES = np.arange(RESPONSE_SAMPLES, dtype=np.float32) / RATE


def _sample_string_response(rng: Rng, min_pitch: int, tuning: float) -> Array:
    """Returns the unit-energy impulse response of the open strings from `min_pitch` up."""
    pitches = np.arange(min_pitch, LOWEST_PITCH + PITCHES)[:, None]
    numbers = np.arange(1, PARTIAL_COUNT + 1)
    inharmonicity = 3e-4 * 2 ** (np.maximum(pitches - 60, -12) / 9)
    fundamentals_hz = pitch_to_hz(pitches + tuning + 0.03 * rng.sample_normal(*pitches.shape))
    partials_hz = fundamentals_hz * numbers * np.sqrt(1 + inharmonicity * (numbers**2 - 1))
    bins = np.rint(partials_hz * RESPONSE_SAMPLES / RATE).astype(int)
    is_audible = bins < RESPONSE_SAMPLES // 2
    spectrum = np.zeros(RESPONSE_SAMPLES // 2 + 1, np.complex64)
    amplitudes = rng.sample_normal(*bins.shape) + 1j * rng.sample_normal(*bins.shape)
    spectrum[bins[is_audible]] = (amplitudes / np.sqrt(numbers))[is_audible]
    response = fft.irfft(spectrum) * np.exp(-_SAMPLE_TIMES * rng.uniform(1, 3))
    return np.asarray(response / np.linalg.norm(response), np.float32)


def _find_pedal_spans(notes: list[Note]) -> list[tuple[int, int]]:
    """Returns the sample ranges in which the pedal sustains released keys."""
    spans: list[tuple[int, int]] = []
    for release, end in sorted((n.release, n.end) for n in notes if n.release < n.end):
        start_index, end_index = int(max(0, release - PEDAL_LEAD_SECONDS) * RATE), int(end * RATE)
        if spans and release * RATE < spans[-1][1]:
            spans[-1] = (spans[-1][0], max(spans[-1][1], end_index))
        else:
            spans.append((start_index, end_index))
    return spans


def add_piano_resonance(
    rng: Rng, audio: Array, notes: list[Note], tuning: float, min_undamped_pitch: int
) -> None:
    """Adds to `audio` in place. The strings from `min_undamped_pitch` up have no dampers."""
    dry = audio.copy()
    treble = fftconvolve(dry, _sample_string_response(rng, min_undamped_pitch, tuning))
    audio += float(db_to_gain(rng.uniform(-42, -24))) * treble[: len(audio)]
    if not (spans := [span for span in _find_pedal_spans(notes) if span[0] < len(audio)]):
        return
    response = _sample_string_response(rng, LOWEST_PITCH, tuning)
    gain = float(db_to_gain(rng.uniform(-28, -12)))
    thumps = synthesize_body_impulses(rng, False)
    thump_gain, swish_gain = (float(db_to_gain(rng.uniform(-55, -25))) for _ in range(2))
    for start, end in spans:
        excitation = gain * dry[start : end + DAMPING_SAMPLES]
        # Lifting the dampers brushes every string.
        swish = excitation[:DAMPING_SAMPLES]
        swish += swish_gain * rng.sample_normal(len(swish)) * np.hanning(len(swish))
        ringing = fftconvolve(excitation, response[: len(excitation)])[: len(excitation)]
        ringing *= np.minimum(1, np.arange(len(ringing), 0, -1) / DAMPING_SAMPLES)
        audio[start : start + len(ringing)] += ringing
        thump = rng.choice(thumps)[: len(audio[end:])]
        audio[end : end + len(thump)] += thump_gain * thump
