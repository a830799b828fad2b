"""Random frequency responses of rooms and microphones.

Each is the real FFT of an impulse response of `RESPONSE_SAMPLES` samples.
"""

from collections.abc import Sequence

import numpy as np
from scipy import fft

from training.core import RATE, Array
from training.rng import Rng, db_to_gain

MEASURED_ROOM_PROBABILITY = 0.25
RESPONSE_SAMPLES = 2 * RATE
_BIN_HZ = np.maximum(fft.rfftfreq(RESPONSE_SAMPLES, 1 / RATE), 10).astype(np.float32)
_SAMPLE_TIMES = (np.arange(RESPONSE_SAMPLES) / RATE).astype(np.float32)


def sample_synthetic_reverb(rng: Rng) -> Array:
    """Returns the response of early reflections and a diffuse tail whose treble decays faster."""
    rt60_seconds = rng.log_uniform(0.2, 2.4)
    fade_in = np.clip(_SAMPLE_TIMES / rng.uniform(0.005, 0.05) - 0.2, 0, 1)
    bass, treble = (
        fft.rfft(
            rng.sample_normal(RESPONSE_SAMPLES) * fade_in * np.exp(-6.9 * _SAMPLE_TIMES / decay)
        )
        for decay in (rt60_seconds, rt60_seconds * rng.uniform(0.4, 0.9))
    )
    bass_weight = 1 / (1 + (_BIN_HZ / rng.log_uniform(700, 3000)) ** 2)
    tail = bass * bass_weight + treble * (1 - bass_weight)
    tail *= db_to_gain(rng.uniform(-20, 5)) / np.sqrt(np.mean(np.abs(tail[:6000]) ** 2))
    early = np.zeros(RESPONSE_SAMPLES, np.float32)
    for _ in range(rng.randint(1, 8)):
        early[int(RATE * rng.log_uniform(0.001, 0.04))] += rng.gauss(0, 0.25)
    return np.asarray(tail + fft.rfft(early))


def sample_equaliser(rng: Rng) -> Array:
    """Returns the response of a random filter. It is minimum-phase, so it has no pre-echo."""
    octaves = np.log2(_BIN_HZ / 10)
    resonances_db = rng.uniform(1, 5) * rng.sample_smooth_noise(1000, rng.uniform(40, 150))
    gain = db_to_gain(
        resonances_db[(100 * octaves).astype(int)] + rng.gauss(0, 1.3) * (octaves - 5.5)
    )
    gain /= np.sqrt(1 + (rng.log_uniform(20, 300 if rng.bernoulli(0.2) else 90) / _BIN_HZ) ** 4)
    if rng.bernoulli(0.2):
        gain /= np.sqrt(1 + (_BIN_HZ / rng.uniform(3000, 7500)) ** rng.choice((4, 12, 40)))
    cepstrum = fft.irfft(np.log(gain + 1e-4).astype(np.float32))
    cepstrum[1 : RESPONSE_SAMPLES // 2] *= 2
    cepstrum[RESPONSE_SAMPLES // 2 + 1 :] = 0
    return np.asarray(np.exp(fft.rfft(cepstrum)))


def sample_measured_reverb(rng: Rng, impulse_response: Array) -> Array:
    """Returns the response of a measured room, randomly time-scaled, damped and attenuated."""
    positions = np.arange(RESPONSE_SAMPLES) * rng.log_uniform(0.75, 1.3)
    response = np.interp(
        positions, np.arange(len(impulse_response)), impulse_response, right=0
    ).astype(np.float32)
    response *= np.exp(-_SAMPLE_TIMES * rng.uniform(0, 4))
    response *= db_to_gain(rng.uniform(-14, 6)) / np.linalg.norm(response)
    return np.asarray(fft.rfft(response))


def sample_reverb(rng: Rng, rooms: Sequence[Array]) -> Array:
    """Returns a measured or synthetic reverb response, without the direct path."""
    if rooms and rng.bernoulli(MEASURED_ROOM_PROBABILITY):
        return sample_measured_reverb(rng, rng.choice(rooms))
    return sample_synthetic_reverb(rng)


def sample_channel_response(rng: Rng, rooms: Sequence[Array]) -> Array:
    """Returns the combined response of a microphone and, usually, a room."""
    return sample_equaliser(rng) * (1 + sample_reverb(rng, rooms) if rng.bernoulli(0.88) else 1)


def apply_frequency_response(audio: Array, spectrum: Array) -> Array:
    """Convolves `audio` with the filter whose response is `spectrum`, keeping its length."""
    sample_count = len(audio)
    response = fft.irfft(spectrum).astype(np.float32)
    fft_size = fft.next_fast_len(sample_count + RESPONSE_SAMPLES, real=True)
    return np.asarray(
        fft.irfft(fft.rfft(audio, fft_size) * fft.rfft(response, fft_size))[:sample_count]
    )
