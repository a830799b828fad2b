// Runs one comparison in a new process, so that nothing is loaded before the cold start.
import { readFile } from 'node:fs/promises';
import { ROOT } from '../setup/shell.ts';
import { runComparison, type ComparisonHost } from './comparison.ts';

const [clip = ''] = process.argv.slice(2);
const times = await runComparison({
  clip,
  read: async (path) => new Uint8Array(await readFile(ROOT + path)).buffer,
  importEigennote: () =>
    import(`${ROOT}dist/node.js`) as ReturnType<ComparisonHost['importEigennote']>,
  importBaseline: () => import('./baseline.ts'),
});
console.log(JSON.stringify(times));
