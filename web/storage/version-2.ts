// Migrates the fields of schema version 2 on every read, without rewriting them. Version 2 addressed
// sources by index, so each index becomes that source's id.
import { type Grid } from '../../js/elements/content.js';
import { type Channel } from '../../js/elements/mixer.js';
import {
  applyPatch,
  listCorrections,
  RESIDUAL_ID,
  type GridConstraints,
  type Patch,
  type Project,
  type StoredTranscription,
} from '../document/project.js';

interface ProjectV2 extends Omit<Project, 'transcription'> {
  transcription?: Omit<StoredTranscription, 'sourceIds'>;
  playerNames?: (string | undefined)[];
  /** One channel for each source, followed by the residual's. */
  mix?: Channel[];
}

/** Version 2 stored only the corrected grid, so its differences from `detected` are the constraints. */
function inferConstraints(corrected: Grid, detected: Grid): GridConstraints {
  const listMetres = ({ timeSignatures }: Grid): string =>
    timeSignatures.map(({ value }) => value).join();
  const hasNewMetres = listMetres(corrected) !== listMetres(detected);
  const [firstDownbeat = 0] = corrected.downbeats;
  return {
    downbeat: detected.downbeats.includes(firstDownbeat) ? undefined : firstDownbeat,
    // A different number of beats means a new tempo, whose bar lines were not dragged.
    barLines:
      corrected.beats.length === detected.beats.length
        ? corrected.downbeats.filter((time) => !detected.beats.includes(time))
        : undefined,
    metres: hasNewMetres
      ? corrected.timeSignatures.map(({ time, value }, index) => ({
          time: index > 0 ? time : 0,
          value,
        }))
      : undefined,
    swing: corrected.swing === detected.swing ? undefined : corrected.swing,
  };
}

/** Fields that a later version has written take precedence over the migrated values. */
export function migrateVersion2({
  playerNames = [],
  mix = [],
  transcription,
  ...fields
}: ProjectV2): Project {
  const migrated: Patch = {};
  for (const [index, name] of playerNames.entries()) migrated[`sourceName:${index}`] = name;
  for (const [index, { level, isMuted, isSolo }] of mix.entries()) {
    const id = index === mix.length - 1 ? RESIDUAL_ID : index;
    migrated[`level:${id}`] = level;
    migrated[`isMuted:${id}`] = isMuted;
    migrated[`isSolo:${id}`] = isSolo;
  }
  if (!transcription) return fields;

  const { result } = transcription;
  migrated.transcription = { sourceIds: [...result.sources.keys()].map(String), ...transcription };
  if (fields.grid) migrated.gridConstraints = inferConstraints(fields.grid, result);
  const project = applyPatch({ name: '', ...migrated }, fields);
  for (const [id, correction] of listCorrections(project)) {
    const { note, replaces } = correction;
    project[`note:${id}`] = {
      // Version 2 showed a note whose index was out of range under the last source.
      sourceId: note && String(Math.min(note.source, result.sources.length - 1)),
      replacedSourceId: replaces && String(replaces.source),
      ...correction,
    };
  }
  return project;
}
