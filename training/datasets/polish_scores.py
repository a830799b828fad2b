"""Piano music and sacred choral music from Polish Music Heritage in Open Access."""

import dataclasses
import re
import zlib

import numpy as np

from training.datasets.kern import parse_kern
from training.datasets.music_xml import Score
from training.paths import DATASET_SOURCES

SOURCE_DIRECTORY = DATASET_SOURCES / "pl-wnifc" / "humdrum-polish-scores"
# Evaluation sets hold piano works of these composers.
EXCLUDED_COMPOSERS = re.compile(
    r"^!!!CO[MA]\d*:.*\b(Albeniz|Albéniz|Bach|Beethoven|Brahms|Chopin|Czajkowski|Debussy|Grieg"
    r"|Haydn|Liszt|Mendelssohn|Mozart|Rachmanino|Schubert|Schumann|Tchaikovsky)",
    re.MULTILINE,
)
# One in this many of the works without a piano is read. They are most of the corpus.
ENSEMBLE_MODULUS = 8
MIN_NOTE_COUNT = 100
# The factor by which a tempo term lengthens the notes.
DURATION_FACTORS = {
    "adagio|largo|lento|grave|larghetto": 1.65,
    "andant|sostenuto|maestoso": 1.25,
    "presto|vivace|vivo": 0.62,
    "allegro|agitato": 0.75,
}
# The duration of a beat with one onset, and the exponent by which more onsets lengthen it.
BASE_BEAT_SECONDS, DENSITY_EXPONENT = 0.43, 0.52


def estimate_tempo(score: Score, text: str) -> float:
    """Returns quarter notes per minute, from the onset density and the first tempo term.

    Few of these scores have a metronome mark.
    """
    count, unit = score.bars[len(score.bars) // 2][["count", "unit"]]
    beat_quarters = (12 if count > 3 and count % 3 == 0 else 4) / unit
    onsets_per_beat = len(np.unique(score.notes["start"])) * beat_quarters
    onsets_per_beat /= score.bars["length"].sum()
    term = re.search("|".join(DURATION_FACTORS), text.lower())
    factors = [
        value for key, value in DURATION_FACTORS.items() if term and term[0] in key.split("|")
    ]
    beat_seconds = BASE_BEAT_SECONDS * onsets_per_beat**DENSITY_EXPONENT * np.prod(factors)
    return float(60 * beat_quarters / beat_seconds)


def read_polish_scores() -> list[Score]:
    """Returns scores whose names start with `piano-` or `ensemble-`."""
    scores = []
    for path in sorted(SOURCE_DIRECTORY.glob("*/kern/*.krn")):
        text = path.read_text(errors="replace")
        has_piano = "*Ipiano" in text
        is_selected = has_piano or zlib.crc32(path.name.encode()) % ENSEMBLE_MODULUS == 0
        if not is_selected or EXCLUDED_COMPOSERS.search(text) or not re.search(r"\*M\d", text):
            continue
        score = parse_kern(f"{'piano' if has_piano else 'ensemble'}-{path.stem}", text)
        if len(score.notes) >= MIN_NOTE_COUNT:
            tempi = np.array([[0, estimate_tempo(score, text)]])
            scores.append(dataclasses.replace(score, tempi=tempi))
    return scores
