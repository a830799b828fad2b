// The public API. This import declares the job types that `Operation.runJob` needs.
import type {} from './worker/jobs.js';

export { decodeAudio, type AudioChunk, type DecodedAudio } from './decode-audio.js';
export { encodeAudio, type EncodeOptions } from './encode-audio.js';
export { EigennoteError, type ErrorCode } from './support/errors.js';
export { listBars, rebar, type Bar, type RebarOptions } from './model/bars.js';
export { toResult } from './model/complete.js';
export { analyseNotes, type AnalyseOptions } from './rhythm/analyse-notes.js';
export { toCsv } from './formats/csv.js';
export { fromMidi, toMidi, type MidiOptions } from './formats/midi.js';
export { fromMusicXml } from './formats/music-xml/reader.js';
export type { MusicXmlScore, WrittenBar } from './formats/music-xml/types.js';
export { toChordChart, type ChordChartOptions } from './score/chord-chart.js';
export { toMusicXml, type MusicXmlOptions } from './score/music-xml.js';
export { toSheet, type SheetOptions } from './score/sheet.js';
export type {
  Clef,
  Head,
  Mark,
  Measure,
  Sheet,
  SheetBar,
  SheetPart,
  SheetSymbol,
} from './score/types.js';
export { SOURCE_COLOURS, toSvg, type SvgOptions } from './formats/svg.js';
export { toWav } from './audio/wav.js';
export { preloadEngraver } from './platform/engraver-binary.js';
export type { Learnt, LearntDictionary, Leverage } from './learning/learn-job.js';
export { calibrate, type CalibrateOptions, type Playing } from './learning/calibrate.js';
export type { NoteFile, NoteFiles } from './learning/note-files.js';
export {
  reduceDictionary,
  trainDictionary,
  trainEigeninstruments,
  type EigeninstrumentOptions,
  type ReduceOptions,
  type TrainOptions,
} from './learning/train.js';
export { decompose, type DecomposeOptions } from './inspection/decompose.js';
export { readDictionary, readEigeninstruments } from './inspection/read-models.js';
export { sweepThreshold } from './inspection/sweep-threshold.js';
export type * from './inspection/types.js';
export type * from './model/activations.js';
export {
  evaluateNotes,
  type Accuracy,
  type EvaluatedNotes,
  type EvaluateOptions,
  type Evaluation,
  type NoteAccuracy,
} from './evaluation/evaluate-notes.js';
export { listInstruments } from './sources/list-instruments.js';
export { listen, type Listener, type ListenerState, type ListenOptions } from './live/listen.js';
export type { DropEvent, FrameEvent } from './live/messages.js';
export type { NoteEvent } from './notes/note-event.js';
export { trackPitch } from './pitch/track-pitch.js';
export type { PitchCurve, PitchEvent } from './pitch/types.js';
export { compare, type CompareOptions } from './practice/compare.js';
export { createScoreFollower } from './practice/score-follower.js';
export type {
  AlignmentPoint,
  BarTempo,
  Comparison,
  MatchStatus,
  NoteMatch,
  NoteOn,
  ScoreFollower,
  ScorePosition,
} from './practice/types.js';
export { pickNotes, type PickOptions } from './notes/pick-notes.js';
export { separate, type SeparateOptions, type StemChunk, type Stems } from './separate.js';
export { spectrogram } from './notes/spectrogram.js';
export { transcribe } from './transcribe.js';
export {
  createTranscriber,
  type Transcriber,
  type TranscriberOptions,
} from './notes/transcriber.js';
export type {
  Analysis,
  Audio,
  Change,
  Chord,
  Family,
  GivenNote,
  GivenSource,
  Role,
  Score,
  TimelineFields,
  Music,
  Span,
  Spectrogram,
  Joint,
  ModelFile,
  Note,
  Samples,
  Source,
  Stem,
  Transcription,
} from './model/types.js';
export type { TranscribeOptions } from './notes/transcribe-options.js';
