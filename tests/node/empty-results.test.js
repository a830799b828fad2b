import { pickNotes, transcribe } from '../../dist/node.js';
import { computeNoteF1, MINUET, generateWhiteNoise, SAMPLE_RATE } from '../support/audio.js';

test.each([
  ['silence', new Float32Array(3 * SAMPLE_RATE), ['No notes']],
  ['a DC offset', new Float32Array(3 * SAMPLE_RATE).fill(0.5), ['No notes']],
  ['quiet noise', generateWhiteNoise(3, 0.003), ['No notes']],
  ['loud noise', generateWhiteNoise(3, 0.3), ['No notes', 'loud']],
])('%s gives no notes and a warning', async (_, samples, phrases) => {
  expect(await transcribe({ samples, sampleRate: SAMPLE_RATE })).toMatchObject({
    notes: [],
    warnings: phrases.map((phrase) => expect.stringContaining(phrase)),
  });
});

test('a higher sensitivity does not add the notes of an instrument that was not requested', async () => {
  const fullResult = await transcribe(MINUET);
  const fluteResult = await transcribe(MINUET, { instruments: ['flute'], keepAnalysis: true });
  const isAbsentFrom = (notes) => (note) => computeNoteF1(notes, [note], 0.02) === 0;
  const otherNotes = fullResult.notes.filter(isAbsentFrom(fluteResult.notes));
  expect(Math.min(otherNotes.length, fluteResult.notes.length)).toBeGreaterThan(20);
  for (const sensitivity of [0.51, 1]) {
    const { notes } = pickNotes(fluteResult, { sensitivity });
    expect(otherNotes.filter(isAbsentFrom(notes))).toEqual(otherNotes);
  }
  expect(pickNotes(fluteResult, { sensitivity: 0.51 }).notes.length).toBeLessThan(
    1.1 * fluteResult.notes.length,
  );
});
