"""A song's drum track, performed or programmed. It determines the tempo and the metre."""

import dataclasses
from dataclasses import dataclass

import numpy as np

from training.core import Array
from training.datasets.drums import HI_HATS, DrumNote
from training.datasets.grooves import Groove
from training.rng import Rng
from training.synthesis.music.piece import Metre, Note, Piece

PROGRAMMED_PROBABILITY = 0.35
HIT_SECONDS = 0.1
# Rebalances the dataset, in which half of the grooves are rock and few are not in 4/4.
STYLE_WEIGHTS = {"rock": 0.6, "latin": 0.6, "reggae": 3, "country": 4, "blues": 3, "pop": 2}
OTHER_METRE_WEIGHT = 3
TOMS = (DrumNote.FLOOR_TOM, DrumNote.MIDDLE_TOM, DrumNote.HIGH_TOM)
GHOST_VELOCITY = 45


@dataclass
class DrumLoop:
    """One bar per drum, in equal steps: x is a hit, ? an optional hit, and . a rest."""

    metre: Metre
    bpm_range: tuple[int, int]
    kick: str
    snare: str
    hat: str
    weight: float = 1
    style: str = "pop"


LOOPS = [
    DrumLoop(Metre(4), (108, 135), "x...x...x...x...", "....x.......x...", "??x???x???x???x?", 2.5),
    DrumLoop(Metre(4), (70, 165), "x..?..?.x.?...?.", "....x.......x...", "x.x.x.x.x.x.x.x.", 3),
    DrumLoop(
        Metre(4),
        (76, 108),
        "x.??..???.x?.?.?",
        "....x..?....x...",
        "x.x?x.x.x?x.x.x?",
        2.5,
        "hiphop",
    ),
    DrumLoop(Metre(4), (62, 90), "?...x...?...x...", "....x.......x...", "x?x?x?x?x?x?x?x?"),
    DrumLoop(Metre(4), (85, 135), "x.......x.......", "....x.......x...", "?.x.?.x.?.x.?.x."),
    DrumLoop(Metre(4, swing=0.66), (70, 170), "x..?x?.?", "..x...x.", "x?xxx?xx", 1.5, "blues"),
    DrumLoop(Metre(4, swing=0.64), (100, 230), "?..?..?.", ".?.?..??", "x.xxx.xx", 1.2, "jazz"),
    DrumLoop(
        Metre(4), (88, 118), "x.??..?..?x?.?..", "....x..?.?..x..?", "xxxxxxxxxxxxxxxx", 1.2, "funk"
    ),
    # One drop, half time, and a train beat.
    DrumLoop(Metre(4), (115, 170), "....x...", "....x..?", "x?x?x?x?", 1, "reggae"),
    DrumLoop(
        Metre(4),
        (120, 160),
        "x..?..?...?..?..",
        "........x.......",
        "x.x?x.x.x?x.x?x?",
        0.7,
        "hiphop",
    ),
    DrumLoop(Metre(4), (120, 200), "x...x...", ".?x?.?x?", "?.x.?.x.", 0.8, "country"),
    DrumLoop(Metre(3), (80, 180), "x....?", "..?.x.", "x?x?x?", 1.8),
    DrumLoop(Metre(2, compound=True), (48, 110), "x.?..?", "...x..", "xxxxxx"),
    DrumLoop(
        Metre(4, compound=True), (50, 80), "x....?x.?..?", "...x.....x..", "xxxxxxxxxxxx", 0.6
    ),
]
# Double kick, a blast beat, and half time.
METAL_LOOPS = [
    DrumLoop(Metre(4), *pattern, style="metal")
    for pattern in (
        ((100, 190), "xxxxxxxxxxxxxxxx", "....x.......x...", "x.?.x.?.x.?.x.?."),
        ((130, 200), "x?x?x?x?x?x?x?x?", "..x...x...x...x.", "x.x.x.x.x.x.x.x."),
        ((100, 180), "x.??x?.?x.??x?.?", "........x.......", "x...x...x...x..."),
    )
]


