import { constants, deflateRawSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { analyseNotes, fromMusicXml, listBars, toMusicXml, toResult } from '../../dist/node.js';
import { createNote } from '../support/scores.js';
import { engraveStaves, formatRhythms } from '../support/sheets.js';

/** Returns a `note` element. `name` is a pitch such as `C#4`, and a quarter note has 12 divisions. */
function writeNote(name, duration = 12, markup = '') {
  const [, step, sharp, octave] = /(.)(#?)(.)/.exec(name);
  const pitch = `<step>${step}</step><alter>${sharp.length}</alter><octave>${octave}</octave>`;
  return `<note><pitch>${pitch}</pitch><duration>${duration}</duration>${markup}</note>`;
}

const writeTime = (count, unit) =>
  `<attributes><time><beats>${count}</beats><beat-type>${unit}</beat-type></time></attributes>`;
const writeDirection = (markup) =>
  `<direction><direction-type>${markup}</direction-type></direction>`;
const writeWords = (text) => writeDirection(`<words>${text}</words>`);
const writeEnding = (number, type = 'start') =>
  `<barline><ending number="${number}" type="${type}"/></barline>`;
const writeBackup = (duration) => `<backup><duration>${duration}</duration></backup>`;
const FORWARD = '<barline><repeat direction="forward"/></barline>';
const BACKWARD = '<barline><repeat direction="backward"/></barline>';
const [TIE_START, TIE_STOP] = ['<tie type="start"/>', '<tie type="stop"/>'];

/** Returns a document at 60 quarter notes per minute. Each part is a list of measure contents. */
function writeDocument(parts, { numbers = [], scoreParts = [] } = {}) {
  const header = '<attributes><divisions>12</divisions></attributes><sound tempo="60"/>';
  const writeMeasure = (content, index) =>
    `<measure number="${numbers[index] ?? index + 1}">${index ? '' : header}${content}</measure>\n`;
  const partList = parts.map(
    (_, id) => `<score-part id="P${id}">${scoreParts[id] ?? ''}</score-part>`,
  );
  const bodies = parts.map(
    (measures, id) => `<part id="P${id}">${measures.map(writeMeasure).join('')}</part>`,
  );
  return `<score-partwise><part-list>${partList.join('')}</part-list>${bodies.join('')}</score-partwise>`;
}

const readPart = (measures, options) => fromMusicXml(writeDocument([measures], options));
const formatNotes = ({ notes }) =>
  notes.map(({ pitch, start, end }) => `${pitch} ${+start.toFixed(2)}-${+end.toFixed(2)}`);
const createRejection = (text) =>
  expect.objectContaining({ code: 'BAD_NOTES', message: expect.stringContaining(text) });

describe('notes', () => {
  test('chords, voices and tuplets have their written times, and a unison is one note', () => {
    const upper = writeNote('C5', 24) + writeNote('E5', 24, '<chord/>');
    const lower = ['C5', 'B4', 'A4'].map((name) => writeNote(name, 4)).join('');
    const cue = writeNote('D4', 12, '<cue/>');
    expect(formatNotes(readPart([upper + writeBackup(24) + lower + cue]))).toEqual([
      '72 0-2',
      '76 0-2',
      '71 0.33-0.67',
      '69 0.67-1',
    ]);
  });

  test('a tie joins heads across bars and into a second ending', () => {
    const tied = writeNote('C4', 48, TIE_STOP);
    const score = readPart([
      writeNote('C4', 48, TIE_START),
      writeEnding(1) + tied + BACKWARD,
      writeEnding(2) + tied,
    ]);
    expect(formatNotes(score)).toEqual(['60 0-8', '60 8-16']);
  });

  test('grace notes precede the beat of their note', () => {
    const graces = ['D4', 'E4'].map((name) =>
      writeNote(name).replace(/<duration>.*<\/duration>/, '<grace/>'),
    );
    expect(formatNotes(readPart([writeNote('C4') + graces.join('') + writeNote('F4')]))).toEqual([
      '60 0-1',
      '62 0.88-0.94',
      '64 0.94-1',
      '65 1-2',
    ]);
  });

  test('a transposing instrument has its sounding pitch and key, and the program of its name', () => {
    const attributes =
      '<attributes><key><fifths>1</fifths></key><transpose><chromatic>-2</chromatic><octave-change>-1</octave-change></transpose></attributes>';
    const score = readPart([attributes + writeNote('G4', 48)], {
      scoreParts: ['<part-name>Tenor\nSaxophone</part-name>'],
    });
    expect(score).toMatchObject({
      notes: [{ pitch: 53 }],
      key: 'F major',
      sources: [{ name: 'Tenor Saxophone', program: 66 }],
    });
  });

  test("a violin's thirty-second notes and rests are engraved again as they were written", () => {
    const run = [...'CDEFGABA'].map((step) => writeNote(`${step}5`, 1.5)).join('');
    const rest = '<note><rest/><duration>6</duration></note>';
    const measure = `<sound tempo="120"/>${run}${writeNote('G5', 6)}${rest}${writeNote('C5', 24)}`;
    const [staff] = engraveStaves(
      readPart([measure], { scoreParts: ['<part-name>Violin</part-name>'] }),
    );
    expect(formatRhythms(staff)).toEqual([`${'32 '.repeat(8)}8 r8 2`]);
  });

  test('dynamics set velocities, and the pedal sustains a piano', () => {
    const [down, up] = ['start', 'stop'].map((type) => writeDirection(`<pedal type="${type}"/>`));
    const soft = writeDirection('<dynamics><p/></dynamics>');
    const score = readPart([
      down + writeNote('C4') + soft + writeNote('E4') + up + writeNote('G4'),
    ]);
    expect(score.notes.map(({ velocity, release, end }) => [velocity, release, end])).toEqual([
      [80, 1, 2],
      [49, 2, 2],
      [49, 3, 3],
    ]);
    expect(score.pedal).toEqual([{ start: 0, end: 2 }]);
  });
});

describe('timeline', () => {
  test('a metronome mark in one part applies to all, and a repeat restores the earlier tempo', () => {
    const mark = writeDirection(
      '<metronome><beat-unit>quarter</beat-unit><beat-unit-dot/><per-minute>c. 80</per-minute></metronome>',
    );
    const half = writeNote('C4', 24);
    const score = fromMusicXml(writeDocument([[half + half + BACKWARD], [half + mark + half]]));
    expect(score.notes.filter(({ source }) => source === 0).map(({ start }) => start)).toEqual([
      0, 2, 3, 5,
    ]);
  });

  test('a pickup and the short bar before a repeat sign form one bar', () => {
    const measures = [
      writeTime(3, 4) + writeNote('G4'),
      writeNote('C5', 36),
      writeNote('C5', 24) + BACKWARD,
      writeNote('G4'),
      writeNote('C5', 36),
    ];
    const score = readPart(measures, { numbers: [0, 1, 2, 'X1', 3] });
    expect(score.downbeats.slice(0, 5)).toEqual([1, 4, 7, 10, 13]);
    expect(listBars(score)[0]).toMatchObject({ number: 0, timeSignature: '3/4' });
    expect(score.notes.map(({ writtenBar }) => writtenBar)).toEqual([0, 1, 2, 0, 1, 2, 2, 3]);
    expect(score.writtenBars[4]).toEqual({ number: 1, pass: 2, start: 7, end: 10 });
  });

  const stop = writeEnding(1, 'stop');
  test.each([
    ['two repeats', ['', BACKWARD, '', FORWARD + BACKWARD], '1 2 1 2 3 4 4'],
    ['a repeat count', [BACKWARD.replace('/>', ' times="3"/>'), BACKWARD], '1 1 1 2 2'],
    [
      'endings',
      ['', writeEnding('1, 2'), stop + BACKWARD, writeEnding(3) + stop, BACKWARD],
      '1 2 3 1 2 3 1 4 5 5',
    ],
    ['a short bracket', ['', writeEnding(1) + stop, BACKWARD, writeEnding(2)], '1 2 3 1 4'],
    [
      'a repeat from a second ending',
      ['', writeEnding(1) + BACKWARD, FORWARD + writeEnding(2) + stop, BACKWARD],
      '1 2 1 3 4 3 4',
    ],
    [
      'da capo al fine',
      [
        '',
        writeEnding(1) + BACKWARD,
        `${writeEnding(2)}${stop}<sound fine="yes"/>`,
        '<sound dacapo="yes"/>',
      ],
      '1 2 1 3 4 1 3',
    ],
    [
      'dal segno al coda',
      [
        '',
        '<sound segno="a"/>',
        '<sound tocoda="b"/>',
        '<sound dalsegno="a"/>',
        `<sound coda="b"/>${BACKWARD}`,
      ],
      '1 2 3 4 2 3 5 5',
    ],
    [
      'marks that are only printed',
      ['', writeDirection('<segno/>') + writeWords('Fine'), writeWords('D.S. al Fine')],
      '1 2 3 2',
    ],
    [
      'dal segno inside a second ending',
      [
        writeDirection('<segno/>'),
        writeEnding(1) + BACKWARD,
        writeEnding(2) + writeDirection('<segno/>') + writeWords('Dal segno'),
        writeEnding(2, 'stop'),
      ],
      '1 2 1 3 1 3 4',
    ],
    [
      'two coda signs',
      [writeDirection('<coda/>'), writeWords('D.C. al Coda'), writeDirection('<coda/>')],
      '1 2 1 3',
    ],
  ])('%s unfold in playing order', (_, marks, expected) => {
    const { notes } = readPart(marks.map((mark) => writeNote('C4', 48) + mark));
    expect(notes.map(({ writtenBar }) => writtenBar).join(' ')).toBe(expected);
  });

  test('da capo returns to the start of its movement', () => {
    const measures = ['C4', 'D4', 'E4', 'F4'].map((name) => writeNote(name, 48));
    measures[3] += '<sound dacapo="yes"/>';
    const { notes } = readPart(measures, { numbers: [1, 2, 1, 2] });
    expect(notes.map(({ pitch }) => pitch)).toEqual([60, 62, 64, 65, 64, 65]);
  });
});

const SAMPLE = writeDocument(
  [
    [
      writeTime(6, 8) + writeNote('C4', 36, TIE_START),
      writeEnding(1) + writeNote('C4', 36, TIE_STOP) + BACKWARD,
      writeEnding(2) +
        writeNote('F#4', 18) +
        writeBackup(6) +
        writeNote('A4', 6) +
        writeWords('D.C.'),
    ],
  ],
  { scoreParts: ['<part-name>Flûte &amp; &#x1D11E;</part-name>'] },
);
const declareEncoding = (name) => `<?xml version="1.0" encoding="${name}"?>\r\n${SAMPLE}`;
const CONTAINER = '<container><rootfiles><rootfile full-path="b/é.xml"/></rootfiles></container>';
const SAMPLE_ARCHIVE = zipSync({
  'a.xml': strToU8('<other/>'),
  'b/é.xml': strToU8(SAMPLE),
  'META-INF/container.xml': strToU8(CONTAINER),
});

describe('files', () => {
  test.each([
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${SAMPLE}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${declareEncoding('UTF-16')}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${declareEncoding('UTF-16')}`, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(declareEncoding('ISO-8859-1'), 'latin1')],
    ['an .mxl archive', SAMPLE_ARCHIVE.slice().buffer],
    ['a ZIP archive without a container', zipSync({ 'a.MusicXML': strToU8(SAMPLE) })],
    [
      'a timewise document',
      SAMPLE.replace(/<\/?part( id="P0")?>/g, '')
        .replace(/(<measure .*?>)(.*)(<\/measure>)/g, '$1<part id="P0">$2</part>$3')
        .replaceAll('partwise', 'timewise'),
    ],
  ])('%s gives the same score', (_, input) => {
    const score = fromMusicXml(input);
    expect(score).toEqual(fromMusicXml(SAMPLE));
    expect(score.sources[0].name).toBe('Flûte & 𝄞');
  });

  test('analyseNotes detects MusicXML by its content, and keeps its bars', async () => {
    const { notes, writtenBars } = fromMusicXml(SAMPLE);
    for (const input of [SAMPLE_ARCHIVE, new Blob([SAMPLE])])
      expect(await analyseNotes(input)).toMatchObject({
        notes,
        writtenBars,
        timeSignatures: [{ value: '6/8' }],
      });
  });

  test.each([
    ['must be a string', {}],
    ['not well-formed XML at line 2', SAMPLE.replace('<ending', '</ending')],
    ['is empty', new Uint8Array()],
    ['root element <html>', '<html></html>'],
    ['invalid <step> "H" in a <pitch> of measure 3', SAMPLE.replace('>F<', '>H<')],
    ['invalid <divisions> "0"', SAMPLE.replace('<divisions>12', '<divisions>0')],
    ['declares an entity', `<!DOCTYPE score-partwise [<!ENTITY a "b">]>${SAMPLE}`],
    ['truncated ZIP', zipSync({ 'a.xml': strToU8(SAMPLE) }).subarray(0, 200)],
    ['no .musicxml or .xml entry', zipSync({ 'a.txt': strToU8('text') })],
    ['64 levels of nesting', '<a>'.repeat(100_000)],
    ['100000 bars', writeDocument([[BACKWARD.replace('/>', ' times="1e9"/>')]])],
    ['1000 jump marks', writeDocument([Array(1001).fill(writeWords('D.S.'))])],
    ['500000 beats', writeDocument([Array(2).fill(`<sound tempo="1e9"/>${writeNote('C4', 4e6)}`)])],
    ['24 hours', writeDocument([[writeNote('C4', 1e9)]])],
    ['200000000 bytes', new ArrayBuffer(200_000_001)],
  ])('rejects with "%s"', (message, input) => {
    expect(() => fromMusicXml(input)).toThrow(createRejection(message));
  });

  test('rejects an archive that expands past the limit, whatever its header states', () => {
    const block = deflateRawSync(Buffer.alloc(1e6), { finishFlush: constants.Z_FULL_FLUSH });
    const archive = Buffer.from(
      zipSync({ 'a.xml': [Buffer.concat(Array(230).fill(block)), { level: 0 }] }),
    );
    // Changes the entry's method from stored to deflated.
    archive[8] = 8;
    expect(() => fromMusicXml(archive)).toThrow(createRejection('bytes after decompression'));
  });
});

describe('properties', () => {
  const sources = [
    { name: 'piano', program: 0, family: 'piano' },
    { name: 'clarinet', program: 71 },
    { name: 'guitar', program: 25 },
    { name: 'drums', program: 0, role: 'drums' },
  ];

  test("toMusicXml's output has the pitches, onsets and sources of its input", () => {
    const line = fc.array(
      fc.record({ step: fc.integer({ min: 1, max: 9 }), pitch: fc.integer({ min: 55, max: 76 }) }),
      { minLength: 1, maxLength: 12 },
    );
    const listOnsets = ({ notes }) =>
      notes.map(({ source, start, pitch }) => `${source} ${start.toFixed(3)} ${pitch}`).sort();
    const property = fc.property(
      fc.tuple(line, line, line, line),
      fc.constantFrom(3, 4),
      fc.constantFrom('Eb major', 'F# minor'),
      (lines, metre, key) => {
        const notes = lines.flatMap((events, source) => {
          let end = 0;
          return events.map(({ step, pitch }) =>
            createNote(end, (end += step / 4), source === 3 ? 38 : pitch, { source }),
          );
        });
        const score = fromMusicXml(
          toMusicXml({ notes, sources, tempo: 120, metre, key }, { title: '<&>' }),
        );
        expect(listOnsets(score)).toEqual(listOnsets({ notes }));
        expect(score).toMatchObject({ sources, tempo: 120, metre, key, title: '<&>' });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  /** Expects a valid score or BAD_NOTES. */
  function expectScoreOrRejection(input) {
    let score;
    try {
      score = fromMusicXml(input);
    } catch (error) {
      return expect(error).toMatchObject({ code: 'BAD_NOTES' });
    }
    return expect(toResult(score).notes).toHaveLength(score.notes.length);
  }

  test('a document with mutated values gives a valid score or BAD_NOTES', () => {
    const tokens = SAMPLE.split(/(?<=[>"])([^<>"]+)(?=[<"])/);
    const value = fc.constantFrom(
      '',
      '0',
      '-1',
      '1',
      '0.001',
      '3',
      '2.5',
      '999',
      '1e300',
      '1e-300',
      'NaN',
      '__proto__',
      '&#x110000;',
      'stop',
    );
    const property = fc.property(
      fc.array(fc.tuple(fc.nat((tokens.length - 3) / 2), value), { minLength: 1, maxLength: 4 }),
      (edits) => {
        const mutated = [...tokens];
        for (const [index, text] of edits) mutated[2 * index + 1] = text;
        expectScoreOrRejection(mutated.join(''));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('a file with a mutated byte gives a valid score or BAD_NOTES', () => {
    const property = fc.property(
      fc.constantFrom(strToU8(SAMPLE), SAMPLE_ARCHIVE),
      fc.nat(),
      fc.nat(255),
      (bytes, index, value) => void expectScoreOrRejection(bytes.with(index % bytes.length, value)),
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
