import { DICTIONARY_METHODS } from '../learning/train.js';
import { METHODS } from '../notes/transcribe-options.js';
import { FORMATS } from './formats.js';

export interface Flag {
  /** How the value is parsed. A `boolean` flag takes no value. */
  kind: 'string' | 'number' | 'integer or string' | 'list' | 'range' | 'boolean';
  /** Stands for the value in `--help`. */
  placeholder?: string;
  /** The one-letter alias. */
  short?: string;
  help: string;
}

/** By flag name, without the leading dashes. */
export type Flags = Record<string, Flag>;

const defineStringFlag = (placeholder: string, help: string): Flag => ({
  kind: 'string',
  placeholder,
  help,
});
const defineNumberFlag = (placeholder: string, help: string): Flag => ({
  kind: 'number',
  placeholder,
  help,
});
const defineBooleanFlag = (help: string): Flag => ({ kind: 'boolean', help });

const seed = defineNumberFlag('N', 'Seed of the random number generator (default: 1)');
const output = { ...defineStringFlag('FILE', 'The output file'), short: 'o' };
const dictionary = defineStringFlag(
  'FILE',
  'A dictionary from train or calibrate (default: built in)',
);
const eigeninstruments = defineStringFlag(
  'FILE',
  'Eigeninstruments from train-instruments (default: built in)',
);

const range: Flag = {
  kind: 'range',
  placeholder: 'START-END',
  help: 'Analyse only this part of the audio, such as 1:05-1:40',
};

const outputDirectory = defineStringFlag('DIR', 'Output directory (default: that of each input)');
const jobs = defineNumberFlag('N', 'Maximum number of cores (default: up to 4)');

/** The flags of every command that writes notes. */
function defineOutputFlags(defaultFormat: string): Flags {
  const formats = FORMATS.map(({ name }) => name).join(', ');
  return {
    'out-dir': outputDirectory,
    format: { kind: 'list', placeholder: 'A,B', help: `${formats} (default: ${defaultFormat})` },
    parts: {
      kind: 'list',
      placeholder: 'A,B',
      help: 'Write only the notes of these sources: names, roles or indices from 0',
    },
    'split-parts': defineBooleanFlag('Also write mid, musicxml, csv and svg for each part'),
    'align-to-bar': defineBooleanFlag(
      "Start the MIDI, stems, click and beats at the first note's bar",
    ),
    'audio-format': defineStringFlag('NAME', 'Stems and click track: wav (default) or flac'),
    'bit-depth': defineNumberFlag(
      'N',
      '16, 24, or 32 for floats (default: 32 for wav, 24 for flac)',
    ),
    quantise: defineBooleanFlag('Quantise MIDI notes to subdivisions of the beat'),
    mpe: defineBooleanFlag('Give each MIDI note a channel, so that notes in chords can bend'),
    'no-bends': defineBooleanFlag('Omit pitch bends from MIDI'),
    title: defineStringFlag(
      'TEXT',
      "Title of the MusicXML or chord chart (default: the file's name)",
    ),
    'lead-sheet': defineBooleanFlag('Write only the melody and its chords in MusicXML'),
    'concert-pitch': defineBooleanFlag('Write transposing instruments at concert pitch'),
    transpose: defineNumberFlag('N', 'Transpose the MusicXML or chord chart by N semitones'),
    'shortest-value': defineNumberFlag('N', 'Shortest note value in MusicXML: 4, 8, 16 or 32'),
    'no-tuplets': defineBooleanFlag('Round tuplets to plain note values in MusicXML'),
    ornaments: defineBooleanFlag('Keep ornaments in MusicXML, even with --shortest-value'),
    'no-ornaments': defineBooleanFlag('Omit trills, mordents, grace notes and rolls in MusicXML'),
    'chord-symbols': defineBooleanFlag('Always write chord symbols in MusicXML'),
    'no-chord-symbols': defineBooleanFlag('Omit chord symbols in MusicXML'),
    slashes: defineBooleanFlag('Fill empty bars under chord symbols with slashes in MusicXML'),
    'chord-diagrams': defineBooleanFlag('Add guitar diagrams to chord symbols in MusicXML'),
    'no-tablature': defineBooleanFlag('Omit the tablature of guitars and basses'),
    tuning: defineStringFlag(
      'NOTES',
      'Guitar or bass tuning from the lowest string, such as DADGAD',
    ),
    capo: {
      kind: 'integer or string',
      placeholder: 'FRET|auto',
      help: 'Capo position of a guitar, or "auto" for the easiest chord chart',
    },
    simplify: defineBooleanFlag(
      'Write only triads in a chord chart (cho or txt), at most two in a bar',
    ),
  };
}

