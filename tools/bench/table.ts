/** Prints `rows` as a Markdown table, whose headings are the first row's keys. */
export function printTable(rows: Record<string, string>[]): void {
  const names = Object.keys(rows[0] ?? {});
  const lines = [names, names.map(() => '---'), ...rows.map((row) => Object.values(row))];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
