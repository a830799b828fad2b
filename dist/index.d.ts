/**
 * The axes of a matrix that is indexed by `frame * pitchCount + pitch - lowestPitch`. Frame 0 is
 * centred on `start`, and the last frames lie up to 0.4 s past the end of the audio.
 */
export interface PitchGrid {
	/** With the option `range`: its start, in seconds. Otherwise the frames start at time zero. */
	start?: number;
	/** The duration of the analysed audio, in seconds. */
	duration: number;
	framesPerSecond: number;
	lowestPitch: number;
	pitchCount: number;
}
/** The solver's W, summed over the atoms of each pitch. */
export interface Activations extends PitchGrid {
	/** By frame and pitch, relative to the frame's element of `levels`. */
	values: Float32Array;
	/** By frame: the same sum for the atoms that model unpitched sound. */
	noise: Float32Array;
	/** By frame: the amplitude of the surrounding seconds, by which X is divided. */
	levels: Float32Array;
	/** By frame: the amplitude of the surrounding half minute, which is the reference for velocities. */
	overallLevels: Float32Array;
	/** Element i is the KL divergence D[X‖DW] after i updates, summed over all frames. */
	divergences: number[];
}
/** A row of a spectrum: a triangular filter over FFT bins, at A = 440 Hz. */
export interface Band {
	centreHz: number;
	halfWidthHz: number;
}
export interface Note {
	/** Seconds. */
	start: number;
	/** Seconds: when the sound stops. */
	end: number;
	/** Seconds, for piano only: when the key is released. The pedal may sustain the note until `end`. */
	release?: number;
	/** An integer MIDI note number; middle C is 60. For a drum, its General MIDI drum note. */
	pitch: number;
	/** The offset of the note's centre from `pitch`, after the correction by `tuningCents`. */
	cents: number;
	/** 1 to 127. */
	velocity: number;
	/** 0 to 1. */
	confidence: number;
	/** An index into `sources`. */
	source: number;
	/** For a note with a bend or vibrato: the offset from `pitch` in cents, every 20 ms from `start`. */
	bend?: number[];
	/** For guitars and basses. String 1 is the highest. */
	string?: number;
	fret?: number;
	/** Set by editors. Sheet music then notates the note's held duration, and does not infer one. */
	isLengthExact?: boolean;
	/** In live mode: the seconds of audio that had been pushed when the note-on was emitted. */
	reportedAt?: number;
}
export type Role = "melody" | "bass" | "harmony" | "drums";
/**
 * The sound production of a source. `plucked` includes mallet instruments, `sustained` is bowed or
 * blown, and `mixed` is several families or an unknown one.
 */
