"""rhythm.bin: the beat, bar and harmony networks."""

import functools
import hashlib
import pickle
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import NamedTuple

import torch
from torch import Tensor

from training.datasets.sample_library import load_sample_library
from training.models.network import Network
from training.models.network_file import check_against_core, serialize_networks
from training.models.rhythm import bar_network, beat_network, harmony_network
from training.models.rhythm.dataset import RhythmDataset, SourceWeights
from training.models.rhythm.produced_songs import label_produced_song
from training.models.rhythm.sequence_pool import BeatSequence, SequencePool
from training.models.rhythm.songs import generate_transcribed_song
from training.optimizer import Optimizer
from training.parallel import prefetch_map
from training.rng import Rng
from training.run import RecipeRun
from training.trainer import DEVICE, Task, enable_mixed_precision

DEPENDENCIES = ("decoder",)

STAGE_NAME = "rhythm"


class TaskSettings(NamedTuple):
    step_count: int
    learning_rate: float
    # Weights of about four bits keep the download small.
    quantization_levels: int


# By task name, which seeds the batches. Self-training continues from the pulse task's weights.
TASK_SETTINGS = {
    "pulse": TaskSettings(18_000, 4e-3, 7),
    "self-training": TaskSettings(13_000, 2e-3, 9),
    "bars": TaskSettings(7_000, 4e-3, 7),
    "harmony": TaskSettings(6_000, 4e-3, 7),
}
RENDERED_SONG_COUNT = 400
# The number of clips that are generated in advance.
SEQUENCE_CLIP_COUNTS = {"bars": 22_000, "harmony": 16_000}
# The validation set is this many times smaller.
VALIDATION_DIVISOR = 24
VALIDATION_BATCH_COUNT = 24
CACHE_CHUNK_SIZE = 250
QUANTIZATION_FRACTION = 0.25

# Takes whether to draw from the validation split, and returns inputs and targets.
BatchSampler = Callable[[Rng, bool], tuple[Tensor, Tensor]]
# Takes whether to load the validation split.
DatasetLoader = Callable[[bool], RhythmDataset]


def load_examples[Example](
    run: RecipeRun,
    name: str,
    count: int,
    models: Sequence[bytes],
    generate: Callable[[int], Example],
) -> list[Example]:
    """Returns the results of `generate`, cached with the checkpoints by the `models` it runs."""
    count = run.get_example_count(count)
    prefix = f"{name}-{hashlib.sha256(b''.join(models)).hexdigest()[:12]}"
    examples: list[Example] = []
    for first in range(0, count, CACHE_CHUNK_SIZE):
        indices = range(first, min(count, first + CACHE_CHUNK_SIZE))
        path = run.get_checkpoint_directory(STAGE_NAME) / f"{prefix}-{indices.stop}.pickle"
        if not path.exists():
            path.write_bytes(pickle.dumps(list(prefetch_map(generate, indices, run.worker_count))))
        examples += pickle.loads(path.read_bytes())
    return examples


def get_split_name(name: str, is_validation: bool) -> str:
    return f"{name}-{'validation' if is_validation else 'training'}"


def create_datasets(run: RecipeRun, labelling_network: Network | None) -> DatasetLoader:
    """With `labelling_network`, the transcribed songs include produced music that it labels."""
    models = run.read_model("skeleton.bin"), run.read_model("decoder.bin")

    @functools.cache
    def load_dataset(is_validation: bool) -> RhythmDataset:
        count = RENDERED_SONG_COUNT // VALIDATION_DIVISOR**is_validation
        generate = functools.partial(generate_transcribed_song, *models, is_validation)
        songs = load_examples(run, get_split_name("pulse", is_validation), count, models, generate)
        if labelling_network:
            count = len(load_sample_library(is_validation).backings)
            files = *models, serialize_networks(labelling_network)
            label = functools.partial(label_produced_song, *files, is_validation)
            tracks = load_examples(
                run, get_split_name("produced", is_validation), count, files, label
            )
            print(f"Labelled {sum(map(bool, tracks))} of {len(tracks)} produced tracks", flush=True)
            songs += [version for versions in tracks for version in versions]
        return RhythmDataset(is_validation, songs)

    return load_dataset


