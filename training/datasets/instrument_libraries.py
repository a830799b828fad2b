"""Recorded instruments that are distributed as one audio file per note."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from training.datasets.instrument import Instrument, InstrumentKind, Sample, trim_and_normalize
from training.datasets.recorded_instruments import PROGRAMS, estimate_pitch, read_audio_channel
from training.paths import DATASET_SOURCES

NOTE_PATTERN = r"(?P<letter>[A-Ga-g])(?P<accidental>[#sb]?)(?P<octave>-?\d)?"
ACCIDENTALS = {"": 0, "#": 1, "s": 1, "b": -1}
LAYER_VELOCITIES = {
    **{"pp": 30, "p": 45, "mp": 60, "mf": 82, "f": 100, "ff": 112},
    **{"level1": 28, "level2": 48, "level3": 68, "level4": 88, "level5": 110},
    **{"vl1": 40, "vl2": 65, "vl3": 90, "vl4": 115},
    **{"v1": 45, "v2": 80, "v3": 105, "dyn1": 45, "dyn2": 80, "dyn3": 105},
}
DEFAULT_VELOCITY = 80
MAX_PITCH = 108
# A sample that is pitch-shifted by more than this no longer sounds like its instrument.
MAX_SHIFT_SEMITONES = 7


@dataclass
class InstrumentLibrary:
    """Where one instrument's files are, relative to `DATASET_SOURCES`, and their naming."""

    directory: str
    # A regular expression for the end of a note's path, without its extension. Its named groups are
    # `index` or those of `NOTE_PATTERN`, and optionally `layer`.
    path_pattern: str
    program: int
    # The octave number of middle C in the file names, which differs between libraries.
    middle_c_octave: int = 4
    channels: tuple[int, ...] = (0,)
    # For files that are numbered by the group `index`: the pitch of index 0, and of each step.
    index_to_pitch: tuple[int, int] = (0, 1)
    is_validation: bool = False

    def read_samples(self, kind: InstrumentKind, channel: int) -> Iterator[Sample]:
        """Yields `channel` of each note file, except those that sound in the wrong octave."""
        for path in sorted((DATASET_SOURCES / self.directory).rglob("*.*")):
            if match := re.search(f"{self.path_pattern}$", str(path.with_suffix(""))):
                nominal_pitch, audio = (
                    self._parse_pitch(match.groupdict()),
                    read_audio_channel(path, channel),
                )
                audio = trim_and_normalize(audio, kind.is_sustained)
                # Pianos keep their nominal pitch, since stretched tuning is part of their sound.
                pitch = (
                    nominal_pitch
                    if kind is InstrumentKind.PIANO
                    else estimate_pitch(audio, nominal_pitch)
                )
                layer = match.groupdict().get("layer", "").lower()
                if pitch is not None:
                    yield Sample(audio, pitch, LAYER_VELOCITIES.get(layer, DEFAULT_VELOCITY))

    def _parse_pitch(self, groups: dict[str, str]) -> int:
        """Returns the MIDI pitch that the named `groups` of a file name's match denote."""
        if "index" in groups:
            first_pitch, step = self.index_to_pitch
            return min(MAX_PITCH, first_pitch + step * int(groups["index"]))
        semitone = (
            "C D EF G A B".index(groups["letter"].upper()) + ACCIDENTALS[groups["accidental"]]
        )
        if not groups["octave"]:
            # The basses' file names have no octave, and cover the octave upwards from E1.
            return 28 + (semitone - 4) % 12
        return 60 + 12 * (int(groups["octave"]) - self.middle_c_octave) + semitone


