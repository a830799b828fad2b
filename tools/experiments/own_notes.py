"""Measures whether a dictionary trained on a piano's single notes helps with its music."""

import dataclasses
import re
import tempfile
from pathlib import Path

from evaluation.cli import Cli
from evaluation.notes import evaluate_notes
from evaluation.report import print_table
from experiments.files import write_clip
from training.datasets.instrument import Instrument, InstrumentKind
from training.datasets.recorded_instruments import read_note_sample
from training.datasets.sample_library import load_sample_library
from training.rng import Rng
from training.synthesis.acoustic import generate_piano
from training.synthesis.context import SceneContext
from training.synthesis.recording import simulate_recording

CLIP_COUNT = 60
CLIP_SECONDS = 12


def run_experiment(notes_directory: Path) -> None:
    paths = [
        path for path in sorted(notes_directory.iterdir()) if re.match(r"[A-G]#?\d", path.name)
    ]
    samples = [read_note_sample(path, 0) for path in paths]
    piano = Instrument("piano", InstrumentKind.PIANO, 21, 108, samples)
    library = dataclasses.replace(load_sample_library(is_validation=True), instruments=[piano])
    with tempfile.TemporaryDirectory() as directory:
        clips = []
        for index in range(CLIP_COUNT):
            rng = Rng("own notes", index)
            context = SceneContext(rng, library, CLIP_SECONDS, preserve_timbre=True)
            scene = simulate_recording(context, generate_piano(context))
            clips.append(write_clip(Path(directory), str(index), scene))
        dictionary_path = Path(directory, "dictionary")
        Cli().run_command("train", notes_directory, "-o", dictionary_path)
        rows = {
            f"{name}, {method}": evaluate_notes(
                Cli().add_flags(*flags, f"--method={method}"), clips
            )
            for method in ("decoder", "threshold")
            for name, flags in (("built-in", []), ("own", [f"--dictionary={dictionary_path}"]))
        }
    print_table("Dictionary", rows)
