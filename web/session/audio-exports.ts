// Exports of the stems and the mix.
import { decodeAudio, encodeAudio, toWav, type EncodeOptions } from 'eigennote';
import { DEFAULT_SETTINGS, type AudioFormatName } from '../document/project.js';
import { downloadFile } from './download.js';
import { getTitle } from './exports.js';
import type { Session } from './session.js';
import { runSessionTask, type TaskOptions } from './tasks.js';

export const AUDIO_FORMATS = {
  'wav-32': { format: 'wav', bitDepth: 32 },
  'wav-24': { format: 'wav', bitDepth: 24 },
  'wav-16': { format: 'wav', bitDepth: 16 },
  'flac-24': { format: 'flac', bitDepth: 24 },
  'flac-16': { format: 'flac', bitDepth: 16 },
} satisfies Record<AudioFormatName, EncodeOptions>;

export function getAudioFormat({ document }: Session): (typeof AUDIO_FORMATS)[AudioFormatName] {
  return AUDIO_FORMATS[document.project.audioFormat ?? DEFAULT_SETTINGS.audioFormat];
}

/** Converts float WAV `files`, whose sum is preserved, to the project's format and alignment. */
async function encodeFiles(
  session: Session,
  files: Blob[],
  taskOptions: TaskOptions,
): Promise<Blob[]> {
  const { project, score } = session.document;
  const [encoding, alignToBar] = [
    getAudioFormat(session),
    project.isAlignedToBar ? score.value : undefined,
  ];
  if (encoding === AUDIO_FORMATS['wav-32'] && !alignToBar) return files;
  const chunksByFile = files.map((): Blob[] => []);
  await encodeAudio(files, {
    ...taskOptions,
    ...encoding,
    alignToBar,
    onData: (bytes, index) => chunksByFile[index]?.push(new Blob([bytes])),
  });
  return chunksByFile.map((chunks) => new Blob(chunks));
}

/** Downloads the stem of `sourceIndex`, or else every stem. The last index is the residual's. */
export async function exportStems(session: Session, sourceIndex?: number): Promise<void> {
  const [stems, sources] = [session.document.stems.value, session.document.sources.value];
  if (!stems) return;
  const { format } = getAudioFormat(session);
  await runSessionTask(session, 'Exporting', async (taskOptions) => {
    for (const [index, file] of (await encodeFiles(session, stems.files, taskOptions)).entries()) {
      if (index === (sourceIndex ?? index))
        downloadFile(`${getTitle(session)}.${sources[index]?.name ?? 'Rest'}.${format}`, file);
    }
  });
}

/** Downloads the sum of the stems, weighted by the mixer's gains. */
export async function exportMix(session: Session): Promise<void> {
  const [files = [], gains] = [session.document.stems.value?.files, session.document.gains.value];
  await runSessionTask(session, 'Mixing', async ({ signal, onProgress }) => {
    const stems = await Promise.all(files.map((file) => decodeAudio(file, { signal })));
    const length = Math.round((stems[0]?.duration ?? 0) * (stems[0]?.sampleRate ?? 0));
    // All stems have the same format and length, so their chunks are aligned.
    const streams = stems.map((stem) => stem.chunks()[Symbol.asyncIterator]());
    const wavChunks: Blob[] = [];
    try {
      for (;;) {
        signal.throwIfAborted();
        const results = await Promise.all(streams.map((stream) => stream.next()));
        const chunks = results.flatMap((result) => (result.done ? [] : [result.value]));
        const [first] = chunks;
        if (!first) break;
        const samples = first.samples.map((channel) => new Float32Array(channel.length));
        for (const [stem, chunk] of chunks.entries())
          for (const [channel, sum] of samples.entries())
            addScaled(sum, chunk.samples[channel], gains[stem]);
        wavChunks.push(new Blob([toWav({ ...first, samples }, { offset: first.offset, length })]));
        onProgress(first.offset / length);
      }
    } finally {
      for (const stream of streams) void stream.return?.();
    }
    const { format } = getAudioFormat(session);
    for (const file of await encodeFiles(session, [new Blob(wavChunks)], { signal, onProgress }))
      downloadFile(`${getTitle(session)}.mix.${format}`, file);
  });
}

/** Adds `gain * samples` to `sum` in place. */
function addScaled(sum: Float32Array, samples: ArrayLike<number> = [], gain = 0): void {
  for (let index = 0; index < sum.length; index++)
    sum[index] = (sum[index] ?? 0) + gain * (samples[index] ?? 0);
}