export type Family = "piano" | "plucked" | "sustained" | "sung" | "drums" | "mixed";
export interface Source {
	name: string;
	/** The General MIDI program, 0 to 127. */
	program: number;
	/** The instrument name that the caller specified, or the most probable one. */
	instrument?: string;
	role: Role;
	family: Family;
	/** For guitars and basses: the open strings from the lowest, such as `E1 A1 D2 G2`. */
	tuning?: string;
	capo?: number;
}
/** PET's distributions. Each list has one element for each source. */
export interface Joint extends PitchGrid {
	/** P(p,t|s), by frame and pitch. Each sums to 1. */
	sources: Float32Array[];
	/** The part of the spectrogram's sum that the source explains. It is proportional to P(s). */
	magnitudes: number[];
	/** P(k|s), the weight of each eigeninstrument, after the last iteration. `nmf` has none. */
	weights?: Float32Array[];
	/** Element i is the KL divergence from the spectrogram after i iterations. */
	divergences: number[];
}
/** A time interval, in seconds. */
export interface Span {
	start: number;
	end: number;
}
/** A value that applies from the downbeat at `time` seconds. A list's first also applies earlier. */
export interface Change<Value = string> {
	time: number;
	value: Value;
}
export interface Chord extends Span {
	/** In Harte's syntax, such as `A:min7`. */
	label: string;
	/** As on a lead sheet, such as `Am7`. */
	name: string;
	/** For a detected chord: the probability of its root and quality, 0 to 1. */
	confidence?: number;
}
export interface TimelineFields {
	/** The typical tempo, in felt beats per minute. `beats` has the local variation. */
	tempo: number;
	/** The most common number of felt beats per bar: 2 in 6/8. */
	metre: number;
	/** The main key, such as `G major` or `F# minor`. */
	key: string;
	/** The felt beats, in seconds, from within a beat of zero to past the end. */
	beats: number[];
	/** The subset of `beats` that start bars. */
	downbeats: number[];
	/** Each value is a time signature such as `6/8`. */
	timeSignatures: Change[];
	keys: Change[];
}
export interface Music extends TimelineFields {
	/** Whether beats are subdivided long-short. Sheet music notates them as even eighths. */
	swing: boolean;
	chords: Chord[];
	/** The intervals in which the piano's sustain pedal is down. */
	pedal: Span[];
}
/** The input of `pickNotes()`: all candidate notes. Those below the default threshold have `faint`. */
export interface Analysis {
	version: 1;
	candidates: (Note & {
		faint?: true;
	})[];
}
export interface Transcription extends Music {
	version: 1;
	/** Sorted by start, then by pitch. */
	notes: Note[];
	sources: Source[];
	/** The duration of the audio in seconds, or the end of `range`. */
	duration: number;
	/** With the option `range`: the part of the audio that was analysed. */
	range?: Span;
	/** Seconds: the first onset of the players outside `sources`, if it precedes all of `notes`. */
	restStart?: number;
	/** The recording's tuning offset from A = 440 Hz. Pitches are already corrected for it. */
	tuningCents: number;
	warnings: string[];
	analysis?: Analysis;
	activations?: Activations;
	joint?: Joint;
}
type Optional<Base, Field extends keyof Base> = Omit<Base, Field> & Partial<Pick<Base, Field>>;
export type GivenNote = Optional<Note, "confidence" | "cents">;
export type GivenSource = Optional<Source, "role" | "family">;
/** Input notes: a `Transcription`, possibly edited, of which only `notes` and `sources` are required. */
export interface Score extends Partial<Omit<Transcription, "notes" | "sources">> {
	notes: GivenNote[];
	sources: GivenSource[];
}
interface CompleteScore extends Score {
	notes: Note[];
	sources: Source[];
}
export interface Spectrogram {
	/** 0 to 255, relative to the local level. Indexed by `frame * bandCount + band`, lowest band first. */
	values: Uint8Array;
	framesPerSecond: number;
	bandCount: number;
	bandsPerSemitone: number;
	lowestPitch: number;
}
export interface Samples {
	/** One array for mono, or one for each channel. Full scale is ±1. */
	samples: Float32Array | Float32Array[];
	sampleRate: number;
}
export interface Stem {
	/** One array for each channel. */
	samples: Float32Array[];
	sampleRate: number;
}
interface AudioBufferLike {
	readonly sampleRate: number;
	readonly numberOfChannels: number;
	getChannelData(channel: number): Float32Array;
}
/** A string is a path in Node and a URL in a browser. Bytes are the contents of a complete file. */
type Audio$1 = Blob | URL | string | ArrayBuffer | Uint8Array | AudioBufferLike | Samples;
/** A dictionary or another model: a training result, its bytes, or the path or URL of its file. */
export type ModelFile = {
	bytes: Uint8Array;
} | Uint8Array | ArrayBuffer | Blob | URL | string;
declare const ERROR_CODES: readonly [
	"BAD_OPTION",
	"BAD_AUDIO",
	"BAD_NOTES",
	"BAD_MODEL",
	"UNREADABLE_FILE",
	"UNWRITABLE_FILE",
	"UNSUPPORTED_FORMAT",
	"UNSUPPORTED_PLATFORM",
	"LOAD_FAILED",
	"OUT_OF_MEMORY",
	"WORKER_FAILED",
	"PERMISSION_DENIED",
	"NO_DEVICE",
	"CLOSED",
	"CANCELLED"
];
export type ErrorCode = (typeof ERROR_CODES)[number];
/** The class of every error that eigennote throws. `code` identifies the cause. */
export declare class EigennoteError extends Error {
	readonly code: ErrorCode;
	readonly name = "EigennoteError";
	constructor(code: ErrorCode, message: string, options?: {
		cause?: unknown;
	});
}
interface CallOptions {
	/** Called with the fraction of the work that is complete, from 0 to 1. */
	onProgress?: (fraction: number) => unknown;
	/** Aborting it stops the work, and the call rejects with the code `CANCELLED`. */
	signal?: AbortSignal;
}
export interface AudioChunk {
	/** One array per channel. The caller owns them, and they are never reused. */
	samples: Float32Array<ArrayBuffer>[];
	sampleRate: number;
	/** The index in the recording of this chunk's first sample. */
	offset: number;
}
export interface DecodedAudio {
	sampleRate: number;
	channelCount: number;
	/** In seconds. */
	duration: number;
	/**
	 * Yields the recording from `from` seconds to its end. To stop early, break out of the loop or
	 * call the iterator's `return()`, which releases its worker.
	 */
	chunks(from?: number): AsyncIterableIterator<AudioChunk>;
}
type DecodeOptions = Pick<CallOptions, "signal">;
/** Opens a recording for playback. Its samples can be read from any time, on its notes' timeline. */
export declare function decodeAudio(audio: Audio$1, options?: DecodeOptions): Promise<DecodedAudio>;
interface Encoding {
	/** The default is `wav`. */
	format: "wav" | "flac";
	/** 32 means floats, which is the default for WAV. FLAC holds only integers, by default of 24 bits. */
	bitDepth: 16 | 24 | 32;
}
export interface EncodeOptions extends CallOptions, Partial<Encoding> {
	/** The result of these stems. They are padded or trimmed to start where its aligned MIDI does. */
	alignToBar?: Score;
	/** Receives each file in consecutive chunks, and it is then not returned. It may be async. */
	onData?: (bytes: Uint8Array<ArrayBuffer>, index: number) => unknown;
}
/**
 * Encodes audio as WAV or FLAC. Integers are dithered, and never clip. A list is a set of stems, whose
 * files have the same sum as the inputs.
 */
