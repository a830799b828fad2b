"""Recorded drum kits that are distributed as one audio file per stroke."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from training.core import Array
from training.datasets.drums import STROKE_SECONDS, Drum, DrumNote
from training.datasets.instrument import trim_and_normalize
from training.datasets.recorded_instruments import read_audio_channel
from training.paths import DATASET_SOURCES
from training.rng import compute_rms

MULDJORD = DATASET_SOURCES / "sfzinstruments/DrumGizmo.MuldjordKit"
MULDJORD_DRUMS = {
    "KdrumL": DrumNote.KICK,
    "Snare": DrumNote.SNARE,
    "HihatClosed": DrumNote.CLOSED_HAT,
    "HihatOpen": DrumNote.OPEN_HAT,
    "Tom1": DrumNote.HIGH_TOM,
    "Tom2": DrumNote.MIDDLE_TOM,
    "Tom3": DrumNote.FLOOR_TOM,
    "Tom4": DrumNote.FLOOR_TOM,
    "CrashL": DrumNote.CRASH,
    "CrashR": DrumNote.CRASH,
    "China": DrumNote.CRASH,
    "RideL": DrumNote.RIDE,
    "RideR": DrumNote.RIDE,
    "RideRBell": DrumNote.RIDE_BELL,
}
# Relative levels of the close, overhead and room microphones. Each mix yields one `Drum`.
MICROPHONE_MIXES = [(1, 0.1, 0.02), (1, 0.6, 0.2), (0.4, 1, 0.3), (0.3, 0.4, 1)]
TARGET_STROKE_COUNT = 10

DEBIAN = DATASET_SOURCES / "debian"
SONIC_PI_DRUMS = {
    "drum_bass_*": DrumNote.KICK,
    "drum_snare_*": DrumNote.SNARE,
    "drum_cymbal_closed": DrumNote.CLOSED_HAT,
    "drum_cymbal_pedal": DrumNote.PEDAL_HAT,
    "drum_cymbal_open": DrumNote.OPEN_HAT,
    "drum_cymbal_[hs]*": DrumNote.RIDE,
    "drum_splash_*": DrumNote.CRASH,
    "drum_tom_hi_*": DrumNote.HIGH_TOM,
    "drum_tom_mid_*": DrumNote.MIDDLE_TOM,
    "drum_tom_lo_*": DrumNote.FLOOR_TOM,
}
SONIC_PI_MACHINES = {
    "bd_*": DrumNote.KICK,
    "*_kick": DrumNote.KICK,
    "sn_*": DrumNote.SNARE,
    "elec_*snare": DrumNote.SNARE,
    "perc_snap*": DrumNote.CLAP,
}

GOGODZE = DATASET_SOURCES / "sfzinstruments/karoryfer.gogodze-phu-vol-ii"
GOGODZE_DRUMS = {
    **{"ks": DrumNote.KICK, "sc": DrumNote.SNARE, "se": DrumNote.SNARE, "ss": DrumNote.SIDE_STICK},
    **{
        "ht": DrumNote.CLOSED_HAT,
        "hc": DrumNote.CLOSED_HAT,
        "hl": DrumNote.CLOSED_HAT,
        "hf": DrumNote.PEDAL_HAT,
    },
    **{"hh": DrumNote.OPEN_HAT, "ho": DrumNote.OPEN_HAT},
    **{"th": DrumNote.HIGH_TOM, "tm": DrumNote.MIDDLE_TOM, "tl": DrumNote.FLOOR_TOM},
}
FRANKENSNARE = DATASET_SOURCES / "sfzinstruments/karoryfer.frankensnare"
FRANKENSNARE_STROKES = {"s[nb]": DrumNote.SNARE, "ss": DrumNote.SIDE_STICK}
TR_808 = DATASET_SOURCES / "tidalcycles/sounds-tr808-fischer"
TR_808_DRUMS = {
    **{
        "bd8/*25": DrumNote.KICK,
        "sd8/*50": DrumNote.SNARE,
        "cp8/*": DrumNote.CLAP,
        "rs8/*": DrumNote.SIDE_STICK,
    },
    **{
        "ch8/*": DrumNote.CLOSED_HAT,
        "oh8/*": DrumNote.OPEN_HAT,
        "cy8/*50": DrumNote.CRASH,
        "ma8/*": DrumNote.SHAKER,
    },
    **{"ht8/*5": DrumNote.HIGH_TOM, "mt8/*5": DrumNote.MIDDLE_TOM, "lt8/*5": DrumNote.FLOOR_TOM},
}
SOURCE_DIRECTORIES = [MULDJORD, DEBIAN, GOGODZE, FRANKENSNARE, TR_808]


def read_strokes(directory: Path, pattern: str) -> list[Array]:
    """Reads the files in `directory` that match the glob `pattern`, sorted by name."""
    return [
        trim_and_normalize(read_audio_channel(path, 0, STROKE_SECONDS))
        for path in sorted(directory.glob(pattern))
    ]


def read_muldjord_drums() -> Iterator[Drum]:
    """Yields each drum of the Muldjord kit once per entry of `MICROPHONE_MIXES`."""
    for name, drum_note in MULDJORD_DRUMS.items():
        directory = MULDJORD / "DrumGizmo/MuldjordKit/Samples" / name
        stroke_numbers = sorted(
            int(path.name.split("-")[0]) for path in directory.glob("*-OHL.flac")
        )
        close_microphone = "Snare_top" if drum_note is DrumNote.SNARE else name
        # Cymbals have only the overhead microphones.
        close_microphone = (
            close_microphone if any(directory.glob(f"*-{close_microphone}.flac")) else "OHL"
        )
        strokes = [
            np.stack(
                [
                    read_audio_channel(
                        directory / f"{stroke_number}-{name}-{microphone}.flac", 0, STROKE_SECONDS
                    )
                    for microphone in (close_microphone, "OHL", "AmbR")
                ]
            )
            for stroke_number in stroke_numbers[
                :: max(1, len(stroke_numbers) // TARGET_STROKE_COUNT)
            ]
        ]
        levels = np.array([compute_rms(microphone_audio) for microphone_audio in strokes[-1]])
        for mix in MICROPHONE_MIXES:
            yield Drum(drum_note, [trim_and_normalize(mix / levels @ stroke) for stroke in strokes])


def read_sonic_pi_drums() -> Iterator[Drum]:
    """Yields Sonic Pi's acoustic drums, and each of its electronic samples as a separate drum."""

    def read_matching(pattern: str) -> list[Array]:
        # Reverse alphabetical order puts "soft" before "hard".
        return read_strokes(DEBIAN / "usr/share/sonic-pi/samples", f"{pattern}.flac")[::-1]

    for pattern, drum_note in SONIC_PI_DRUMS.items():
        yield Drum(drum_note, read_matching(pattern))
    for pattern, drum_note in SONIC_PI_MACHINES.items():
        yield from (
            Drum(drum_note, [stroke], is_electronic=True) for stroke in read_matching(pattern)
        )


def read_karoryfer_drums() -> Iterator[Drum]:
    """Yields a separate drum per microphone directory, since their timbres differ markedly."""
    for kit_directory, directory_pattern, drum_notes_by_prefix in (
        (GOGODZE, "Samples/*", GOGODZE_DRUMS),
        (FRANKENSNARE, "Samples/*/*", FRANKENSNARE_STROKES),
    ):
        for directory in sorted(kit_directory.glob(directory_pattern)):
            for prefix, drum_note in drum_notes_by_prefix.items():
                if strokes := read_strokes(directory, f"{prefix}_*"):
                    yield Drum(drum_note, strokes)


def read_tr_808_drums() -> Iterator[Drum]:
    """Yields each sample of the TR-808 drum machine as a separate drum."""
    for pattern, drum_note in TR_808_DRUMS.items():
        for stroke in read_strokes(TR_808, f"{pattern}.WAV"):
            yield Drum(drum_note, [stroke], is_electronic=True)


def read_recorded_drums() -> list[Drum]:
    # Complete kits with velocity layers count twice, or the other drums would outnumber them.
    return [
        *2 * [*read_muldjord_drums(), *read_sonic_pi_drums()],
        *read_karoryfer_drums(),
        *read_tr_808_drums(),
    ]
