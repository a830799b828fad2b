import type { Source } from 'eigennote';

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function getDefaultName({ name, instrument, family }: Source, index: number): string {
  if (name === 'music') return family === 'piano' ? 'Piano' : 'Music';
  return capitalise(/^source-\d+$/.test(name) ? (instrument ?? `Player ${index + 1}`) : name);
}

/** Returns `sources` with `customNames`, or else with default names that are numbered if equal. */
export function applySourceNames(sources: Source[], customNames: (string | undefined)[]): Source[] {
  const defaultNames = sources.map(getDefaultName);
  return sources.map((source, index) => {
    const name = defaultNames[index] ?? '';
    const duplicateCount = defaultNames.slice(0, index).filter((other) => other === name).length;
    const numberedName = duplicateCount ? `${name} ${duplicateCount + 1}` : name;
    return { ...source, name: customNames[index] ?? numberedName };
  });
}