export declare function encodeAudio(audio: Audio$1 | Audio$1[], options: EncodeOptions & Required<Pick<EncodeOptions, "onData">>): Promise<undefined>;
export declare function encodeAudio(audio: Audio$1, options?: EncodeOptions): Promise<Uint8Array<ArrayBuffer>>;
export declare function encodeAudio(stems: Audio$1[], options?: EncodeOptions): Promise<Uint8Array<ArrayBuffer>[]>;
export interface Bar {
	/** The first bar with a note is 1, or 0 if it is a pickup. Empty bars before it count down. */
	number: number;
	/** Seconds. The first bar starts at or before zero. */
	start: number;
	end: number;
	/** The time of each felt beat, in seconds. */
	beats: number[];
	timeSignature: string;
	key: string;
}
/** Returns the bars of `score`, as every export writes them. */
export declare function listBars(score: Score): Bar[];
export interface RebarOptions {
	/** A time signature such as `6/8`, or a number of quarter notes. */
	metre?: number | string;
	key?: string;
	/** Seconds. The nearest beat becomes a downbeat. */
	downbeat?: number;
	/** Seconds. The bars before the one that contains this time are unchanged. */
	from?: number;
}
/** Returns `score` with new bar lines over the same beats, or a new key. The notes are unchanged. */
export declare function rebar<Input extends Score>(score: Input, options?: RebarOptions): Input & TimelineFields;
/**
 * Converts a stored result, the output of `fromMidi()` or plain `{ notes, sources }` to a complete
 * `Transcription`. Missing fields get defaults, and no analysis runs.
 */
export declare function toResult(input: Score): Transcription;
type GivenNotes = Score | ModelFile;
interface FretboardOptions {
	/** The open strings from the lowest, such as `D2 A2 D3 G3 B3 E4` or `DADGAD`. */
	tuning?: string;
	/** The fret of a guitar's capo. Fret numbers are then relative to it. */
	capo?: number;
}
interface RhythmOptions {
	/** Felt beats per minute. It selects the metrical level, and the beats still follow the playing. */
	tempo?: number;
	/** A time signature such as `6/8`, or the number of felt beats per bar. */
	metre?: number | string;
	/** A name such as `G major` or `F#m`. */
	key?: string;
	/** The start of any one bar, in seconds. */
	downbeat?: number;
	/** Forces a constant tempo, as for music that was recorded to a click track. */
	steady?: boolean;
}
export interface AnalyseOptions extends CallOptions, RhythmOptions, FretboardOptions {
}
/**
 * Estimates the beats, bars, keys and chords of a score or of a MIDI or JSON file. If the notes lie
 * on the grid of the input's own beats, its tempo, metre and key are kept.
 */
export declare function analyseNotes(input: GivenNotes, options?: AnalyseOptions): Promise<Transcription>;
/** Returns a CSV table with one row per note. `release` equals `end` unless a pedal sustains it. */
export declare function toCsv(input: Score): string;
/**
 * Parses a Standard MIDI File of format 0, 1 or 2. Returns its notes, with one source for each
 * instrument, and the pedal, beats, bars and keys that the file states.
 */
export declare function fromMidi(bytes: Uint8Array | ArrayBuffer): CompleteScore;
export interface MidiOptions {
	/** Moves each note to its position in the sheet music. */
	quantise?: boolean;
	/** Gives each note its own channel, so that notes in chords can also bend. */
	mpe?: boolean;
	/** The indices of the sources to write. The tempo map remains that of the full score. */
	parts?: number[];
	/** If false, no pitch bends are written. */
	bends?: boolean;
	/** Starts the file at the bar line of the first note, and not at time zero. */
	alignToBar?: boolean;
}
/** Returns a Standard MIDI File with one track per source, and a tempo map that follows the beats. */
export declare function toMidi(input: Score, options?: MidiOptions): Uint8Array<ArrayBuffer>;
/** One occurrence of a printed bar in the unfolded music. */
export interface WrittenBar extends Span {
	/** The printed bar number. A bar without one, such as the second half of a split bar, has the previous bar's. */
	number: number;
	/** 1 when the bar is played for the first time, and 2 for the second. */
	pass: number;
}
export interface MusicXmlScore extends CompleteScore {
	/** `writtenBar` is the printed number of the bar in which the note starts. */
	notes: (Note & {
		writtenBar: number;
	})[];
	/** In playing order. */
	writtenBars: WrittenBar[];
	title?: string;
}
/**
 * Parses MusicXML, as text or as the bytes of a .musicxml or .mxl file. Returns its notes at sounding
 * pitch, with repeats unfolded and one source for each part that has notes, and the pedal, beats, bars
 * and keys that the file states.
 */
