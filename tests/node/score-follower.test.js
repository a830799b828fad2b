import { compare, createScoreFollower } from '../../dist/node.js';
import {
  createAccompaniment,
  createMelody,
  createPianoScore,
  createRandomIntegers,
  joinPassages,
  transposeNotes,
  warpNotes,
} from '../support/practice.js';
import { createSequence } from '../support/scores.js';

const melody = createMelody(16);

function followNotes(performed, reference = createPianoScore(melody)) {
  const follower = createScoreFollower(reference);
  return performed.map(({ start, pitch }) => follower.push({ time: 100 + start, pitch }));
}
const listTimes = (positions) => positions.map(({ referenceTime }) => referenceTime);
const listStarts = (notes) => notes.map(({ start }) => start);

test('each position has the bar and the beat of the reference', () => {
  const waltz = { ...createPianoScore(melody), beats: createSequence(33, 1), metre: 3 };
  const positions = followNotes(
    warpNotes(melody, (seconds) => 2 * seconds),
    waltz,
  );
  expect(listTimes(positions)).toEqual(listStarts(melody));
  expect(positions.slice(5, 8)).toMatchObject([
    { bar: 1, beat: 3.5 },
    { bar: 2, beat: 1 },
    { bar: 2, beat: 1.5 },
  ]);
  expect(positions.at(-1).confidence).toBeGreaterThan(0.95);
});

test('a wrong note and a stop do not lose the position', () => {
  const performed = warpNotes(
    melody.with(9, { ...melody[9], pitch: melody[9].pitch + 1 }),
    (seconds) => (seconds < 10 ? seconds : seconds + 30),
  );
  expect(listTimes(followNotes(performed))).toEqual(listStarts(melody));
});

test('a singer an octave lower is followed from the sixth note', () => {
  const times = listTimes(followNotes(transposeNotes(melody, -12)));
  expect(times.slice(5)).toEqual(listStarts(melody).slice(5));
});

test('in a piece of 10,000 notes, nine jumps in ten are followed within six notes', () => {
  const barCount = 834;
  const notes = [...createMelody(barCount), ...createAccompaniment(barCount)];
  const drawInteger = createRandomIntegers(7);
  const passages = Array.from({ length: 50 }, () => 2 * drawInteger(barCount - 2)).map((start) => [
    start,
    start + 4,
  ]);
  const performed = joinPassages(notes, passages, 1);
  const times = listTimes(followNotes(performed, createPianoScore(notes)));
  const sixthNoteIndices = createSequence(passages.length, performed.length / passages.length, 5);
  const followed = sixthNoteIndices.filter(
    (index) => times[index] === performed[index].referenceTime,
  );
  expect(followed.length).toBeGreaterThanOrEqual(0.9 * passages.length);
});

test('followers are independent, and agree with compare({ live })', async () => {
  const performed = joinPassages(melody, [
    [0, 10],
    [4, 20],
  ]);
  const reference = createPianoScore(melody);
  const [follower, other] = [createScoreFollower(reference), createScoreFollower(reference)];
  const alignment = performed.map(({ start: time, pitch }) => {
    other.push({ time, pitch: 60 });
    return { time, referenceTime: follower.push({ time, pitch }).referenceTime };
  });
  const comparison = await compare(createPianoScore(performed), reference, { live: true });
  expect(comparison.alignment).toEqual(alignment);
});

test('the confidence is 0 until a note matches', () => {
  expect(followNotes([{ start: 0, pitch: 1 }])).toEqual([
    { referenceTime: 0, bar: 1, beat: 1, confidence: 0 },
  ]);
});

test.each([undefined, { pitch: 60 }, { time: NaN, pitch: 60 }, { time: 0, pitch: 60.5 }])(
  'the note-on %j is rejected',
  (noteOn) => {
    const follower = createScoreFollower(createPianoScore(melody));
    expect(() => follower.push(noteOn)).toThrow(expect.objectContaining({ code: 'BAD_OPTION' }));
  },
);

test('a reference without notes is rejected', () => {
  expect(() => createScoreFollower(createPianoScore([]))).toThrow('no pitched notes');
});
