"""Electronic tones, from a sine upwards. Users try them first, and no sample resembles them."""

import numpy as np

from training.core import RATE, pitch_to_hz
from training.datasets.instrument import InstrumentKind
from training.rng import Rng, db_to_gain
from training.synthesis.audio.control import velocity_to_db
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part, create_note_table

MAX_PARTIAL_HZ = 7800
WAVETABLE_SIZE = 8192
VIBRATO_PROBABILITY = 0.2
# A looped sample or a reed can have one detuned partial.
DETUNED_PARTIAL_PROBABILITY = 0.35
SYNTH_LEAD_PROGRAM = 80


def render_tones(
    rng: Rng,
    notes: list[Note],
    sample_count: int,
    tuning: float,
    sustain_probability: float = 0.5,
    max_detune_semitones: float = 0,
) -> Part:
    """Renders `notes` with one random waveform and envelope, `tuning` semitones from A = 440 Hz.

    With `sustain_probability` the tones do not decay. Each note is detuned by up to
    `max_detune_semitones`.
    """
    harmonic_count = rng.choice((1, 1, 2, 3, 4, 5, 6, 8, 12, 40, 200))
    harmonic_numbers = np.arange(1, harmonic_count + 1)
    amplitudes = harmonic_numbers ** -rng.uniform(0.6, 2) * (
        harmonic_numbers % 2 + 1e-6 if rng.bernoulli(0.2) else 1
    )
    decay_rate = rng.log_uniform(0.5, 6) * rng.bernoulli(1 - sustain_probability)
    attack_seconds, release_seconds = rng.log_uniform(0.0003, 0.03), rng.log_uniform(0.001, 0.06)
    kind = InstrumentKind.STRUCK if decay_rate else InstrumentKind.ORGAN
    vibrato_depth = rng.uniform(0.1, 1.15) * rng.bernoulli(VIBRATO_PROBABILITY)
    vibrato_hz = rng.uniform(4.5, 7)
    detuned_ratio, detuned_amplitude = 0.0, 0.0
    if harmonic_count > 2 and not decay_rate and rng.bernoulli(DETUNED_PARTIAL_PROBABILITY):
        detuned_index = rng.choice((1, 1, 2))
        detuned_ratio = (detuned_index + 1) * 2 ** (rng.uniform(-1, 1) / 12)
        detuned_amplitude, amplitudes[detuned_index] = rng.uniform(0.3, 1.1), 0

    audio, labels = np.zeros(sample_count, np.float32), []
    for note in (note for note in notes if note.start * RATE < sample_count):
        hz = pitch_to_hz(
            note.pitch + tuning + rng.uniform(-max_detune_semitones, max_detune_semitones)
        )
        duration = min(note.end - note.start, 5 / (decay_rate + 1e-6))
        target = audio[int(note.start * RATE) :][: int(duration * RATE)]
        time = np.arange(len(target)) / RATE
        wavetable = np.fft.irfft(
            [0, *(-1j * amplitudes[harmonic_numbers * hz < MAX_PARTIAL_HZ])], WAVETABLE_SIZE
        )
        # Warps time by the integral of a pitch modulation of ±`vibrato_depth` semitones.
        warp_depth = np.log(2) / 12 * vibrato_depth / (2 * np.pi * vibrato_hz)
        warped_time = (
            time + warp_depth * (1 - np.cos(2 * np.pi * vibrato_hz * time))
            if vibrato_depth
            else time
        )
        wave = (
            wavetable[(hz * WAVETABLE_SIZE * warped_time).astype(int) % WAVETABLE_SIZE]
            / wavetable.std()
        )
        if 0 < detuned_ratio * hz < MAX_PARTIAL_HZ:
            wave += detuned_amplitude * np.sin(2 * np.pi * detuned_ratio * hz * warped_time)
        envelope = np.exp(-decay_rate * time) * np.clip(
            np.minimum(time / attack_seconds, (duration - time) / release_seconds), 0, 1
        )
        strength_db = 0.6 * velocity_to_db(note.velocity)
        target += db_to_gain(strength_db) * envelope * wave
        end = note.start + duration
        labels.append((note.start, end, end, note.pitch, note.velocity, strength_db, kind.family))
    return Part("synth", SYNTH_LEAD_PROGRAM, kind, audio, create_note_table(labels))
