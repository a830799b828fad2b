"""The stages that every decoder's recipe has: its gate, its network and its promotion."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import nn

from training.datasets.archive import load_training_library
from training.models.decoder.configs import DecoderConfig
from training.models.decoder.examples import DecoderExampleGenerator
from training.models.decoder.export import check_decoder_against_core, serialize_decoder
from training.models.decoder.losses import DecoderLoss, GateLoss
from training.models.decoder.network import Decoder, Gate
from training.models.decoder.validation import load_validation_clips, validate_decoder
from training.models.network import set_quantization_levels
from training.optimizer import Optimizer
from training.replay import ExampleStream, ProducerPool
from training.run import RecipeRun
from training.trainer import DEVICE, Task, is_complete, load_weights, train

GATE_STEP_COUNT, GATE_LEARNING_RATE = 8000, 0.02
QUANTIZATION_LEVELS = 31
BUFFER_CAPACITY = 10_000
# The examples to wait for before the decoders start, and the gates.
MIN_EXAMPLE_COUNT, MIN_GATE_EXAMPLE_COUNT = 200, 600


class Cycle(NamedTuple):
    """One learning-rate schedule. It starts from the weights that the previous one ended with."""

    step_count: int
    learning_rate_scale: float = 1


class DecoderStages:
    """Trains a decoder for each of `configs` on the same scenes, distilling `teacher` if given."""

    def __init__(
        self,
        run: RecipeRun,
        recipe_name: str,
        configs: Sequence[DecoderConfig],
        cycles: Sequence[Cycle],
        teacher: Decoder | None = None,
    ) -> None:
        self.run, self.teacher = run, teacher
        self.cycles = {f"{recipe_name}-{index + 1}": cycle for index, cycle in enumerate(cycles)}
        self.dictionary = run.read_model("skeleton.bin")
        self.configs = [
            config.remove_solver_taps() if run.ablation == "no-activations" else config
            for config in configs
        ]
        torch.manual_seed(run.seed)
        self.decoders = [Decoder(config) for config in self.configs]
        self.gates = [Gate(config) for config in self.configs]
        self.gate_stage_name = f"{recipe_name}-gates"
        self.gate_directory = run.get_checkpoint_directory(self.gate_stage_name)

    def _validate(self, gate: Gate, decoder: Decoder) -> dict[str, float]:
        contents = serialize_decoder(gate, decoder)
        return validate_decoder(self.dictionary, contents, decoder.config.is_live)

    def _train_gates(self, pool: ProducerPool) -> None:
        pool.receive_examples(self.run.get_example_count(MIN_GATE_EXAMPLE_COUNT))
        losses = [
            GateLoss(gate, pool.buffers["scenes"], index) for index, gate in enumerate(self.gates)
        ]
        task = Task(
            "gates",
            [Optimizer(gate, GATE_LEARNING_RATE, weight_decay=0) for gate in self.gates],
            lambda _: torch.stack([loss.compute_loss() for loss in losses]),
            min(GATE_STEP_COUNT, 20 * self.run.get_step_count(GATE_STEP_COUNT)),
            prepare_steps=lambda _: pool.receive_examples(),
            is_capturable=True,
        )
        train([task], self.gate_directory, self.run.get_provenance())

    def _train_decoders(self, pool: ProducerPool, stage_name: str) -> None:
        step_count, scale = self.cycles[stage_name]
        set_quantization_levels(nn.ModuleList(self.decoders), None)
        pool.receive_examples(self.run.get_example_count(MIN_EXAMPLE_COUNT))
        loss = DecoderLoss(self.decoders, self.gates, pool.buffers["scenes"], self.teacher)

        def prepare_steps(progress: float) -> None:
            pool.receive_examples()
            loss.set_progress(progress)

        def validate_first_decoder() -> dict[str, float]:
            return self._validate(self.gates[0], self.decoders[0])

        task = Task(
            "decoders",
            [
                Optimizer(d, scale * d.config.learning_rate, d.config.weight_decay)
                for d in self.decoders
            ],
            lambda _: loss.compute_losses(),
            self.run.get_step_count(step_count),
            None if self.run.archive_directory else validate_first_decoder,
            QUANTIZATION_LEVELS,
            prepare_steps=prepare_steps,
            is_capturable=True,
        )
        self.run.train_tasks([task], stage_name)

    def _train_cycle(self, stage_name: str) -> None:
        library = load_training_library(self.run.archive_directory)
        generator = DecoderExampleGenerator(library, self.dictionary, self.configs)
        streams = {"scenes": ExampleStream(generator.generate_example, BUFFER_CAPACITY)}
        with ProducerPool(streams, self.run.worker_count, (self.run.seed, stage_name)) as pool:
            nn.ModuleList([*self.gates, *self.decoders, self.teacher]).to(DEVICE)
            if not is_complete(self.gate_directory, "gates"):
                self._train_gates(pool)
            load_weights(self.gate_directory, "gates", self.gates)
            self._train_decoders(pool, stage_name)

    def _promote_models(self) -> None:
        load_weights(self.gate_directory, "gates", self.gates)
        tasks = [
            self.run.summarize_task(self.gate_stage_name, "gates"),
            *(self.run.summarize_task(stage_name, "decoders") for stage_name in self.cycles),
        ]
        audio, _ = load_validation_clips()["piano"][0]
        for gate, decoder in zip(self.gates, self.decoders, strict=True):
            check_decoder_against_core(gate, decoder, self.dictionary, audio)
            self.run.promote_model(
                f"{decoder.config.name}.bin",
                serialize_decoder(gate, decoder),
                decoder.get_configuration() | _get_settings(decoder.config),
                tasks,
                self._validate(gate, decoder),
                decoder.config.floors,
            )

    def build_models(self) -> None:
        for stage_name in self.cycles:
            train_cycle = functools.partial(self._train_cycle, stage_name)
            self.run.complete_stage(stage_name, {"decoders": self.decoders}, train_cycle)
        if not self.run.archive_directory:
            self._promote_models()


def _get_settings(config: DecoderConfig) -> dict[str, object]:
    return {
        "learning_rate": config.learning_rate,
        "weight_decay": config.weight_decay,
        "quantization_levels": QUANTIZATION_LEVELS,
        "gate": config.gate._asdict(),
        "max_prune_logit": config.max_prune_logit,
        "note_thresholds": config.note_thresholds._asdict(),
    }
