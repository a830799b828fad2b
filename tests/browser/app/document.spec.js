// Unit tests of the project document and its commands. They need no browser.
import { expect, test } from '@playwright/test';
import * as fc from 'fast-check';
import { fromMidi, toMidi, toResult } from '../../../dist/node.js';
import { adoptTranscription } from '../../../web/document/adopt-transcription.ts';
import { ProjectDocument } from '../../../web/document/document.ts';
import { changeFromBar, extractGrid, moveBarLine, startBarAt } from '../../../web/document/grid.ts';
import { constrainGrid, scaleTempo } from '../../../web/document/grid-constraints.ts';
import * as commands from '../../../web/document/note-commands.ts';
import { computeFingerprint } from '../../../web/document/notes.ts';
import { replacePress } from '../../../web/document/pedal.ts';
import { muteOnly, renameSource, setChannel } from '../../../web/document/sources.ts';
import { transposeGrid } from '../../../web/document/transposition.ts';
import { PlaybackRange } from '../../../js/elements/playback/playback-range.ts';
import { ChordTracker } from '../../../web/recording/live-chords.ts';

const FLUTE = { name: 'flute', program: 73, instrument: 'flute' };
const CELLO = { name: 'cello', program: 42, instrument: 'cello' };
const PIANO = { name: 'piano', program: 0, instrument: 'piano' };

const createNote = (start, end, pitch, extra) => ({
  start,
  end,
  pitch,
  velocity: 80,
  confidence: 1,
  cents: 0,
  source: 0,
  ...extra,
});

function createTranscription(candidates, extra = {}) {
  const notes = candidates.filter(({ faint }) => !faint);
  const result = toResult({ notes, sources: [FLUTE], duration: 10, tempo: 120, ...extra });
  return { ...result, analysis: { version: 1, candidates } };
}

const openDocument = (...args) =>
  new ProjectDocument({ name: 'Test', ...adoptTranscription({}, createTranscription(...args)) });
const roundSeconds = (seconds) => Math.round(1000 * seconds) / 1000;
const listVisibleNotes = ({ notes }) =>
  notes.value.map(({ start, end, pitch }) => [roundSeconds(start), roundSeconds(end), pitch]);

/** Runs the note command named `command` on the visible notes at `indices`. */
function runNoteCommand(document, command, indices, ...extra) {
  const notes = indices.map((index) => document.notes.value[index]);
  const patch = commands[command](document.project, notes, ...extra);
  document.run(command, commands.preserveOverlappedNotes(patch, document.notes.value));
}

function editGrid(document, change, ...extra) {
  document.run('Grid', change(document.gridState.value, ...extra));
}

test('raising the sensitivity does not restore fragments of a deleted or moved note', () => {
  const faint = { faint: true, confidence: 0.3 };
  const document = openDocument([
    createNote(1, 3, 60),
    createNote(2, 3.2, 60, faint),
    createNote(4, 6, 62),
    createNote(5, 6, 62, faint),
    createNote(7, 8, 64, faint),
  ]);
  runNoteCommand(document, 'deleteNotes', [0]);
  runNoteCommand(document, 'moveNotes', [0], 0, () => 65);
  document.run('Sensitivity', { sensitivity: 1 });
  expect(listVisibleNotes(document)).toEqual([
    [4, 6, 65],
    [7, 8, 64],
  ]);
});

test('lowering the sensitivity keeps a deleted note hidden and its neighbour visible', () => {
  const pair = [createNote(1, 2, 60), createNote(2, 3, 60, { confidence: 0.5 })];
  for (const [deleted, remaining] of [
    [1, [1, 2, 60]],
    [0, [2, 3, 60]],
  ]) {
    const document = openDocument(pair);
    runNoteCommand(document, 'deleteNotes', [deleted]);
    document.run('Sensitivity', { sensitivity: 0 });
    expect(listVisibleNotes(document)).toEqual([remaining]);
  }
});

