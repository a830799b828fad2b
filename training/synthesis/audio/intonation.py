"""Pitch and gain curves for a voice or a wind instrument."""

import dataclasses
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from training.core import HOP, RATE, Array
from training.datasets.instrument import InstrumentKind
from training.rng import Rng, db_to_gain
from training.synthesis.audio.control import (
    CONTROL_RATE,
    CONTROL_SAMPLES,
    get_control_slice,
    velocity_to_db,
)
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part, create_note_table

LEGATO_GAP_SECONDS = 0.04
# Scales `velocity_to_db`, since voices and winds have less dynamic range than a piano.
DYNAMIC_RANGE_SCALE = 0.6
MIN_VOICED_GAIN = 0.02
# How far into the preceding consonant an onset is labelled. Annotators disagree: some mark the
# vowel, and others a voiced consonant.
ONSET_CONSONANT_FRACTION = 0.3
MAX_ONSET_LEAD_SECONDS = 0.03
# The part's name and General MIDI program.
IDENTITY_BY_KIND = {InstrumentKind.SUNG: ("voice", 53), InstrumentKind.BLOWN: ("synth wind", 82)}


@dataclass
class PitchExpression:
    """One performer's intonation parameters. Depths and `pitch_sigma` are in semitones."""

    pitch_sigma: float
    vibrato_depth: float
    vibrato_hz: float
    scoop_depth: float
    max_scoop_seconds: float
    drift_depth: float
    glide_seconds: float

    @staticmethod
    def sample_for_voice(rng: Rng) -> "PitchExpression":
        return PitchExpression(
            pitch_sigma=rng.uniform(0.06, 0.4),
            vibrato_depth=rng.log_uniform(0.1, 1.25) * rng.bernoulli(0.55),
            vibrato_hz=rng.uniform(4.6, 6.8),
            scoop_depth=rng.uniform(0.3, 2),
            max_scoop_seconds=rng.uniform(0.08, 0.25),
            drift_depth=rng.uniform(0, 0.7),
            glide_seconds=rng.uniform(0.012, 0.05),
        )

    @staticmethod
    def sample_for_wind(rng: Rng) -> "PitchExpression":
        return PitchExpression(
            pitch_sigma=rng.uniform(0.02, 0.1),
            vibrato_depth=rng.log_uniform(0.08, 1.1 if rng.bernoulli(0.2) else 0.3)
            * rng.bernoulli(0.6),
            vibrato_hz=rng.uniform(4.6, 6.8),
            scoop_depth=rng.uniform(0, 0.3),
            max_scoop_seconds=0.12,
            drift_depth=0,
            glide_seconds=rng.uniform(0.003, 0.012),
        )


def is_legato(
    previous: Note | None, note: Note, max_gap_seconds: float = LEGATO_GAP_SECONDS
) -> bool:
    """Returns whether `note` starts less than `max_gap_seconds` after `previous` ends."""
    return previous is not None and note.start - previous.end < max_gap_seconds


def sample_pitch_curve(
    rng: Rng, notes: list[Note], consonant_durations: list[float], point_count: int, is_sung: bool
) -> Array:
    """Returns the fractional MIDI pitch at each control point, with scoops, drift and vibrato.

    `consonant_durations` has the seconds of consonant before each note.
    """
    expression = (
        PitchExpression.sample_for_voice(rng) if is_sung else PitchExpression.sample_for_wind(rng)
    )
    pitch, vibrato = np.full(point_count, float(notes[0].pitch)), np.zeros(point_count)
    for previous, note, consonant_seconds in zip(
        [None, *notes], notes, consonant_durations, strict=False
    ):
        span, duration = get_control_slice(note.start, note.end), note.end - note.start
        time = np.arange(len(pitch[span])) / CONTROL_RATE
        scoop = expression.scoop_depth * rng.gauss(-0.4, 0.6)
        # The pitch usually changes during the consonant, before the perceived onset.
        lead_seconds = consonant_seconds * min(1, rng.uniform(0.2, 1.8))
        if not is_legato(previous, note, 0.1 + consonant_seconds):
            lead_seconds = 0.1 + consonant_seconds
        lead_span = get_control_slice(note.start - lead_seconds, note.start)
        pitch[lead_span.start :] = note.pitch + np.clip(
            rng.gauss(0, expression.pitch_sigma), -0.5, 0.5
        )
        pitch[lead_span] += scoop - rng.uniform(0, 0.8) * (consonant_seconds > 0)
        scoop_seconds = min(duration / 3.5, rng.log_uniform(0.02, expression.max_scoop_seconds))
        fall = expression.scoop_depth * rng.gauss(-0.3, 0.6)
        pitch[span] += (
            scoop * np.exp(-time / scoop_seconds)
            + expression.drift_depth * rng.gauss(0, 1) * (time / duration - 0.5)
            + fall * np.exp((time - duration) / min(duration / 6, rng.log_uniform(0.02, 0.08)))
        )
        vibrato_ramp = np.clip(time / rng.log_uniform(0.05, 0.5) - 0.3, 0, 1)
        cycles = expression.vibrato_hz * rng.uniform(0.93, 1.07) * time + rng.random()
        vibrato[span] = expression.vibrato_depth * vibrato_ramp * np.sin(2 * np.pi * cycles)

    pitch = gaussian_filter1d(pitch, expression.glide_seconds * CONTROL_RATE)
    slow_noise = 0.7 * rng.sample_smooth_noise(point_count, 35) + 0.3 * rng.sample_smooth_noise(
        point_count, 5
    )
    jitter = rng.log_uniform(0.01, 0.15) * is_sung * rng.sample_smooth_noise(point_count, 1.5)
    pitch += gaussian_filter1d(vibrato, 2) + min(expression.pitch_sigma, 0.22) * slow_noise + jitter
    return np.asarray(pitch)


