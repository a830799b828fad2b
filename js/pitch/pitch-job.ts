import { streamRecording, type JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import type { PitchCurve } from './types.js';

export async function computePitchCurve(
  context: JobContext,
  inputIndex: number,
): Promise<PitchCurve> {
  const { PitchTracker } = await loadExtras(context);
  const recording = await context.openRecording(inputIndex);
  const { sampleRate, channelCount } = recording;
  const tracker = context.deleteAfterJob(
    new PitchTracker({ sampleRate, channelCount, isLive: false }),
  );
  await streamRecording(context, recording, [0, 1], (channels) => {
    tracker.push(channels);
  });
  tracker.flush();
  return tracker.takeFrames();
}
