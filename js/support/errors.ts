const ERROR_CODES = [
  'BAD_OPTION',
  'BAD_AUDIO',
  'BAD_NOTES',
  'BAD_MODEL',
  'UNREADABLE_FILE',
  'UNWRITABLE_FILE',
  'UNSUPPORTED_FORMAT',
  'UNSUPPORTED_PLATFORM',
  'LOAD_FAILED',
  'OUT_OF_MEMORY',
  'WORKER_FAILED',
  'PERMISSION_DENIED',
  'NO_DEVICE',
  'CLOSED',
  'CANCELLED',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** The class of every error that eigennote throws. `code` identifies the cause. */
export class EigennoteError extends Error {
  override readonly name = 'EigennoteError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** The `message` of a caught value, or its string form if it has none. */
export function getErrorMessage(error: unknown): string {
  return String((error as Partial<Error> | undefined)?.message ?? error);
}

/**
 * Converts a caught value to an EigennoteError. An error that already has an `ErrorCode`, as the
 * core's errors do, keeps its code and message. Any other gets `code`, and `prefix` on its message.
 */
export function wrapError(error: unknown, code: ErrorCode, prefix: string): EigennoteError {
  if (error instanceof EigennoteError) return error;
  const existingCode = ERROR_CODES.find(
    (candidate) => candidate === (error as { code?: unknown } | undefined)?.code,
  );
  return existingCode
    ? new EigennoteError(existingCode, getErrorMessage(error))
    : new EigennoteError(code, `${prefix}: ${getErrorMessage(error)}`, { cause: error });
}

/** Creates a promise rejection handler that throws `wrapError(error, code, prefix)`. */
export function rethrowAs(code: ErrorCode, prefix: string): (error: unknown) => never {
  return (error) => {
    throw wrapError(error, code, prefix);
  };
}
