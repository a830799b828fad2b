"""One run of a recipe: its options, its checkpoint directories and the promotion of its models."""

import datetime
import hashlib
import json
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torch import nn

from training.paths import CHECKPOINTS, DATASET_SOURCES, MODELS, ROOT, SOUNDS
from training.trainer import Task, is_complete, load_checkpoint, load_weights, train

DEFAULT_SEED = 1


@dataclass(frozen=True)
class RecipeRun:
    seed: int = DEFAULT_SEED
    # Overrides every task's step count, which makes the run a trial.
    trial_step_count: int | None = None
    ablation: str | None = None
    worker_count: int = 0
    # The duration of each stage, in place of its step counts.
    time_limit_seconds: float | None = None
    # An archive of the training split, in place of the installed datasets. Nothing is promoted.
    archive_directory: Path | None = None

    @property
    def trial_name(self) -> str | None:
        """Is None for a standard run, the only kind that replaces the shipped models."""
        options = (self.seed, self.trial_step_count, self.ablation)
        if options == (DEFAULT_SEED, None, None):
            return None
        return "-".join(str(option) for option in options if option is not None)

    @property
    def output_directory(self) -> Path:
        return CHECKPOINTS / "trials" / self.trial_name if self.trial_name else MODELS

    def get_step_count(self, default_count: int) -> int:
        return self.trial_step_count or default_count

    def get_example_count(self, default_count: int) -> int:
        """A short trial generates no more than one example per step."""
        return min(default_count, self.get_step_count(default_count))

    def get_checkpoint_directory(self, stage_name: str) -> Path:
        """Creates it if needed. A stage resumes from what it holds; delete it to start afresh."""
        directory = (self.output_directory if self.trial_name else CHECKPOINTS) / stage_name
        directory.mkdir(parents=True, exist_ok=True)
        return directory

    def train_tasks(self, tasks: Sequence[Task], stage_name: str) -> None:
        directory = self.get_checkpoint_directory(stage_name)
        train(tasks, directory, self.get_provenance(), self.time_limit_seconds)

    def complete_stage(
        self,
        stage_name: str,
        networks_by_task: Mapping[str, Sequence[nn.Module]],
        train_stage: Callable[[], None],
    ) -> None:
        """Calls `train_stage` unless the stage's checkpoints are complete, and loads them."""
        directory = self.get_checkpoint_directory(stage_name)
        if not all(is_complete(directory, name) for name in networks_by_task):
            train_stage()
        for name, networks in networks_by_task.items():
            load_weights(directory, name, networks)

    def get_provenance(self) -> dict[str, Any]:
        if self.archive_directory:
            provenance = json.loads((self.archive_directory / "provenance.json").read_text())
            provenance |= {"is_from_archive": True}
        else:
            provenance = get_source_provenance()
        return dict(provenance, date=datetime.date.today().isoformat())

    def read_model(self, file_name: str) -> bytes:
        """Returns this run's own model if it has made one, and else the shipped one."""
        path = self.output_directory / file_name
        return (path if path.exists() else MODELS / file_name).read_bytes()

    def summarize_task(self, stage_name: str, task_name: str) -> dict[str, Any]:
        """Returns a finished task's entry in a manifest."""
        checkpoint = load_checkpoint(self.get_checkpoint_directory(stage_name), task_name)
        if checkpoint is None:
            raise FileNotFoundError(f"Stage {stage_name} has no checkpoint of task {task_name}.")
        cost = {"steps": checkpoint["steps"], "seconds": round(checkpoint["seconds"])}
        return {"stage": stage_name, "task": task_name, **cost, **checkpoint["provenance"]}

    def promote_model(
        self,
        file_name: str,
        contents: bytes,
        configuration: object,
        tasks: Sequence[dict[str, Any]] = (),
        metrics: Mapping[str, float] | None = None,
        floors: Mapping[str, float] | None = None,
    ) -> None:
        """Writes the model and its manifest. A standard run must have every metric at its floor.

        `configuration` is JSON data, and `tasks` are results of `summarize_task`.
        """
        metrics, floors = metrics or {}, floors or {}
        for name, floor in floors.items():
            if not self.trial_name and not metrics[name] >= floor:
                raise ValueError(
                    f"{file_name} has {name} = {metrics[name]:.3f}, expected at least {floor}."
                )
        manifest = {
            "sha256": hashlib.sha256(contents).hexdigest(),
            "seed": self.seed,
            "metrics": {name: round(value, 3) for name, value in metrics.items()},
            "floors": floors,
            "training": tasks or [self.get_provenance()],
            "configuration": configuration,
        }
        path = self.output_directory / file_name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        path.with_suffix(".manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
        print(f"Wrote {path}", flush=True)


def get_source_provenance() -> dict[str, Any]:
    """Returns the commit of the code, and a hash of the pins of all the installed datasets."""
    command = ["git", "describe", "--always", "--abbrev=40", "--exclude=*"]
    commit = subprocess.check_output(command, cwd=ROOT, text=True).strip()
    paths = sorted(
        [
            SOUNDS.with_suffix(".pins"),
            *DATASET_SOURCES.glob("*.pins"),
            *DATASET_SOURCES.glob("*/*.pins"),
        ]
    )
    pins = b"".join(path.read_bytes() for path in paths if path.exists())
    return {"commit": commit, "dataset_pins_sha256": hashlib.sha256(pins).hexdigest()}
