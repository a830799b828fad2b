"""The resonances that each touch excites in an instrument's body. They are not notes."""

import numpy as np

from training.core import RATE, Array
from training.rng import Rng, compute_rms, db_to_gain
from training.synthesis.audio.control import velocity_to_db
from training.synthesis.music.piece import Note

_SAMPLE_TIMES = np.arange(RATE // 3, dtype=np.float32) / RATE


def synthesize_body_impulses(rng: Rng, is_guitar: bool) -> list[Array]:
    """Returns four different excitations of one random set of body modes, each at unit RMS."""
    guitar_modes_hz = [rng.uniform(85, 125), rng.uniform(170, 240)] * is_guitar
    modes_hz = np.array(
        guitar_modes_hz + [rng.log_uniform(50, 1800) for _ in range(10)], np.float32
    )
    amplitudes = (
        db_to_gain(5 * rng.sample_normal(len(modes_hz))) * np.minimum(1, 300 / modes_hz) ** 0.5
    )
    amplitudes[: len(guitar_modes_hz)] *= rng.log_uniform(2, 6)
    decay_seconds = np.array([rng.log_uniform(0.015, 0.09) for _ in modes_hz], np.float32)
    modes = np.sin(2 * np.pi * modes_hz[:, None] * _SAMPLE_TIMES) * np.exp(
        -_SAMPLE_TIMES / decay_seconds[:, None]
    )
    click = rng.sample_normal(len(_SAMPLE_TIMES)) * np.exp(
        -_SAMPLE_TIMES / rng.log_uniform(0.002, 0.015)
    )
    impulses = [
        (amplitudes * db_to_gain(3 * rng.sample_normal(len(amplitudes)))) @ modes
        + click * rng.log_uniform(0.05, 1.5)
        for _ in range(4)
    ]
    return [
        (impulse / compute_rms(impulse[: int(0.15 * RATE)])).astype(np.float32)
        for impulse in impulses
    ]


def add_body_noise(rng: Rng, audio: Array, notes: list[Note], is_guitar: bool) -> None:
    """Mixes impulses into `audio` at onsets, more quietly at releases, and for guitar at random."""
    impulses = synthesize_body_impulses(rng, is_guitar)
    level_db = rng.uniform(-22, -7) if is_guitar else rng.uniform(-34, -13)
    release_db = rng.uniform(-22, -6)
    events = [
        (note.start, 0.7 * velocity_to_db(note.velocity) - 14 * note.is_slurred) for note in notes
    ]
    events += [(min(note.end, note.release), release_db - 8) for note in notes]
    tap_count = rng.choice((0, 5, 20)) * is_guitar
    events += [(rng.uniform(0, len(audio) / RATE), 0) for _ in range(tap_count)]
    for time, event_db in events:
        target = audio[int(time * RATE) :][: len(_SAMPLE_TIMES)]
        gain = 10 ** ((level_db + event_db + rng.gauss(0, 3)) / 20)
        target += gain * rng.choice(impulses)[: len(target)]
