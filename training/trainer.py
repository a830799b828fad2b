"""The one training loop. It interleaves tasks, checkpoints, resumes, validates and uses a GPU."""

import platform
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from training.models.network import set_quantization_levels
from training.optimizer import Optimizer

# Counting devices, unlike `is_available`, leaves CUDA uninitialised, so workers can still fork.
DEVICE = torch.device("cuda" if torch.cuda.device_count() else "cpu")
WARMUP_STEPS = 150
# The learning rate falls linearly to zero over this final fraction of a task.
DECAY_FRACTION = 0.75
CHECKPOINT_INTERVAL_SECONDS = 45
VALIDATION_COUNT = 4
GRAPH_WARMUP_STEPS = 3
MAX_LOSS_TERM_COUNT = 32


def enable_mixed_precision() -> torch.autocast:
    """Returns a bfloat16 context. Its weight cache is off, since graph capture forbids it."""
    return torch.autocast(DEVICE.type, torch.bfloat16, cache_enabled=False)


@dataclass
class Task:
    """One objective, and the optimisers of the networks (on `DEVICE`) that it trains."""

    name: str
    optimizers: list[Optimizer]
    # Draws a batch for the given step index, and returns a vector of loss terms to be summed.
    compute_losses: Callable[[int], Tensor]
    step_count: int
    # Returns metrics on held-out data.
    validate: Callable[[], dict[str, float]] | None = None
    # Weights are rounded to so many levels either side of zero, over the task's final fraction.
    quantization_levels: int | None = None
    quantization_fraction: float = 0.1
    # Runs before each burst of steps, with the task's progress from 0 to 1.
    prepare_steps: Callable[[float], None] | None = None
    # Whether `compute_losses` has fixed shapes and runs on the device alone, as a CUDA graph must.
    is_capturable: bool = False
    # Under a time limit, the task's weight in the division of the time.
    time_weight: float = 1


def load_checkpoint(directory: Path, task_name: str) -> dict[str, Any] | None:
    path = directory / f"{task_name}.pt"
    return torch.load(path, map_location="cpu") if path.exists() else None


def is_complete(directory: Path, task_name: str) -> bool:
    checkpoint = load_checkpoint(directory, task_name)
    return checkpoint is not None and checkpoint["progress"] >= 1


def load_weights(directory: Path, task_name: str, networks: Sequence[nn.Module]) -> None:
    """Loads a task's checkpoint into `networks`, which are in the order of its optimisers."""
    checkpoint = torch.load(directory / f"{task_name}.pt", map_location="cpu")
    for network, state in zip(networks, checkpoint["states"], strict=True):
        network.load_state_dict(state["weights"])
        set_quantization_levels(network, checkpoint["quantization_levels"])


def get_hardware_name() -> str:
    return torch.cuda.get_device_name() if DEVICE.type == "cuda" else f"{platform.machine()} CPU"


