import { delimiter, join } from 'node:path';
import { ROOT } from './shell.ts';

/** Returns options with which Python finds tools/ and training/, and runs where npm was called. */
export function getPythonOptions(env = process.env): {
  cwd: string | undefined;
  env: NodeJS.ProcessEnv;
} {
  const PYTHONPATH = [ROOT, join(ROOT, 'tools')].join(delimiter);
  return { cwd: process.env.INIT_CWD, env: { ...env, PYTHONPATH, OMP_NUM_THREADS: '1' } };
}
