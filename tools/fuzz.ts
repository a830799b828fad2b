// npm run fuzz -- [libFuzzer's flags]: fuzzes the model readers. It needs Clang with libFuzzer.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildCore } from './setup/cmake.ts';
import { ROOT, runCommand } from './setup/shell.ts';

const directory = buildCore('fuzz');
cpSync(join(ROOT, 'tests/fixtures'), join(directory, 'corpus'), { recursive: true });
runCommand(
  join(directory, 'fuzzer'),
  ['corpus', '-max_total_time=60', '-malloc_limit_mb=64', ...process.argv.slice(2)],
  { cwd: directory },
);