@dataclass
class DrumTrack:
    beat_seconds: float
    metre: Metre
    is_programmed: bool
    # Rows of (beat, `DrumNote`, velocity), sorted by beat. The beats include the swing.
    hits: Array
    # A style name of the Groove MIDI Dataset, or metal.
    style: str

    def create_notes(self, piece: Piece) -> list[Note]:
        """Returns the hits as notes, timed in seconds by `piece`."""
        timed_hits = [
            (piece.straight_beat_to_seconds(beat), drum_note, velocity)
            for beat, drum_note, velocity in self.hits
        ]
        return [
            Note(time, time + HIT_SECONDS, int(drum_note), velocity)
            for time, drum_note, velocity in timed_hits
        ]


def repeat_hits(cycle_hits: Array, period_beats: int, beat_count: float) -> Array:
    """Repeats the rows of `cycle_hits` every `period_beats`, up to `beat_count`."""
    hits = np.concatenate(
        [
            cycle_hits + [start_beat, 0, 0]
            for start_beat in range(0, int(beat_count) + 1, period_beats)
        ]
    )
    hits = hits[(hits[:, 0] < beat_count) & (hits[:, 0] > -0.1)]
    hits[:, 0] = np.maximum(hits[:, 0], 0)
    return np.asarray(hits[np.argsort(hits[:, 0], kind="stable")])


def estimate_swing(groove: Groove) -> float:
    """Returns the phase of the off-beat: 0.5, unless far more hits fall near two thirds."""
    phases = groove.hits[:, 0] % 1
    late_phases = phases[(phases > 0.58) & (phases < 0.72)]
    is_swung = (
        len(late_phases) > 1.5 * np.sum(np.abs(phases - 0.5) < 0.07) + 2 and not groove.compound
    )
    return float(np.median(late_phases)) if is_swung else 0.5


