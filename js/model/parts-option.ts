import { integerInRange, type Validator } from '../support/options.js';

/** Validates the option `parts` of a writer, for a score with `sourceCount` sources. */
export function createPartsValidator(sourceCount: number): Validator {
  const [expectedIndex, isSourceIndex] = integerInRange(0, sourceCount - 1);
  return [
    `a list of indices into "sources", each ${expectedIndex}`,
    (value) =>
      Array.isArray(value) && value.length > 0 && [...(value as unknown[])].every(isSourceIndex),
  ];
}
