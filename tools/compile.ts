// npm run compile: builds dist/ from the sources. With --evaluation it builds build/evaluation/dist,
// whose core takes its post-processing parameters at run time.
import {
  chmodSync,
  copyFileSync,
  globSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { build, transform, type BuildOptions, type Plugin } from 'esbuild';
import { minify } from 'terser';
import { buildCodecs } from './setup/codecs.ts';
import { buildCore } from './setup/cmake.ts';
import { ROOT, runCommand } from './setup/shell.ts';

const isEvaluation = process.argv.includes('--evaluation');
const DIST = join(ROOT, isEvaluation ? 'build/evaluation/dist' : 'dist');
const MODELS = join(ROOT, 'cpp/models');

/** `score.bin` is compiled into its own module, and only the training reads `large.bin`. */
const UNPUBLISHED_MODELS = ['score.bin', 'large.bin'];

/** Lists the model files that the library loads on first use. */
function listLazyModels(): string[] {
  const builtInSource = readFileSync(join(MODELS, 'built_in.cpp'), 'utf8');
  return readdirSync(MODELS).filter(
    (name) =>
      name.endsWith('.bin') &&
      !UNPUBLISHED_MODELS.includes(name) &&
      !builtInSource.includes(`"${basename(name, '.bin')}.inc"`),
  );
}

/** midi-file is CommonJS, and esbuild's default wrapper would prevent users' tree shaking. */
const treeShakableMidiFile: Plugin = {
  name: 'tree-shakable-midi-file',
  setup(bundler) {
    bundler.onLoad({ filter: /midi-file.index\.js$/ }, ({ path }) => {
      const writer = readFileSync(join(path, '../lib/midi-writer.js'), 'utf8');
      return {
        contents: `export const writeMidi = /* @__PURE__ */ ((module) => {
          ${writer}
          return module.exports;
        })({});`,
      };
    });
  },
};

/** The elements share the page's copy of the library, and so its workers. */
const externalLibrary: Plugin = {
  name: 'external-library',
  setup(bundler) {
    bundler.onResolve({ filter: /^eigennote$/ }, () => ({ path: './index.js', external: true }));
    bundler.onResolve({ filter: /^\.\/analysis\.js$/ }, () => ({
      path: './elements-analysis.js',
      external: true,
    }));
  },
};

/** Imports a style sheet as a string. */
const minifiedStyles: Plugin = {
  name: 'minified-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

/** The imports from packages whose top-level statements would otherwise stay in users' bundles. */
const IMPURE_PACKAGE_IMPORTS = { fflate: ['Unzip', 'UnzipInflate'], saxen: ['decode', 'Parser'] };

/** Wraps each of those packages in a call that is marked pure. */
const treeShakablePackages: Plugin = {
  name: 'tree-shakable-packages',
  setup(bundler) {
    for (const [name, imports] of Object.entries(IMPURE_PACKAGE_IMPORTS)) {
      bundler.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({
        path: name,
        namespace: name,
      }));
      bundler.onLoad({ filter: /^/, namespace: name }, async () => {
        const contents = `import { ${imports.join()} } from '${name}'; result = { ${imports.join()} };`;
        const { outputFiles } = await build({
          stdin: { contents, resolveDir: ROOT },
          bundle: true,
          format: 'esm',
          write: false,
        });
        const exports = imports.map(
          (key) => `export const ${key} = /* @__PURE__ */ (() => all.${key})();`,
        );
        const body = `let result; ${outputFiles[0]?.text} return result;`;
        return {
          contents: `const all = /* @__PURE__ */ (() => { ${body} })(); ${exports.join('')}`,
        };
      });
    }
  },
};

/** Rewrites a script in place. esbuild would also drop the annotations that users' bundlers need. */
async function minifyScript(path: string): Promise<void> {
  const { code = '' } = await minify(readFileSync(path, 'utf8'), {
    module: true,
    compress: { passes: 2 },
    format: {
      preserve_annotations: true,
      comments: /^!|@license|@vite-ignore|webpackIgnore/,
      max_line_len: 500,
    },
  });
  writeFileSync(path, code);
}

const wasmDirectory = isEvaluation ? buildCore('evaluation') : buildCore('wasm');

/** package.json's `imports` name the default build's glue code, and this selects the variant's. */
const coreGlue: Plugin = {
  name: 'core-glue',
  setup(bundler) {
    bundler.onResolve({ filter: /^#core$/ }, () => ({
      path: join(wasmDirectory, 'core.js'),
      sideEffects: false,
    }));
  },
};

