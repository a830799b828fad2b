import { EigennoteError } from '../support/errors.js';

/**
 * Throws BAD_OPTION if `options` has any property, for a writer that takes none. A number is
 * accepted, because `results.map(toSvg)` passes the index.
 */
export function rejectOptions(functionName: string, options: unknown): void {
  const [name] = typeof options === 'object' && options !== null ? Object.keys(options) : [];
  if (name === undefined) return;
  const message = `Unknown option "${name}". ${functionName}() takes no options.`;
  throw new EigennoteError('BAD_OPTION', message);
}
