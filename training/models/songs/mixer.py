"""Draws augmented mixes from pools of recently rendered scenes, since rendering is slow."""

from collections import deque
from typing import Literal

import numpy as np

from training.datasets.sample_library import SampleLibrary
from training.models.songs.stems import (
    SCENE_RMS,
    Stem,
    StemGroup,
    replace_group,
    sample_excerpt,
    split_scene,
)
from training.rng import Rng
from training.synthesis import songs, styles
from training.synthesis.context import SceneContext

SceneKind = Literal["song", "drums", "ensemble", "solo"]

SCENE_SECONDS = 11
POOL_CAPACITY = 200
# A draw renders a new scene with this probability, and more often while its pool is small.
RENDER_PROBABILITY = 0.15
RECORDED_VOCALS_PROBABILITY = 0.55
# Clips with lyrics are the fewer and the more like songs, so each counts this many times.
LYRICS_WEIGHT = 6

STYLES_BY_KIND: dict[SceneKind, styles.StyleWeights] = {
    "song": {songs.generate_song: 10, songs.generate_combo: 4, songs.generate_metal: 0.6},
    "drums": {songs.generate_rearranged_drums: 1},
    "ensemble": {**styles.ENSEMBLE_STYLES, **styles.ACCOMPANIED_STYLES},
    "solo": {
        **styles.PIANO_STYLES,
        **styles.GUITAR_STYLES,
        **styles.SINGER_STYLES,
        **styles.EDGE_CASE_STYLES,
    },
}


class Mixer:
    def __init__(self, library: SampleLibrary) -> None:
        self.library = library
        self.vocal_clips = [
            clip
            for clip in library.vocal_clips
            for _ in range(LYRICS_WEIGHT if clip.has_lyrics else 1)
        ]
        self.pools = {kind: deque[list[Stem]](maxlen=POOL_CAPACITY) for kind in STYLES_BY_KIND}

    def render_stems(self, rng: Rng, kind: SceneKind) -> list[Stem]:
        """Renders a new scene that has at least one stem."""
        context = SceneContext(rng, self.library, SCENE_SECONDS)
        if rng.bernoulli(RECORDED_VOCALS_PROBABILITY):
            context.vocal_clips = self.vocal_clips
        scene = styles.render_scene(context, STYLES_BY_KIND[kind])
        return split_scene(scene) or self.render_stems(rng, kind)

    def draw_stems(self, rng: Rng, kind: SceneKind) -> list[Stem]:
        pool = self.pools[kind]
        if rng.bernoulli(max(RENDER_PROBABILITY, 3 / (3 + len(pool)))):
            pool.append(self.render_stems(rng, kind))
            return pool[-1]
        return rng.choice(pool)

    def _draw_group(self, rng: Rng, group: StemGroup, seconds: float) -> list[Stem]:
        """Returns an excerpt of one group of a song, which may not have that group."""
        stems = [stem for stem in self.draw_stems(rng, "song") if stem.group is group]
        return stems and sample_excerpt(rng, stems, seconds, 3)

    def draw_mix(self, rng: Rng, seconds: float, song_probability: float) -> list[Stem]:
        """Returns a song, an ensemble or a soloist, at times with another song's voice or drums."""
        is_song = rng.bernoulli(song_probability)
        kind: SceneKind = "song" if is_song else "ensemble" if rng.bernoulli(0.6) else "solo"
        stems = sample_excerpt(rng, self.draw_stems(rng, kind), seconds)
        for group in (StemGroup.VOICE, StemGroup.DRUMS):
            is_replaced = rng.bernoulli(0.2 if is_song else 0.08)
            if is_replaced and (replacements := self._draw_group(rng, group, seconds)):
                stems = replace_group(rng, stems, replacements)
        if is_song and rng.bernoulli(0.15):
            muted_group = rng.choice(list(StemGroup))
            stems = [stem for stem in stems if stem.group is not muted_group] or stems
        return stems

    def draw_backed_singer(self, rng: Rng, seconds: float) -> list[Stem]:
        """Returns a produced backing track, mostly with a singer over it."""
        audio = SCENE_RMS * rng.choice(self.library.backings)
        backing = Stem(StemGroup.OTHER, 0, audio, np.zeros((0, 4)))
        stems = sample_excerpt(rng, [backing], seconds, 3)
        singers = self._draw_group(rng, StemGroup.VOICE, seconds)
        singers = singers or self._draw_group(rng, StemGroup.VOICE, seconds)
        return replace_group(rng, stems, singers) if singers else stems