def sample_gain_curve(rng: Rng, notes: list[Note], point_count: int) -> Array:
    """Returns the linear gain at each control point. It is zero in rests."""
    gain = np.zeros(point_count)
    for previous, note in zip([None, *notes], notes, strict=False):
        span = get_control_slice(note.start, note.end)
        fade_db = np.linspace(0, rng.gauss(-3, 4), len(gain[span]))
        gain[span] = db_to_gain(DYNAMIC_RANGE_SCALE * velocity_to_db(note.velocity) + fade_db)
        if previous and is_legato(previous, note):
            gain[get_control_slice(previous.end, note.start)] = gain[span][:1].sum()
    return np.asarray(
        gain
        * db_to_gain(
            1.5 * rng.sample_smooth_noise(point_count, 45)
            + 0.5 * rng.sample_smooth_noise(point_count, 5)
        )
    )


def sample_vocal_fry_gain(rng: Rng, f0_hz: Array, sample_count: int) -> Array:
    """Returns a per-sample gain with intermittent modulation at half of `f0_hz` (vocal fry)."""
    depth = np.clip(rng.sample_smooth_noise(len(f0_hz), 40) - rng.uniform(0.5, 2), 0, 0.7)
    phase = np.pi / RATE * np.cumsum(np.repeat(f0_hz, CONTROL_SAMPLES)[:sample_count], dtype=float)
    return np.asarray(
        1 + np.repeat(depth, CONTROL_SAMPLES)[:sample_count] * np.sin(phase), np.float32
    )


def adjust_label_times(notes: list[Note], consonant_durations: list[float]) -> list[Note]:
    """Moves each onset just before its vowel, and each end to the start of the next consonant."""
    adjusted = []
    for index, (note, consonant_seconds) in enumerate(zip(notes, consonant_durations, strict=True)):
        start = max(
            0,
            note.start - min(ONSET_CONSONANT_FRACTION * consonant_seconds, MAX_ONSET_LEAD_SECONDS),
        )
        end = note.end
        if index + 1 < len(notes):
            end = min(end, notes[index + 1].start - consonant_durations[index + 1])
        end = max(end, (note.start + note.end) / 2)
        adjusted.append(dataclasses.replace(note, start=start, end=end))
    return adjusted


def create_gliding_part(
    kind: InstrumentKind, audio: Array, notes: list[Note], pitch: Array, tuning: float, gain: Array
) -> Part:
    """Builds a melody part whose labels follow the control curves `pitch` and `gain`."""

    def create_label(note: Note) -> tuple[float, ...]:
        # The perceived pitch of a sliding or detuned note is the semitone nearest its median.
        curve = pitch[get_control_slice(note.start, note.end)]
        labelled_pitch = round(np.median(curve)) if len(curve) else note.pitch
        strength_db = DYNAMIC_RANGE_SCALE * velocity_to_db(note.velocity)
        return (
            note.start,
            note.end,
            note.end,
            labelled_pitch,
            note.velocity,
            strength_db,
            kind.family,
        )

    curve = ((pitch + tuning) * (gain > MIN_VOICED_GAIN))[:: HOP // CONTROL_SAMPLES]
    name, program = IDENTITY_BY_KIND[kind]
    labels = create_note_table(map(create_label, notes))
    return Part(name, program, kind, audio.astype(np.float32), labels, "melody", pitch_curve=curve)
