import tonejs from '@tonejs/midi';
import * as fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { parseMidi } from 'midi-file';
import { fromMidi, toCsv, toMidi, toMusicXml, toSheet, toSvg } from '../../dist/node.js';
import { createNote, createSequence } from '../support/scores.js';

const piano = [{ name: 'piano', program: 0 }];
const writeAndParse = (score, options) =>
  new tonejs.Midi(toMidi({ sources: piano, ...score }, options));

function listEvents(score, options, ...types) {
  const [track] = parseMidi(toMidi({ sources: piano, ...score }, options)).tracks;
  return track.filter(({ type }) => types.includes(type));
}

describe('MIDI', () => {
  test('note times and downbeats are preserved through an hour of varying tempo', () => {
    const beats = createSequence(7300, 0.5, 0.37).map((time) => time + 0.3 * Math.sin(time / 5));
    const downbeats = beats.filter((_, beat) => beat % 3 === 1);
    const notes = createSequence(500, 7.2113, 0.01).map((start) =>
      createNote(start, start + 0.3, 60),
    );
    const { header, tracks } = writeAndParse({ notes, beats, downbeats, metre: 3 });
    const errors = tracks[0].notes.map(({ time }, index) => Math.abs(time - notes[index].start));
    expect(errors).toHaveLength(notes.length);
    expect(Math.max(...errors)).toBeLessThan(0.001);
    expect(header.timeSignatures.at(-1).timeSignature).toEqual([3, 4]);
    // The first bar is the lead-in.
    const lastBar = (1 + 2400) * 3 * header.ppq;
    expect(header.ticksToSeconds(lastBar)).toBeCloseTo(downbeats[2400], 2);
  });

  test('a track of 20,000 notes round-trips', () => {
    const notes = createSequence(20000, 0.2).map((start, index) =>
      createNote(start, start + 0.1, 40 + (index % 50)),
    );
    const [track] = writeAndParse({ notes }).tracks;
    expect(track.notes.map(({ midi }) => midi)).toEqual(notes.map(({ pitch }) => pitch));
    expect(track.notes.at(-1).time).toBeCloseTo(notes.at(-1).start, 2);
  });

  test('a constant tempo is one event after any lead-in, and the key is written', () => {
    const score = {
      notes: [createNote(1, 20, 60)],
      beats: createSequence(30, 0.8, 0.2),
      key: 'D major',
    };
    // The 0.2 s before the first downbeat lengthen the first beat.
    expect(writeAndParse(score).header.tempos.map(({ bpm }) => bpm)).toEqual([60, 75]);
    const { header } = writeAndParse(score, { alignToBar: true });
    expect(header.tempos.map(({ bpm }) => bpm)).toEqual([75]);
    expect(header.keySignatures).toMatchObject([{ key: 'D', scale: 'major' }]);
  });

  test('a note-off precedes the note-on of an overlapping repeat', () => {
    const events = listEvents(
      { notes: [createNote(0, 0.7, 60), createNote(0.5, 1, 60)] },
      {},
      'noteOn',
      'noteOff',
    );
    expect(events.map(({ type }) => type)).toEqual(['noteOn', 'noteOff', 'noteOn', 'noteOff']);
  });

  test('an empty score gives a valid file with one track', () => {
    const { tracks } = parseMidi(toMidi({ notes: [], sources: piano }));
    expect(tracks.map((track) => track.at(-1).type)).toEqual(['endOfTrack']);
  });

  test('source names and programs round-trip', () => {
    const sources = [...piano, { name: '二胡 é', program: 110 }];
    const notes = [createNote(0, 1, 60), createNote(1, 2, 62, { source: 1 })];
    expect(fromMidi(toMidi({ notes, sources }))).toMatchObject({
      sources,
      notes: notes.map((note) => ({
        ...note,
        start: expect.closeTo(note.start),
        end: expect.closeTo(note.end),
      })),
    });
  });

  test('quantise snaps onsets to sixteenths and triplets', () => {
    const starts = [0.01, 0.135, 0.24, 0.38, 0.51, 0.66, 0.84, 0.99];
    const { header, tracks } = writeAndParse(
      { notes: starts.map((start, index) => createNote(start, start + 0.1, 60 + index)) },
      { quantise: true },
    );
    expect(tracks[0].notes.map(({ ticks }) => (12 * ticks) / header.ppq)).toEqual([
      0, 3, 6, 9, 12, 16, 20, 24,
    ]);
  });

  test('a bend returns to centre, and never affects another note', () => {
    const bend = [0, 50, 100];
    const notes = [
      createNote(0, 1.03, 60, { bend }),
      createNote(1, 2, 62),
      createNote(3, 4, 64, { bend }),
      createNote(3, 4, 67),
    ];
    const formatEvents = (options) =>
      listEvents({ notes }, options, 'noteOn', 'pitchBend')
        .map(({ channel, noteNumber, value }) => `${channel}:${noteNumber ?? `~${value}`}`)
        .join(' ');
    expect(formatEvents({})).toBe('0:~0 0:60 0:~2048 0:~4096 0:~0 0:62 0:64 0:67');
    expect(formatEvents({ mpe: true })).toBe(
      '1:~0 1:60 1:~2048 1:~4096 2:62 1:~0 3:~0 3:64 4:67 3:~2048 3:~4096 3:~0',
    );
  });

  test('a key is released early only where the pedal sustains the note to its end', () => {
    const notes = [
      createNote(0, 2, 48, { release: 0.5 }),
      createNote(0.5, 3, 60, { release: 1 }),
      createNote(2.2, 2.5, 64, { release: 2.3 }),
    ];
    const score = { notes, sources: piano, pedal: [{ start: 0.4, end: 2 }] };
    expect(
      writeAndParse(score).tracks[0].notes.map(({ duration }) => +duration.toFixed(2)),
    ).toEqual([0.5, 2.5, 0.3]);
    expect(fromMidi(toMidi(score)).notes.map(({ end }) => +end.toFixed(2))).toEqual([2, 3, 2.5]);
  });
});

