// The timed part of the feature benchmarks, which runs both in Node and in Chromium.
import type * as Eigennote from '../../js/index.js';
import { measureSeconds } from './timing.ts';

type Library = typeof Eigennote;
type ReadFile = (path: string) => Promise<Blob>;

export interface FeatureBenchmark {
  suite: keyof typeof SUITES;
  /** The clip's path from the repository's root, without an extension. */
  clip: string;
  formats: string[];
  /** Single-note recordings, for training a dictionary. */
  notes: string[];
}

export type SecondsByFeature = Record<string, number>;

async function timeEach(features: Record<string, () => unknown>): Promise<SecondsByFeature> {
  const times: SecondsByFeature = {};
  for (const [name, action] of Object.entries(features)) times[name] = await measureSeconds(action);
  return times;
}

/** Scales a note's times by 1.1, so that separating by it requires alignment. */
export function stretchNote({
  start,
  end,
  pitch,
  velocity,
  source,
}: Eigennote.Note): Eigennote.GivenNote {
  return { start: 1.1 * start, end: 1.1 * end, pitch, velocity, source };
}

/** Times transcription, separation, analysis and export of one song. */
async function timeSong(
  library: Library,
  { clip }: FeatureBenchmark,
  read: ReadFile,
): Promise<SecondsByFeature> {
  const { analyseNotes, separate, toMidi, toMusicXml, transcribe } = library;
  const wav = await read(`${clip}.wav`);
  const streamingOptions = { workers: 1, onStems: () => undefined };
  let result!: Eigennote.Transcription;
  return timeEach({
    transcribe: () => transcribe(wav, { workers: 1 }),
    auto: async () => (result = await transcribe(wav, { sources: 'auto', workers: 1 })),
    separate: () => separate(wav, streamingOptions),
    aligned: () =>
      separate(wav, {
        ...streamingOptions,
        notes: { sources: result.sources, notes: result.notes.map(stretchNote) },
      }),
    analyseNotes: () => analyseNotes(result),
    toMusicXml: () => toMusicXml(result),
    toMidi: () => toMidi(result),
  });
}

/** Times transcription of each audio format, adaptation, the live path and training. */
async function timeInputs(
  library: Library,
  bench: FeatureBenchmark,
  read: ReadFile,
): Promise<SecondsByFeature> {
  const { trainDictionary, transcribe } = library;
  const wav = await read(`${bench.clip}.wav`);
  const files = await Promise.all(
    bench.notes.map(async (name) => ({ name, audio: await read(name) })),
  );
  const features: Record<string, () => unknown> = {};
  for (const format of bench.formats) {
    const file = await read(`${bench.clip}.${format}`);
    features[format] = () => transcribe(file, { workers: 1 });
  }
  return timeEach({
    ...features,
    adapt: () => transcribe(wav, { adapt: true, workers: 1 }),
    live: () => transcribe(wav, { live: true }),
    train: () => trainDictionary(files),
  });
}

const SUITES = { song: timeSong, inputs: timeInputs };

export async function timeFeatures(
  library: Library,
  bench: FeatureBenchmark,
  read: ReadFile,
): Promise<SecondsByFeature> {
  // A warm-up, which starts the worker and compiles its code.
  await library.separate(await read('examples/band.mp3'), { workers: 1 });
  return SUITES[bench.suite](library, bench, read);
}

export async function timeFeaturesInPage(bench: FeatureBenchmark): Promise<SecondsByFeature> {
  const library = (await import(`${location.origin}/dist/index.js`)) as Library;
  return timeFeatures(library, bench, async (path) => (await fetch(`/${path}`)).blob());
}
