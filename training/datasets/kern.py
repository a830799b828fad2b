"""Reads Humdrum's kern format into the tables of `music_xml`, with repeats not expanded."""

import functools
import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from training.datasets.music_xml import BAR_DTYPE, NOTE_DTYPE, Score, mark_pickups

_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
# The signifiers of staccato, accent, fermata, trill and arpeggio, in the order of `NOTE_DTYPE`.
_MARKS = ("'`", "^z", ";", "tT", ":")
_VELOCITY = 70
_TOLERANCE_QUARTERS = 1e-3


@dataclass
class _Spine:
    """One column of the file."""

    is_kern: bool
    part: int = 0
    # The end of its current note or rest, in quarter notes.
    end: float = 0


@functools.cache
def _parse_note(token: str) -> tuple[float, int | None, int, tuple[bool, ...]]:
    """Returns the length in quarter notes, pitch (None for a rest), spelling and marks."""
    is_grace, length = "q" in token, 0.0
    if not is_grace and (rhythm := re.search(r"(\d+)(?:%(\d+))?", token)):
        # 0 is a breve, and 00 a long.
        reciprocal = int(rhythm[1]) or 0.5 ** len(rhythm[1])
        length = 4 * int(rhythm[2] or 1) / reciprocal * (2 - 0.5 ** token.count("."))
    letters = re.search(r"([a-gA-G])\1*", token)
    if not letters or "r" in token:
        return length, None, 0, ()
    step, alter = letters[1].lower(), token.count("#") - token.count("-")
    octave = 3 + len(letters[0]) if letters[1].islower() else 4 - len(letters[0])
    marks = [any(sign in token for sign in signs) for signs in _MARKS]
    spelling = "fcgdaeb".index(step) - 1 + 7 * alter
    return length, _SEMITONES[step] + alter + 12 * (octave + 1), spelling, (is_grace, *marks)


class _KernReader:
    def __init__(self) -> None:
        self.spines: list[_Spine] = []
        self.notes: list[list[Any]] = []
        self.bars: list[tuple[float, float, float, int, int, int]] = []
        self.open_ties: dict[tuple[int, int], list[Any]] = {}
        self.position = self.bar_start = 0.0
        self.time_signature, self.fifths = (4, 4), 0

    def read_interpretations(self, tokens: list[str]) -> None:
        """Splits, joins and ends spines, and reads the part, time signature and key signature."""
        if not self.spines:
            self.spines = [_Spine(token == "**kern") for token in tokens]
            return
        spines = []
        for spine, token, previous in zip(self.spines, tokens, ["", *tokens], strict=False):
            if token == "*^":
                spines.append(replace(spine))
            elif token == "*-" or token == previous == "*v":
                continue
            elif match := re.fullmatch(r"\*part(\d+)", token):
                spine.part = int(match[1]) - 1
            elif match := re.fullmatch(r"\*M(\d+)/([1-9]\d*)", token):
                self.time_signature = int(match[1]), int(match[2])
            elif token.startswith("*k[") and spine is self.spines[0]:
                self.fifths = token.count("#") - token.count("-")
            spines.append(spine)
        self.spines = spines

    def end_bar(self) -> None:
        if (length := self.position - self.bar_start) > _TOLERANCE_QUARTERS:
            self.bars.append((self.bar_start, length, 0, *self.time_signature, self.fifths))
        self.bar_start = self.position

    def read_note(self, token: str, part: int) -> None:
        """Appends a row for `token`, or extends the note that it is tied to."""
        length, pitch, spelling, marks = _parse_note(token)
        if pitch is None:
            return
        note = self.open_ties.pop((part, pitch), None)
        if note and ("]" in token or "_" in token):
            note[1] += length
        else:
            note = [round(self.position, 6), length, pitch, spelling, part, 1, 1, _VELOCITY, *marks]
            self.notes.append(note)
        if "[" in token or "_" in token:
            self.open_ties[part, pitch] = note

    def read_data(self, tokens: list[str]) -> None:
        """Reads one line of simultaneous notes, and advances to the earliest end of a note."""
        has_duration = False
        for spine, token in zip(self.spines, tokens, strict=False):
            if spine.is_kern and token != ".":
                chord = token.split(" ")
                for note_token in chord:
                    self.read_note(note_token, spine.part)
                if length := _parse_note(chord[0])[0]:
                    spine.end, has_duration = self.position + length, True
        if has_duration:
            self.position = min(
                spine.end for spine in self.spines if spine.end > self.position + 1e-6
            )


def parse_kern(name: str, text: str) -> Score:
    """Returns a score with no tempo marks or dynamics, and with every note on staff 1."""
    reader = _KernReader()
    for line in text.splitlines():
        if line.startswith("*"):
            reader.read_interpretations(line.split("\t"))
        elif line.startswith("="):
            reader.end_bar()
        elif line and not line.startswith("!"):
            reader.read_data(line.split("\t"))
    reader.end_bar()
    bars = np.array(reader.bars, BAR_DTYPE)
    mark_pickups(bars)
    notes = np.array([tuple(note) for note in reader.notes], NOTE_DTYPE)
    return Score(name, np.sort(notes, order=["start", "pitch"]), bars, np.zeros((0, 2)))