def sample_performed_track(rng: Rng, grooves: list[Groove], duration_seconds: float) -> DrumTrack:
    """Returns a looped excerpt of one of `grooves`, within 15% of its original tempo."""
    weights = [
        STYLE_WEIGHTS.get(groove.style, 1) if groove.beats_per_bar == 4 else OTHER_METRE_WEIGHT
        for groove in grooves
    ]
    groove = rng.choices(grooves, weights)[0]
    beat_seconds, beats_per_bar = (
        groove.beat_seconds * rng.log_uniform(0.85, 1.15),
        groove.beats_per_bar,
    )
    beat_count = duration_seconds / beat_seconds + 2 * beats_per_bar
    # Uses complete four-bar phrases, so that fills lead into section changes.
    bar_count = min(groove.bar_count // 4, int(beat_count / beats_per_bar / 4) + 1) * 4
    start_beat = 4 * rng.randint(0, (groove.bar_count - bar_count) // 4) * beats_per_bar
    hits = groove.hits - [start_beat, 0, 0]
    hits = hits[(hits[:, 0] > -0.1) & (hits[:, 0] < bar_count * beats_per_bar - 0.1)]
    metre = Metre(beats_per_bar, groove.compound, estimate_swing(groove))
    return DrumTrack(
        beat_seconds,
        metre,
        False,
        repeat_hits(hits, bar_count * beats_per_bar, beat_count),
        groove.style,
    )


def sample_programmed_track(
    rng: Rng, duration_seconds: float, loops: list[DrumLoop] = LOOPS
) -> DrumTrack:
    """Returns a quantized track from one of `loops`, with random optional hits and instruments."""
    loop = rng.choices(loops, [candidate.weight for candidate in loops])[0]
    beats_per_bar, optional_probability = loop.metre.beats_per_bar, rng.uniform(0.1, 0.6)
    lines = [
        (loop.kick, DrumNote.KICK),
        (
            loop.snare,
            rng.choose_weighted({DrumNote.SNARE: 5, DrumNote.CLAP: 1.5, DrumNote.SIDE_STICK: 1}),
        ),
        (
            loop.hat,
            rng.choose_weighted({DrumNote.CLOSED_HAT: 6, DrumNote.RIDE: 1, DrumNote.SHAKER: 0.7}),
        ),
    ]
    if rng.bernoulli(0.2):
        lines.append((rng.choice((loop.snare, loop.hat)), DrumNote.TAMBOURINE))
    period_bars, open_probability = rng.choice((1, 2, 2)), rng.choice((0, 0, 0.15, 1))
    hits = []
    for line, drum_note in lines:
        for step, mark in enumerate(line * period_bars):
            if mark == "x" or (mark == "?" and rng.bernoulli(optional_probability)):
                beat = step * beats_per_bar / len(line)
                is_off_beat = beat % 1 == 0.5
                is_open = (
                    drum_note == DrumNote.CLOSED_HAT
                    and is_off_beat
                    and rng.bernoulli(open_probability)
                )
                velocity = rng.gauss(105 if mark == "x" else 80, 6)
                swung_beat = beat + is_off_beat * (loop.metre.swing - 0.5)
                hits.append((swung_beat, DrumNote.OPEN_HAT if is_open else drum_note, velocity))
    beat_seconds = 60 / rng.log_uniform(*loop.bpm_range)
    beat_count = duration_seconds / beat_seconds + 2 * beats_per_bar
    crashes = [(beat, DrumNote.CRASH, 100) for beat in range(0, int(beat_count), 4 * beats_per_bar)]
    rows = [
        *repeat_hits(np.array(hits), period_bars * beats_per_bar, beat_count),
        *crashes * rng.bernoulli(0.4),
    ]
    rows.sort(key=lambda row: row[0])
    return DrumTrack(beat_seconds, loop.metre, True, np.array(rows), loop.style)


def sample_drum_track(rng: Rng, grooves: list[Groove], duration_seconds: float) -> DrumTrack:
    """Returns a programmed or performed track, two bars longer than `duration_seconds`."""
    if rng.bernoulli(PROGRAMMED_PROBABILITY):
        return sample_programmed_track(rng, duration_seconds)
    return sample_performed_track(rng, grooves, duration_seconds)


def rearrange_hits(rng: Rng, hits: list[Note]) -> list[Note]:
    """Randomly substitutes, mutes and thins out the drums of `hits`.

    In most songs the hi-hat keeps time and the kick follows the bass. A network trained only on
    those would predict them from context and ignore their sound.
    """
    # The replacement for each drum. None mutes it.
    substitutions: dict[int, DrumNote | None] = {}
    if rng.bernoulli(0.55):
        timekeeper = rng.choice(
            (DrumNote.RIDE, DrumNote.RIDE, DrumNote.CRASH, DrumNote.TAMBOURINE, None, None)
        )
        substitutions |= dict.fromkeys(HI_HATS, timekeeper)
    if rng.bernoulli(0.7):
        substitutions[DrumNote.PEDAL_HAT] = None
    if rng.bernoulli(0.3):
        substitutions[DrumNote.SNARE] = rng.choice(
            (DrumNote.SIDE_STICK, rng.choice(TOMS), None, None)
        )
    if rng.bernoulli(0.35):
        substitutions[DrumNote.KICK] = rng.choice((DrumNote.FLOOR_TOM, None, None, None))
    min_velocity, drop_probability = rng.choice((0, GHOST_VELOCITY)), rng.choice((0, 0.15, 0.4))
    return [
        dataclasses.replace(hit, pitch=int(drum_note))
        for hit in hits
        if (drum_note := substitutions.get(hit.pitch, hit.pitch)) is not None
        and hit.velocity >= min_velocity
        and not rng.bernoulli(drop_probability)
    ]
