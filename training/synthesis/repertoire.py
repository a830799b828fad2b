"""Scene styles whose notes come from real scores."""

import functools

from training.datasets.instrument import InstrumentKind
from training.datasets.music_xml import Score
from training.datasets.sample_library import SampleLibrary
from training.synthesis.acoustic import assign_roles
from training.synthesis.context import SceneContext
from training.synthesis.music import bravura, parts
from training.synthesis.music.excerpts import Excerpt
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part

QUARTET_PART_COUNT = 4


@functools.cache
def _select_scores(library: SampleLibrary, use_quartets: bool) -> list[Score]:
    """Returns the quartets or the songs. Only songs, with their piano, have a second staff."""
    scores = [score for score in library.scores if len(score.notes)]
    return [score for score in scores if (score.notes["staff"].max() == 1) == use_quartets]


def _choose_excerpt(context: SceneContext, use_quartets: bool, tempo_scale: float = 1) -> Excerpt:
    score = context.rng.choice(_select_scores(context.library, use_quartets))
    return Excerpt(context.rng, score, context.duration_seconds, tempo_scale)


def _render_on_piano(context: SceneContext, excerpt: Excerpt, notes: list[Note]) -> Part:
    """Renders `notes` on a random piano, with timing noise and the sustain pedal."""
    rng, piano = context.rng, context.library.choose_instrument(context.rng, InstrumentKind.PIANO)
    notes = parts.humanise_notes(rng, notes, piano.min_pitch, piano.max_pitch)
    parts.voice_chords(rng, notes)
    parts.apply_sustain_pedal(rng, excerpt.sample_pedal_lifts(), notes)
    return context.render_part(piano, parts.remove_pitch_overlaps(notes))


def _humanise_line(context: SceneContext, notes: list[Note]) -> list[Note]:
    return parts.make_monophonic(parts.humanise_notes(context.rng, notes, 28, 100))


def _render_on_melodic_instrument(context: SceneContext, notes: list[Note]) -> Part:
    """Renders `notes` on a bowed or blown instrument with the range, or a synthetic wind."""
    notes = _humanise_line(context, notes)
    pitches = [note.pitch for note in notes]
    candidates = [
        instrument
        for instrument in context.library.instruments
        if instrument.kind in (InstrumentKind.BOWED, InstrumentKind.BLOWN)
        and all(instrument.min_pitch <= pitch <= instrument.max_pitch for pitch in pitches)
    ]
    if not candidates or context.rng.bernoulli(0.15):
        return context.render_gliding_part(notes, is_sung=False)
    return context.render_part(context.rng.choice(candidates), notes, "melody")


def generate_piano(context: SceneContext) -> list[Part]:
    """Renders all parts of a song or a quartet on one piano."""
    excerpt = _choose_excerpt(context, use_quartets=context.rng.bernoulli(0.35))
    return [_render_on_piano(context, excerpt, excerpt.perform_parts(excerpt.part_indices))]


def generate_concert_piano(context: SceneContext) -> list[Part]:
    """Renders a song or a quartet on one piano, with virtuosic embellishments."""
    rng = context.rng
    excerpt = _choose_excerpt(context, rng.bernoulli(0.35), tempo_scale=rng.uniform(0.8, 1.5))
    notes = excerpt.perform_parts(
        excerpt.part_indices[-2:] if rng.bernoulli(0.3) else excerpt.part_indices
    )
    pitches = sorted(note.pitch for note in notes)
    split_pitch = pitches[len(pitches) // 2] if pitches else 0
    left = bravura.embellish_hand(rng, [note for note in notes if note.pitch < split_pitch], -1)
    right = bravura.embellish_hand(rng, [note for note in notes if note.pitch >= split_pitch], 1)
    return [_render_on_piano(context, excerpt, left + right)]


def generate_quartet(context: SceneContext) -> list[Part]:
    """Renders each part of a string quartet on a random melodic instrument."""
    excerpt = _choose_excerpt(context, use_quartets=True)
    part_indices = excerpt.part_indices[:QUARTET_PART_COUNT]
    lines = [
        _render_on_melodic_instrument(context, excerpt.perform_parts([part_index]))
        for part_index in part_indices
    ]
    return assign_roles(context.balance_parts(lines, 2.5))


def generate_trio(context: SceneContext) -> list[Part]:
    """Arranges a quartet for two soloists and a piano, which often doubles them."""
    rng, excerpt = context.rng, _choose_excerpt(context, use_quartets=True)
    part_indices = excerpt.part_indices[:QUARTET_PART_COUNT]
    solo_indices = rng.sample(part_indices, min(2, len(part_indices)))
    piano_indices = [
        part_index
        for part_index in part_indices
        if part_index not in solo_indices or rng.bernoulli(0.3)
    ]
    lines = [
        _render_on_melodic_instrument(context, excerpt.perform_parts([part_index]))
        for part_index in solo_indices
    ]
    notes = excerpt.perform_parts(piano_indices)
    if rng.bernoulli(0.35):
        notes = bravura.embellish_hand(rng, notes, rng.choice((-1, 1)))
    return context.balance_parts([*lines, _render_on_piano(context, excerpt, notes)], 4)


def generate_lied(context: SceneContext) -> list[Part]:
    """Renders a song with piano. The vocal line is sung or played by an instrument."""
    excerpt = _choose_excerpt(context, use_quartets=False)
    *vocal_indices, piano_index = excerpt.part_indices
    melody_notes = excerpt.perform_parts(vocal_indices[:1])
    if context.rng.bernoulli(0.4):
        soloist = context.render_gliding_part(_humanise_line(context, melody_notes), is_sung=True)
    else:
        soloist = _render_on_melodic_instrument(context, melody_notes)
    return context.balance_parts(
        [soloist, _render_on_piano(context, excerpt, excerpt.perform_parts([piano_index]))]
    )
