import { signal } from '@preact/signals';
import { calibrate, transcribe, type Transcription } from 'eigennote';
import { addStorageListener } from '../storage/changes.js';
import {
  readDictionaries,
  selectDictionary,
  writeDictionary,
  type Dictionary,
} from '../storage/dictionaries.js';
import { downloadFile } from './download.js';
import { runReportingErrors, showError, showNotice } from './messages.js';
import type { Session } from './session.js';
import { runSessionTask } from './tasks.js';

/** With less pitched material than this, calibration fits the few sounds and not the instrument. */
const MIN_TRAINING = { noteCount: 30, pitchCount: 8, seconds: 10 };

export const dictionaries = signal<{ all: Dictionary[]; selectedId?: number }>({ all: [] });

async function refreshDictionaries(): Promise<void> {
  // If storage is blocked the list is empty. The start screen reports the cause.
  dictionaries.value = await readDictionaries().catch(() => ({ all: [] }));
}

let pendingRefresh = refreshDictionaries();
addStorageListener(({ kind }) => {
  if (kind === 'dictionaries') pendingRefresh = refreshDictionaries();
});

export async function getSelectedDictionary(): Promise<Dictionary | undefined> {
  await pendingRefresh;
  const { all, selectedId } = dictionaries.value;
  return all.find(({ id }) => id === selectedId);
}

export function downloadDictionary({ name, bytes }: Omit<Dictionary, 'id'>): void {
  downloadFile(`${name}.dictionary`, bytes);
}

async function addDictionary(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const id = Date.now();
  await writeDictionary({ id, name, bytes });
  await selectDictionary(id);
}

function hasEnoughTrainingNotes({ notes, sources }: Transcription): boolean {
  const pitched = notes.filter(({ source }) => sources[source]?.role !== 'drums');
  const seconds = (pitched.at(-1)?.end ?? 0) - (pitched[0]?.start ?? 0);
  return (
    pitched.length >= MIN_TRAINING.noteCount &&
    new Set(pitched.map(({ pitch }) => pitch)).size >= MIN_TRAINING.pitchCount &&
    seconds >= MIN_TRAINING.seconds
  );
}

/** Calibrates the selected dictionary on the project's audio and notes, and selects the result. */
export async function learnDictionary(session: Session): Promise<void> {
  const [{ name, audio }, notes] = [session.document.project, session.document.score.value];
  if (!audio || !notes) return;
  if (!hasEnoughTrainingNotes(notes)) {
    const { noteCount, pitchCount, seconds } = MIN_TRAINING;
    showError(
      `${name}: There is too little to learn from. It takes ${seconds} seconds of playing, with ${noteCount} notes at ${pitchCount} pitches or more.`,
    );
    return;
  }
  await runSessionTask(session, 'Learning from', async (taskOptions) => {
    const dictionary = await getSelectedDictionary();
    const { bytes, warnings } = await calibrate({ audio, notes }, { ...taskOptions, dictionary });
    for (const warning of warnings) showError(warning.replace(/^Recording 1/, () => name));
    try {
      await addDictionary(name, bytes);
      showNotice(
        `The dictionary “${name}” is learnt, and is used for all that you transcribe next.`,
      );
    } catch {
      downloadDictionary({ name, bytes });
      showError('The dictionary could not be saved on this device, so it has been downloaded.');
    }
  });
}

export async function loadDictionary(file: File): Promise<void> {
  await runReportingErrors(file.name, async () => {
    // Transcribing zero samples validates the dictionary file.
    await transcribe({ samples: new Float32Array(0), sampleRate: 16000 }, { dictionary: file });
    await addDictionary(
      file.name.replace(/\.dictionary$/, ''),
      new Uint8Array(await file.arrayBuffer()),
    );
  });
}
