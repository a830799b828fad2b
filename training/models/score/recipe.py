"""score.bin: an engraver's choices of hand, length, spelling and rhythm, learnt from OpenScore."""

import struct

import torch
from torch import Tensor

from training.datasets.scores import load_scores
from training.models.network import Network
from training.models.network_file import serialize_network
from training.models.score.examples import Examples, create_examples
from training.models.score.networks import CLASSIFIERS
from training.models.score.rhythm_priors import build_rhythm_priors
from training.optimizer import Optimizer
from training.rng import Rng
from training.run import RecipeRun
from training.trainer import DEVICE, Task

DEPENDENCIES = ()

STAGE_NAME = "score"
FILE_HEADER = struct.pack("<4si", b"ENSC", 1)
LEARNING_RATE = 8e-3
# Weights of about four bits halve the download.
QUANTIZATION_LEVELS = 7
QUANTIZATION_FRACTION = 0.35


def train_classifier(
    run: RecipeRun, name: str, training_set: Examples, validation_set: Examples
) -> tuple[Network, dict[str, float]]:
    """Trains the network `name` of `CLASSIFIERS`, and returns it with its validation accuracy."""
    config, (features, targets) = CLASSIFIERS[name], training_set
    torch.manual_seed(run.seed)
    network = Network(features.shape[-1], config.channel_count, config.blocks, 1).to(DEVICE)

    def compute_losses(step_index: int) -> Tensor:
        generator = Rng(run.seed, name, step_index).numpy_generator
        indices = generator.integers(len(targets), size=config.batch_size)
        return config.evaluate_batch(network, features[indices], targets[indices])[0][None]

    @torch.no_grad()
    def validate() -> dict[str, float]:
        is_correct = config.evaluate_batch(network, *validation_set)[1]
        return {f"{name} accuracy": float(is_correct.float().mean())}

    task = Task(
        name,
        [Optimizer(network, LEARNING_RATE)],
        compute_losses,
        run.get_step_count(config.step_count),
        validate,
        QUANTIZATION_LEVELS,
        QUANTIZATION_FRACTION,
    )
    run.train_tasks([task], STAGE_NAME)
    return network, validate()


def build_models(run: RecipeRun) -> None:
    scores = load_scores()
    training_sets = create_examples(scores, run.seed, performance_count=2)
    validation_sets = create_examples(
        load_scores(is_validation=True), run.seed, performance_count=1
    )
    networks, metrics = {}, dict[str, float]()
    for name in CLASSIFIERS:
        networks[name], accuracy = train_classifier(
            run, name, training_sets[name], validation_sets[name]
        )
        metrics |= accuracy
    chunks = [FILE_HEADER, *map(serialize_network, networks.values()), build_rhythm_priors(scores)]
    run.promote_model(
        "score.bin",
        b"".join(chunks),
        {name: network.get_configuration() for name, network in networks.items()},
        [run.summarize_task(STAGE_NAME, name) for name in networks],
        metrics,
    )
