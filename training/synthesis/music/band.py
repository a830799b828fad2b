"""Composes band parts from short rhythmic cells that repeat with the bars."""

import itertools
from collections.abc import Iterator

from training.datasets.drums import DrumNote
from training.rng import Rng
from training.synthesis.music import parts
from training.synthesis.music.drumming import DrumTrack
from training.synthesis.music.piece import Note, Piece, step_along_pitches

# The minimum duration of a subdivision of the beat.
MIN_STEP_SECONDS = 0.115
MAX_HOLD_SECONDS = 3.8
# Sampling weights, by semitones above the root.
RIFF_INTERVAL_WEIGHTS = {0: 7, 3: 1.5, 5: 1.5, 7: 1, -2: 1.5, 1: 0.5, 6: 0.3}
BASS_INTERVAL_WEIGHTS = {0: 8, 7: 2, 12: 1.5, -5: 1}
# The probability of a bass riff, by style.
BASS_RIFF_PROBABILITIES = {"reggae": 0.8, "funk": 0.7, "hiphop": 0.6, "soul": 0.5, "blues": 0.4}
DEFAULT_BASS_RIFF_PROBABILITY = 0.15
# Reggae's chords are on the off-beats below this beat duration, and else on the off-beat eighths.
MAX_BACKBEAT_SKANK_SECONDS = 0.55

# Onset positions, in beats from the start of the song.
OnsetBeats = list[float]


def choose_steps_per_beat(rng: Rng, piece: Piece) -> int:
    """Returns the subdivision of the beat: 3 in compound metre, and otherwise 2 or 4."""
    if piece.metre.compound:
        return 3
    allows_sixteenths = piece.metre.swing == 0.5 and piece.beat_seconds > 4 * MIN_STEP_SECONDS
    return 4 if allows_sixteenths and rng.bernoulli(0.5) else 2


def repeat_cell(piece: Piece, cell: OnsetBeats, bar_count: int) -> OnsetBeats:
    """Repeats `cell`, which is `bar_count` bars long, to the end of `piece`."""
    start_beats = range(0, piece.beat_count, bar_count * piece.metre.beats_per_bar)
    return [
        start_beat + beat
        for start_beat in start_beats
        for beat in cell
        if start_beat + beat < piece.beat_count
    ]


def sample_cell(rng: Rng, piece: Piece, bar_count: int, density: float) -> OnsetBeats:
    """Samples onsets in `bar_count` bars, with probability `density` times the metrical weight."""
    steps_per_beat, beats_per_bar = choose_steps_per_beat(rng, piece), piece.metre.beats_per_bar
    beats = [step / steps_per_beat for step in range(bar_count * beats_per_bar * steps_per_beat)]
    weights = [
        2 if beat % beats_per_bar == 0 else 1.2 if beat % 1 == 0 else 0.5 if beat % 0.5 else 0.9
        for beat in beats
    ]
    return [
        beat for beat, weight in zip(beats, weights, strict=True) if rng.bernoulli(density * weight)
    ] or [0]


def sample_rhythm(rng: Rng, piece: Piece) -> OnsetBeats:
    """Returns the onsets of a random or conventional cell, repeated throughout `piece`."""
    beats_per_bar, steps_per_beat = piece.metre.beats_per_bar, 3 if piece.metre.compound else 2
    if piece.style == "reggae" and beats_per_bar == 4 and rng.bernoulli(0.75):
        is_fast = piece.beat_seconds < MAX_BACKBEAT_SKANK_SECONDS
        return repeat_cell(piece, [1, 3] if is_fast else [0.5, 1.5, 2.5, 3.5], 1)
    bar_count = rng.choice((1, 1, 2))
    cells: list[tuple[OnsetBeats, int, float]] = [
        (sample_cell(rng, piece, bar_count, rng.uniform(0.3, 0.8)), bar_count, 5),
        ([step / steps_per_beat for step in range(beats_per_bar * steps_per_beat)], 1, 2),
        (list(range(beats_per_bar)), 1, 1.5),
        ([beat + 1 - 1 / steps_per_beat for beat in range(beats_per_bar)], 1, 0.8),
        (list(range(1, beats_per_bar, 1 if beats_per_bar == 3 else 2)), 1, 0.8),
    ]
    cell, bar_count, _ = rng.choices(cells, [weight for *_, weight in cells])[0]
    return repeat_cell(piece, cell, bar_count)


