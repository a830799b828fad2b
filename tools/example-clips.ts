// node tools/example-clips.ts: renders the clips in examples/ and lists their notes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toMidi } from 'eigennote';
import type { GivenNote as Note, GivenSource as Source } from '../js/model/types.js';
import { ensureFfmpegCli } from './setup/programs.ts';
import { ROOT, runCommand, TOOLCHAIN } from './setup/shell.ts';
import { installSounds } from './setup/sounds.ts';
import { getTrainingToolPath } from './setup/training.ts';

const FIRST_NOTE_SECONDS = 0.3;

function parsePitch(name: string): number {
  return 'C D EF G A B'.indexOf(name[0] ?? '') + name.length - 2 + 12 * (Number(name.at(-1)) + 1);
}

function createNote(start: number, seconds: number, name: string, source: number): Note {
  const velocity = Math.round(72 + 12 * Math.sin(start / 2.5) + 4 * Math.sin(start * 17));
  const [from, pitch] = [start + FIRST_NOTE_SECONDS, parsePitch(name)];
  return { start: from, end: from + seconds, pitch, velocity, confidence: 1, source };
}

/** Parses tokens such as `G4`, `D5:2` or `C4+E4:3`. The number after a colon counts steps. */
function parsePart(notation: string, stepSeconds: number, source: number): Note[] {
  let time = 0;
  return notation.split(' ').flatMap((token) => {
    const [names = '', steps = 1] = token.split(':');
    const seconds = Number(steps) * stepSeconds;
    time += seconds;
    return names.split('+').map((name) => createNote(time - seconds, seconds - 0.05, name, source));
  });
}

/** J. S. Bach, Prelude in C, BWV 846: the first eight bars, each chord played once. */
function composePrelude(): Note[] {
  const stepSeconds = 0.22;
  const bars = [
    'C4 E4 G4 C5 E5',
    'C4 D4 A4 D5 F5',
    'B3 D4 G4 D5 F5',
    'C4 E4 G4 C5 E5',
    'C4 E4 A4 E5 A5',
    'C4 D4 F#4 A4 D5',
    'B3 D4 G4 D5 G5',
    'B3 C4 E4 G4 C5',
  ];
  return bars.flatMap((bar, index) => {
    const names = bar.split(' ');
    return [...names, ...names.slice(2)].map((name, noteIndex) =>
      createNote(
        (8 * index + noteIndex) * stepSeconds,
        (noteIndex < 2 ? 8 - noteIndex : 1) * stepSeconds - 0.01,
        name,
        0,
      ),
    );
  });
}

/** Christian Petzold, Minuet in G: the first sixteen bars. A step is a quaver. */
function composeMinuet(): Note[] {
  const stepSeconds = 0.24;
  const opening = 'D5:2 G4 A4 B4 C5 D5:2 G4:2 G4:2 E5:2 C5 D5 E5 F#5 G5:2 G4:2 G4:2';
  const descent = `${opening} C5:2 D5 C5 B4 A4 B4:2 C5 B4 A4 G4`;
  const parts = [
    `${descent} F#4:2 G4 A4 B4 G4 A4:6 ${descent} A4:2 B4 A4 G4 F#4 G4:6`,
    'G3:4 A3:2 B3:6 C4:6 B3:6 A3:6 G3:6 D4:2 B3:2 G3:2 D4:2 D3 C4 B3 A3 ' +
      'B3:4 A3:2 G3:2 B3:2 G3:2 C4:6 B3:2 C4 B3 A3 G3 A3:4 F#3:2 G3:4 B3:2 C4:2 D4:2 D3:2 G3:4 G2:2',
  ];
  return parts.flatMap((part, source) => parsePart(part, stepSeconds, source));
}

/** Eight bars that were written for this project. A step is a quaver. */
function composeBand(): Note[] {
  const stepSeconds = 60 / 104 / 2;
  const melody =
    'E4:2 G4 A4:3 G4 E4 C4:2 E4:2 A4:4 A4:2 C5 A4:3 G4 F4 G4:3 D4:5 ' +
    'E4:2 G4 A4:3 G4 E4 C5:2 B4:2 A4:4 A4:2 F4:2 G4:2 B4:2 C5:8';
  const bass =
    'C2:3 C2 G2:2 C2:2 A1:3 A1 E2:2 A1:2 F2:3 F2 C2:2 F2:2 G2:3 G2 D2:2 B1:2 ' +
    'C2:3 C2 G2:2 C2:2 A1:3 A1 E2:2 A1:2 F2:3 F2 G2:3 G2 C2:8';
  const [c, am, f, g] = ['E3+G3+C4', 'E3+A3+C4', 'F3+A3+C4', 'D3+G3+B3'];
  const comping = [c, am, f, g, c, am].map((chord) => `${chord}:3 ${chord}:3 ${chord}:2`);
  const piano = `${comping.join(' ')} ${f}:4 ${g}:4 ${c}:8`;
  // General MIDI drum notes: C2 is the kick, D2 the snare, F#2 the hi-hat and C#3 the crash.
  const groove = 'C2+F#2 F#2 D2+F#2 C2+F#2 C2+F#2 F#2 D2+F#2 F#2 ';
  const drums = `${groove.repeat(7)}C2+C#3:4`;
  return [melody, piano, bass, drums].flatMap((part, source) =>
    parsePart(part, stepSeconds, source),
  );
}

/** Writes examples/`name`.mp3, rendered by FluidSynth, and its table of reference notes. */
function renderClip(name: string, sources: Source[], notes: Note[]): void {
  const workDirectory = join(ROOT, 'build', 'examples');
  const [midi, wav] = [join(workDirectory, `${name}.mid`), join(workDirectory, `${name}.wav`)];
  const soundFontPath = join(TOOLCHAIN, 'sounds/usr/share/sounds/sf2/MuseScore_General_Full.sf2');
  mkdirSync(workDirectory, { recursive: true });
  writeFileSync(midi, toMidi({ notes, sources }));
  runCommand(getTrainingToolPath('fluidsynth'), [
    '-niq',
    '-g',
    '1',
    '-r',
    '44100',
    '-F',
    wav,
    soundFontPath,
    midi,
  ]);
  const seconds = String(Math.ceil(Math.max(...notes.map(({ end }) => end)) + 0.5));
  const encoding = ['-t', seconds, '-q:a', '6', `examples/${name}.mp3`];
  runCommand(ensureFfmpegCli(), ['-v', 'error', '-y', '-i', wav, ...encoding]);

  const rows = notes
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, pitch, velocity, source }) => {
      const [onset, offset] = [start.toFixed(3), end.toFixed(3)];
      return [onset, offset, pitch, velocity, offset, sources[source]?.name].join('\t');
    });
  const header = 'onset\toffset\tmidi\tvelocity\trelease\tinstrument';
  writeFileSync(join(ROOT, `examples/${name}.notes.tsv`), [header, ...rows, ''].join('\n'));
}

installSounds();
renderClip('prelude', [{ name: 'piano', program: 0 }], composePrelude());
renderClip(
  'minuet',
  [
    { name: 'flute', program: 73 },
    { name: 'cello', program: 42 },
  ],
  composeMinuet(),
);
renderClip(
  'band',
  [
    { name: 'saxophone', program: 65 },
    { name: 'piano', program: 0 },
    { name: 'bass', program: 33 },
    { name: 'drums', program: 0, role: 'drums' },
  ],
  composeBand(),
);