class _TaskRunner:
    """The state of one task during a call of `train`."""

    def __init__(self, task: Task, directory: Path, provenance: dict[str, Any]) -> None:
        self.task, self.directory, self.provenance = task, directory, provenance
        self.step_index, self.progress, self.seconds = 0, 0.0, 0.0
        if checkpoint := load_checkpoint(directory, task.name):
            self.step_index, self.progress = checkpoint["steps"], checkpoint["progress"]
            self.seconds = checkpoint["seconds"]
            for optimizer, state in zip(task.optimizers, checkpoint["states"], strict=True):
                optimizer.load_state(state)
        self.initial_progress, self.initial_seconds = self.progress, self.seconds
        self.loss_sums = torch.zeros(MAX_LOSS_TERM_COUNT, device=DEVICE)
        self.reported_step_index, self.is_quantized = self.step_index, False
        self.graph: torch.cuda.CUDAGraph | None = None

    def _run_step(self) -> None:
        for optimizer in self.task.optimizers:
            optimizer.network.zero_grad()
        terms = self.task.compute_losses(self.step_index)
        terms.sum().backward()
        for optimizer in self.task.optimizers:
            optimizer.step()
        self.loss_sums[: len(terms)] += terms.detach()

    def _capture_graph(self) -> torch.cuda.CUDAGraph:
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(GRAPH_WARMUP_STEPS):
                self._run_step()
        torch.cuda.synchronize()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            self._run_step()
        return graph

    def update_quantization(self) -> None:
        levels = self.task.quantization_levels
        if (
            levels
            and not self.is_quantized
            and self.progress >= 1 - self.task.quantization_fraction
        ):
            self.is_quantized, self.graph = True, None
            for optimizer in self.task.optimizers:
                set_quantization_levels(optimizer.network, levels)

    def run_steps(self) -> None:
        """Runs one step, or a burst of them as a CUDA graph."""
        started, task = time.monotonic(), self.task
        self.update_quantization()
        if task.prepare_steps:
            task.prepare_steps(self.progress)
        warmup_steps = min(WARMUP_STEPS, task.step_count / 10)
        scale = min((self.step_index + 1) / warmup_steps, 1, (1 - self.progress) / DECAY_FRACTION)
        for optimizer in task.optimizers:
            optimizer.set_learning_rate_scale(scale)
        if task.is_capturable and DEVICE.type == "cuda":
            self.graph = self.graph or self._capture_graph()
            for _ in range(8):
                self.graph.replay()
                self.step_index += 1
            torch.cuda.synchronize()
        else:
            self._run_step()
            self.step_index += 1
        self.seconds += time.monotonic() - started

    def save_checkpoint(self) -> None:
        """Also prints the mean loss terms since the last checkpoint."""
        checkpoint = {
            **{"steps": self.step_index, "progress": self.progress, "seconds": self.seconds},
            "quantization_levels": self.task.quantization_levels,
            "provenance": self.provenance | {"hardware": get_hardware_name()},
            "states": [optimizer.get_state() for optimizer in self.task.optimizers],
        }
        temporary_path = self.directory / f"{self.task.name}.part"
        torch.save(checkpoint, temporary_path)
        temporary_path.replace(temporary_path.with_suffix(".pt"))
        means = (self.loss_sums / max(1, self.step_index - self.reported_step_index)).tolist()
        losses = " ".join(f"{mean:.4f}" for mean in means if mean)
        status = f"{self.progress:.0%}, step {self.step_index}, {self.seconds:.0f} s"
        print(f"{self.task.name}: {status}, losses {losses}", flush=True)
        self.loss_sums.zero_()
        self.reported_step_index = self.step_index

    def set_progress(self, progress: float) -> None:
        """Checkpoints a finished task, and validates `VALIDATION_COUNT` times in all."""
        previous, self.progress = self.progress, min(1.0, progress)
        if self.progress == 1:
            self.save_checkpoint()
        is_due = int(self.progress * VALIDATION_COUNT) > int(previous * VALIDATION_COUNT)
        if self.task.validate and is_due:
            with torch.no_grad():
                metrics = self.task.validate()
            text = ", ".join(f"{name} {value:.3f}" for name, value in metrics.items())
            print(f"{self.task.name}: validation at step {self.step_index}: {text}", flush=True)


def train(
    tasks: Sequence[Task],
    checkpoint_directory: Path,
    provenance: dict[str, Any],
    time_limit_seconds: float | None = None,
) -> None:
    """Trains `tasks` to their end, resuming from the checkpoints in `checkpoint_directory`.

    With `time_limit_seconds`, the schedule follows the clock in place of each task's `step_count`.
    `provenance` is stored in the checkpoints, for the model's manifest.
    """
    all_runners = [_TaskRunner(task, checkpoint_directory, provenance) for task in tasks]
    started = checkpointed = time.monotonic()
    while runners := [runner for runner in all_runners if runner.progress < 1]:
        if time_limit_seconds:
            runner = min(
                runners,
                key=lambda item: (item.seconds - item.initial_seconds) / item.task.time_weight,
            )
            runner.run_steps()
            elapsed_fraction = (time.monotonic() - started) / time_limit_seconds
            for item in runners:
                item.set_progress(
                    item.initial_progress + (1 - item.initial_progress) * elapsed_fraction
                )
        else:
            runner = min(runners, key=lambda item: item.progress)
            runner.run_steps()
            runner.set_progress(runner.step_index / runner.task.step_count)
        if time.monotonic() - checkpointed > CHECKPOINT_INTERVAL_SECONDS:
            checkpointed = time.monotonic()
            for item in runners:
                item.save_checkpoint()
    for runner in all_runners:
        runner.update_quantization()
