"""Note F-measures on the validation split, from the core's own transcriptions."""

import functools

import mir_eval
import numpy as np

from training import core
from training.core import Array
from training.datasets.sample_library import load_sample_library
from training.models.decoder.examples import CLIP_SECONDS
from training.rng import Rng
from training.synthesis import styles

SCENES_PER_GROUP = 12
STYLE_GROUPS = {
    "piano": styles.PIANO_STYLES,
    "guitar": styles.GUITAR_STYLES,
    "singer": styles.SINGER_STYLES,
    "ensemble": styles.ENSEMBLE_STYLES,
    "song": styles.SONG_STYLES,
}
# One in so many of the held-out singers' exercises is used.
EXERCISE_STRIDE = 3

# Audio, and rows of start, end and fractional MIDI pitch.
LabelledClip = tuple[Array, Array]


@functools.cache
def load_validation_clips() -> dict[str, list[LabelledClip]]:
    """Returns generated scenes of each style group, and real singers' exercises as "vocalset"."""
    library, clips = load_sample_library(is_validation=True), {}
    for name, weights in STYLE_GROUPS.items():
        scenes = [
            styles.generate_scene(Rng("validation", name, index), library, CLIP_SECONDS, weights)
            for index in range(SCENES_PER_GROUP)
        ]
        clips[name] = [
            (scene.audio, np.stack([scene.notes[key] for key in ("start", "end", "pitch")], 1))
            for scene in scenes
        ]
    exercises = [clip for clip in library.vocal_clips if not clip.has_lyrics]
    clips["vocalset"] = [(clip.audio, clip.notes) for clip in exercises[::EXERCISE_STRIDE]]
    return clips


def count_matches(reference: Array, estimate: Array) -> int:
    """Counts notes whose pitch is within 50 cents, and whose onset is within 50 ms."""
    if not len(reference) or not len(estimate):
        return 0
    arguments = [
        column
        for notes in (reference, estimate)
        for column in (notes[:, :2], core.pitch_to_hz(notes[:, 2]))
    ]
    return len(mir_eval.transcription.match_notes(*arguments, offset_ratio=None))


def validate_decoder(dictionary: bytes, decoder: bytes, is_live: bool) -> dict[str, float]:
    """Returns the note F-measure of each group of clips."""
    metrics = {}
    for name, clips in load_validation_clips().items():
        match_count = note_count = 0
        for audio, reference in clips:
            notes = core.detect_notes(dictionary, decoder, audio, is_live)
            # A real singer's label is the pitch as sung.
            pitches = (
                notes["pitch"] + (name == "vocalset") * (notes["cents"] + notes["tuning"]) / 100
            )
            match_count += count_matches(
                reference, np.stack([notes["start"], notes["end"], pitches], 1)
            )
            note_count += len(reference) + len(notes)
        metrics[f"{name}_note_f"] = 2 * match_count / note_count
    return metrics