def articulate_rhythm(
    rng: Rng, piece: Piece, beats: OnsetBeats
) -> Iterator[tuple[float, float, float]]:
    """Yields (beat, length in beats, velocity offset). Notes end at the next chord change."""
    gate_fraction = rng.uniform(0.35, 0.9) if rng.bernoulli(0.45) else 0.98
    accent = rng.uniform(0, 10)
    for beat, next_beat in itertools.pairwise([*beats, piece.beat_count]):
        end_beat = min(
            [next_beat, *(change for change in piece.change_beats if change > beat + 0.3)]
        )
        length_beats = min(end_beat - beat, MAX_HOLD_SECONDS / piece.beat_seconds)
        yield beat, length_beats * gate_fraction, -accent * (beat % 1 > 0)


def compose_bass_riff(rng: Rng, piece: Piece, min_pitch: int) -> list[Note]:
    """Returns a figure of one or two bars, repeated on the root of each chord."""
    bar_count = rng.choice((1, 2))
    cell = sample_cell(rng, piece, bar_count, rng.uniform(0.25, 0.6))
    steps = [rng.choice((0, 0, 2, 4, -1, -3, 3, 7)) * (index > 0) for index in range(len(cell))]
    onsets = articulate_rhythm(rng, piece, repeat_cell(piece, cell, bar_count))
    notes = []
    for (beat, length_beats, accent), step in zip(onsets, itertools.cycle(steps)):
        pitches = piece.get_scale_pitches(beat, min_pitch, min_pitch + 26)
        pitch = step_along_pitches(pitches, piece.get_lowest_root(beat, min_pitch + 3), step)
        notes.append(piece.create_note(beat, length_beats, pitch, accent))
    return parts.make_monophonic(parts.humanise_notes(rng, notes, min_pitch, min_pitch + 30))


def compose_bass(rng: Rng, piece: Piece, drum_track: DrumTrack, min_pitch: int) -> list[Note]:
    """Returns a bass line that is a riff, walks, or follows the kick drum or a separate rhythm."""
    if rng.bernoulli(BASS_RIFF_PROBABILITIES.get(piece.style, DEFAULT_BASS_RIFF_PROBABILITY)):
        return compose_bass_riff(rng, piece, min_pitch)
    steps_per_beat = 3 if piece.metre.compound else 4 if piece.metre.swing == 0.5 else 2
    kicks = drum_track.hits[drum_track.hits[:, 1] == DrumNote.KICK, 0]
    is_walking = rng.bernoulli(0.55 if piece.metre.swing > 0.5 else 0.05)
    if is_walking:
        beats: OnsetBeats = list(range(piece.beat_count))
    elif rng.bernoulli(0.5):
        beats = [
            round(kick * steps_per_beat) / steps_per_beat
            for kick in kicks
            if kick < piece.beat_count - 1
        ]
    else:
        beats = sample_rhythm(rng, piece)
    beats = sorted({*beats, *piece.change_beats})
    intervals = [
        rng.choose_weighted(BASS_INTERVAL_WEIGHTS)
        for _ in range(piece.metre.beats_per_bar * steps_per_beat)
    ]
    passing_probability, notes, pitch = (
        1 if is_walking else rng.choice((0, 0.15, 0.4)),
        [],
        min_pitch,
    )
    for beat, length_beats, accent in articulate_rhythm(rng, piece, beats):
        root = piece.get_lowest_root(beat, min_pitch)
        if beat in piece.change_beats:
            pitch = root
        elif rng.bernoulli(passing_probability):
            pitch = step_along_pitches(
                piece.get_scale_pitches(beat, min_pitch, min_pitch + 22),
                pitch,
                rng.choice((-1, 1, 1, 2)),
            )
        else:
            pitch = root + intervals[round(beat * steps_per_beat) % len(intervals)]
            pitch += 12 * (pitch < min_pitch)
        notes.append(piece.create_note(beat, length_beats, pitch, accent))
    return parts.make_monophonic(parts.humanise_notes(rng, notes, min_pitch, min_pitch + 30))