export declare function fromMusicXml(input: string | Uint8Array | ArrayBuffer): MusicXmlScore;
interface ArrangementOptions {
	/** Names the shapes to play with a capo at this fret. `auto` selects the easiest fret. */
	capo?: number | "auto";
	/** Writes only triads in root position, and at most two in a bar. */
	simplify?: boolean;
	/** Semitones by which to transpose the sounding key and chords. */
	transpose?: number;
}
export interface ChordChartOptions extends ArrangementOptions {
	/** The default is `chordpro`. */
	format?: "chordpro" | "text";
	title?: string;
}
/** Returns the chords of `input` bar by bar, with guitar shapes and with repeated sections marked. */
export declare function toChordChart(input: Score, options?: ChordChartOptions): string;
/** A note head. */
export interface Head {
	/** An index into the result's `notes`. */
	note: number;
	/** The written pitch. For a drum, the pitch at the same position on a treble staff. */
	pitch: number;
	/** Its spelling, on the line of fifths: F is -1, C is 0 and F sharp is 6. */
	fifths: number;
	accidental?: true;
	tiedBefore?: true;
	tiedAfter?: true;
	string?: number;
	fret?: number;
	/** A General MIDI drum note. */
	drum?: number;
	shape?: "x" | "circle-x" | "diamond";
}
/** A note, a chord, or a rest if it has no heads. */
export interface SheetSymbol {
	tick: number;
	/** Ticks. It is 0 for a grace note. */
	length: number;
	/** The note value: 4 is a quarter note, and 8 an eighth. It is 0 for a full-bar rest. */
	value: number;
	dotted?: true;
	hidden?: true;
	staccato?: true;
	rolled?: true;
	fermata?: true;
	ornament?: "trill" | "upper mordent" | "lower mordent";
	tuplet?: {
		actual: number;
		normal: number;
		first?: true;
		last?: true;
	};
	beams?: ("begin" | "continue" | "end" | "forward hook" | "backward hook")[];
	/** In ascending order of pitch. */
	heads: Head[];
}
export type Clef = "treble" | "bass" | "alto" | "tenor" | "treble 8vb" | "bass 8vb" | "percussion" | "tab";
/** A marking that applies from `tick` until the next mark of the same `kind`. */
export type Mark = {
	tick: number;
} & ({
	kind: "clef";
	value: Clef;
}
/** The sounding pitch minus the drawn pitch, in octaves. 0 ends the line. */
 | {
	kind: "octave line";
	value: number;
} | {
	kind: "dynamic";
	value: "pp" | "p" | "mp" | "mf" | "f" | "ff";
} | {
	kind: "pedal";
	value: "up" | "down" | "change";
}
/** An index into the sheet's `chords`. */
 | {
	kind: "chord";
	value: number;
}
/** Felt beats per minute. */
 | {
	kind: "tempo";
	value: number;
});
/** The content of one bar on one staff. */
export interface Measure {
	/** Sharps in the written key signature, or flats if negative. */
	fifths: number;
	/** One or two voices, each of which fills the bar. If there are two, the first has its stems up. */
	voices: SheetSymbol[][];
	marks: Mark[];
}
export interface SheetPart {
	/** An index into the result's `sources`. */
	source: number;
	name: string;
	program: number;
	/** Semitones from the written pitch to the sounding one. */
	transposition: number;
	/** For tablature: the open strings' pitches from the lowest, and the capo's fret. */
	fretboard?: {
		strings: number[];
		capo: number;
	};
	/** Indexed by staff, from the top, and then by bar. */
	staves: Measure[][];
}
export interface SheetBar {
	/** As in `listBars()`. A pickup is 0. */
	number: number;
	/** Seconds. */
	start: number;
	end: number;
	tick: number;
	length: number;
	signature: {
		count: number;
		unit: number;
		unitsInBeat: number;
	};
	/** The sounding key, before any transposition. */
	key: {
		fifths: number;
		minor: boolean;
	};
}
export interface Sheet {
	bars: SheetBar[];
	parts: SheetPart[];
	/** The names of the result's chords, before any transposition. */
	chords: string[];
	swing: boolean;
	/**
	 * For each note index, the index of the note whose head represents it. They differ only for a note
	 * that is part of an ornament or duplicates another.
	 */
	writtenAs: number[];
}
interface EngraverOptions {
	/** Writes only the melody and its chord symbols, on one staff. */
	leadSheet?: boolean;
	/** Adds a tablature staff under each guitar and bass. The default is true. */
	tablature?: boolean;
	/** Writes transposing instruments at sounding pitch. */
	concertPitch?: boolean;
	/** Semitones by which to transpose the notes, keys and chords. */
	transpose?: number;
	/** The shortest note value to write: 8 is an eighth note. */
	shortestValue?: 4 | 8 | 16 | 32;
	/** If false, tuplets are rounded to plain note values. */
	tuplets?: boolean;
	/**
	 * If false, trills, mordents, grace notes and rolls are reduced to their principal notes. The
	 * default is true, unless `shortestValue` is set.
	 */
	ornaments?: boolean;
	/** The default is true, except for solo piano, one line, or music that changes chord on most beats. */
	chordSymbols?: boolean;
}
interface PartOptions {
	/** Fills each empty bar under the chord symbols with one slash per beat. */
	slashes?: boolean;
	/** Adds a guitar diagram to each chord symbol. */
	chordDiagrams?: boolean;
}
export interface SheetOptions extends EngraverOptions, FretboardOptions {
	/** The indices of the sources to write. Bar numbers remain those of the full score. */
	parts?: number[];
}
/** Returns sheet music as plain data. Each note head has the index of its note in `input.notes`. */
export declare function toSheet(input: Score, options?: SheetOptions): Sheet;
export interface MusicXmlOptions extends SheetOptions, PartOptions {
	title?: string;
}
/** Returns a MusicXML 3.1 document, with one part for each source. */
export declare function toMusicXml(input: Score, options?: MusicXmlOptions): string;
/** Colours by source index, repeated as needed. They are distinguishable with colour blindness. */
export declare const SOURCE_COLOURS: readonly string[];
export interface SvgOptions {
	/** In pixels. The default is 60 for each second. */
	width?: number;
	/** In pixels. The default is 7 for each pitch. */
	height?: number;
	/** The time span to draw, in seconds. Notes are clipped to it. */
	range?: Partial<Span>;
}
/**
 * Returns an SVG image of a piano roll, with notes coloured by source. Each note's rectangle has
 * `data-index`, its index in `notes`, and `data-source`.
 */
