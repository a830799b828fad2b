import { readFileSync } from 'node:fs';
import { transcribe } from '../../dist/node.js';
import { computeNoteF1, convertAudio } from '../support/audio.js';
import {
  TRUNCATED_FILES,
  ENCODED_FILES,
  INVALID_FILES,
  SOURCE_WAV,
  STREAMED_FILES,
} from '../support/files.js';

const reference = await transcribe(SOURCE_WAV);

test.each(ENCODED_FILES)('%s gives the same notes at the same times', async (_, file) => {
  const result = await transcribe(file);
  expect(computeNoteF1(reference.notes, result.notes, 0.008)).toBeGreaterThan(0.93);
  expect(result.duration).toBeCloseTo(6, 1);
  expect(result.warnings).toEqual([]);
});

test.each(STREAMED_FILES)('a streamed %s with no length decodes in full', async (type, file) => {
  expect(await transcribe(file)).toEqual(
    await transcribe(convertAudio(SOURCE_WAV, `whole.${type}`)),
  );
});

test.each(TRUNCATED_FILES)('a truncated %s gives its notes and a warning', async (_, file) => {
  const result = await transcribe(file);
  const expectedNotes = reference.notes.filter((note) => note.start < result.duration);
  expect(result.duration).toBeGreaterThan(2);
  expect(computeNoteF1(expectedNotes, result.notes)).toBeGreaterThan(0.85);
  expect(result.warnings).toEqual([expect.stringContaining('cut off')]);
});

test.each(['mp3', 'ogg', 'flac', 'wav'])(
  'concatenated %s files give the notes of both',
  async (type) => {
    const parts = [
      ['-ar', '22050', '-ac', '1'],
      ['-ar', '44100'],
    ].map((args) => readFileSync(convertAudio(SOURCE_WAV, `part.${type}`, ...args)));
    const { notes, duration, warnings } = await transcribe(Buffer.concat(parts));
    const repeatedNotes = reference.notes.map((note) => ({ ...note, start: note.start + 6 }));
    expect(computeNoteF1([...reference.notes, ...repeatedNotes], notes, 0.01)).toBeGreaterThan(0.9);
    expect({ duration, warnings }).toEqual({ duration: 12, warnings: [] });
  },
);

test('a WAV file with no samples gives no notes', async () => {
  const empty = convertAudio(SOURCE_WAV, 'empty.wav', '-t', '0');
  expect(await transcribe(empty)).toMatchObject({
    notes: [],
    duration: 0,
    warnings: [expect.stringContaining('No notes were found')],
  });
});

test.each([
  ...INVALID_FILES,
  [
    'AC-3',
    convertAudio(SOURCE_WAV, 'film.mp4', '-c:a', 'ac3'),
    'UNSUPPORTED_FORMAT',
    'AC3. Convert it',
  ],
  [
    'an AVI',
    convertAudio(SOURCE_WAV, 'film.avi', '-c:a', 'mp3'),
    'UNSUPPORTED_FORMAT',
    'unknown format',
  ],
  [
    'ADPCM',
    convertAudio(SOURCE_WAV, 'old.wav', '-c:a', 'adpcm_ms'),
    'UNSUPPORTED_FORMAT',
    'ADPCM in WAV',
  ],
  ['Speex', convertAudio(SOURCE_WAV, 'rare.spx'), 'UNSUPPORTED_FORMAT', 'Ogg Speex'],
])('%s is rejected with an error that names the cause', async (_, file, code, cause) => {
  await expect(transcribe(file)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});
