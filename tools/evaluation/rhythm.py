"""Accuracy of beats, bars and keys, and of the sheet music that is written on them."""

import tempfile
from pathlib import Path
from statistics import mode

import mir_eval
import numpy as np

from evaluation.cli import Cli
from evaluation.corpus import Clip
from evaluation.metrics import Metrics, Transcription
from evaluation.sheet_music import compute_sheet_metrics

# Detected beats further than this outside the annotated span are ignored.
MARGIN_SECONDS = 0.1


def classify_metre(time_signature: str) -> tuple[int, bool]:
    """Returns the beats per bar, with any even number as 2, and whether the metre is compound."""
    numerator = int(time_signature.partition("/")[0])
    is_compound = numerator > 3 and numerator % 3 == 0
    beat_count = numerator // 3 if is_compound else numerator
    return 2 if beat_count % 2 == 0 else beat_count, is_compound


def count_fifths(key_name: str) -> int:
    """Returns the sharps (or, negated, the flats) of a key such as "F# minor"."""
    tonic, key_mode = key_name.split()
    accidentals = tonic[1:].count("#") - tonic[1:].count("b")
    return "FCGDAEB".index(tonic[0]) - 1 + 7 * accidentals - 3 * (key_mode == "minor")


def get_main_time_signature(result: Transcription) -> str:
    """Returns the time signature that the most bars have."""
    changes = result["timeSignatures"]
    indices = np.searchsorted([change["time"] for change in changes], result["downbeats"], "right")
    return str(changes[np.bincount((indices - 1).clip(0), minlength=1).argmax()]["value"])


def compute_rhythm_metrics(clip: Clip, result: Transcription) -> Metrics:
    """Leaves out the metrics whose labels are empty."""
    metrics = {}
    times, downbeat_flags = clip.read_columns("beats", "time", "downbeat")
    for name, reference in ("beat", times), ("downbeat", times[downbeat_flags == 1]):
        if len(reference):
            detected = np.array(result[f"{name}s"])
            detected = detected[detected > reference[0] - MARGIN_SECONDS]
            detected = detected[detected < reference[-1] + MARGIN_SECONDS]
            metrics[name] = mir_eval.beat.f_measure(reference, detected)
    rows = clip.read_table("beats")
    if metre := mode(row["metre"] for row in rows):
        detected_metre = get_main_time_signature(result)
        metrics["metre"] = float(classify_metre(metre) == classify_metre(detected_metre))
    if fifths := mode(row["fifths"] for row in rows):
        metrics["key"] = float((count_fifths(result["key"]) - int(fifths)) % 12 == 0)
    return metrics


def evaluate_rhythm(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    """Evaluates the clips that have beats. One without audio is a performance in a MIDI file."""
    clips = [clip for clip in clips if clip.has_table("beats")]
    inputs_by_command = {
        "transcribe": {clip: clip.get_mixture_path() for clip in clips if clip.has_mixture()},
        "score": {c: c.directory / f"{c.name}.mid" for c in clips if not c.has_mixture()},
    }
    rows = []
    for command, inputs in inputs_by_command.items():
        formats = "json,musicxml" if any(clip.has_table("score") for clip in inputs) else "json"
        with tempfile.TemporaryDirectory() as directory:
            results = cli.process_files(command, list(inputs.values()), Path(directory), formats)
            for index, (clip, result) in enumerate(zip(inputs, results, strict=True)):
                rows.append(compute_rhythm_metrics(clip, result))
                if clip.has_table("score"):
                    rows[-1] |= compute_sheet_metrics(clip, Path(directory, f"{index}.musicxml"))
    return rows
