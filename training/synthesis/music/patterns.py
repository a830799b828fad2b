"""Melodic and accompaniment patterns. Each yields the notes of one voice or hand over a span."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from training.rng import Rng
from training.synthesis.music.piece import Note, Piece, step_along_pitches


@dataclass
class PatternSpan:
    """The beats [`start_beat`, `end_beat`) of a piece, and a pitch range, for a pattern to fill."""

    rng: Rng
    piece: Piece
    start_beat: float
    end_beat: float
    min_pitch: int
    max_pitch: int

    def sample_step_beats(self, min_seconds: float, max_seconds: float) -> float:
        """Returns the note value in beats that is nearest to a random duration in the range."""
        target_beats = self.rng.log_uniform(min_seconds, max_seconds) / self.piece.beat_seconds
        divisions = (1 / 12, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 1, 2, 4)
        return min(divisions, key=lambda beats: max(beats / target_beats, target_beats / beats))

    def sample_rhythm(
        self, step_beats: float, variation_probability: float = 0
    ) -> Iterator[tuple[float, float]]:
        """Yields (beat, length in beats): equal steps, or sometimes longer or dotted values."""
        beat = self.start_beat
        while beat < self.end_beat - 1e-6:
            is_varied = self.rng.bernoulli(variation_probability)
            cell = self.rng.choice([(2,), (2,), (3,), (4,), (0.5, 0.5), (1.5, 0.5)])
            for step_count in cell if is_varied else (1,):
                yield beat, step_count * step_beats
                beat += step_count * step_beats

    def sample_pitch(self) -> int:
        return self.rng.randint(self.min_pitch, self.max_pitch)

    def get_chord_pitches(self, beat: float) -> list[int]:
        return self.piece.get_chord_pitches(beat, self.min_pitch, self.max_pitch)

    def get_scale_pitches(self, beat: float) -> list[int]:
        return self.piece.get_scale_pitches(beat, self.min_pitch, self.max_pitch)

    def get_chromatic_pitches(self, beat: float) -> list[int]:
        return list(range(self.min_pitch, self.max_pitch + 1))


Pattern = Callable[[PatternSpan], Iterator[Note]]


def compose_melody(
    span: PatternSpan, min_seconds: float = 0.14, max_seconds: float = 0.7
) -> Iterator[Note]:
    """Yields a random walk on the scale that favours chord tones on the beat."""
    rng, pitch = span.rng, span.sample_pitch()
    step_weights = {
        0: rng.log_uniform(0.5, 4),
        1: 4,
        -1: 4,
        2: 1,
        -2: 1,
        3: 0.6,
        -3: 0.6,
        5: 0.3,
        -5: 0.3,
    }
    rest_probability = rng.uniform(0, 0.15)
    for beat, length_beats in span.sample_rhythm(
        span.sample_step_beats(min_seconds, max_seconds), rng.uniform(0.1, 0.6)
    ):
        pitch = step_along_pitches(
            span.get_scale_pitches(beat), pitch, rng.choose_weighted(step_weights)
        )
        if beat % 1 < 1e-6 and rng.bernoulli(0.7):
            pitch = step_along_pitches(span.get_chord_pitches(beat), pitch, 0)
        elif rng.bernoulli(0.08):
            pitch = max(span.min_pitch, pitch - 1)
        if not rng.bernoulli(rest_probability):
            yield span.piece.create_note(beat, length_beats, pitch, 6)


def compose_chorale_voice(span: PatternSpan) -> Iterator[Note]:
    """Yields a chord tone per beat, with occasional passing notes."""
    rng, pitch = span.rng, span.sample_pitch()
    for beat, length_beats in span.sample_rhythm(1, 0.15):
        pitch = step_along_pitches(
            span.get_chord_pitches(beat), pitch, rng.choice((0, 0, 0, 1, -1))
        )
        if length_beats == 1 and rng.bernoulli(0.22):
            yield span.piece.create_note(beat, 0.5, pitch)
            pitch = step_along_pitches(span.get_scale_pitches(beat), pitch, rng.choice((1, -1)))
            yield span.piece.create_note(beat + 0.5, 0.5, pitch)
        else:
            yield span.piece.create_note(beat, length_beats, pitch)


def compose_run(span: PatternSpan) -> Iterator[Note]:
    """Yields fast scales or arpeggios that change direction at random."""
    rng, pitch = span.rng, span.sample_pitch()
    get_pitches = rng.choose_weighted(
        {span.get_scale_pitches: 5, span.get_chord_pitches: 5, span.get_chromatic_pitches: 1}
    )
    direction, turn_probability = rng.choice((1, -1)), rng.uniform(0.03, 0.4)
    for beat, length_beats in span.sample_rhythm(span.sample_step_beats(0.06, 0.25)):
        pitches = get_pitches(beat)
        if pitch >= pitches[-1] or pitch <= pitches[0] or rng.bernoulli(turn_probability):
            direction = 1 if pitch <= pitches[0] else -1 if pitch >= pitches[-1] else -direction
        pitch = step_along_pitches(pitches, pitch, direction)
        yield span.piece.create_note(beat, length_beats, pitch, -2)


def compose_broken_chord(span: PatternSpan) -> Iterator[Note]:
    """Yields a repeating figure of chord tones, such as an Alberti bass."""
    rng, lowest_pitch = span.rng, span.sample_pitch() - 5
    random_figure = tuple(rng.randrange(6) for _ in range(rng.randint(3, 8)))
    figure = rng.choice(
        [(0, 2, 1, 2), (0, 1, 2), (0, 2, 3, 4, 3, 2), (0, 3), random_figure, random_figure]
    )
    length_factor = rng.choice((1, 1, 2, len(figure)))
    for index, (beat, length_beats) in enumerate(
        span.sample_rhythm(span.sample_step_beats(0.08, 0.4))
    ):
        pitch = step_along_pitches(
            span.get_chord_pitches(beat), lowest_pitch, figure[index % len(figure)]
        )
        yield span.piece.create_note(beat, length_beats * length_factor, pitch, -7)


def compose_chords(span: PatternSpan) -> Iterator[Note]:
    """Yields block chords in varying inversions, sometimes rolled."""
    rng, lowest_pitch = span.rng, span.sample_pitch() - 5
    chord_size, roll_seconds = rng.randint(2, 4), rng.log_uniform(0.015, 0.06) * rng.bernoulli(0.1)
    move_probability = rng.uniform(0.1, 0.9)
    for beat, length_beats in span.sample_rhythm(
        span.sample_step_beats(0.15, 1.2), rng.uniform(0, 0.5)
    ):
        if rng.bernoulli(move_probability):
            lowest_pitch = step_along_pitches(
                span.get_chord_pitches(beat), lowest_pitch, rng.choice((1, -1))
            )
        pitches = [pitch for pitch in span.get_chord_pitches(beat) if pitch >= lowest_pitch][
            : chord_size + 1
        ]
        if len(pitches) > chord_size:
            pitches.pop(rng.randrange(1, len(pitches)))
        for index, pitch in enumerate(pitches):
            note = span.piece.create_note(
                beat, length_beats, pitch, 3 if pitch == pitches[-1] else -5
            )
            note.start += min(index * roll_seconds, 0.5 * (note.end - note.start))
            yield note


def compose_bass_line(span: PatternSpan) -> Iterator[Note]:
    """Yields a mixture of roots and walking notes."""
    pitch = span.min_pitch
    for beat, length_beats in span.sample_rhythm(span.sample_step_beats(0.25, 1.5), 0.3):
        root = span.piece.get_lowest_root(beat, span.min_pitch)
        walking_pitch = step_along_pitches(
            span.get_scale_pitches(beat), pitch, span.rng.choice((-2, -1, 1, 2, 4))
        )
        pitch = root if span.rng.bernoulli(0.55) else walking_pitch
        yield span.piece.create_note(beat, length_beats, pitch)


def compose_bass_and_chords(span: PatternSpan) -> Iterator[Note]:
    """Yields a root followed by higher chords, as in a waltz or stride accompaniment."""
    rng, piece = span.rng, span.piece
    cycle_steps, chord_size, has_octave = rng.randint(2, 4), rng.randint(2, 3), rng.bernoulli(0.4)
    for index, (beat, length_beats) in enumerate(
        span.sample_rhythm(span.sample_step_beats(0.18, 0.6))
    ):
        root = piece.get_lowest_root(beat, span.min_pitch)
        if index % cycle_steps == 0:
            yield from (
                piece.create_note(beat, length_beats, root + interval)
                for interval in (0, 12)[: 1 + has_octave]
            )
        else:
            chord_pitches = piece.get_chord_pitches(beat, span.min_pitch + 14, span.min_pitch + 30)[
                :chord_size
            ]
            yield from (piece.create_note(beat, length_beats, pitch, -9) for pitch in chord_pitches)


def compose_trill(span: PatternSpan) -> Iterator[Note]:
    """Yields a trill, a tremolo or fast repeated notes."""
    rng, pitch = span.rng, span.sample_pitch()
    interval = rng.choice((0, 1, 1, 2, 2, 3, 12))
    step_beats = (
        span.sample_step_beats(0.06, 0.14) if interval else span.sample_step_beats(0.1, 0.25)
    )
    for index, (beat, length_beats) in enumerate(span.sample_rhythm(step_beats)):
        if rng.bernoulli(0.06):
            pitch = step_along_pitches(span.get_scale_pitches(beat), pitch, rng.choice((1, -1)))
        yield span.piece.create_note(beat, length_beats, pitch + interval * (index % 2), -5)


def compose_atonal_notes(span: PatternSpan) -> Iterator[Note]:
    """Yields random pitches, so that the decoder cannot rely on harmony."""
    for beat, length_beats in span.sample_rhythm(span.sample_step_beats(0.15, 0.8), 0.5):
        for _ in range(span.rng.randint(1, 3)):
            yield span.piece.create_note(beat, length_beats, span.sample_pitch())


def compose_rest(_: PatternSpan) -> Iterator[Note]:
    yield from ()


def double_pattern(pattern: Pattern) -> Pattern:
    """Returns `pattern` with each note doubled an octave, a third or a sixth below."""

    def compose_doubled(span: PatternSpan) -> Iterator[Note]:
        in_octaves, intervals = span.rng.bernoulli(0.6), span.rng.choice([(3, 4), (8, 9)])
        for note in pattern(span):
            yield note
            interval = 12 if in_octaves else span.rng.choice(intervals)
            yield Note(note.start, note.end, note.pitch - interval, note.velocity - 5)

    return compose_doubled
