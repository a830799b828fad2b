// Reads one part's measures in written order. Offsets and durations are in quarter notes.
import { MAX_KEY_FIFTHS, type Key } from '../../model/keys.js';
import { parseTimeSignature, type TimeSignature } from '../../model/time-signatures.js';
import { rejectFile } from './limits.js';
import type { PartMeasure, WrittenNote } from './types.js';
import {
  findAll,
  findChild,
  getChildNumber,
  getChildText,
  parseNumber,
  type XmlElement,
} from './xml-tree.js';

/** The index of a step is its pitch class. */
const STEPS = 'C D EF G A B';

/** The index of a name is log2 of its note value, plus 1. */
const BEAT_UNITS = ['breve', 'whole', 'half', 'quarter', 'eighth', '16th', '32nd'];

/** The velocity of `dynamics="100"`, which MusicXML defines as forte. */
const FORTE_VELOCITY = 90;

/** MuseScore's velocities, for files that state a dynamic without its sound. */
const VELOCITIES = { ppp: 16, pp: 33, p: 49, mp: 64, mf: 80, f: 96, ff: 112, fff: 126 };

/** General MIDI drum notes by staff position, for files that assign none. The default is a snare. */
const DRUM_NOTES = { D4: 44, E4: 35, F4: 36, A4: 43, D5: 47, E5: 48, F5: 51, G5: 42, A5: 49 };
const SNARE_NOTE = 38;

function lookUp(table: Record<string, number>, key = ''): number | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Converts a `dynamics` attribute. 0, which mutes printed notes, counts as absent. */
function readVelocity(element: XmlElement | undefined): number | undefined {
  const percent = parseNumber(element?.attributes.dynamics) ?? 0;
  return percent > 0
    ? Math.max(1, Math.min(127, Math.round((FORTE_VELOCITY * percent) / 100)))
    : undefined;
}

/** Returns a metronome mark in quarter notes per minute. Of a range such as `c. 60-66`, the first. */
function readMetronome(metronome: XmlElement | undefined): number | undefined {
  const unitIndex = BEAT_UNITS.indexOf(getChildText(metronome, 'beat-unit') ?? '');
  const [perMinute] = /\d+([.,]\d+)?/.exec(getChildText(metronome, 'per-minute') ?? '') ?? [];
  if (unitIndex < 0 || !perMinute) return undefined;
  const dotFactor = 2 - 0.5 ** findAll(metronome, 'beat-unit-dot').length;
  return +perMinute.replace(',', '.') * dotFactor * 2 ** (3 - unitIndex);
}

/** An additive signature, such as 3+2/8 or 2/4+3/8, is summed. */
function readTimeSignature(time: XmlElement): TimeSignature | undefined {
  const units = findAll(time, 'beat-type').map(({ text }) => +text);
  const unit = units.reduce((max, value) => Math.max(max, value), 0);
  const count = findAll(time, 'beats')
    .flatMap(({ text }, index) =>
      text.split('+').map((term) => (+term * unit) / (units[index] ?? 0)),
    )
    .reduce((sum, term) => sum + term, 0);
  return parseTimeSignature(`${count}/${unit}`);
}

/** Returns the key that sounds `semitones` above `key`, or undefined for a non-traditional key. */
function readConcertKey(key: XmlElement | undefined, semitones: number): Key | undefined {
  const writtenFifths = getChildNumber(key, 'fifths');
  if (writtenFifths === undefined) return undefined;
  const shift = 7 * semitones - 12 * Math.round((7 * semitones) / 12);
  const fifths = Math.round(writtenFifths + shift);
  return {
    fifths: Math.abs(fifths) > MAX_KEY_FIFTHS ? fifths - 12 * Math.round(fifths / 12) : fifths,
    minor: /^(minor|aeolian)$/.test(getChildText(key, 'mode') ?? ''),
  };
}