export declare function toSvg(score: Score, options?: SvgOptions): string;
export declare function toSvg(score: Score): string;
/**
 * Encodes a WAV file of 32-bit floats. With `chunk`, it encodes one part of a longer file: `offset`
 * is the index of the chunk's first sample, and `length` the file's total samples per channel.
 */
export declare function toWav({ samples, sampleRate }: Samples, chunk?: {
	offset: number;
	length: number;
}): Uint8Array<ArrayBuffer>;
/**
 * Loads the engraver asynchronously, so that `toMusicXml`, `toSheet`, `toChordChart` and quantised
 * `toMidi` never block on a request. Without it, the first of those calls loads the engraver.
 */
export declare function preloadEngraver(): Promise<void>;
/** A trained model: the content of its file, and warnings about the training data. */
export interface Learnt {
	bytes: Uint8Array<ArrayBuffer>;
	warnings: string[];
}
/** What the poster's randomized SVD, of rank k, says of the dictionary D before its reduction. */
export interface Leverage {
	/** The k largest singular values of D. */
	singularValues: Float32Array;
	/** The rows of D. */
	bands: Band[];
	/** ρ, the probability of each row. It sums to 1. */
	rows: Float32Array;
	/** The indices of the rows that were kept. */
	selectedRows: number[];
	/** The MIDI pitch of each column of D, or 0 for noise. */
	pitches: Uint8Array;
	/** π, the probability of each column. It sums to 1. */
	columns: Float32Array;
}
export interface LearntDictionary extends Learnt {
	/** With `keepLeverage`. */
	leverage?: Leverage;
}
/** A recording of a performance, optionally with its notes. */
export type Playing = Audio$1 | {
	audio: Audio$1;
	notes?: GivenNotes;
};
export interface CalibrateOptions extends CallOptions {
	/** The initial dictionary. The default is the built-in one. */
	dictionary?: ModelFile;
}
/** Refits a dictionary to the instrument and room of `recordings`. */
export declare function calibrate(recordings: Playing | Playing[], options?: CalibrateOptions): Promise<Learnt>;
/** A recording of one note: a File or path whose name gives its pitch, or any audio with its `pitch`. */
export type NoteFile = File | string | {
	audio: Audio$1;
	pitch?: number;
	name?: string;
};
/** Recordings of single notes or, in Node, the path of a directory of them. */
export type NoteFiles = string | Iterable<NoteFile>;
declare const DICTIONARY_METHODS: readonly [
	"full",
	"svd",
	"cur",
	"columns",
	"skeleton"
];
interface ReductionOptions extends CallOptions {
	/** Which of the poster's low-rank models to build. The default is `skeleton`. */
	method?: (typeof DICTIONARY_METHODS)[number];
	/** The rank of the SVD, which also gives the leverage probabilities. */
	rank?: number;
	/** The number of rows to keep, for `cur` and `skeleton`. */
	rows?: number;
	/** The number of columns to keep, for `cur`, `columns` and `skeleton`. */
	columns?: number;
	/** How columns are chosen: sampled by leverage, as in the poster, or as cluster centres. */
	selection?: "leverage" | "clusters";
	/** The seed of the random number generator. The default is 1. */
	seed?: number;
	/** Adds the `leverage` scores of the rows and columns. It does not change the dictionary. */
	keepLeverage?: boolean;
}
export interface TrainOptions extends ReductionOptions {
	/** The rows: 196 bands spaced by pitch (the default), or the poster's 1025 FFT bins. */
	spectrum?: "bands" | "linear";
}
export interface ReduceOptions extends ReductionOptions {
	/** The poster's D: a dictionary of the method `full` or `columns`. The default is the built-in one. */
	dictionary?: ModelFile;
}
/** Trains a dictionary on recordings of single notes. `frames` is its column count before reduction. */
export declare function trainDictionary(notes: NoteFiles, options?: TrainOptions): Promise<LearntDictionary & {
	frames: number;
}>;
/** Reduces an existing dictionary, with no audio. The default sizes and selection are the poster's. */
export declare function reduceDictionary(options?: ReduceOptions): Promise<LearntDictionary>;
export interface EigeninstrumentOptions extends CallOptions {
	/** The number of eigeninstruments, at most one per instrument. The default is 30. */
	rank?: number;
	/** The seed of the random number generator. The default is 1. */
	seed?: number;
}
/** Trains eigeninstruments. `instruments` maps each name to recordings of its single notes. */
export declare function trainEigeninstruments(instruments: Record<string, NoteFiles>, options?: EigeninstrumentOptions): Promise<Learnt>;
interface RangeOptions {
	/** Analyses only these seconds of the audio. Times stay those of the whole file. */
	range?: Partial<Span>;
}
interface HearingOptions {
	/** From 0, which keeps only the most confident notes, to 1. The default is 0.5. */
	sensitivity?: number;
	/** A MIDI note number, inclusive. */
	lowestPitch?: number;
	/** A MIDI note number, inclusive. */
	highestPitch?: number;
}
export interface PickOptions extends HearingOptions {
	/** The minimum duration of a note, in seconds. */
	shortestNote?: number;
}
/**
 * Returns a new result with the notes selected again from the candidates of one that was made with
 * `keepAnalysis`. It does not analyse the audio.
 */
