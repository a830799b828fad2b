"""A sample-based synthesizer that randomizes the timbre, tuning and envelope of every note."""

import math

import numba
import numpy as np

from training.core import RATE, Array, pitch_to_hz
from training.datasets.instrument import SAMPLE_RATE, Instrument, InstrumentKind, Sample
from training.rng import Rng, db_to_gain
from training.synthesis.audio.body import add_body_noise
from training.synthesis.audio.control import CONTROL_RATE, CONTROL_SAMPLES, velocity_to_db
from training.synthesis.audio.piano_resonance import add_piano_resonance
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part, create_note_table

MIN_UNDAMPED_PITCH = 90
PIANO_RESONANCE_PROBABILITY = 0.65
WIDE_VIBRATO_PROBABILITY = 0.06


@numba.njit(cache=True, fastmath=True)
def mix_note(
    output: Array,
    sample: Array,
    position: float,
    speeds: Array,
    gains: Array,
    filter_parameters: Array,
) -> None:
    """Adds `sample`, read from `position` with cubic interpolation, to `output`.

    `speeds` and `gains` are control curves. `filter_parameters` sets two shelving filters and one
    echo. The echo's delay drifts, so that each partial beats at a different rate, as on a real
    string.
    """
    low_pole, low_gain, high_pole, high_gain, echo_delay, echo_gain, echo_drift = filter_parameters
    sample_count = min(len(output), (len(gains) - 1) * CONTROL_SAMPLES)
    note = np.zeros(sample_count, np.float32)
    low_state = high_state = 0.0
    for n in range(sample_count):
        index = int(position)
        if index + 3 >= len(sample):
            break
        a, b, c, d = sample[index], sample[index + 1], sample[index + 2], sample[index + 3]
        x = np.float32(position - index)
        value = b + x * (c - a + x * (2 * a - 5 * b + 4 * c - d + x * (3 * (b - c) + d - a))) / 2
        low_state += low_pole * (value - low_state)
        high_state += high_pole * (value - high_state)
        point, fraction = n // CONTROL_SAMPLES, n % CONTROL_SAMPLES / CONTROL_SAMPLES
        gain = gains[point] + fraction * (gains[point + 1] - gains[point])
        note[n] = gain * (value + low_gain * low_state + high_gain * (value - high_state))
        position += speeds[point]
    output[:sample_count] += note
    if echo_gain == 0:
        return
    for n in range(int(echo_delay) + 2, sample_count - 1):
        echo_position = (n - echo_delay) * (1 - echo_drift)
        index = int(echo_position)
        output[n] += echo_gain * (
            note[index] + (echo_position - index) * (note[index + 1] - note[index])
        )


