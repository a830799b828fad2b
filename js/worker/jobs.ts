import { detectSegmentNotes } from '../notes/detect-notes-job.js';
import { estimateFamilies } from '../notes/family-job.js';
import { resolveInstruments } from '../sources/instruments-job.js';
import { getNetworkContext } from '../sources/load-song-networks.js';
import {
  fitDictionary,
  fitEigeninstruments,
  reduceAtoms,
  refitDictionary,
} from '../learning/learn-job.js';
import {
  applyThresholds,
  decomposeAudio,
  inspectDictionary,
  inspectEigeninstruments,
} from '../inspection/inspect-job.js';
import { estimateTuning } from '../notes/tuning-job.js';
import { analyseLiveAudio } from '../live/listen-job.js';
import { alignNotes } from '../sources/align-job.js';
import { analyseRhythm } from '../rhythm/rhythm-job.js';
import { assignSources, completeSources, mergeNotes } from '../sources/parts-job.js';
import { separateBlock } from '../sources/stems-job.js';
import { extractSegmentFeatures } from '../sources/features-job.js';
import { computePitchCurve } from '../pitch/pitch-job.js';
import { compareNotes } from '../practice/compare-job.js';
import { runPet } from '../posters/pet-job.js';
import { decodeChunks } from '../runtime/decode-job.js';
import { encodeInputs } from '../runtime/encode-job.js';
import { probeAudio } from '../runtime/probe-job.js';
import { findChordsAndStrings } from '../score/chords-job.js';
import { computeSpectrogram } from '../notes/spectrogram-job.js';

/** The job functions that `Operation.runJob` can run in a worker, by name. */
export const JOBS = {
  probeAudio,
  decodeChunks,
  encodeInputs,
  detectSegmentNotes,
  estimateFamilies,
  resolveInstruments,
  getNetworkContext,
  alignNotes,
  compareNotes,
  mergeNotes,
  extractSegmentFeatures,
  assignSources,
  completeSources,
  separateBlock,
  runPet,
  computePitchCurve,
  fitDictionary,
  refitDictionary,
  fitEigeninstruments,
  reduceAtoms,
  decomposeAudio,
  inspectDictionary,
  inspectEigeninstruments,
  applyThresholds,
  estimateTuning,
  analyseLiveAudio,
  analyseRhythm,
  findChordsAndStrings,
  computeSpectrogram,
};

type JobTable = typeof JOBS;

declare module '../runtime/protocol.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can merge
  interface Jobs extends JobTable {}
}
