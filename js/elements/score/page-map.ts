// Extracts the coordinates of bars and noteheads from a Verovio SVG page.

/** Coordinates are fractions of the page's width and height. */
export interface BarGeometry {
  number: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** `note` is an index into the score's notes. */
  heads: { note: number; x: number }[];
}

const PAGE_PATTERN =
  /viewBox="0 0 (\d+) (\d+)"><g class="page-margin" transform="translate\((\d+), (\d+)\)"/;
const STAFF_PATTERN = /class="staff">((?:<path [^>]*>)+)/g;
const LINE_PATTERN = /M(\d+) (\d+) L(\d+)/g;

/** A note's first notehead has the id `n` plus the note's index. Tied noteheads have a suffix. */
const NOTEHEAD_PATTERN = /<g id="n(\d+)" class="note">.*?translate\((\d+),/g;
const HEAD_ID_PATTERN = /<g id="(n\d+(?:-\d+)?)" class="note"/g;

/** Returns the page's size and margins, in the units of its coordinates. */
export function parsePageBox(
  svg: string,
): Record<'width' | 'height' | 'marginX' | 'marginY', number> {
  const [, width = 1, height = 1, marginX = 0, marginY = 0] = (PAGE_PATTERN.exec(svg) ?? []).map(
    Number,
  );
  return { width, height, marginX, marginY };
}

export function parseHeadIds(svg: string): string[] {
  return Array.from(svg.matchAll(HEAD_ID_PATTERN), ([, id = '']) => id);
}

export function parseBarGeometry(svg: string): BarGeometry[] {
  const { width, height, marginX, marginY } = parsePageBox(svg);
  const toPageX = (x?: string): number => (Number(x) + marginX) / width;
  const toPageY = (y?: string): number => (Number(y) + marginY) / height;
  return svg
    .split('class="measure" data-n="')
    .slice(1)
    .flatMap((measure) => {
      const lines = [...measure.matchAll(STAFF_PATTERN)].flatMap(([, paths = '']) => [
        ...paths.matchAll(LINE_PATTERN),
      ]);
      const [first, last] = [lines[0], lines.at(-1)];
      if (!first || !last) return [];
      return {
        number: parseInt(measure),
        left: toPageX(first[1]),
        right: toPageX(first[3]),
        top: toPageY(first[2]),
        bottom: toPageY(last[2]),
        heads: [...measure.matchAll(NOTEHEAD_PATTERN)].map(([, note, x]) => ({
          note: Number(note),
          x: toPageX(x),
        })),
      };
    });
}
