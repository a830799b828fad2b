"""Writes a song from the validation split into a directory, as stems and notes, for the tests."""

import sys
from pathlib import Path

import soundfile

from training.core import RATE
from training.datasets.sample_library import load_sample_library
from training.models.songs.mixer import Mixer
from training.rng import Rng


def write_song(output_directory: Path) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    rows = ["start\tend\tpitch\tvelocity\trelease\tinstrument"]
    for stem in Mixer(load_sample_library(is_validation=True)).render_stems(Rng("fixture"), "song"):
        name = stem.group.name.lower()
        soundfile.write(output_directory / f"{name}.mp3", stem.audio, RATE)
        rows += [
            f"{start:.3f}\t{end:.3f}\t{pitch:.0f}\t{velocity:.0f}\t{end:.3f}\t{name}"
            for start, end, pitch, velocity in stem.notes
        ]
    (output_directory / "song.notes.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    write_song(Path(sys.argv[1]))
