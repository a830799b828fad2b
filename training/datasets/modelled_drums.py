"""Physically modelled drums and cymbals, which keep the networks from overfitting.

There are too few recorded ones.
"""

import numpy as np

from training.core import Array
from training.datasets.drums import STROKE_SECONDS, Drum, DrumNote
from training.datasets.instrument import SAMPLE_RATE, trim_and_normalize
from training.datasets.modelled_strings import sum_damped_sinusoids
from training.rng import Rng, compute_rms, db_to_gain

VARIANT_COUNT = 24
STROKE_COUNT = 3
SAMPLE_TIMES = np.arange(STROKE_SECONDS * SAMPLE_RATE) / SAMPLE_RATE
MAX_HZ = 7600

# The range of the lowest strong partial in Hz, the range of the decay time in seconds, and the gain
# of the stick noise.
CYMBAL_PARAMETERS = {
    DrumNote.CLOSED_HAT: ((1500, 7000), (0.012, 0.06), 0.5),
    DrumNote.PEDAL_HAT: ((400, 4000), (0.01, 0.04), 0.2),
    DrumNote.OPEN_HAT: ((800, 6000), (0.12, 0.45), 0.4),
    DrumNote.RIDE: ((500, 4500), (0.5, 2.2), 2.5),
    DrumNote.CRASH: ((300, 2000), (0.4, 1.5), 0.3),
}
# The range of the fundamental in Hz, the range of the decay time in seconds, and the gain of the
# snare wires.
MEMBRANE_PARAMETERS = {
    DrumNote.KICK: ((42, 85), (0.025, 0.14), 0),
    DrumNote.SNARE: ((150, 330), (0.02, 0.09), 1),
    DrumNote.FLOOR_TOM: ((65, 110), (0.1, 0.45), 0),
    DrumNote.MIDDLE_TOM: ((95, 160), (0.08, 0.35), 0),
    DrumNote.HIGH_TOM: ((130, 230), (0.07, 0.3), 0),
}
# The mode frequencies of an ideal circular membrane, relative to its fundamental.
MODE_RATIOS = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5])


def compute_band_gains(hz: Array, low_hz: float, high_hz: float) -> Array:
    """Returns the gain at each of `hz` of a band-pass with second-order slopes."""
    return np.asarray((hz / low_hz) ** 2 / (1 + (hz / low_hz) ** 2) / (1 + (hz / high_hz) ** 2))


def synthesize_noise_burst(rng: Rng, low_hz: float, high_hz: float, decay_seconds: float) -> Array:
    """Returns exponentially decaying noise between `low_hz` and `high_hz`, with initial RMS 1."""
    hz = np.fft.rfftfreq(len(SAMPLE_TIMES), 1 / SAMPLE_RATE)
    gains = compute_band_gains(hz, low_hz, high_hz) * (hz < MAX_HZ)
    noise = np.fft.irfft(np.fft.rfft(rng.sample_normal(len(SAMPLE_TIMES))) * gains)
    return np.asarray(noise / compute_rms(noise) * np.exp(-SAMPLE_TIMES / decay_seconds))


def synthesize_cymbal(rng: Rng, drum_note: DrumNote) -> Drum:
    """Synthesizes a random cymbal from inharmonic partials, a noise wash and a stick transient."""
    low_hz_range, decay_range, base_stick_gain = CYMBAL_PARAMETERS[drum_note]
    low_hz, decay_seconds = rng.log_uniform(*low_hz_range), rng.log_uniform(*decay_range)
    hz = rng.numpy_generator.uniform(250, MAX_HZ, round(rng.log_uniform(40, 300)))
    amplitudes = compute_band_gains(hz, low_hz, rng.log_uniform(4000, 30000)) * db_to_gain(
        7 * rng.sample_normal(len(hz))
    )
    partial_decay_seconds = (
        decay_seconds
        * (hz / 4000) ** -rng.uniform(0, 0.6)
        * np.exp(0.3 * rng.sample_normal(len(hz)))
    )
    poles = np.exp((2j * np.pi * hz - 1 / partial_decay_seconds) / SAMPLE_RATE)
    wash_gain, stick_gain = rng.log_uniform(0.1, 2), base_stick_gain * rng.log_uniform(0.4, 2.5)
    stick_hz, stick_seconds = rng.log_uniform(2000, 7000), rng.log_uniform(0.005, 0.06)

    def synthesize_stroke() -> Array:
        initial_phasors = amplitudes * (
            rng.sample_normal(len(hz)) + 1j * rng.sample_normal(len(hz))
        )
        audio = sum_damped_sinusoids(
            initial_phasors / np.linalg.norm(amplitudes), poles, len(SAMPLE_TIMES)
        )
        audio += wash_gain * synthesize_noise_burst(rng, 1.5 * low_hz, 20000, 0.7 * decay_seconds)
        return trim_and_normalize(
            audio
            + stick_gain
            * synthesize_noise_burst(rng, stick_hz, 20000, min(decay_seconds, stick_seconds))
        )

    return Drum(drum_note, [synthesize_stroke() for _ in range(STROKE_COUNT)])


def synthesize_membrane_drum(rng: Rng, drum_note: DrumNote) -> Drum:
    """Synthesizes a random drum from membrane modes, a beater click and snare-wire noise."""
    hz_range, decay_range, base_wire_gain = MEMBRANE_PARAMETERS[drum_note]
    hz, decay_seconds = rng.log_uniform(*hz_range), rng.log_uniform(*decay_range)
    # The stroke stretches the membrane, so the pitch starts high and falls.
    pitch_drop = (
        rng.log_uniform(0.1, 2) if drum_note is DrumNote.KICK else rng.log_uniform(0.03, 0.4)
    )
    phase = np.cumsum(
        hz * (1 + pitch_drop * np.exp(-SAMPLE_TIMES / (decay_seconds * rng.uniform(0.2, 0.8))))
    )
    ratios = MODE_RATIOS * np.exp(0.05 * rng.sample_normal(len(MODE_RATIOS)))
    modes = np.sin(2 * np.pi / SAMPLE_RATE * np.outer(ratios, phase))
    modes *= np.exp(-np.outer(ratios, SAMPLE_TIMES) / decay_seconds)
    amplitudes = ratios ** -rng.uniform(1, 4)
    beater_gain, beater_hz = rng.log_uniform(0.05, 0.8), rng.log_uniform(500, 5000)
    wire_gain = base_wire_gain * rng.log_uniform(0.25, 2.5)
    wire_parameters = (
        rng.log_uniform(300, 2500),
        rng.log_uniform(2500, 12000),
        rng.log_uniform(0.03, 0.16),
    )

    def synthesize_stroke() -> Array:
        body = (amplitudes * db_to_gain(3 * rng.sample_normal(len(amplitudes)))) @ modes
        click = beater_gain * synthesize_noise_burst(
            rng, 150, beater_hz, rng.log_uniform(0.004, 0.015)
        )
        return trim_and_normalize(
            body + click + wire_gain * synthesize_noise_burst(rng, *wire_parameters)
        )

    return Drum(drum_note, [synthesize_stroke() for _ in range(STROKE_COUNT)])


def synthesize_drums() -> list[Drum]:
    return [
        synthesize(Rng("drum", drum_note.name, index), drum_note)
        for synthesize, drum_notes in (
            (synthesize_cymbal, CYMBAL_PARAMETERS),
            (synthesize_membrane_drum, MEMBRANE_PARAMETERS),
        )
        for drum_note in drum_notes
        for index in range(VARIANT_COUNT)
    ]
