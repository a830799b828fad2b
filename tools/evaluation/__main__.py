"""Measures the command line on labelled recordings. Unknown flags are passed on to it."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from evaluation.alignment import evaluate_alignment
from evaluation.cli import ROOT, Cli
from evaluation.corpus import Clip, find_sets
from evaluation.metrics import Metrics
from evaluation.notes import evaluate_notes
from evaluation.parts import evaluate_parts, evaluate_single_parts, evaluate_source_counts
from evaluation.practice import evaluate_practice
from evaluation.report import average_metrics, print_table
from evaluation.rhythm import evaluate_rhythm
from evaluation.songs import evaluate_songs
from evaluation.stability import evaluate_stability

# Each suite skips the clips that lack its labels, and returns one row per case.
SUITES: dict[str, Callable[[Cli, list[Clip]], list[Metrics]]] = {
    "notes": evaluate_notes,
    "live": lambda cli, clips: evaluate_notes(cli.add_flags("--live"), clips),
    "rhythm": evaluate_rhythm,
    "stability": evaluate_stability,
    "songs": evaluate_songs,
    "parts": partial(evaluate_parts, is_blind=False, use_duets=False),
    "duets": partial(evaluate_parts, is_blind=False, use_duets=True),
    "blind-parts": partial(evaluate_parts, is_blind=True, use_duets=False),
    "blind-duets": partial(evaluate_parts, is_blind=True, use_duets=True),
    "single-parts": evaluate_single_parts,
    "source-counts": evaluate_source_counts,
    "alignment": evaluate_alignment,
    "practice": evaluate_practice,
    "live-practice": lambda cli, clips: evaluate_practice(cli.add_flags("--live"), clips),
}


def main() -> None:
    parser = argparse.ArgumentParser("npm run eval --", description=__doc__, allow_abbrev=False)
    parser.add_argument("corpus_directory", type=Path, metavar="DIR")
    parser.add_argument("--suites", nargs="+", choices=SUITES, help="default: all")
    parser.add_argument(
        "--sets", nargs="+", metavar="NAME", help="directories in DIR; default: all"
    )
    parser.add_argument("--baseline", action="store_true", help="measure Basic Pitch's notes")
    parser.add_argument("--cli", type=Path, default=Cli.script_path, help="default: dist/cli.js")
    parser.add_argument("--json", action="store_true", help="print the means by suite and set")
    args, flags = parser.parse_known_args()

    sets = find_sets(args.corpus_directory)
    if not sets:
        parser.error(f"{args.corpus_directory} has no labels, expected files like NAME.notes.tsv")
    if unknown_names := set(args.sets or []) - set(sets):
        parser.error(f"--sets has {', '.join(unknown_names)}, expected any of: {', '.join(sets)}")
    cli = Cli(ROOT / "tools/bench/baseline-cli.ts" if args.baseline else args.cli, tuple(flags))

    means = {}
    for suite in args.suites or (["notes"] if args.baseline else SUITES):
        rows_by_set = {
            name: rows for name in args.sets or sets if (rows := SUITES[suite](cli, sets[name]))
        }
        means[suite] = {name: average_metrics(rows) for name, rows in rows_by_set.items()}
        if rows_by_set and not args.json:
            print_table(
                suite, {f"{name} ({len(rows)})": rows for name, rows in rows_by_set.items()}
            )
    if args.json:
        print(json.dumps(means))
    elif not any(means.values()):
        parser.error(f"no clip has the labels for these suites: {', '.join(means)}")


if __name__ == "__main__":
    main()
