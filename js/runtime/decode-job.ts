import type { JobContext } from './job-context.js';

/** A compromise between the latency of the first chunk and the number of messages. */
const CHUNK_SECONDS = 0.5;

/**
 * Decodes input `inputIndex` from `startSample`, and sends it in chunks of CHUNK_SECONDS. It stops
 * early when the reply to a chunk is false.
 */
export async function decodeChunks(
  { openRecording, sendMessage }: JobContext,
  { inputIndex, startSample }: { inputIndex: number; startSample: number },
): Promise<void> {
  const recording = await openRecording(inputIndex);
  const chunkLength = Math.ceil(CHUNK_SECONDS * recording.sampleRate);
  const chunk = Array.from({ length: recording.channelCount }, () => new Float32Array(chunkLength));
  let writeOffset = 0;
  for await (const channels of recording.readChunks(startSample)) {
    const length = channels[0]?.length ?? 0;
    for (let readOffset = 0; readOffset < length;) {
      const sampleCount = Math.min(length - readOffset, chunkLength - writeOffset);
      for (const [channel, samples] of channels.entries())
        chunk[channel]?.set(samples.subarray(readOffset, readOffset + sampleCount), writeOffset);
      readOffset += sampleCount;
      writeOffset = (writeOffset + sampleCount) % chunkLength;
      if (writeOffset === 0 && !(await sendMessage<boolean>(chunk))) return;
    }
  }
  if (writeOffset > 0) await sendMessage(chunk.map((samples) => samples.slice(0, writeOffset)));
}
