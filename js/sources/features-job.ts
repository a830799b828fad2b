import type { FeatureRequest } from '#extras';
import { readSegmentChunks } from '../notes/segments.js';
import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import { loadSongNetworks } from './load-song-networks.js';

/** `FeatureSegment` in the core. All times are seconds, relative to `origin` except that itself. */
export interface FeatureSegment extends Omit<FeatureRequest, 'format'> {
  /** Where reading stops: after the segment's own notes have ended, plus the post-roll. */
  readEnd: number;
}

/** Returns the serialised timbre, drum and f0 features of one segment. Only the core reads them. */
export async function extractSegmentFeatures(
  context: JobContext,
  segment: FeatureSegment,
): Promise<Uint8Array> {
  const [extras, networks, recording] = await Promise.all([
    loadExtras(context),
    loadSongNetworks(context),
    context.openRecording(0),
  ]);
  const extractor = context.deleteAfterJob(
    new extras.FeatureExtractor(networks, { ...segment, format: recording }),
  );
  const totalSeconds = Math.min(segment.readEnd, recording.durationSeconds - segment.origin);
  let seconds = -segment.warmUpSeconds;
  for await (const channels of readSegmentChunks(recording, segment)) {
    extractor.push(channels);
    seconds += (channels[0]?.length ?? 0) / recording.sampleRate;
    if (seconds > segment.readEnd) break;
    context.reportProgress(Math.max(0, Math.min(1, seconds / totalSeconds)));
  }
  const features = extractor.flush();
  context.transferBuffers([features.buffer as ArrayBuffer]);
  return features;
}
