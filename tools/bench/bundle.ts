import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../setup/shell.ts';

export const BENCH_DIRECTORY = join(ROOT, 'build/bench');

/** Bundles tools/bench/`name`.ts as `name`.js in `BENCH_DIRECTORY`. */
export async function bundleForBrowser(name: string): Promise<void> {
  await build({
    entryPoints: [join(import.meta.dirname, `${name}.ts`)],
    outdir: BENCH_DIRECTORY,
    bundle: true,
    format: 'esm',
    minify: true,
    logLevel: 'error',
  });
}
