"""Measures, by two-fold cross-validation, what calibrating on some pieces gains on the others."""

import tempfile
from collections import defaultdict
from pathlib import Path

from evaluation.alignment import write_note_file
from evaluation.cli import Cli
from evaluation.corpus import Clip, find_sets
from evaluation.metrics import Metrics
from evaluation.notes import evaluate_notes
from evaluation.report import print_table


def calibrate_dictionary(clips: list[Clip], use_labels: bool, directory: Path) -> Path:
    links = [directory / clip.get_mixture_path().name for clip in clips]
    for link, clip in zip(links, clips, strict=True):
        link.symlink_to(clip.get_mixture_path())
        if use_labels:
            # The command line detects the format by content.
            write_note_file(clip.read_notes(), link.with_suffix(".mid"))
    Cli().run_command("calibrate", *links, "-o", directory / "dictionary")
    return directory / "dictionary"


def run_experiment(set_directory: Path) -> None:
    clips = find_sets(set_directory)[set_directory.resolve().name]
    rows: dict[str, list[Metrics]] = defaultdict(list)
    for training_clips, test_clips in (clips[::2], clips[1::2]), (clips[1::2], clips[::2]):
        rows["built-in"] += evaluate_notes(Cli(), test_clips)
        for label, use_labels in ("calibrated by ear", False), ("calibrated with notes", True):
            with tempfile.TemporaryDirectory() as directory:
                path = calibrate_dictionary(training_clips, use_labels, Path(directory))
                rows[label] += evaluate_notes(Cli().add_flags(f"--dictionary={path}"), test_clips)
    print_table("Dictionary", rows)
