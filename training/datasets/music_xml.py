"""Reads compressed MusicXML into tables. Times are in quarter notes, with repeats not expanded."""

import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

NOTE_DTYPE = np.dtype(
    [
        ("start", "f8"),
        # Includes the notes tied to this one. It is 0 for a grace note.
        ("length", "f8"),
        ("pitch", "i2"),
        # The position on the line of fifths: F is -1, C is 0 and F sharp is 6.
        ("spelling", "i1"),
        ("part", "i1"),
        # The staff within the part, from 1.
        ("staff", "i1"),
        ("voice", "i1"),
        # The current dynamic marking, as a MIDI velocity.
        ("velocity", "i2"),
        *((mark, "?") for mark in ("grace", "staccato", "accent", "fermata", "trill", "rolled")),
    ]
)
BAR_DTYPE = np.dtype(
    [
        ("start", "f8"),
        ("length", "f8"),
        # The quarter notes missing from the start of a pickup, or of the second half of a bar that
        # a repeat sign splits.
        ("missing", "f8"),
        ("count", "i2"),
        ("unit", "i2"),
        ("fifths", "i1"),
    ]
)
_MARKS = ("staccato", "accent", "fermata", "trill-mark", "arpeggiate")
_SYNONYMS = {"staccatissimo": "staccato", "strong-accent": "accent"}
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_FORTE_VELOCITY = 90
_TOLERANCE_QUARTERS = 1e-3


@dataclass
class Score:
    name: str
    # Has `NOTE_DTYPE`, and is sorted by start and then pitch.
    notes: NDArray[Any]
    # Has `BAR_DTYPE`.
    bars: NDArray[Any]
    # Rows of (start, quarter notes per minute). It is empty if no tempo is marked.
    tempi: NDArray[Any]


@dataclass
class _PartReader:
    """Parses one part into the shared `notes` and `tempi`, keeping its state between bars."""

    part_index: int
    notes: list[list[Any]]
    tempi: list[tuple[float, float]]
    divisions: float = 1
    time_signature: tuple[int, int] = (4, 4)
    fifths: int = 0
    transposition: int = 0
    velocity: int = 70
    open_ties: dict[int, list[Any]] = field(default_factory=dict)

    def read_bar(self, measure: Element, start: float) -> float:
        """Reads `measure`, which begins at `start`, and returns its length in quarter notes."""
        position = end = onset = start
        for element in measure:
            length = float(element.findtext("duration", "0")) / self.divisions
            if element.tag == "note":
                if element.find("chord") is None:
                    onset, position = position, position + length
                self.read_note(element, onset, length)
            elif element.tag in ("backup", "forward"):
                position += length if element.tag == "forward" else -length
            elif element.tag == "attributes":
                self.read_attributes(element)
            else:
                self.read_sounds(element, position)
            end = max(end, position)
        return end - start

    def read_attributes(self, element: Element) -> None:
        """Updates the divisions, key, time signature and transposition from <attributes>."""
        self.divisions = float(element.findtext("divisions", str(self.divisions)))
        self.fifths = int(element.findtext("key/fifths", str(self.fifths)))
        if count := element.findtext("time/beats"):
            unit = int(element.findtext("time/beat-type", "4"))
            self.time_signature = (sum(map(int, count.split("+"))), unit)
        if (transpose := element.find("transpose")) is not None:
            octaves = int(transpose.findtext("octave-change", "0"))
            self.transposition = int(transpose.findtext("chromatic", "0")) + 12 * octaves

    def read_sounds(self, element: Element, position: float) -> None:
        """Records the tempo and dynamics of each <sound> in `element`."""
        for sound in element.iter("sound"):
            if tempo := float(sound.get("tempo", 0)):
                self.tempi.append((position, tempo))
            if percent := float(sound.get("dynamics", 0)):
                self.velocity = round(_FORTE_VELOCITY * percent / 100)

    def read_note(self, element: Element, start: float, length: float) -> None:
        """Appends a row for a <note>, or extends the note that it is tied to.

        Rests, cue notes and hidden notes are skipped.
        """
        pitch_element = element.find("pitch")
        if (
            pitch_element is None
            or element.find("cue") is not None
            or element.get("print-object") == "no"
        ):
            return
        step, alter = (
            pitch_element.findtext("step", "C"),
            round(float(pitch_element.findtext("alter", "0"))),
        )
        octave = int(pitch_element.findtext("octave", "4"))
        pitch = _SEMITONES[step] + alter + 12 * (octave + 1) + self.transposition
        ties = {tie.get("type") for tie in element.findall("tie")}
        tags = {
            _SYNONYMS.get(mark.tag, mark.tag)
            for notations in element.findall("notations")
            for mark in notations.iter()
        }
        marks = [mark in tags for mark in _MARKS]
        note = self.open_ties.pop(pitch, None) if "stop" in ties else None
        if note and abs(note[0] + note[1] - start) < _TOLERANCE_QUARTERS:
            note[1] += length
            note[-len(marks) :] = map(max, note[-len(marks) :], marks)
        else:
            spelling = "FCGDAEB".index(step) - 1 + 7 * alter
            part_staff_voice = [
                self.part_index,
                *(int(element.findtext(tag, "1")) for tag in ("staff", "voice")),
            ]
            is_grace = element.find("grace") is not None
            note = [
                start,
                length,
                pitch,
                spelling,
                *part_staff_voice,
                self.velocity,
                is_grace,
                *marks,
            ]
            self.notes.append(note)
        if "start" in ties:
            self.open_ties[pitch] = note


def mark_pickups(bars: NDArray[Any]) -> None:
    """Sets `missing` for each short bar that starts the score or completes the previous bar."""
    deficits = 4 * bars["count"] / bars["unit"] - bars["length"]
    follows_short = True
    for bar, deficit in zip(bars, deficits, strict=True):
        is_pickup = follows_short and deficit > _TOLERANCE_QUARTERS
        bar["missing"] = deficit if is_pickup else 0
        follows_short = deficit > _TOLERANCE_QUARTERS and not is_pickup


def read_score(path: Path) -> Score:
    """Parses the .mxl file at `path`."""
    with zipfile.ZipFile(path) as archive:
        name = next(name for name in archive.namelist() if not name.startswith("META-INF"))
        root = ElementTree.fromstring(archive.read(name))
    notes: list[list[Any]] = []
    tempi: list[tuple[float, float]] = []
    parts = [part.findall("measure") for part in root.findall("part")]
    readers = [_PartReader(part_index, notes, tempi) for part_index in range(len(parts))]
    bars, start = [], 0.0
    for measures in zip(*parts, strict=False):
        pairs = zip(readers, measures, strict=True)
        length = max([reader.read_bar(measure, start) for reader, measure in pairs])
        # The key comes from the last part, a piano or cello, which never transposes.
        bars.append((start, length, 0, *readers[-1].time_signature, readers[-1].fifths))
        start += length
    bar_table = np.array(bars, BAR_DTYPE)
    mark_pickups(bar_table)
    note_table = np.array([tuple(note) for note in notes], NOTE_DTYPE)
    note_table["start"] = note_table["start"].round(6)
    return Score(
        path.stem,
        np.sort(note_table, order=["start", "pitch"]),
        bar_table,
        np.array(sorted(dict(tempi).items())).reshape(-1, 2),
    )