export declare function pickNotes<Result extends Transcription>(result: Result, options?: PickOptions): Result;
declare const METHODS: readonly [
	"decoder",
	"threshold",
	"no-pet",
	"pet",
	"pet-init",
	"pet-fixed",
	"subspace-nmf",
	"nmf"
];
interface SolverOptions {
	/** A file from `trainDictionary()` or `calibrate()` that replaces the built-in dictionary. */
	dictionary?: ModelFile;
	/** Uses the low-latency path of `listen()`. Each note gets `reportedAt`. */
	live?: boolean;
	/** The solver's iteration count (default 4, or 7 for `threshold`), or that of PET's EM (50). */
	iterations?: number;
	/** Stops the solver once an iteration lowers the divergence by less than this fraction. */
	tolerance?: number;
	/** The solver's initial weights. `random` is the poster's method, with its plain updates. */
	start?: "projection" | "random";
	seed?: number;
}
export interface TranscribeOptions extends CallOptions, SolverOptions, PickOptions, RangeOptions, RhythmOptions, FretboardOptions {
	/** Called with preliminary notes as they are detected, each once, in no particular order. */
	onNotes?: (notes: Note[]) => unknown;
	/** The sources to extract, each an instrument name, `melody`, `bass`, `drums` or `other`. */
	instruments?: string[];
	/** The number of sources, if the instruments are unknown. `auto` estimates it, and adds drums. */
	sources?: number | "auto";
	/** A file from `trainEigeninstruments()` that replaces the built-in eigeninstruments. */
	eigeninstruments?: ModelFile;
	/** Refits the dictionary to this recording, and transcribes again. */
	adapt?: boolean;
	/** Adds the `analysis` that `pickNotes()` needs. */
	keepAnalysis?: boolean;
	/** Adds the solver's `activations`. They take 18 kB for each second of audio. */
	keepActivations?: boolean;
	/** The maximum number of workers for a long recording. */
	workers?: number;
	/** `decoder` is the most accurate. The others are the posters' methods. */
	method?: (typeof METHODS)[number];
	/** The activation threshold of the `threshold` method, or γ for the PET methods. */
	threshold?: number;
	/** PET's sparsity of P(s|p,t). */
	alpha?: number;
	/** PET's sparsity of P(p|t). */
	beta?: number;
	/** Adds PET's P(p,t|s), P(k|s) and divergences to the result. */
	joint?: boolean;
}
/** All factors of X ≈ DW. Like `values`, they are relative to each frame's element of `levels`. */
export interface Decomposition extends Activations {
	/** The rows of the dictionary. */
	bands: Band[];
	/** The MIDI pitch of each atom, or 0 for noise. */
	atomPitches: Uint8Array;
	/** X, indexed by `frame * bands.length + band`. */
	spectra: Float32Array;
	/** DW, indexed like `spectra`. */
	reconstruction: Float32Array;
	/** W, indexed by `frame * atomPitches.length + atom`. */
	atomWeights: Float32Array;
}
export interface DictionaryContents {
	method: (typeof DICTIONARY_METHODS)[number];
	/** The tuning of the notes from which the atoms were taken. */
	tuningCents: number;
	bands: Band[];
	/** The MIDI pitch of each atom, or 0 for noise. */
	pitches: Uint8Array;
	/** The columns of D, indexed by `atom * bands.length + band`. */
	atoms: Float32Array;
	/** For `svd` and `cur`: what the file stores and the solver multiplies. `atoms` is their product. */
	factors?: {
		rank: number;
		/** A or C̃, indexed by `component * bands.length + band`. */
		basis: Float32Array;
		/** B̃ᵀ or R, indexed by `atom * rank + component`. */
		coefficients: Float32Array;
	};
}
export interface EigeninstrumentContents {
	lowestPitch: number;
	pitchCount: number;
	bands: Band[];
	/** P(f|p,k) for each eigeninstrument k, indexed by `(pitch - lowestPitch) * bands.length + band`. */
	spectra: Float32Array[];
	instruments: {
		name: string;
		/** The General MIDI program. */
		program: number;
		lowestPitch: number;
		highestPitch: number;
		/** P(k|s), the weight of each eigeninstrument. */
		weights: Float32Array;
	}[];
}
export type DecomposeOptions = CallOptions & RangeOptions & Omit<SolverOptions, "live">;
/** Runs only the solver, as `transcribe()` does, and returns all factors of X ≈ DW. */
export declare function decompose(audio: Audio$1, options?: DecomposeOptions): Promise<Decomposition>;
/** Returns the atoms of a dictionary file, or of the built-in one, with their pitches and bands. */
export declare function readDictionary(file?: ModelFile): Promise<DictionaryContents>;
/** Returns the spectra and instruments of an eigeninstruments file, or of the built-in one. */
export declare function readEigeninstruments(file?: ModelFile): Promise<EigeninstrumentContents>;
/**
 * Returns the notes at each of `thresholds`, with no solving: those of the method `threshold` for
 * `Activations`, and those of PET for a `Joint`.
 */
