const BAR_WIDTH_COLUMNS = 24;
/** Keeps the rounding error of a sum of fractions from showing 100% as 99%. */
const PERCENT_EPSILON = 1e-6;
const CLEAR_LINE = '\r\x1b[K';

/** Draws a progress bar on standard error, if that is a terminal. */
export function drawProgress(fraction: number, label: string): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH_COLUMNS)).padEnd(BAR_WIDTH_COLUMNS, '░');
  const line = `${bar} ${String(Math.floor(100 * fraction + PERCENT_EPSILON)).padStart(3)}% ${label}`;
  // Auto-wrap is disabled, because CLEAR_LINE would not erase the first row of a wrapped line.
  process.stderr.write(`${CLEAR_LINE}\x1b[?7l${line}\x1b[?7h`);
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Prints a line on standard output. */
export function printLine(line: string): void {
  clearProgress();
  console.log(line);
}

/** Prints an error or warning on standard error. */
export function printDiagnostic(message: string): void {
  clearProgress();
  console.error(`eigennote: ${message}`);
}

/** Lets a command finish writing its files after the reader of its output exits, as `head` does. */
export function ignoreBrokenPipes(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}
