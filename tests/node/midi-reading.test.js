import * as fc from 'fast-check';
import { parseMidi } from 'midi-file';
import { EigennoteError, fromMidi, toMidi, toSheet } from '../../dist/node.js';
import {
  controlChange,
  createMidiFile,
  noteOff,
  noteOn,
  pitchBend,
  playPitches,
  programChange,
  setRpn,
  setTempo,
  sysEx,
  trackName,
} from '../support/midi-files.js';
import { closeToEach, createNote, createSequence } from '../support/scores.js';

const formatNotes = (bytes) =>
  fromMidi(bytes).notes.map(
    ({ pitch, start, end }) => `${pitch} ${+start.toFixed(2)}-${+end.toFixed(2)}`,
  );

const duet = {
  sources: [
    { name: 'flute', program: 73 },
    { name: 'cello', program: 42 },
  ],
  notes: createSequence(40, 0.25).map((start, index) =>
    createNote(start, start + 0.4, index % 2 ? 45 : 72 + (index % 7), { source: index % 2 }),
  ),
};
const bytes = Buffer.from(toMidi(duet));
const matchNotes = ({ notes }) =>
  notes.map((note) => ({
    ...note,
    start: expect.closeTo(note.start),
    end: expect.closeTo(note.end),
  }));

function createChunk(tag, content, order = 'BE') {
  const size = Buffer.alloc(4);
  size[`writeUInt32${order}`](content.length);
  return Buffer.concat([Buffer.from(tag), size, content]);
}

test.each([
  ['as an ArrayBuffer', new Uint8Array(bytes).buffer],
  [
    'with an unknown chunk',
    Buffer.concat([
      bytes.subarray(0, 14),
      createChunk('XFIH', Buffer.from('abc')),
      bytes.subarray(14),
    ]),
  ],
  ['with padding after it', Buffer.concat([bytes, Buffer.alloc(100, 0x1a)])],
  [
    'in RIFF',
    createChunk(
      'RIFF',
      Buffer.concat([Buffer.from('RMID'), createChunk('data', bytes, 'LE')]),
      'LE',
    ),
  ],
])('fromMidi reads a file %s like the plain file', (_, variant) => {
  expect(fromMidi(variant)).toMatchObject({ sources: duet.sources, notes: matchNotes(duet) });
});

test('fromMidi rejects a file truncated at any byte with BAD_NOTES', () => {
  const codes = createSequence(bytes.length, 1).map((length) => {
    try {
      return fromMidi(bytes.subarray(0, length)).notes.length;
    } catch (error) {
      return error.code;
    }
  });
  expect(new Set(codes)).toEqual(new Set(['BAD_NOTES']));
  expect(() => fromMidi(bytes.subarray(0, -20))).toThrow('truncated in track 2');
  expect(() => fromMidi('song.mid')).toThrow('Uint8Array or an ArrayBuffer');
});

