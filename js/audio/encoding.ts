// The formats in which audio can be written.
import { EigennoteError } from '../support/errors.js';
import { oneOf, type Schema } from '../support/options.js';

export interface Encoding {
  /** The default is `wav`. */
  format: 'wav' | 'flac';
  /** 32 means floats, which is the default for WAV. FLAC holds only integers, by default of 24 bits. */
  bitDepth: 16 | 24 | 32;
}

export const FLOAT_BIT_DEPTH = 32;

export const ENCODING_SCHEMA: Schema<Encoding> = {
  format: /* @__PURE__ */ oneOf(['wav', 'flac']),
  bitDepth: /* @__PURE__ */ oneOf([16, 24, 32]),
};

/** Fills in the defaults of options that have passed ENCODING_SCHEMA. */
export function resolveEncoding({ format = 'wav', bitDepth }: Partial<Encoding>): Encoding {
  if (format === 'flac' && bitDepth === FLOAT_BIT_DEPTH)
    throw new EigennoteError('BAD_OPTION', '"bitDepth" must be 16 or 24 for FLAC, not 32.');
  return { format, bitDepth: bitDepth ?? (format === 'flac' ? 24 : FLOAT_BIT_DEPTH) };
}
