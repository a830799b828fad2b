// The names and mixer channels of a project's sources, which the UI calls "players".
import { DEFAULT_CHANNEL, type Channel } from '../../js/elements/mixer.js';
import { RESIDUAL_ID, toPatch, type Field, type Patch, type Project } from './project.js';

/** Returns the name that the user gave each source, or undefined where there is none. */
export function listCustomNames(project: Project): (string | undefined)[] {
  return project.transcription?.sourceIds.map((id) => project[`sourceName:${id}`]) ?? [];
}

/** Returns the id of each source, followed by that of the residual. */
function listChannelIds({ transcription }: Project): string[] {
  return [...(transcription?.sourceIds ?? []), RESIDUAL_ID];
}

export function renameSource(project: Project, sourceIndex: number, name: string): Patch {
  return toPatch([[`sourceName:${listChannelIds(project)[sourceIndex] ?? ''}`, name]]);
}

/** Returns a channel for each source, followed by the residual's. */
export function listChannels(project: Project): Channel[] {
  return listChannelIds(project).map((id) => ({
    level: project[`level:${id}`] ?? DEFAULT_CHANNEL.level,
    isMuted: project[`isMuted:${id}`] ?? DEFAULT_CHANNEL.isMuted,
    isSolo: project[`isSolo:${id}`] ?? DEFAULT_CHANNEL.isSolo,
  }));
}

/** Patches only the values that differ, so that undo cannot revert another tab's changes. */
export function setChannel(
  project: Project,
  channelIndex: number,
  change: Partial<Channel>,
): Patch {
  const id = listChannelIds(project)[channelIndex] ?? '';
  const channel = listChannels(project)[channelIndex];
  return toPatch(
    (Object.keys(change) as (keyof Channel)[])
      .filter((property) => change[property] !== channel?.[property])
      .map((property): [Field, unknown] => [`${property}:${id}`, change[property]]),
  );
}

/** Mutes only the channel `mutedIndex`, or none if it is undefined, and clears all solos. */
export function muteOnly(project: Project, mutedIndex: number | undefined): Patch {
  return listChannelIds(project).reduce<Patch>(
    (patch, _, index) => ({
      ...patch,
      ...setChannel(project, index, { isMuted: index === mutedIndex, isSolo: false }),
    }),
    {},
  );
}
