"""Note-level and frame-level accuracy, by mir_eval's rules."""

import mir_eval
import numpy as np

from evaluation.cli import Cli
from evaluation.corpus import Clip
from evaluation.metrics import Array, Metrics, NoteList, Transcription, compute_f_measure

FRAME_RATE_HZ = 100
# The tolerance of a note's end, as a fraction of its duration.
OFFSET_RATIO = 0.2


def get_field(notes: NoteList, name: str) -> Array:
    """A note that lacks the field, as one without a `release` does, gives its `end`."""
    return np.array([note.get(name, note["end"]) for note in notes], float)


def match_notes(
    reference: NoteList, detected: NoteList, end_field: str | None = None
) -> list[tuple[int, int]]:
    """Returns index pairs that agree in pitch, in onset and, if it is given, in `end_field`."""
    if not reference or not detected:
        return []
    arrays = []
    for notes in reference, detected:
        intervals = np.stack([get_field(notes, "start"), get_field(notes, end_field or "end")], 1)
        arrays += [intervals, mir_eval.util.midi_to_hz(get_field(notes, "pitch"))]
    offset_ratio = OFFSET_RATIO if end_field else None
    return list(mir_eval.transcription.match_notes(*arrays, offset_ratio=offset_ratio))


def compute_note_f(reference: NoteList, detected: NoteList, end_field: str | None = None) -> float:
    match_count = len(match_notes(reference, detected, end_field))
    return compute_f_measure(match_count, len(reference), len(detected))


def create_piano_roll(notes: NoteList, frame_count: int) -> Array:
    """Returns whether each MIDI pitch sounds in each frame, at `FRAME_RATE_HZ`."""
    roll = np.zeros((frame_count, 128), bool)
    for note in notes:
        start, end = (int(np.ceil(note[field] * FRAME_RATE_HZ)) for field in ("start", "end"))
        roll[start:end, round(note["pitch"])] = True
    return roll


def compare_rolls(reference: Array, detected: Array) -> float:
    """Returns the F-measure of the cells of two boolean arrays."""
    counts = (int(roll.sum()) for roll in (reference & detected, reference, detected))
    return compute_f_measure(*counts)


def compute_frame_f(reference: NoteList, detected: NoteList) -> float:
    duration = max((note["end"] for note in reference + detected), default=0)
    frame_count = int(duration * FRAME_RATE_HZ) + 2
    return compare_rolls(
        *(create_piano_roll(notes, frame_count) for notes in (reference, detected))
    )


def compute_note_metrics(reference: NoteList, detected: NoteList) -> Metrics:
    """For a clip without notes, such as speech, the only metric is the number of false notes."""
    if not reference:
        return {"false notes": len(detected)}
    metrics = {
        "note": compute_note_f(reference, detected),
        "note+end": compute_note_f(reference, detected, "end"),
        "frame": compute_frame_f(reference, detected),
    }
    if (get_field(reference, "release") != get_field(reference, "end")).any():
        metrics["note+release"] = compute_note_f(reference, detected, "release")
    pairs = [(reference[i], detected[j]) for i, j in match_notes(reference, detected)]
    velocities = np.array([[note["velocity"] for note in pair] for pair in pairs])
    if len(pairs) > 2 and velocities.std(axis=0).all():
        metrics["velocity"] = float(np.corrcoef(velocities.T)[0, 1])
    delays = [note["reportedAt"] - label["start"] for label, note in pairs if "reportedAt" in note]
    if delays:
        metrics["delay"], metrics["delay 95%"] = np.percentile(delays, [50, 95])
    return metrics


def get_comparable_notes(reference: NoteList, result: Transcription) -> NoteList:
    """Returns `result`'s notes, with fractional pitches if those of `reference` are fractional."""
    if all(note["pitch"] % 1 == 0 for note in reference):
        return list(result["notes"])
    tuning_cents = result.get("tuningCents", 0)
    return [
        note | {"pitch": note["pitch"] + (tuning_cents + note.get("cents", 0)) / 100}
        for note in result["notes"]
    ]


def evaluate_notes(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    """Returns the metrics of each of `clips` that has a mixture and notes."""
    clips = [clip for clip in clips if clip.has_table("notes") and clip.has_mixture()]
    results = cli.transcribe_files([clip.get_mixture_path() for clip in clips])
    return [
        compute_note_metrics(reference, get_comparable_notes(reference, result))
        for reference, result in zip(map(Clip.read_notes, clips), results, strict=True)
    ]
