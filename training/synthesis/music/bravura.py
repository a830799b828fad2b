"""Virtuosic embellishments of piano parts: octaves, tremolos and extreme registers."""

import dataclasses
import itertools

from training.rng import Rng
from training.synthesis.music.piece import Note

SEMITONES_PER_OCTAVE = 12
# Shorter notes are left unchanged, since a tremolo needs several strokes.
MIN_TREMOLO_SECONDS = 0.3


def _transpose_octaves(note: Note, octaves: int, velocity_offset: float = 0) -> Note:
    return dataclasses.replace(
        note,
        pitch=note.pitch + SEMITONES_PER_OCTAVE * octaves,
        velocity=note.velocity + velocity_offset,
    )


def _create_tremolo(rng: Rng, note: Note, other: Note, stroke_seconds: float) -> list[Note]:
    """Replaces `note` with strokes `stroke_seconds` apart that alternate with `other`."""
    if note.end - note.start < MIN_TREMOLO_SECONDS:
        return [note]
    stroke_count = round((note.end - note.start) / stroke_seconds)
    starts = [note.start + stroke_seconds * index for index in range(stroke_count)]
    duration = rng.uniform(0.7, 1.5) * stroke_seconds
    return [
        dataclasses.replace(source, start=start, end=start + duration, velocity=source.velocity - 6)
        for start, source in zip(starts, itertools.cycle((note, other)))
    ]


def embellish_hand(rng: Rng, notes: list[Note], outward: int) -> list[Note]:
    """Applies a random technique to one hand's `notes`.

    `outward` is 1 for the right hand and -1 for the left.
    """
    notes = [_transpose_octaves(note, outward) for note in notes] if rng.bernoulli(0.35) else notes
    technique = rng.choose_weighted({"plain": 2.5, "octaves": 4, "tremolo": 1.5, "repeated": 1})
    if technique == "plain":
        return notes
    if technique == "octaves":
        # A hand spans an octave, so only the outer note of each chord is doubled.
        inward_first = sorted(notes, key=lambda note: outward * note.pitch)
        outer_notes = {round(note.start, 2): note for note in inward_first}.values()
        direction, velocity_offset = rng.choice((outward, outward, -outward)), rng.gauss(0, 5)
        return [
            *notes,
            *(_transpose_octaves(note, direction, velocity_offset) for note in outer_notes),
        ]
    stroke_seconds = (
        rng.log_uniform(0.06, 0.14) if technique == "tremolo" else rng.log_uniform(0.12, 0.3)
    )
    octaves = outward if technique == "tremolo" else 0
    return [
        stroke_note
        for note in notes
        for stroke_note in _create_tremolo(
            rng, note, _transpose_octaves(note, octaves), stroke_seconds
        )
    ]
