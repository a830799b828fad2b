"""Averages metrics over clips, and prints them as Markdown."""

from collections.abc import Iterable, Mapping
from statistics import fmean

from evaluation.metrics import Metrics


def _list_metric_names(rows: Iterable[Metrics]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def average_metrics(rows: list[Metrics]) -> Metrics:
    """Returns the mean of each metric over the rows that have it."""
    return {
        name: fmean(row[name] for row in rows if name in row) for name in _list_metric_names(rows)
    }


def print_table(title: str, rows_by_label: Mapping[str, list[Metrics]]) -> None:
    """Prints a line for each label, with the means of its rows."""
    means = {label: average_metrics(rows) for label, rows in rows_by_label.items()}
    names = _list_metric_names(means.values())
    lines = [[title, *names], ["---"] * (len(names) + 1)]
    for label, metrics in means.items():
        lines.append([label, *(f"{metrics[n]:.3f}" if n in metrics else "" for n in names)])
    for line in lines:
        print("| " + " | ".join(f"{cell:12}" for cell in line) + " |")
    print(flush=True)
