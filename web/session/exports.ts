// Exports of the notes and the recording. All note formats are written from the document's `score`, which the views show.
import {
  toChordChart,
  toCsv,
  toMidi,
  toMusicXml,
  type ChordChartOptions,
  type MusicXmlOptions,
  type SheetOptions,
} from 'eigennote';
import { downloadFile } from './download.js';
import { stripMediaExtension } from './format.js';
import { runReportingErrors } from './messages.js';
import type { Session } from './session.js';

export type NoteFormat = 'mid' | 'musicxml' | 'txt' | 'cho' | 'csv' | 'json';

export interface ExportOptions {
  /** For MIDI: exports only the notes of this source. */
  sourceIndex?: number;
  sheet?: SheetOptions;
  chart?: ChordChartOptions;
}

/** File extensions of the MIME subtypes that differ from their extension. */
const EXTENSIONS: Record<string, string> = {
  mpeg: 'mp3',
  mp4: 'm4a',
  quicktime: 'mov',
  matroska: 'mkv',
};

export function getTitle({ document }: Session): string {
  return stripMediaExtension(document.name.value);
}

export function getMusicXmlOptions(session: Session, sheet: SheetOptions = {}): MusicXmlOptions {
  return { ...sheet, title: getTitle(session) };
}

export function formatChordChart(session: Session, options?: ChordChartOptions): string {
  const score = session.document.score.value;
  return score ? toChordChart(score, { ...options, title: getTitle(session) }) : '';
}

export function exportNotes(
  session: Session,
  format: NoteFormat,
  { sourceIndex, sheet, chart }: ExportOptions = {},
): void {
  const score = session.document.score.value;
  if (!score) return;
  const { isMidiQuantised: quantise, isAlignedToBar: alignToBar } = session.document.project;
  const parts = sourceIndex === undefined ? undefined : [sourceIndex];
  const writers: Record<NoteFormat, () => BlobPart> = {
    mid: () => toMidi(score, { quantise, alignToBar, parts }),
    musicxml: () => toMusicXml(score, getMusicXmlOptions(session, sheet)),
    txt: () => formatChordChart(session, { ...chart, format: 'text' }),
    cho: () => formatChordChart(session, chart),
    csv: () => toCsv(score),
    json: () => JSON.stringify(score),
  };
  const suffix = sourceIndex === undefined ? '' : `.${score.sources[sourceIndex]?.name ?? ''}`;
  void runReportingErrors('The export', () => {
    downloadFile(`${getTitle(session)}${suffix}.${format}`, writers[format]());
  });
}

/** Downloads the original bytes of the recording or the pending take. */
export function exportRecording(session: Session): void {
  const audio = session.document.playableAudio.value;
  if (!audio) return;
  const type = /\/(?:x-)?(\w+)/.exec(audio.type)?.[1] ?? 'audio';
  const originalExtension = audio instanceof File ? /\.(\w+)$/.exec(audio.name)?.[1] : undefined;
  downloadFile(`${getTitle(session)}.${originalExtension ?? EXTENSIONS[type] ?? type}`, audio);
}