const commonOptions: BuildOptions = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  // Whitespace is kept, since Node prints the whole source line of an uncaught error.
  minifySyntax: true,
  minifyIdentifiers: true,
  format: 'esm',
  target: 'es2022',
  legalComments: 'eof',
  plugins: [treeShakableMidiFile, treeShakablePackages, coreGlue],
  logLevel: 'warning',
};

rmSync(DIST, { recursive: true, force: true });

// Bundlers copy the workers as plain assets, so each must be self-contained.
await build({
  ...commonOptions,
  entryPoints: {
    index: 'js/index.ts',
    worker: 'js/worker/browser.ts',
    worklet: 'js/live/worklet.ts',
    core: join(wasmDirectory, 'core.js'),
    extras: join(wasmDirectory, 'extras.js'),
  },
});
await build({
  ...commonOptions,
  entryPoints: {
    elements: 'js/elements/index.ts',
    'engraver-worker': 'js/elements/score/engraver-worker.ts',
  },
  plugins: [externalLibrary, minifiedStyles],
});
await build({
  ...commonOptions,
  entryPoints: { 'elements-analysis': 'js/elements/custom/analysis.ts' },
  alias: { eigennote: join(DIST, 'index.js') },
});
copyFileSync(join(ROOT, 'js/elements/types.d.ts'), join(DIST, 'elements.d.ts'));
copyFileSync(
  join(ROOT, 'node_modules/signalsmith-stretch/SignalsmithStretch.mjs'),
  join(DIST, 'stretch.js'),
);
for (const name of ['index', 'worker', 'elements', 'elements-analysis'])
  await minifyScript(join(DIST, `${name}.js`));
await buildCodecs(join(DIST, 'codecs'));
// A server-side bundler, as in Next.js, would rewrite `import.meta.url` paths to web URLs. It cannot
// evaluate `moduleUrl` at build time, and so leaves them unchanged.
const createNodeOptions = (moduleUrl: string): BuildOptions => ({
  ...commonOptions,
  platform: 'node',
  define: { 'import.meta.url': 'moduleUrl' },
  banner: { js: `'use strict';const moduleUrl = String(${moduleUrl});` },
});
await build({
  ...createNodeOptions('import.meta.url'),
  splitting: true,
  chunkNames: 'node-[hash]',
  entryPoints: { node: 'js/index.ts', 'node-worker': 'js/worker/node.ts', cli: 'js/cli/main.ts' },
});
await build({
  ...createNodeOptions("require('node:url').pathToFileURL(__filename)"),
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  entryPoints: { node: 'js/index.ts' },
});
for (const module of ['core.wasm', 'extras.wasm', 'score.wasm'])
  copyFileSync(join(wasmDirectory, module), join(DIST, module));
for (const model of listLazyModels()) copyFileSync(join(MODELS, model), join(DIST, model));
chmodSync(join(DIST, 'cli.js'), 0o755);
if (isEvaluation) process.exit();
// The generator ignores `include`, so the ambient declarations are listed as type libraries.
const declarationsConfig = join(ROOT, 'build/tsconfig.declarations.json');
const ambientFiles = globSync('js/**/*.d.ts', { cwd: ROOT, exclude: ['js/elements'] });
const types = ['node', ...ambientFiles.map((path) => `../${path}`)];
writeFileSync(
  declarationsConfig,
  JSON.stringify({ extends: '../tsconfig.json', compilerOptions: { types } }),
);
runCommand('npx', [
  'dts-bundle-generator',
  `--project=${declarationsConfig}`,
  '--silent',
  '--no-check',
  '--no-banner',
  '--out-file=dist/index.d.ts',
  'js/index.ts',
]);
copyFileSync(join(DIST, 'index.d.ts'), join(DIST, 'index.d.cts'));
