"""Two drum kits that were recorded in many dynamic layers, through several microphones."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from training.datasets.drums import STROKE_SECONDS, Drum, DrumNote
from training.datasets.instrument import trim_and_normalize
from training.datasets.recorded_instruments import read_audio_channel
from training.paths import DATASET_SOURCES
from training.rng import compute_rms

VIRTUOSITY = DATASET_SOURCES / "sfzinstruments/virtuosity_drums"
VIRTUOSITY_ARTICULATIONS = {
    DrumNote.KICK: ("kick_snon", "kick_snoff"),
    DrumNote.SNARE: ("snare_center", "snare_rimshot"),
    DrumNote.SIDE_STICK: ("snare_crossstick",),
    DrumNote.CLOSED_HAT: ("hh_closed",),
    DrumNote.OPEN_HAT: ("hh_half", "hh_open"),
    DrumNote.PEDAL_HAT: ("hh_pedal",),
    DrumNote.HIGH_TOM: ("htom_center",),
    DrumNote.FLOOR_TOM: ("ltom_center",),
    DrumNote.CRASH: ("crash_crash", "crash_sizzle"),
    DrumNote.RIDE: ("flatride_ride", "ride_ride"),
    DrumNote.RIDE_BELL: ("ride_bell",),
}
DRS = DATASET_SOURCES / "sfzinstruments/DrumGizmo.DRSKit"
# Each drum's close microphone, and its articulations.
DRS_ARTICULATIONS = {
    DrumNote.KICK: ("Kdrum_back", "Kdrum_with_contact", "Kdrum_without_contact"),
    DrumNote.SNARE: ("Snare_top", "Snare", "Snare_whisker"),
    DrumNote.CLOSED_HAT: ("Hihat", "Hihat_closed", "Hihat_closed_shank"),
    DrumNote.OPEN_HAT: ("Hihat", "Hihat_open", "Hihat_semi_open"),
    DrumNote.PEDAL_HAT: ("Hihat", "Hihat_foot"),
    DrumNote.HIGH_TOM: ("Tom1", "Tom1"),
    DrumNote.MIDDLE_TOM: ("Tom2", "Tom2"),
    DrumNote.FLOOR_TOM: ("Tom3", "Tom3"),
    DrumNote.CRASH: ("OHR", "Crash_left_shank", "Crash_right_tip"),
    DrumNote.RIDE: ("Ride", "Ride_tip", "Ride_shank"),
    DrumNote.RIDE_BELL: ("Ride", "Ride_tip_bell"),
}
# Relative levels of the close, overhead and room microphones. Each mix yields one `Drum`.
DRS_MICROPHONE_MIXES = ((1, 0.3, 0.05), (0.4, 1, 0.5))
STROKE_COUNT = 6


def _select_strokes(paths: list[Path], layer_pattern: str) -> list[Path]:
    """Spreads `STROKE_COUNT` strokes over the dynamic layers, leaving out the softest fifth."""
    paths = sorted(paths, key=lambda path: (int(re.findall(layer_pattern, path.name)[0]), path))
    indices = np.linspace(len(paths) // 5, len(paths) - 1, STROKE_COUNT).astype(int)
    return [paths[index] for index in np.unique(indices)] if paths else []


def _read_virtuosity_drums() -> Iterator[Drum]:
    for drum_note, names in VIRTUOSITY_ARTICULATIONS.items():
        for prefix in (f"{microphone}_{name}" for microphone in ("oh", "mid") for name in names):
            paths = _select_strokes(list(VIRTUOSITY.rglob(f"{prefix}_vl*")), r"_vl(\d+)")
            if strokes := [read_audio_channel(path, 0, STROKE_SECONDS) for path in paths]:
                yield Drum(drum_note, [trim_and_normalize(stroke) for stroke in strokes])


def _read_drs_drums() -> Iterator[Drum]:
    for drum_note, (close_microphone, *names) in DRS_ARTICULATIONS.items():
        for name in names:
            strokes = []
            for path in _select_strokes(list(DRS.rglob(f"*-{name}-OHL.flac")), r"^\d+"):
                paths = [
                    path.with_name(path.name.replace("OHL", microphone))
                    for microphone in (close_microphone, "OHL", "AmbR")
                ]
                strokes.append(np.stack([read_audio_channel(p, 0, STROKE_SECONDS) for p in paths]))
            levels = np.array([compute_rms(audio) for audio in strokes[-1]])
            for mix in DRS_MICROPHONE_MIXES:
                yield Drum(drum_note, [trim_and_normalize(mix / levels @ s) for s in strokes])


def read_studio_kits() -> list[Drum]:
    return [*_read_virtuosity_drums(), *_read_drs_drums()]
