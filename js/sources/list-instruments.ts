import type { ModelFile } from '../model/types.js';
import { Operation } from '../runtime/operation.js';
import { readModelFile } from '../runtime/read-model-file.js';
import { checkOptions, FILE_VALIDATOR } from '../support/options.js';

/** Returns the instrument names that the option `instruments` accepts, in alphabetical order. */
export async function listInstruments(
  options: { eigeninstruments?: ModelFile } = {},
): Promise<string[]> {
  checkOptions(options, { eigeninstruments: FILE_VALIDATOR });
  const eigeninstruments = await readModelFile(options.eigeninstruments);
  const { instruments } = await Operation.execute({}, (operation) =>
    operation.runJob('resolveInstruments', { names: [], eigeninstruments }),
  );
  return instruments.map(({ name }) => name).sort();
}
