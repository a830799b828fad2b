// Decodes the universal, Roland GS and Yamaha XG system exclusive messages that affect notes.
import { DRUM_CHANNEL } from '../../model/general-midi.js';
import { CENTRE_14_BIT, CENTRE_7_BIT } from './constants.js';

/** The standards disagree on the meaning of some bank numbers. */
export type SoundStandard = 'gm' | 'gs' | 'xg';

export type SysExCommand =
  | { type: 'reset'; standard: SoundStandard }
  | { type: 'masterCoarseTuning' | 'masterFineTuning'; cents: number }
  | { type: 'drumMode'; channel: number; isDrums: boolean }
  | { type: 'keyShift'; channel: number; cents: number };

/** Converts a 7-bit transposition in semitones to cents. */
export function decodeCoarseTuning(value: number): number {
  return 100 * (value - CENTRE_7_BIT);
}

/** Converts a 14-bit tuning, whose range is one semitone in each direction, to cents. */
export function decodeFineTuning(msb: number, lsb: number): number {
  return (100 * (128 * msb + lsb - CENTRE_14_BIT)) / CENTRE_14_BIT;
}

/** GS numbers its parts with the default drum part first. */
function getGsPartChannel(part: number): number {
  return part === 0 ? DRUM_CHANNEL : part <= DRUM_CHANNEL ? part - 1 : part;
}

/** `address` has three bytes. Those of a part's parameters are 40 1p nn. */
function decodeGsParameter(address: number, value: number): SysExCommand | undefined {
  if (address === 0x40007f || address === 0x00007f) return { type: 'reset', standard: 'gs' };
  const cents = decodeCoarseTuning(value);
  if (address === 0x400005) return { type: 'masterCoarseTuning', cents };
  const [parameter, channel] = [address & 0xfff0ff, getGsPartChannel((address >> 8) & 0x0f)];
  if (parameter === 0x401015) return { type: 'drumMode', channel, isDrums: value > 0 };
  return parameter === 0x401016 ? { type: 'keyShift', channel, cents } : undefined;
}

/** `address` has three bytes. Those of a part's parameters are 08 0p nn. */
function decodeXgParameter(address: number, value: number): SysExCommand | undefined {
  if (address === 0x00007e) return { type: 'reset', standard: 'xg' };
  const cents = decodeCoarseTuning(value);
  if (address === 0x000006) return { type: 'masterCoarseTuning', cents };
  const [parameter, channel] = [address & 0xfff0ff, (address >> 8) & 0x0f];
  if (parameter === 0x080007) return { type: 'drumMode', channel, isDrums: value > 0 };
  return parameter === 0x080008 ? { type: 'keyShift', channel, cents } : undefined;
}

/** `data` starts with the manufacturer and device IDs. Returns undefined for any other message. */
export function decodeSysEx(data: Uint8Array): SysExCommand | undefined {
  const [manufacturer, , ...body] = data.subarray(0, 8);
  // The terminator, F7, is not a data byte.
  const hasPrefix = (prefix: number[], dataByteCount: number): boolean =>
    prefix.every((byte, index) => body[index] === byte) &&
    (body[prefix.length + dataByteCount - 1] ?? 0xf7) < 0x80;
  const readParameter = (offset: number): [address: number, value: number] => {
    const [high = 0, middle = 0, low = 0, value = 0] = body.slice(offset);
    return [(high << 16) | (middle << 8) | low, value];
  };
  const [, , lsb = 0, msb = 0] = body;
  // Universal non-real-time: General MIDI 1 on, or General MIDI 2 on.
  if (manufacturer === 0x7e && (hasPrefix([0x09, 0x01], 0) || hasPrefix([0x09, 0x03], 0)))
    return { type: 'reset', standard: 'gm' };
  // Universal real-time: device control.
  if (manufacturer === 0x7f && hasPrefix([0x04, 0x03], 2))
    return { type: 'masterFineTuning', cents: decodeFineTuning(msb, lsb) };
  if (manufacturer === 0x7f && hasPrefix([0x04, 0x04], 2))
    return { type: 'masterCoarseTuning', cents: decodeCoarseTuning(msb) };
  // Roland: the GS model ID and the data set command.
  if (manufacturer === 0x41 && hasPrefix([0x42, 0x12], 4))
    return decodeGsParameter(...readParameter(2));
  // Yamaha: the XG model ID.
  if (manufacturer === 0x43 && hasPrefix([0x4c], 4)) return decodeXgParameter(...readParameter(1));
  return undefined;
}
