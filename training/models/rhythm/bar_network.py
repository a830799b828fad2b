"""The bar network: it predicts the metrical level, metre and bar position of tracked beats."""

import numpy as np
import torch
from scipy.ndimage import median_filter
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import cross_entropy as class_entropy

from training import core
from training.core import Array
from training.models.network import BlockConfig, Network, get_time_offsets
from training.models.rhythm.dataset import RhythmDataset, SourceWeights
from training.models.rhythm.passages import BAR_LENGTHS
from training.models.rhythm.sequence_pool import BeatSequence, SequencePool
from training.rng import Rng

# The output indices, as in the core. One class for each position in each bar length follows.
CORRECT_LEVEL, COMPOUND, SWING, IN_HALVES, IN_EIGHTHS, FIRST_POSITION_OUTPUT = range(6)
FIRST_CLASS_BY_BAR_LENGTH = {
    length: sum(BAR_LENGTHS[:index]) for index, length in enumerate(BAR_LENGTHS)
}
UNKNOWN = -1

CHANNEL_COUNT = 32
CLIP_SECONDS = 28
BATCH_BEAT_COUNT = 2000
SOURCE_WEIGHTS = SourceWeights(scores=48, symbolic_songs=20, exercises=21, transcribed_songs=11)
BLOCKS = [
    BlockConfig(get_time_offsets(-2, -1, 1, 2), 16),
    BlockConfig(get_time_offsets(-4, -3, 3, 4), 16, 12),
    BlockConfig(get_time_offsets(-7, -6, -5, -1, 1, 5, 6, 7), 8),
    BlockConfig(get_time_offsets(-12, -8, -4, -2, 2, 4, 8, 12), 8, 24),
    BlockConfig(get_time_offsets(-6, -3, -2, -1, 1, 2, 3, 6), 8),
]
# The lengths, in reference beats, that a tracked beat may have and still form bars.
STEPS = np.array([1 / 3, 1 / 2, 1, 2, 3])
# A tracked beat is on a grid point if it is within this fraction of its length.
TOLERANCE_STEPS = 0.17
INPUT_NOISE_SIGMA = 0.08


def create_network(input_count: int) -> Network:
    return Network(input_count, CHANNEL_COUNT, BLOCKS, FIRST_POSITION_OUTPUT + sum(BAR_LENGTHS))


def create_targets(reference: Array, times: Array) -> Array:
    """Returns the binary targets and the position class of each tracked beat, or `UNKNOWN`.

    At a wrong level, beats still get a class if they form bars of a supported length.
    """
    positions = np.interp(times, reference["time"], np.arange(len(reference)))
    local_steps = median_filter(np.gradient(positions), 5, mode="nearest").clip(min=1e-3)
    step_errors = np.abs(np.log(local_steps[:, None] / STEPS))
    steps = STEPS[step_errors.argmin(1)]
    indices = (positions + TOLERANCE_STEPS * steps).astype(int).clip(max=len(reference) - 1)
    beats = reference[indices]
    steps_in_bar = (beats["beat_in_bar"] + positions - indices) / steps
    is_on_grid = np.abs(steps_in_bar - steps_in_bar.round()) < TOLERANCE_STEPS
    is_on_grid &= step_errors.min(1) < TOLERANCE_STEPS
    is_correct = is_on_grid & (steps == 1)

    bar_lengths = (beats["count"] / steps).round(3)
    is_triple = (bar_lengths > 3) & (bar_lengths % 3 == 0) & (steps < 0.4)
    bar_lengths = np.select([bar_lengths == 8, is_triple], [4, 3], bar_lengths)
    first_classes = np.array([FIRST_CLASS_BY_BAR_LENGTH.get(item, UNKNOWN) for item in bar_lengths])
    classes = first_classes + steps_in_bar.round() % bar_lengths.clip(min=1)

    is_simple = ~beats["compound"]
    flags = [~is_simple, beats["swing"], *(is_simple & (beats["unit"] == unit) for unit in (2, 8))]
    columns = [
        is_correct,
        *(np.where(is_correct, flag, UNKNOWN) for flag in flags),
        np.where(is_on_grid & (first_classes != UNKNOWN), classes, UNKNOWN),
    ]
    targets = np.stack(columns, 1).astype(np.int8)
    targets[(times < reference["time"][0] - 0.1) | (times > reference["time"][-1])] = UNKNOWN
    return targets


def generate_sequences(
    beat_network_file: bytes, dataset: RhythmDataset, index: int
) -> list[BeatSequence]:
    """Returns a sequence for each candidate that the core's beat tracker finds in clip `index`."""
    rng = Rng("bars", dataset.is_validation, index)
    example = dataset.sample_example(rng, CLIP_SECONDS, SOURCE_WEIGHTS)
    results = core.call_all(
        "extractCandidateFeatures", beat_network_file, *example.get_core_inputs()
    )
    return [
        (features.astype(np.float16), create_targets(example.beats, times[0]))
        for times, features in zip(results[::2], results[1::2], strict=True)
    ]


def sample_batch(rng: Rng, pool: SequencePool) -> tuple[Tensor, Tensor]:
    """Adds noise to the inputs, since each sequence is drawn several times."""
    inputs, targets = pool.sample_batch(rng, BATCH_BEAT_COUNT)
    noise = rng.sample_normal(len(inputs), 1, *inputs.shape[2:])
    return inputs + INPUT_NOISE_SIGMA * torch.from_numpy(noise), targets


def compute_losses(outputs: Tensor, targets: Tensor) -> Tensor:
    """Returns the weighted losses of the binary outputs, and the loss of the bar position."""
    outputs, targets = outputs.flatten(0, 2), targets.flatten(0, 1)
    flags = targets[:, :FIRST_POSITION_OUTPUT].float()
    binary = cross_entropy(
        outputs[:, :FIRST_POSITION_OUTPUT], flags, (flags != UNKNOWN).float(), reduction="none"
    )
    position_loss = class_entropy(
        outputs[:, FIRST_POSITION_OUTPUT:],
        targets[:, FIRST_POSITION_OUTPUT].long(),
        ignore_index=UNKNOWN,
    )
    return torch.cat(
        [binary.mean(0) * outputs.new_tensor([2, 1, 1, 0.3, 0.3]), position_loss[None]]
    )
