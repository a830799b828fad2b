// Analyses a project's beats or chords again, from its corrected notes.
import { analyseNotes, type Transcription } from 'eigennote';
import type { ProjectDocument } from '../document/document.js';
import { extractGrid, findNearestTime } from '../document/grid.js';
import {
  constrainGrid,
  getOpeningMetre,
  listRequiredBarLines,
} from '../document/grid-constraints.js';
import type { GridConstraints } from '../document/project.js';
import { runReportingErrors, showNotice } from './messages.js';

/** Detected beats match a requested tempo if they are within this fraction of it. */
const TEMPO_TOLERANCE = 0.04;

export interface TempoOptions {
  /** The approximate time of a bar line, in seconds. */
  downbeat?: number;
  /** Whether the beats must be evenly spaced. The default is the user's last choice. */
  isSteady?: boolean;
}

/** Replaces the chords, and leaves the bars unchanged. */
export async function findChords(document: ProjectDocument): Promise<void> {
  const score = document.score.value;
  if (!score) return;
  await runReportingErrors('The chords', async () => {
    const { chords } = await analyseNotes(score, { tempo: score.tempo, key: score.key });
    const state = document.gridState.value;
    if (state) document.run('Find the chords', { ...state, grid: { ...state.grid, chords } });
  });
}

function showTempoNotice(
  requested: number,
  actual: number,
  steady: GridConstraints['steady'],
): void {
  const [requestedBpm, actualBpm] = [Math.round(requested), Math.round(actual)];
  if (steady === 'fallback')
    showNotice(
      `The playing has no beat near ${requestedBpm} BPM, so the bars now keep a steady ${requestedBpm} BPM.`,
    );
  else if (requestedBpm !== actualBpm)
    showNotice(
      `The bars follow the playing, at ${actualBpm} BPM. For exactly ${requestedBpm} BPM, tick Steady tempo.`,
    );
}

/**
 * Detects beats near `tempo`, in BPM, or spaces them evenly if there are none. The user's other
 * grid corrections are retained.
 */
export async function setTempo(
  document: ProjectDocument,
  tempo: number,
  options: TempoOptions = {},
): Promise<void> {
  const [score, initialState] = [document.score.value, document.gridState.value];
  if (!score || !initialState) return;
  const { downbeat, isSteady = initialState.gridConstraints.steady === 'selected' } = options;
  const detectBeats = (steady: boolean): Promise<Transcription> =>
    analyseNotes(score, {
      tempo,
      steady,
      key: score.key,
      metre: getOpeningMetre(initialState),
      downbeat: downbeat ?? listRequiredBarLines(initialState)[0],
    });
  await runReportingErrors('The tempo', async () => {
    const firstResult = await detectBeats(isSteady);
    const needsFallback = Math.abs(firstResult.tempo / tempo - 1) > TEMPO_TOLERANCE;
    const detected = extractGrid(needsFallback ? await detectBeats(true) : firstResult);
    const steady = isSteady ? 'selected' : needsFallback ? 'fallback' : undefined;

    // The grid may have been corrected during the analysis.
    const state = document.gridState.value ?? initialState;
    const gridConstraints: GridConstraints = { ...state.gridConstraints, tempo, steady };
    if (downbeat !== undefined)
      gridConstraints.downbeat = findNearestTime(detected.beats, downbeat);
    const grid = constrainGrid(detected, { grid: state.grid, gridConstraints });
    document.run('Set the tempo', { grid, gridConstraints });
    showTempoNotice(tempo, grid.tempo, steady);
  });
}
