// How the CLI names, replaces and cleans up its outputs.
import { once } from 'node:events';
import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { toMidi, transcribe } from '../../dist/node.js';
import { convertAudio, createTempDirectory, MINUET, PRELUDE, ROOT } from '../support/audio.js';
import { runCli, runShell, spawnCli } from '../support/cli.js';

/** Two recordings with the same file name, of 2 s and 1 s. */
const SONG = convertAudio(PRELUDE, 'song.wav', '-t', '2');
const OTHER_SONG = convertAudio(MINUET, 'song.wav', '-t', '1');
const LONG_CLIP = convertAudio(PRELUDE, 'long.wav', '-af', 'aloop=60:1e6', '-ar', '8000');
/** A temporary file's name as a process on another host would write it, without the extension. */
const REMOTE_TEMP_NAME = '.eigennote-00000000-1-abcdef';

let directory;
const getPath = (name) => join(directory, name);
const readOutput = (name, encoding) => readFileSync(getPath(name), encoding);
const readJson = (name) => JSON.parse(readOutput(name));
const listFiles = () => readdirSync(directory).sort();
const listPartFiles = () => listFiles().filter((name) => name.endsWith('.part'));
const runHere = (...args) => runCli(directory, ...args, '--out-dir=.');

async function waitUntil(predicate) {
  while (!predicate()) await setTimeout(10);
}

beforeEach(() => {
  directory = createTempDirectory();
});

describe('outputs of different inputs', () => {
  test('an input of the same name in another directory gets its own outputs, in any order', () => {
    for (const input of [SONG, OTHER_SONG]) runHere('transcribe', input, '--format=json');
    runHere('transcribe', OTHER_SONG, SONG, '--format=json', '--tempo=77');
    expect(listFiles()).toEqual(['song-2.json', 'song.json']);
    expect(readJson('song.json')).toMatchObject({ duration: 2, tempo: 77 });
    expect(readJson('song-2.json')).toMatchObject({ duration: 1, tempo: 77 });
  });

  test('an input with another extension gets one new base name for all its outputs', () => {
    for (const name of ['song.wav', 'song.mp3']) copyFileSync(SONG, getPath(name));
    runHere('transcribe', 'song.mp3');
    runHere('transcribe', 'song.wav', '--format=mid,json');
    expect(listFiles()).toEqual(['song-2.json', 'song-2.mid', 'song.mid', 'song.mp3', 'song.wav']);
  });

  test('outputs that do not conflict keep their base name', () => {
    runHere('separate', SONG, '--instruments=piano');
    runHere('score', 'song.mid');
    runHere('transcribe', SONG, '--format=csv');
    expect(listFiles()).toEqual([
      'song.csv',
      'song.mid',
      'song.musicxml',
      'song.piano.wav',
      'song.rest.wav',
    ]);
  });

  test('new content at the same path does not replace the outputs of the old content', () => {
    for (const input of [SONG, OTHER_SONG]) {
      copyFileSync(input, getPath('take.wav'));
      runHere('transcribe', 'take.wav', '--format=json');
    }
    expect([readJson('take.json').duration, readJson('take-2.json').duration]).toEqual([2, 1]);
  });

  test('standard input replaces only the outputs of the same bytes', () => {
    runShell(
      directory,
      'for input in $1 $2 $2; do node $0 transcribe - --format=json < $input; done',
      SONG,
      OTHER_SONG,
    );
    expect(listFiles()).toEqual(['stdin-2.json', 'stdin.json']);
    expect([readJson('stdin.json').duration, readJson('stdin-2.json').duration]).toEqual([2, 1]);
  });

  test('no output replaces an input or another output of the same run', () => {
    copyFileSync(SONG, getPath('song.json'));
    runHere('transcribe', 'song.json', OTHER_SONG, '--format=json');
    expect(readOutput('song.json').equals(readFileSync(SONG))).toBe(true);
    expect([readJson('song-2.json').duration, readJson('song-3.json').duration]).toEqual([2, 1]);
  });
});

