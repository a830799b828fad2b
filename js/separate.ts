import { NOTES_VALIDATOR, readNotes, type GivenNotes } from './formats/given-notes.js';
import type { Audio, Stem, Transcription } from './model/types.js';
import { addAudioRange, toFileTimes, toRangeOptions, toRangeTimes } from './notes/range.js';
import {
  checkTranscribeOptions,
  isOtherName,
  TRANSCRIBE_SCHEMA,
  type TranscribeOptions,
} from './notes/transcribe-options.js';
import type { StemSink, StemSinkFactory } from './sources/render-stems.js';
import { separateByNotes } from './sources/separate-by-notes.js';
import type { StemChannels } from './sources/stems-job.js';
import { Operation, type AddedAudio } from './runtime/operation.js';
import { EigennoteError } from './support/errors.js';
import { checkOptions, FUNCTION_VALIDATOR, type Schema } from './support/options.js';
import { runTranscription } from './transcribe.js';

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

const SEPARATE_SCHEMA: Schema<SeparateOptions> = {
  ...TRANSCRIBE_SCHEMA,
  notes: NOTES_VALIDATOR,
  onTranscription: FUNCTION_VALIDATOR,
  onStems: FUNCTION_VALIDATOR,
};

function groupChannels(channels: StemChannels, { channelCount, sampleRate }: AddedAudio): Stems {
  const getStem = (index: number): Stem => ({
    samples: channels.slice(index * channelCount, (index + 1) * channelCount),
    sampleRate,
  });
  const length = channels.length / channelCount - 1;
  return { stems: Array.from({ length }, (_, index) => getStem(index)), rest: getStem(length) };
}

/** Returns a sink that passes on the rest as the stem at `stemIndex`, and silence as the rest. */
function redirectRest(sink: StemSink, stemIndex: number, channelCount: number): StemSink {
  let zeros = new Float32Array();
  return (channels) => {
    const rest = channels.slice(-channelCount);
    const length = rest[0]?.length ?? 0;
    if (zeros.length < length) zeros = new Float32Array(length);
    const stems = channels.slice(0, -channelCount).toSpliced(stemIndex * channelCount, 0, ...rest);
    return sink([...stems, ...rest.map(() => zeros.subarray(0, length))]);
  };
}

/** Validates `options`, and defaults to `sources: 'auto'` if they specify no sources. */
function resolveOptions(options: SeparateOptions): SeparateOptions {
  checkOptions(options, SEPARATE_SCHEMA);
  const hasNotes = options.notes !== undefined;
  const hasEnsemble = (options.instruments ?? options.sources) !== undefined;
  if (hasNotes && hasEnsemble) {
    throw new EigennoteError(
      'BAD_OPTION',
      'Give only one of "instruments", "sources" and "notes".',
    );
  }
  const resolved: SeparateOptions =
    hasNotes || hasEnsemble ? options : { ...options, sources: 'auto' };
  checkTranscribeOptions(resolved, SEPARATE_SCHEMA);
  return resolved;
}

/**
 * Implements `separate()`. The buffers behind a chunk are reused, so `onStems` gets each channel
 * through `prepareChannel`, which must copy it unless the callback retains nothing.
 */
export async function separateAudio(
  audio: Audio,
  inputOptions: SeparateOptions,
  prepareChannel: (samples: Float32Array) => Float32Array,
): Promise<Transcription & Partial<Stems>> {
  const options = resolveOptions(inputOptions);
  const { notes, onTranscription, onStems } = options;
  return Operation.execute(options, async (operation) => {
    const { range, ...input } = await addAudioRange(operation, audio, options.range);
    const otherIndex = options.instruments?.findIndex(isOtherName) ?? -1;
    let fullChannels: StemChannels = [];
    let sendEmptyChunk: (() => Promise<void>) | undefined;
    const createSink: StemSinkFactory = async (transcription) => {
      const names = transcription.sources.map(({ name }) => name);
      const length = Math.round(transcription.duration * input.sampleRate);
      await operation.waitUnlessAborted(
        Promise.resolve(onTranscription?.(toFileTimes(transcription, range))),
      );
      const allocateChannels = (): StemChannels =>
        Array.from(
          { length: (names.length + 1) * input.channelCount },
          () => new Float32Array(length),
        );
      if (!onStems) fullChannels = allocateChannels();
      let offset = 0;
      const sink: StemSink = async (channels) => {
        fullChannels.forEach((samples, index) => {
          samples.set(channels[index] ?? [], offset);
        });
        await onStems?.({
          ...groupChannels(channels.map(prepareChannel), input),
          names,
          offset,
          length,
        });
        offset += channels[0]?.length ?? 0;
      };
      // Audio of length 0 has no blocks, but `onStems` still gets one chunk.
      if (length === 0) sendEmptyChunk = () => sink(allocateChannels());
      return otherIndex < 0 ? sink : redirectRest(sink, otherIndex, input.channelCount);
    };
    const rangeOptions = toRangeOptions(options, range);
    const rangeNotes = range && notes ? toRangeTimes(await readNotes(notes), range) : notes;
    const rangeResult = await (rangeNotes === undefined
      ? runTranscription(operation, input, rangeOptions, createSink)
      : separateByNotes(operation, input, rangeOptions, rangeNotes, createSink));
    const result = toFileTimes(rangeResult, range);
    await sendEmptyChunk?.();
    return onStems ? result : { ...result, ...groupChannels(fullChannels, input) };
  });
}

/** Splits a recording into one stem per source, with its sample rate, length and channel count. */
export function separate(
  audio: Audio,
  options: SeparateOptions & Required<Pick<SeparateOptions, 'onStems'>>,
): Promise<Transcription>;
export function separate(audio: Audio, options?: SeparateOptions): Promise<Transcription & Stems>;
export function separate(
  audio: Audio,
  options: SeparateOptions = {},
): Promise<Transcription & Partial<Stems>> {
  return separateAudio(audio, options, (samples) => samples.slice());
}
