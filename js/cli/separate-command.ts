import type { SampleSink } from '../audio/codecs/encoder.js';
import type { Transcription } from '../model/types.js';
import { isOtherName } from '../notes/transcribe-options.js';
import { separateAudio, type StemChunk } from '../separate.js';
import { createUsageError, type FlagValues } from './arguments.js';
import { runResultCommand, toPartFileNames } from './result-writer.js';

/** By the value of `--stems`. */
const STEM_SETS = new Map<unknown, string[]>([
  [2, ['vocals', 'other']],
  [4, ['vocals', 'drums', 'bass', 'other']],
]);

/** Returns the `instruments` that `--stems`, `--minus` or `--instruments` selects. */
function resolveInstruments(values: FlagValues): string[] | undefined {
  const { stems, minus, instruments } = values as { stems?: number } & Record<string, string[]>;
  if ((stems ?? minus) === undefined) return instruments;
  const flagNames = ['stems', 'minus', 'instruments', 'sources', 'notes'].filter(
    (name) => name in values,
  );
  if (flagNames.length > 1)
    throw createUsageError(`Give only one of --${flagNames.join(' and --')}.`);
  if (minus?.length === 0 || minus?.some(isOtherName))
    throw createUsageError('--minus must name the players to remove, such as "vocals".');
  if (minus) return [...minus, 'other'];
  if (!STEM_SETS.has(stems)) throw createUsageError(`--stems must be 2 or 4, not ${stems}.`);
  return STEM_SETS.get(stems);
}

export async function runSeparateCommand(paths: string[], values: FlagValues): Promise<void> {
  const instruments = resolveInstruments(values);
  const { minus } = values as { minus?: string[] };
  // With `other`, the rest is silent.
  const writesRest = !instruments?.some(isOtherName);
  const getStemNames = (sourceNames: string[]): string[] => {
    const names = minus ? sourceNames.with(-1, `minus-${minus.join('-')}`) : sourceNames;
    return [...toPartFileNames(names), ...(writesRest ? ['rest'] : [])];
  };
  const flags: FlagValues = { ...values, instruments };
  delete flags.stems;
  delete flags.minus;

  await runResultCommand(paths, flags, ({ path, options }, writer) => {
    let result: Transcription;
    let writeSamples: SampleSink | undefined;
    const onTranscription = (transcription: Transcription): void => {
      result = transcription;
      // An unknown name in `--parts` fails before the stems are rendered.
      writer.resolveParts(result);
    };
    const onStems = async ({ stems, rest, names, length }: StemChunk): Promise<void> => {
      writeSamples ??= await writer.openAudioFiles(getStemNames(names), result, {
        sampleRate: rest.sampleRate,
        channelCount: rest.samples.length,
        frameCount: length,
      });
      await writeSamples((writesRest ? [...stems, rest] : stems).flatMap(({ samples }) => samples));
    };
    return separateAudio(path, { ...options, onTranscription, onStems }, (samples) => samples);
  });
}
