// Components shared by the start screen and the library.
import type { VNode } from 'preact';
import { formatClockTime } from '../../js/elements/format.js';
import { saveLibraryToFile } from '../session/backup.js';
import { formatDateTime, formatFileSize } from '../session/format.js';
import {
  entries as allEntries,
  findSession,
  isStorageBlocked,
  removeProject,
  renameProject,
} from '../session/library.js';
import { requestConfirmation } from '../session/messages.js';
import { EXAMPLES, openExample } from '../session/open-files.js';
import { getProjectHash } from '../session/screen.js';
import type { ProjectEntry } from '../storage/database.js';
import { isStoragePersistent } from '../storage/persistence.js';
import { Button } from './controls/buttons.js';
import { Renamable } from './controls/fields.js';
import { Icon } from './controls/icon.js';
import { EVICTION_WARNING } from './save-state.js';

async function confirmRemoval({ id, name }: ProjectEntry): Promise<void> {
  const text =
    'Its audio, notes, corrections and stems will be removed from this device. This cannot be undone.';
  if (await requestConfirmation({ title: `Remove “${name}”?`, text, action: 'Remove' }))
    await removeProject(id);
}

function ProjectRow({ entry }: { entry: ProjectEntry }): VNode {
  const { id, name, changedAt, bytes, duration, isUnkeptTake } = entry;
  const state = findSession(id)?.saver.state.value ?? 'saved';
  const details = [
    formatDateTime(changedAt),
    duration !== undefined && formatClockTime(duration),
    formatFileSize(bytes),
  ];
  return (
    <li>
      <span class="tile">
        <Icon name={isUnkeptTake ? 'record' : 'note'} />
      </span>
      <div class="grow">
        <Renamable name={name} onRename={(newName) => renameProject(entry, newName)}>
          <a href={getProjectHash(id)}>{name}</a>
        </Renamable>
        <p class="hint">
          {details.filter(Boolean).join(' · ')}
          {isUnkeptTake && <b class="badge">Not yet kept</b>}
          {state !== 'saved' && state !== 'saving' && <b class="badge">Not saved</b>}
        </p>
      </div>
      <Button
        class="quiet"
        icon="remove"
        label={`Remove ${name}`}
        onClick={() => confirmRemoval(entry)}
      />
    </li>
  );
}

export function ProjectList({ entries }: { entries: ProjectEntry[] }): VNode {
  return (
    <ul class="list" aria-label="Your work">
      {entries.map((entry) => (
        <ProjectRow key={entry.id} entry={entry} />
      ))}
    </ul>
  );
}

export function Examples(): VNode {
  return (
    <section>
      <h2>Try an example</h2>
      <div class="examples">
        {EXAMPLES.map((example) => (
          <Button key={example.id} icon="note" onClick={() => openExample(example)}>
            <b>{example.kind}</b> {example.name}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function StorageWarning(): VNode | null {
  if (isStorageBlocked.value)
    return (
      <p class="banner" role="alert">
        This browser does not let eigennote save on this device. Everything else works, so save what
        you want to keep to a file before you close the tab.
      </p>
    );
  if (isStoragePersistent.value !== false || !allEntries.value?.length) return null;
  return (
    <div class="banner row">
      <p class="grow">{EVICTION_WARNING}</p>
      <Button icon="download" onClick={saveLibraryToFile}>
        Save the library
      </Button>
    </div>
  );
}