export declare function sweepThreshold(data: Activations | Joint, thresholds: number[], options?: CallOptions): Promise<Note[][]>;
type TimedPitch = Pick<Note, "start" | "end" | "pitch"> & {
	source?: number;
};
/** A list of notes, or a result, whose drum notes are then left out. */
export type EvaluatedNotes = TimedPitch[] | {
	notes: TimedPitch[];
	sources?: GivenSource[];
};
export interface EvaluateOptions {
	/** In seconds. The default is 0.05. */
	onsetTolerance?: number;
	/** In cents. The default is 50. */
	pitchTolerance?: number;
	/** The tolerance of a note's end, as a fraction of the reference's length. The default is 0.2. */
	offsetRatio?: number;
	/** The minimum tolerance of a note's end, in seconds. The default is 0.05. */
	offsetMinTolerance?: number;
}
/** Each is from 0 to 1, and 0 if either side has no notes. */
export interface Accuracy {
	precision: number;
	recall: number;
	f: number;
}
export interface NoteAccuracy extends Accuracy {
	/** The indices of each matched pair, as [estimate, reference]. */
	matches: [
		number,
		number
	][];
}
/** Its own fields count a note as correct by its onset and pitch. */
export interface Evaluation extends NoteAccuracy {
	/** A note's end must match too. */
	withOffsets: NoteAccuracy;
	/** The posters' measure: which semitones sound, every 10 ms. */
	frames: Accuracy;
}
/** Compares notes with a reference by mir_eval's rules, which match as many pairs as possible. */
export declare function evaluateNotes(estimate: EvaluatedNotes, reference: EvaluatedNotes, options?: EvaluateOptions): Evaluation;
/** Returns the instrument names that the option `instruments` accepts, in alphabetical order. */
export declare function listInstruments(options?: {
	eigeninstruments?: ModelFile;
}): Promise<string[]>;
export interface NoteEvent {
	/** When the note started or ended, in seconds. It is not the time of detection. */
	time: number;
	pitch: number;
	/** The offset from `pitch` at A = 440 Hz: at the start, or for a note-off, over the full note. */
	cents: number;
	velocity: number;
	confidence: number;
}
/** The pitch of one voice or instrument. Frame `i` covers `i * hopSeconds` to `(i + 1) * hopSeconds`. */
export interface PitchCurve {
	hopSeconds: number;
	/** Fractional MIDI numbers at A = 440 Hz, or NaN where there is no pitch. */
	pitches: Float32Array;
	/** From 0 to 1. It is 0 where there is no pitch, and above 0.5 for a clear one. */
	confidences: Float32Array;
}
/** One frame of a live pitch curve. */
export interface PitchEvent {
	/** The frame's centre, in seconds on the AudioContext's clock. */
	time: number;
	/** A fractional MIDI number at A = 440 Hz. */
	pitch: number;
	/** From 0 to 1, and above 0.5 for a clear pitch. */
	confidence: number;
}
type DomInstance<Name extends string> = typeof globalThis extends Record<Name, {
	prototype: infer Instance;
}> ? Instance : never;
type LiveInput = DomInstance<"MediaStream"> | DomInstance<"AudioNode">;
export interface FrameEvent {
	/** In seconds, on the AudioContext's clock. */
	time: number;
	/** The input's peak amplitude since the previous event. Full scale is 1. */
	level: number;
	/** The MIDI numbers of the active notes, in ascending order. */
	pitches: number[];
	/** The current deviation of each of `pitches` in cents, relative to A = 440 Hz. */
	cents: number[];
}
export interface DropEvent {
	/** The start of the dropped audio, in seconds on the AudioContext's clock. */
	time: number;
	/** Its duration. */
	seconds: number;
}
/** `suspended` lasts until the AudioContext is resumed, which may need a user gesture. */
export type ListenerState = "listening" | "suspended" | "stopped";
export interface ListenOptions extends HearingOptions {
	onNoteOn?: (event: NoteEvent) => void;
	/** Called exactly once per note-on, even if listening stops during the note. */
	onNoteOff?: (event: NoteEvent) => void;
	/** Called about 30 times per second with the input level and the active pitches. */
	onFrame?: (event: FrameEvent) => void;
	/** Called every 10 ms while one voice or instrument sounds. Of ringing notes it follows the newest. */
	onPitch?: (event: PitchEvent) => void;
	/** Called when audio was dropped because the analysis fell behind real time. */
	onDrop?: (event: DropEvent) => void;
	/** `error` is the cause, if listening stopped without a call of `stop()`. */
	onStateChange?: (state: ListenerState, error?: EigennoteError) => void;
	/** A Web MIDI output, which receives the notes on channel 1. */
	midiOutput?: {
		send(data: number[]): void;
	};
	/** A dictionary from `trainDictionary()` or `calibrate()`. The default is the built-in one. */
	dictionary?: ModelFile;
}
export interface Listener {
	readonly state: ListenerState;
	/** The times of all events are on this context's clock. */
	readonly context: DomInstance<"BaseAudioContext">;
	/** Releases what `listen()` opened. Resolves to the notes, in seconds from the start of listening. */
	stop(): Promise<Transcription>;
}
/** Detects notes in real time. With no input it opens the microphone. */
export declare function listen(options?: ListenOptions): Promise<Listener>;
export declare function listen(input: LiveInput | undefined, options?: ListenOptions): Promise<Listener>;
/** Tracks the pitch of one voice or instrument every 10 ms, through slides and vibrato. */
export declare function trackPitch(audio: Audio$1, options?: CallOptions): Promise<PitchCurve>;
/**
 * - `correct`: the note was played.
 * - `wrong`: a nearby pitch was played instead.
 * - `missed`: the note was not played.
 * - `uncertain`: the audio shows neither that it was played nor that it was not.
 * - `skipped`: its passage, or its hand or part, was not attempted. Drum notes are always skipped.
 */
