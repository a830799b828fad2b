import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { transcribe } from '../../dist/node.js';
import { decodeToMono, PRELUDE, SAMPLE_RATE, ROOT } from '../support/audio.js';
import {
  createExternalDirectory,
  packTarball,
  createProject,
  runForOutput,
} from '../support/install.js';

const { notes } = await transcribe(PRELUDE);

test('the reference clip has notes', () => {
  expect(notes.length).toBeGreaterThan(50);
});

function createGitUrl() {
  const repository = createExternalDirectory();
  for (const name of ['package.json', 'package-lock.json', 'dist', 'examples']) {
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  }
  runForOutput(repository, 'git', 'init', '--quiet');
  runForOutput(repository, 'git', 'add', '.');
  runForOutput(
    repository,
    'git',
    '-c',
    'user.name=t',
    '-c',
    'user.email=t@t.invalid',
    'commit',
    '-qm',
    'Copy',
  );
  return `git+file://${repository}`;
}

function listCodeBlocks(page, language) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  const pattern = new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'gms');
  return [...text.matchAll(pattern)].map(([, code]) => code);
}

/** Runs the JavaScript and then the shell blocks of a page of docs/, and returns the outputs of the former. */
function runCodeBlocks(directory, page) {
  const outputs = listCodeBlocks(page, 'js').map((code) =>
    runForOutput(directory, 'node', '--input-type=module', '--eval', code),
  );
  for (const commands of listCodeBlocks(page, 'sh')) runForOutput(directory, 'sh', '-ec', commands);
  return outputs;
}

const EXPECTED_GUIDE_OUTPUTS = [
  /: melody\n.*: harmony\n.*: bass\ndrums\.wav: drums$/,
  /without-bass\.wav/,
  /^G major 3\/4$/,
  /^133 BPM$/,
  /^MIDI 57 is 2[1-6] cents sharp$/,
  /pitchMidi: 60/,
];

test.each([
  ['npm pack', packTarball],
  ['a git URL', createGitUrl],
])('installed from %s, it transcribes, runs the guides and exits', (_, createDependency) => {
  const printNoteCount = `transcribe(process.argv[2]).then(({ notes }) => console.log(notes.length));`;
  const directory = createProject(createDependency(), {
    'use.mjs': `import { transcribe } from 'eigennote'; ${printNoteCount}`,
    'use.cjs': `const { transcribe } = require('eigennote'); ${printNoteCount}`,
  });
  expect(runForOutput(directory, 'node', 'use.mjs', PRELUDE)).toBe(String(notes.length));
  expect(
    runForOutput(directory, 'node', '--no-experimental-require-module', 'use.cjs', PRELUDE),
  ).toBe(String(notes.length));
  expect(runForOutput(directory, 'npx', 'eigennote', 'transcribe', PRELUDE, '--out-dir', '.')).toBe(
    `prelude.mid: ${notes.length} notes`,
  );

  cpSync(join(directory, 'node_modules/eigennote/examples'), join(directory, 'examples'), {
    recursive: true,
  });
  const outputs = runCodeBlocks(directory, 'guides.md');
  expect(outputs).toEqual(EXPECTED_GUIDE_OUTPUTS.map((pattern) => expect.stringMatching(pattern)));
  expect(readdirSync(join(directory, 'stems'))).toContain('band.rest.wav');
  expect(readdirSync(join(directory, 'pages'))).toContain('prelude.musicxml');
});

test('the browser build can be imported on a server', async () => {
  expect(Object.keys(await import('../../dist/index.js'))).toContain('transcribe');
});

