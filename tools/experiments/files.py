"""Writes audio and labels in the layouts that the command line and the evaluation read."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import soundfile

from evaluation.corpus import Clip
from training import core
from training.core import Array
from training.synthesis.scene import Scene


def write_audio(path: Path, audio: Array) -> None:
    """Writes `audio`, at the core's rate, normalized to a peak of 0.5."""
    path.parent.mkdir(parents=True, exist_ok=True)
    subtype = "PCM_24" if path.suffix == ".wav" else None
    soundfile.write(path, 0.5 * audio / np.abs(audio).max(), core.RATE, subtype)


def write_note_files(directory: Path, notes: Iterable[tuple[Array, int]]) -> None:
    """Writes pairs of audio and MIDI pitch, with the file names that `eigennote train` reads."""
    for index, (audio, pitch) in enumerate(notes):
        write_audio(directory / f"{index}_M{pitch}_.wav", audio)


def write_clip(directory: Path, name: str, scene: Scene, suffix: str = ".wav") -> Clip:
    """Writes `scene`'s audio and its table of notes."""
    write_audio(directory / f"{name}{suffix}", scene.audio)
    rows = [
        f"{start:.3f}\t{end:.3f}\t{pitch}\t{velocity:.0f}\t{max(release, start + 0.01):.3f}\t"
        for start, end, release, pitch, velocity, *_ in np.sort(scene.notes).tolist()
    ]
    clip, header = Clip(directory, name), "onset\toffset\tmidi\tvelocity\trelease\tinstrument"
    clip.get_table_path("notes").write_text("\n".join([header, *rows, ""]))
    return clip