test('a note moved into the next note at its pitch is truncated, and hides nothing', () => {
  const document = openDocument([createNote(1, 2, 60), createNote(2, 3, 60)]);
  runNoteCommand(document, 'moveNotes', [0], 0.1);
  expect(listVisibleNotes(document)).toEqual([
    [1.1, 2, 60],
    [2, 3, 60],
  ]);
});

test('moving a note onto another and away again restores both', () => {
  const document = openDocument([createNote(1, 4, 60), createNote(2, 3, 59)]);
  runNoteCommand(document, 'moveNotes', [1], 0, () => 60);
  expect(listVisibleNotes(document)).toEqual([
    [1, 2, 60],
    [2, 3, 60],
  ]);
  runNoteCommand(document, 'moveNotes', [1], 0, () => 61);
  expect(listVisibleNotes(document)).toEqual([
    [1, 4, 60],
    [2, 3, 61],
  ]);
});

test('adoptTranscription reassigns corrections and names when the sources change order', () => {
  const createDuet = (flute, cello) => [
    createNote(1, 2, 48, { source: cello }),
    createNote(1, 2, 79, { source: flute }),
    createNote(3, 4, 50, { source: cello }),
    createNote(3, 4, 81, { source: flute }),
  ];
  const document = openDocument(createDuet(0, 0), { sources: [{ name: 'music', program: 0 }] });
  const listNoteSources = () =>
    document.notes.value.map(
      ({ pitch, source }) => `${pitch} ${document.sources.value[source].name}`,
    );
  runNoteCommand(document, 'moveNotes', [0], 0, () => 47);
  document.run('Add', commands.addNotes(document.project, [createNote(5, 6, 45)]));
  document.run(
    'Find',
    adoptTranscription(
      document.project,
      createTranscription(createDuet(0, 1), { sources: [FLUTE, CELLO] }),
    ),
  );
  expect(listNoteSources()).toEqual(['47 Cello', '79 Flute', '50 Cello', '81 Flute', '45 Cello']);

  runNoteCommand(document, 'assignNotes', [3], 1);
  document.run('Rename', renameSource(document.project, 1, 'Low'));
  document.run(
    'Find',
    adoptTranscription(
      document.project,
      createTranscription(createDuet(1, 0), { sources: [CELLO, FLUTE] }),
    ),
  );
  expect(listNoteSources()).toEqual(['47 Low', '79 Flute', '50 Low', '81 Low', '45 Low']);
});

test('a correction marks the stems as outdated until it is undone', () => {
  const document = openDocument([createNote(1, 2, 60), createNote(3, 4, 62)]);
  const stems = {
    files: [],
    transcriptionId: document.transcription.value.id,
    fingerprint: computeFingerprint(document.notes.value),
  };
  document.set({ stems });
  document.run('Leave out', muteOnly(document.project, 0));
  expect([document.gains.value, document.areStemsOutdated.value]).toEqual([[0, 1], false]);
  runNoteCommand(document, 'deleteNotes', [0]);
  expect(document.areStemsOutdated.value).toBe(true);
  document.undo();
  expect(document.areStemsOutdated.value).toBe(false);
});

test('a piano note ends at its key release or at the end of the pedal press', () => {
  const pedal = [{ start: 1.2, end: 3 }];
  const document = openDocument(
    [createNote(1, 3, 60, { release: 2 }), createNote(4, 5, 62, { release: 5 })],
    {
      sources: [PIANO],
      pedal,
    },
  );
  runNoteCommand(document, 'resizeNotes', [0], -0.5);
  expect(document.notes.value[0]).toMatchObject({ release: 1.5, end: 3 });
  document.run('Pedal', { pedal: replacePress(pedal, pedal[0], { start: 4.5, end: 6 }) });
  expect(listVisibleNotes(document)).toEqual([
    [1, 1.5, 60],
    [4, 6, 62],
  ]);
});

