"""Accuracy of `compare`, with mistakes that are planted by editing the reference."""

import subprocess
import tempfile
import zlib
from pathlib import Path

import numpy as np

from evaluation.alignment import write_note_file
from evaluation.cli import Cli
from evaluation.corpus import Clip
from evaluation.metrics import Metrics, NoteList, Transcription

# Per note, for each of the kinds extra, missed and wrong.
MISTAKE_PROBABILITY = 0.02
MISTAKE_INTERVALS = (-4, -3, -2, -1, 1, 2, 3, 4)
# A planted pitch is silent in the recording from this long before its note to this long after it.
MISTAKE_CLEARANCE_SECONDS = 0.5
TIME_SCALE = 0.8
ONSET_TOLERANCE_SECONDS = 0.1
# The position is read this long after each onset, and must be within the tolerance of that onset.
POSITION_DELAY_SECONDS = 0.2
POSITION_TOLERANCE_SECONDS = 0.3


def plant_mistakes(performed: NoteList, seed: int) -> tuple[NoteList, NoteList]:
    """Returns the reference, whose planted notes have `is_planted`, and the notes that it lacks."""
    rng = np.random.default_rng(seed)
    reference, extra_notes = [], []
    for note in performed:
        planted = note | {
            "pitch": note["pitch"] + rng.choice(MISTAKE_INTERVALS),
            "is_planted": True,
        }
        is_audible = any(
            other["pitch"] == planted["pitch"]
            and other["start"] < note["end"] + MISTAKE_CLEARANCE_SECONDS
            and other["end"] > note["start"] - MISTAKE_CLEARANCE_SECONDS
            for other in performed
        )
        match -1 if is_audible else int(rng.random() / MISTAKE_PROBABILITY):
            case 0:
                extra_notes.append(note)
            case 1:
                reference += [note, planted]
            case 2:
                reference.append(planted)
            case _:
                reference.append(note)
    return reference, extra_notes


def contains_onset(notes: NoteList, start: float, pitch: float | None = None) -> bool:
    return any(
        abs(note["start"] - start) <= ONSET_TOLERANCE_SECONDS and pitch in (None, note["pitch"])
        for note in notes
    )


def compute_position_accuracy(comparison: Transcription, reference: NoteList) -> float:
    points = comparison["alignment"]
    onsets = np.unique([note["start"] for note in reference])
    counts = np.searchsorted([point["time"] for point in points], onsets + POSITION_DELAY_SECONDS)
    positions = np.array([np.inf, *(point["referenceTime"] / TIME_SCALE for point in points)])
    return float(np.mean(np.abs(positions[counts] - onsets) <= POSITION_TOLERANCE_SECONDS))


def score_comparison(
    comparison: Transcription, reference: NoteList, extra_notes: NoteList
) -> Metrics:
    matches = comparison["matches"]
    planted = [note for note in reference if "is_planted" in note]
    flagged = [
        note
        for note, match in zip(reference, matches, strict=True)
        if match["status"] in ("wrong", "missed")
    ]
    reported = comparison["extraNotes"] + [m["note"] for m in matches if m["status"] == "wrong"]
    flagged_count = sum("is_planted" in note for note in flagged)
    extra_count = sum(contains_onset(reported, n["start"], n["pitch"]) for n in extra_notes)
    false_extra_count = sum(
        not contains_onset(extra_notes, note["start"], note["pitch"])
        and not contains_onset(planted, note["start"])
        for note in comparison["extraNotes"]
    )
    return {
        "recall": (flagged_count + extra_count) / max(1, len(planted) + len(extra_notes)),
        "false alarms": (len(flagged) - flagged_count + false_extra_count) / len(reference),
        "uncertain": sum(m["status"] in ("uncertain", "skipped") for m in matches) / len(reference),
        "position": compute_position_accuracy(comparison, reference),
    }


def evaluate_clip(cli: Cli, clip: Clip) -> Metrics:
    """If the command line rejects the recording, all of its notes count as uncertain."""
    reference, extra_notes = plant_mistakes(clip.read_notes(), zlib.crc32(clip.name.encode()))
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "reference.json")
        write_note_file(reference, path, TIME_SCALE)
        try:
            [comparison] = cli.add_flags(f"--reference={path}").process_files(
                "compare", [clip.get_mixture_path()], Path(directory)
            )
        except subprocess.CalledProcessError:
            return {"recall": 0, "false alarms": 0, "uncertain": 1, "position": 0}
    return score_comparison(comparison, reference, extra_notes)


def evaluate_practice(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    return [
        evaluate_clip(cli, clip)
        for clip in clips
        if clip.has_table("notes") and clip.has_mixture() and clip.read_notes()
    ]
