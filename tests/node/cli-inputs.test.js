import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transcribe } from '../../dist/node.js';
import { createTempDirectory } from '../support/audio.js';
import { runCli } from '../support/cli.js';
import { ALL_INPUT_FILES } from '../support/every-input.js';
import { INVALID_FILES } from '../support/files.js';

const directory = createTempDirectory();
const files = [...INVALID_FILES.map(([, file]) => file), ...ALL_INPUT_FILES];
const run = runCli(directory, 'transcribe', ...files, '--format=json,mid', '--out-dir=.');
const outputs = run.stdout.match(/^.*\.json/gm).map((name) => readFileSync(join(directory, name)));

test("every input gives the API's result, and standard error has only eigennote's diagnostics", async () => {
  const results = await Promise.all(ALL_INPUT_FILES.map((file) => transcribe(file)));
  const serialize = (result) => JSON.stringify(result);
  expect(outputs.map((bytes) => serialize(JSON.parse(bytes))).sort()).toEqual(
    results.map(serialize).sort(),
  );
  expect(run.stderr).toMatch(/^(eigennote: .*\n)+$/);
  expect(run.stderr).toMatch(/cut\.flac: .*cut off/);
});

test.each(INVALID_FILES)('%s is rejected with its cause', (_, file, __, cause) => {
  expect(run.status).toBe(1);
  expect(run.stderr.split('\n').find((line) => line.includes(file))).toContain(cause);
});
