import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import { loadSongNetworks } from './load-song-networks.js';
import type { StemBlock } from './stem-blocks.js';

/** Small pushes limit the audio that is separated needlessly after the end of the block. */
const SAMPLES_PER_PUSH = 1 << 13;

/** Each channel of each stem, followed by each channel of the rest stem. */
export type StemChannels = Float32Array[];

/** Separates one block. The result is written to `buffer`, which is transferred back with it. */
export async function separateBlock(
  context: JobContext,
  { origin, start, end, parts, tuningCents, buffer }: StemBlock & { buffer: ArrayBuffer },
): Promise<StemChannels> {
  const [extras, networks, recording] = await Promise.all([
    loadExtras(context),
    loadSongNetworks(context),
    context.openRecording(0),
  ]);
  const separator = context.deleteAfterJob(
    new extras.Separator(networks, { format: recording, parts, tuningCents }),
  );
  const length = end - start;
  const rowCount = (parts.outputCount + 1) * recording.channelCount;
  const samples = new Float32Array(buffer, 0, rowCount * length).fill(0);
  const output = Array.from({ length: rowCount }, (_, row) =>
    samples.subarray(row * length, (row + 1) * length),
  );
  // The index in the recording of the separator's next output sample.
  let position = origin;
  const copyToOutput = (separated: StemChannels): void => {
    const skipCount = Math.max(0, start - position);
    separated.forEach((channel, row) => {
      output[row]?.set(channel.subarray(skipCount, end - position), position + skipCount - start);
    });
    position += separated[0]?.length ?? 0;
  };

  for await (const channels of recording.readChunks(origin)) {
    const chunkLength = channels[0]?.length ?? 0;
    for (let offset = 0; offset < chunkLength && position < end; offset += SAMPLES_PER_PUSH) {
      const slice = channels.map((channel) => channel.subarray(offset, offset + SAMPLES_PER_PUSH));
      copyToOutput(separator.push(slice));
    }
    if (position >= end) break;
  }
  if (position < end) copyToOutput(separator.flush());
  context.reportProgress(1);
  context.transferBuffers([buffer]);
  return output;
}
