// Node imports this file on every thread of an evaluation run. It supplies the WASM modules'
// `resolveParam` import (cpp/support/params.hpp) from the JSON object in EIGENNOTE_PARAMS.

/** A member of a stage's `Params` struct. A boolean is 0 or 1. */
export interface Param {
  /** `stage.member`, such as `notes.kRejectMainsHum`. */
  name: string;
  defaultValue: number;
  /** The value that switches a rule off. It is undefined for a parameter that is not a rule. */
  offValue?: number;
}

/** By name: the parameters of the modules that have started on this thread. */
export const declaredParams = new Map<string, Param>();

const overrides = JSON.parse(process.env.EIGENNOTE_PARAMS ?? '{}') as Record<string, number>;

function resolveParam(stage: string, member: string, defaultValue: number, off: number): number {
  const name = `${stage}.${member}`;
  declaredParams.set(name, { name, defaultValue, offValue: Number.isNaN(off) ? undefined : off });
  return overrides[name] ?? defaultValue;
}

// core.wasm and extras.wasm call this through cpp/bindings/params_library.js.
Object.assign(globalThis, { resolveParam });

/** score.wasm has no Emscripten glue, so the import is added as the library instantiates it. */
class InstanceWithParams extends WebAssembly.Instance {
  constructor(module: WebAssembly.Module, imports: WebAssembly.Imports = {}) {
    const readString = (address: number): string => {
      const bytes = new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, address);
      return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    };
    const env = {
      ...imports.env,
      resolveParam: (stage: number, member: number, defaultValue: number, off: number) =>
        resolveParam(readString(stage), readString(member), defaultValue, off),
    };
    super(module, { ...imports, env });
  }
}
Object.assign(WebAssembly, { Instance: InstanceWithParams });