export type MatchStatus = "correct" | "wrong" | "missed" | "uncertain" | "skipped";
export interface NoteMatch {
	status: MatchStatus;
	/** The performed note, if the status is `correct` or `wrong`. */
	note?: Note;
	/** With `note`: its onset minus the time that the player's local tempo predicts. Positive is late. */
	timingErrorSeconds?: number;
	/** With a correct `note`: its offset from the reference's pitch at A = 440 Hz, ignoring octaves. */
	cents?: number;
}
export interface AlignmentPoint {
	/** Seconds in the performance. */
	time: number;
	/** Seconds in the reference. */
	referenceTime: number;
}
export interface BarTempo {
	/** The bar's number in `listBars(reference)`. */
	number: number;
	/** Seconds in the performance. */
	start: number;
	end: number;
	/** Felt beats per minute, as performed. */
	tempo: number;
	/** Felt beats per minute, in the reference. */
	referenceTempo: number;
}
export interface Comparison {
	version: 1;
	/** One for each note of the reference, in its order. Of a repeated passage, the last attempt counts. */
	matches: NoteMatch[];
	/** The performed notes that are not in the reference, by start. */
	extraNotes: Note[];
	/** By `time`. `referenceTime` decreases where the player went back. */
	alignment: AlignmentPoint[];
	/** The bars that were played, by number. */
	bars: BarTempo[];
	/** The performance's offset from the reference in semitones: a multiple of 12. */
	transposition: number;
}
/** A `NoteEvent` of `listen()`, or a MIDI keyboard's note-on. */
export interface NoteOn {
	/** Seconds, on any clock. */
	time: number;
	/** A MIDI note number. */
	pitch: number;
	/** 0 to 1. The default is 1. */
	confidence?: number;
}
export interface ScorePosition {
	/** The start of the reference's chord that was played last, in seconds. */
	referenceTime: number;
	/** The bar's number in `listBars(reference)`. */
	bar: number;
	/** The felt beat in that bar, from 1. It is fractional between beats. */
	beat: number;
	/** The probability, from 0 to 1, that the player is at or next to this chord. */
	confidence: number;
}
export interface ScoreFollower {
	/** Takes the next note-on, and returns the position after it. */
	push(noteOn: NoteOn): ScorePosition;
}
declare const OPTION_NAMES: readonly [
	"onProgress",
	"signal",
	"live",
	"range",
	"dictionary",
	"workers"
];
/** With `live`, each position of `alignment` is also estimated from the earlier notes alone. */
export type CompareOptions = Pick<TranscribeOptions, (typeof OPTION_NAMES)[number]>;
/** Compares a recording, or `{ notes, sources }`, with the piece in `reference`, note by note. */
export declare function compare(performance: Audio$1 | Score, reference: GivenNotes, options?: CompareOptions): Promise<Comparison>;
/** Returns a follower, which estimates a player's position in `reference` from their note-ons. */
export declare function createScoreFollower(reference: Score): ScoreFollower;
export interface Stems {
	/** One for each source, in the order of `sources`. */
	stems: Stem[];
	/**
	 * The input minus `stems`: every other source, and any sound that no note accounts for.
	 * It is silent if the source `other` has taken these. */
	rest: Stem;
}
export interface StemChunk extends Stems {
	/** The name of each source. */
	names: string[];
	/** The index of this chunk's first sample in each stem. */
	offset: number;
	/** The total number of samples in each stem. */
	length: number;
}
export interface SeparateOptions extends TranscribeOptions {
	/** Separates by these notes and their sources. They are aligned to the audio if necessary. */
	notes?: GivenNotes;
	/**
	 * Receives the transcription before the stems are rendered, which waits for it if it is async.
	 * Aborting `signal` in it skips the rendering.
	 */
	onTranscription?: (result: Transcription) => unknown;
	/** Receives the stems in consecutive chunks, and they are then not returned. It may be async. */
	onStems?: (chunk: StemChunk) => unknown;
}
/** Splits a recording into one stem per source, with its sample rate, length and channel count. */
export declare function separate(audio: Audio$1, options: SeparateOptions & Required<Pick<SeparateOptions, "onStems">>): Promise<Transcription>;
export declare function separate(audio: Audio$1, options?: SeparateOptions): Promise<Transcription & Stems>;
/** Computes a recording's spectrogram on the notes' time and pitch axes, for drawing behind them. */
export declare function spectrogram(audio: Audio$1, options?: CallOptions): Promise<Spectrogram>;
/** Detects the notes in a recording, and optionally the source of each. The work runs in workers. */
export declare function transcribe(audio: Audio$1, options?: TranscribeOptions): Promise<Transcription>;
export interface TranscriberOptions extends SolverOptions, HearingOptions {
	sampleRate: number;
	/** Called from `push()` and `flush()` for each note whose start they detected. */
	onNoteOn?: (event: NoteEvent) => void;
}
export interface Transcriber {
	/** Takes the next samples, and returns the notes that have finished. */
	push(samples: Samples["samples"]): Note[];
	/** Returns the remaining notes, and frees the transcriber. */
	flush(): Note[];
}
/** The streaming form of `transcribe()`. It runs on the caller's thread. */
export declare function createTranscriber(options: TranscriberOptions): Promise<Transcriber>;

export {
	Audio$1 as Audio,
};

export {};
