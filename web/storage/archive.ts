// The `.eigennote` file, which holds projects and dictionaries. It is one ASCII line with the format
// version and the byte length of a JSON index, then the index, then the bytes of every blob. Blobs
// are sliced and concatenated without being read, so the size is not limited by memory.
import { listFields, type Project } from '../document/project.js';
import type { Dictionary } from './dictionaries.js';
import {
  assembleProject,
  toStoredName,
  toStoredValue,
  type StoredRecord,
} from './stored-fields.js';

const SIGNATURE = 'eigennote-archive';
const FORMAT_VERSION = 1;
const MAX_HEADER_BYTES = 64;

export const DAMAGED_ARCHIVE_MESSAGE = 'This file is damaged or incomplete.';

export interface ArchivedProject {
  id: number;
  /** Milliseconds since the Unix epoch. */
  changedAt: number;
  project: Project;
}

export interface Archive {
  projects: ArchivedProject[];
  dictionaries: Dictionary[];
}

interface ArchiveIndex {
  projects: (Omit<ArchivedProject, 'project'> & { records: StoredRecord[] })[];
  dictionaries: (Omit<Dictionary, 'bytes'> & { file: Blob })[];
}

/** Replaces a blob in the index. `offset` counts bytes from the end of the index. */
interface BlobReference {
  $blob: { offset: number; size: number; type: string; name?: string };
}

export function writeArchive({ projects, dictionaries }: Archive): Blob {
  const index: ArchiveIndex = {
    projects: projects.map(({ project, ...metadata }) => ({
      ...metadata,
      records: listFields(project).map((field) => [
        toStoredName(field),
        toStoredValue(field, project[field]),
      ]),
    })),
    dictionaries: dictionaries.map(({ bytes, ...metadata }) => ({
      ...metadata,
      file: new Blob([bytes]),
    })),
  };
  const blobs: Blob[] = [];
  let offset = 0;
  const json = JSON.stringify(index, (_, value: unknown) => {
    if (!(value instanceof Blob)) return value;
    const name = value instanceof File ? value.name : undefined;
    const reference: BlobReference = {
      $blob: { offset, size: value.size, type: value.type, name },
    };
    blobs.push(value);
    offset += value.size;
    return reference;
  });
  const indexBlob = new Blob([json]);
  return new Blob([`${SIGNATURE} ${FORMAT_VERSION} ${indexBlob.size}\n`, indexBlob, ...blobs]);
}

export async function isArchive(file: Blob): Promise<boolean> {
  return (await file.slice(0, SIGNATURE.length).text()) === SIGNATURE;
}

function resolveBlobReference(data: Blob, value: unknown): unknown {
  const reference = (value as Partial<BlobReference> | null)?.$blob;
  if (!reference) return value;
  const { offset, size, type, name } = reference;
  const blob = data.slice(offset, offset + size, type);
  if (blob.size !== size)
    throw new Error(`The blob at offset ${offset} has ${blob.size} bytes, expected ${size}.`);
  return name === undefined ? blob : new File([blob], name, { type });
}

/** Rejects with a message for the user if `file` is truncated, malformed or of a later version. */
export async function readArchive(file: Blob): Promise<Archive> {
  const headerText = await file.slice(0, MAX_HEADER_BYTES).text();
  const [header = '', version, indexBytes] = /^\S+ (\d+) (\d+)\n/.exec(headerText) ?? [];
  if (Number(version) > FORMAT_VERSION)
    throw new Error('This file was saved by a later version of eigennote. Please update the app.');
  try {
    const indexEnd = header.length + Number(indexBytes);
    const [json, data] = [await file.slice(header.length, indexEnd).text(), file.slice(indexEnd)];
    const index = JSON.parse(json, (_, value) => resolveBlobReference(data, value)) as ArchiveIndex;
    return {
      projects: index.projects.map(({ id, changedAt, records }) => ({
        id,
        changedAt,
        project: assembleProject({ name: '' }, records),
      })),
      dictionaries: await Promise.all(
        index.dictionaries.map(async ({ id, name, file: blob }) => ({
          id,
          name,
          bytes: new Uint8Array(await blob.arrayBuffer()),
        })),
      ),
    };
  } catch (cause) {
    throw new Error(DAMAGED_ARCHIVE_MESSAGE, { cause });
  }
}
