// Arguments, inputs and terminal output. cli-outputs.test.js covers how outputs are named and replaced.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toCsv, toMidi, transcribe } from '../../dist/node.js';
import { convertAudio, createTempDirectory, PRELUDE } from '../support/audio.js';
import { CLI_PATH, runCli, runShell } from '../support/cli.js';

const expected = await transcribe(PRELUDE);
const SHORT_CLIP = convertAudio(PRELUDE, 'song.wav', '-t', '2');
let directory;
const readOutput = (name, encoding) => readFileSync(join(directory, name), encoding);
const listFiles = (subdirectory = '.') => readdirSync(join(directory, subdirectory)).sort();

beforeEach(() => {
  directory = createTempDirectory();
});

test('transcribe writes each format beside an input with special characters in its name', () => {
  const name = '=é 曲.v2 <script>';
  copyFileSync(PRELUDE, join(directory, `${name}.MP3`));
  const run = runCli(directory, 'transcribe', `${name}.MP3`, '--format', 'mid,json,csv');
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect([...readOutput(`${name}.mid`)]).toEqual([...toMidi(expected)]);
  expect(JSON.parse(readOutput(`${name}.json`))).toEqual(expected);
  expect(readOutput(`${name}.csv`, 'utf8')).toBe(toCsv(expected));
});

test('an invalid input gives exit code 1 and no output, and the other inputs are processed', () => {
  writeFileSync(join(directory, 'text.wav'), 'not sound');
  const run = runCli(directory, 'transcribe', 'text.wav', PRELUDE, '--out-dir', 'new/out');
  expect(run.status).toBe(1);
  expect(run.stderr).toContain('text.wav: The file is not audio');
  expect(listFiles('new/out')).toEqual(['prelude.mid']);
});

test('wildcards that the shell did not expand are expanded, with brackets matching literally', () => {
  mkdirSync(join(directory, 'album [2020]'));
  for (const name of ['b (live).wav', 'a (live).wav', 'c.wav', '.hidden (live).wav'])
    copyFileSync(SHORT_CLIP, join(directory, 'album [2020]', name));
  const run = runCli(
    directory,
    'transcribe',
    'album [2020]/*(live).wa?',
    '*.flac',
    '--out-dir=out',
  );
  expect(listFiles('out')).toEqual(['a (live).mid', 'b (live).mid']);
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^eigennote: \*\.flac: Cannot read.*\n$/),
  });
});

test('an existing file with a wildcard in its name is not expanded', () => {
  for (const name of ['why?.wav', 'whys.wav']) copyFileSync(SHORT_CLIP, join(directory, name));
  runCli(directory, 'transcribe', 'why?.wav', '--out-dir=out');
  expect(listFiles('out')).toEqual(['why?.mid']);
});

test('a batch finishes after its standard output is closed', () => {
  const script =
    'node $0 transcribe $1 $1 $1 --jobs=1 --out-dir=. 2>&1 | head -1; exit $PIPESTATUS';
  expect(runShell(directory, script, SHORT_CLIP).status).toBe(0);
  expect(listFiles()).toEqual(['song-2.mid', 'song-3.mid', 'song.mid']);
});

test('standard input and other pipes are read, and their temporary copies are removed', () => {
  const commands = [
    'export TMPDIR=$PWD',
    'cat $1 | node $0 transcribe - --format=json',
    'cat stdin.json | node $0 score -',
    'node $0 transcribe <(cat $1) --format=csv',
  ];
  expect(runShell(directory, commands.join(' && '), PRELUDE)).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(listFiles()).toEqual([
    expect.stringMatching(/^\d+\.csv$/),
    'stdin.json',
    'stdin.musicxml',
  ]);
  expect(JSON.parse(readOutput('stdin.json'))).toEqual(expected);
  expect(runShell(directory, ': | node $0 transcribe -').stderr).toContain(
    'standard input: The file is empty',
  );
});

test('a progress bar is drawn when standard error is a terminal', () => {
  const fakeTerminal = 'data:text/javascript,process.stderr.isTTY=true';
  const args = ['--import', fakeTerminal, CLI_PATH, 'transcribe', PRELUDE, '--out-dir', directory];
  expect(String(spawnSync('node', args, { env: process.env }).stderr)).toMatch(
    /█{24} 100% prelude\.mp3/,
  );
});

test.each([
  [['transcribe', PRELUDE, '--colour'], "Unknown option '--colour'"],
  [['transcribe', PRELUDE, '--format', 'pdf'], 'Unknown format "pdf"'],
  [['transcribe', '-', '-'], 'only once'],
  [['transcribe'], 'Name at least one'],
  [['sing'], 'Unknown command "sing"'],
  [[], 'Name a command'],
])('%j is a usage error', (args, message) => {
  expect(runCli(directory, ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('--help lists the options', () => {
  expect(runCli(directory, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--out-dir'),
  });
});
