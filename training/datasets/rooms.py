"""Measured impulse responses of rooms and of loudspeaker cabinets."""

from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import resample_poly

from training.core import RATE, Array
from training.paths import DATASET_SOURCES

REVERB_JS = DATASET_SOURCES / "andigamesandmusic/Reverb.js"
TOOB_AMP = DATASET_SOURCES / "rerdavies/ToobAmp"
MAX_ROOM_SECONDS = 2
MAX_CABINET_SECONDS = 0.03
VALIDATION_ROOM = "Basement"


def _read_responses(path: Path, max_seconds: float) -> list[Array]:
    """Returns a unit-energy response per channel, from the direct sound on."""
    audio, rate = soundfile.read(path, dtype="float32", always_2d=True)
    responses = []
    for channel in resample_poly(audio, RATE, rate).T[:2]:
        direct_index = int(np.argmax(np.abs(channel) > 0.3 * np.abs(channel).max()))
        response = channel[max(0, direct_index - 8) :][: round(max_seconds * RATE)]
        responses.append(np.asarray(response / np.linalg.norm(response), np.float32))
    return responses


def read_room_responses() -> dict[str, list[Array]]:
    """Returns the responses of each room, by its name."""
    paths = sorted([*REVERB_JS.glob("Library/*.wav"), *TOOB_AMP.glob("*/reverb/*.wav")])
    return {path.stem: _read_responses(path, MAX_ROOM_SECONDS) for path in paths}


def read_cabinet_responses() -> list[Array]:
    paths = sorted(TOOB_AMP.glob("*/CabIR/*.wav"))
    return [_read_responses(path, MAX_CABINET_SECONDS)[0] for path in paths]