test('splitNotes, joinNotes and pasteNotes produce the expected spans', () => {
  const document = openDocument([createNote(1, 3, 60), createNote(3, 4, 64)]);
  runNoteCommand(document, 'splitNotes', [0], 1.5);
  expect(listVisibleNotes(document)).toEqual([
    [1, 1.5, 60],
    [1.5, 3, 60],
    [3, 4, 64],
  ]);
  runNoteCommand(document, 'joinNotes', [0, 1, 2]);
  runNoteCommand(document, 'pasteNotes', [0, 1], 6);
  expect(listVisibleNotes(document)).toEqual([
    [1, 3, 60],
    [3, 4, 64],
    [6, 8, 60],
    [8, 9, 64],
  ]);
});

test('grid commands change bars, metres and keys without moving notes', () => {
  const document = openDocument([createNote(0, 1, 60), createNote(8, 9, 62)]);
  const listBarLines = () => document.grid.value.downbeats.slice(0, 4).map(roundSeconds);
  const getBar = (number) =>
    document.timeline.value.bars.find((candidate) => candidate.number === number);
  editGrid(document, scaleTempo, 2, 0);
  expect([document.grid.value.tempo, listBarLines()]).toEqual([240, [0, 1, 2, 3]]);
  editGrid(document, scaleTempo, 0.5, 0);
  editGrid(document, changeFromBar, getBar(2), { metre: '3/4' });
  expect(listBarLines()).toEqual([0, 2, 3.5, 5]);
  editGrid(document, changeFromBar, getBar(3), { key: 'D major' });
  expect([getBar(2).key, getBar(3).key, getBar(3).timeSignature]).toEqual([
    'C major',
    'D major',
    '3/4',
  ]);
  editGrid(document, moveBarLine, 2, 2.2);
  expect([listBarLines(), getBar(1).beats[2], getBar(2).timeSignature]).toEqual([
    [0, 2.2, 3.5, 5],
    1.1,
    '3/4',
  ]);
  while (document.undoLabel.value) document.undo();
  editGrid(document, startBarAt, 0.76);
  expect([listBarLines(), getBar(1).start]).toEqual([[0.75, 2.75, 4.75, 6.75], 0.75]);
  expect(listVisibleNotes(document)).toEqual([
    [0, 1, 60],
    [8, 9, 62],
  ]);
});

test('consecutive changes of one gesture merge into one undo step', () => {
  const document = openDocument([createNote(1, 2, 60)]);
  for (const sensitivity of [0.6, 0.7, 0.8]) document.run('Sensitivity', { sensitivity }, 'slider');
  document.undo();
  expect([document.sensitivity.value, document.undoLabel.value]).toEqual([undefined, undefined]);
});

