"""Physically modelled pianos and guitars, which keep the decoder from overfitting.

There are too few recorded ones.
"""

from dataclasses import dataclass

import numba
import numpy as np
from scipy.signal import butter, sosfilt

from training.core import Array, pitch_to_hz
from training.datasets.instrument import (
    SAMPLE_RATE,
    Instrument,
    InstrumentKind,
    Sample,
    trim_and_normalize,
)
from training.rng import Rng, compute_rms, db_to_gain

MAX_PARTIAL_HZ = 7400
INSTRUMENT_COUNTS = {InstrumentKind.PIANO: 30, InstrumentKind.GUITAR: 24}


@numba.njit(cache=True, fastmath=True)
def sum_damped_sinusoids(initial_phasors: Array, poles: Array, sample_count: int) -> Array:
    """Returns the sum of decaying sinusoids, `sample_count` samples long.

    Each is the imaginary part of one of `initial_phasors`, multiplied by its complex pole once per
    sample.
    """
    real, imag = initial_phasors.real.copy(), initial_phasors.imag.copy()
    cosine, sine = poles.real.copy(), poles.imag.copy()
    audio = np.zeros(sample_count, np.float32)
    for n in range(sample_count):
        total = 0.0
        for k in range(len(real)):
            real[k], imag[k] = (
                real[k] * cosine[k] - imag[k] * sine[k],
                real[k] * sine[k] + imag[k] * cosine[k],
            )
            total += imag[k]
        audio[n] = total
    return audio


@dataclass
class StringModel:
    """The parameters that all notes of one instrument share.

    `body_response_db` has 8 points per octave, from 20 Hz.
    """

    inharmonicity: float
    strike_position: float
    brightness_hz: float
    spectral_slope: float
    radiation_cutoff_hz: float
    decay_seconds: float
    unison_cents: float
    attack_noise_db: float
    body_response_db: Array


def synthesize_attack_noise(rng: Rng, brightness_hz: float) -> Array:
    """Returns 0.5 s of decaying band-passed noise: the impact of a hammer or finger on the body."""
    time = np.arange(SAMPLE_RATE // 2) / SAMPLE_RATE
    burst = rng.sample_normal(len(time)) * np.exp(-time / rng.log_uniform(0.015, 0.08))
    sections = butter(1, [60, min(brightness_hz, 5000)], "bandpass", fs=SAMPLE_RATE, output="sos")
    return np.asarray(sosfilt(sections, burst))


def synthesize_string_note(rng: Rng, model: StringModel, pitch: int, velocity: int) -> Array:
    """Synthesizes one note from inharmonic decaying partials and attack noise."""
    inharmonicity = model.inharmonicity * (
        np.exp((pitch - 60) * 0.085) + 0.4 * np.exp((30 - pitch) * 0.06)
    )
    partial_numbers = np.arange(1, 90)
    hz = (
        pitch_to_hz(pitch)
        * partial_numbers
        * np.sqrt((1 + inharmonicity * partial_numbers**2) / (1 + inharmonicity))
    )
    partial_numbers, hz = partial_numbers[hz < MAX_PARTIAL_HZ], hz[hz < MAX_PARTIAL_HZ]

    cutoff_hz = model.brightness_hz * (velocity / 80) ** 0.9 * 2 ** ((pitch - 60) / 40)
    amplitudes = (
        np.abs(np.sin(np.pi * partial_numbers * model.strike_position)) + 0.08
    ) / partial_numbers**model.spectral_slope
    amplitudes /= (1 + (hz / cutoff_hz) ** 2) * (1 + (model.radiation_cutoff_hz / hz) ** 3)
    body_db = np.interp(
        np.log2(hz / 20) * 8, np.arange(len(model.body_response_db)), model.body_response_db
    )
    amplitudes *= db_to_gain(body_db + 3 * rng.sample_normal(len(hz)))

    # Each partial has one fast-decaying component and two slow ones, detuned so that they beat.
    decay_seconds = (
        model.decay_seconds * 2 ** ((60 - pitch) / 22) / (1 + hz / 2500 + partial_numbers / 25)
    )
    decay_seconds = (
        decay_seconds * np.exp(0.35 * rng.sample_normal(3, len(hz))) * [[0.25], [1], [1.6]]
    )
    detuned_hz = hz * 2 ** (model.unison_cents * rng.sample_normal(3, 1) / 1200)
    initial_phasors = (
        amplitudes * [[1], [0.3], [0.12]] * np.exp(0.4j * rng.sample_normal(3, len(hz)))
    )
    initial_phasors *= np.exp(2j * np.pi * rng.numpy_generator.random(len(hz)))
    poles = np.exp((2j * np.pi * detuned_hz - 1 / decay_seconds) / SAMPLE_RATE)
    audio = sum_damped_sinusoids(
        initial_phasors.ravel(), poles.ravel(), int(SAMPLE_RATE * min(8, 9 * decay_seconds.max()))
    )

    audio = np.pad(audio, (0, max(0, SAMPLE_RATE - len(audio))))
    attack_samples = int(SAMPLE_RATE * rng.log_uniform(0.002, 0.012))
    audio[:attack_samples] *= np.linspace(0, 1, attack_samples)
    attack_noise = synthesize_attack_noise(rng, cutoff_hz)
    noise_gain = db_to_gain(model.attack_noise_db + 0.35 * max(0, pitch - 60))
    audio[: len(attack_noise)] += (
        attack_noise * noise_gain * compute_rms(audio[:2400]) / compute_rms(attack_noise[:2400])
    )
    return audio


def synthesize_instrument(rng: Rng, kind: InstrumentKind) -> Instrument:
    """Draws a random `StringModel` and renders every third pitch at two velocities."""
    is_piano = kind is InstrumentKind.PIANO
    model = StringModel(
        inharmonicity=rng.log_uniform(2e-4, 6e-4) if is_piano else rng.log_uniform(1e-5, 8e-5),
        strike_position=rng.uniform(0.105, 0.135) if is_piano else rng.uniform(0.1, 0.3),
        brightness_hz=rng.log_uniform(700, 2400) if is_piano else rng.log_uniform(900, 5000),
        spectral_slope=rng.uniform(0.4, 1.1) if is_piano else rng.uniform(0.7, 1.5),
        radiation_cutoff_hz=rng.uniform(60, 170),
        decay_seconds=rng.log_uniform(1.2, 3) if is_piano else rng.log_uniform(0.7, 2),
        unison_cents=rng.log_uniform(0.4, 2.5),
        attack_noise_db=rng.uniform(-26, -12),
        body_response_db=rng.uniform(2, 5) * rng.sample_normal(72),
    )
    name, program, min_pitch, max_pitch = (
        ("piano", 0, 21, 108) if is_piano else ("guitar", 25, 40, 84)
    )
    samples = [
        Sample(
            trim_and_normalize(synthesize_string_note(rng, model, pitch, velocity)), pitch, velocity
        )
        for pitch in range(min_pitch + 1, max_pitch + 1, 3)
        for velocity in (45, 90)
    ]
    return Instrument(name, kind, min_pitch, max_pitch, samples, program, is_recorded=False)


def synthesize_instruments() -> list[Instrument]:
    return [
        synthesize_instrument(Rng(kind.name, index), kind)
        for kind, count in INSTRUMENT_COUNTS.items()
        for index in range(count)
    ]
