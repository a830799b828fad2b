import { checkDuration } from '../audio/limits.js';
import type { Recording } from '../audio/recording.js';
import type { JobContext } from './job-context.js';

export type AudioHeader = Pick<Recording, 'sampleRate' | 'channelCount' | 'durationSeconds'>;

/** Reads an input's format and duration, and throws BAD_AUDIO if either is out of range. */
export async function probeAudio(
  { core, openRecording }: JobContext,
  inputIndex: number,
): Promise<AudioHeader & Pick<Recording, 'packetIndex'>> {
  const { sampleRate, channelCount, durationSeconds, packetIndex } =
    await openRecording(inputIndex);
  // The format is checked first, because an invalid sample rate makes the duration meaningless.
  core.checkFormat({ sampleRate, channelCount });
  checkDuration(durationSeconds);
  return { sampleRate, channelCount, durationSeconds, packetIndex };
}
