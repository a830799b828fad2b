"""The drum network: for each frame and drum class, a hit, its velocity and its variant."""

import numpy as np
from torch import Tensor
from torch.nn import functional

from training import core
from training.core import FRAME_RATE_HZ, LEAD_IN
from training.datasets.drums import DrumNote
from training.models.network import BlockConfig, Network, get_time_offsets
from training.models.songs.mixer import Mixer
from training.models.songs.stems import StemGroup, mix_with_noise, replace_group, sample_excerpt
from training.replay import Example
from training.rng import Rng

# The General MIDI notes of the core's drum classes. Shakers and tambourines are in none.
NOTES_BY_CLASS = [
    (35, 36),
    (37, 38, 39, 40),
    (42, 44, 46),
    (41, 43, 45, 47, 48, 50),
    (49, 51, 53, 57, 59),
]
CLASS_COUNT = len(NOTES_BY_CLASS)
# The open hi-hat and the crashes, which are told from the other notes of their class.
VARIANT_NOTES = (46, 49, 57)
FEATURE_COUNT = 176

EXAMPLE_SECONDS = 8
# Hits are rare, so a miss must cost more than the many empty frames gain.
HIT_WEIGHT = 2
# The hi-hat pedal and strokes below this velocity are seldom audible, so their labels are scaled.
MIN_AUDIBLE_VELOCITY, INAUDIBLE_LABEL_SCALE = 30, 0.3
# A mix gets drums that do not follow the band with this probability, down to this level.
DRUM_SWAP_PROBABILITY, MIN_SWAPPED_LEVEL_DB = 0.55, -13
DRUMS_ALONE_PROBABILITY = 0.05


def create_network() -> Network:
    distances = [(1, 2), (1, 3), (4, 6), (9, 12), (2, 17), (25, 33), (3, 7), (1, 2)]
    blocks = [BlockConfig(get_time_offsets(-far, -near, near, far), 32) for near, far in distances]
    return Network(FEATURE_COUNT, 128, blocks, 3 * CLASS_COUNT)


def generate_example(rng: Rng, mixer: Mixer) -> Example:
    """The labels are by (frame, output, class)."""
    stems = mixer.draw_mix(rng, EXAMPLE_SECONDS, song_probability=0.8)
    if rng.bernoulli(DRUM_SWAP_PROBABILITY):
        drums = sample_excerpt(rng, mixer.draw_stems(rng, "drums"), EXAMPLE_SECONDS)
        stems = replace_group(rng, stems, drums, MIN_SWAPPED_LEVEL_DB)
    drums = [stem for stem in stems if stem.group is StemGroup.DRUMS]
    if drums and rng.bernoulli(DRUMS_ALONE_PROBABILITY):
        stems = drums
    features = core.call("extractDrumFeatures", mix_with_noise(rng, stems))
    labels = np.zeros((len(features) + 2, 3, CLASS_COUNT), np.float32)
    for start, _, note, velocity in (hit for stem in drums for hit in stem.notes if hit[0] >= 0):
        exact_frame = start * FRAME_RATE_HZ + LEAD_IN
        frames = np.arange(round(exact_frame) - 1, round(exact_frame) + 2)
        proximity = np.clip(1.4 - np.abs(frames - exact_frame), 0, 1)
        if note == DrumNote.PEDAL_HAT or velocity < MIN_AUDIBLE_VELOCITY:
            proximity *= INAUDIBLE_LABEL_SCALE
        for index in (index for index, notes in enumerate(NOTES_BY_CLASS) if note in notes):
            labels[frames, 0, index] = np.maximum(labels[frames, 0, index], proximity)
            labels[frames, 1:, index] = velocity / 127, note in VARIANT_NOTES
    return features[:, None].astype(np.float16), labels[:-2].astype(np.float16)


def compute_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    hit_logits, velocities, variant_logits = outputs.view(labels.shape).unbind(2)
    proximity, expected_velocities, is_variant = labels.float().unbind(2)
    cross_entropy = functional.binary_cross_entropy_with_logits
    hit_loss = cross_entropy(hit_logits, proximity, 1 + (HIT_WEIGHT - 1) * proximity)
    errors = 4 * (velocities - expected_velocities) ** 2
    errors = errors + 0.3 * cross_entropy(variant_logits, is_variant, reduction="none")
    return 10 * (hit_loss + (proximity * errors).mean())
