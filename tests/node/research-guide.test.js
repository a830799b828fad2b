import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/audio.js';
import { createProject, packTarball, runForOutput } from '../support/install.js';

test('the programs of docs/research.md run from the packed package', () => {
  const directory = createProject(packTarball());
  const packageDirectory = join(directory, 'node_modules/eigennote');
  cpSync(join(packageDirectory, 'examples'), join(directory, 'examples'), { recursive: true });
  const guide = readFileSync(join(ROOT, 'docs/research.md'), 'utf8');
  const outputs = [...guide.matchAll(/^`{3}js\n(.*?)^`{3}/gms)].map(([, code]) =>
    runForOutput(directory, 'node', '--input-type=module', '--eval', code),
  );
  expect(outputs).toEqual(
    [
      /^(W > [\d.]+: note F 0\.\d\d, frame F 0\.\d\d\n){4}The decoder: note F (0\.9\d|1\.00)$/,
      /^(\w+, \d+ × \d+:( \d+){5}\n){4}skeleton, 120 × 184:.*\nThe highest leverage is at \d+ Hz$/,
      /^30 eigeninstruments, in 196 bands\nflute: .* \d\d+ notes\ncello: .* \d\d+ notes$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
