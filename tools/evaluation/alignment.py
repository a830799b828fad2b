"""Accuracy of aligning given notes, which are at another tempo and offset, to a recording."""

import json
import subprocess
import tempfile
from pathlib import Path

from evaluation.cli import Cli
from evaluation.corpus import Clip
from evaluation.metrics import Metrics, NoteList
from evaluation.notes import compute_note_f

TIME_SCALE = 1.1
DELAY_SECONDS = 2


def write_note_file(notes: NoteList, path: Path, time_scale: float = 1, delay: float = 0) -> None:
    """Writes `notes` as the JSON of one piano, with each time t as `time_scale` * t + `delay`."""
    rows = [
        {field: time_scale * note[field] + delay for field in ("start", "end")}
        | {"pitch": round(note["pitch"]), "velocity": 80, "source": 0}
        for note in notes
    ]
    path.write_text(json.dumps({"notes": rows, "sources": [{"name": "piano", "program": 0}]}))


def evaluate_clip(cli: Cli, clip: Clip) -> Metrics:
    """If the command line rejects the notes, none counts as aligned."""
    reference = clip.read_notes()
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "notes.json")
        write_note_file(reference, path, TIME_SCALE, DELAY_SECONDS)
        try:
            result, _ = cli.add_flags(f"--notes={path}").separate_file(clip.get_mixture_path())
        except subprocess.CalledProcessError:
            return {"accepted": 0, "note": 0}
    return {"accepted": 1, "note": compute_note_f(reference, result["notes"])}


def evaluate_alignment(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    return [
        evaluate_clip(cli, clip)
        for clip in clips
        if clip.has_table("notes") and clip.has_mixture() and clip.read_notes()
    ]
