"""The experiments whose results the docs report. Each prints Markdown tables."""

import argparse
import importlib
from pathlib import Path

EXPERIMENTS = {
    "pet": "Table 1 of the eigeninstruments poster. DIR holds the bach10 set.",
    "decompositions": "The randomized-decompositions poster. DIR holds the maps-close set.",
    "selection": "The built-in dictionary by clusters and by leverage. DIR holds the sets.",
    "calibration": "Calibrates on half of the pieces in DIR, and scores the others.",
    "own-notes": "Trains on the single notes in DIR, and scores music made from them.",
    "curves": "Pitch curves on generated audio, which it writes to DIR.",
    "test-clips": "Writes the accuracy tests' clips to DIR, from held-out sounds.",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "npm run experiment --",
        description=__doc__,
        epilog="\n".join(f"{name:16}{text}" for name, text in EXPERIMENTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("name", choices=EXPERIMENTS)
    parser.add_argument("directory", type=Path, metavar="DIR")
    args = parser.parse_args()
    importlib.import_module(f"experiments.{args.name.replace('-', '_')}").run_experiment(
        args.directory
    )


if __name__ == "__main__":
    main()
