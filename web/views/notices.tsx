// Task progress, error messages and confirmation dialogs, shown on every screen.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import {
  confirmation,
  dismissError,
  dismissNotice,
  errorMessages,
  notice,
  type Confirmation,
} from '../session/messages.js';
import { tasks, type Task } from '../session/tasks.js';
import { Button } from './controls/buttons.js';
import { Dialog } from './controls/dialog.js';
import { Icon } from './controls/icon.js';

function TaskNotice({ task: { kind, subject, progress, cancel } }: { task: Task }): VNode {
  const label = `${kind} ${subject}`;
  return (
    <div class="notice">
      <div class="grow">
        {label}
        <progress aria-label={label} value={progress.value ?? 0} />
      </div>
      <Button label={`Cancel ${label}`} onClick={cancel}>
        Cancel
      </Button>
    </div>
  );
}

function ConfirmationDialog({ title, text, action, respond }: Confirmation): VNode {
  const [reject, confirm] = [respond.bind(null, false), respond.bind(null, true)];
  return (
    <Dialog title={title} onClose={reject}>
      <p>{text}</p>
      <div class="row end">
        <Button onClick={reject}>Cancel</Button>
        <Button class="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

export function Notices(): VNode {
  const section = useRef<HTMLElement>(null);
  // On narrow screens the notices take space from the studio, whose CSS needs their height.
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      document.documentElement.style.setProperty(
        '--notices-height',
        `${entry?.target.clientHeight ?? 0}px`,
      );
    });
    if (section.current) observer.observe(section.current);
    return observer.disconnect.bind(observer);
  }, []);
  return (
    <section ref={section} class="notices" aria-label="Notices">
      <div role="status" aria-label="Notice">
        {notice.value && (
          <div class="notice">
            <p class="grow">{notice.value}</p>
            <Button class="quiet" icon="close" label="Dismiss" onClick={dismissNotice} />
          </div>
        )}
      </div>
      {errorMessages.value.map((text) => (
        <div key={text} class="notice problem">
          <Icon name="warning" />
          <p class="grow" role="alert">
            {text}
          </p>
          <Button
            class="quiet"
            icon="close"
            label="Dismiss"
            onClick={dismissError.bind(null, text)}
          />
        </div>
      ))}
      {tasks.value.map((task) => (
        <TaskNotice key={`${task.kind} ${task.projectId}`} task={task} />
      ))}
      {confirmation.value && <ConfirmationDialog {...confirmation.value} />}
    </section>
  );
}
