// Formats numbers and musical names for display.

const PITCH_CLASSES = ['C', 'C♯', 'D', 'E♭', 'E', 'F', 'F♯', 'G', 'A♭', 'A', 'B♭', 'B'];

export function formatPitch(pitch: number): string {
  return `${PITCH_CLASSES[pitch % 12] ?? ''}${Math.floor(pitch / 12) - 1}`;
}

/** `F# minor` becomes `F♯ minor`, and `Bbm7` becomes `B♭m7`. */
export function formatAccidentals(name: string): string {
  return name.replaceAll('#', '♯').replace(/(?<=[A-G\d])b/g, '♭');
}

export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatClockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
