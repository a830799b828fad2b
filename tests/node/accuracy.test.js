// The clips come from `npm run experiment -- unseen`, with sounds that are excluded from training.
// Each minimum is slightly below what the shipped models measure.
import { join } from 'node:path';
import { transcribe } from '../../dist/node.js';
import { readReferenceNotes, ROOT } from '../support/audio.js';

const PIANOS = ['piano-1', 'piano-2', 'piano-3'];
const getClipPath = (name) => join(ROOT, `tests/fixtures/unseen/${name}.mp3`);

async function transcribeClips(names, options) {
  const clips = names.map(getClipPath);
  const results = await Promise.all(clips.map((clip) => transcribe(clip, options)));
  return results.map((result, index) => ({
    ...result,
    reference: readReferenceNotes(clips[index]),
  }));
}

/** Returns [expected, actual] pairs with equal pitch and onsets within 50 ms. */
function matchNotes({ reference, notes }) {
  const unmatched = new Set(notes);
  return reference.flatMap((expected) => {
    const actual = [...unmatched].find(
      ({ pitch, start }) => pitch === expected.pitch && Math.abs(start - expected.start) <= 0.05,
    );
    return unmatched.delete(actual) ? [[expected, actual]] : [];
  });
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const hasMatchingOffset = ([expected, actual]) =>
  Math.abs(actual.end - expected.end) <= Math.max(0.05, (expected.end - expected.start) / 5);

function computeF1(results, isCorrect = () => true) {
  const count = sum(results.map(({ reference, notes }) => reference.length + notes.length));
  return (2 * results.flatMap(matchNotes).filter(isCorrect).length) / count;
}

function computeVelocityCorrelation(pairs) {
  const [xs, ys] = [0, 1].map((column) => {
    const values = pairs.map((pair) => pair[column].velocity);
    const mean = sum(values) / values.length;
    return values.map((value) => value - mean);
  });
  return sum(xs.map((x, index) => x * ys[index])) / (Math.hypot(...xs) * Math.hypot(...ys));
}

test.each([
  [PIANOS, {}, 0.8, 0.39],
  [PIANOS, { live: true }, 0.7, 0.31],
  [['horns'], {}, 0.75, 0.6],
  [['singer'], {}, 0.54, 0.28],
  [['harp'], {}, 0.92, 0.88],
])(
  'onset and offset F1 on %j with %j reach their minimums',
  async (names, options, minOnsetF1, minOffsetF1) => {
    const results = await transcribeClips(names, options);
    expect(computeF1(results)).toBeGreaterThan(minOnsetF1);
    expect(computeF1(results, hasMatchingOffset)).toBeGreaterThan(minOffsetF1);
  },
);

test('drums give no notes', async () => {
  expect(await transcribe(getClipPath('drums'))).toMatchObject({
    notes: [],
    duration: expect.closeTo(15, 0),
  });
});

test('piano velocities correlate with the reference', async () => {
  const correlations = (await transcribeClips(PIANOS)).map((result) =>
    computeVelocityCorrelation(matchNotes(result)),
  );
  expect(sum(correlations) / PIANOS.length).toBeGreaterThan(0.55);
});

test('the pedal is down at the release of sustained notes, and up at the others', async () => {
  const releases = (await transcribeClips(PIANOS)).flatMap(({ reference, pedal }) =>
    reference.map(({ release, end }) => ({
      isSustained: end > release + 0.02,
      isPedalDown: pedal.some((span) => span.start <= release && release < span.end),
    })),
  );
  const computeDownFraction = (notes) =>
    notes.filter(({ isPedalDown }) => isPedalDown).length / notes.length;
  expect(computeDownFraction(releases.filter(({ isSustained }) => isSustained))).toBeGreaterThan(
    0.65,
  );
  expect(computeDownFraction(releases.filter(({ isSustained }) => !isSustained))).toBeLessThan(0.3);
});
