"""The beat network, which predicts beats, downbeats, metre and beat period for each frame."""

import functools

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from training import core
from training.core import Array
from training.models.network import BlockConfig, Network, get_time_offsets
from training.models.rhythm.dataset import RhythmDataset, SourceWeights
from training.models.rhythm.example import (
    FRAME_RATE,
    MAX_PERIOD_FRAMES,
    MIN_PERIOD_FRAMES,
    ONSET_RATE,
    PERIOD_CLASS_COUNT,
    START,
    RhythmExample,
)
from training.rng import Rng

# The output indices, as in the core. The period classes start at `PERIOD`.
BEAT, DOWNBEAT, DIVISION, COMPOUND, TRIPLE, PERIOD = range(6)

CHANNEL_COUNT = 48
CLIP_SECONDS = 20
BATCH_SIZE = 12
EXAMPLE_COUNT = 36_000
SOURCE_WEIGHTS = SourceWeights(scores=53, symbolic_songs=26, exercises=10, transcribed_songs=11)
SELF_TRAINING_WEIGHTS = SourceWeights(
    scores=58, symbolic_songs=12, exercises=9, transcribed_songs=21
)
# For each block: the spacing of its neighbours and the radius of its context, in frames.
BLOCK_LAYOUT = [
    (1, 0),
    (3, 0),
    (8, 0),
    (1, 0),
    (19, 100),
    (5, 0),
    (12, 0),
    (2, 150),
    (27, 0),
    (7, 0),
    (1, 0),
]
PERIOD_SIGMA_CLASSES = 0.5


def create_network(input_count: int) -> Network:
    blocks = [
        BlockConfig(get_time_offsets(-2 * step, -step, step, 2 * step), 16, radius)
        for step, radius in BLOCK_LAYOUT
    ]
    return Network(input_count, CHANNEL_COUNT, blocks, PERIOD + PERIOD_CLASS_COUNT)


def create_event_targets(times: Array, frames: Array) -> Array:
    """Returns a target per frame: 1 at each of `times`, falling to 0 within 1.5 frames."""
    padded = np.concatenate([[-99], times * FRAME_RATE, [1e6]])
    next_indices = np.searchsorted(padded, frames)
    distance = np.minimum(padded[next_indices] - frames, frames - padded[next_indices - 1])
    return np.asarray((1.5 - distance).clip(0, 1.25) / 1.25)


def create_targets(example: RhythmExample, frame_count: int) -> Array:
    """Returns, per frame, the binary targets, the fractional period class and a loss mask."""
    frames, beats = np.arange(frame_count), example.beats
    times = beats["time"]
    beat_durations = np.diff(times)
    is_triple = beats["compound"][:-1] | beats["swing"][:-1]
    divisions = [times, times[:-1] + beat_durations * np.where(is_triple, 2 / 3, 1 / 2)]
    divisions.append((times[:-1] + beat_durations / 3)[beats["compound"][:-1]])
    beat_indices = (np.searchsorted(times, frames / FRAME_RATE) - 1).clip(
        0, len(beat_durations) - 1
    )
    # A median filter, since a fermata is not a tempo change.
    padded = np.pad(beat_durations, 2, "reflect")
    median_durations = np.median(np.lib.stride_tricks.sliding_window_view(padded, 5), 1)
    period = np.log(median_durations * FRAME_RATE / MIN_PERIOD_FRAMES) / np.log(
        MAX_PERIOD_FRAMES / MIN_PERIOD_FRAMES
    )
    event_times = (
        example.notes[:, START],
        example.drums[:, START],
        np.flatnonzero(example.onsets.any(1)) / ONSET_RATE,
    )
    starts = np.concatenate(event_times)
    start_seconds, end_seconds = max(times[0], starts.min()), min(times[-1], starts.max())
    columns = [
        create_event_targets(times, frames),
        create_event_targets(times[beats["beat_in_bar"] == 0], frames),
        create_event_targets(np.sort(np.concatenate(divisions)), frames),
        beats["compound"][beat_indices],
        beats["count"][beat_indices] == 3,
        (PERIOD_CLASS_COUNT - 1) * period[beat_indices].clip(0, 1),
        (frames > start_seconds * FRAME_RATE - 12) & (frames < end_seconds * FRAME_RATE + 12),
    ]
    return np.stack(columns, 1, dtype=np.float32)


@functools.cache
def create_example(
    dataset: RhythmDataset, weights: SourceWeights, index: int
) -> tuple[Tensor, Tensor]:
    """Returns the inputs and targets of one clip, which cost as much to make as to train on."""
    frame_count = CLIP_SECONDS * FRAME_RATE
    rng = Rng("pulse", dataset.is_validation, index)
    example = dataset.sample_example(rng, CLIP_SECONDS, weights)
    inputs = core.call("extractFrameFeatures", *example.get_core_inputs())[:frame_count]
    targets = create_targets(example, frame_count)
    return torch.from_numpy(inputs).bfloat16()[:, None], torch.from_numpy(targets)


def sample_batch(rng: Rng, dataset: RhythmDataset, weights: SourceWeights) -> tuple[Tensor, Tensor]:
    examples = [
        create_example(dataset, weights, rng.randrange(EXAMPLE_COUNT)) for _ in range(BATCH_SIZE)
    ]
    return torch.stack([item[0] for item in examples]), torch.stack([item[1] for item in examples])


def compute_losses(outputs: Tensor, targets: Tensor) -> Tensor:
    """Returns the weighted losses of the binary outputs and of the period."""
    outputs, mask = outputs[:, :, 0], targets[..., -1]
    binary = cross_entropy(outputs[..., :PERIOD], targets[..., :PERIOD], reduction="none")
    distances = (
        torch.arange(PERIOD_CLASS_COUNT, device=outputs.device) - targets[..., PERIOD, None]
    ) / PERIOD_SIGMA_CLASSES
    period = -((-(distances**2) / 2).softmax(-1) * outputs[..., PERIOD:].log_softmax(-1)).sum(-1)
    terms = torch.cat([binary, period[..., None]], -1) * outputs.new_tensor(
        [5, 4, 1.5, 0.2, 0.2, 0.3]
    )
    return (terms * mask[..., None]).mean((0, 1))
