import type createModule from '#core';
import type { MainModule } from '#core';
import { rethrowAs } from '../support/errors.js';
import { memoizeAsync } from '../support/memoize.js';
import { createVerifiedProxy, needsVerifiedExecution } from './verified-execution.js';

export type Core = MainModule;

/** Instantiates a compiled `module` through `factory`, the default export of its Emscripten glue. */
export function instantiateModule<Module>(
  factory: (options: unknown) => Promise<Module>,
  module: WebAssembly.Module,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      onInstance: (instance: WebAssembly.Instance) => void,
    ): void => void WebAssembly.instantiate(module, imports).then(onInstance, reject);
    factory({ instantiateWasm }).then(resolve, reject);
  });
}

/** The default export of core.wasm's Emscripten glue. */
export type CoreFactory = typeof createModule;
type CoreCompiler = () => Promise<WebAssembly.Module>;

function createCore(factory: CoreFactory, compile: CoreCompiler): Promise<Core> {
  return compile()
    .then((module) => instantiateModule(factory, module))
    .catch(rethrowAs('LOAD_FAILED', 'Cannot start the WASM'));
}

/** Returns this thread's instance of core.wasm. `compile` is called only to create it. */
export const loadCore = /* @__PURE__ */ memoizeAsync(createCore);

/**
 * `loadCore` for the streaming APIs, whose work is not a job that can be run twice. Where
 * `needsVerifiedExecution()`, each Transcriber is checked against a replica in a second instance.
 */
export const loadStreamingCore = /* @__PURE__ */ memoizeAsync(
  async (factory: CoreFactory, compile: CoreCompiler): Promise<Core> => {
    const core = await loadCore(factory, compile);
    if (!needsVerifiedExecution()) return core;
    const replica = await createCore(factory, compile);
    const Transcriber = new Proxy(core.Transcriber, {
      construct: (_, args: ConstructorParameters<Core['Transcriber']>) =>
        createVerifiedProxy(new core.Transcriber(...args), new replica.Transcriber(...args)),
    });
    return { ...core, Transcriber };
  },
);
