"""Recordings of real singers, with model-labelled pitch curves and notes.

YIN gives each clip's pitch curve. The notes of VocalSet's scales and arpeggios come from forced
alignment of the known exercise, and those of songs with lyrics from segmenting the curve.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import resample_poly

from training.core import FRAME_RATE_HZ, RATE, Array
from training.datasets.speech import Speech, analyse_speech
from training.datasets.vocal_labels import align_exercise, estimate_pitch_curve, segment_notes
from training.paths import DATASET_SOURCES
from training.rng import compute_rms

VOCALSET = DATASET_SOURCES / "kylenamt/final_project"
LEAD_VOCALS = DATASET_SOURCES / "lead-vocals"
VALIDATION_SINGERS = ("female2", "female8", "male3", "male10")
# Semitones above the first note.
EXERCISE_INTERVALS = {
    "scales": [0, 2, 4, 5, 7, 9, 11, 12, 14, 12, 11, 9, 7, 5, 4, 2, 0],
    "arpeggios": [0, 4, 7, 12, 7, 4, 0],
}
CLIP_RMS = 0.1
LEAD_VOCAL_CLIP_SECONDS = 15
MIN_NOTE_COUNT = 3
# A frame this far from its note is an octave error of YIN's. A clip with many is dropped.
MAX_DEVIATION_SEMITONES, MAX_OUTLIER_FRACTION = 9, 0.06


@dataclass
class VocalClip:
    singer: str
    audio: Array
    # The fractional MIDI pitch at each hop of the core, or 0 where unvoiced.
    pitch_curve: Array
    # Rows of start and end in seconds, and fractional MIDI pitch.
    notes: Array
    # The notes' mean offset from equal temperament at A = 440 Hz.
    tuning_semitones: float
    # The notes of such a clip are only approximate, since a curve does not show its syllables.
    has_lyrics: bool


def _read_mono(path: Path) -> Array:
    audio, sample_rate = soundfile.read(path, dtype="float32", always_2d=True)
    resampled = resample_poly(audio[:, 0], RATE, sample_rate)
    return np.asarray(CLIP_RMS * resampled / compute_rms(resampled))


def _label_clip(singer: str, audio: Array, intervals: list[int] | None) -> VocalClip | None:
    """Returns None if the labels are unreliable. `intervals` is None for a song."""
    curve = estimate_pitch_curve(audio)
    notes = segment_notes(curve) if intervals is None else align_exercise(curve, intervals)
    if notes is None or len(notes) < MIN_NOTE_COUNT:
        return None
    note_indices = np.searchsorted(notes[:, 0], np.arange(len(curve)) / FRAME_RATE_HZ) - 1
    deviations = np.abs(curve - notes[note_indices.clip(0), 2])
    is_outlier = (curve > 0) & (deviations > MAX_DEVIATION_SEMITONES)
    if is_outlier.mean() > MAX_OUTLIER_FRACTION:
        return None
    curve[is_outlier] = 0
    tuning = float(np.angle(np.exp(2j * np.pi * notes[:, 2]).mean()) / (2 * np.pi))
    return VocalClip(
        singer, audio.astype(np.float16), curve.astype(np.float32), notes, tuning, intervals is None
    )


def read_vocal_clips() -> list[VocalClip]:
    clips = []
    for path in sorted(VOCALSET.rglob("*.wav")):
        singer, exercise, technique = path.parts[-4:-1]
        if technique != "spoken":
            clips.append(_label_clip(singer, _read_mono(path), EXERCISE_INTERVALS.get(exercise)))
    for path in sorted(LEAD_VOCALS.glob("*.wav")):
        audio = _read_mono(path)
        for chunk in np.array_split(audio, len(audio) // (LEAD_VOCAL_CLIP_SECONDS * RATE)):
            if compute_rms(chunk) > 0.7 * CLIP_RMS:
                clips.append(_label_clip(LEAD_VOCALS.name, chunk, None))
    return [clip for clip in clips if clip]


def analyse_spoken_excerpts() -> list[Speech]:
    """Concatenates the training singers' spoken excerpts into one male and one female speaker."""
    speakers = []
    for prefix in ("male", "female"):
        paths = sorted(VOCALSET.glob(f"**/{prefix}[0-9]*/excerpts/spoken/*.wav"))
        excerpts = [_read_mono(path) for path in paths if path.parts[-4] not in VALIDATION_SINGERS]
        speakers.append(analyse_speech(np.concatenate(excerpts)))
    return speakers
