import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { runReportingErrors } from '../session/messages.js';

/**
 * Returns a component that calls `load` when it is first shown, and is empty until then. A failure
 * is reported under `subject`.
 */
export function createLazyComponent<Props extends object>(
  subject: string,
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    useEffect(() => {
      void runReportingErrors(subject, async () => (loaded.value ??= await load()));
    }, []);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}
