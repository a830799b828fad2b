// The evaluation build: a copy of dist/ in which each stage's Params can be listed and overridden.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, runCommand } from '../setup/shell.ts';
import type { Param } from './preload.ts';

export type { Param };

const BUILD_DIRECTORY = join(ROOT, 'build/evaluation');

/** Builds or updates the evaluation build, and returns the path of its command line. */
export function buildEvaluationCli(): string {
  runCommand(process.execPath, [join(ROOT, 'tools/compile.ts'), '--evaluation']);
  return join(BUILD_DIRECTORY, 'dist/cli.js');
}

function compileModule(name: string): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(join(BUILD_DIRECTORY, `wasm/${name}.wasm`)));
}

/** Runs the static initialisers of a module that has Emscripten glue. */
async function startModule(name: string): Promise<void> {
  const glueUrl = pathToFileURL(join(BUILD_DIRECTORY, `wasm/${name}.js`)).href;
  const glue = (await import(glueUrl)) as { default: (options: unknown) => Promise<unknown> };
  await glue.default({
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: unknown) => void) {
      receive(new WebAssembly.Instance(compileModule(name), imports));
    },
  });
}

/** Returns the parameters of all stages, sorted by name. Call `buildEvaluationCli()` first. */
export async function listParams(): Promise<Param[]> {
  const { declaredParams } = await import('./preload.ts');
  if (declaredParams.size === 0) {
    await Promise.all(['core', 'extras'].map(startModule));
    const env = { emscripten_notify_memory_growth: () => undefined };
    const { exports } = new WebAssembly.Instance(compileModule('score'), { env });
    (exports._initialize as () => void)();
  }
  return [...declaredParams.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/**
 * Returns the environment for a Node process that runs the evaluation build with `overrides`, by
 * `Param.name`. The build needs this environment even if there are no overrides.
 */
export async function createParamsEnvironment(
  overrides: Record<string, number | undefined> = {},
): Promise<NodeJS.ProcessEnv> {
  const names = new Set((await listParams()).map(({ name }) => name));
  const unknownName = Object.keys(overrides).find((name) => !names.has(name));
  if (unknownName !== undefined)
    throw new Error(`Unknown parameter "${unknownName}", expected a name from listParams().`);
  const preloadUrl = new URL('./preload.ts', import.meta.url).href;
  return {
    ...process.env,
    EIGENNOTE_PARAMS: JSON.stringify(overrides),
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${preloadUrl}`,
  };
}
