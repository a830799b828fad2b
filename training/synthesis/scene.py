"""A scene: synthesized audio with its ground truth. Every model is trained on scenes."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from training.core import Array
from training.datasets.instrument import InstrumentKind

Role = Literal["melody", "bass", "harmony", "drums"]

# One note label. Times are in seconds.
LABEL_DTYPE = np.dtype(
    [
        ("start", "f8"),
        ("end", "f8"),
        # The key release. The sustain pedal may delay `end` beyond it.
        ("release", "f8"),
        # A MIDI pitch, or for drums a `DrumNote`.
        ("pitch", "i4"),
        ("velocity", "f4"),
        # The nominal level of the note, in dBFS.
        ("strength_db", "f4"),
        ("family", "i4"),
    ]
)


def create_note_table(rows: Iterable[tuple[float, ...]] = ()) -> Array:
    return np.array(list(rows), LABEL_DTYPE)


@dataclass
class Part:
    """One instrument's stem, and its notes as a table of `LABEL_DTYPE`."""

    instrument: str
    program: int
    # None for drums.
    kind: InstrumentKind | None
    audio: Array
    notes: Array
    role: Role = "harmony"
    # From -1 (left) to 1 (right).
    pan: float = 0
    # For a gliding line: the fractional MIDI pitch at each hop of the core, or 0 in silence.
    pitch_curve: Array | None = None

    def apply_gain(self, gain: float) -> "Part":
        """Returns a copy with the audio and the notes' `strength_db` scaled by `gain`."""
        notes = self.notes.copy()
        notes["strength_db"] += 20 * np.log10(gain)
        return dataclasses.replace(self, audio=self.audio * np.float32(gain), notes=notes)


@dataclass
class TimelineLabels:
    """The ground truth of metre, key and harmony. Times are in seconds."""

    # The tactus beats, including the downbeats.
    beats: Array
    downbeats: Array
    beats_per_bar: int
    compound: bool
    swing: bool
    # Tuples of (time, tonic pitch class, is minor).
    keys: list[tuple[float, int, bool]]
    # Tuples of (start, end, root pitch class, quality). The quality is in Harte's syntax, or "X" if
    # it has no standard name.
    chords: list[tuple[float, float, int, str]]

    def shift_times(self, offset_seconds: float, end_seconds: float) -> "TimelineLabels":
        """Returns a copy delayed by `offset_seconds` and cropped to [0, `end_seconds`)."""

        def shift_and_crop(times: Array) -> Array:
            return np.asarray(
                times[(times >= -offset_seconds) & (times < end_seconds - offset_seconds)]
                + offset_seconds
            )

        chords = [
            (max(0, start + offset_seconds), min(end_seconds, end + offset_seconds), root, quality)
            for start, end, root, quality in self.chords
            if end > -offset_seconds and start < end_seconds - offset_seconds
        ]
        keys = [
            (max(0, time + offset_seconds), tonic, is_minor) for time, tonic, is_minor in self.keys
        ]
        beats, downbeats = shift_and_crop(self.beats), shift_and_crop(self.downbeats)
        return dataclasses.replace(self, beats=beats, downbeats=downbeats, keys=keys, chords=chords)


@dataclass
class Scene:
    # The sum of the parts and the distractors, possibly degraded by clipping or a codec.
    audio: Array
    parts: list[Part] = field(default_factory=list)
    timeline: TimelineLabels | None = None
    # The offset from A = 440 Hz, in semitones. Pitch curves include it, and note pitches do not.
    tuning: float = 0

    @property
    def notes(self) -> Array:
        """The notes of all parts except drums."""
        return np.concatenate(
            [create_note_table(), *(part.notes for part in self.parts if part.role != "drums")]
        )
