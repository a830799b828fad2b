"""Chord progressions of popular music: diatonic, modal, on one chord, blues and jazz."""

from collections.abc import Callable

from training.rng import Rng
from training.synthesis.music.piece import CHORD_QUALITIES, stack_thirds

MAJOR, MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 11), (0, 2, 4, 5, 7, 9, 10)
MINOR, DORIAN, PHRYGIAN = (0, 2, 3, 5, 7, 8, 10), (0, 2, 3, 5, 7, 9, 10), (0, 1, 3, 5, 7, 8, 10)
MAJOR_BLUES, MINOR_BLUES = (0, 2, 3, 4, 5, 7, 9, 10), (0, 3, 5, 6, 7, 10)
MINOR_PENTATONIC = (0, 3, 5, 7, 10)
INTERVALS_BY_QUALITY = {quality: intervals for intervals, quality in CHORD_QUALITIES.items()}

# Semitones above the tonic.
Scale = tuple[int, ...]
# Pairs of a length in bars and a chord's tones, in semitones above the tonic and from the root.
Progression = list[tuple[float, list[int]]]
# A song's scale, and a function that returns the progression of a new section.
Idiom = tuple[Scale, Callable[[], Progression]]

# Sampling weights of the chord on each zero-based degree. The diminished chord is rare.
MAJOR_DEGREE_WEIGHTS = {0: 3, 1: 1.2, 2: 0.6, 3: 3, 4: 3, 5: 2, 6: 0.1}
MINOR_DEGREE_WEIGHTS = {0: 3, 1: 0.2, 2: 1.5, 3: 2, 4: 1.5, 5: 2.5, 6: 2.5}
# Sampling weights, by the length in bars of each chord of a progression.
HARMONIC_RHYTHMS: dict[tuple[float, ...], float] = {
    (1, 1, 1, 1): 6,
    (1, 1): 1.5,
    (2, 2): 1.5,
    (2, 1, 1): 1.5,
    (1, 1, 2): 1,
    (2, 2, 2, 2): 1,
    (1, 1, 1, 1, 1, 1, 2): 1.5,
    (0.5, 0.5, 0.5, 0.5): 1.2,
    (0.5, 0.5, 1): 1,
    (1, 1, 1, 0.5, 0.5): 1.2,
    (1, 0.5, 0.5): 0.8,
    (0.75, 0.25, 1): 0.3,
}
# A chord is written as root:quality, with the root in semitones above the tonic.
CHROMATIC_CHORDS = {
    MAJOR: "10:maj 10:maj 5:min 8:maj 3:maj 2:7 4:7 9:7 0:7 6:dim7 1:dim7 0:aug 7:aug 11:dim",
    MINOR: "5:maj 5:7 7:7 7:7 1:maj 2:dim 11:dim7 11:dim 7:aug 2:hdim7",
}
# The chords that alternate with the tonic chord, by mode.
MODAL_CHORDS = {
    MIXOLYDIAN: "10:maj 10:maj 5:maj 5:maj 7:min 3:maj",
    DORIAN: "5:maj 5:7 5:7 10:maj 3:maj 2:min 2:min7 7:min7",
    MINOR: "10:maj 8:maj 8:maj7 5:min 5:min7 5:min7 7:min 7:min7 3:maj",
    PHRYGIAN: "1:maj 1:maj 10:min 3:maj",
}
# Bars are separated by a vertical line.
JAZZ_PHRASES = {
    MAJOR: (
        "2:min7|7:7|0:maj7|0:maj7",
        "0:maj7 9:min7|2:min7 7:7|4:min7 9:7|2:min7 7:7",
        "0:maj7|9:7|2:min7|7:7",
        "0:maj7|0:7|5:maj7|5:min",
        "0:maj7 1:dim7|2:min7 3:dim7|4:min7 9:7|2:7 7:7",
        "11:hdim7 4:7|9:min7|2:min7 7:7|0:maj7",
        "7:min7 0:7|5:maj7|10:7|0:maj7",
        "0:maj|0:maj|2:7|2:7|2:min7|7:7|0:maj|7:7",
    ),
    MINOR: (
        "2:hdim7|7:7|0:min7|0:min7",
        "0:min|5:min7|2:hdim7 7:7|0:min",
        "5:min7|10:7|3:maj7|8:maj7|2:hdim7|7:7|0:min|0:min",
        "0:min7|0:min7|8:7|7:7",
    ),
}
# The root of each bar.
BLUES_FORMS = (
    (0, 0, 0, 0, 5, 5, 0, 0, 7, 5, 0, 0),
    (0, 5, 0, 0, 5, 5, 0, 0, 7, 5, 0, 7),
    (0, 0, 0, 0, 5, 5, 0, 0, 7, 7, 0, 0),
    (0, 7, 5, 5, 0, 7, 0, 7),
)


