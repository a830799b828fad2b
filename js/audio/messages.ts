// The errors and warnings that the file readers share.
import { EigennoteError } from '../support/errors.js';

const CONVERSION_HINT = 'Convert it to WAV, MP3, FLAC, M4A or Ogg.';
export const CORRUPT_FILE_PREFIX = 'The audio file is damaged or cut off';
export const TRUNCATION_WARNING = 'The file is cut off. These are the notes up to the cut.';

/** Up to this many unreadable trailing bytes give no warning: tags without a picture are smaller. */
export const MAX_IGNORED_TRAILING_BYTES = 1 << 15;

/** Formats a time as m:ss.s. */
export function formatTime(seconds: number): string {
  const tenths = Math.max(0, Math.round(10 * seconds));
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Warns that `byteCount` bytes after `timeSeconds` of audio were not decodable. */
export function formatUnreadBytesWarning(byteCount: number, timeSeconds: number): string {
  const kilobytes = Math.round(byteCount / 1000);
  return `After ${formatTime(timeSeconds)}, ${kilobytes} kB of the file could not be read as audio.`;
}

export function throwCorruptFile(reason: string): never {
  throw new EigennoteError('BAD_AUDIO', `${CORRUPT_FILE_PREFIX}: ${reason}`);
}

export function throwNoAudioTrack(): never {
  throw new EigennoteError('BAD_AUDIO', 'The file has no audio track.');
}

/** Throws UNSUPPORTED_FORMAT, on which a browser falls back to its own decoder. */
export function throwUnsupportedFormat(reason: string): never {
  throw new EigennoteError('UNSUPPORTED_FORMAT', `${reason} ${CONVERSION_HINT}`);
}

export function throwUnknownFormat(): never {
  throwUnsupportedFormat('The file is not audio, or is in an unknown format.');
}

export function throwUnsupportedCodec(codec: string): never {
  throwUnsupportedFormat(`This platform has no decoder for the file's codec, ${codec}.`);
}