test('after any command sequence, MIDI matches the visible notes and undo restores each state', () => {
  const candidates = Array.from({ length: 12 }, (_, index) =>
    createNote(index * 0.7, index * 0.7 + 1.4, 60 + (index % 2), {
      confidence: 0.3 + (index % 4) / 5,
      ...(index % 5 === 4 && { faint: true }),
    }),
  );
  const steps = [
    (document, index) => runNoteCommand(document, 'deleteNotes', index),
    (document, index, amount) =>
      runNoteCommand(document, 'moveNotes', index, 4 * amount - 2, () => 60),
    (document, index, amount) => runNoteCommand(document, 'resizeNotes', index, 4 * amount - 2),
    (document, index, amount) => runNoteCommand(document, 'splitNotes', index, 10 * amount),
    (document, index) => runNoteCommand(document, 'joinNotes', index),
    (document, index, amount) => runNoteCommand(document, 'pasteNotes', index, 10 * amount),
    (document, _, amount) =>
      document.run(
        'Add',
        commands.addNotes(document.project, [createNote(10 * amount, 10 * amount + 1, 60)]),
      ),
    (document, _, sensitivity) => document.run('Sensitivity', { sensitivity }),
    (document, _, amount) => editGrid(document, startBarAt, 10 * amount),
    (document, _, amount) =>
      editGrid(document, changeFromBar, document.timeline.value.findBar(10 * amount), {
        metre: '6/8',
      }),
  ];
  const step = fc.tuple(
    fc.constantFrom(...steps),
    fc.uniqueArray(fc.nat(8), { maxLength: 3 }),
    fc.nat(100),
  );
  const property = fc.property(fc.array(step, { maxLength: 10 }), (sequence) => {
    const document = openDocument(candidates);
    const states = [document.project];
    for (const [run, indices, amount] of sequence) {
      run(
        document,
        indices.filter((index) => index < document.notes.value.length).sort(),
        amount / 100,
      );
      if (document.project !== states.at(-1)) states.push(document.project);
    }
    const sortByPitch = (notes) => notes.toSorted((a, b) => a.pitch - b.pitch || a.start - b.start);
    expect(sortByPitch(fromMidi(toMidi(document.score.value)).notes)).toMatchObject(
      sortByPitch(document.notes.value).map(({ start, end, pitch }) => ({
        pitch,
        start: expect.closeTo(start, 2),
        end: expect.closeTo(end, 2),
      })),
    );
    for (const state of states.toReversed().slice(1)) {
      document.undo();
      expect(document.project).toEqual(state);
    }
    while (document.redoLabel.value) document.redo();
    expect(document.project).toEqual(states.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('PlaybackRange plays up to the loop and then repeats it', () => {
  const range = new PlaybackRange(1, 10, { start: 2, end: 4 });
  expect([0, 2.5, 3, 4.5, 1001.5].map((elapsed) => range.getPosition(elapsed))).toEqual([
    1, 3.5, 2, 3.5, 2.5,
  ]);
  expect(new PlaybackRange(5, 10, { start: 2, end: 4 }).length).toBe(5);
});

test('an absent source keeps its corrections, name and mix until it returns', () => {
  const parts = {
    voice: [{ program: 53, role: 'melody' }, [72, 74, 76]],
    bass: [{ program: 33, role: 'bass' }, [40, 41, 43]],
    drums: [{ program: 0, role: 'drums' }, [36, 38, 36]],
  };
  const transcribeParts = (names, getName = (name) => name) =>
    createTranscription(
      [0, 1, 2].flatMap((index) =>
        names.map((name, source) =>
          createNote(index + 1, index + 1.5, parts[name][1][index], { source }),
        ),
      ),
      { sources: names.map((name, index) => ({ ...parts[name][0], name: getName(name, index) })) },
    );
  const document = new ProjectDocument({ name: 'Test' });
  const adopt = (...args) =>
    document.run('Find', adoptTranscription(document.project, transcribeParts(...args)));
  const listParts = () =>
    document.sources.value.map(({ name }, index) => [
      name,
      document.gains.value[index],
      document.notes.value.filter(({ source }) => source === index).map(({ pitch }) => pitch),
    ]);
  adopt(['voice', 'bass', 'drums']);
  runNoteCommand(document, 'moveNotes', [0, 1, 2], 0, ({ pitch }) => pitch + 1);
  document.run('Add', commands.addNotes(document.project, [createNote(5, 6, 60)]));
  for (const [index, name] of ['Anna', 'Ben', 'Kit'].entries()) {
    document.run('Rename', renameSource(document.project, index, name));
    document.run('Level', setChannel(document.project, index, { level: index / 4 }));
  }
  const [anna, ben, kit] = listParts();
  expect([anna[2], kit[2]]).toEqual([
    [73, 74, 76, 60],
    [37, 38, 36],
  ]);

  adopt(['bass']);
  expect(listParts()).toEqual([ben]);
  adopt(['drums', 'bass', 'voice'], (_, index) => `source-${index + 1}`);
  expect(listParts()).toEqual([kit, ben, anna]);
});

test('constrainGrid retains dragged lines, the downbeat, metres and keys at any tempo', () => {
  const createGrid = (tempo) =>
    extractGrid(toResult({ notes: [], sources: [], duration: 30, tempo }));
  const property = fc.property(
    fc.integer({ min: 50, max: 220 }),
    fc.integer({ min: 0, max: 8 }),
    fc.integer({ min: -6, max: 6 }),
    fc.constantFrom('3/4', '6/8', '5/4'),
    (tempo, halfBeats, tenths, metre) => {
      const document = openDocument([createNote(0, 1, 60)], { duration: 30 });
      const findBar = (seconds) => document.timeline.value.findBar(seconds);
      editGrid(document, startBarAt, halfBeats / 4);
      const draggedLine = findBar(8).start + tenths / 10;
      editGrid(document, moveBarLine, findBar(8).start, draggedLine);
      const metreLine = findBar(16).start;
      editGrid(document, changeFromBar, findBar(16), { metre });
      editGrid(document, changeFromBar, findBar(23), { key: 'D major' });
      document.run('Tempo', { grid: constrainGrid(createGrid(tempo), document.gridState.value) });

      const { beats, downbeats } = document.grid.value;
      expect(beats.slice(1).every((time, index) => time > beats[index])).toBe(true);
      for (const line of [halfBeats / 4, draggedLine])
        expect(downbeats).toContainEqual(expect.closeTo(line, 2));
      const firstInMetre = document.timeline.value.findBar(metreLine + 31 / tempo);
      expect(Math.abs(firstInMetre.start - metreLine)).toBeLessThan(31 / tempo);
      expect([firstInMetre.timeSignature, findBar(29).timeSignature]).toEqual([metre, metre]);
      expect([findBar(10).key, findBar(29).key]).toEqual(['C major', 'D major']);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('transposeGrid spells keys and chords with the fewest accidentals', () => {
  const transpose = (key, name, label, semitones) => {
    const grid = { key, keys: [{ time: 0, value: key }], chords: [{ start: 0, name, label }] };
    const { keys, chords } = transposeGrid(grid, semitones);
    return [keys[0].value, chords[0].name, chords[0].label];
  };
  expect(transpose('C major', 'Bm7b5/F', 'B:hdim7/b5', 1)).toEqual([
    'Db major',
    'Cm7b5/Gb',
    'C:hdim7/b5',
  ]);
  expect(transpose('Eb major', 'Eb/G', 'Eb:maj/3', 1)).toEqual(['E major', 'E/G#', 'E:maj/3']);
  expect(transpose('A minor', 'E7', 'E:7', -1)).toEqual(['G# minor', 'D#7', 'D#:7']);
});

test('ChordTracker ignores passing notes and incomplete strums, and spells chords in the key', async () => {
  const chords = [
    [40, 47, 52, 56],
    [45, 52, 57, 61],
    [47, 54, 59, 63],
    [44, 51, 56, 59],
    [45, 52, 57, 60],
    [45, 52, 57],
  ];
  // Each chord has four strums, of which the third lacks its bass, and then a passing note.
  const notes = chords
    .flatMap((pitches, bar) => [
      ...[0, 1, 2, 3].flatMap((beat) =>
        pitches
          .slice(Number(beat === 2))
          .map((pitch) => createNote(2 * bar + beat / 2, 2 * bar + beat / 2 + 0.3, pitch)),
      ),
      createNote(2 * bar + 1.85, 2 * bar + 1.95, 55),
    ])
    .slice(0, -1);
  const [tracker, names] = [new ChordTracker(), []];
  for (let processedSeconds = 0.05; processedSeconds < 15; processedSeconds += 0.05) {
    const started = notes.filter(({ start }) => start < processedSeconds);
    const name = await tracker.update({ notes: started, processedSeconds });
    if (name !== names.at(-1)) names.push(name);
  }
  expect(names).toEqual(['E', 'A', 'B', 'G#m', 'Am', 'A5', undefined]);
});
