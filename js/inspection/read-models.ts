import type { ModelFile } from '../model/types.js';
import { Operation } from '../runtime/operation.js';
import { readModelFile } from '../runtime/read-model-file.js';
import { checkOptions, FILE_VALIDATOR } from '../support/options.js';
import type { DictionaryContents, EigeninstrumentContents } from './types.js';

function readCheckedFile(file?: ModelFile): Promise<Uint8Array | undefined> {
  checkOptions({ file }, { file: FILE_VALIDATOR });
  return readModelFile(file);
}

/** Returns the atoms of a dictionary file, or of the built-in one, with their pitches and bands. */
export function readDictionary(file?: ModelFile): Promise<DictionaryContents> {
  return Operation.execute({}, async (operation) =>
    operation.runJob('inspectDictionary', await readCheckedFile(file)),
  );
}

/** Returns the spectra and instruments of an eigeninstruments file, or of the built-in one. */
export function readEigeninstruments(file?: ModelFile): Promise<EigeninstrumentContents> {
  return Operation.execute({}, async (operation) =>
    operation.runJob('inspectEigeninstruments', await readCheckedFile(file)),
  );
}
