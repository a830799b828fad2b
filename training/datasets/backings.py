"""Excerpts of produced instrumental music, with no labels, to accompany a singer."""

import numpy as np
import soundfile
from scipy.signal import resample_poly

from training.core import RATE, Array
from training.paths import DATASET_SOURCES
from training.rng import compute_rms

SOURCE_DIRECTORY = DATASET_SOURCES / "0lhi/FreePD"
EXCERPT_SECONDS = 24


def read_backings() -> list[Array]:
    """Returns the middle of each track in mono, with unit RMS."""
    backings = []
    for path in sorted(SOURCE_DIRECTORY.rglob("*.mp3")):
        with soundfile.SoundFile(path) as file:
            frame_count = EXCERPT_SECONDS * file.samplerate
            if file.frames < frame_count:
                continue
            file.seek((file.frames - frame_count) // 2)
            channels = file.read(frame_count, "float32", always_2d=True)
            audio = resample_poly(channels.mean(1), RATE, file.samplerate)
        backings.append((audio / compute_rms(audio)).astype(np.float16))
    return backings
