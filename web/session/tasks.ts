// Long-running operations with progress and cancellation. Tasks run concurrently.
import { signal, type Signal } from '@preact/signals';
import { reportFailure } from './messages.js';
import type { Session } from './session.js';

export type TaskKind =
  'Transcribing' | 'Separating' | 'Drawing' | 'Learning from' | 'Mixing' | 'Exporting';

export interface Task {
  kind: TaskKind;
  projectId: number;
  subject: string;
  progress: Signal<number | undefined>;
  cancel: () => void;
}

export interface TaskOptions {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

export interface TaskControls {
  /** Renames the task, when its next step starts. */
  setKind: (kind: TaskKind) => void;
  cancel: () => void;
}

export const tasks = signal<Task[]>([]);

export function isTaskRunning(projectId: number, ...kinds: TaskKind[]): boolean {
  return tasks.value.some((task) => task.projectId === projectId && kinds.includes(task.kind));
}

export function cancelProjectTasks(projectId: number): void {
  for (const task of tasks.value) if (task.projectId === projectId) task.cancel();
}

/**
 * Runs `run` as a task, and returns whether it completed. Errors are shown to the user. `run` must
 * apply its own result, so that the task is listed until the result is visible.
 */
export async function runSessionTask(
  { id: projectId, document }: Session,
  kind: TaskKind,
  run: (taskOptions: TaskOptions, controls: TaskControls) => Promise<void>,
): Promise<boolean> {
  if (isTaskRunning(projectId, kind)) return false;
  const subject = document.name.value;
  const controller = new AbortController();
  const progress = signal<number | undefined>(undefined);
  let task = {
    kind,
    projectId,
    subject,
    progress,
    cancel: controller.abort.bind(controller, undefined),
  };
  tasks.value = [...tasks.value, task];
  const setKind = (nextKind: TaskKind): void => {
    const previous = task;
    task = { ...previous, kind: nextKind };
    tasks.value = tasks.value.map((other) => (other === previous ? task : other));
  };
  const onProgress = (fraction: number): number => (progress.value = fraction);
  try {
    await run({ signal: controller.signal, onProgress }, { setKind, cancel: task.cancel });
    return true;
  } catch (error) {
    if (!controller.signal.aborted) reportFailure(subject, error);
    return false;
  } finally {
    tasks.value = tasks.value.filter((other) => other !== task);
  }
}
