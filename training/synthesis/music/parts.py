"""Composes complete parts that are idiomatic for each family of instruments."""

import dataclasses
import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping

from training.rng import Rng
from training.synthesis.music import patterns
from training.synthesis.music.patterns import Pattern, PatternSpan, double_pattern
from training.synthesis.music.piece import Note, Piece

MIN_REPEAT_SECONDS = 0.07
MAX_CHORD_SPREAD_SECONDS = 0.04
MAX_NOTE_SECONDS = 6.5
GUITAR_STRINGS = (40, 45, 50, 55, 59, 64)

RIGHT_HAND_PATTERNS: dict[Pattern, float] = {
    patterns.compose_melody: 4,
    double_pattern(patterns.compose_melody): 2,
    patterns.compose_run: 3,
    double_pattern(patterns.compose_run): 0.4,
    patterns.compose_chords: 3,
    double_pattern(patterns.compose_chords): 0.5,
    patterns.compose_broken_chord: 1.5,
    patterns.compose_trill: 0.6,
    patterns.compose_atonal_notes: 0.5,
    patterns.compose_rest: 0.6,
}
LEFT_HAND_PATTERNS: dict[Pattern, float] = {
    patterns.compose_broken_chord: 3,
    patterns.compose_chords: 2.5,
    patterns.compose_bass_and_chords: 2,
    patterns.compose_bass_line: 1.5,
    double_pattern(patterns.compose_bass_line): 2.2,
    patterns.compose_melody: 1,
    patterns.compose_run: 1,
    patterns.compose_trill: 0.2,
    patterns.compose_atonal_notes: 0.3,
    patterns.compose_rest: 1,
}
SOLO_PATTERNS: dict[Pattern, float] = {
    patterns.compose_melody: 6,
    patterns.compose_chorale_voice: 2,
    patterns.compose_run: 1.3,
    patterns.compose_trill: 0.15,
    patterns.compose_rest: 0.7,
}


def compose_from_patterns(
    rng: Rng, piece: Piece, pattern_weights: Mapping[Pattern, float], min_pitch: int, max_pitch: int
) -> list[Note]:
    """Fills `piece` with patterns, drawing a new one and a new articulation every few seconds."""
    notes: list[Note] = []
    beat = 0
    while beat < piece.beat_count:
        length_beats = max(1, round(rng.uniform(1.5, 6) / piece.beat_seconds))
        gate_fraction = rng.uniform(0.3, 0.85) if rng.bernoulli(0.3) else 1
        for note in rng.choose_weighted(pattern_weights)(
            PatternSpan(rng, piece, beat, beat + length_beats, min_pitch, max_pitch)
        ):
            notes.append(
                dataclasses.replace(note, end=note.start + gate_fraction * (note.end - note.start))
            )
        beat += length_beats
    return notes


def humanise_notes(rng: Rng, notes: Iterable[Note], min_pitch: int, max_pitch: int) -> list[Note]:
    """Returns the notes in range, with timing and velocity noise, sorted by start."""
    timing_sigma, velocity_sigma = rng.log_uniform(0.003, 0.018), rng.uniform(3, 11)
    result = []
    for note in notes:
        start = max(0, note.start + rng.gauss(0, timing_sigma))
        end = max(start + 0.04, note.end + rng.gauss(0, timing_sigma))
        velocity = min(120, max(20, note.velocity + rng.gauss(0, velocity_sigma)))
        if min_pitch <= note.pitch <= max_pitch:
            result.append(Note(start, end, note.pitch, velocity))
    return sorted(result, key=lambda note: note.start)


def voice_chords(rng: Rng, notes: list[Note]) -> None:
    """Changes velocities as a pianist does: a chord's top note louder, and its inner notes softer.

    `notes` must be sorted by start.
    """
    top_boost, inner_cut = rng.uniform(0, 10), rng.uniform(0, 14)
    chords: list[list[Note]] = []
    for note in notes:
        if not chords or note.start - chords[-1][0].start > MAX_CHORD_SPREAD_SECONDS:
            chords.append([])
        chords[-1].append(note)
    for chord in (chord for chord in chords if len(chord) > 1):
        _, *inner_notes, top_note = sorted(chord, key=lambda note: note.pitch)
        top_note.velocity = min(120, top_note.velocity + top_boost)
        for note in inner_notes:
            note.velocity = max(20, note.velocity - inner_cut * rng.uniform(0.3, 1.3))


