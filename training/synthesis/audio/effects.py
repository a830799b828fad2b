"""Studio effects, with random parameters."""

import io
from collections.abc import Sequence

import numba
import numpy as np
import soundfile
from scipy.signal import butter, oaconvolve, resample_poly, sosfilt

from training.core import RATE, Array
from training.rng import Rng, compute_rms, db_to_gain

_OVERSAMPLING_FILTER = np.sinc(np.arange(-10, 11) * 0.45) * np.kaiser(21, 5) * 0.45


def apply_band_pass(audio: Array, low_hz: float, high_hz: float, order: int) -> Array:
    """Filters `audio` with a Butterworth band-pass of the given `order`."""
    sections = butter(order, [low_hz, high_hz], "bandpass", fs=RATE, output="sos")
    return np.asarray(sosfilt(sections.astype(np.float32), audio), np.float32)


@numba.njit(cache=True, fastmath=True)
def _apply_saturation(audio: Array, bias: float) -> Array:
    """Applies x / sqrt(1 + x²), averaged between adjacent samples to reduce aliasing."""
    output = np.zeros_like(audio)
    for n in range(1, len(audio)):
        current, previous = audio[n] + bias, audio[n - 1] + bias
        output[n] = (current + previous) / (
            np.sqrt(1 + current * current) + np.sqrt(1 + previous * previous)
        )
    return np.asarray(output - np.float32(bias / np.sqrt(1 + bias * bias)))


def apply_amplifier(rng: Rng, audio: Array, drive: float, cabinets: Sequence[Array] = ()) -> Array:
    """Simulates a valve amplifier and its cabinet, preserving the RMS.

    A `drive` of 1 barely distorts, and 50 suits metal. Half of the cabinets are measured impulse
    responses from `cabinets`, if there are any.
    """
    prefiltered = apply_band_pass(audio, rng.log_uniform(60, 700), 7000, 1)
    window = _OVERSAMPLING_FILTER.astype(np.float32)
    oversampled = resample_poly(
        prefiltered * np.float32(drive / compute_rms(prefiltered)), 2, 1, window=window
    )
    clipped = resample_poly(
        _apply_saturation(oversampled, rng.uniform(0, 0.6)), 1, 2, window=window
    )
    if cabinets and rng.bernoulli(0.5):
        cabinet_output = oaconvolve(clipped, rng.choice(cabinets))[: len(clipped)]
    else:
        cabinet_output = apply_band_pass(clipped, rng.uniform(60, 130), rng.uniform(3000, 6000), 2)
    scooped = cabinet_output - rng.uniform(0, 0.7) * apply_band_pass(cabinet_output, 350, 1100, 1)
    return np.asarray(scooped * np.float32(compute_rms(audio) / compute_rms(scooped)))


def apply_chorus(rng: Rng, audio: Array) -> Array:
    """Adds a copy with a modulated delay, like a chorus pedal, rotary speaker or second reed."""
    indices = np.arange(len(audio))
    lfo_hz, cents = rng.log_uniform(0.3, 6.5), rng.uniform(4, 20)
    depth_samples = cents * np.log(2) / 1200 * RATE / (2 * np.pi * lfo_hz)
    lfo = np.sin((2 * np.pi * lfo_hz / RATE * indices).astype(np.float32))
    delayed = np.interp(indices - rng.uniform(20, 200) - depth_samples * (1 + lfo), indices, audio)
    wet_gain = rng.uniform(0.3, 0.9)
    return np.asarray((audio + wet_gain * delayed) / np.hypot(1, wet_gain), np.float32)


def apply_echo(rng: Rng, audio: Array, delay_seconds: float) -> Array:
    """Adds one quiet repeat after `delay_seconds`."""
    delayed = np.pad(audio, (int(delay_seconds * RATE), 0))[: len(audio)]
    return np.asarray(audio + db_to_gain(rng.uniform(-24, -13)) * delayed, np.float32)


@numba.njit(cache=True, fastmath=True)
def _follow_envelope(audio: Array, attack: float, release: float) -> Array:
    """Returns the peak envelope. `attack` and `release` are per-sample smoothing coefficients."""
    envelope, level = np.zeros_like(audio), 0.0
    for n in range(len(audio)):
        magnitude = abs(audio[n])
        level += (attack if magnitude > level else release) * (magnitude - level)
        envelope[n] = level
    return envelope


def compute_compressor_gain(rng: Rng, audio: Array) -> Array:
    """Returns the linear gain that a random compressor would apply to each sample of `audio`."""
    attack_samples, release_samples = (
        rng.log_uniform(0.001, 0.03) * RATE,
        rng.log_uniform(0.05, 0.4) * RATE,
    )
    threshold = np.float32(compute_rms(audio) * rng.log_uniform(0.4, 2))
    overshoot = np.maximum(
        _follow_envelope(audio, 1 / attack_samples, 1 / release_samples) / threshold, 1
    )
    return np.asarray(overshoot ** np.float32(1 / rng.log_uniform(1.5, 8) - 1))


def apply_lossy_codec(rng: Rng, audio: Array) -> Array:
    """Encodes `audio` as low-bit-rate Vorbis and decodes it. This adds no delay."""
    peak, file = np.abs(audio).max() + np.float32(1e-9), io.BytesIO()
    compression_level = rng.uniform(0.7, 1)
    soundfile.write(file, audio / peak, RATE, format="OGG", compression_level=compression_level)
    file.seek(0)
    return np.asarray(soundfile.read(file, dtype="float32")[0] * peak)