test('source names are escaped in every format', () => {
  const score = { notes: [createNote(1, 2, 62)], sources: [{ name: '=<b>,"&\u0001', program: 0 }] };
  expect(toCsv(score)).toBe(
    'start,end,pitch,velocity,confidence,source,instrument,release\n1,2,62,90,1,0,"\'=<b>,""&\u0001",2\n',
  );
  for (const xml of [toSvg(score), toMusicXml(score, { title: '</work>' })]) {
    expect(XMLValidator.validate(xml)).toBe(true);
    expect(xml).toContain('=&#60;b&#62;,&#34;&#38; ');
  }
});

test('toSvg gives each source a different colour', () => {
  const svg = toSvg({
    notes: [createNote(0, 1, 60), createNote(1, 2, 62, { source: 1 })],
    sources: [...piano, ...piano],
  });
  expect(new Set(svg.match(/fill="[^"]*" opacity/g)).size).toBe(2);
});

test.each([
  [{ notes: [createNote(2, 1, 60)] }, 'notes[0].end'],
  [{ notes: [createNote(NaN, 1, 60)] }, 'notes[0].start'],
  [{ notes: [createNote(0, 1, 200)] }, 'notes[0].pitch'],
  [{ notes: [createNote(0, 1, 60, { source: 1 })] }, 'notes[0].source'],
  [{ notes: [], beats: [1, 1] }, '"beats"'],
])('every writer names the invalid field of %j', (invalid, field) => {
  for (const write of [toMidi, toCsv, toSvg, toMusicXml])
    expect(() => write({ sources: piano, ...invalid })).toThrow(field);
});

test('a sparse list is rejected', () => {
  expect(() => toCsv({ notes: [], sources: piano, beats: Array(2) })).toThrow('"beats"');
});

describe('CSV', () => {
  const writeName = (name) =>
    toCsv({ notes: [createNote(0, 1, 60)], sources: [{ name, program: 0 }] });

  test('the last column is the release, or else the end', () => {
    const notes = [createNote(0, 2, 60, { release: 0.5 }), createNote(2, 3, 62)];
    expect(toCsv({ notes, sources: piano }).split('\n').slice(1)).toEqual([
      '0,2,60,90,1,0,piano,0.5',
      '2,3,62,90,1,0,piano,3',
      '',
    ]);
  });

  test('no cell starts a formula, for any separator', () => {
    const anyName = fc.array(fc.constantFrom(...'=+-@,;|\t\n\r "x1'), { maxLength: 8 });
    const property = fc.property(anyName, (characters) => {
      const csv = writeName(characters.join(''));
      for (const cell of csv.split(/[,;|\t\r\n]/)) expect(cell).not.toMatch(/^[\s"]*[=+\-@]/);
      for (const cell of csv.split(/\s/)) expect(cell).not.toMatch(/^"*[=+\-@]./);
    });
    fc.assert(property, { seed: 1, numRuns: 1000, examples: [[[...'x;=1+1']]] });
  });

  test.each(['source-1', 'Violin - solo', 'piano + voice'])('the name %j is unchanged', (name) => {
    expect(writeName(name)).toContain(`,${name},`);
  });
});

test.each([
  ['toSvg', toSvg],
  ['toCsv', toCsv],
])('%s rejects an unknown option, and works as a map() callback', (_, write) => {
  const score = { notes: [createNote(0, 1, 60)], sources: piano };
  expect(() => write(score, { zoom: 800 })).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION', message: expect.stringContaining('"zoom"') }),
  );
  expect([score].map(write)).toEqual([write(score, {})]);
});

describe('limits on long silences', () => {
  const lateNote = createNote(23 * 3600, 23 * 3600 + 1, 60);
  const sources = Array(16).fill({ name: 'flute', program: 73 });

  test.each([toMusicXml, toSheet])('sheet music is rejected by bars times staves (%#)', (write) => {
    expect(() => write({ notes: [createNote(0, 1, 60), lateNote], sources })).toThrow(
      expect.objectContaining({
        code: 'BAD_NOTES',
        message: expect.stringMatching(/41401 bars on 16 staves.*250000/),
      }),
    );
  });

  test('silence before the first note does not count', () => {
    expect(toSheet({ notes: [lateNote], sources }).bars).toHaveLength(1);
  });

  test.each([
    { notes: [lateNote], tempo: 1000 },
    { notes: [lateNote], beats: [0, 0.02] },
    { notes: [], beats: [80_000, 80_000.02] },
  ])('every writer with bars rejects more than 500,000 beats (%#)', (fields) => {
    for (const write of [toMidi, toSvg, toMusicXml])
      expect(() => write({ sources: piano, ...fields })).toThrow('the limit is 500000');
  });
});