def make_monophonic(notes: list[Note]) -> list[Note]:
    """Ends each of the sorted `notes` at the next onset, and drops onsets under 50 ms apart."""
    result: list[Note] = []
    for note in notes:
        if result and note.start - result[-1].start < 0.05:
            continue
        if result:
            result[-1].end = min(result[-1].end, note.start)
        result.append(note)
    return result


def remove_pitch_overlaps(notes: list[Note]) -> list[Note]:
    """Makes each pitch monophonic, drops too rapid repeats, and limits notes' durations."""
    notes_by_pitch: dict[int, list[Note]] = defaultdict(list)
    for note in notes:
        note.end = min(note.end, note.start + MAX_NOTE_SECONDS)
        same_pitch = notes_by_pitch[note.pitch]
        if not same_pitch or note.start - same_pitch[-1].start > MIN_REPEAT_SECONDS:
            same_pitch.append(note)
    return [note for same_pitch in notes_by_pitch.values() for note in make_monophonic(same_pitch)]


def apply_sustain_pedal(rng: Rng, change_times: list[float], notes: list[Note]) -> None:
    """Extends `notes` in place as a sustain pedal would that lifts at most of `change_times`."""
    pedal_probability = rng.choice((0, 0.4, 0.9, 1))
    lifts = [time for time in change_times if rng.bernoulli(0.9)]
    for lift, next_lift in itertools.pairwise(lifts):
        if rng.bernoulli(pedal_probability):
            down_time, up_time = (
                lift + rng.uniform(0.08, 0.25),
                next_lift + rng.uniform(-0.08, 0.06),
            )
            for note in notes:
                if down_time < note.end < up_time:
                    note.release, note.end = note.end, up_time


def compose_keyboard(
    rng: Rng, piece: Piece, min_pitch: int, max_pitch: int, use_pedal: bool
) -> list[Note]:
    """Returns two hands' notes, sometimes with a third voice."""
    middle = rng.uniform(min_pitch, max_pitch) if rng.bernoulli(0.12) else rng.gauss(59, 8)
    split_pitch = round(min(max_pitch - 12, max(min_pitch + 10, middle)))
    notes = compose_from_patterns(
        rng, piece, RIGHT_HAND_PATTERNS, split_pitch - 2, split_pitch + rng.randint(16, 32)
    )
    lowest_pitch = max(min_pitch, split_pitch - rng.randint(15, 34))
    melody_velocity_offset = rng.uniform(-2, 14)
    for note in notes:
        note.velocity += melody_velocity_offset
    notes += compose_from_patterns(
        rng, piece, LEFT_HAND_PATTERNS, lowest_pitch, min(split_pitch + 3, lowest_pitch + 26)
    )
    if rng.bernoulli(0.25):
        centre = rng.randint(min_pitch + 8, max_pitch - 8)
        notes += compose_from_patterns(rng, piece, SOLO_PATTERNS, centre - 9, centre + 9)
    notes = humanise_notes(rng, notes, min_pitch, max_pitch)
    if use_pedal:
        voice_chords(rng, notes)
        apply_sustain_pedal(
            rng,
            [piece.beat_to_seconds(beat) for beat in [*piece.change_beats, piece.beat_count]],
            notes,
        )
    return remove_pitch_overlaps(notes)


def compose_line(
    rng: Rng, piece: Piece, pattern_weights: Mapping[Pattern, float], min_pitch: int, max_pitch: int
) -> list[Note]:
    """Returns a monophonic line within a random subrange of [`min_pitch`, `max_pitch`]."""
    range_semitones = min(max_pitch - min_pitch, rng.randint(10, 22))
    lowest_pitch = round(
        rng.triangular(
            min_pitch,
            max_pitch - range_semitones,
            min_pitch + 0.25 * (max_pitch - range_semitones - min_pitch),
        )
    )
    notes = compose_from_patterns(
        rng, piece, pattern_weights, lowest_pitch, lowest_pitch + range_semitones
    )
    return make_monophonic(humanise_notes(rng, notes, min_pitch, max_pitch))


def compose_single_notes(
    rng: Rng, duration_seconds: float, min_pitch: int, max_pitch: int
) -> list[Note]:
    """Returns isolated notes, most often near the ends of the range."""
    notes: list[Note] = []
    start, mean_interval = rng.random(), rng.log_uniform(0.25, 2.5)
    while start < duration_seconds:
        pitch = min_pitch + round((max_pitch - min_pitch) * rng.betavariate(0.5, 0.5))
        interval = mean_interval * rng.uniform(0.7, 1.3)
        notes.append(Note(start, start + interval * rng.uniform(0.5, 1), pitch, rng.gauss(75, 9)))
        start += interval
    return notes


