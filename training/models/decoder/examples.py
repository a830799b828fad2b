"""Turns generated scenes into the decoders' features and labels."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
import torch

from training import core
from training.core import FRAME_RATE_HZ, LEAD_IN, LOWEST_PITCH, PITCHES, Array
from training.datasets.instrument import Instrument, InstrumentKind
from training.datasets.sample_library import SampleLibrary
from training.models.decoder.configs import CLASS_NAMES, DecoderConfig
from training.models.dictionary.recipe import train_instrument_dictionary
from training.replay import Example
from training.rng import Rng
from training.synthesis import acoustic, repertoire, songs, styles
from training.synthesis.context import SceneContext
from training.synthesis.scene import Part, Scene

CLIP_SECONDS = 12
DB_PER_STRENGTH = 10
# The first General MIDI program of each of `CLASS_NAMES`, except the voice.
CLASS_FIRST_PROGRAMS = (0, 24, 32, 40, 56, 80, 88)
RECORDED_VOCALS_PROBABILITY = 0.25
PRESERVE_TIMBRE_PROBABILITY = 0.2
OTHER_DICTIONARY_PROBABILITY = 0.08
# Training a dictionary costs as much as many scenes, so the cache of them fills gradually.
NEW_DICTIONARY_PROBABILITY = 0.04

STYLE_WEIGHTS: styles.StyleWeights = {
    style: styles.DEFAULT_STYLES.get(style, 0) + 0.5 * styles.OVERSAMPLED_STYLES.get(style, 0)
    for style in [*styles.DEFAULT_STYLES, *styles.OVERSAMPLED_STYLES]
} | {
    songs.generate_song: 32,
    songs.generate_combo: 12,
    # A singer alone has few cells, and so little weight in the loss.
    acoustic.generate_singer: 100,
    acoustic.generate_guitar: 26,
    acoustic.generate_chorale: 14,
    repertoire.generate_piano: 22,
    repertoire.generate_concert_piano: 34,
    repertoire.generate_trio: 16,
    repertoire.generate_quartet: 8,
}


class Label(IntEnum):
    """The last axis of a (frame, pitch, label) array."""

    ONSET = 0
    FRAME = 1
    KEY_DOWN = 2
    # The note's level above the local level, in units of `DB_PER_STRENGTH`.
    STRENGTH = 3
    FAMILY = 4
    # Whether the cell is so close to a note that it must not be pruned.
    IS_NEEDED = 5
    # One bit per instrument class that has an onset in the cell, and that sounds in it.
    ONSET_CLASSES = 6
    FRAME_CLASSES = 7


def get_class_index(part: Part) -> int:
    if part.kind is InstrumentKind.SUNG:
        return CLASS_NAMES.index("voice")
    return int(np.searchsorted(CLASS_FIRST_PROGRAMS, part.program, "right")) - 1


def create_labels(scene: Scene, level_db: Array, config: DecoderConfig) -> Array:
    """`level_db` is each frame's local level. Soft edges place a note between frames."""
    labels = np.zeros((PITCHES, len(Label), len(level_db)), np.float32)
    class_bits = np.zeros((PITCHES, 2, len(level_db)), np.uint8)
    frames = np.arange(len(level_db))
    for part in (part for part in scene.parts if part.role != "drums"):
        class_bit = 1 << get_class_index(part)
        for *times, pitch, _, strength_db, family in part.notes.tolist():
            start, end, release = (t * FRAME_RATE_HZ + LEAD_IN + config.lag_frames for t in times)
            rows, bits = labels[pitch - LOWEST_PITCH], class_bits[pitch - LOWEST_PITCH]
            onset = start - config.onset_lead_frames
            attack = slice(int(onset) - 1, int(onset) + 3)
            peak = np.minimum(1, (1.9 - abs(frames[attack] - onset)) / 1.4)
            rows[Label.ONSET, attack] = np.maximum(rows[Label.ONSET, attack], peak)
            rows[Label.STRENGTH, attack] = (strength_db - level_db[attack]) / DB_PER_STRENGTH
            rows[Label.FAMILY, attack.start : int(end) + 2] = family
            rows[Label.IS_NEEDED, attack.start : int(end) + 3] = 1
            bits[0, attack] |= class_bit
            bits[1, int(start) : int(end) + 2] |= class_bit
            for label, stop in (Label.FRAME, end), (Label.KEY_DOWN, release):
                span = slice(int(start), int(stop) + 2)
                coverage = np.minimum(frames[span] - start, stop - frames[span]) + 0.5
                rows[label, span] = np.minimum(1, rows[label, span] + coverage.clip(0, 1))
    labels[:, Label.ONSET_CLASSES :] = class_bits
    return labels.transpose(2, 0, 1)


class DecoderExampleGenerator:
    """An example is one scene's features and labels, for each of `configs` in turn."""

    def __init__(
        self, library: SampleLibrary, dictionary: bytes, configs: Sequence[DecoderConfig]
    ) -> None:
        self.library, self.dictionary, self.configs = library, dictionary, configs
        self.labelled_vocals = [clip for clip in library.vocal_clips if not clip.has_lyrics]
        self.user_dictionaries: dict[Instrument, bytes] = {}

    def _choose_dictionary(self, context: SceneContext) -> bytes:
        """Returns mostly the built-in one, else that of the scene's instrument or of some piano."""
        rng, instruments = context.rng, context.used_instruments
        if context.preserve_timbre and len(instruments) == 1:
            instrument = instruments[0]
        elif rng.bernoulli(OTHER_DICTIONARY_PROBABILITY):
            instrument = self.library.choose_instrument(rng, InstrumentKind.PIANO)
        else:
            return self.dictionary
        if instrument not in self.user_dictionaries:
            if not rng.bernoulli(NEW_DICTIONARY_PROBABILITY):
                return self.dictionary
            by_leverage = rng.bernoulli(0.3)
            self.user_dictionaries[instrument] = train_instrument_dictionary(
                instrument, by_leverage
            )
        return self.user_dictionaries[instrument]

    def generate_example(self, rng: Rng) -> Example:
        preserve_timbre = rng.bernoulli(PRESERVE_TIMBRE_PROBABILITY)
        context = SceneContext(rng, self.library, CLIP_SECONDS, preserve_timbre)
        if rng.bernoulli(RECORDED_VOCALS_PROBABILITY):
            context.vocal_clips = self.labelled_vocals
        scene = styles.render_scene(context, STYLE_WEIGHTS)
        dictionary = self._choose_dictionary(context)
        fields = []
        for config in self.configs:
            features, level_db = core.compute_features(dictionary, scene.audio, config.is_live)
            fields += [features, create_labels(scene, level_db, config)]
        return tuple(torch.from_numpy(field).half().contiguous().numpy() for field in fields)