def mix_resampled(output: Array, sample: Array, speed: float) -> None:
    """Adds `sample` to `output` at the core's rate, unfiltered, at `speed` times its pitch."""
    ones = np.ones(int(len(sample) / speed) // CONTROL_SAMPLES + 2)
    speeds = ones * speed * SAMPLE_RATE / RATE
    mix_note(output, sample.astype(np.float32), 0.0, speeds, ones, np.zeros(7))


def compute_one_pole_coefficient(cutoff_hz: float) -> float:
    """Returns the smoothing coefficient of a one-pole low-pass, with a cutoff of at most 6 kHz."""
    return 1 - math.exp(-2 * math.pi * min(cutoff_hz, 6000) / RATE)


class Sampler:
    """Renders one instrument, with random performance parameters that are fixed for a part."""

    def __init__(
        self, rng: Rng, instrument: Instrument, tuning: float, preserve_timbre: bool
    ) -> None:
        """`tuning` is in semitones from A = 440 Hz.

        `preserve_timbre` uses each pitch's nearest sample and alters it little, as on a user's real
        instrument.
        """
        self.rng, self.instrument, kind = rng, instrument, instrument.kind
        self.is_expressive = kind in (
            InstrumentKind.BOWED,
            InstrumentKind.BLOWN,
            InstrumentKind.SUNG,
        )
        self.tuning = tuning + rng.gauss(0, 0.06 if self.is_expressive else 0.02)
        self.detune_sigma = (
            rng.uniform(0.02, 0.12) if self.is_expressive else rng.log_uniform(0.01, 0.05)
        )
        self.stretch_tuning = rng.uniform(-0.03, 0.2) * (kind is InstrumentKind.PIANO)
        self.treble_rolloff_db = rng.uniform(0.15, 0.42) * (kind is InstrumentKind.PIANO)
        self.sample_pitch_offset = rng.gauss(0, 2.5 if self.is_expressive else 1.5)
        self.sample_velocity_offset = rng.gauss(0, 12)
        self.vibrato_depth = rng.uniform(0.05, 0.35) * rng.bernoulli(
            0.8 if kind is InstrumentKind.BOWED else 0.3
        )
        if self.is_expressive and rng.bernoulli(WIDE_VIBRATO_PROBABILITY):
            self.vibrato_depth = rng.uniform(0.35, 1.1)
        self.body_noise_probability = 0.75
        self.slur_probability = rng.uniform(0, 0.9)
        self.release_seconds = (
            rng.log_uniform(0.012, 0.06) if kind.is_sustained else rng.log_uniform(0.02, 0.11)
        )
        self.damping_rate = 0 if kind.is_sustained else rng.uniform(-0.15, 0.6)
        self.low_gain, self.high_gain = rng.uniform(-0.8, 0.8), rng.uniform(-0.6, 0.8)
        self.sample_pitch_velocity = np.array(
            [[item.pitch, item.velocity] for item in instrument.samples]
        )
        self.max_echo_drift = rng.log_uniform(1e-4, 2e-3) * rng.bernoulli(0.7)
        self.coupling_db = rng.uniform(0, 1.5) * (not kind.is_sustained) * rng.bernoulli(0.7)
        self.level_sigma_db = rng.uniform(0.8, 2)
        self.onset_times = np.zeros(0)
        self.timbre_variation = 0.2 if preserve_timbre else 1
        self.notes_by_onset: dict[tuple[int, float], Note] = {}
        self.ring_on_probability = rng.random()
        self.pitch_seed = rng.random()

    def render_part(self, notes: list[Note], sample_count: int) -> Part:
        """Renders and labels `notes`. Those longer than their sample are shortened in place."""
        audio, kind = np.zeros(sample_count, np.float32), self.instrument.kind
        self.onset_times = np.array([note.start for note in notes])
        self.notes_by_onset = {(note.pitch, note.start): note for note in notes}
        labels = []
        previous = None
        for note in notes:
            if note.start * RATE >= sample_count:
                continue
            self._mix_note(audio[int(note.start * RATE) :], note, previous)
            release = min(note.release, note.end)
            attributes = note.velocity, velocity_to_db(note.velocity), kind.family
            labels.append((note.start, note.end, release, note.pitch, *attributes))
            previous = note
        if not kind.is_sustained and self.rng.bernoulli(self.body_noise_probability):
            add_body_noise(self.rng, audio, notes, kind is InstrumentKind.GUITAR)
        if kind is InstrumentKind.PIANO and self.rng.bernoulli(PIANO_RESONANCE_PROBABILITY):
            add_piano_resonance(self.rng, audio, notes, self.tuning, MIN_UNDAMPED_PITCH)
        return Part(
            self.instrument.name, self.instrument.program, kind, audio, create_note_table(labels)
        )

    def _choose_sample(self, note: Note, pitch_rng: Rng) -> Sample:
        """Returns the sample nearest to `note`'s randomly offset pitch and velocity."""
        target = (
            note.pitch + self.timbre_variation * pitch_rng.gauss(self.sample_pitch_offset, 1),
            note.velocity + self.sample_velocity_offset,
        )
        return self.instrument.samples[
            int(np.argmin(np.abs(self.sample_pitch_velocity - target) @ [1, 0.05]))
        ]

    def _mix_note(self, output: Array, note: Note, previous: Note | None) -> None:
        """Adds `note` to `output`, whose first sample is at the note's onset."""
        rng, kind = self.rng, self.instrument.kind
        # Seeded by pitch, so that repetitions of a pitch have the same timbre.
        pitch_rng = Rng(self.pitch_seed, note.pitch)
        sample = self._choose_sample(note, pitch_rng)
        detuning = (rng if self.is_expressive else pitch_rng).gauss(0, self.detune_sigma)
        stretch = self.stretch_tuning * ((note.pitch - 64) / 40) ** 3
        shift_semitones = note.pitch + self.tuning + detuning + stretch - sample.pitch
        speed = 2 ** (shift_semitones / 12) * SAMPLE_RATE / RATE

        is_legato = self.is_expressive and previous is not None and note.start - previous.end < 0.04
        is_repeated = is_legato and previous is not None and previous.pitch == note.pitch
        is_slurred = note.is_slurred or (
            is_legato and rng.bernoulli(self.slur_probability * (0.4 if is_repeated else 1))
        )
        skip_seconds = (
            rng.uniform(0.1, 0.5) if is_slurred else rng.uniform(0, 0.04) * self.is_expressive
        )
        if kind.is_sustained:
            available_seconds = (len(sample.audio) / SAMPLE_RATE - skip_seconds - 0.3) * 2 ** (
                -shift_semitones / 12
            )
            note.end = min(note.end, note.start + available_seconds)

        release = self.release_seconds * rng.log_uniform(0.7, 1.4)
        if kind is InstrumentKind.PIANO:
            release *= 5 if note.pitch >= MIN_UNDAMPED_PITCH else 2 ** ((60 - note.pitch) / 45)
            restrike = self.notes_by_onset.get((note.pitch, note.end))
            if restrike and note.release < note.end and rng.bernoulli(self.ring_on_probability):
                # With the pedal down, a hammer only disturbs the vibration that a string has.
                max_release = min(rng.log_uniform(0.1, 0.6), (restrike.end - restrike.start) / 3)
                release = max(release, max_release)
        duration = note.end - note.start
        time = np.arange(int((duration + 6 * release) * CONTROL_RATE) + 2) / CONTROL_RATE
        release_lead = rng.uniform(0, min(0.05, duration / 3)) * self.is_expressive
        if kind is InstrumentKind.GUITAR:
            # A finger damps slowly, so the release starts early and finishes at the labelled end.
            release_lead = min(release * rng.uniform(1.1, 1.9), duration / 2)
        gains = np.exp(
            -np.maximum(0, time - duration + release_lead) / release - self.damping_rate * time
        )
        gains *= db_to_gain(
            velocity_to_db(note.velocity)
            + pitch_rng.gauss(0, self.level_sigma_db)
            - self.treble_rolloff_db * max(-12, note.pitch - 60)
        )
        bend = np.zeros(len(time))
        if self.is_expressive:
            attack_seconds = (
                rng.log_uniform(0.015, 0.07) if is_slurred else rng.log_uniform(0.006, 0.09)
            )
            gains *= np.minimum(1, time / attack_seconds) * db_to_gain(
                2 * rng.sample_smooth_noise(len(time), 90)
            )
            bend = self._sample_pitch_bend(time)
            if previous and is_slurred and rng.bernoulli(0.25):
                bend += np.clip(previous.pitch - note.pitch, -2, 2) * np.exp(-time / 0.02)
        elif is_slurred:
            gains *= np.minimum(1, time / 0.01)
        elif self.coupling_db:
            # The other notes' onsets perturb a ringing string, which must not count as an onset.
            coupling_points = ((self.onset_times - note.start) * CONTROL_RATE).astype(int)
            coupling_points = coupling_points[
                (coupling_points > 10) & (coupling_points < len(time))
            ]
            steps_db = np.zeros(len(time))
            steps_db[coupling_points] = self.coupling_db * rng.sample_normal(len(coupling_points))
            gains *= db_to_gain(np.clip(np.cumsum(steps_db), -4, 4))
            bend[coupling_points] = (
                0.15 * self.coupling_db * rng.sample_normal(len(coupling_points))
            )

        if kind is InstrumentKind.GUITAR and self.vibrato_depth and rng.bernoulli(0.25):
            bend += self._sample_pitch_bend(time)

        hz = pitch_to_hz(note.pitch)
        echo_gain = pitch_rng.uniform(-0.65, 0.65) * self.timbre_variation**0.5
        high_gain = self.high_gain + (note.velocity - sample.velocity) / 100
        shelf_parameters = [
            compute_one_pole_coefficient(1.2 * hz),
            self.low_gain,
            compute_one_pole_coefficient(3 * hz + 500),
            max(-0.9, high_gain),
        ]
        source_samples = int(skip_seconds * SAMPLE_RATE + 1.2 * speed * len(time) * CONTROL_SAMPLES)
        mix_note(
            output,
            sample.audio[:source_samples].astype(np.float32),
            skip_seconds * SAMPLE_RATE + rng.random(),
            speed * 2 ** (bend / 12),
            gains / math.hypot(1, echo_gain),
            np.array(
                [
                    *shelf_parameters,
                    pitch_rng.uniform(4, 90),
                    echo_gain,
                    self.max_echo_drift * pitch_rng.random(),
                ]
            ),
        )

    def _sample_pitch_bend(self, time: Array) -> Array:
        """Returns the pitch deviation in semitones at each `time`: vibrato, attack and drift."""
        rng = self.rng
        phase = 2 * np.pi * (rng.uniform(4.5, 7) * time + rng.random())
        vibrato = self.vibrato_depth * np.minimum(1, time / rng.uniform(0.05, 0.4)) * np.sin(phase)
        attack_bend = rng.gauss(-0.05, 0.2) * np.exp(-time / rng.log_uniform(0.02, 0.08))
        return np.asarray(vibrato + attack_bend + 0.04 * rng.sample_smooth_noise(len(time), 50))
