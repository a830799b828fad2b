import { rethrowAs } from '../support/errors.js';

/** Imports one of the package's own ES modules at run time, or rejects with LOAD_FAILED. */
export function importAsset<Module>(url: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ url).catch(
    rethrowAs('LOAD_FAILED', `Cannot load ${url}`),
  ) as Promise<Module>;
}