def create_sequence_sampler(
    run: RecipeRun, name: str, module: ModuleType, load_dataset: DatasetLoader, *models: bytes
) -> BatchSampler:
    """`module` has `generate_sequences`, whose first arguments are `models`, and `sample_batch`."""

    @functools.cache
    def load_pool(is_validation: bool) -> SequencePool:
        generate: Callable[[int], list[BeatSequence]] = functools.partial(
            module.generate_sequences, *models, load_dataset(is_validation)
        )
        count = SEQUENCE_CLIP_COUNTS[name] // VALIDATION_DIVISOR**is_validation
        clips = load_examples(run, get_split_name(name, is_validation), count, models, generate)
        return SequencePool(sequence for clip in clips for sequence in clip)

    return lambda rng, is_validation: module.sample_batch(rng, load_pool(is_validation))


def train_network(
    run: RecipeRun,
    name: str,
    module: ModuleType,
    sample_batch: BatchSampler,
    initial_network: Network | None = None,
) -> tuple[Network, dict[str, float]]:
    """Trains `module.create_network()` on `module.compute_losses`, and also returns its metrics."""
    validation_batches = [
        sample_batch(Rng("check", index), True) for index in range(VALIDATION_BATCH_COUNT)
    ]
    example_inputs = validation_batches[0][0][0]
    torch.manual_seed(run.seed)
    network = module.create_network(example_inputs.shape[-1]).to(DEVICE)
    if initial_network:
        network.load_state_dict(initial_network.state_dict())

    def compute_losses(inputs: Tensor, targets: Tensor) -> Tensor:
        with enable_mixed_precision():
            outputs = network(inputs.to(DEVICE))
        losses: Tensor = module.compute_losses(outputs, targets.to(DEVICE))
        return losses

    @torch.no_grad()
    def validate() -> dict[str, float]:
        totals = [compute_losses(*batch).sum() for batch in validation_batches]
        return {f"{name} loss": float(torch.stack(totals).mean())}

    settings = TASK_SETTINGS[name]
    task = Task(
        name,
        [Optimizer(network, settings.learning_rate)],
        lambda step: compute_losses(*sample_batch(Rng(run.seed, name, step), False)),
        run.get_step_count(settings.step_count),
        validate,
        settings.quantization_levels,
        QUANTIZATION_FRACTION,
    )
    run.train_tasks([task], STAGE_NAME)
    check_against_core(network, example_inputs)
    return network, validate()


def train_beat_network(
    run: RecipeRun,
    name: str,
    weights: SourceWeights,
    load_dataset: DatasetLoader,
    initial_network: Network | None = None,
) -> tuple[Network, dict[str, float]]:
    def sample_batch(rng: Rng, is_validation: bool) -> tuple[Tensor, Tensor]:
        return beat_network.sample_batch(rng, load_dataset(is_validation), weights)

    result = train_network(run, name, beat_network, sample_batch, initial_network)
    beat_network.create_example.cache_clear()
    return result


def build_models(run: RecipeRun) -> None:
    first_pulse, _ = train_beat_network(
        run, "pulse", beat_network.SOURCE_WEIGHTS, create_datasets(run, None)
    )
    load_dataset = create_datasets(run, first_pulse)
    pulse, metrics = train_beat_network(
        run, "self-training", beat_network.SELF_TRAINING_WEIGHTS, load_dataset, first_pulse
    )
    networks = {"pulse": pulse}
    for name, module, models in (
        ("bars", bar_network, [serialize_networks(pulse)]),
        ("harmony", harmony_network, []),
    ):
        sampler = create_sequence_sampler(run, name, module, load_dataset, *models)
        networks[name], network_metrics = train_network(run, name, module, sampler)
        metrics |= network_metrics
    run.promote_model(
        "rhythm.bin",
        serialize_networks(*networks.values()),
        {name: network.get_configuration() for name, network in networks.items()},
        [run.summarize_task(STAGE_NAME, name) for name in TASK_SETTINGS],
        metrics,
    )
