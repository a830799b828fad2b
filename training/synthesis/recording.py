"""Turns rendered parts into a scene by simulating a room, a microphone, noise and a codec."""

import dataclasses

import numpy as np

from training.core import HOP, RATE, Array
from training.rng import Rng, compute_rms, db_to_gain
from training.synthesis.audio import distractors, effects, room
from training.synthesis.context import SceneContext
from training.synthesis.scene import Part, Scene

MIN_NOTE_SECONDS = 0.03
# A floor on the normalizing RMS, so that nearly silent audio is not amplified to full level.
MIN_RMS = 1e-3


def synthesize_background(rng: Rng, sample_count: int) -> Array:
    """Returns room noise, sometimes with hum, knocks or squeaks, for music of unit RMS."""
    noise = distractors.synthesize_room_noise(rng, sample_count) * db_to_gain(rng.uniform(-65, -20))
    if rng.bernoulli(0.15):
        noise += distractors.synthesize_hum(rng, sample_count) * db_to_gain(rng.uniform(-45, -16))
    if rng.bernoulli(0.3):
        noise += distractors.synthesize_knocks(rng, sample_count) * db_to_gain(
            rng.uniform(-45, -18)
        )
    if rng.bernoulli(0.2):
        noise += distractors.synthesize_squeaks(rng, sample_count) * db_to_gain(
            rng.uniform(-45, -22)
        )
    return np.asarray(noise, np.float32)


def _shift_array(values: Array, offset: int) -> Array:
    """Shifts `values` later by `offset` elements (earlier if negative), filling with zeros."""
    shifted = np.roll(values, offset)
    shifted[slice(0, offset) if offset >= 0 else slice(offset, None)] = 0
    return shifted


def shift_part(part: Part, offset_samples: int) -> Part:
    """Delays `part` and its labels by `offset_samples`. A negative offset cuts off its start."""
    notes = part.notes.copy()
    for column in ("start", "end", "release"):
        notes[column] = np.clip(notes[column] + offset_samples / RATE, 0, len(part.audio) / RATE)
    is_retained = notes["end"] - notes["start"] > MIN_NOTE_SECONDS
    if part.role == "drums":
        is_retained &= part.notes["start"] >= -offset_samples / RATE
    pitch_curve = (
        None
        if part.pitch_curve is None
        else _shift_array(part.pitch_curve, round(offset_samples / HOP))
    )
    audio = _shift_array(part.audio, offset_samples)
    return dataclasses.replace(part, audio=audio, notes=notes[is_retained], pitch_curve=pitch_curve)


def apply_level_step(rng: Rng, parts: list[Part], duration_seconds: float) -> None:
    """Changes the level of `parts`, in place, by up to 30 dB over one second at a random time."""
    step_seconds, change_db = rng.uniform(0.15, 0.85) * duration_seconds, rng.uniform(-30, 30)
    for part in parts:
        ramp = np.clip(np.arange(len(part.audio), dtype=np.float32) / RATE - step_seconds, 0, 1)
        part.audio = part.audio * db_to_gain(change_db * ramp)
        part.notes["strength_db"] += change_db * np.clip(part.notes["start"] - step_seconds, 0, 1)


def _compute_mix_rms(parts: list[Part]) -> float:
    return max(compute_rms(np.sum([part.audio for part in parts], axis=0)), MIN_RMS)


def simulate_recording(context: SceneContext, parts: list[Part]) -> Scene:
    """Mixes `parts` at a random level and offset.

    Unless the context is dry or mastered, they pass through a room. Noise, clipping and a lossy
    codec are applied at random.
    """
    rng, parts = context.rng, [part for part in parts if len(part.notes)]
    if not context.is_mastered and rng.bernoulli(0.08):
        apply_level_step(rng, parts, context.duration_seconds)
    dry_rms = _compute_mix_rms(parts)
    parts = [part.apply_gain(1 / dry_rms) for part in parts]
    audio = np.zeros(context.sample_count, np.float32)
    if context.distractor_audio is not None:
        audio += context.distractor_audio
    if not context.is_dry and not context.is_mastered:
        response = room.sample_channel_response(rng, context.library.rooms)
        if context.distractor_audio is not None:
            filtered = room.apply_frequency_response(audio, response)
            audio = filtered * np.float32(compute_rms(audio) / compute_rms(filtered))
        for part in parts:
            part.audio = room.apply_frequency_response(part.audio, response)
        filtered_rms = np.float32(_compute_mix_rms(parts))
        for part in parts:
            part.audio /= filtered_rms

    delay_samples = round(RATE * rng.choice((0, rng.uniform(0, 1.5), rng.uniform(-1, 0))))
    parts = [shift_part(part, delay_samples) for part in parts]
    for part in parts:
        audio += part.audio
    if not context.is_dry and rng.bernoulli(0.3 if context.is_mastered else 0.9):
        audio += synthesize_background(rng, context.sample_count)
    if rng.bernoulli(0.04):
        ceiling = rng.uniform(1.5, 4)
        audio = np.clip(audio, -ceiling, ceiling)
    if rng.bernoulli(0.15 if context.is_mastered else 0.02):
        audio = effects.apply_lossy_codec(rng, audio)

    min_level_db = -30 if context.is_mastered else -65 if parts else -100
    gain = float(db_to_gain(rng.uniform(min_level_db, -12)))
    timeline = context.piece.get_timeline_labels() if context.has_piece else None
    return Scene(
        audio * np.float32(gain),
        [part.apply_gain(gain) for part in parts],
        timeline
        and timeline.shift_times(
            delay_samples / RATE, context.duration_seconds + min(0, delay_samples / RATE)
        ),
        context.tuning,
    )