test('fromMidi rejects a corrupted file, or returns notes that toMidi can write', () => {
  const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(damage, (changes) => {
    let score;
    try {
      score = fromMidi(changes.reduce((all, [index, value]) => all.with(index, value), bytes));
    } catch (error) {
      expect(error).toBeInstanceOf(EigennoteError);
      return;
    }
    expect(fromMidi(toMidi(score)).notes).toHaveLength(score.notes.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the tracks of a format 2 file are consecutive, each at its own tempo', () => {
  const tracks = [
    [setTempo(1e6), noteOn(0, 60), noteOff(50, 60)],
    [noteOn(0, 62), noteOff(50, 62)],
  ];
  expect(formatNotes(createMidiFile(tracks, { format: 2 }))).toEqual(['60 0-1', '62 1-1.5']);
});

test.each([
  [
    'presses of a key that overlap',
    [noteOn(0, 60), noteOn(50, 60), noteOff(50, 60), noteOff(50, 60)],
    ['60 0-1', '60 0.5-1.5'],
  ],
  [
    'a repeat whose note-on comes first',
    [noteOn(0, 60), noteOn(50, 60), noteOff(0, 60), noteOff(50, 60)],
    ['60 0-0.5', '60 0.5-1'],
  ],
  [
    'a doubled note',
    [noteOn(0, 60), noteOn(0, 60), noteOff(50, 60), noteOff(0, 60)],
    ['60 0-0.5', '60 0-0.5'],
  ],
  [
    'a repeat with no note-off before it',
    [noteOn(0, 60), noteOn(50, 60), noteOff(50, 60), noteOn(50, 60), noteOff(50, 60)],
    ['60 0-0.5', '60 0.5-1', '60 1.5-2'],
  ],
  [
    'All Notes Off',
    [noteOn(0, 60), noteOn(0, 64, 1), controlChange(50, 123, 0), noteOff(50, 64, 1)],
    ['60 0-0.5', '64 0-1'],
  ],
  [
    'All Notes Off under the pedal',
    [controlChange(0, 64, 127), noteOn(0, 60), controlChange(50, 123, 0), controlChange(50, 64, 0)],
    ['60 0-1'],
  ],
  [
    'All Sound Off under the pedal',
    [controlChange(0, 64, 127), noteOn(0, 60), controlChange(50, 120, 0), controlChange(50, 64, 0)],
    ['60 0-0.5'],
  ],
  [
    'a repeat under the pedal',
    [
      controlChange(0, 64, 127),
      noteOn(0, 60),
      noteOff(10, 60),
      noteOn(40, 60),
      noteOff(10, 60),
      controlChange(40, 64, 0),
    ],
    ['60 0-0.5', '60 0.5-1'],
  ],
])('note ends are correct for %s', (_, events, expected) => {
  expect(formatNotes(createMidiFile([events]))).toEqual(expected);
});

test.each(['latin1', 'utf8'])('fromMidi decodes a track name in %s', (encoding) => {
  const text = Buffer.from('Flûte à bec', encoding).toString('latin1');
  const { sources } = fromMidi(createMidiFile([[trackName(text), noteOn(0, 60), noteOff(9, 60)]]));
  expect(sources).toMatchObject([{ name: 'Flûte à bec' }]);
});

test("an MPE duet round-trips as two sources, with each program on its zone's manager", () => {
  const bend = [0, 25, 50, 75, ...Array(16).fill(100)];
  const bent = { ...duet, notes: duet.notes.with(2, { ...duet.notes[2], bend }) };
  const written = toMidi(bent, { mpe: true });
  expect(fromMidi(written)).toMatchObject({ sources: duet.sources, notes: matchNotes(bent) });
  const programs = parseMidi(written).tracks.map((track) =>
    track.find(({ type }) => type === 'programChange'),
  );
  expect(programs).toMatchObject([
    { channel: 0, programNumber: 73 },
    { channel: 15, programNumber: 42 },
  ]);
});

test('an MPE zone is one pitched source, including channel 10', () => {
  const zone = [controlChange(0, 101, 0), controlChange(0, 100, 6), controlChange(0, 6, 15)];
  const { sources, notes } = fromMidi(
    createMidiFile([
      [
        ...zone,
        noteOn(0, 60, 8),
        pitchBend(0, 128, 9),
        noteOn(0, 64, 9),
        noteOff(4, 60, 8),
        noteOff(0, 64, 9),
      ],
    ]),
  );
  expect(sources).toMatchObject([{ role: 'harmony' }]);
  expect(notes.map(({ bend }) => bend)).toEqual([undefined, [75, 75]]);
});

test.each([false, true])('drums round-trip on channel 10 (MPE: %s)', (mpe) => {
  const band = {
    sources: [{ name: 'kit', program: 0, role: 'drums' }, ...duet.sources],
    notes: [
      createNote(0, 0.1, 36),
      createNote(0.5, 1, 72, { source: 1 }),
      createNote(1, 2, 40, { source: 2 }),
    ],
  };
  const written = toMidi(band, { mpe });
  const drumChannelNotes = parseMidi(written)
    .tracks.flat()
    .filter(({ type, channel }) => type === 'noteOn' && channel === 9);
  expect(drumChannelNotes).toMatchObject([{ noteNumber: 36 }]);
  expect(fromMidi(written)).toMatchObject({
    sources: [
      { role: 'drums', family: 'drums' },
      { role: 'melody', family: 'sustained' },
      { role: 'bass' },
    ],
    notes: matchNotes(band),
  });
});

test("a piano's releases and pedal round-trip", () => {
  const notes = [createNote(0, 2, 48, { release: 0.5 }), createNote(1, 2, 60, { release: 1.2 })];
  const parsed = fromMidi(
    toMidi({
      notes,
      sources: [{ name: 'a', program: 0, family: 'piano' }],
      pedal: [{ start: 0.4, end: 2 }],
    }),
  );
  expect(parsed.notes.flatMap(({ release, end }) => [release, end])).toEqual(
    closeToEach([0.5, 2, 1.2, 2]),
  );
  expect(parsed.pedal).toEqual([{ start: expect.closeTo(0.4), end: expect.closeTo(2) }]);
});

const readSources = (tracks, options) => fromMidi(createMidiFile(tracks, options)).sources;
const readNotes = (...tracks) => fromMidi(createMidiFile(tracks)).notes;

describe('events', () => {
  /** Returns a file whose track has the raw bytes `eventBytes`, and then a note. */
  const createRawFile = (eventBytes) =>
    Buffer.concat([
      createChunk('MThd', Buffer.from([0, 0, 0, 1, 0, 50])),
      createChunk('MTrk', Buffer.from([...eventBytes, 0, 0x90, 60, 90, 50, 60, 0, 0, 0xff, 47, 0])),
    ]);

  test.each([
    ['an empty sequence number', [0, 0xff, 0x00, 0]],
    ['an empty port', [0, 0xff, 0x21, 0]],
    ['a time signature of three bytes', [0, 0xff, 0x58, 3, 4, 2, 24]],
    ['a tempo with a surplus byte', [0, 0xff, 0x51, 4, 0x07, 0xa1, 0x20, 0]],
    ['system common and real-time messages', [0, 0xf2, 1, 2, 0, 0xf8, 0, 0xf1, 3]],
  ])('a file with %s is read', (_, eventBytes) => {
    expect(formatNotes(createRawFile(eventBytes))).toEqual(['60 0-0.5']);
  });

  test.each([
    ['overruns the track', [0, 0xff, 0x01, 100]],
    ['precedes the first status byte', [0, 60, 90]],
    ['number 200', [0, 0x90, 200, 90]],
  ])('a damaged track is rejected with the cause: %s', (cause, eventBytes) => {
    expect(() => fromMidi(createRawFile(eventBytes))).toThrow(cause);
  });
});

describe('drum channels', () => {
  const GS_RESET = sysEx(0, 0x41, 0x10, 0x42, 0x12, 0x40, 0x00, 0x7f, 0x00, 0x41);
  const XG_RESET = sysEx(0, 0x43, 0x10, 0x4c, 0x00, 0x00, 0x7e, 0x00);
  const setGsDrums = (part, map) => sysEx(0, 0x41, 0x10, 0x42, 0x12, 0x40, 16 + part, 0x15, map, 0);
  const selectBank = (bank, channel) => [
    controlChange(0, 0, bank, channel),
    programChange(0, 0, channel),
  ];

  test.each([
    ['the GM2 drum bank', 0, selectBank(120, 0), 'drums'],
    ['the GM2 melodic bank', 9, selectBank(121, 9), 'piano'],
    ['the XG drum bank', 3, [XG_RESET, ...selectBank(127, 3)], 'drums'],
    ['the XG drum bank with no reset', 3, selectBank(127, 3), 'drums'],
    ['an XG melodic bank', 9, [XG_RESET, ...selectBank(0, 9)], 'piano'],
    ['the XG part mode', 3, [sysEx(0, 0x43, 0x10, 0x4c, 0x08, 3, 0x07, 2)], 'drums'],
    ['bank 0 outside XG', 9, selectBank(0, 9), 'drums'],
    ["GS's melodic bank 127", 3, [GS_RESET, ...selectBank(127, 3)], 'piano'],
    ['the GS drum switch', 10, [GS_RESET, setGsDrums(10, 2), ...selectBank(0, 10)], 'drums'],
    ['the GS drum switch of part 1', 0, [setGsDrums(1, 1)], 'drums'],
    ['the GS drum switch turned off', 9, [setGsDrums(0, 0)], 'piano'],
    ['a bank with no program change', 0, [programChange(0, 0), controlChange(0, 0, 120)], 'piano'],
  ])('after %s, channel index %i has the expected family', (_, channel, setup, family) => {
    expect(readSources([setup, playPitches([38], channel)])).toMatchObject([{ family }]);
  });

  test('a change of kit does not start a new source', () => {
    const track = [...playPitches([38], 9), programChange(0, 16, 9), ...playPitches([38], 9)];
    expect(readSources([track])).toMatchObject([{ family: 'drums' }]);
  });

  test('a reset restores the defaults only after the first note', () => {
    const track = [...selectBank(120, 0), GS_RESET, ...playPitches([38])];
    expect(readSources([[...track, GS_RESET, ...playPitches([38])]])).toMatchObject([
      { family: 'drums' },
      { family: 'piano' },
    ]);
  });
});

describe('program changes', () => {
  const playProgram = (program, pitch) => [programChange(0, program), ...playPitches([pitch])];
  const readPrograms = (...tracks) => {
    const { notes, sources } = fromMidi(createMidiFile(tracks));
    return {
      sourceCount: sources.length,
      programs: notes.map(({ source }) => sources[source].program),
    };
  };

  test('each program of a channel is one source', () => {
    expect(
      readPrograms([...playProgram(73, 72), ...playProgram(42, 48), ...playProgram(73, 74)]),
    ).toEqual({ sourceCount: 2, programs: [73, 42, 73] });
  });

  test('tracks that share a channel keep their own programs', () => {
    const cello = [...playProgram(42, 48), ...playPitches([50])];
    expect(readPrograms(cello, playProgram(73, 72))).toEqual({
      sourceCount: 2,
      programs: [42, 73, 42],
    });
  });

  test('a program change in a later track applies to notes at the same tick', () => {
    expect(readPrograms(playPitches([72, 74]), [programChange(0, 73)])).toEqual({
      sourceCount: 1,
      programs: [73, 73],
    });
  });
});

describe('tuning', () => {
  const selectNrpn = [controlChange(0, 99, 1), controlChange(0, 98, 8), controlChange(0, 6, 70)];

  test.each([
    ['coarse tuning', setRpn(2, 67), 63, 0],
    ['fine tuning', setRpn(1, 80, 0, 82), 60, 26],
    ['fine tuning beyond a quarter tone', setRpn(1, 16), 59, 25],
    ['master coarse tuning', [sysEx(0, 0x7f, 0x7f, 4, 4, 0, 62), ...setRpn(2, 65)], 59, 0],
    ['master fine tuning', [sysEx(0, 0x7f, 0x7f, 4, 3, 0, 48)], 60, -25],
    ['GS key shift', [sysEx(0, 0x41, 0x10, 0x42, 0x12, 0x40, 0x11, 0x16, 76, 0)], 72, 0],
    ['XG transpose', [sysEx(0, 0x43, 0x10, 0x4c, 0, 0, 6, 66)], 62, 0],
    ['coarse tuning and then an NRPN', [...setRpn(2, 67), ...selectNrpn], 63, 0],
    ['a transposition below pitch 0', setRpn(2, 0), 8, 0],
  ])('%s gives the sounding pitch', (_, setup, pitch, cents) => {
    expect(readNotes([...setup, ...playPitches([60])])).toMatchObject([{ pitch, cents }]);
  });

  test('drums are not transposed', () => {
    expect(readNotes([...setRpn(2, 67, 9), ...playPitches([38], 9)])).toMatchObject([
      { pitch: 38 },
    ]);
  });

  test('the bend range includes its cents', () => {
    const [note] = readNotes([...setRpn(0, 1, 0, 50), pitchBend(0, -8192), ...playPitches([60])]);
    expect(note.bend[0]).toBe(-150);
  });

  test("an MPE zone's members share a bend range, and add the manager's bend", () => {
    const notes = readNotes([
      ...setRpn(6, 7),
      ...setRpn(0, 12, 1),
      pitchBend(0, 4096, 2),
      ...playPitches([60], 2),
      pitchBend(0, 4096, 0),
      ...playPitches([62], 2),
    ]);
    expect(notes.map(({ bend }) => bend[0])).toEqual([600, 700]);
  });

  test('bend curves beyond the total limit are rejected', () => {
    const noteOns = createSequence(12, 1, 60).map((pitch) => noteOn(0, pitch));
    const track = [setTempo(16e6), pitchBend(0, 100), ...noteOns, noteOff(250_000, 60)];
    expect(() => readNotes(track)).toThrow('200 hours');
  });
});

test('the sostenuto pedal sustains only the keys that were held when it went down', () => {
  const captureBass = [noteOn(0, 36), controlChange(10, 66, 127), noteOff(10, 36)];
  const playTreble = [noteOn(0, 72), controlChange(5, 66, 127), noteOff(5, 72)];
  const track = [...captureBass, ...playTreble];
  expect(readNotes([...track, controlChange(70, 66, 0)])).toMatchObject([
    { pitch: 36, release: 0.2, end: 1 },
    { pitch: 72, end: 0.3 },
  ]);
  const pedalChanges = [
    controlChange(20, 64, 127),
    controlChange(50, 66, 0),
    controlChange(50, 64, 0),
  ];
  expect(formatNotes(createMidiFile([[...track, ...pedalChanges]]))).toEqual([
    '36 0-1.5',
    '72 0.2-0.3',
  ]);
});

describe('instruments on several tracks or channels', () => {
  const createTrack = (name, channel, pitches, program = 0) => [
    ...(name ? [trackName(name)] : []),
    programChange(0, program, channel),
    ...playPitches(pitches, channel),
  ];
  const [HIGH, LOW] = [
    [72, 74, 76],
    [48, 43, 48],
  ];
  const readNames = (...args) => readSources(...args).map(({ name }) => name);

  test.each([
    ['Piano right', 'Piano left', 1, 0, ['Piano']],
    ['Piano (R.H.)', 'Piano (L.H.)', 0, 0, ['Piano']],
    ['Right Hand', 'Left Hand', 1, 0, ['source-1']],
    ['Cembalo rechts', 'Cembalo links', 1, 6, ['Cembalo']],
    ['Piano', 'Piano', 1, 0, ['Piano']],
    ['Piano', '', 0, 0, ['Piano']],
    ['', '', 1, 0, ['source-1']],
    ['Piano 1', 'Piano 2', 1, 0, ['Piano 1', 'Piano 2']],
    ['Flute', 'Cello', 0, 0, ['Flute', 'Cello']],
    ['Guitar R', 'Guitar L', 1, 27, ['Guitar R', 'Guitar L']],
    ['Violin', 'Violin', 1, 40, ['Violin', 'Violin']],
    ['Guitar string 1', 'Guitar string 2', 1, 27, ['Guitar']],
  ])(
    'tracks %j and %j (channel %i, program %i) are %j',
    (first, second, channel, program, names) => {
      const tracks = [
        createTrack(first, 0, HIGH, program),
        createTrack(second, channel, LOW, program),
      ];
      expect(readNames(tracks)).toEqual(names);
      expect(readNotes(...tracks)).toHaveLength(6);
    },
  );

  test('two pianos with one name and register stay separate', () => {
    expect(readNames([createTrack('Piano', 0, HIGH), createTrack('Piano', 1, HIGH)])).toHaveLength(
      2,
    );
  });

  test('two hands are engraved on two staves', () => {
    const file = createMidiFile([createTrack('RH', 0, HIGH), createTrack('LH', 1, LOW)]);
    expect(toSheet(fromMidi(file)).parts.map(({ staves }) => staves.length)).toEqual([2]);
  });

  const createChannels = (pitches, program) =>
    pitches.flatMap((pitch, channel) => createTrack('', channel, [pitch], program));

  test.each([0, 1])('a guitar with a channel per string is one source in format %i', (format) => {
    const track = createChannels([64, 59, 55, 50, 45, 40], 27);
    expect(readSources([track], { format })).toMatchObject([{ program: 27 }]);
  });

  test('two guitars, or four violins, in a format 0 file stay separate', () => {
    expect(readSources([createChannels([64, 59], 27)], { format: 0 })).toHaveLength(2);
    expect(readSources([createChannels([76, 72, 67, 60], 40)], { format: 0 })).toHaveLength(4);
  });
});