describe('the outputs of separate', () => {
  test('a second separation of the same input removes the stems that it supersedes', () => {
    runHere('separate', SONG, '--instruments=flute,cello');
    runHere('separate', SONG, '--instruments=piano');
    expect(listFiles()).toEqual(['song.mid', 'song.piano.wav', 'song.rest.wav']);
  });

  test.each([
    ['another song of the same name', ['separate', OTHER_SONG, '--instruments=piano'], () => {}],
    [
      'a separation in another format',
      ['separate', SONG, '--instruments=piano', '--format=json'],
      () => {},
    ],
    ['transcribe', ['transcribe', SONG], () => {}],
    [
      'a separation after a stem was edited',
      ['separate', SONG, '--instruments=piano'],
      () => appendFileSync(getPath('song.flute.wav'), 'edit'),
    ],
  ])('%s leaves the earlier set intact', (_, args, modifyOutputs) => {
    runHere('separate', SONG, '--instruments=flute');
    modifyOutputs();
    const readSet = () =>
      listFiles()
        .filter((name) => name.startsWith('song.'))
        .map((name) => [name, readOutput(name, 'base64')]);
    const earlierSet = readSet();
    expect(earlierSet).toHaveLength(3);
    expect(runHere(...args)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^(song-2\..*\n)+$/),
    });
    expect(readSet()).toEqual(earlierSet);
  });

  test('overlapping runs wait for the directory lock, and leave only complete sets', async () => {
    const lockPath = getPath(`${REMOTE_TEMP_NAME}.lock`);
    writeFileSync(lockPath, '');
    const exits = [
      [SONG, 'flute'],
      [SONG, 'cello'],
      [OTHER_SONG, 'piano'],
    ].map(([input, instrument]) =>
      once(
        spawnCli(
          directory,
          'separate',
          input,
          `--instruments=${instrument}`,
          '--format=json',
          '--out-dir=.',
        ),
        'exit',
      ),
    );
    // With all nine files written, the runs can only be waiting, and they commit at the same time.
    await waitUntil(() => listPartFiles().length === 9);
    expect(listFiles().filter((name) => name.startsWith('song'))).toEqual([]);
    rmSync(lockPath);
    expect(await Promise.all(exits)).toEqual(Array(3).fill([0, null]));

    const results = ['song-2', 'song'].map((base) => ({ base, ...readJson(`${base}.json`) }));
    expect(results.map(({ duration }) => duration).sort()).toEqual([1, 2]);
    expect(listFiles()).toEqual(
      results
        .flatMap(({ base, sources: [{ name }] }) => [
          `${base}.json`,
          `${base}.${name}.wav`,
          `${base}.rest.wav`,
        ])
        .sort(),
    );
    for (const {
      base,
      sources: [{ name }],
    } of results)
      expect(readOutput(`${base}.rest.wav`)).toHaveLength(readOutput(`${base}.${name}.wav`).length);
  });
});

describe("the user's files", () => {
  test("a second run replaces its own output, never the user's file", () => {
    copyFileSync(SONG, getPath('song.wav'));
    writeFileSync(getPath('song.mid'), 'original');
    for (let run = 0; run < 2; run++) runCli(directory, 'transcribe', 'song.wav');
    expect(listFiles()).toEqual(['song-2.mid', 'song.mid', 'song.wav']);
    expect(readOutput('song.mid', 'utf8')).toBe('original');
  });

  test('separate skips every base name at which one of its outputs exists', () => {
    const names = ['song.mid', 'song-2.flute.wav'];
    for (const name of names) writeFileSync(getPath(name), 'original');
    runHere('separate', SONG, '--instruments=flute');
    expect(listFiles()).toEqual([
      'song-2.flute.wav',
      'song-3.flute.wav',
      'song-3.mid',
      'song-3.rest.wav',
      'song.mid',
    ]);
    for (const name of names) expect(readOutput(name, 'utf8')).toBe('original');
  });

  test('an output in any format is replaced only until one byte of it is modified', () => {
    const formats = ['mid', 'json', 'csv', 'musicxml', 'svg'];
    const args = ['separate', SONG, '--instruments=flute', `--format=${formats}`];
    runHere(...args);
    const names = listFiles();
    runHere(...args, '--tempo=77');
    expect(listFiles()).toEqual(names);
    expect(readJson('song.json').tempo).toBe(77);

    const modifyFile = (name) => {
      const bytes = readOutput(name);
      bytes[bytes.length - 5] ^= 1;
      writeFileSync(getPath(name), bytes);
      return bytes;
    };
    const modifiedStem = modifyFile('song.flute.wav');
    runHere(...args);
    expect(readOutput('song.flute.wav').equals(modifiedStem)).toBe(true);
    expect(listFiles()).toContain('song-2.flute.wav');

    directory = createTempDirectory();
    runHere('transcribe', SONG, `--format=${formats}`);
    for (const format of formats) {
      modifyFile(`song.${format}`);
      expect(runHere('transcribe', SONG, `--format=${format}`).stdout).toContain(
        `song-2.${format}`,
      );
    }
  });

  test('a file that toMidi() wrote is not replaced', async () => {
    writeFileSync(getPath('song.mid'), toMidi(await transcribe(SONG)));
    expect(runHere('transcribe', SONG).stdout).toContain('song-2.mid');
  });

  test('an output that is modified while the command runs is not replaced', async () => {
    expect(runShell(directory, 'node $0 transcribe - < $1', SONG).stdout).toContain('stdin.mid');
    const child = spawnCli(directory, 'transcribe', '-');
    // The clip exceeds the pipe's buffer, so the names have been reserved when this write completes.
    await new Promise((resolve) => child.stdin.write(readFileSync(SONG), resolve));
    appendFileSync(getPath('stdin.mid'), 'edit');
    child.stdin.end();
    await once(child, 'exit');
    expect(listFiles()).toEqual(['stdin-2.mid', 'stdin.mid']);
    expect(readOutput('stdin.mid', 'latin1')).toMatch(/edit$/);
  });

  test('a read-only output, a directory and a dangling link are not replaced', () => {
    runHere('transcribe', SONG);
    chmodSync(getPath('song.mid'), 0);
    mkdirSync(getPath('song-2.mid'));
    symlinkSync('nowhere', getPath('song-3.mid'));
    expect(runHere('transcribe', SONG)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('song-4.mid'),
    });
  });

  const dictionary = readFileSync(join(ROOT, 'tests/fixtures/version-1.dictionary'));

  test.each([
    ['a text that contains the tag', Buffer.from('Thesis\n\nAPPENDIX A\n')],
    ['a text that starts with the tag', Buffer.from('ENDING\n\nThe last chapter.\n')],
    ['a dictionary with appended text', Buffer.concat([dictionary, Buffer.from('notes')])],
    ['a dictionary with a wrong checksum', dictionary.with(900, dictionary[900] ^ 1)],
    ['eigeninstruments', readFileSync(join(ROOT, 'tests/fixtures/version-1.eigeninstruments'))],
  ])('calibrate -o does not replace %s', (_, content) => {
    writeFileSync(getPath('output'), content);
    expect(runCli(directory, 'calibrate', SONG, '-o', 'output')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is not a dictionary'),
    });
    expect(readOutput('output').equals(content)).toBe(true);
  });

  test('calibrate -o replaces a dictionary', () => {
    writeFileSync(getPath('output'), dictionary);
    expect(runCli(directory, 'calibrate', SONG, '-o', 'output').status).toBe(0);
    expect(readOutput('output').equals(dictionary)).toBe(false);
  });
});

