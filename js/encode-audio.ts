import { ENCODING_SCHEMA, resolveEncoding, type Encoding } from './audio/encoding.js';
import { findStemOrigin } from './formats/midi/bar-origin.js';
import { completeScore } from './model/complete.js';
import type { Audio, Score } from './model/types.js';
import type { EncodedChunk } from './runtime/encode-job.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from './runtime/operation.js';
import { joinBytes } from './support/bytes.js';
import { EigennoteError } from './support/errors.js';
import { checkOptions, FUNCTION_VALIDATOR } from './support/options.js';

/** `kMaxStemCount` in js/audio/codecs/headroom.h. */
const MAX_STEM_COUNT = 64;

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
export function encodeAudio(
  audio: Audio | Audio[],
  options: EncodeOptions & Required<Pick<EncodeOptions, 'onData'>>,
): Promise<undefined>;
export function encodeAudio(
  audio: Audio,
  options?: EncodeOptions,
): Promise<Uint8Array<ArrayBuffer>>;
export function encodeAudio(
  stems: Audio[],
  options?: EncodeOptions,
): Promise<Uint8Array<ArrayBuffer>[]>;
export async function encodeAudio(
  audio: Audio | Audio[],
  options: EncodeOptions = {},
): Promise<Uint8Array | Uint8Array[] | undefined> {
  checkOptions(options, {
    ...CALL_OPTIONS_SCHEMA,
    ...ENCODING_SCHEMA,
    alignToBar: ['the result of the stems', (value) => Object(value) === value],
    onData: FUNCTION_VALIDATOR,
  });
  const { alignToBar, onData } = options;
  const encoding = resolveEncoding(options);
  const startSeconds = alignToBar ? findStemOrigin(completeScore(alignToBar)) : 0;
  const stems = [audio].flat();
  if (stems.length < 1 || stems.length > MAX_STEM_COUNT) {
    const message = `The list has ${stems.length} stems, expected 1 to ${MAX_STEM_COUNT}.`;
    throw new EigennoteError('BAD_AUDIO', message);
  }
  const chunksByFile = stems.map((): Uint8Array[] => []);
  await Operation.execute(options, async (operation) => {
    const inputIndices: number[] = [];
    for (const stem of stems) inputIndices.push((await operation.addAudio(stem)).inputIndex);
    const onMessage = async ({ bytes, index }: EncodedChunk): Promise<void> => {
      if (onData) await onData(bytes, index);
      else chunksByFile[index]?.push(bytes);
    };
    const request = { ...encoding, startSeconds, inputIndices };
    await operation.runJob('encodeInputs', request, { progressWeight: 1, onMessage });
  });
  if (onData) return undefined;
  const files = chunksByFile.map(joinBytes);
  return Array.isArray(audio) ? files : files[0];
}
