"""Rebuilds the models. Each directory of training/models that has a recipe.py is one recipe."""

import argparse
import graphlib
import importlib
import os
from pathlib import Path

import torch

from training.datasets.archive import write_training_archive
from training.paths import ROOT
from training.run import DEFAULT_SEED, RecipeRun, get_source_provenance

RECIPE_MODULES = {
    path.parent.name: f"training.models.{path.parent.name}.recipe"
    for path in sorted(ROOT.glob("training/models/*/recipe.py"))
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="npm run models --", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=RECIPE_MODULES, default=list(RECIPE_MODULES))
    parser.add_argument(
        "--workers",
        type=int,
        default=max(1, (os.cpu_count() or 1) - 1),
        help="the number of processes that generate examples",
    )
    parser.add_argument(
        "--seconds", type=float, help="the duration of each stage, in place of its step counts"
    )
    remote = parser.add_argument_group("training on another machine")
    remote.add_argument(
        "--write-archive", type=Path, metavar="DIR", help="compress the training split, and exit"
    )
    remote.add_argument(
        "--archive",
        type=Path,
        metavar="DIR",
        help="train from such an archive, and promote no model",
    )
    trial = parser.add_argument_group("trials, which write to build/models/trials")
    trial.add_argument("--seed", type=int, default=DEFAULT_SEED)
    trial.add_argument("--steps", type=int, help="the step count of every task")
    trial.add_argument(
        "--ablation",
        choices=["no-activations"],
        help="no-activations hides the solver's output from the decoders",
    )
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    if args.write_archive:
        write_training_archive(args.write_archive, get_source_provenance())
        return
    # The other cores generate examples, and layers this small gain little from more threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    run = RecipeRun(args.seed, args.steps, args.ablation, args.workers, args.seconds, args.archive)
    recipes = {name: importlib.import_module(RECIPE_MODULES[name]) for name in args.only}
    graph = {name: recipe.DEPENDENCIES for name, recipe in recipes.items()}
    for name in graphlib.TopologicalSorter(graph).static_order():
        if name in recipes:
            print(f"Building {name}", flush=True)
            recipes[name].build_models(run)


if __name__ == "__main__":
    main()
