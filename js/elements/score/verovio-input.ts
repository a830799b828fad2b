// Rewrites the MusicXML constructs that Verovio draws wrongly. The exported file is not affected.

const PEDAL_CHANGE =
  /<direction\b[^>]*>\s*<direction-type>\s*<pedal type="change".*?<\/direction>/gs;
const TITLE = /<movement-title>.*?<\/movement-title>/s;

/** Verovio's font sizes for a title and for a credit, in tenths of a millimetre at scale 1. */
const [TITLE_FONT_SIZE, CREDIT_FONT_SIZE] = [61, 41];

/** A longer title is truncated, so that the first system stays on the first page. */
const MAX_TITLE_LINE_COUNT = 6;

/** Verovio draws no pedal line after a `change`, so each becomes a `stop` and a `start`. */
export function splitPedalChanges(musicXml: string): string {
  return musicXml.replace(PEDAL_CHANGE, (direction) =>
    ['stop', 'start'].map((type) => direction.replace('"change"', `"${type}"`)).join(''),
  );
}

function measureText(text: string, fontSize: number): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return text.length * fontSize;
  // Verovio's font has the metrics of Times. A fallback font is wider, which only wraps earlier.
  context.font = `${fontSize}px Times, serif`;
  return context.measureText(text).width;
}

/** Breaks `text` at spaces, and within words that are wider than `maxWidth` by themselves. */
function wrapText(text: string, maxWidth: number): string[] {
  const isFitting = (line: string): boolean =>
    measureText(line.trim(), CREDIT_FONT_SIZE) <= maxWidth;
  const tokens = text
    .split(/(?<= )/)
    .flatMap((word) => (isFitting(word) ? word : Array.from(word)));
  const lines = [''];
  for (const token of tokens) {
    const extended = (lines.at(-1) ?? '') + token;
    if (isFitting(extended)) lines[lines.length - 1] = extended;
    else lines.push(token);
  }
  return lines.map((line) => line.trim());
}

export function escapeXml(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
}

/**
 * Verovio does not wrap a title, so one that is wider than `maxWidth`, in tenths of a millimetre,
 * becomes a credit for each line.
 */
export function wrapTitle(musicXml: string, title: string, maxWidth: number): string {
  if (measureText(title, TITLE_FONT_SIZE) <= maxWidth) return musicXml;
  const lines = wrapText(title, maxWidth);
  if (lines.length > MAX_TITLE_LINE_COUNT) lines.splice(MAX_TITLE_LINE_COUNT - 1, Infinity, '…');
  const credits = lines.map(
    (line) =>
      `<credit page="1"><credit-words justify="center" valign="top">${escapeXml(line)}</credit-words></credit>`,
  );
  return musicXml
    .replace(TITLE, '')
    .replace('<part-list>', (partList) => credits.join('') + partList);
}