def create_chord(root: int, quality: str) -> list[int]:
    return [root, *(root + interval for interval in INTERVALS_BY_QUALITY[quality])]


def parse_chords(text: str) -> list[list[int]]:
    pairs = (name.split(":") for name in text.split())
    return [create_chord(int(root), quality) for root, quality in pairs]


def sample_diatonic_idiom(rng: Rng) -> Idiom:
    """Chords of a major or minor key, with some dominants, suspensions and borrowed chords."""
    scale = MAJOR if rng.bernoulli(0.62) else MINOR
    degree_weights = MAJOR_DEGREE_WEIGHTS if scale == MAJOR else MINOR_DEGREE_WEIGHTS
    seventh_probability = rng.choice((0, 0, 0.2, 0.9))
    chromatic_probability = rng.choice((0, 0, 0.25))

    def sample_chord(degree: int) -> list[int]:
        chord = stack_thirds(list(scale), degree, 3 + rng.bernoulli(seventh_probability))
        if degree != 0 and rng.bernoulli(chromatic_probability):
            return rng.choice(parse_chords(CHROMATIC_CHORDS[scale]))
        if degree in (0, 4) and rng.bernoulli(0.06):
            return create_chord(chord[0], "sus4")
        if degree == 4 and rng.bernoulli(0.5):
            return create_chord(chord[0], rng.choice(("maj", "7")))
        return chord

    def sample_section() -> Progression:
        chord_bars = rng.choose_weighted(HARMONIC_RHYTHMS)
        degrees = [0 if rng.bernoulli(0.7) else rng.choice((1, 3, 5))]
        while len(degrees) < len(chord_bars):
            degrees.append(rng.choose_weighted({**degree_weights, degrees[-1]: 0}))
        return list(zip(chord_bars, map(sample_chord, degrees), strict=True))

    return scale, sample_section


def sample_modal_idiom(rng: Rng) -> Idiom:
    """The tonic chord, alternating with chords that are characteristic of a mode."""
    scale = rng.choose_weighted({MIXOLYDIAN: 3, DORIAN: 3, MINOR: 3, PHRYGIAN: 1})
    tonic_chord = stack_thirds(list(scale), 0, rng.choice((3, 4)))

    def sample_section() -> Progression:
        chord_bars = rng.choose_weighted(HARMONIC_RHYTHMS)
        others = rng.choices(parse_chords(MODAL_CHORDS[scale]), k=len(chord_bars) - 1)
        if len(others) > 2:
            others[rng.choice((1, -1))] = tonic_chord
        return list(zip(chord_bars, [tonic_chord, *others], strict=True))

    return scale, sample_section


def sample_one_chord_idiom(rng: Rng) -> Idiom:
    scale, quality = rng.choice(
        [
            (MINOR_PENTATONIC, "min7"),
            (MINOR_PENTATONIC, "min"),
            (MINOR, "min"),
            (DORIAN, "min7"),
            (MIXOLYDIAN, "7"),
            (MAJOR, "maj"),
        ]
    )
    return scale, lambda: [(rng.choice((2, 4)), create_chord(0, quality))]


def sample_blues_idiom(rng: Rng) -> Idiom:
    scale, quality = rng.choice(
        [(MAJOR_BLUES, "7"), (MAJOR_BLUES, "maj"), (MINOR_BLUES, "min7"), (MINOR_BLUES, "min")]
    )
    roots = rng.choice(BLUES_FORMS)
    return scale, lambda: [(1, create_chord(root, "7" if root == 7 else quality)) for root in roots]


def sample_jazz_idiom(rng: Rng) -> Idiom:
    scale = MAJOR if rng.bernoulli(0.72) else MINOR

    def sample_section() -> Progression:
        bars = "|".join(rng.choices(JAZZ_PHRASES[scale], k=2)).split("|")
        return [(1 / len(bar.split()), chord) for bar in bars for chord in parse_chords(bar)]

    return scale, sample_section


IDIOM_SAMPLERS = (
    sample_diatonic_idiom,
    sample_modal_idiom,
    sample_one_chord_idiom,
    sample_blues_idiom,
    sample_jazz_idiom,
)
# The weight of each of `IDIOM_SAMPLERS`, by the style of the drums.
DEFAULT_IDIOM_WEIGHTS = (11, 4.5, 1, 1.2, 1.2)
IDIOM_WEIGHTS = {
    "blues": (2, 1, 1, 8, 1),
    "jazz": (2, 1, 0.3, 2, 8),
    "funk": (3, 4, 3, 1, 1),
    "hiphop": (3, 3, 4, 0, 0.5),
    "metal": (2, 5, 2, 0.3, 0),
}


def sample_idiom(rng: Rng, style: str) -> Idiom:
    return rng.choices(IDIOM_SAMPLERS, IDIOM_WEIGHTS.get(style, DEFAULT_IDIOM_WEIGHTS))[0](rng)