def compose_comping(rng: Rng, piece: Piece, is_held: bool) -> list[Note]:
    """Returns close-voiced keyboard chords, in a rhythm or, if `is_held`, one per chord change."""
    lowest_pitch, chord_size = rng.randint(50, 64), rng.choice((3, 3, 4))
    has_left_hand = rng.bernoulli(0.4)
    notes = []
    for beat, length_beats, accent in articulate_rhythm(
        rng, piece, piece.change_beats if is_held else sample_rhythm(rng, piece)
    ):
        pitches = piece.get_chord_pitches(beat, lowest_pitch, lowest_pitch + 18)[:chord_size]
        notes += [piece.create_note(beat, length_beats, pitch, accent) for pitch in pitches]
    for beat, length_beats, _ in (
        articulate_rhythm(rng, piece, piece.change_beats) if has_left_hand else ()
    ):
        notes.append(
            piece.create_note(beat, length_beats, piece.get_lowest_root(beat, lowest_pitch - 15))
        )
    return parts.remove_pitch_overlaps(parts.humanise_notes(rng, notes, 30, 96))


def compose_arpeggios(rng: Rng, piece: Piece) -> list[Note]:
    """Returns a one-bar pattern of chord tones, repeated on every subdivision."""
    lowest_pitch, steps_per_beat = rng.randint(45, 64), choose_steps_per_beat(rng, piece)
    order = [
        0,
        *(rng.randrange(1, 5) for _ in range(piece.metre.beats_per_bar * steps_per_beat - 1)),
    ]
    length_steps = rng.choice((1, 2, 3))
    notes = []
    for step in range(piece.beat_count * steps_per_beat):
        pitch = piece.get_chord_pitches(step / steps_per_beat, lowest_pitch, lowest_pitch + 24)[
            order[step % len(order)]
        ]
        notes.append(piece.create_note(step / steps_per_beat, length_steps / steps_per_beat, pitch))
    return parts.remove_pitch_overlaps(parts.humanise_notes(rng, notes, 40, 96))


def compose_strumming(rng: Rng, piece: Piece) -> list[Note]:
    """Returns strummed guitar chords, with upstrokes on most off-beats."""
    fret, string_delay = rng.choice((0, 0, 0, 2, 3, 5, 7)), rng.log_uniform(0.003, 0.014)
    lowest_string = rng.choice((0, 1, 1, 2, 3))
    strings: list[list[Note]] = [[] for _ in parts.GUITAR_STRINGS]
    for beat, length_beats, accent in articulate_rhythm(rng, piece, sample_rhythm(rng, piece)):
        shape, is_upstroke = (
            parts.get_chord_shape(piece, beat, fret),
            beat % 1 > 0 and rng.bernoulli(0.8),
        )
        for order, string in enumerate(
            range(5, max(1, lowest_string), -1) if is_upstroke else range(lowest_string, 6)
        ):
            note = piece.create_note(beat, length_beats, shape[string], accent + rng.gauss(0, 5))
            note.start += order * string_delay
            note.end = max(note.end, note.start + 0.06)
            strings[string].append(note)
    notes = [note for string in strings for note in parts.make_monophonic(string)]
    return parts.remove_pitch_overlaps(sorted(notes, key=lambda note: note.start))