HEADROOM = "sfzinstruments/BengtNilsson.HeadroomPiano"
ARCHTOP = "sfzinstruments/karoryfer.shinyguitar"
TONE_JS = {
    "guitar-nylon": 24,
    "guitar-acoustic": 25,
    "bass-electric": 33,
    "violin": 40,
    "cello": 42,
    "trumpet": 56,
    "saxophone": 65,
    "bassoon": 70,
    "clarinet": 71,
    "flute": 73,
}
E_PIANOS = "sfzinstruments/GregSullivan.E-Pianos"
GUITARS = "sfzinstruments/karoryfer.black-and-green-guitars"
SAXOPHONES = "sfzinstruments/MTG.SoloSax"
VSCO = "sgossner/VSCO-2-CE"
# Programs by directory. VSCO's horn and harp are left out, since the accuracy tests use them.
VSCO_PROGRAMS = {
    "Violin Section/susVib": 40,
    "Viola Section/susvib": 41,
    "Cello Section/susvib": 42,
    "Solo Contrabass/SusVib": 43,
    "Solo Contrabass/Pizz": 32,
    "Trumpet/susvib": 56,
    "Tenor Trombone/sus": 57,
    "Tuba/sus": 58,
    "Oboe/Vib": 68,
    "Bassoon/sus": 70,
    "Bassoon/vib": 70,
    "Clarinet/susLong": 71,
    "Flute/expvib": 73,
}
# The program and the pitch below the first file of the soprano, alto and tenor.
SAXOPHONE_RANGES = {"sop": (64, 55), "alt": (65, 48), "ten": (66, 43)}
LIBRARIES = [
    InstrumentLibrary(
        "sfzinstruments/SplendidGrandPiano", rf"/(?P<layer>\w\w) {NOTE_PATTERN}", 0, 3, (0, 1)
    ),
    InstrumentLibrary(HEADROOM, r"(?P<layer>LEVEL\d) CLOSE (?P<index>\d+)", 0, channels=(0, 1)),
    InstrumentLibrary(HEADROOM, r"(?P<layer>LEVEL\d) DECCA (?P<index>\d+)", 0, channels=(0, 1)),
    InstrumentLibrary(
        "sfzinstruments/karoryfer.emilyguitar", rf"/{NOTE_PATTERN}_(?P<layer>\w+)_rr1", 27
    ),
    InstrumentLibrary(ARCHTOP, rf"/acoustic/{NOTE_PATTERN}_(?P<layer>vl\d)_rr1_1", 25),
    InstrumentLibrary(ARCHTOP, rf"/electric/{NOTE_PATTERN}_(?P<layer>vl\d)_rr1_2", 26),
    InstrumentLibrary(
        "sfzinstruments/karoryfer.weresax", rf"/{NOTE_PATTERN}_(?P<layer>\w)_rr1_cnd", 65, 3
    ),
    InstrumentLibrary("sfzinstruments/legato_vocal_tutorial", rf"/vowel_a_{NOTE_PATTERN}", 53, 5),
    InstrumentLibrary(
        "sfzinstruments/karoryfer.meatbass", rf"/{NOTE_PATTERN}_(?P<layer>vl\d)_rr1", 32
    ),
    InstrumentLibrary("freepats/spanish-classical-guitar", f"/{NOTE_PATTERN}", 24),
    InstrumentLibrary("freepats/electric-bass-YR", f"/finger/{NOTE_PATTERN}", 33),
    InstrumentLibrary("freepats/electric-bass-YR", f"/pick/{NOTE_PATTERN}", 34),
    *(
        InstrumentLibrary("npm", f"{name}-mp3/{NOTE_PATTERN}", program)
        for name, program in TONE_JS.items()
    ),
    InstrumentLibrary(VSCO, rf"/UR1_{NOTE_PATTERN}_(?P<layer>\w+)_RR1", 0, channels=(0, 1)),
    InstrumentLibrary(
        VSCO,
        r"/Player_(?P<layer>dyn\d)_rr1_(?P<index>\d+)",
        0,
        channels=(0, 1),
        index_to_pitch=(21, 2),
    ),
    InstrumentLibrary(VSCO, rf"/Arco Vib/.*_{NOTE_PATTERN}_(?P<layer>\w)", 40),
    *(
        InstrumentLibrary(
            VSCO,
            rf"/{directory}/.*_{NOTE_PATTERN}_(?P<layer>v[123])(_1.*|_rr1.*|_Main)?",
            program,
            3,
        )
        for directory, program in VSCO_PROGRAMS.items()
    ),
    InstrumentLibrary(E_PIANOS, r"CP80/Samples/(?P<index>\d+)-.*-(?P<layer>\w+)", 2),
    InstrumentLibrary(E_PIANOS, rf"EP200/Samples/{NOTE_PATTERN}(?P<layer>[mpf]+)", 4),
    InstrumentLibrary(
        E_PIANOS, r"Pianet T/Samples/(?P<index>\d+)_.*_(?P<layer>FF|P|F)", 4, is_validation=True
    ),
    InstrumentLibrary(GUITARS, rf"black/ord/twang_{NOTE_PATTERN}_(?P<layer>p|f)_rr1", 27, 5),
    InstrumentLibrary(
        GUITARS, rf"green/ord/twang_{NOTE_PATTERN}_(?P<layer>mf)_rr1", 27, 5, is_validation=True
    ),
    InstrumentLibrary(
        "sfzinstruments/karoryfer.growlybass", rf"/{NOTE_PATTERN}_(?P<layer>\w+)_rr1", 33, 5
    ),
    InstrumentLibrary(
        "sfzinstruments/karoryfer-bigcat.cello", rf"/{NOTE_PATTERN}_(?P<layer>p|f)_d", 42, 3
    ),
    *(
        InstrumentLibrary(
            SAXOPHONES,
            rf"/{name}_(?P<layer>p|f)_(?P<index>\d+)",
            program,
            index_to_pitch=(pitch, 1),
        )
        for name, (program, pitch) in SAXOPHONE_RANGES.items()
    ),
    InstrumentLibrary(
        SAXOPHONES,
        r"/bar_(?P<layer>p|f)_(?P<index>\d+)",
        67,
        index_to_pitch=(35, 1),
        is_validation=True,
    ),
]
SOURCE_DIRECTORIES = sorted({DATASET_SOURCES / library.directory for library in LIBRARIES})


def read_library_instruments() -> dict[bool, list[Instrument]]:
    """Returns one instrument per channel of each of `LIBRARIES`, by `is_validation`."""
    instruments: dict[bool, list[Instrument]] = {False: [], True: []}
    for library in LIBRARIES:
        kind = next(kind for kind, programs in PROGRAMS.items() if library.program in programs)
        name, min_pitch, max_pitch = PROGRAMS[kind][library.program]
        for channel in library.channels:
            samples = list(library.read_samples(kind, channel))
            pitches = [round(sample.pitch) for sample in samples]
            min_pitch = max(min_pitch, min(pitches) - MAX_SHIFT_SEMITONES)
            max_pitch = min(max_pitch, max(pitches) + MAX_SHIFT_SEMITONES)
            instruments[library.is_validation].append(
                Instrument(name, kind, min_pitch, max_pitch, samples, library.program)
            )
    return instruments
