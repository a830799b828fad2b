"""Pitched instruments, represented as sets of single-note samples."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from training.core import Array
from training.rng import compute_rms

# In Hz. It exceeds the analysis rate, which leaves headroom for interpolation.
SAMPLE_RATE = 24000


class InstrumentKind(Enum):
    """How an instrument produces its sound. The member names seed the modelled instruments."""

    PIANO = auto()
    GUITAR = auto()
    BASS = auto()
    STRUCK = auto()
    ORGAN = auto()
    BOWED = auto()
    BLOWN = auto()
    SUNG = auto()

    @property
    def is_sustained(self) -> bool:
        return self in (
            InstrumentKind.ORGAN,
            InstrumentKind.BOWED,
            InstrumentKind.BLOWN,
            InstrumentKind.SUNG,
        )

    @property
    def family(self) -> int:
        """The core's `Family` index: 0 for piano, 1 for plucked, 2 for sustained, 3 for sung."""
        return (
            0
            if self is InstrumentKind.PIANO
            else 3
            if self is InstrumentKind.SUNG
            else 2
            if self.is_sustained
            else 1
        )


@dataclass
class Sample:
    """One note at `SAMPLE_RATE`. `pitch` is its measured, fractional MIDI pitch."""

    audio: Array
    pitch: float
    velocity: int


@dataclass(eq=False)
class Instrument:
    name: str
    kind: InstrumentKind
    min_pitch: int
    max_pitch: int
    samples: list[Sample]
    # The zero-based General MIDI program.
    program: int = 0
    is_recorded: bool = True
    is_from_soundfont: bool = False


def trim_and_normalize(audio: Array, is_sustained: bool = False) -> Array:
    """Removes the silence before the attack, fades out the last 0.2 s and converts to float16.

    The result has unit RMS over its first 0.15 s, or its first second if `is_sustained`.
    """
    magnitude = np.abs(audio)
    attack_index = int(np.argmax(magnitude > 0.08 * magnitude[: SAMPLE_RATE // 2].max()))
    audio = audio[max(0, attack_index - 48) :]
    audio = audio / compute_rms(audio[: int(SAMPLE_RATE * (1 if is_sustained else 0.15))])
    fade = np.minimum(1, np.arange(len(audio), 0, -1) / (0.2 * SAMPLE_RATE))
    return np.asarray(audio * fade, np.float16)
