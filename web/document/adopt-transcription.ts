// Carries source identities and corrections over to a new transcription of the same audio.
import type { Transcription } from 'eigennote';
import { getReleaseTime } from '../../js/elements/notes.js';
import { withHoldTimes } from './note-commands.js';
import {
  createId,
  listCorrections,
  type Correction,
  type Onset,
  type Patch,
  type Project,
  type SourceRecord,
  type StoredTranscription,
} from './project.js';

/** Onsets of one pitch in the same or adjacent bins of this width are the same note. */
const ONSET_BIN_SECONDS = 0.04;

/** The fraction of a source's notes that another must contain to count as containing the source. */
const MIN_SHARED_FRACTION = 0.5;

/** In the distance between two notes, one second equals this many semitones. */
const SEMITONES_PER_SECOND = 4;

interface IndexedSource extends SourceRecord {
  hasOnset: (onset: Onset) => boolean;
}

function indexSource(record: SourceRecord): IndexedSource {
  const getKey = ({ start, pitch }: Onset, binOffset = 0): number =>
    128 * (Math.round(start / ONSET_BIN_SECONDS) + binOffset) + pitch;
  const keys = new Set(record.onsets.map((onset) => getKey(onset)));
  const hasOnset = (onset: Onset): boolean =>
    [-1, 0, 1].some((binOffset) => keys.has(getKey(onset, binOffset)));
  return { ...record, hasOnset };
}

function listSourceRecords({ result, sourceIds }: StoredTranscription): SourceRecord[] {
  return result.sources.map((source, index) => ({
    id: sourceIds[index] ?? '',
    source,
    onsets: result.notes
      .filter((note) => note.source === index)
      .map(({ start, pitch }) => ({ start, pitch })),
  }));
}

function isDrumKit({ source }: SourceRecord): boolean {
  return source.role === 'drums';
}

/** Returns the fraction of the notes of `part` that `container` also has. */
function computeSharedFraction(part: IndexedSource, container: IndexedSource): number {
  if (isDrumKit(part) !== isDrumKit(container)) return 0;
  return part.onsets.filter(container.hasOnset).length / Math.max(1, part.onsets.length);
}

/** Returns a score for `previous` and `current` being one source. Below `MIN_SHARED_FRACTION` they are not. */
function scoreIdentity(
  previous: IndexedSource,
  current: IndexedSource,
  sourceCount: number,
): number {
  const { name } = previous.source;
  const sharedFraction = Math.min(
    computeSharedFraction(previous, current),
    computeSharedFraction(current, previous),
  );
  const hasSameName = name === current.source.name && !name.startsWith('source-');
  if (hasSameName || (isDrumKit(previous) && isDrumKit(current))) return 1 + sharedFraction;
  // The source named `music` is the full mix, so it is none of the parts that it is split into.
  return name === 'music' && sourceCount > 1 ? 0 : sharedFraction;
}

/** Returns `currentSources`, each with the id of the best unused match in `previousSources`, if any. */
function matchSources(
  previousSources: IndexedSource[],
  currentSources: IndexedSource[],
): IndexedSource[] {
  const pairs = previousSources
    .flatMap((previous) =>
      currentSources.map((current) => ({
        id: previous.id,
        current,
        score: scoreIdentity(previous, current, currentSources.length),
      })),
    )
    .filter(({ score }) => score >= MIN_SHARED_FRACTION)
    .sort((a, b) => b.score - a.score);
  const matchedIds = new Map<IndexedSource, string>();
  for (const { id, current } of pairs)
    if (!matchedIds.has(current) && ![...matchedIds.values()].includes(id))
      matchedIds.set(current, id);
  return currentSources.map((current) => ({
    ...current,
    id: matchedIds.get(current) ?? current.id,
  }));
}

function findNearestOnset(onsets: Onset[], target: Onset): Onset {
  const getDistance = ({ start, pitch }: Onset): number =>
    SEMITONES_PER_SECOND * Math.abs(start - target.start) + Math.abs(pitch - target.pitch);
  return onsets.reduce(
    (nearest, onset) => (getDistance(onset) < getDistance(nearest) ? onset : nearest),
    onsets[0] ?? target,
  );
}

