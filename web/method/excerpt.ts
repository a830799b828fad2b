// The part of the recording that the Method view analyses, so that its cost does not grow with length.
import { decodeAudio, type DecodedAudio, type Note, type Samples, type Span } from 'eigennote';
import type { Editor } from '../editor/editor.js';

export const EXCERPT_SECONDS = 10;

export interface Excerpt extends Span {
  audio: Samples;
}

/** Returns the start of the excerpt that contains `seconds`. The last one overlaps the one before it. */
export function getExcerptStart(seconds: number, duration: number): number {
  const start = EXCERPT_SECONDS * Math.floor(seconds / EXCERPT_SECONDS);
  return Math.max(0, Math.min(start, Math.ceil(duration) - EXCERPT_SECONDS));
}

/** Opening a compressed file indexes all of it, so that is done once. */
const decoders = new WeakMap<Blob, DecodedAudio>();

export async function readExcerpt(file: Blob, start: number): Promise<Excerpt> {
  const decoded = decoders.get(file) ?? (await decodeAudio(file));
  decoders.set(file, decoded);
  const { sampleRate, channelCount } = decoded;
  const maxLength = EXCERPT_SECONDS * sampleRate;
  const channels = Array.from({ length: channelCount }, () => new Float32Array(maxLength));
  let length = 0;
  for await (const { samples } of decoded.chunks(start)) {
    const count = Math.min(samples[0]?.length ?? 0, maxLength - length);
    samples.forEach((values, index) => channels[index]?.set(values.subarray(0, count), length));
    length += count;
    if (length === maxLength) break;
  }
  const samples = channels.map((values) => values.subarray(0, length));
  return { start, end: start + length / sampleRate, audio: { samples, sampleRate } };
}

/** Returns the project's pitched notes in `span`, clipped to it and timed from its start. */
export function listPitchedNotes(editor: Editor, { start, end }: Span): Note[] {
  const sources = editor.document.sources.value;
  return editor.roll
    .findNotesBetween(start, end)
    .filter(({ source }) => sources[source]?.role !== 'drums')
    .map((note) => ({
      ...note,
      start: Math.max(start, note.start) - start,
      end: Math.min(end, note.end) - start,
    }));
}
