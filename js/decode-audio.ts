import type { AudioInput } from './audio/input.js';
import type { Audio } from './model/types.js';
import { Operation, type CallOptions } from './runtime/operation.js';
import { EigennoteError } from './support/errors.js';
import { ABORT_SIGNAL_VALIDATOR, checkOptions, formatValue } from './support/options.js';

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

type DecodeOptions = Pick<CallOptions, 'signal'>;
type ChunkChannels = AudioChunk['samples'];

/** Playback is interactive, so its jobs must not queue behind a transcription. */
const PLAYBACK_SCHEDULING = { bypassQueue: true };

async function* decodeChunks(
  input: AudioInput,
  sampleRate: number,
  startSample: number,
  options: DecodeOptions,
): AsyncIterableIterator<AudioChunk> {
  // The stream's backpressure delays the reply to the worker, which so stays one chunk ahead.
  const { readable, writable } = new TransformStream<ChunkChannels, ChunkChannels>();
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // Resolves to whether the worker should continue.
  const onMessage = (samples: ChunkChannels): Promise<boolean> =>
    writer.write(samples).then(
      () => true,
      () => false,
    );
  const decoding = Operation.execute(options, (operation) =>
    operation.runJob(
      'decodeChunks',
      { inputIndex: operation.addInput(input), startSample },
      { ...PLAYBACK_SCHEDULING, onMessage },
    ),
  );
  const ignoreError = (): void => undefined;
  decoding.finally(() => void writer.close().catch(ignoreError)).catch(ignoreError);
  try {
    for (let offset = startSample; ;) {
      const { value: samples } = await reader.read();
      if (!samples || options.signal?.aborted) break;
      const chunk = { samples, sampleRate, offset };
      offset += samples[0]?.length ?? 0;
      yield chunk;
    }
  } finally {
    await reader.cancel();
  }
  await decoding;
}

/** Opens a recording for playback. Its samples can be read from any time, on its notes' timeline. */
export async function decodeAudio(
  audio: Audio,
  options: DecodeOptions = {},
): Promise<DecodedAudio> {
  checkOptions(options, { signal: ABORT_SIGNAL_VALIDATOR });
  return Operation.execute(options, async (operation) => {
    const added = await operation.addAudio(audio, PLAYBACK_SCHEDULING);
    const { sampleRate, channelCount } = added;
    const input = operation.getInput(added.inputIndex);
    return {
      sampleRate,
      channelCount,
      duration: added.durationSeconds,
      chunks(from = 0) {
        if (!Number.isFinite(from) || from < 0) {
          const message = `"from" must be 0 or more seconds, not ${formatValue(from)}.`;
          throw new EigennoteError('BAD_OPTION', message);
        }
        return decodeChunks(input, sampleRate, Math.round(from * sampleRate), options);
      },
    };
  });
}
