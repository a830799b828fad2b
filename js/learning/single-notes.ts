// Reads recordings of single notes in a worker, and checks their pitch labels against the audio.
import type { DetectedNote } from '../model/detected-notes.js';
import { formatPitch } from '../model/note-names.js';
import { MAX_PITCH, MIN_PITCH } from '../model/notes.js';
import type { AudioFormat } from '../model/types.js';
import { NoteStream } from '../notes/note-stream.js';
import { estimateTuning } from '../notes/tuning-job.js';
import { listNoteTunings } from '../notes/tuning.js';
import type { JobContext } from '../runtime/job-context.js';
import { EigennoteError, wrapError } from '../support/errors.js';

const MAX_NOTE_SECONDS = 30;
const PITCH_DETECTION_SECONDS = 3;

/** A detected pitch contradicts a label only when its confidence exceeds this. */
const MIN_MISMATCH_CONFIDENCE = 0.8;

/** In semitones. Sample libraries call middle C anything from C2 to C6. */
const OCTAVE_SHIFTS = [12, -12, 24, -24];

/** A recording of one note. `pitch` is its label: the MIDI number that the user or its name gives. */
export interface LabelledNote {
  inputIndex: number;
  name: string;
  pitch: number;
}

export interface VerifiedNotes {
  /** The usable recordings, with any octave shift applied to their labels. */
  notes: LabelledNote[];
  /** Every note that was detected in any of the recordings. */
  detectedNotes: DetectedNote[];
  tuningCents: number;
  warnings: string[];
}

/** Prefixes the file's `name` to the message of `error`. */
export function createNoteFileError(name: string, error: unknown): EigennoteError {
  const { code, message } = wrapError(error, 'BAD_AUDIO', 'Cannot read the audio');
  return new EigennoteError(code, `${name}: ${message}`);
}

/** Decodes the first `maxSeconds` of a note. Each chunk has one array per channel. */
export async function readNoteAudio(
  context: JobContext,
  { inputIndex, name }: LabelledNote,
  maxSeconds = MAX_NOTE_SECONDS,
): Promise<AudioFormat & { chunks: Float32Array[][] }> {
  try {
    const recording = await context.openRecording(inputIndex);
    const { sampleRate, channelCount } = recording;
    const chunks: Float32Array[][] = [];
    let remainingSamples = maxSeconds * sampleRate;
    for await (const channels of recording.readChunks()) {
      chunks.push(channels.map((samples) => samples.slice(0, remainingSamples)));
      remainingSamples -= channels[0]?.length ?? 0;
      if (remainingSamples <= 0) break;
    }
    return { sampleRate, channelCount, chunks };
  } catch (error) {
    throw createNoteFileError(name, error);
  }
}

/** The notes at the start of a recording, in descending order of confidence times duration. */
async function detectNotes(context: JobContext, note: LabelledNote): Promise<DetectedNote[]> {
  const audio = await readNoteAudio(context, note, PITCH_DETECTION_SECONDS);
  const stream = new NoteStream(context.core, audio, {});
  try {
    const computeWeight = ({ start, end, confidence }: DetectedNote): number =>
      confidence * (end - start);
    const detected = [
      ...audio.chunks.flatMap((channels) => stream.push(channels)),
      ...stream.flush(),
    ];
    return detected.sort((a, b) => computeWeight(b) - computeWeight(a));
  } finally {
    stream.delete();
  }
}

/** The one of OCTAVE_SHIFTS by which most detected pitches differ from their labels, or 0. */
function inferOctaveShift(notes: LabelledNote[], detectedByFile: DetectedNote[][]): number {
  const pitchErrors = notes.flatMap(({ pitch }, index) => {
    const strongest = detectedByFile[index]?.[0];
    return strongest ? [strongest.pitch - pitch] : [];
  });
  const isMajority = (shift: number): boolean =>
    2 * pitchErrors.filter((error) => error === shift).length > pitchErrors.length;
  return OCTAVE_SHIFTS.find(isMajority) ?? 0;
}

/** Why a recording with the label `pitch` is unusable, or undefined if it is usable. */
function findLabelProblem(pitch: number, detected: DetectedNote[]): string | undefined {
  const [strongest] = detected;
  if (
    strongest &&
    strongest.confidence > MIN_MISMATCH_CONFIDENCE &&
    !detected.some((note) => note.pitch === pitch)
  )
    return `sounds like ${formatPitch(strongest.pitch)}, not ${formatPitch(pitch)}`;
  if (pitch < MIN_PITCH || pitch > MAX_PITCH)
    return `has MIDI pitch ${pitch}, outside the range ${MIN_PITCH} to ${MAX_PITCH}`;
  return undefined;
}

/** Corrects a common octave error in the labels, and drops the recordings that still disagree. */
export async function verifyPitchLabels(
  context: JobContext,
  labelled: LabelledNote[],
  onProgress: (fraction: number) => void,
): Promise<VerifiedNotes> {
  const detectedByFile: DetectedNote[][] = [];
  for (const note of labelled) {
    detectedByFile.push(await detectNotes(context, note));
    onProgress(detectedByFile.length / labelled.length);
  }

  const warnings: string[] = [];
  const shift = inferOctaveShift(labelled, detectedByFile);
  if (shift !== 0) {
    const interval = `${Math.abs(shift) === 12 ? 'an octave' : 'two octaves'} ${shift > 0 ? 'higher' : 'lower'}`;
    warnings.push(
      `The notes sound ${interval} than their names say (C4 is MIDI 60), so the sounding pitches were used.`,
    );
  }
  const notes: LabelledNote[] = [];
  for (const [index, note] of labelled.entries()) {
    const pitch = note.pitch + shift;
    const problem = findLabelProblem(pitch, detectedByFile[index] ?? []);
    if (problem) warnings.push(`${note.name} ${problem}, and was skipped.`);
    else notes.push({ ...note, pitch });
  }
  if (notes.length === 0)
    throw new EigennoteError(
      'BAD_AUDIO',
      ['No note is usable.', ...warnings.slice(0, 3)].join(' '),
    );
  const detectedNotes = detectedByFile.flat();
  const tuningCents = estimateTuning(context, listNoteTunings(detectedNotes));
  return { notes, detectedNotes, tuningCents, warnings };
}
