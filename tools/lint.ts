// npm run lint -- [CHECK...] [--fix]: runs the named checks, or all. --fix formats and stops.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installBaselinePackages } from './bench/baseline-setup.ts';
import { runClangTidy } from './lint/clang-tidy.ts';
import { listSourceFiles } from './lint/files.ts';
import { hasPassed, recordPass } from './lint/result-cache.ts';
import { checkVocabulary } from './lint/vocabulary.ts';
import { buildCore } from './setup/cmake.ts';
import { getToolPath } from './setup/programs.ts';
import { spawnCommand } from './setup/shell.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { fix: { type: 'boolean', default: false } },
});

async function runChecker(command: string, ...args: string[]): Promise<boolean> {
  return (await spawnCommand(command, args)) === 0;
}

async function checkFormatting(): Promise<boolean> {
  const select = (fixArgs: string[], checkArgs: string[]): string[] =>
    values.fix ? fixArgs : checkArgs;
  const cppFiles = listSourceFiles('*.c', '*.cpp', '*.hpp');
  const prettier = ['prettier', '--log-level=warn', '--cache', '--cache-strategy=content', '.'];
  const [clangFormat, ruff] = [getToolPath('clang-format'), getToolPath('ruff')];
  const results = [
    await runChecker(clangFormat, ...select(['-i'], ['--dry-run', '-Werror']), ...cppFiles),
    await runChecker('npx', ...prettier, ...select(['--write'], ['--check'])),
    await runChecker(ruff, 'check', '--quiet', ...select(['--fix'], [])),
    await runChecker(ruff, 'format', '--quiet', ...select([], ['--check'])),
  ];
  return results.every(Boolean);
}

/** Builds and installs what TypeScript imports types from. Returns the generated declarations. */
function prepareTypes(): string[] {
  installBaselinePackages();
  const directory = buildCore('wasm');
  return ['core.d.ts', 'extras.d.ts'].map((name) => join(directory, name));
}

function checkTypes(): Promise<boolean> {
  prepareTypes();
  return runChecker('npx', 'tsc');
}

/** Type-aware rules make each file's result depend on others, so only a full run is cached. */
async function runEslint(): Promise<boolean> {
  const inputs = [...prepareTypes(), ...listSourceFiles('*.ts', '*.tsx', '*js', '*.json')];
  const configuration = ['eslint', inputs];
  if (hasPassed(configuration)) return true;
  const startTimeMs = Date.now();
  const isClean = await runChecker('npx', 'eslint', '--max-warnings=0');
  if (isClean) recordPass(configuration, inputs, startTimeMs);
  return isClean;
}

/** In order of increasing run time. */
const CHECKS: Record<string, () => boolean | Promise<boolean>> = {
  format: checkFormatting,
  vocabulary: checkVocabulary,
  tsc: checkTypes,
  mypy: () => runChecker(getToolPath('mypy')),
  eslint: runEslint,
  'clang-tidy': runClangTidy,
};

const defaultNames = values.fix ? ['format'] : Object.keys(CHECKS);
for (const name of positionals.length > 0 ? positionals : defaultNames) {
  const check = CHECKS[name];
  if (!check)
    throw new Error(`CHECK is ${name}, expected one of: ${Object.keys(CHECKS).join(', ')}.`);
  if (await check()) continue;
  console.error(`Failed: npm run lint -- ${name}`);
  process.exitCode = 1;
}
