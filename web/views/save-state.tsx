// Shows whether a project is saved, and whether the browser may delete it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { saveProjectToFile } from '../session/backup.js';
import type { Session } from '../session/session.js';
import { isStoragePersistent } from '../storage/persistence.js';
import type { SaveState } from '../storage/saver.js';
import { Button } from './controls/buttons.js';
import { Dialog } from './controls/dialog.js';
import { Icon } from './controls/icon.js';

export const EVICTION_WARNING =
  'This browser has not agreed to keep your work. It may delete it when the device runs short of room, and Safari deletes it after seven days without a visit. Save it to a file to be safe.';

const SAVE_ERRORS: Partial<Record<SaveState, string>> = {
  full: "This device's storage is full, so this work is not saved. It stays open while you remove older work in the library.",
  'stems-unsaved':
    'The stems do not fit on this device. All else is saved. Remove older work in the library, or download them.',
  unavailable:
    'This browser does not let eigennote save this work. Save it to a file before you close the tab.',
  removed: 'This work was removed in another tab, so it is not saved.',
};

function SaveToFileButton({ session }: { session: Session }): VNode {
  return (
    <Button icon="download" onClick={() => saveProjectToFile(session)}>
      Save to a file
    </Button>
  );
}

function EvictionWarning({ session, text }: { session: Session; text: string }): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <Button
        class="quiet small eviction-mark"
        icon="warning"
        onClick={() => (isOpen.value = true)}
      >
        {text}
      </Button>
      {isOpen.value && (
        <Dialog title="Saved for now" onClose={() => (isOpen.value = false)}>
          <p>{EVICTION_WARNING}</p>
          <div class="row end">
            <SaveToFileButton session={session} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function SaveIndicator({ session }: { session: Session }): VNode {
  const state = session.saver.state.value;
  const hasFailed = !!SAVE_ERRORS[state];
  if (!hasFailed && !isStoragePersistent.value)
    return (
      <EvictionWarning session={session} text={state === 'saved' ? 'Saved for now' : 'Saving…'} />
    );
  const text = hasFailed ? 'Not saved' : state === 'saved' ? 'Saved' : 'Saving…';
  return (
    <p class={hasFailed ? 'save-mark failed' : 'save-mark'} title={text}>
      <Icon name={hasFailed ? 'warning' : state === 'saved' ? 'saved' : 'waiting'} />
      <span>{text}</span>
    </p>
  );
}

export function SaveErrorBanner({ session }: { session: Session }): VNode | null {
  const { saver } = session;
  const text = SAVE_ERRORS[saver.state.value];
  if (!text) return null;
  return (
    <div class="banner row">
      <p class="grow" role="alert">
        {text}
      </p>
      <SaveToFileButton session={session} />
      {saver.state.value === 'removed' ? (
        <Button onClick={saver.restore.bind(saver)}>Put it back</Button>
      ) : (
        <Button onClick={saver.retry.bind(saver)}>Try again</Button>
      )}
    </div>
  );
}