def compose_held_notes(
    rng: Rng, duration_seconds: float, min_pitch: int, max_pitch: int
) -> list[Note]:
    """Returns long, static notes and chords, separated by rests."""
    notes: list[Note] = []
    start = rng.random()
    while start < duration_seconds:
        end, pitch = start + rng.uniform(1.5, 4), rng.randint(min_pitch, max_pitch)
        intervals = rng.choice([(), (), (7,), (4,), (3, 7), (4, 7), (12,)])
        pitches = [
            pitch + interval for interval in (0, *intervals) if pitch + interval <= max_pitch
        ]
        notes += [Note(start, end, chord_pitch, rng.gauss(80, 8)) for chord_pitch in pitches]
        start = end + rng.uniform(0.05, 0.5)
    return notes


def get_chord_shape(piece: Piece, beat: float, fret: int) -> list[int]:
    """Returns a chord tone for each guitar string, within four frets above `fret`."""
    return [
        piece.get_chord_pitches(beat, string + fret, string + fret + 4)[0]
        for string in GUITAR_STRINGS
    ]


def add_slurs(rng: Rng, string_notes: list[Note], probability: float) -> list[Note]:
    """Splits notes, with `probability`, into a neighbour one or two frets away and a slur."""
    result = []
    for note in string_notes:
        slur_time = note.start + rng.uniform(0.07, 0.25)
        if slur_time < note.end - 0.08 and rng.bernoulli(probability):
            pitch = max(GUITAR_STRINGS[0], note.pitch + rng.choice((-2, -2, -1, -1, 1, 2)))
            if pitch != note.pitch:
                result.append(dataclasses.replace(note, end=slur_time, pitch=pitch))
                note = dataclasses.replace(note, start=slur_time, is_slurred=True)
        result.append(note)
    return result


def compose_guitar(rng: Rng, piece: Piece) -> list[Note]:
    """Returns strummed and picked chords, in which each string rings until it is next plucked."""
    strings: list[list[Note]] = [[] for _ in GUITAR_STRINGS]
    step_beats = PatternSpan(rng, piece, 0, 0, 0, 0).sample_step_beats(0.15, 0.55)
    strum_probability, is_damped, rest_probability = (
        rng.choice((0.1, 0.5, 0.9)),
        rng.bernoulli(0.4),
        rng.random() / 2,
    )
    velocity_slope = rng.uniform(-2, 6)
    for start_beat, end_beat in itertools.pairwise([*piece.change_beats, piece.beat_count]):
        shape = get_chord_shape(piece, start_beat, rng.choice((0, 0, 0, 1, 2, 3, 5, 7)))
        lowest_string, highest_string = rng.randint(0, 2), rng.choice((4, 5, 5))
        for index, (beat, length_beats) in enumerate(
            PatternSpan(rng, piece, start_beat, end_beat, 0, 0).sample_rhythm(step_beats)
        ):
            if index and rng.bernoulli(rest_probability):
                continue
            plucked_strings = list(range(lowest_string, highest_string + 1))
            if not rng.bernoulli(strum_probability):
                plucked_strings = sorted(rng.sample(plucked_strings, rng.choice((1, 1, 1, 2, 3))))
            elif rng.bernoulli(0.5):
                plucked_strings = plucked_strings[:1:-1] if index % 2 else plucked_strings[:4]
            ring_beats = (
                length_beats * rng.uniform(0.4, 1)
                if is_damped
                else end_beat - beat - rng.random() / 8
            )
            string_delay = rng.log_uniform(0.002, 0.02)
            for order, string in enumerate(plucked_strings):
                note = piece.create_note(
                    beat,
                    max(ring_beats, 0.12),
                    shape[string],
                    rng.gauss(8, 7) - velocity_slope * string,
                )
                note.start += order * string_delay
                note.end = max(note.end, note.start + 0.06)
                note.velocity = min(120, max(30, note.velocity))
                strings[string].append(note)
    slur_probability = rng.choice((0, 0.03, 0.12))
    notes = [
        note
        for string in strings
        for note in add_slurs(rng, make_monophonic(string), slur_probability)
    ]
    return remove_pitch_overlaps(sorted(notes, key=lambda note: note.start))
