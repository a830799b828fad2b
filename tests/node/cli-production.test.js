// Stem sets, audio formats, alignment, ranges and `eigennote export`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromMidi, toChordChart, toMidi, toMusicXml, toResult } from '../../dist/node.js';
import { convertAudio, createTempDirectory, PRELUDE, ROOT, SAMPLE_RATE } from '../support/audio.js';
import { runCli } from '../support/cli.js';
import { createNote, createSequence, createWaltz } from '../support/scores.js';
import { computePeak, decodeInterleaved, subtractStems } from '../support/stems.js';

/** A master that is clipped at full scale, so its stems exceed it. */
const LOUD_SONG = convertAudio(
  join(ROOT, 'examples/band.mp3'),
  'song.wav',
  '-t',
  '4',
  '-af',
  'volume=15dB',
);

let directory;
const getPath = (name) => join(directory, name);
const readOutput = (name, encoding) => readFileSync(getPath(name), encoding);
const listFiles = () => readdirSync(directory).sort();
const runHere = (...args) => runCli(directory, ...args, '--out-dir=.');

beforeEach(() => {
  directory = createTempDirectory();
});

test('--stems 4 writes four stems that sum to a loud mix, and --minus replaces them', () => {
  expect(
    runHere('separate', LOUD_SONG, '--stems=4', '--audio-format=flac', '--bit-depth=16').status,
  ).toBe(0);
  const stemNames = ['bass', 'drums', 'other', 'vocals'].map((name) => `song.${name}.flac`);
  expect(listFiles()).toEqual([...stemNames, 'song.mid'].sort());
  const mix = decodeInterleaved(LOUD_SONG);
  const decodeFiles = (names) => names.map((name) => decodeInterleaved(getPath(name)));
  expect(computePeak(subtractStems(mix, decodeFiles(stemNames)))).toBeLessThan(8 / 32768);

  const flags = ['--minus=bass', '--range=0:01-3.5', '--align-to-bar', '--format=mid,json,click'];
  expect(runHere('separate', LOUD_SONG, ...flags).status).toBe(0);
  const audioNames = ['song.bass.wav', 'song.minus-bass.wav'];
  expect(listFiles()).toEqual([...audioNames, 'song.click.wav', 'song.json', 'song.mid'].sort());
  const result = JSON.parse(readOutput('song.json'));
  expect(result.range).toEqual({ start: 1, end: 3.5 });
  // The stems and the click track are shifted by as much as the MIDI file's notes.
  const [part, playAlong, click] = decodeFiles([...audioNames, 'song.click.wav']);
  const channelCount = mix.length / (4 * SAMPLE_RATE);
  const shiftSeconds =
    fromMidi(readOutput('song.mid')).notes.at(-1).start - result.notes.at(-1).start;
  expect(click.length / SAMPLE_RATE).toBeCloseTo(3.5 + shiftSeconds, 2);
  expect(part).toHaveLength(channelCount * click.length);
  const lastSecond = mix.subarray(
    2.5 * SAMPLE_RATE * channelCount,
    3.5 * SAMPLE_RATE * channelCount,
  );
  const stemEnds = [part, playAlong].map((stem) => stem.subarray(-lastSecond.length));
  expect(computePeak(subtractStems(lastSecond, stemEnds))).toBeLessThan(1e-5);
});

test('--lead-sheet detects the sources, and a file shorter than --range fails alone', () => {
  const shortClip = convertAudio(PRELUDE, 'short.wav', '-t', '0.2');
  const run = runHere(
    'transcribe',
    shortClip,
    LOUD_SONG,
    '--range',
    '0.5-',
    '--lead-sheet',
    '--format=json',
  );
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the audio ends at 0.2 s'),
  });
  expect(JSON.parse(readOutput('song.json')).sources.length).toBeGreaterThan(1);
});

