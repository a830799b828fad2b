"""Compares clustering and leverage sampling for choosing the built-in dictionary's columns."""

import tempfile
from pathlib import Path

from evaluation.cli import Cli
from evaluation.corpus import find_sets
from evaluation.notes import evaluate_notes
from evaluation.report import print_table
from training.models.dictionary.recipe import build_dictionary


def run_experiment(corpus_directory: Path) -> None:
    clips = [clip for clips in find_sets(corpus_directory).values() for clip in clips]
    rows = {}
    for selection in "clusters", "leverage":
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(build_dictionary(1, selection == "leverage"))
            for method in "threshold", "decoder":
                cli = Cli().add_flags(f"--dictionary={file.name}", f"--method={method}")
                rows[f"{selection}, {method}"] = evaluate_notes(cli, clips)
    print_table("Mean over clips", rows)
