// Error messages, notices and confirmation requests, which `Notices` renders.
import { signal } from '@preact/signals';
import { EigennoteError, type ErrorCode } from 'eigennote';

export interface Confirmation {
  title: string;
  text: string;
  /** The label of the confirming button. */
  action: string;
  respond: (isConfirmed: boolean) => void;
}

/** Replacements for the library's messages, which are written for programmers. */
const USER_MESSAGES: Partial<Record<ErrorCode, string>> = {
  UNSUPPORTED_FORMAT:
    'This is not a recording that can be read here. WAV, MP3, M4A, FLAC, Ogg, AIFF, MIDI and most videos work.',
  UNSUPPORTED_PLATFORM: 'This browser is too old for eigennote. Please update it.',
  LOAD_FAILED: 'A part of the app did not load. Check your connection, and try again.',
  OUT_OF_MEMORY: 'This device ran out of memory. Close other tabs, or try a shorter recording.',
  WORKER_FAILED: 'Something went wrong on the way. Please try again.',
};

export const errorMessages = signal<string[]>([]);
export const notice = signal<string | undefined>(undefined);
export const confirmation = signal<Confirmation | undefined>(undefined);

export function showError(text: string): void {
  errorMessages.value = [...errorMessages.value.filter((other) => other !== text), text];
}

export function dismissError(text: string): void {
  errorMessages.value = errorMessages.value.filter((other) => other !== text);
}

/** Reports the outcome of an action that did not fail. It replaces the previous notice. */
export function showNotice(text: string): void {
  notice.value = text;
}

export function dismissNotice(): void {
  notice.value = undefined;
}

export function clearErrors(): void {
  errorMessages.value = [];
}

export function getErrorMessage(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'QuotaExceededError') return "This device's storage is full.";
  if (!(error instanceof EigennoteError)) return message;
  // The text after a colon is the decoder's diagnostic.
  return (
    USER_MESSAGES[error.code] ??
    (error.code === 'BAD_AUDIO' ? message.replace(/: .*/s, '.') : message)
  );
}

export function reportFailure(subject: string, error: unknown): void {
  showError(`${subject}: ${getErrorMessage(error)}`);
}

/**
 * Returns the result of `run`. If it throws, shows the error under `subject` and returns undefined.
 */
export async function runReportingErrors<Result>(
  subject: string,
  run: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await run();
  } catch (error) {
    reportFailure(subject, error);
    return undefined;
  }
}

export function requestConfirmation(request: Omit<Confirmation, 'respond'>): Promise<boolean> {
  return new Promise((resolve) => {
    confirmation.value = {
      ...request,
      respond(isConfirmed) {
        confirmation.value = undefined;
        resolve(isConfirmed);
      },
    };
  });
}