/** Maps a note of a previous source to the id of its source in the new transcription. */
type SourceResolver = (onset: Onset, isAssignedByUser: boolean) => string;

/**
 * A note of an absent source passes only to a source that was split from it or merged with it.
 * Otherwise it keeps the id of `previous`, and is hidden until that source returns.
 */
function createResolver(
  previous: IndexedSource,
  currentSources: IndexedSource[],
  wasAbsent: boolean,
): SourceResolver {
  const findSourceId = (candidates: IndexedSource[], onset: Onset): string | undefined =>
    candidates.find(({ hasOnset }) => hasOnset(onset))?.id;
  const same = currentSources.find(({ id }) => id === previous.id);
  if (same) {
    const candidates = [
      same,
      ...currentSources.filter((other) => isDrumKit(other) === isDrumKit(same)),
    ];
    return (onset, isAssignedByUser) =>
      isAssignedByUser || wasAbsent ? same.id : (findSourceId(candidates, onset) ?? same.id);
  }
  const related = currentSources.filter(
    (current) =>
      Math.max(
        computeSharedFraction(previous, current),
        computeSharedFraction(current, previous),
      ) >= MIN_SHARED_FRACTION,
  );
  return (onset) =>
    findSourceId(related, onset) ??
    findSourceId(related, findNearestOnset(previous.onsets, onset)) ??
    previous.id;
}

function reassignCorrection(
  correction: Correction,
  resolvers: Map<string | undefined, SourceResolver>,
): Correction {
  const { replaces, note, sourceId: oldId, replacedSourceId: oldReplacedId } = correction;
  const replacedSourceId =
    replaces && (resolvers.get(oldReplacedId)?.(replaces, false) ?? oldReplacedId);
  const sourceId =
    note &&
    (oldId === oldReplacedId ? replacedSourceId : (resolvers.get(oldId)?.(note, true) ?? oldId));
  return { ...correction, sourceId, replacedSourceId };
}

/** Returns the patch that makes `result` the project's transcription. It discards no correction. */
export function adoptTranscription(project: Project, result: Transcription): Patch {
  const unmatched = { id: createId(), result, sourceIds: result.sources.map(createId) };
  if (!project.transcription) return { transcription: unmatched };
  const { absentSources = [], sourceIds: previousIds } = project.transcription;
  const previousRecords = [...listSourceRecords(project.transcription), ...absentSources];
  const previousSources = previousRecords.map(indexSource);
  const currentSources = matchSources(
    previousSources,
    listSourceRecords(unmatched).map(indexSource),
  );
  const sourceIds = currentSources.map(({ id }) => id);
  const transcription = {
    ...unmatched,
    sourceIds,
    absentSources: previousRecords.filter(({ id }) => !sourceIds.includes(id)),
  };
  const resolvers = new Map<string | undefined, SourceResolver>(
    previousSources.map((previous) => [
      previous.id,
      createResolver(previous, currentSources, !previousIds.includes(previous.id)),
    ]),
  );

  const patch: Patch = { transcription, stems: undefined };
  for (const [noteId, oldCorrection] of listCorrections(project)) {
    const correction = reassignCorrection(oldCorrection, resolvers);
    const source = sourceIds.indexOf(correction.sourceId ?? '');
    const oldFamily = previousRecords.find(({ id }) => id === oldCorrection.sourceId)?.source
      .family;
    // Only piano notes have a `release`, so a note that changes family needs new hold times.
    if (correction.note && source >= 0 && result.sources[source]?.family !== oldFamily) {
      const note = { ...correction.note, source };
      correction.note = withHoldTimes(
        { ...project, transcription },
        note,
        note.start,
        getReleaseTime(note),
      );
    }
    patch[`note:${noteId}`] = correction;
  }
  return patch;
}