const BAR_FLAGS: Flags = {
  metre: {
    kind: 'integer or string',
    placeholder: 'N|N/D',
    help: 'Time signature, such as 3, 5 or 6/8',
  },
  key: defineStringFlag('NAME', 'Key, such as "G major" or F#m'),
  downbeat: defineNumberFlag('SECONDS', 'Time at which any one bar begins'),
};

const RHYTHM_FLAGS: Flags = {
  tempo: defineNumberFlag('BPM', 'Overrides the detected tempo'),
  ...BAR_FLAGS,
  steady: defineBooleanFlag('Use a constant tempo'),
};

export const SCORE_FLAGS: Flags = { ...defineOutputFlags('musicxml'), ...RHYTHM_FLAGS, jobs };

export const EXPORT_FLAGS: Flags = { ...defineOutputFlags('mid'), ...BAR_FLAGS };

export const TRANSCRIBE_FLAGS: Flags = {
  ...defineOutputFlags('mid'),
  range,
  instruments: {
    kind: 'list',
    placeholder: 'A,B',
    help: 'Sources to extract: melody, bass, drums, other, or see "eigennote instruments"',
  },
  sources: {
    kind: 'integer or string',
    placeholder: 'N|auto',
    help: 'Number of sources, or "auto" to detect them',
  },
  ...RHYTHM_FLAGS,
  sensitivity: defineNumberFlag('X', 'From 0 to 1; higher gives more notes (default: 0.5)'),
  'shortest-note': defineNumberFlag('SECONDS', 'Omit shorter notes'),
  'lowest-pitch': defineNumberFlag('N', 'Omit notes below this MIDI number'),
  'highest-pitch': defineNumberFlag('N', 'Omit notes above this MIDI number'),
  'keep-analysis': defineBooleanFlag('Add the data that pickNotes() needs to the JSON'),
  'keep-activations': defineBooleanFlag("Add the solver's activations to the JSON"),
  dictionary,
  adapt: defineBooleanFlag('Refit the dictionary to each recording, and transcribe again'),
  live: defineBooleanFlag("Use the microphone's low-latency path"),
  jobs,
  eigeninstruments,
  method: defineStringFlag('NAME', METHODS.join(', ')),
  threshold: defineNumberFlag('X', 'Threshold of the method "threshold", or γ of PET'),
  alpha: defineNumberFlag('X', "PET's sparsity of P(s|p,t)"),
  beta: defineNumberFlag('X', "PET's sparsity of P(p|t)"),
  joint: defineBooleanFlag("Add PET's P(p,t|s) to the JSON"),
  iterations: defineNumberFlag('N', "Iteration count of the solver, or of PET's EM"),
  tolerance: defineNumberFlag('X', 'Stop the solver when an update gains less than this fraction'),
  start: defineStringFlag('NAME', 'Solver initialisation: projection or random'),
  seed,
};

export const SEPARATE_FLAGS: Flags = {
  ...TRANSCRIBE_FLAGS,
  stems: defineNumberFlag('4|2', 'Write vocals, drums, bass and other; or vocals and other'),
  minus: {
    kind: 'list',
    placeholder: 'A,B',
    help: 'Write these sources, and the play-along without them',
  },
  notes: defineStringFlag('FILE', 'Separate by the notes of this MIDI, MusicXML or JSON file'),
};

export const COMPARE_FLAGS: Flags = {
  reference: defineStringFlag('FILE', 'The notes of the piece, as MIDI, MusicXML or JSON'),
  'out-dir': outputDirectory,
  format: { kind: 'list', placeholder: 'json', help: 'The only format' },
  range,
  live: defineBooleanFlag('Use the low-latency path, and estimate positions from the past alone'),
  dictionary,
  jobs,
};

export const TRAIN_FLAGS: Flags = {
  output,
  method: defineStringFlag('NAME', `${DICTIONARY_METHODS.join(', ')} (default: skeleton)`),
  spectrum: defineStringFlag('NAME', "bands, or the poster's linear"),
  rank: defineNumberFlag('K', 'Rank of the randomized SVD'),
  rows: defineNumberFlag('R', 'Rows to keep, for cur and skeleton'),
  columns: defineNumberFlag('C', 'Columns to keep, for cur, columns and skeleton'),
  selection: defineStringFlag('NAME', 'Column selection: clusters or leverage'),
  seed,
};

export const TRAIN_INSTRUMENTS_FLAGS: Flags = {
  output,
  rank: defineNumberFlag('K', 'Number of eigeninstruments (default: 30)'),
  seed,
};
export const CALIBRATE_FLAGS: Flags = { output, dictionary };
export const INSTRUMENTS_FLAGS: Flags = { eigeninstruments };
