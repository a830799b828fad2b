"""Reproduces the randomized-decompositions poster's three results, and times training."""

import struct
import subprocess
import tempfile
import time
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from evaluation.cli import Cli
from evaluation.corpus import find_sets
from evaluation.metrics import Metrics, compute_f_measure
from evaluation.report import print_table
from experiments.files import write_note_files
from experiments.piano_frames import (
    Blocks,
    Frames,
    collect_other_piano_columns,
    collect_same_piano_columns,
    read_frames,
)
from training import core
from training.core import Array, Method, Reduction
from training.paths import ROOT

UPDATE_COUNT = 30
RANK = 200
TEST_FRAMES = slice(1000, 1600)
THRESHOLDS = np.geomspace(0.002, 0.1, 30)
GRID_ROWS = (100, 200, 400, 1025)
GRID_COLUMNS = (400, 1000, 4000)

MetricsTable = dict[str, Metrics]


def compute_frame_metrics(detected: Array, reference: Array) -> Metrics:
    match_count, reference_count, detected_count = (
        int((detected & reference).sum()),
        int(reference.sum()),
        int(detected.sum()),
    )
    return {
        "precision": match_count / max(1, detected_count),
        "recall": match_count / reference_count,
        "F": compute_f_measure(match_count, reference_count, detected_count),
    }


def evaluate_method(
    blocks: Blocks, test: Frames, method: Method, rows: int = 400, columns: int = 4000
) -> tuple[Array, Metrics]:
    """Returns the piano roll at the threshold that is best on `test`, and its metrics and cost."""
    file = core.reduce_dictionary(
        Reduction(method, RANK, rows, columns, by_leverage=True, seed=1), blocks
    )
    bands, atoms, rank = struct.unpack_from("<3i", file, 32)
    started = time.process_time()
    activations = core.call("solveActivations", file, test.spectra, UPDATE_COUNT)
    cost = {
        "seconds": time.process_time() - started,
        "MB": 4e-6 * (rank * (bands + atoms) or bands * atoms),
    }
    detected = max(
        (activations > threshold for threshold in THRESHOLDS),
        key=lambda roll: compute_frame_metrics(roll, test.piano_roll)["F"],
    )
    return detected, compute_frame_metrics(detected, test.piano_roll) | cost


def compute_metrics_by_polyphony(detected: Array, test: Frames) -> MetricsTable:
    polyphony = np.minimum(test.piano_roll.sum(axis=1), 8)
    return {
        f"{count}{'+' * (count == 8)}": compute_frame_metrics(
            detected[polyphony == count], test.piano_roll[polyphony == count]
        )
        for count in range(1, 9)
    }


def run_study(title: str, blocks: Blocks, test: Frames, axes: Array) -> None:
    """Prints and plots the accuracy by method, by polyphony and by the skeleton's size."""
    title += f", {sum(len(block) for block, _ in blocks):,} columns"
    results = {method.name.lower(): evaluate_method(blocks, test, method) for method in Method}
    models = {name: metrics for name, (_, metrics) in results.items()}
    polyphony = compute_metrics_by_polyphony(results["skeleton"][0], test)
    grid = {
        f"{rows} rows": {
            f"{columns}": evaluate_method(blocks, test, Method.SKELETON, rows, columns)[1]["F"]
            for columns in GRID_COLUMNS
        }
        for rows in GRID_ROWS
    }
    print(f"{title}\n")
    for heading, table in ("Model", models), ("Notes at once", polyphony), ("F by columns", grid):
        print_table(heading, {label: [metrics] for label, metrics in table.items()})
    plot_study(title, models, polyphony, grid, axes)


def plot_study(
    title: str, models: MetricsTable, polyphony: MetricsTable, grid: MetricsTable, axes: Array
) -> None:
    for index, name in enumerate(("precision", "recall", "F")):
        axes[0].bar(
            np.arange(len(models)) + (index - 1) / 4, [row[name] for row in models.values()], 0.25
        )
        axes[1].plot(list(polyphony), [row[name] for row in polyphony.values()], "o-", label=name)
    for label, row in grid.items():
        axes[2].plot(list(row), list(row.values()), "o-", label=label)
    axes[0].set(xticks=range(len(models)), xticklabels=list(models), ylim=(0.4, 0.9), title=title)
    axes[1].set(xlabel="notes at once", title="Skeleton, by polyphony")
    axes[2].set(xlabel="columns", title="Skeleton's F, by size")
    axes[1].legend()
    axes[2].legend()


def time_cli_training(notes: list[tuple[Array, int]]) -> None:
    with tempfile.TemporaryDirectory() as work_directory:
        write_note_files(Path(work_directory), notes)
        started = time.monotonic()
        args = [
            "train",
            work_directory,
            "-o",
            f"{work_directory}/skeleton",
            "--spectrum=linear",
            "--rows=400",
            "--columns=4000",
        ]
        preload_path = ROOT / "tools/bench/peak-memory.cjs"
        subprocess.run(["node", "--require", preload_path, Cli.script_path, *args], check=True)
    print(
        f"{len(notes)} notes to a 400 × 4000 skeleton in {time.monotonic() - started:.0f} s\n",
        flush=True,
    )


def run_experiment(corpus_directory: Path) -> None:
    pieces = [read_frames(clip) for clip in find_sets(corpus_directory)["maps-close"]]
    test = Frames(
        np.concatenate([piece.spectra[TEST_FRAMES] for piece in pieces[:5]]),
        np.concatenate([piece.piano_roll[TEST_FRAMES] for piece in pieces[:5]]),
    )
    notes, other_blocks = collect_other_piano_columns()
    time_cli_training(notes)
    figure, axes = plt.subplots(2, 3, figsize=(13, 7), layout="constrained")
    run_study("Other pianos", other_blocks, test, axes[0])
    run_study("The same piano", collect_same_piano_columns(pieces[5:], other_blocks), test, axes[1])
    figure.savefig(ROOT / "docs/images/decompositions.png", dpi=80)
