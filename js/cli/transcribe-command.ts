import { transcribe } from '../transcribe.js';
import type { FlagValues } from './arguments.js';
import { runResultCommand } from './result-writer.js';

export async function runTranscribeCommand(paths: string[], values: FlagValues): Promise<void> {
  // A lead sheet needs the singer's notes apart from the accompaniment's.
  const { leadSheet, sources, instruments, live, method } = values;
  const needsSources = leadSheet && (sources ?? instruments ?? live ?? method) === undefined;
  await runResultCommand(
    paths,
    needsSources ? { ...values, sources: 'auto' } : values,
    ({ path, options }) => transcribe(path, options),
  );
}
