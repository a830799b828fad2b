"""Sounds that must not be transcribed as notes. Each function returns audio at unit RMS."""

import numpy as np
from scipy import fft

from training.core import RATE, Array
from training.datasets.sample_library import SampleLibrary
from training.rng import Rng, compute_rms, db_to_gain
from training.synthesis.audio.sampler import mix_resampled


def normalize_rms(audio: Array) -> Array:
    return np.asarray(audio / compute_rms(audio), np.float32)


def synthesize_room_noise(rng: Rng, sample_count: int) -> Array:
    """Returns noise with a slope from white to brown, and fan-like resonances."""
    octaves = np.log2(np.maximum(fft.rfftfreq(sample_count, 1 / RATE), 20) / 20).astype(np.float32)
    resonances_db = rng.uniform(0, 5) * rng.sample_smooth_noise(900, rng.uniform(15, 100))
    gains = db_to_gain(resonances_db[(100 * octaves).astype(int)] - rng.uniform(0, 7) * octaves)
    spectrum = rng.sample_normal(len(octaves), 2).view(np.complex64)[:, 0] * gains.astype(
        np.float32
    )
    return normalize_rms(fft.irfft(spectrum, sample_count))


def synthesize_hum(rng: Rng, sample_count: int) -> Array:
    """Returns mains hum: a harmonic tone at 50, 60, 100 or 120 Hz."""
    loop_samples = round(RATE / rng.choice((50, 60, 50, 60, 100, 120)) * 3)
    harmonic_numbers = np.arange(1, rng.choice((2, 4, 8, 30)))
    amplitudes = db_to_gain(
        7 * rng.sample_normal(len(harmonic_numbers))
    ) / harmonic_numbers ** rng.uniform(0.5, 2)
    amplitudes[1::2] *= rng.choice((0.05, 1, 3))
    cycles = np.outer(
        np.arange(loop_samples) * 3 / loop_samples, harmonic_numbers
    ) + rng.numpy_generator.random(len(harmonic_numbers))
    return normalize_rms(np.resize(np.sin(2 * np.pi * cycles) @ amplitudes, sample_count))


def synthesize_knocks(rng: Rng, sample_count: int) -> Array:
    """Returns short noise bursts, like clicks, pedals, chairs and footsteps."""
    audio = np.zeros(sample_count, np.float32)
    coloured_noise = synthesize_room_noise(rng, RATE)
    for _ in range(round(rng.log_uniform(2, 60))):
        decay_samples = rng.log_uniform(0.0005, 0.08) * RATE
        target = audio[rng.randrange(sample_count) :][: int(6 * decay_samples)]
        burst = coloured_noise[rng.randrange(RATE // 2) :][: len(target)]
        target += burst * np.exp(-np.arange(len(target)) / decay_samples) * rng.log_uniform(0.2, 1)
    return normalize_rms(audio)


def synthesize_squeaks(rng: Rng, sample_count: int) -> Array:
    """Returns short gliding tones, like fingers on wound strings or whistling consonants."""
    audio = np.zeros(sample_count, np.float32)
    for _ in range(rng.randint(2, 12)):
        target = audio[rng.randrange(sample_count) :][: int(rng.log_uniform(0.04, 0.2) * RATE)]
        squeak_samples = len(target)
        octaves = rng.uniform(0.1, 0.5) * rng.sample_smooth_noise(
            squeak_samples, squeak_samples / 1.5
        )
        hz = rng.log_uniform(600, 3000) * 2 ** (
            octaves + 0.03 * rng.sample_smooth_noise(squeak_samples, 30)
        )
        phase = 2 * np.pi / RATE * np.cumsum(hz)
        wave = sum(rng.random() * np.sin(k * phase) * (k * hz < RATE / 2) for k in (1, 2, 3))
        target += wave * np.hanning(squeak_samples) * rng.log_uniform(0.3, 1)
    return normalize_rms(audio)


def synthesize_applause(rng: Rng, library: SampleLibrary, sample_count: int) -> Array:
    """Returns two overlapping applause samples at random speeds."""
    audio = np.zeros(sample_count, np.float32)
    for start in (0, rng.randrange(sample_count // 2)):
        mix_resampled(audio[start:], rng.choice(library.applause), rng.uniform(0.7, 1.2))
    return normalize_rms(audio)
