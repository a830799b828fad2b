import type { Spectrogram } from '../model/types.js';
import { streamRecording, type JobContext } from '../runtime/job-context.js';

export async function computeSpectrogram(
  context: JobContext,
  inputIndex: number,
): Promise<Spectrogram> {
  const recording = await context.openRecording(inputIndex);
  const stream = context.deleteAfterJob(new context.core.Spectrogram(recording));
  await streamRecording(context, recording, [0, 1], (channels) => {
    stream.push(channels);
  });
  return stream.flush();
}
