import type * as Encoder from '../audio/codecs/encoder.js';
import { importAsset } from '../platform/import-asset.js';
import type { JobContext } from './job-context.js';

/** The next bytes of the file at `index`. */
export interface EncodedChunk {
  bytes: Uint8Array<ArrayBuffer>;
  index: number;
}

/** Encodes each of the inputs `inputIndices` as a file, and sends the files in chunks. */
export async function encodeInputs(
  { assets, openRecording, sendMessage, reportProgress }: JobContext,
  { inputIndices, ...settings }: Encoder.EncoderSettings & { inputIndices: number[] },
): Promise<void> {
  const { encodeRecordings } = await importAsset<typeof Encoder>(assets.encoder);
  const recordings = await Promise.all(inputIndices.map((index) => openRecording(index)));
  // A message would clone the whole buffer behind a view.
  const sink: Encoder.ByteSink = (bytes, index) => sendMessage({ bytes: bytes.slice(), index });
  await encodeRecordings(recordings, settings, sink, reportProgress);
}
