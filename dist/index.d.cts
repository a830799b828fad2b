declare const CODES: readonly [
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
export type ErrorCode = (typeof CODES)[number];
/** Every error that eigennote raises. */
export declare class EigennoteError extends Error {
	readonly code: ErrorCode;
	readonly name = "EigennoteError";
	constructor(code: ErrorCode, message: string, options?: {
		cause?: unknown;
	});
}
export interface Note {
	/** Seconds. */
	start: number;
	/** Seconds: when the sound stops. */
	end: number;
	/** For piano: when the key comes up. The pedal may keep the note sounding until `end`. */
	release?: number;
	/** A whole MIDI number; middle C is 60. */
	pitch: number;
	/** 1 to 127. */
	velocity: number;
	/** 0 to 1. */
	confidence: number;
	/** An index into `sources`. */
	source: number;
	/** For a note that bends or has vibrato: cents from its pitch, every 20 ms from its start. */
	bend?: number[];
	/** On the live path: the seconds of audio that had been pushed when its note-on came out. */
	reportedAt?: number;
}
export interface Source {
	name: string;
	/** General MIDI, 0 to 127. */
	program: number;
	/** The instrument that was named, or a best guess at it. */
	instrument?: string;
}
/** PET's P(p,t|s). Each source's values run frame by frame, pitch by pitch, and sum to 1. */
export interface Joint {
	framesPerSecond: number;
	lowestPitch: number;
	pitchCount: number;
	sources: Float32Array[];
}
export interface Span {
	start: number;
	end: number;
}
export interface Music {
	/** Beats a minute, typically. `beats` follows its drift. */
	tempo: number;
	/** Beats in a bar: 2, 3 or 4. */
	metre: number;
	/** Such as `G major` or `F# minor`. */
	key: string;
	/** Seconds, from within a beat of zero to just past the end. */
	beats: number[];
	/** The beats that begin bars. */
	downbeats: number[];
	/** When the piano's sustain pedal is down. */
	pedal: Span[];
}
/** What `pickNotes()` picks from: the notes, and those too faint to be kept by default. */
export interface Analysis {
	version: 1;
	candidates: (Note & {
		faint?: true;
	})[];
}
export interface Transcription extends Music {
	version: 1;
	/** By start, then pitch. */
	notes: Note[];
	sources: Source[];
	/** Seconds of audio. */
	duration: number;
	/** How far the music lies from A = 440 Hz. Pitches are already corrected for it. */
	tuningCents: number;
	warnings: string[];
	analysis?: Analysis;
	joint?: Joint;
}
export interface Spectrogram {
	/** From 0 to 255, relative to the level nearby: frame by frame, band by band from the lowest. */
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
/** A string is a path in Node and a URL in a browser. Bytes are those of a whole file. */
type Audio$1 = Blob | URL | string | ArrayBuffer | Uint8Array | AudioBufferLike | Samples;
/** A dictionary or other model: as it was returned, as bytes, or wherever it was saved. */
export type ModelFile = {
	bytes: Uint8Array;
} | Uint8Array | ArrayBuffer | Blob | URL | string;
/** Notes and their sources: a `Transcription`, perhaps edited. */
export type Score = Pick<Transcription, "notes" | "sources"> & Partial<Music>;
/** A table with a row for each note. */
export declare function toCsv(score: Score): string;
export interface MidiOptions {
	/** Moves notes onto the beats' divisions, triplets included. */
	quantise?: boolean;
	/** Gives each note a channel of its own, so that notes in chords can bend too. */
	mpe?: boolean;
}
/** A Standard MIDI File with a named track for each source, and a tempo map that follows the beats. */
export declare function toMidi(score: Score, options?: MidiOptions): Uint8Array<ArrayBuffer>;
/** The notes of a MIDI file, with a source for each track and channel. Drums are left out. */
export declare function fromMidi(bytes: Uint8Array): Score;
/** A MusicXML 3.1 score with a part for each source, at sounding pitch. */
export declare function toMusicXml(score: Score, options?: {
	title?: string;
}): string;
/** One for each source. They stay apart for colour-blind eyes. */
export declare const SOURCE_COLOURS: readonly string[];
/** A piano roll, coloured by source. */
export declare function toSvg(score: Score): string;
/** A WAV file of 32-bit floats. Given a chunk's place in a longer stem, it is that part of the file. */
export declare function toWav({ samples, sampleRate }: Samples, place?: {
	offset: number;
	length: number;
}): Uint8Array<ArrayBuffer>;
/** A model's file, and what the user should know about how it was made. */
export interface Learnt {
	bytes: Uint8Array<ArrayBuffer>;
	warnings: string[];
}
type GivenNotes = Score | ModelFile;
interface WorkOptions {
	/** Called with the share of the work that is done, from 0 to 1. */
	onProgress?: (fraction: number) => void;
	/** Aborting it stops the work, and the call fails with the code `CANCELLED`. */
	signal?: AbortSignal;
}
/** Ordinary playing, with its notes where they are known. */
export type Playing = Audio$1 | {
	audio: Audio$1;
	notes?: GivenNotes;
};
export interface CalibrateOptions extends WorkOptions {
	/** The dictionary to start from, in place of the built-in one. */
	dictionary?: ModelFile;
}
/** Refits a dictionary to one instrument in one room. */
export declare function calibrate(recordings: Playing | Playing[], options?: CalibrateOptions): Promise<Learnt>;
/** One recorded note: a File or path whose name gives its pitch, or any audio with its `pitch`. */
export type NoteFile = File | string | {
	audio: Audio$1;
	pitch?: number;
	name?: string;
};
/** A list of notes or, in Node, a folder of them. */
export type NoteFiles = string | Iterable<NoteFile>;
declare const DICTIONARY_METHODS: readonly [
	"full",
	"svd",
	"cur",
	"columns",
	"skeleton"
];
export interface TrainOptions extends WorkOptions {
	/** The poster's model. The default is `skeleton`. */
	method?: (typeof DICTIONARY_METHODS)[number];
	/** 196 bands that follow pitch, or the poster's 1025 FFT bins. */
	spectrum?: "bands" | "linear";
	/** Of the SVD, which also gives the leverage probabilities. */
	rank?: number;
	rows?: number;
	columns?: number;
	/** How columns are chosen: by the poster's leverage, or as the centres of clusters. */
	selection?: "leverage" | "clusters";
	seed?: number;
}
/** Makes a dictionary from recordings of single notes. `frames` counts its columns before reduction. */
export declare function trainDictionary(notes: NoteFiles, options?: TrainOptions): Promise<Learnt & {
	frames: number;
}>;
export interface EigeninstrumentOptions extends WorkOptions {
	/** The number of eigeninstruments: 30, or one for each instrument if they are fewer. */
	rank?: number;
	seed?: number;
}
/** Makes eigeninstruments from single notes of each instrument, by its name. */
export declare function trainEigeninstruments(instruments: Record<string, NoteFiles>, options?: EigeninstrumentOptions): Promise<Learnt>;
/** The names that `instruments` takes, in alphabetical order. */
export declare function listInstruments(options?: {
	eigeninstruments?: ModelFile;
}): Promise<string[]>;
type LiveInput = MediaStream | AudioNode;
export interface NoteEvent {
	/** Seconds on the AudioContext's clock: when the note started or ended, not when it was found. */
	time: number;
	pitch: number;
	velocity: number;
	confidence: number;
}
export interface FrameEvent {
	time: number;
	/** The input's peak since the last event, where full scale is 1. */
	level: number;
	/** The pitches that are sounding. */
	pitches: number[];
}
export interface DropEvent {
	time: number;
	seconds: number;
}
/** `suspended` lasts until the page's user has clicked, or its AudioContext is resumed. */
export type ListenerState = "listening" | "suspended" | "stopped";
export interface ListenOptions {
	onNoteOn?: (event: NoteEvent) => void;
	/** Called once for every note-on, however listening ends. */
	onNoteOff?: (event: NoteEvent) => void;
	/** Called about 30 times a second, for drawing. */
	onFrame?: (event: FrameEvent) => void;
	/** The analysis fell behind, and skipped this much to catch up. */
	onDrop?: (event: DropEvent) => void;
	/** `error` says why, when listening stopped by itself. */
	onStateChange?: (state: ListenerState, error?: EigennoteError) => void;
	/** A Web MIDI output, on whose first channel the notes are played. */
	midiOutput?: {
		send(data: number[]): void;
	};
	dictionary?: ModelFile;
}
export interface Listener {
	readonly state: ListenerState;
	/** Events are timed on its clock. */
	readonly context: BaseAudioContext;
	/** Releases all that `listen()` opened, and gives the notes, timed from when it began. */
	stop(): Promise<Transcription>;
}
/** Finds notes as they are played. With no input it opens the microphone. */
export declare function listen(options?: ListenOptions): Promise<Listener>;
export declare function listen(input: LiveInput | undefined, options?: ListenOptions): Promise<Listener>;
export interface PickOptions {
	/** From 0, which keeps only the surest notes, to 1. The default is 0.5. */
	sensitivity?: number;
	/** Seconds. */
	shortestNote?: number;
	lowestPitch?: number;
	highestPitch?: number;
}
/** Picks the notes again from a result that was made with `keepAnalysis`. Nothing is solved again. */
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
	/** From `trainDictionary()` or `calibrate()`, in place of the built-in one. */
	dictionary?: ModelFile;
	/** The microphone's low-latency path. Each note gains `reportedAt`. */
	live?: boolean;
	/** Of the solver (7), or of PET's EM (50). */
	iterations?: number;
	/** Stops the solver once an update lowers the divergence by less than this share. */
	tolerance?: number;
	/** `random` is the poster's start, with its plain updates. */
	start?: "projection" | "random";
	seed?: number;
}
export interface TranscribeOptions extends WorkOptions, SolverOptions, PickOptions {
	/** Called with a first sight of the notes as they are found, each once and in no set order. */
	onNotes?: (notes: Note[]) => void;
	/** Who plays, by everyday names. Each gets a source, in this order. */
	instruments?: string[];
	/** How many play, when their instruments are unknown. */
	sources?: number;
	/** From `trainEigeninstruments()`, in place of the built-in ones. */
	eigeninstruments?: ModelFile;
	/** Refits the dictionary to this recording, and transcribes again. */
	adapt?: boolean;
	/** Beats a minute, where that is known and steady. */
	tempo?: number;
	metre?: 2 | 3 | 4;
	key?: string;
	/** Adds the `analysis` that `pickNotes()` needs. */
	keepAnalysis?: boolean;
	/** The most workers that share a long recording. */
	workers?: number;
	/** `decoder` is the most accurate. The others are the posters' methods. */
	method?: (typeof METHODS)[number];
	/** For `threshold`, and as γ for the PET methods. */
	threshold?: number;
	/** PET's sparsity of P(s|p,t). */
	alpha?: number;
	/** PET's sparsity of P(p|t). */
	beta?: number;
	/** Adds PET's P(p,t|s) to the result. */
	joint?: boolean;
}
export interface Stems {
	/** One for each source. */
	stems: Stem[];
	/** All that no note explains. With the stems it sums to the input. */
	rest: Stem;
}
export interface StemChunk extends Stems {
	/** The sources' names. */
	names: string[];
	/** The samples before this chunk, and in the whole of each stem. */
	offset: number;
	length: number;
}
export interface SeparateOptions extends TranscribeOptions {
	/** Separates by these notes and their sources, which must be in time with the audio. */
	notes?: GivenNotes;
	/** Takes the stems chunk by chunk, so that they are never held whole. It may be async. */
	onStems?: (chunk: StemChunk) => unknown;
}
/** Splits a recording into a stem for each source, at its own rate, length and channels. */
export declare function separate(audio: Audio$1, options: SeparateOptions & Required<Pick<SeparateOptions, "onStems">>): Promise<Transcription>;
export declare function separate(audio: Audio$1, options: SeparateOptions): Promise<Transcription & Stems>;
/** A picture of a recording on the grid of time and pitch, for drawing behind its notes. */
export declare function spectrogram(audio: Audio$1, options?: WorkOptions): Promise<Spectrogram>;
/** Finds the notes in a recording, and who played them if asked. The work is done in workers. */
export declare function transcribe(audio: Audio$1, options?: TranscribeOptions): Promise<Transcription>;
export interface TranscriberOptions extends SolverOptions {
	sampleRate: number;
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
