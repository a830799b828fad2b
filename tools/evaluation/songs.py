"""Accuracy with `--sources auto`: melody, bass, drums, families, chords, strings and stems."""

import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from statistics import mean

import mir_eval
import numpy as np

from evaluation.cli import Cli
from evaluation.corpus import Clip
from evaluation.metrics import (
    ONSET_TOLERANCE_SECONDS,
    Metrics,
    NoteList,
    Transcription,
    compute_f_measure,
    compute_gain_db,
    count_matched_onsets,
)
from evaluation.parts import open_mixture

BEND_STEP_SECONDS = 0.02
PITCH_TOLERANCE_SEMITONES = 0.5
# Onsets with one label that are closer than this count once, since they sound as one.
UNISON_SECONDS = 0.03
DRUM_CLASS_BY_NOTE = {
    **dict.fromkeys((35, 36), "kick"),
    **dict.fromkeys(range(37, 41), "snare"),
    **dict.fromkeys((42, 44, 46), "hi-hat"),
    **dict.fromkeys((41, 43, 45, 47, 48, 50), "tom"),
    **dict.fromkeys((49, 51, 52, 53, 55, 57, 59), "cymbal"),
}
# The first General MIDI programs of guitars, basses, strings, winds, synth leads and pads.
FAMILY_BOUNDARIES = (24, 32, 40, 56, 80, 88)
# Each is matched with the sources that have it as their role or their instrument.
SCORED_STEMS = ("voice", "bass", "drums")

# A time in seconds, and a label that a matching onset must share.
Onset = tuple[float, Hashable]


def select_notes(result: Transcription, role: str) -> NoteList:
    return [note for note in result["notes"] if result["sources"][note["source"]]["role"] == role]


def select_pitched_notes(result: Transcription) -> NoteList:
    sources = result["sources"]
    return [note for note in result["notes"] if sources[note["source"]]["role"] != "drums"]


def compute_onset_f(
    reference: Iterable[Onset], detected: Iterable[Onset], merge_seconds: float = -1
) -> float:
    """An onset within `merge_seconds` of the previous one with its label is dropped."""
    groups: list[dict[Hashable, list[float]]] = []
    for onsets in reference, detected:
        times_by_label: dict[Hashable, list[float]] = defaultdict(list)
        previous_times: dict[Hashable, float] = {}
        for time, label in sorted(onsets, key=lambda onset: onset[0]):
            if time - previous_times.get(label, -np.inf) > merge_seconds:
                times_by_label[label].append(time)
            previous_times[label] = time
        groups.append(times_by_label)
    match_count = sum(count_matched_onsets(groups[0][key], groups[1][key]) for key in groups[0])
    return compute_f_measure(match_count, *(sum(map(len, group.values())) for group in groups))


def compute_line_f(clip: Clip, result: Transcription, role: str) -> float:
    """Compares the pitch of the sources with `role` against the f0 table of that name, by frame."""
    times, reference_hz = clip.read_columns(role, "time", "hz")
    detected_pitch = np.full(len(times), np.nan)
    # Where notes overlap, the most confident is written last.
    for note in sorted(select_notes(result, role), key=lambda note: note["confidence"]):
        frames = slice(*np.searchsorted(times, [note["start"], note["end"]]))
        bend_cents = note.get("bend") or [note.get("cents", 0)]
        bend_times = note["start"] + BEND_STEP_SECONDS * np.arange(len(bend_cents))
        cents = np.interp(times[frames], bend_times, bend_cents) + result["tuningCents"]
        detected_pitch[frames] = note["pitch"] + cents / 100
    is_voiced = reference_hz > 0
    errors = detected_pitch[is_voiced] - mir_eval.util.hz_to_midi(reference_hz[is_voiced])
    masks = abs(errors) < PITCH_TOLERANCE_SEMITONES, is_voiced, ~np.isnan(detected_pitch)
    return compute_f_measure(*(int(mask.sum()) for mask in masks))


def compute_drum_f(clip: Clip, result: Transcription) -> float:
    return compute_onset_f(
        [(float(row["time"]), row["drum"]) for row in clip.read_table("drums")],
        [(n["start"], DRUM_CLASS_BY_NOTE.get(n["pitch"])) for n in select_notes(result, "drums")],
    )


