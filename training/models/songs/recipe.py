"""Trains the networks of songs.bin together, on mixes of the same scenes."""

import functools
import itertools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from training.datasets.archive import load_training_library
from training.datasets.sample_library import SampleLibrary, load_sample_library
from training.models.network import Network
from training.models.network_file import check_against_core, serialize_networks
from training.models.songs import drums, f0, masks, timbre
from training.models.songs.mixer import Mixer
from training.optimizer import Optimizer
from training.replay import Example, ExampleStream, ProducerPool
from training.rng import Rng
from training.run import RecipeRun
from training.trainer import DEVICE, Task, enable_mixed_precision

DEPENDENCIES = ("decoder",)


@dataclass(frozen=True)
class NetworkRecipe:
    create_network: Callable[[], Network]
    # Takes the network's outputs, and every field of a batch but the first, which is its inputs.
    compute_loss: Callable[..., Tensor]
    # On a GPU. A CPU's batches are `CPU_BATCH_DIVISOR` times smaller.
    batch_size: int
    buffer_capacity: int
    # Weights in the division of the producers' time, and of a time-limited run.
    producer_weight: float
    training_weight: float
    augment_inputs: Callable[[Tensor], Tensor] = torch.clone


# In the order of the file.
NETWORK_RECIPES = {
    "drums": NetworkRecipe(drums.create_network, drums.compute_loss, 48, 30_000, 16, 10),
    "f0": NetworkRecipe(f0.create_network, f0.compute_loss, 16, 6000, 18, 25),
    "timbre": NetworkRecipe(
        timbre.create_network, timbre.compute_loss, 64, 30_000, 16, 2, timbre.augment_features
    ),
    "masks": NetworkRecipe(masks.create_network, masks.compute_loss, 32, 9000, 34, 45),
}
STAGE_NAME = "songs"
STEP_COUNT = 15_000
LEARNING_RATE, WEIGHT_DECAY = 3.5e-3, 0.05
QUANTIZATION_LEVELS = 63
CPU_BATCH_DIVISOR = 6
MIN_EXAMPLE_COUNT = 60
VALIDATION_EXAMPLE_COUNT = 40
# The lowest validation score, which is the negated loss, at which the file is promoted.
# These are the shipped networks' scores.
FLOORS = {"drums_score": -1.279, "f0_score": -0.571, "timbre_score": -3.759, "masks_score": 1.112}


class SongRecipe:
    def __init__(self, run: RecipeRun) -> None:
        self.run = run
        torch.manual_seed(run.seed)
        self.networks = {name: recipe.create_network() for name, recipe in NETWORK_RECIPES.items()}

    def _create_generators(
        self, library: SampleLibrary
    ) -> dict[str, Callable[[Rng], Example | None]]:
        mixer = Mixer(library)
        # The decoder of a short trial detects no notes, so the shipped one is used.
        models = [RecipeRun().read_model(name) for name in ("skeleton.bin", "decoder.bin")]
        return {
            "drums": lambda rng: drums.generate_example(rng, mixer),
            "f0": lambda rng: f0.generate_example(rng, mixer),
            "timbre": lambda rng: timbre.generate_example(rng, mixer, *models),
            "masks": lambda rng: masks.generate_example(rng, mixer, *models),
        }

    @functools.cached_property
    def validation_batches(self) -> dict[str, list[Tensor]]:
        batches = {}
        for name, generate in self._create_generators(load_sample_library(True)).items():
            examples = filter(
                None, (generate(Rng("validation", name, i)) for i in itertools.count())
            )
            fields = zip(*itertools.islice(examples, VALIDATION_EXAMPLE_COUNT), strict=True)
            batches[name] = [torch.from_numpy(np.stack(field)) for field in fields]
        return batches

    @torch.no_grad()
    def _validate(self, name: str) -> dict[str, float]:
        inputs, *labels = (field.to(DEVICE) for field in self.validation_batches[name])
        outputs = self.networks[name].to(DEVICE)(inputs.float())
        return {f"{name}_score": -float(NETWORK_RECIPES[name].compute_loss(outputs, *labels))}

    def _create_task(self, name: str, pool: ProducerPool) -> Task:
        recipe, network = NETWORK_RECIPES[name], self.networks[name].to(DEVICE)
        batch_size = recipe.batch_size // (1 if DEVICE.type == "cuda" else CPU_BATCH_DIVISOR)

        def compute_losses(_: int) -> Tensor:
            inputs, *labels = pool.buffers[name].sample_batch(batch_size)
            with enable_mixed_precision():
                outputs, penalty = network.run_with_penalty(
                    recipe.augment_inputs(inputs.bfloat16())
                )
            return torch.stack([recipe.compute_loss(outputs, *labels), penalty])

        return Task(
            name,
            [Optimizer(network, LEARNING_RATE, WEIGHT_DECAY)],
            compute_losses,
            self.run.get_step_count(STEP_COUNT),
            None if self.run.archive_directory else lambda: self._validate(name),
            QUANTIZATION_LEVELS,
            prepare_steps=lambda _: pool.receive_examples(),
            is_capturable=True,
            time_weight=recipe.training_weight,
        )

    def train_networks(self) -> None:
        generators = self._create_generators(load_training_library(self.run.archive_directory))
        streams = {
            name: ExampleStream(generators[name], recipe.buffer_capacity, recipe.producer_weight)
            for name, recipe in NETWORK_RECIPES.items()
        }
        with ProducerPool(streams, self.run.worker_count, (self.run.seed, STAGE_NAME)) as pool:
            pool.receive_examples(self.run.get_example_count(MIN_EXAMPLE_COUNT))
            tasks = [self._create_task(name, pool) for name in NETWORK_RECIPES]
            self.run.train_tasks(tasks, STAGE_NAME)

    def promote_model(self) -> None:
        metrics: dict[str, float] = {}
        for name, network in self.networks.items():
            check_against_core(network, self.validation_batches[name][0][0])
            metrics |= self._validate(name)
        configuration = {
            "learning_rate": LEARNING_RATE,
            "weight_decay": WEIGHT_DECAY,
            "quantization_levels": QUANTIZATION_LEVELS,
            **{name: network.get_configuration() for name, network in self.networks.items()},
        }
        tasks = [self.run.summarize_task(STAGE_NAME, name) for name in self.networks]
        contents = serialize_networks(*self.networks.values())
        self.run.promote_model("songs.bin", contents, configuration, tasks, metrics, FLOORS)


def build_models(run: RecipeRun) -> None:
    recipe = SongRecipe(run)
    networks = {name: [network] for name, network in recipe.networks.items()}
    run.complete_stage(STAGE_NAME, networks, recipe.train_networks)
    if not run.archive_directory:
        recipe.promote_model()
