import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The directories of js/. Each imports only from those before it, which keeps cycles out. */
const LAYERS = [
  'support',
  'model',
  'platform',
  'audio',
  'runtime',
  'score',
  'formats',
  'rhythm',
  'notes',
  'sources',
  'posters',
  'learning',
  'inspection',
  'evaluation',
  'pitch',
  'practice',
  'live',
  'elements',
  'worker',
  'cli',
];

const entries = readdirSync(new URL('js', import.meta.url), { withFileTypes: true });
const unlistedDirectory = entries.find(
  (entry) => entry.isDirectory() && !LAYERS.includes(entry.name),
);
if (unlistedDirectory) throw new Error(`js/${unlistedDirectory.name} is missing from LAYERS.`);

/** Returns a configuration that forbids `files` to import paths that match `regex`. */
function restrictImports(files, regex, message) {
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

/** The files at the top of js/ combine the layers. Only the command line may import them. */
const topFiles = entries
  .filter((entry) => entry.isFile())
  .map(({ name }) => name.replace('.ts', '.js'));
const layering = LAYERS.slice(0, -1).map((layer, index) => {
  const laterLayers = [...LAYERS.slice(index + 1).map((name) => `${name}/`), ...topFiles];
  const platform = index < LAYERS.indexOf('platform') ? '|^#platform' : '';
  const message = `js/${layer} may import only from the directories before it in eslint.config.js.`;
  return restrictImports(
    `js/${layer}/**`,
    `^(\\.\\./)+(${laterLayers.join('|')})${platform}`,
    message,
  );
});

export default typescript.config(
  { ignores: ['dist', 'build', '.toolchain'] },
  js.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  {
    files: ['**/*.js', '**/*.cjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.jest } },
  },
  layering,
  restrictImports('js/*.ts', '^\\./cli/', 'The library may not import the command line.'),
  restrictImports(
    'js/elements/**',
    `^(\\.\\./)+(${LAYERS.filter((layer) => layer !== 'score').join('|')})/|^\\.\\./\\.\\./`,
    'The elements use only the public API.',
  ),
  restrictImports(
    'web/**',
    '^(\\.\\./)+js/(?!elements/)',
    'The app uses only the public API, and the code that it shares with the elements.',
  ),
);
