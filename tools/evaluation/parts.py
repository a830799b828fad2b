"""Accuracy of parts, stems and source counts, on mixtures that are sums of a clip's stems."""

import itertools
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

from evaluation.cli import Cli
from evaluation.corpus import Clip, write_mixture
from evaluation.metrics import Array, Metrics, NoteList, Transcription, compute_gain_db
from evaluation.notes import compute_frame_f

# A clip with at least this many stems is also evaluated on each pair of them.
MIN_STEM_COUNT_FOR_DUETS = 4


@contextmanager
def open_mixture(clip: Clip, instruments: tuple[str, ...]) -> Iterator[tuple[Path, Array]]:
    """Yields a temporary file with the sum of the stems of `instruments`, and the stems as rows."""
    with tempfile.TemporaryDirectory() as directory:
        path, stem_paths = Path(directory, "mixture.wav"), clip.find_stems()
        yield path, write_mixture([stem_paths[name] for name in instruments], path)


def list_ensembles(clips: list[Clip], use_duets: bool) -> Iterator[tuple[Clip, tuple[str, ...]]]:
    """Yields each clip that has notes and stems, with all its instruments or with each pair."""
    for clip in clips:
        instruments = tuple(clip.find_stems()) if clip.has_table("notes") else ()
        if use_duets and len(instruments) >= MIN_STEM_COUNT_FOR_DUETS:
            yield from ((clip, duet) for duet in itertools.combinations(instruments, 2))
        elif instruments and not use_duets:
            yield clip, instruments


def get_source_notes(result: Transcription, source_index: int) -> NoteList:
    return [note for note in result["notes"] if note["source"] == source_index]


def evaluate_ensemble(
    cli: Cli, clip: Clip, instruments: tuple[str, ...], is_blind: bool
) -> Metrics:
    """Separates by instrument names or, if `is_blind`, by their count and the best assignment."""
    flag = f"--sources={len(instruments)}" if is_blind else f"--instruments={','.join(instruments)}"
    with open_mixture(clip, instruments) as (path, targets):
        result, estimates = cli.add_flags(flag).separate_file(path)
    indices = range(len(instruments))
    frame_f = [
        [compute_frame_f(clip.read_notes(name), get_source_notes(result, i)) for i in indices]
        for name in instruments
    ]

    def compute_mean_frame_f(assignment: tuple[int, ...]) -> float:
        return mean(row[source] for row, source in zip(frame_f, assignment, strict=True))

    assignments = itertools.permutations(indices) if is_blind else [tuple(indices)]
    assignment = max(assignments, key=compute_mean_frame_f)
    metrics = {
        "frame": compute_mean_frame_f(assignment),
        "gain dB": mean(
            compute_gain_db(estimates[source], target, targets.sum(axis=0))
            for target, source in zip(targets, assignment, strict=True)
        ),
    }
    if is_blind:
        metrics["instrument"] = mean(
            name in result["sources"][source]["instrument"]
            for name, source in zip(instruments, assignment, strict=True)
        )
    return metrics


def evaluate_parts(cli: Cli, clips: list[Clip], is_blind: bool, use_duets: bool) -> list[Metrics]:
    return [
        evaluate_ensemble(cli, clip, instruments, is_blind)
        for clip, instruments in list_ensembles(clips, use_duets)
    ]


def evaluate_single_parts(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    """Extracts each instrument from its ensemble without naming the others."""
    rows = []
    for clip, instruments in list_ensembles(clips, use_duets=False):
        with open_mixture(clip, instruments) as (path, targets):
            for name, target in zip(instruments, targets, strict=True):
                result, [estimate] = cli.add_flags(f"--instruments={name}").separate_file(path)
                frame_f = compute_frame_f(clip.read_notes(name), get_source_notes(result, 0))
                gain_db = compute_gain_db(estimate, target, targets.sum(axis=0))
                rows.append({"frame": frame_f, "gain dB": gain_db})
    return rows


def evaluate_source_counts(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    """Checks the number of pitched sources that `auto` detects in solos, ensembles and duets."""
    cli = cli.add_flags("--sources=auto")
    solo_paths = [
        clip.get_mixture_path()
        for clip in clips
        if clip.has_table("notes") and clip.has_mixture()
        if len({row["instrument"] for row in clip.read_table("notes")}) == 1
    ]
    cases = [(result, 1) for result in cli.transcribe_files(solo_paths)]
    for clip, instruments in [*list_ensembles(clips, False), *list_ensembles(clips, True)]:
        with open_mixture(clip, instruments) as (path, _):
            cases.append((cli.transcribe_files([path])[0], len(instruments)))
    return [
        {"count": float(sum(source["role"] != "drums" for source in result["sources"]) == count)}
        for result, count in cases
    ]