describe('failures and signals', () => {
  test('when one output cannot be written, all earlier outputs are kept', () => {
    const script = 'node $0 transcribe $1 --format=mid,json --out-dir=.';
    runShell(directory, `${script} --tempo=77`, PRELUDE);
    const readOutputs = () => listFiles().map((name) => [name, readOutput(name, 'base64')]);
    const earlierOutputs = readOutputs();
    expect(earlierOutputs).toHaveLength(2);
    // The limit of 4 kB admits the MIDI file, but not the JSON.
    expect(runShell(directory, `ulimit -f 4; ${script}`, PRELUDE).stderr).toContain(
      'Cannot write prelude.json',
    );
    expect(readOutputs()).toEqual(earlierOutputs);
  });

  test('SIGINT leaves only finished outputs', async () => {
    const child = spawnCli(directory, 'transcribe', SONG, LONG_CLIP, '--out-dir=.');
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(listFiles()).toEqual(['song.mid']);
  });

  test('the part files of a running process are kept, and removed by the first run after a SIGKILL', async () => {
    const lockPath = getPath(`${REMOTE_TEMP_NAME}.lock`);
    writeFileSync(lockPath, '');
    const child = spawnCli(directory, 'transcribe', OTHER_SONG, '--out-dir=.');
    await waitUntil(() => listPartFiles().length === 1);
    const partFiles = listPartFiles();
    // `calibrate` removes orphans too, and does not take the lock.
    runCli(directory, 'calibrate', SONG, '-o', 'dictionary');
    expect(listPartFiles()).toEqual(partFiles);
    child.kill('SIGKILL');
    await once(child, 'exit');
    rmSync(lockPath);
    runHere('transcribe', SONG);
    expect(listFiles()).toEqual(['dictionary', 'song.mid']);
  });

  test("another host's temporary files are removed once they have been idle for a day", () => {
    const twoDaysAgo = new Date(Date.now() - 48 * 3_600_000);
    const oldNames = [
      `${REMOTE_TEMP_NAME}.part`,
      `${REMOTE_TEMP_NAME}.lock`,
      '.eigennote-123-0.part',
      'video.part',
    ];
    for (const name of oldNames) {
      writeFileSync(getPath(name), '');
      utimesSync(getPath(name), twoDaysAgo, twoDaysAgo);
    }
    writeFileSync(getPath(`${REMOTE_TEMP_NAME}0.part`), '');
    runHere('transcribe', SONG);
    expect(listFiles()).toEqual([`${REMOTE_TEMP_NAME}0.part`, 'song.mid', 'video.part']);
  });
});