def compose_power_chords(rng: Rng, piece: Piece, min_pitch: int) -> list[Note]:
    """Returns power chords on the roots of the harmony, or in a riff around them."""
    steps_per_beat = choose_steps_per_beat(rng, piece)
    has_riff = rng.bernoulli(0.5)
    riff = [
        has_riff * rng.choose_weighted(RIFF_INTERVAL_WEIGHTS)
        for _ in range(2 * piece.metre.beats_per_bar * steps_per_beat)
    ]
    shape = rng.choose_weighted({(0, 7): 3, (0, 7, 12): 2, (0,): 2})
    every_step = repeat_cell(
        piece,
        [step / steps_per_beat for step in range(piece.metre.beats_per_bar * steps_per_beat)],
        1,
    )
    beats = rng.choice(
        (piece.change_beats, every_step, sample_rhythm(rng, piece), sample_rhythm(rng, piece))
    )
    notes = []
    for beat, length_beats, accent in articulate_rhythm(rng, piece, beats):
        root = (
            piece.get_lowest_root(beat, min_pitch) + riff[round(beat * steps_per_beat) % len(riff)]
        )
        root += 12 * (root < min_pitch)
        notes += [
            piece.create_note(beat, length_beats, root + interval, accent) for interval in shape
        ]
    return parts.remove_pitch_overlaps(parts.humanise_notes(rng, notes, min_pitch, 86))


def double_riff_roots(rng: Rng, riff: list[Note]) -> list[Note]:
    """Returns a bass line of the lowest note of each chord of `riff`, an octave lower."""
    roots = [
        Note(note.start, note.end, note.pitch - 12, note.velocity)
        for note in riff
        if all(other.pitch >= note.pitch for other in riff if abs(other.start - note.start) < 0.05)
    ]
    return parts.make_monophonic(parts.humanise_notes(rng, roots, 23, 55))


def compose_melody(rng: Rng, piece: Piece, min_pitch: int, max_pitch: int) -> list[Note]:
    """Returns two-bar phrases separated by rests, on two recurring rhythms."""
    phrase_beats = 2 * piece.metre.beats_per_bar
    density = min(0.85, rng.uniform(0.35, 0.75) * piece.beat_seconds / 0.5)
    cells = [sample_cell(rng, piece, 2, density) for _ in range(2)]
    step_weights = {
        0: rng.log_uniform(1, 5),
        1: 4,
        -1: 4.5,
        2: 1.2,
        -2: 1.2,
        3: 0.4,
        -3: 0.4,
        4: 0.3,
    }
    pitch, notes, gate_fraction = rng.randint(min_pitch, max_pitch), [], rng.choice((1, 1, 1, 0.8))
    for phrase_start in range(0, piece.beat_count, phrase_beats):
        entry_beat, ending_beat = (
            rng.choice((0, 0, 0.5, 1)),
            phrase_beats - rng.choice((0.5, 1, 1.5, 2)),
        )
        beats = [
            phrase_start + beat
            for beat in rng.choice(cells)
            if entry_beat <= beat < ending_beat - 0.5
        ]
        for beat, end_beat in itertools.pairwise(
            [*beats, phrase_start + ending_beat] if rng.bernoulli(0.9) else []
        ):
            pitch = step_along_pitches(
                piece.get_scale_pitches(beat, min_pitch, max_pitch),
                pitch,
                rng.choose_weighted(step_weights),
            )
            if end_beat - beat >= 1 or (beat % 1 == 0 and rng.bernoulli(0.5)):
                pitch = step_along_pitches(
                    piece.get_chord_pitches(beat, min_pitch, max_pitch), pitch, 0
                )
            notes.append(piece.create_note(beat, gate_fraction * (end_beat - beat), pitch))
    return parts.make_monophonic(parts.humanise_notes(rng, notes, min_pitch, max_pitch))


def harmonise_line(piece: Piece, notes: list[Note], scale_steps: int) -> list[Note]:
    """Returns `notes` transposed diatonically by `scale_steps`."""
    scale = piece.get_scale_pitches(0, 36, 96)
    return [
        Note(
            note.start, note.end, step_along_pitches(scale, note.pitch, scale_steps), note.velocity
        )
        for note in notes
    ]
