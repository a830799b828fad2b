"""How often an inaudible change to a recording changes its tempo, metre, key or bar lines."""

import tempfile
from pathlib import Path

import mir_eval
import numpy as np
import soundfile

from evaluation.cli import Cli
from evaluation.corpus import Clip, read_mono
from evaluation.metrics import Metrics, Transcription
from evaluation.rhythm import get_main_time_signature

LEAD_IN_SECONDS = 0.02
GAIN = 0.4
MAX_TEMPO_RATIO = 1.04
MIN_DOWNBEAT_F = 0.8


def has_same_timeline(expected: Transcription, actual: Transcription) -> bool:
    """The lead-in is well within mir_eval's tolerance of 70 ms."""
    tempi = expected["tempo"], actual["tempo"]
    downbeats = (np.array(result["downbeats"]) for result in (expected, actual))
    return bool(
        max(tempi) <= MAX_TEMPO_RATIO * min(tempi)
        and get_main_time_signature(expected) == get_main_time_signature(actual)
        and expected["key"] == actual["key"]
        and mir_eval.beat.f_measure(*downbeats) >= MIN_DOWNBEAT_F
    )


def evaluate_clip(cli: Cli, clip: Clip, directory: Path) -> Metrics:
    samples, sample_rate = read_mono(clip.get_mixture_path())
    variants = {
        "original.wav": samples,
        "lead-in.wav": np.pad(samples, (round(LEAD_IN_SECONDS * sample_rate), 0)),
        "gain.wav": GAIN * samples,
        "mp3.mp3": samples,
    }
    paths = [directory / name for name in variants]
    for path, values in zip(paths, variants.values(), strict=True):
        soundfile.write(path, values, sample_rate, "FLOAT" if path.suffix == ".wav" else None)
    original, *results = cli.transcribe_files(paths)
    return {
        path.stem: float(not has_same_timeline(original, result))
        for path, result in zip(paths[1:], results, strict=True)
    }


def evaluate_stability(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    """Evaluates the recordings with beats. A metric is 1 if its change alters the timeline."""
    with tempfile.TemporaryDirectory() as directory:
        return [
            evaluate_clip(cli, clip, Path(directory))
            for clip in clips
            if clip.has_table("beats") and clip.has_mixture()
        ]
