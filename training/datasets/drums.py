"""Single drums and cymbals, from which each scene assembles a kit."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from training.core import Array
from training.datasets.instrument import trim_and_normalize
from training.datasets.soundfont import (
    DRUM_BANK,
    TRAINING_SOUNDFONTS,
    VALIDATION_SOUNDFONT,
    SoundFont,
)


class DrumNote(IntEnum):
    """General MIDI percussion note numbers. The member names seed the modelled drums."""

    KICK = 36
    SIDE_STICK = 37
    SNARE = 38
    CLAP = 39
    CLOSED_HAT = 42
    FLOOR_TOM = 43
    PEDAL_HAT = 44
    OPEN_HAT = 46
    MIDDLE_TOM = 47
    CRASH = 49
    HIGH_TOM = 50
    RIDE = 51
    RIDE_BELL = 53
    TAMBOURINE = 54
    SHAKER = 70


HI_HATS = (DrumNote.CLOSED_HAT, DrumNote.PEDAL_HAT, DrumNote.OPEN_HAT)


@dataclass
class Drum:
    drum_note: DrumNote
    # Velocity layers from soft to hard, each normalized to unit RMS at its attack.
    strokes: list[Array]
    is_electronic: bool = False


ACOUSTIC_KITS, ELECTRONIC_KITS = (0, 8, 16, 32, 40), (24, 25)
# General MIDI notes that have a second sound of the same drum.
ALTERNATE_NOTES = {
    DrumNote.KICK: [35],
    DrumNote.SNARE: [40],
    DrumNote.CRASH: [57],
    DrumNote.RIDE: [59],
    DrumNote.SHAKER: [69],
}
STROKE_SECONDS = 3
APPLAUSE_PROGRAM = 126


def render_soundfont_drums(path: Path) -> Iterator[Drum]:
    """Yields each drum of each kit in the SoundFont at `path`, with two velocity layers."""
    font = SoundFont(path)
    for kit in ACOUSTIC_KITS + ELECTRONIC_KITS:
        for drum_note in DrumNote:
            for midi_note in [drum_note, *ALTERNATE_NOTES.get(drum_note, [])]:
                strokes = [
                    font.render_note(kit, midi_note, velocity, STROKE_SECONDS, DRUM_BANK)
                    for velocity in (45, 110)
                ]
                if all(stroke.any() for stroke in strokes):
                    yield Drum(
                        drum_note,
                        [trim_and_normalize(stroke) for stroke in strokes],
                        kit in ELECTRONIC_KITS,
                    )


def render_training_drums() -> list[Drum]:
    return [drum for path in TRAINING_SOUNDFONTS for drum in render_soundfont_drums(path)]


def render_validation_drums() -> list[Drum]:
    return list(render_soundfont_drums(VALIDATION_SOUNDFONT))


def render_applause() -> list[Array]:
    """Renders 12 seconds of applause at three pitches from each training SoundFont."""
    return [
        trim_and_normalize(font.render_note(APPLAUSE_PROGRAM, pitch, 100, 12), is_sustained=True)
        for font in map(SoundFont, TRAINING_SOUNDFONTS)
        for pitch in (52, 60, 67)
    ]
