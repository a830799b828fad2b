"""Reproduces Table 1 of the eigeninstruments poster."""

import itertools
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from evaluation.cli import Cli
from evaluation.corpus import Clip, find_sets, write_mixture
from evaluation.metrics import Array, NoteList
from evaluation.notes import compare_rolls, create_piano_roll
from evaluation.report import print_table
from experiments.files import write_audio, write_note_files
from training import core
from training.datasets.sample_library import load_sample_library
from training.models.dictionary.recipe import render_note
from training.rng import Rng, compute_rms
from training.synthesis.audio.sampler import Sampler
from training.synthesis.music.piece import Note

DURATION_SECONDS = 24
THRESHOLDS = np.geomspace(0.01, 0.6, 18)

# The instruments of the top and the bottom voice of each chorale.
SYNTHESIZED = {
    "Bach (synth)": [
        ("violin", "cello"),
        ("trumpet", "piano"),
        ("flute", "harpsichord"),
        ("violin", "trombone"),
    ],
    "Woodwind (synth)": [
        ("flute", "bassoon"),
        ("oboe", "horn"),
        ("clarinet", "bassoon"),
        ("oboe", "bassoon"),
    ],
}
FLAGS_BY_ROW = {
    "PET": ["--method=pet"],
    "PET, α = 2": ["--method=pet", "--alpha=2"],
    "PET, β = 2": ["--method=pet", "--beta=2"],
    "PET, init": ["--method=pet-init"],
    "PET, oracle or fixed": ["--method=pet-fixed"],
    "Subspace NMF": ["--method=subspace-nmf"],
    "NMF": ["--method=nmf"],
}


@dataclass
class Duet:
    audio_path: Path
    instruments: tuple[str, str]
    parts: list[NoteList]
    # Eigeninstruments trained on exactly the instruments that play, if those are available.
    oracle_path: Path | None = None


def mix_recorded_duet(clip: Clip, work_directory: Path) -> Duet:
    names, stems = ("bassoon", "clarinet"), clip.find_stems()
    write_mixture([stems[name] for name in names], work_directory / f"{clip.name}.wav")
    return Duet(
        work_directory / f"{clip.name}.wav", names, [clip.read_notes(name) for name in names]
    )


def synthesize_duet(clip: Clip, names: tuple[str, str], work_directory: Path) -> Duet:
    """Renders the outer voices of `clip` on held-out instruments, and trains their oracle model."""
    work_directory /= "-".join(names)
    parts = [
        [note for note in part if note["end"] < DURATION_SECONDS]
        for part in map(clip.read_notes, ("violin", "bassoon"))
    ]
    audio = np.zeros(DURATION_SECONDS * core.RATE)
    for name, part in zip(names, parts, strict=True):
        instrument = next(
            item
            for item in load_sample_library(is_validation=True).instruments
            if item.name == name
        )
        notes = [Note(note["start"], note["end"], int(note["pitch"]), 80) for note in part]
        stem = (
            Sampler(Rng(name), instrument, 0, preserve_timbre=True)
            .render_part(notes, len(audio))
            .audio
        )
        audio += stem / compute_rms(stem)
        pitches = range(instrument.min_pitch, instrument.max_pitch + 1, 2)
        write_note_files(
            work_directory / "notes" / name,
            [(render_note(instrument, pitch), pitch) for pitch in pitches],
        )
    write_audio(work_directory / "duet.wav", audio)
    Cli().run_command(
        "train-instruments", work_directory / "notes", "-o", work_directory / "oracle"
    )
    return Duet(work_directory / "duet.wav", names, parts, work_directory / "oracle")


def compute_frame_f_by_threshold(duet: Duet, flags: list[str]) -> Array:
    """Returns the frame F at each γ in `THRESHOLDS`. Unnamed sources get their best assignment."""
    is_named = flags[0] in ("--method=pet-init", "--method=pet-fixed")
    source_flags = ["--instruments", ",".join(duet.instruments)] if is_named else ["--sources=2"]
    if duet.oracle_path and flags[0] == "--method=pet-fixed":
        source_flags.append(f"--eigeninstruments={duet.oracle_path}")
    grid = (
        Cli()
        .add_flags(*flags, *source_flags, "--joint")
        .transcribe_files([duet.audio_path])[0]["joint"]
    )
    joints = np.reshape(grid["sources"], (2, -1, grid["pitchCount"]))
    pitches = slice(grid["lowestPitch"], grid["lowestPitch"] + grid["pitchCount"])
    rolls = [create_piano_roll(part, 2 * joints.shape[1])[::2, pitches] for part in duet.parts]

    scores = [
        [
            np.mean(
                [
                    compare_rolls(roll, joint > fraction * joint.max())
                    for roll, joint in zip(rolls, order, strict=True)
                ]
            )
            for fraction in THRESHOLDS
        ]
        for order in ([joints] if is_named else itertools.permutations(joints))
    ]
    return np.asarray(np.max(scores, axis=0))


def run_experiment(corpus_directory: Path) -> None:
    clips = find_sets(corpus_directory)["bach10"][:4]
    with tempfile.TemporaryDirectory() as directory:
        work_directory = Path(directory)
        columns = {
            title: [
                synthesize_duet(clip, names, work_directory)
                for clip, names in zip(clips, pairs, strict=True)
            ]
            for title, pairs in SYNTHESIZED.items()
        }
        columns["Woodwind (recorded)"] = [mix_recorded_duet(clip, work_directory) for clip in clips]
        rows = {}
        for row_name, flags in FLAGS_BY_ROW.items():
            curves = {
                title: np.mean(
                    [compute_frame_f_by_threshold(duet, flags) for duet in duets], axis=0
                )
                for title, duets in columns.items()
            }
            best = THRESHOLDS[np.sum(list(curves.values()), axis=0).argmax()]
            rows[row_name] = [
                {title: float(curve.max()) for title, curve in curves.items()} | {"γ": float(best)}
            ]
    print_table("Frame F", rows)
