import { appendFileSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@playwright/test';
import { fromMidi, toWav, transcribe } from '../../dist/node.js';
import { computeNoteF1, decodeToMono, readReferenceNotes, PRELUDE } from '../support/audio.js';
import { runCli } from '../support/cli.js';
import { writeTempFile } from '../support/temp-file.js';

const reference = readReferenceNotes(PRELUDE);
const shiftNotesEarlier = (notes, seconds) =>
  notes.map((note) => ({ ...note, start: note.start - seconds }));

test('the notes at the end of a three-hour file have the expected pitches and times', () => {
  const sampleRate = 22050;
  const samples = decodeToMono(PRELUDE, sampleRate);
  const repeatCount = Math.ceil((3 * 3600 * sampleRate) / samples.length);
  const file = writeTempFile('long.wav', '');
  const length = repeatCount * samples.length;
  for (let offset = 0; offset < length; offset += samples.length)
    appendFileSync(file, toWav({ samples, sampleRate }, { offset, length }));

  expect(runCli(dirname(file), 'transcribe', file)).toMatchObject({ status: 0, stderr: '' });
  rmSync(file);
  const { notes } = fromMidi(readFileSync(file.replace(/wav$/, 'mid')));
  const lastRepeat = shiftNotesEarlier(notes, (length - samples.length) / sampleRate);
  expect(notes.length / repeatCount / reference.length).toBeCloseTo(1, 1);
  expect(
    computeNoteF1(
      reference,
      lastRepeat.filter(({ start }) => start > -0.05),
      0.03,
    ),
  ).toBeGreaterThan(0.9);
});

test('music past the first 4 GB of a file is transcribed', async () => {
  const [sampleRate, silentSeconds] = [192_000, 5600];
  const samples = decodeToMono(PRELUDE, sampleRate);
  const offset = silentSeconds * sampleRate;
  const length = offset + samples.length;
  const header = toWav({ samples: new Float32Array(0), sampleRate }, { offset: 0, length });
  const file = writeTempFile('large.wav', header);
  truncateSync(file, header.length + 4 * offset);
  appendFileSync(file, toWav({ samples, sampleRate }, { offset, length }));

  const { notes } = await transcribe(file);
  rmSync(file);
  expect(computeNoteF1(reference, shiftNotesEarlier(notes, silentSeconds))).toBeGreaterThan(0.95);
});