describe('export', () => {
  const waltz = createWaltz(4, 0.5, 0.3);
  const saved = toResult({
    notes: [...waltz.notes, createNote(1.8, 3, 40, { source: 1, bend: [0, 60] })],
    sources: [...waltz.sources, { name: 'low/end', program: 33 }],
    beats: createSequence(13, 0.5, 0.3),
    metre: 3,
    duration: 6.2,
    chords: [{ start: 0.3, end: 6.2, label: 'F:maj', name: 'F' }],
  });
  const exportSaved = (...args) => {
    writeFileSync(getPath('take.json'), JSON.stringify(saved));
    return runHere('export', 'take.json', ...args);
  };

  test('each flag is the option of the same name', () => {
    const flags =
      '--parts bass --no-bends --align-to-bar --no-chord-symbols --ornaments --capo 2 --transpose -1';
    const run = exportSaved(...flags.split(' '), '--title', 'A & B', '--format=mid,musicxml,txt');
    expect(run).toMatchObject({ status: 0, stderr: '' });
    const common = { title: 'A & B', capo: 2, transpose: -1 };
    expect([...readOutput('take.mid')]).toEqual([
      ...toMidi(saved, { parts: [1], bends: false, alignToBar: true }),
    ]);
    expect(readOutput('take.musicxml', 'utf8')).toBe(
      toMusicXml(saved, { ...common, parts: [1], chordSymbols: false, ornaments: true }),
    );
    expect(readOutput('take.txt', 'utf8')).toBe(toChordChart(saved, { ...common, format: 'text' }));
  });

  test('--split-parts adds a file for each part, and the saved result is never replaced', () => {
    exportSaved('--split-parts', '--format=csv,json', '--metre=4');
    expect(listFiles()).toEqual([
      'take-2.csv',
      'take-2.json',
      'take-2.low_end.csv',
      'take-2.piano.csv',
      'take.json',
    ]);
    expect(readOutput('take-2.low_end.csv', 'utf8').trim().split('\n')).toHaveLength(2);
    expect(JSON.parse(readOutput('take-2.json'))).toMatchObject({ metre: 4, notes: saved.notes });
  });

  test.each([
    [[], 0.3],
    [['--align-to-bar'], 0],
  ])('with %j, the beats and the clicks start at %d s', (flags, firstSeconds) => {
    exportSaved('--format=beats,click', '--bit-depth=16', ...flags);
    const times = createSequence(12, 0.5, firstSeconds);
    const rows = times.map(
      (time, beat) => `${time},${1 + Math.floor(beat / 3)},${1 + (beat % 3)},3/4\n`,
    );
    expect(readOutput('take.beats.csv', 'utf8')).toBe(
      `time,bar,beat,timeSignature\n${rows.join('')}`,
    );
    const click = decodeInterleaved(getPath('take.click.wav'));
    const measurePeak = (start, end) =>
      computePeak(click.subarray(start * SAMPLE_RATE, end * SAMPLE_RATE));
    expect(times.map((time) => measurePeak(time, time + 0.001))).toEqual(
      times.map((_, beat) => expect.closeTo(beat % 3 === 0 ? 0.8 : 0.5, 1)),
    );
    expect(Math.max(...times.map((time) => measurePeak(time + 0.05, time + 0.499)))).toBeLessThan(
      1e-4,
    );
  });

  test('an unknown part is reported with the valid ones', () => {
    expect(exportSaved('--parts=flute')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('1 "low/end" (bass)'),
    });
    expect(listFiles()).toEqual(['take.json']);
  });
});

test.each([
  ['--stems=3', '--stems must be 2 or 4'],
  ['--stems=4 --minus=bass', 'only one of --stems and --minus'],
  ['--audio-format=mp3', '"--audio-format" must be one of wav, flac'],
  ['--range=1:05', 'START-END'],
  ['--ornaments --no-ornaments', 'only one of --ornaments'],
])('separate %s is a usage error', (flags, message) => {
  expect(runHere('separate', LOUD_SONG, ...flags.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
