// The fixtures were written by 0.1.0, from the first five seconds of the example clips.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyseNotes, fromMidi, pickNotes, toMidi, toResult } from '../../dist/node.js';
import { computeNoteF1, ROOT } from '../support/audio.js';

const getFixturePath = (name) => join(ROOT, `tests/fixtures/version-1-${name}`);
const [piano, duet] = ['piano.json', 'duet.json'].map((name) =>
  JSON.parse(readFileSync(getFixturePath(name))),
);

test.each([
  ['piano', piano, [{ role: 'harmony', family: 'piano' }]],
  ['duet', duet, [{ role: 'melody', family: 'sustained' }, { family: 'sustained' }]],
])(
  'the stored %s keeps all its fields, and gains the missing ones',
  async (name, stored, sources) => {
    const result = toResult(stored);
    expect(result).toMatchObject(stored);
    expect(result).toMatchObject({
      sources,
      timeSignatures: [{ value: `${stored.metre}/4` }],
      keys: [{ value: stored.key }],
    });
    const { notes, analysis, pedal } = stored;
    expect(await analyseNotes(getFixturePath(`${name}.json`))).toMatchObject({
      notes,
      analysis,
      pedal,
    });

    const parsed = fromMidi(toMidi(stored));
    expect(computeNoteF1(notes, parsed.notes, 0.002)).toBe(1);
    expect(parsed.pedal).toHaveLength(pedal.length);
    expect(parsed).toMatchObject({ metre: stored.metre, key: stored.key });
  },
);

test('pickNotes on a stored analysis gives the stored notes', () => {
  expect(pickNotes(piano).notes).toEqual(piano.notes);
  const countNotes = (stored) =>
    [0, 1].map((sensitivity) => pickNotes(stored, { sensitivity }).notes.length);
  expect([countNotes(piano), countNotes(duet)]).toEqual([
    [22, 32],
    [0, 33],
  ]);
  const newer = { ...piano, analysis: { ...piano.analysis, version: 2 } };
  expect(() => pickNotes(newer)).toThrow('newer eigennote');
});

test('the stored MPE duet reads as two sources', () => {
  const { notes, sources } = fromMidi(readFileSync(getFixturePath('duet-mpe.mid')));
  expect(sources).toMatchObject(duet.sources.map(({ name, program }) => ({ name, program })));
  expect(notes).toMatchObject(duet.notes.map(({ pitch, source }) => ({ pitch, source })));
});
