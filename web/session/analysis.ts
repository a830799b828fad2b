// Transcribes and separates a project. Only one tab does so at a time, and the running task is
// stored in the project, so that it resumes after its tab is closed.
import { separate, transcribe, type Note, type Transcription } from 'eigennote';
import { compareByStartThenPitch } from '../../js/elements/notes.js';
import {
  createStemCollector,
  type StemCollector,
} from '../../js/elements/playback/stem-collector.js';
import { adoptTranscription } from '../document/adopt-transcription.js';
import type { ProjectDocument } from '../document/document.js';
import { computeFingerprint, computeVisibleNotes, pickDetectedNotes } from '../document/notes.js';
import type { AnalysisTask, Ensemble } from '../document/project.js';
import { getSelectedDictionary } from './dictionaries.js';
import { withLock } from './locks.js';
import type { Session } from './session.js';
import { runSessionTask } from './tasks.js';

/** A stem takes 21 MB a minute, so a longer recording is separated only on request. */
const MAX_AUTO_SEPARATION_SECONDS = 600;

export const AUTO_ENSEMBLE: Ensemble = { sources: 'auto' };

/** Returns an `onNotes` callback that accumulates the provisional notes in `preview`. */
function createPreviewCallback({ preview }: Session): (detected: Note[]) => void {
  let noteCount = 0;
  return (detected) => {
    const earlier = noteCount > 0 ? preview.value.notes : [];
    const added = detected.map((note) => ({ ...note, id: String(noteCount++) }));
    const notes = [...earlier, ...added].sort(compareByStartThenPitch);
    preview.value = { notes, processedSeconds: notes.at(-1)?.start ?? 0 };
  };
}

/** Returns a function that stores stems as those of the notes that `document` has now. */
function prepareStemUpdate(document: ProjectDocument): (collector: StemCollector) => void {
  const transcriptionId = document.transcription.value?.id ?? '';
  const fingerprint = computeFingerprint(document.notes.value);
  return ({ listFiles }) => {
    if (document.transcription.value?.id === transcriptionId)
      document.set({ stems: { files: listFiles(), transcriptionId, fingerprint } });
  };
}

/** Separates the audio, guided by the corrected notes. */
async function runSeparation(session: Session): Promise<void> {
  const { document } = session;
  const [audio, notes] = [document.audio.value, document.score.value];
  if (!audio || !notes) return;
  const [collector, updateStems] = [createStemCollector(), prepareStemUpdate(document)];
  await runSessionTask(session, 'Separating', async (taskOptions) => {
    const dictionary = await getSelectedDictionary();
    await separate(audio, { ...taskOptions, notes, onStems: collector.onStems, dictionary });
    updateStems(collector);
  });
}

/** Returns whether a correction or a slider makes the visible notes differ from the detected ones. */
function hasEditedNotes({
  transcription: { value: transcription },
  notes,
}: ProjectDocument): boolean {
  if (!transcription) return false;
  const unedited = computeVisibleNotes(transcription, pickDetectedNotes(transcription, {}), []);
  return computeFingerprint(unedited) !== computeFingerprint(notes.value);
}

/**
 * Transcribes the audio, and separates it in the same call, which reads it only once more.
 * Returns whether the stems must instead be separated by the edited notes.
 */
async function runTranscription(session: Session, ensemble: Ensemble): Promise<boolean> {
  const { document } = session;
  const audio = document.audio.value;
  if (!audio) return false;
  const clearPreview = (): void => {
    session.preview.value = { notes: [], processedSeconds: 0 };
  };
  let needsGuidedSeparation = false;
  await runSessionTask(session, 'Transcribing', async (taskOptions, { setKind, cancel }) => {
    const collector = createStemCollector();
    let updateStems: ReturnType<typeof prepareStemUpdate> | undefined;
    const onTranscription = (result: Transcription): void => {
      const patch = adoptTranscription(document.project, result);
      if (document.transcription.value) document.run('Find players', patch);
      else document.set(patch);
      clearPreview();
      const hasParts = result.sources.length > 1 || !!ensemble.instruments;
      const needsStems = hasParts && result.duration <= MAX_AUTO_SEPARATION_SECONDS;
      if (needsStems) document.set({ pendingTask: { kind: 'separate' } });
      needsGuidedSeparation = needsStems && hasEditedNotes(document);
      if (!needsStems || needsGuidedSeparation) {
        cancel();
        return;
      }
      setKind('Separating');
      updateStems = prepareStemUpdate(document);
    };
    const options = {
      ...taskOptions,
      ...ensemble,
      keepAnalysis: true,
      dictionary: await getSelectedDictionary(),
      onNotes: createPreviewCallback(session),
    };
    if (document.duration.value > MAX_AUTO_SEPARATION_SECONDS)
      onTranscription(await transcribe(audio, options));
    else await separate(audio, { ...options, onTranscription, onStems: collector.onStems });
    updateStems?.(collector);
  });
  clearPreview();
  return needsGuidedSeparation;
}

async function runPendingTask(session: Session): Promise<void> {
  const { document } = session;
  const task = document.pendingTask.value;
  if (!task) return;
  if (task.kind === 'separate' || (await runTranscription(session, task.ensemble)))
    await runSeparation(session);
  document.set({ pendingTask: undefined });
}

/**
 * Runs `task`, or resumes the project's `pendingTask` if `task` is omitted. If another tab is
 * analysing the project, waits for it and then runs only what that tab has left unfinished.
 */
export async function analyseProject(session: Session, task?: AnalysisTask): Promise<void> {
  if (session.isAnalysing) return;
  session.isAnalysing = true;
  const { id, document, saver, isAnalysedElsewhere } = session;
  if (task) document.set({ pendingTask: task });
  const runWithLock = async (): Promise<void> => {
    const mayBeFinished = !task || isAnalysedElsewhere.value;
    // If the read fails, the value in memory is the best that is known.
    if (mayBeFinished) await session.reloadFields(['pendingTask']).catch(() => undefined);
    isAnalysedElsewhere.value = false;
    if (mayBeFinished && saver.state.value === 'removed') document.set({ pendingTask: undefined });
    await runPendingTask(session);
    session.isAnalysing = false;
    // The next holder of the lock reads the result from the database.
    await saver.waitForWrites();
  };
  await withLock('analysis', id, runWithLock, () => (isAnalysedElsewhere.value = true));
}

export function transcribeProject(session: Session, ensemble = AUTO_ENSEMBLE): Promise<void> {
  return analyseProject(session, { kind: 'transcribe', ensemble });
}

export function separateStems(session: Session): Promise<void> {
  return analyseProject(session, { kind: 'separate' });
}
