"""The harmony network, which scores one pitch class as the chord's root and as the key's tonic."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from training import core
from training.core import Array
from training.models.network import BlockConfig, Network, get_time_offsets
from training.models.rhythm.dataset import RhythmDataset, SourceWeights
from training.models.rhythm.example import PITCH, QUALITY_NAMES, START
from training.models.rhythm.passages import RELATIVE_MINOR
from training.models.rhythm.sequence_pool import BeatSequence, SequencePool
from training.rng import Rng

# The outputs are a logit for each chord quality, and then for the major and the minor key.
QUALITY_COUNT = len(QUALITY_NAMES) - 1
UNKNOWN = -1

CHANNEL_COUNT = 32
CLIP_SECONDS = 32
BATCH_BEAT_COUNT = 260
MODULATION_PROBABILITY = 0.12
SOURCE_WEIGHTS = SourceWeights(scores=33, symbolic_songs=53, exercises=6, chord_drills=8)
BLOCKS = [
    BlockConfig(get_time_offsets(-2, -1, 1, 2), 8, 8),
    BlockConfig(get_time_offsets(-4, -3, 3, 4), 8, 32),
    BlockConfig(get_time_offsets(-2, -1, 1, 2), 8, 20),
    BlockConfig(get_time_offsets(-8, -1, 1, 8), 8, 48),
]


def create_network(input_count: int) -> Network:
    return Network(input_count, CHANNEL_COUNT, BLOCKS, QUALITY_COUNT + 2)


def transpose_ending(rng: Rng, notes: Array, beats: Array) -> None:
    """Transposes `notes` and the labels of `beats` in place, from a random downbeat on."""
    start_seconds = rng.choice([*beats["time"][beats["beat_in_bar"] == 0], CLIP_SECONDS]) - 0.05
    semitones = rng.choice((1, 1, 2, 2, 2, 3, 4, -1, -2, -3))
    notes[notes[:, START] > start_seconds, PITCH] += semitones
    for field in ("tonic", "root"):
        beats[field] = (beats[field] + semitones * (beats["time"] > start_seconds)) % 12


def generate_sequences(dataset: RhythmDataset, index: int) -> list[BeatSequence]:
    """Returns inputs for a root of C. The targets are 12 * quality + root, and 12 * mode + tonic.

    Some sequences have the beat tracker's errors of level and of bar position.
    """
    rng = Rng("harmony", dataset.is_validation, index)
    example = dataset.sample_example(rng, CLIP_SECONDS, SOURCE_WEIGHTS)
    beats = example.beats[(example.beats["time"] >= 0) & (example.beats["time"] < CLIP_SECONDS)]
    if len(beats) < 8 or not len(example.notes):
        return []
    if rng.bernoulli(MODULATION_PROBABILITY):
        transpose_ending(rng, example.notes, beats)
    step = rng.choose_weighted({1: 8, 0.5: 1, 2: 0.7})
    positions = np.arange(np.argmax(beats["beat_in_bar"] == 0) % step, len(beats) - 1, step)
    times = np.interp(positions, np.arange(len(beats)), beats["time"])
    beats = beats[positions.astype(int)]
    is_downbeat = (beats["beat_in_bar"] == 0) & (positions % 1 == 0)
    is_downbeat = np.roll(is_downbeat, rng.bernoulli(0.2) * rng.randint(1, 3))
    features = core.call("extractHarmonyInputs", example.notes, times, times[is_downbeat])
    quality = beats["quality"].astype(np.int16)
    chords = np.where(quality > 0, 12 * (quality - 1) + beats["root"], UNKNOWN)
    keys = np.where(beats["is_key_unknown"], UNKNOWN, 12 * beats["minor"] + beats["tonic"])
    return [(features.astype(np.float16), np.stack([chords, keys], 1)[:-1])]


def sample_batch(rng: Rng, pool: SequencePool) -> tuple[Tensor, Tensor]:
    """Returns twelve input sequences for each sequence of targets, as the core's `advanceRoot`."""
    inputs, targets = pool.sample_batch(rng, BATCH_BEAT_COUNT)
    columns = torch.arange(inputs.shape[-1])
    is_chroma = columns < len(columns) // 12 * 12
    rotated = columns // 12 * 12 + (columns + torch.arange(12)[:, None]) % 12
    by_root = inputs[..., torch.where(is_chroma, rotated, columns)]
    return by_root.movedim(3, 1).flatten(0, 1), targets


def compute_losses(outputs: Tensor, targets: Tensor) -> Tensor:
    """Returns the losses of the chord, the key signature and the key.

    The signature has more weight than the key, since a score's mode is only estimated.
    """
    # By beat, output and root.
    logits = outputs[:, :, 0].unflatten(0, (-1, 12)).permute(0, 2, 3, 1).flatten(0, 1)
    chords, keys = targets.flatten(0, 1).long().unbind(1)
    major, minor = logits[:, QUALITY_COUNT:].unbind(1)
    signatures = torch.where(keys < 0, UNKNOWN, (keys - RELATIVE_MINOR * (keys // 12)) % 12)
    terms = [
        (logits[:, :QUALITY_COUNT].flatten(1), chords, 1.0),
        (major.logaddexp(minor.roll(-RELATIVE_MINOR, 1)), signatures, 0.7),
        (logits[:, QUALITY_COUNT:].flatten(1), keys, 0.4),
    ]
    return torch.stack(
        [
            weight * cross_entropy(scores, labels, ignore_index=UNKNOWN, reduction="none").mean()
            for scores, labels, weight in terms
        ]
    )
