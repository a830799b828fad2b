// The evaluation and the project's own lint rule. They run in child processes, since Jest does not
// load TypeScript.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempDirectory, ROOT } from '../support/audio.js';

const runNode = (...args) =>
  JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }));

/** Stands in for the command line. Each input file holds the outputs to write, by format. */
const FAKE_CLI = `
  const fs = require('node:fs');
  for (const path of process.argv.filter((arg) => /\\.(wav|mid)$/.test(arg)))
    for (const [format, text] of Object.entries(JSON.parse(fs.readFileSync(path))))
      fs.writeFileSync(path.replace(/\\w+$/, format), text);`;

/** Runs `suite` on one clip with the label `tables`, for which the CLI writes `result`. */
function evaluateClip(suite, tables, result, musicxml = '') {
  const directory = createTempDirectory();
  const [cliPath, setDirectory] = [join(directory, 'cli.cjs'), join(directory, 'set')];
  mkdirSync(setDirectory);
  writeFileSync(cliPath, FAKE_CLI);
  const outputs = { json: JSON.stringify(result), musicxml };
  writeFileSync(join(setDirectory, 'clip.wav'), JSON.stringify(outputs));
  for (const [kind, rows] of Object.entries(tables))
    writeFileSync(join(setDirectory, `clip.${kind}.tsv`), rows.join('\n').replaceAll(' ', '\t'));
  const args = [directory, '--cli', cliPath, '--json', '--suites', suite];
  return runNode('tools/eval.ts', ...args)[suite].set;
}

const createNote = (start, end, pitch, source = 0) => ({
  start,
  end,
  pitch,
  source,
  confidence: 1,
});

test('eval scores melody, bass, drums, families and chords', () => {
  const metrics = evaluateClip(
    'songs',
    {
      melody: ['time hz', '0 440', '0.01 440', '0.02 440', '0.03 0'],
      bass: ['time hz', '0 55', '0.01 55'],
      drums: ['time drum', '0 kick', '1 snare', '2 hi-hat'],
      band: ['onset offset midi program', '0 1 69 73', '0.01 1 69 71', '0 1 45 0'],
      chords: ['start end chord', '0 1 A:min', '1 4 C:maj'],
    },
    {
      tuningCents: 0,
      sources: [
        { role: 'melody', program: 65 },
        { role: 'bass', program: 33 },
        { role: 'drums', program: 0 },
      ],
      notes: [
        createNote(0, 0.015, 69),
        createNote(0, 1, 45, 1),
        createNote(0.04, 0.1, 36, 2),
        createNote(1, 1.1, 42, 2),
      ],
      chords: [{ start: 0, end: 4, label: 'A:min7' }],
    },
  );
  expect(metrics).toEqual({ melody: 0.8, bass: 0, drums: 0.4, note: 1, family: 0.5, chords: 0.25 });
});

test('eval scores beats, metre, key and sheet music', () => {
  const formatNote = (step, duration, staff) =>
    `<note><pitch><step>${step}</step><octave>4</octave></pitch>` +
    `<duration>${duration}</duration><staff>${staff}</staff></note>`;
  const notes = [formatNote('C', 1, 1), formatNote('D', 2, 1), formatNote('E', 1, 2)];
  const metrics = evaluateClip(
    'rhythm',
    {
      beats: ['time downbeat metre fifths', '0 1 4/4 1', '1 0 4/4 1', '2 0 4/4 1'],
      score: ['bars midi staff', '0 60 1', '0.25 62 1', '0.5 64 1', '1 65 1', '1.5 67 1'],
    },
    {
      beats: [0, 1.2, 2, 9],
      downbeats: [0],
      key: 'E minor',
      timeSignatures: [{ time: 0, value: '3/4' }],
    },
    `<score-partwise><part><measure>${notes.join('')}</measure></part></score-partwise>`,
  );
  const twoThirds = expect.closeTo(2 / 3);
  expect(metrics).toEqual({
    ...{ beat: twoThirds, downbeat: 1, metre: 0, key: 1 },
    ...{ written: 0.75, rhythm: 0.5, placed: twoThirds, staff: twoThirds },
  });
});

test('eval counts false notes in a clip without reference notes', () => {
  const tables = { notes: ['onset offset midi velocity release instrument'] };
  const metrics = evaluateClip('notes', tables, { notes: [createNote(0, 1, 60)] });
  expect(metrics).toEqual({ 'false notes': 1 });
});

test('the vocabulary rule reports identifiers, but not comments, strings or allowed names', () => {
  const sources = {
    'js/a.ts':
      "// folder\nconst outputFolder = `${wanted} 'usual'`, publicChance = /'/, heard = 1;",
    'web/a.tsx': "const view = <p>It's not heard {heardId}</p>;",
    'cpp/a.cpp': '/* doubt */ int n = 1\'000, kMostTeeth = f("survey"), atMost;',
    'training/a.py': '"""chance"""\nunseen_font = counter.most_common()  # kept',
  };
  const script = `
    import { findVocabularyErrors } from './tools/lint/vocabulary.ts';
    const check = ([path, text]) => findVocabularyErrors(path, text, new Set(['publicChance']));
    console.log(JSON.stringify(Object.entries(JSON.parse(process.argv[1])).flatMap(check)));`;
  const errors = runNode('--input-type=module', '-e', script, JSON.stringify(sources));
  expect(errors.map((error) => error.split(',')[0])).toEqual([
    'js/a.ts:2: rename outputFolder',
    'js/a.ts:2: rename wanted',
    'js/a.ts:2: rename heard',
    'cpp/a.cpp:1: rename kMostTeeth',
    'training/a.py:2: rename unseen_font',
  ]);
});
