import type * as Encoder from '../audio/codecs/encoder.js';
import { findStemOrigin } from '../formats/midi/bar-origin.js';
import { deduplicateNames } from '../model/sources.js';
import type { AudioFormat, Transcription } from '../model/types.js';
import { locateAssets } from '../platform/assets.js';
import { importAsset } from '../platform/import-asset.js';
import type { FlagValues } from './arguments.js';
import { Batch, type BatchTask } from './batch.js';
import { CLICK_SAMPLE_RATE, generateClickTrack, listBeats } from './beats.js';
import {
  BEATS_NAME,
  CLICK_NAME,
  FORMATS,
  getSuffix,
  parseFormats,
  type OutputFormat,
} from './formats.js';
import type { OutputFile } from './output-file.js';
import { extractOutputOptions, resolveParts, type OutputOptions } from './output-options.js';

const MAX_PART_NAME_LENGTH = 60;

/**
 * Returns distinct file names for sources. A source may be named after any MIDI track, so path
 * separators and reserved characters are replaced.
 */
export function toPartFileNames(sourceNames: string[]): string[] {
  const reservedNames = [BEATS_NAME, CLICK_NAME];
  const sanitized = sourceNames.map((name) =>
    name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_').slice(0, MAX_PART_NAME_LENGTH),
  );
  return deduplicateNames([...reservedNames, ...sanitized]).slice(reservedNames.length);
}

/** Writes the files of one input's result. */
export class ResultWriter {
  /** That of the stems, if there are any. */
  #sampleRate = CLICK_SAMPLE_RATE;

  constructor(
    private readonly task: BatchTask,
    private readonly options: OutputOptions,
  ) {}

  /** Returns the source indices that `--parts` selects, or undefined without that flag. */
  resolveParts({ sources }: Transcription): number[] | undefined {
    const { partNames } = this.options;
    return partNames && resolveParts(partNames, sources);
  }

  /** Starts BASE.NAME.wav or BASE.NAME.flac for each of `names`, as one set in time with `result`. */
  async openAudioFiles(
    names: string[],
    result: Transcription,
    format: AudioFormat & { frameCount: number },
  ): Promise<Encoder.SampleSink> {
    const { encoding, midi } = this.options;
    const { openEncoder } = await importAsset<typeof Encoder>(locateAssets().encoder);
    const files: OutputFile[] = [];
    for (const name of names) files.push(await this.task.addFile(`${name}.${encoding.format}`));
    this.#sampleRate = format.sampleRate;
    const startSeconds = midi.alignToBar ? findStemOrigin(result) : 0;
    return openEncoder(
      { ...format, ...encoding, fileCount: files.length, startSeconds },
      async (bytes, index) => files[index]?.append(bytes),
    );
  }

  async writeFormats(result: Transcription, formats: OutputFormat[]): Promise<void> {
    const parts = this.resolveParts(result);
    const partFileNames = toPartFileNames(result.sources.map(({ name }) => name));
    for (const format of formats) {
      if (!format.serialize) {
        await this.#writeClickTrack(result);
        continue;
      }
      await this.#writeFile(result, format, '', parts);
      if (!this.options.splitParts || !format.isSplittable) continue;
      for (const index of parts ?? result.sources.keys())
        await this.#writeFile(result, format, `${partFileNames[index] ?? ''}.`, [index]);
    }
  }

  async #writeFile(
    result: Transcription,
    format: OutputFormat,
    suffixPrefix: string,
    parts: number[] | undefined,
  ): Promise<void> {
    const { midi, sheet, chart, encoding } = this.options;
    const title = sheet.title ?? this.task.name;
    const notes = result.notes.filter(({ source }) => parts?.includes(source) ?? true);
    const data = format.serialize?.(result, {
      notes,
      midi: { ...midi, parts },
      sheet: { ...sheet, title, parts },
      chart: { ...chart, title },
    });
    const summary = format.name === BEATS_NAME ? undefined : `${notes.length} notes`;
    const file = await this.task.addFile(suffixPrefix + getSuffix(format, encoding), summary);
    await file.append(data ?? '');
  }

  async #writeClickTrack(result: Transcription): Promise<void> {
    const startSeconds = result.range?.start ?? 0;
    const sampleRate = this.#sampleRate;
    const frameCount = Math.round((result.duration - startSeconds) * sampleRate);
    const format = { sampleRate, channelCount: 1, frameCount };
    const writeSamples = await this.openAudioFiles([CLICK_NAME], result, format);
    const beats = listBeats(result, this.options.midi.alignToBar);
    for (const samples of generateClickTrack(beats, startSeconds, format))
      await writeSamples([samples]);
  }
}

/** Runs `getResult` on each of `paths`, and writes its result in each `--format`. */
export async function runResultCommand(
  paths: string[],
  { format = ['mid'], ...values }: FlagValues,
  getResult: (task: BatchTask, writer: ResultWriter) => Promise<Transcription>,
  sheetOverrides: OutputOptions['sheet'] = {},
): Promise<void> {
  const formats = parseFormats(format as string[], FORMATS);
  const { output, analysisOptions } = extractOutputOptions(values);
  Object.assign(output.sheet, sheetOverrides);
  const suffixes = formats.map((outputFormat) => getSuffix(outputFormat, output.encoding));
  await new Batch(paths, analysisOptions, suffixes).processInputs(async (task) => {
    const writer = new ResultWriter(task, output);
    const result = await getResult(task, writer);
    await writer.writeFormats(result, formats);
    return result.warnings;
  });
}
