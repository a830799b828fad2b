// The timed part of the baseline comparison, which runs in a new Node process or browser page.
import type * as Eigennote from '../../js/index.js';
import type * as Baseline from './baseline.ts';
import { measureBestSeconds, measureSeconds } from './timing.ts';

export interface ComparisonHost {
  /** The path prefix of the raw sample files, relative to the repository. */
  clip: string;
  read: Baseline.ReadFile;
  importEigennote: () => Promise<typeof Eigennote>;
  importBaseline: () => Promise<typeof Baseline>;
}

export interface ComparisonSeconds {
  eigennote: number;
  baseline: number;
  eigennoteCold: number;
  baselineCold: number;
}

const COLD_SECONDS = 10;
const ROUND_COUNT = 3;

/** Times a cold start on `COLD_SECONDS` of the clip, then warm runs on all of it. */
export async function runComparison({
  clip,
  read,
  importEigennote,
  importBaseline,
}: ComparisonHost): Promise<ComparisonSeconds> {
  const readSamples = async (suffix: string): Promise<Float32Array> =>
    new Float32Array(await read(`${clip}.${suffix}.f32`));
  const [left, right, mono] = await Promise.all([
    readSamples('left'),
    readSamples('right'),
    readSamples('baseline'),
  ]);
  const audio = { samples: [left, right], sampleRate: 44100 };
  const coldSamples = audio.samples.map((channel) => channel.subarray(0, COLD_SECONDS * 44100));

  const eigennoteCold = await measureSeconds(async () =>
    (await importEigennote()).transcribe({ ...audio, samples: coldSamples }),
  );
  let infer: Baseline.Infer;
  const baselineCold = await measureSeconds(async () => {
    infer = await (await importBaseline()).loadBaseline(read);
    await infer(mono.slice(0, COLD_SECONDS * 22050));
  });
  const { transcribe } = await importEigennote();
  const [eigennote = NaN, baseline = NaN] = await measureBestSeconds(
    ROUND_COUNT,
    () => transcribe(audio, { workers: 1 }),
    () => infer(mono),
  );
  return { eigennoteCold, baselineCold, eigennote, baseline };
}
