"""Builds a vocal part from recordings of real singers."""

import numpy as np
from scipy.signal import resample_poly

from training.core import FRAME_RATE_HZ, HOP, RATE, Array
from training.datasets.instrument import InstrumentKind
from training.datasets.vocals import VocalClip
from training.rng import Rng, compute_rms
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part, create_note_table

VOICE_PROGRAM = 53
# Clips are resampled by this over an integer, which gives steps of about 7 cents.
RESAMPLING_NUMERATOR = 240
# A clip may be entered at a rest of at least this length, and starts this long before its note.
MIN_REST_SECONDS = 0.12
LABEL_VELOCITY = 80


def _choose_transposition(rng: Rng, clip: VocalClip, melody: list[Note]) -> int:
    """Prefers the key of `melody`, since a consonant voice is the harder to separate."""
    is_in_scale = np.bincount([note.pitch % 12 for note in melody], minlength=12) > 0
    pitches = np.rint(clip.notes[:, 2] - clip.tuning_semitones).astype(int)
    shifts = range(-5, 4) if np.median(pitches) > 62 else range(-3, 5)
    return max(
        shifts, key=lambda shift: is_in_scale[(pitches + shift) % 12].mean() + rng.uniform(0, 0.3)
    )


def _choose_first_frame(rng: Rng, clip: VocalClip) -> int:
    """Returns a frame just before one of the clip's phrases."""
    starts = clip.notes[:, 0]
    follows_rest = starts[1:] - clip.notes[:-1, 1] > MIN_REST_SECONDS
    start = rng.choice([starts[0], *starts[1:][follows_rest]])
    return int(max(0, start - MIN_REST_SECONDS) * FRAME_RATE_HZ)


def _transform_notes(notes: Array, first_frame: int, speed: float, position: int) -> Array:
    """Returns the notes from `first_frame` on, played at `speed` from sample `position`."""
    notes = notes[notes[:, 0] >= first_frame / FRAME_RATE_HZ]
    times = (notes[:, :2] - first_frame / FRAME_RATE_HZ) / speed + position / RATE
    return np.column_stack([times, notes[:, 2] + 12 * np.log2(speed)])


def render_recorded_vocals(
    rng: Rng, clips: list[VocalClip], melody: list[Note], sample_count: int, tuning: float
) -> Part:
    """Concatenates random `clips`, each transposed towards `melody` and retuned to `tuning`."""
    audio, pitch_curve = np.zeros(sample_count, np.float32), np.zeros(sample_count // HOP + 1)
    duration_seconds, labels = sample_count / RATE, []
    position = HOP * rng.randint(0, 60)
    while position < sample_count - RATE:
        clip = rng.choice(clips)
        shift = _choose_transposition(rng, clip, melody) + tuning - clip.tuning_semitones
        denominator = round(RESAMPLING_NUMERATOR * 2 ** ((shift + rng.gauss(0, 0.08)) / 12))
        speed, first_frame = denominator / RESAMPLING_NUMERATOR, _choose_first_frame(rng, clip)
        source = clip.audio[first_frame * HOP :][: int((sample_count - position) * speed)]
        samples = resample_poly(source.astype(np.float32), RESAMPLING_NUMERATOR, denominator)
        samples = samples[: sample_count - position]
        samples[:HOP] *= np.linspace(0, 1, HOP)[: len(samples)]
        audio[position : position + len(samples)] = samples

        frames = np.rint(first_frame + np.arange(len(samples) // HOP) * speed).astype(int)
        pitches = clip.pitch_curve[frames.clip(max=len(clip.pitch_curve) - 1)]
        shifted_pitches = np.where(pitches > 0, pitches + 12 * np.log2(speed), 0)
        pitch_curve[position // HOP :][: len(frames)] = shifted_pitches
        for start, end, pitch in _transform_notes(clip.notes, first_frame, speed, position):
            if start < duration_seconds - 0.05:
                attack = audio[int(start * RATE) : int(min(end, start + 0.3) * RATE) + 1]
                times = start, min(end, duration_seconds), min(end, duration_seconds)
                attributes = LABEL_VELOCITY, 20 * np.log10(compute_rms(attack))
                labels.append(
                    (*times, round(pitch - tuning), *attributes, InstrumentKind.SUNG.family)
                )
        position += HOP * (len(samples) // HOP + rng.randint(1, 40))
    notes = create_note_table(labels)
    return Part(
        "voice", VOICE_PROGRAM, InstrumentKind.SUNG, audio, notes, "melody", pitch_curve=pitch_curve
    )