def compute_band_metrics(clip: Clip, result: Transcription) -> Metrics:
    """Returns the note F-measure, without and with the condition that the family is correct."""
    reference = clip.read_columns("band", "onset", "midi", "program").T.tolist()
    detected = [
        (note["start"], note["pitch"], result["sources"][note["source"]]["program"])
        for note in select_pitched_notes(result)
    ]

    def compute_f(boundaries: tuple[int, ...]) -> float:
        reference_onsets, detected_onsets = (
            [(time, (pitch, bisect.bisect(boundaries, program))) for time, pitch, program in rows]
            for rows in (reference, detected)
        )
        return compute_onset_f(reference_onsets, detected_onsets, UNISON_SECONDS)

    return {"note": compute_f(()), "family": compute_f(FAMILY_BOUNDARIES)}


def reduce_chord(label: str) -> tuple[int, bool]:
    """Returns the root of a chord in Harte's syntax, and whether it has a minor third."""
    root, has_interval, _ = mir_eval.chord.encode(label)
    return root, bool(has_interval[3])


def compute_chord_accuracy(clip: Clip, result: Transcription) -> float:
    """Returns the fraction of the annotated time in which the root and the third are correct."""
    starts, ends = clip.read_columns("chords", "start", "end")
    reference_chords = [reduce_chord(row["chord"]) for row in clip.read_table("chords")]
    correct_seconds = 0.0
    for chord in result.get("chords", []):
        overlaps = (np.minimum(ends, chord["end"]) - np.maximum(starts, chord["start"])).clip(0)
        is_same = [item == reduce_chord(chord["label"]) for item in reference_chords]
        correct_seconds += overlaps[is_same].sum()
    return float(correct_seconds / (ends - starts).sum())


def has_string_labels(clip: Clip) -> bool:
    return clip.has_table("notes") and any("string" in row for row in clip.read_table("notes"))


def compute_string_accuracy(clip: Clip, result: Transcription) -> float:
    """Returns the fraction of correctly detected notes that are on the string that was played."""
    onsets, pitches, strings = clip.read_columns("notes", "onset", "midi", "string")
    outcomes = []
    for note in select_pitched_notes(result):
        is_near = abs(onsets - note["start"]) <= ONSET_TOLERANCE_SECONDS
        outcomes += (strings[is_near & (pitches == note["pitch"])] == note.get("string")).tolist()
    return mean(outcomes) if outcomes else 0.0


METRICS_BY_TABLE: dict[str, Callable[[Clip, Transcription], Metrics]] = {
    "melody": lambda clip, result: {"melody": compute_line_f(clip, result, "melody")},
    "bass": lambda clip, result: {"bass": compute_line_f(clip, result, "bass")},
    "drums": lambda clip, result: {"drums": compute_drum_f(clip, result)},
    "band": compute_band_metrics,
    "chords": lambda clip, result: {"chords": compute_chord_accuracy(clip, result)},
}


def separate_song(cli: Cli, clip: Clip) -> tuple[Transcription, Metrics]:
    """Separates the sum of the clip's stems. A stem that no source matches gains 0 dB."""
    instruments = tuple(clip.find_stems())
    with open_mixture(clip, instruments) as (path, targets):
        result, estimates = cli.separate_file(path)
    gains = {}
    for name in (name for name in SCORED_STEMS if name in instruments):
        matching = [
            estimate
            for estimate, source in zip(estimates, result["sources"], strict=True)
            if name in (source["role"], source.get("instrument"))
        ]
        mixture, target = targets.sum(axis=0), targets[instruments.index(name)]
        estimate = np.sum(matching, axis=0) if matching else mixture
        gains[f"{name} dB"] = compute_gain_db(estimate, target, mixture)
    return result, gains


def evaluate_song(cli: Cli, clip: Clip) -> Metrics:
    if clip.find_stems():
        result, gains = separate_song(cli, clip)
    else:
        result, gains = cli.transcribe_files([clip.get_mixture_path()])[0], {}
    metrics: Metrics = {}
    for kind, compute_metrics in METRICS_BY_TABLE.items():
        if clip.has_table(kind):
            metrics |= compute_metrics(clip, result)
    if has_string_labels(clip):
        metrics["string"] = compute_string_accuracy(clip, result)
    return metrics | gains


def evaluate_songs(cli: Cli, clips: list[Clip]) -> list[Metrics]:
    return [
        evaluate_song(cli.add_flags("--sources=auto"), clip)
        for clip in clips
        if has_string_labels(clip) or any(map(clip.has_table, METRICS_BY_TABLE))
    ]