test('the browser build uses no API that Chrome 115, Firefox 115 or Safari 16.4 lacks', () => {
  const newerApis =
    /AbortSignal\.any|Promise\.(withResolvers|try)|(Object|Map)\.groupBy|Array\.fromAsync|URL\.(canParse|parse)|Iterator\.from|Float16Array|ReadableStream\.from|\.(isWellFormed|toWellFormed|toBase64|fromBase64|transferToFixedLength|isSubsetOf|symmetricDifference)\(/g;
  const codecs = readdirSync(join(ROOT, 'dist/codecs')).map((name) => `codecs/${name}`);
  const matches = [
    'index.js',
    'worker.js',
    'worklet.js',
    'elements.js',
    'engraver-worker.js',
    'core.js',
    'extras.js',
    ...codecs,
  ].flatMap((name) =>
    (readFileSync(join(ROOT, 'dist', name), 'utf8').match(newerApis) ?? []).map(
      (api) => `${name}: ${api}`,
    ),
  );
  expect(matches).toEqual([]);
});

test('the WASM uses SIMD', () => {
  const i16x8DotProductOpcode = Buffer.from([0xfd, 0xba, 0x01]);
  expect(readFileSync(join(ROOT, 'dist/core.wasm')).includes(i16x8DotProductOpcode)).toBe(true);
});

describe('the packed package', () => {
  const tarball = packTarball();
  const [, readme] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  const directory = createProject(tarball, {
    'package.json': '{"type":"module"}',
    'readme.js': readme,
  });
  cpSync(join(ROOT, 'examples'), join(directory, 'examples'), { recursive: true });
  const readOutput = (name) => readFileSync(join(directory, name), 'latin1');

  test('is well formed, with the right types for every kind of import', async () => {
    const bytes = new Uint8Array(readFileSync(tarball)).buffer;
    expect((await publint({ pack: { tarball: bytes } })).messages).toEqual([]);
    const checkTypes = (...flags) => runForOutput(ROOT, 'npx', 'attw', tarball, ...flags);
    expect(checkTypes('--exclude-entrypoints', 'elements')).toContain('No problems found');
    // The elements are for browsers, and so have no CommonJS build.
    expect(checkTypes('--entrypoints', 'elements', '--profile', 'esm-only')).toMatch(/bundler.*🟢/);
  });

  test('contains every file that its docs link to or its NOTICE names', () => {
    const installed = join(directory, 'node_modules/eigennote');
    const docs = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
    const linkedPaths = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
      const links = readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g);
      return [...links].map(([, target]) => join(page, '..', target));
    });
    const noticePaths = readFileSync(join(installed, 'NOTICE'), 'utf8').match(
      /(js|tools)\/[\w/-]+(\.ts)?/g,
    );
    expect(linkedPaths).toContain('docs/api.md');
    expect(
      [...linkedPaths, ...noticePaths].filter((path) => !existsSync(join(installed, path))),
    ).toEqual([]);
  });

  test('has declarations that compile in a project without the DOM library', () => {
    writeFileSync(
      join(directory, 'usage.ts'),
      `import { transcribe } from 'eigennote';
      export const pitch: number | undefined = (await transcribe('song.mp3')).notes[0]?.pitch;`,
    );
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2023',
      lib: ['es2023'],
      module: 'nodenext',
      types: ['node'],
      typeRoots: [join(ROOT, 'node_modules/@types')],
    };
    const config = join(directory, 'tsconfig.json');
    writeFileSync(config, JSON.stringify({ compilerOptions, files: ['usage.ts'] }));
    expect(runForOutput(ROOT, 'npx', 'tsc', '--project', config)).toBe('');
  });

  test.each([
    ['aac', /FFmpeg.*LGPL-2.1/],
    ['mp3', /mpg123.*LGPL-2.1/],
    ['vorbis', /codec-parser.*LGPL-3.0/],
  ])('starts codecs/%s.js with a legal comment for its LGPL library', (codec, notice) => {
    const code = readOutput(`node_modules/eigennote/dist/codecs/${codec}.js`);
    expect(/^\/\*![^]*?\*\//.exec(code)?.[0]).toMatch(notice);
  });

  test('can rebuild its codecs from the files that it contains', () => {
    const copy = createExternalDirectory();
    cpSync(join(directory, 'node_modules/eigennote'), copy, { recursive: true });
    rmSync(join(copy, 'dist/codecs'), { recursive: true });
    // These stand in for `npm install`, the toolchain's download and the cached WASM.
    for (const name of ['node_modules', '.toolchain', 'build']) {
      symlinkSync(join(ROOT, name), join(copy, name));
    }
    runForOutput(copy, 'node', 'tools/build-codecs.ts');
    const names = readdirSync(join(ROOT, 'dist/codecs'));
    const readCodec = (root, name) => readFileSync(join(root, 'dist/codecs', name));
    expect(readdirSync(join(copy, 'dist/codecs'))).toEqual(names);
    expect(readCodec(copy, 'aac.js').equals(readCodec(ROOT, 'aac.js'))).toBe(true);
  });

  test("runs the README's code", () => {
    runForOutput(directory, 'node', 'readme.js');
    expect(readOutput('prelude.mid')).toMatch(/^MThd/);
    expect(decodeToMono(join(directory, 'flute.wav')).length).toBeGreaterThan(20 * SAMPLE_RATE);
  });

  test('runs the guide for producers', () => {
    expect(runCodeBlocks(directory, 'production.md')).toEqual([
      expect.stringMatching(/^2 stems at \d+ BPM$/),
    ]);
    expect(decodeToMono(join(directory, 'other.flac')).length).toBeGreaterThan(9 * SAMPLE_RATE);
    expect(readdirSync(join(directory, 'session'))).toHaveLength(7);
    expect(readdirSync(join(directory, 'parts'))).toEqual(
      expect.arrayContaining(['band.beats.csv', 'band.drums.mid', 'band.musicxml']),
    );
  });

  const EXPECTED_OUTPUTS = {
    'score.js': /G major, 3 beats in a bar/,
    'minus-one.js': /without-flute\.wav/,
    'stream.js': /^60 .*\n64 .*\n67 [^\n]*$/,
  };
  const examples = readdirSync(join(ROOT, 'examples')).filter((name) => name.endsWith('.js'));
  test.each(examples)('runs examples/%s', (name) => {
    expect(runForOutput(directory, 'node', `examples/${name}`)).toMatch(EXPECTED_OUTPUTS[name]);
  });
});
