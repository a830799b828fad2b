"""Measures the error of pitch curves on synthetic vibrato and slides."""

from pathlib import Path

import numpy as np

from evaluation.cli import Cli
from evaluation.metrics import Array, Metrics, Transcription
from evaluation.report import print_table
from evaluation.songs import BEND_STEP_SECONDS
from experiments.files import write_audio
from training.core import RATE, pitch_to_hz
from training.rng import Rng

CURVE_COUNT = 40
DURATION_SECONDS = 1.5
SAMPLE_TIMES = np.arange(int(DURATION_SECONDS * RATE)) / RATE


def sample_curve(rng: Rng, kind: str) -> Array:
    """Returns the fractional MIDI pitch at each of `SAMPLE_TIMES`. `kind` is vibrato or slide."""
    vibrato = rng.uniform(0.2, 0.7) * np.sin(2 * np.pi * rng.uniform(4.5, 7) * SAMPLE_TIMES)
    interval = rng.choice((-1, 1)) * rng.uniform(0.4, 2)
    slide = interval * np.clip((SAMPLE_TIMES - 0.5) / rng.uniform(0.15, 0.8), 0, 1)
    return np.asarray(rng.randint(45, 84) + (vibrato if kind == "vibrato" else slide))


def synthesize_tone(rng: Rng, curve: Array) -> Array:
    """Returns a noisy harmonic tone that follows `curve`, and then half a second of silence."""
    phase = np.cumsum(2 * np.pi * pitch_to_hz(curve) / RATE)
    harmonics = np.arange(1, min(12, int(7000 / pitch_to_hz(curve.max()))) + 1)
    amplitudes = np.exp(0.5 * rng.sample_normal(len(harmonics))) / harmonics
    tone = np.sin(np.outer(phase, harmonics)) @ amplitudes
    return np.pad(tone + 0.01 * rng.sample_normal(len(tone)), (0, RATE // 2))


def compute_errors_cents(curve: Array, result: Transcription) -> list[float]:
    """Returns the absolute error at each bend point of each detected note."""
    errors: list[float] = []
    for note in result["notes"]:
        times = np.arange(note["start"], min(note["end"], DURATION_SECONDS), BEND_STEP_SECONDS)
        bend = note.get("bend", [0])
        bend_times = note["start"] + BEND_STEP_SECONDS * np.arange(len(bend))
        cents = 100 * note["pitch"] + result["tuningCents"] + np.interp(times, bend_times, bend)
        errors += np.abs(cents - 100 * np.interp(times, SAMPLE_TIMES, curve)).tolist()
    return errors


def evaluate_curves(directory: Path, kind: str) -> Metrics:
    curves, paths = [], []
    for index in range(CURVE_COUNT):
        rng = Rng(kind, index)
        curves.append(sample_curve(rng, kind))
        paths.append(directory / f"{kind}-{index}.wav")
        write_audio(paths[-1], synthesize_tone(rng, curves[-1]))
    errors = np.concatenate(list(map(compute_errors_cents, curves, Cli().transcribe_files(paths))))
    return {
        "median error, cents": float(np.median(errors)),
        "90th percentile": float(np.percentile(errors, 90)),
    }


def run_experiment(output_directory: Path) -> None:
    kinds = "vibrato", "slide"
    print_table("Curves", {kind: [evaluate_curves(output_directory, kind)] for kind in kinds})