/** Returns a valid string and fret, or no fields. */
function readFingering(note: XmlElement): Pick<WrittenNote, 'string' | 'fret'> {
  const [technical] = findAll(note, 'notations', 'technical');
  const [string = 0, fret = -1] = ['string', 'fret'].map((name) => getChildNumber(technical, name));
  const isValid = string >= 1 && string <= 12 && fret >= 0 && fret <= 36;
  return isValid ? { string: Math.floor(string), fret: Math.floor(fret) } : {};
}

/** Reads the `measure` elements of one part, and tracks the state that spans them. */
export class PartReader {
  readonly #drumNotes: Map<string | undefined, number>;
  #divisions = 1;
  /** Semitones from written to sounding pitch, by staff number. The key '' covers all staves. */
  readonly #transpositions = new Map<string, number>();
  #key: XmlElement | undefined;
  #measureNumber = '';
  #cursor = 0;
  /** The offset of the latest note, which the other notes of its chord share. */
  #chordOffset = 0;
  #graceGroup = { size: 0 };

  /** `drumNotes` maps the IDs of the part's instruments to General MIDI drum notes. */
  constructor(drumNotes: Map<string | undefined, number>) {
    this.#drumNotes = drumNotes;
  }

  readMeasure({ attributes, children = [] }: XmlElement): PartMeasure {
    const measure: PartMeasure = { duration: 0, notes: [], tempi: [], velocities: [], pedal: [] };
    this.#measureNumber = attributes.number?.slice(0, 20) ?? '?';
    [this.#cursor, this.#chordOffset, this.#graceGroup] = [0, 0, { size: 0 }];
    for (const element of children) {
      const { name } = element;
      if (name === 'note') this.#readNote(element, measure);
      else if (name === 'attributes') this.#readAttributes(element, measure);
      else if (name === 'direction') this.#readDirection(element, measure);
      else if (name === 'sound') this.#readDirection({ ...element, children: [element] }, measure);
      else if (name === 'backup' || name === 'forward') {
        const duration = this.#readDuration(element);
        // Rounded tuplet durations can sum to less than the backup that follows them.
        this.#cursor = Math.max(0, this.#cursor + (name === 'backup' ? -duration : duration));
        this.#graceGroup = { size: 0 };
      }
      measure.duration = Math.max(measure.duration, this.#cursor);
    }
    return measure;
  }

  /** Returns the number in the child `name` of `element`. Throws BAD_NOTES if it is not valid. */
  #requireNumber(element: XmlElement, name: string, isValid: (value: number) => boolean): number {
    const value = getChildNumber(element, name);
    if (value !== undefined && isValid(value)) return value;
    return this.#rejectChild(element, name);
  }

  #rejectChild(element: XmlElement, name: string): never {
    const text = getChildText(element, name);
    const problem =
      text === undefined ? `no <${name}>` : `the invalid <${name}> "${text.slice(0, 20)}"`;
    return rejectFile(`has ${problem} in a <${element.name}> of measure ${this.#measureNumber}`);
  }

