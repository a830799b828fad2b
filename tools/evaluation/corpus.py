"""Reads labelled recordings. A set is a directory, and a clip is its files with one name."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from evaluation.metrics import Array, NoteList

AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".opus")


@dataclass(frozen=True, order=True)
class Clip:
    """The files NAME.wav (or other audio), NAME.mid, NAME.INSTRUMENT.flac and NAME.KIND.tsv."""

    directory: Path
    name: str

    def get_table_path(self, kind: str) -> Path:
        return self.directory / f"{self.name}.{kind}.tsv"

    def has_table(self, kind: str) -> bool:
        return self.get_table_path(kind).exists()

    def read_table(self, kind: str) -> list[dict[str, str]]:
        with self.get_table_path(kind).open(encoding="utf-8-sig", newline="") as lines:
            return list(csv.DictReader(lines, delimiter="\t"))

    def read_columns(self, kind: str, *names: str) -> Array:
        """Returns the named numeric columns of a table, one per row of the result."""
        rows = self.read_table(kind)
        return np.array([[row[name] for row in rows] for name in names], float)

    def read_notes(self, instrument: str | None = None) -> NoteList:
        """Returns the reference notes of `instrument`, or of all instruments."""
        fields = {"start": "onset", "end": "offset", "pitch": "midi"}
        fields |= {"velocity": "velocity", "release": "release"}
        return [
            {field: float(row[column]) for field, column in fields.items()}
            for row in self.read_table("notes")
            if instrument in (None, row["instrument"])
        ]

    def _find_audio(self) -> dict[str, Path]:
        """Returns the mixture under the key "", and each stem under its instrument."""
        return {
            path.stem[len(self.name) + 1 :]: path
            for path in sorted(self.directory.iterdir())
            if path.suffix.lower() in AUDIO_SUFFIXES and f"{path.stem}.".startswith(f"{self.name}.")
        }

    def has_mixture(self) -> bool:
        return "" in self._find_audio()

    def get_mixture_path(self) -> Path:
        return self._find_audio()[""]

    def find_stems(self) -> dict[str, Path]:
        return {instrument: path for instrument, path in self._find_audio().items() if instrument}


def find_sets(corpus_directory: Path) -> dict[str, list[Clip]]:
    """Returns the clips that have a table, by the name of their directory."""
    sets: dict[str, list[Clip]] = {}
    paths = corpus_directory.resolve().glob("**/*.*.tsv")
    for clip in sorted({Clip(path.parent, Path(path.stem).stem) for path in paths}):
        sets.setdefault(clip.directory.name, []).append(clip)
    return sets


def read_mono(path: Path) -> tuple[Array, int]:
    """Returns the mean of the channels, and the sample rate."""
    samples, sample_rate = soundfile.read(path, always_2d=True)
    return samples.mean(axis=1), sample_rate


def write_mixture(stem_paths: Iterable[Path], output_path: Path) -> Array:
    """Writes the sum of the stems. Returns them as rows, cut to the length of the shortest."""
    recordings = [read_mono(path) for path in stem_paths]
    sample_count = min(len(samples) for samples, _ in recordings)
    stems = np.array([samples[:sample_count] for samples, _ in recordings])
    soundfile.write(output_path, stems.sum(axis=0), recordings[0][1], "FLOAT")
    return stems
