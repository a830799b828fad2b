import type { VNode } from 'preact';
import { formatCount } from '../../js/elements/format.js';
import { saveLibraryToFile } from '../session/backup.js';
import { dictionaries, downloadDictionary, loadDictionary } from '../session/dictionaries.js';
import { formatDateTime, formatFileSize } from '../session/format.js';
import { entries, isStorageBlocked } from '../session/library.js';
import { requestConfirmation, runReportingErrors } from '../session/messages.js';
import {
  removeDictionary,
  selectDictionary,
  writeDictionary,
  type Dictionary,
} from '../storage/dictionaries.js';
import { isStoragePersistent } from '../storage/persistence.js';
import { Button, FileButton } from './controls/buttons.js';
import { Renamable, Select } from './controls/fields.js';
import { Examples, ProjectList, StorageWarning } from './project-list.js';

function DictionaryRow({ dictionary }: { dictionary: Dictionary }): VNode {
  const { id, name, bytes } = dictionary;
  const confirmRemoval = async (): Promise<void> => {
    const text = 'The notes that were found with it stay as they are.';
    if (await requestConfirmation({ title: `Remove “${name}”?`, text, action: 'Remove' }))
      await runReportingErrors(name, () => removeDictionary(id));
  };
  return (
    <li>
      <div class="grow">
        <Renamable
          name={name}
          onRename={(newName) =>
            runReportingErrors(name, () => writeDictionary({ ...dictionary, name: newName }))
          }
        >
          <b>{name}</b>
        </Renamable>
        <p class="hint">
          {formatDateTime(id)} · {formatFileSize(bytes.length)}
        </p>
      </div>
      <Button
        class="quiet"
        icon="download"
        label={`Download ${name}`}
        onClick={downloadDictionary.bind(null, dictionary)}
      />
      <Button class="quiet" icon="remove" label={`Remove ${name}`} onClick={confirmRemoval} />
    </li>
  );
}

function Dictionaries(): VNode {
  const { all, selectedId } = dictionaries.value;
  return (
    <details>
      <summary>Advanced: dictionaries</summary>
      <div class="stack">
        <p class="hint">
          A dictionary holds the sound of each pitch, and the built-in one suits nearly every
          instrument. One that is learnt from your own recording changes very little: about one note
          in five hundred. The one in use applies to all that you transcribe next.
        </p>
        <div class="row">
          <Select
            label="Dictionary in use"
            value={all.find(({ id }) => id === selectedId)?.id ?? 0}
            options={[[0, 'Built-in'], ...all.map(({ id, name }) => [id, name] as const)]}
            onChange={(id) => void runReportingErrors('The dictionary', () => selectDictionary(id))}
          />
          <FileButton onFiles={([file]) => file && loadDictionary(file)}>
            Load a dictionary
          </FileButton>
        </div>
        {all.length > 0 && (
          <ul class="list" aria-label="Dictionaries">
            {all.map((dictionary) => (
              <DictionaryRow key={dictionary.id} dictionary={dictionary} />
            ))}
          </ul>
        )}
      </div>
    </details>
  );
}

export function Library(): VNode {
  const allEntries = entries.value ?? [];
  const bytes = allEntries.reduce((sum, entry) => sum + entry.bytes, 0);
  return (
    <main class="page">
      <StorageWarning />
      <section>
        <div class="row">
          <h2 class="grow title">Library</h2>
          {allEntries.length > 0 && (
            <p class="hint">
              {formatCount(allEntries.length, 'work')} · {formatFileSize(bytes)}
            </p>
          )}
          {allEntries.length > 0 &&
            (isStoragePersistent.value !== false || isStorageBlocked.value) && (
              <Button icon="download" onClick={saveLibraryToFile}>
                Save the library
              </Button>
            )}
        </div>{' '}
        {allEntries.length > 0 && <ProjectList entries={allEntries} />}
        {entries.value?.length === 0 && (
          <p class="empty">Nothing here yet. What you open or record is saved on this device.</p>
        )}
      </section>
      <Examples />
      <Dictionaries />
    </main>
  );
}