  #readDuration(element: XmlElement): number {
    return this.#requireNumber(element, 'duration', (value) => value >= 0) / this.#divisions;
  }

  #getTransposition(staff = '1'): number {
    return this.#transpositions.get(staff) ?? this.#transpositions.get('') ?? 0;
  }

  #readAttributes(attributes: XmlElement, measure: PartMeasure): void {
    if (findChild(attributes, 'divisions'))
      this.#divisions = this.#requireNumber(attributes, 'divisions', (value) => value > 0);
    for (const transpose of findAll(attributes, 'transpose')) {
      const staff = transpose.attributes.number ?? '';
      if (!staff) this.#transpositions.clear();
      const octaves = getChildNumber(transpose, 'octave-change') ?? 0;
      this.#transpositions.set(staff, (getChildNumber(transpose, 'chromatic') ?? 0) + 12 * octaves);
    }
    const [time, key] = [findChild(attributes, 'time'), findChild(attributes, 'key')];
    if (time) measure.signature = readTimeSignature(time);
    // A part may state its transposition in a later `attributes` element than its key.
    this.#key = key ?? this.#key;
    measure.key = readConcertKey(this.#key, this.#getTransposition());
  }

  #readDirection(direction: XmlElement, { tempi, velocities, pedal }: PartMeasure): void {
    const offset = this.#cursor;
    const sound = findChild(direction, 'sound');
    const findMarks = (name: string): XmlElement[] => findAll(direction, 'direction-type', name);
    const tempo = parseNumber(sound?.attributes.tempo) ?? readMetronome(findMarks('metronome')[0]);
    if (tempo && tempo > 0) tempi.push({ offset, value: tempo });
    // An accent such as sfz applies to one note, so it does not set the level.
    const dynamic = findMarks('dynamics')[0]?.children?.[0]?.name;
    const velocity = readVelocity(sound) ?? lookUp(VELOCITIES, dynamic);
    if (velocity && !dynamic?.match(/[sz]|fp/)) velocities.push({ offset, value: velocity });
    const shift = (getChildNumber(direction, 'offset') ?? 0) / this.#divisions;
    for (const { type = '' } of findMarks('pedal').map(({ attributes }) => attributes))
      if (/^(start|change|stop)$/.test(type))
        pedal.push({ offset: Math.max(0, offset + shift), value: type !== 'stop' });
  }

  /** Returns the sounding pitch of `note`, with any microtone as a fraction. */
  #readPitch(note: XmlElement, pitch: XmlElement): number {
    const step = getChildText(pitch, 'step')?.toUpperCase() ?? '';
    if (!/^[A-G]$/.test(step)) this.#rejectChild(pitch, 'step');
    const octave = this.#requireNumber(pitch, 'octave', Number.isInteger);
    const alter = findChild(pitch, 'alter')
      ? this.#requireNumber(pitch, 'alter', Number.isFinite)
      : 0;
    const transposition = this.#getTransposition(getChildText(note, 'staff'));
    const value = 12 * (octave + 1) + STEPS.indexOf(step) + alter + transposition;
    return value >= 0 && value <= 127 ? value : this.#rejectChild(pitch, 'octave');
  }

  #readDrumNote(note: XmlElement, unpitched: XmlElement): number {
    const position = ['step', 'octave'].map((name) => getChildText(unpitched, `display-${name}`));
    return (
      this.#drumNotes.get(findChild(note, 'instrument')?.attributes.id) ??
      lookUp(DRUM_NOTES, position.join('')) ??
      SNARE_NOTE
    );
  }

  #readNote(note: XmlElement, { notes }: PartMeasure): void {
    const isGrace = !!findChild(note, 'grace');
    const duration = isGrace ? 0 : this.#readDuration(note);
    if (!findChild(note, 'chord')) {
      this.#chordOffset = this.#cursor;
      this.#cursor += duration;
      if (isGrace) this.#graceGroup.size++;
      else this.#graceGroup = { size: 0 };
    }
    const [pitch, unpitched] = [findChild(note, 'pitch'), findChild(note, 'unpitched')];
    // A cue shows another player's note, and a slash head only a rhythm.
    const isSilent = !!findChild(note, 'cue') || getChildText(note, 'notehead') === 'slash';
    const exactPitch = pitch
      ? this.#readPitch(note, pitch)
      : unpitched && this.#readDrumNote(note, unpitched);
    if (isSilent || exactPitch === undefined) return;
    const ties = [...findAll(note, 'tie'), ...findAll(note, 'notations', 'tied')];
    const hasTie = (type: string): boolean =>
      ties.some(({ attributes }) => attributes.type === type);
    const group = this.#graceGroup;
    notes.push({
      offset: this.#chordOffset,
      duration,
      pitch: Math.round(exactPitch),
      cents: Math.round(100 * (exactPitch - Math.round(exactPitch))) + 0,
      isDrum: !pitch,
      velocity: readVelocity(note),
      startsTie: hasTie('start'),
      stopsTie: hasTie('stop'),
      grace: isGrace ? { index: Math.max(0, group.size - 1), group } : undefined,
      ...readFingering(note),
    });
  }
}
