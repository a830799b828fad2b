import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ACTION_GROUPS } from '../editor/actions.js';
import { formatKeyCaps, isHandledByTarget } from '../editor/shortcuts.js';
import { Button } from './controls/buttons.js';
import { Dialog } from './controls/dialog.js';

const POINTER_GESTURES = [
  ['Add a note or pedal', 'Double-click'],
  ['Move or resize', 'Drag it or its end'],
  ['Select several', 'Drag a box, or Shift-click'],
  ['Loop', 'Drag over the ruler'],
  ['Zoom in time', `Pinch, or ${formatKeyCaps('Ctrl').join()} and wheel`],
  ['Zoom in pitch', 'Pinch, or Alt and wheel'],
];

function ShortcutGroup({
  title,
  rows,
}: {
  title: string;
  rows: [string, VNode[] | string][];
}): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(([label, input]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{input}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ShortcutsButton(): VNode {
  const isOpen = useSignal(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === '?' && !isHandledByTarget(event)) isOpen.value = true;
    };
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, []);
  return (
    <>
      <Button
        class="quiet for-keyboard"
        icon="keyboard"
        label="Shortcuts"
        hint="Shortcuts (?)"
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && (
        <Dialog title="Shortcuts" class="shortcuts" onClose={() => (isOpen.value = false)}>
          <div class="columns" tabIndex={0}>
            {Object.entries(ACTION_GROUPS).map(([title, actions]) => (
              <ShortcutGroup
                key={title}
                title={title}
                rows={actions.map(({ label, keys }) => [
                  label,
                  formatKeyCaps(keys[0] ?? '').map((cap) => <kbd key={cap}>{cap}</kbd>),
                ])}
              />
            ))}
            <ShortcutGroup title="Mouse and touch" rows={POINTER_GESTURES as [string, string][]} />
          </div>
        </Dialog>
      )}
    </>
  );
}
