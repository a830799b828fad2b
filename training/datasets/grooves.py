"""Drum performances recorded to a click, from the Groove MIDI Dataset."""

import json
from dataclasses import dataclass

import numpy as np

from training.core import Array
from training.datasets.drums import DrumNote
from training.paths import DATASET_SOURCES

SOURCE_DIRECTORY = DATASET_SOURCES / "grooves"

# The MIDI notes of the pads of the electronic kit on which the dataset was recorded.
PADS = {
    DrumNote.KICK: (36,),
    DrumNote.SIDE_STICK: (37,),
    DrumNote.SNARE: (38, 40),
    DrumNote.CLOSED_HAT: (42, 22),
    DrumNote.PEDAL_HAT: (44,),
    DrumNote.OPEN_HAT: (46, 26),
    DrumNote.FLOOR_TOM: (43, 58),
    DrumNote.MIDDLE_TOM: (45, 47),
    DrumNote.HIGH_TOM: (48, 50),
    DrumNote.CRASH: (49, 52, 55, 57),
    DrumNote.RIDE: (51, 59),
    DrumNote.RIDE_BELL: (53,),
}
DRUM_NOTE_BY_PAD = {pad: drum_note for drum_note, pads in PADS.items() for pad in pads}
# By time signature: beats per bar, and quarter notes per beat.
METRES = {"4-4": (4, 1.0), "3-4": (3, 1.0), "6-8": (2, 1.5)}
MIN_BAR_COUNT = 4


@dataclass
class Groove:
    style: str
    beat_seconds: float
    beats_per_bar: int
    compound: bool
    bar_count: int
    # Rows of (beat, `DrumNote`, velocity).
    hits: Array
    is_validation: bool


def read_grooves() -> list[Groove]:
    """Reads the performances in supported metres. Two of the drummers form the validation split."""
    grooves = []
    for record in json.loads((SOURCE_DIRECTORY / "grooves.json").read_bytes()):
        if record["metre"] not in METRES:
            continue
        beats_per_bar, quarters_per_beat = METRES[record["metre"]]
        hits = np.array(
            [
                (position_quarters / quarters_per_beat, DRUM_NOTE_BY_PAD[pad], velocity)
                for position_quarters, pad, velocity in record["hits"]
            ]
        )
        bar_count = int((hits[-1, 0] + 0.6) // beats_per_bar)
        if bar_count >= MIN_BAR_COUNT:
            grooves.append(
                Groove(
                    style=record["style"].split("-")[0],
                    beat_seconds=60 / record["tempo"] * quarters_per_beat,
                    beats_per_bar=beats_per_bar,
                    compound=quarters_per_beat != 1,
                    bar_count=bar_count,
                    hits=hits,
                    is_validation=record["drummer"] in ("drummer4", "drummer9"),
                )
            )
    return grooves
