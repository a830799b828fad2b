import { runComparison, type ComparisonHost, type ComparisonSeconds } from './comparison.ts';

export function runComparisonInPage(clip: string): Promise<ComparisonSeconds> {
  const root = `${location.origin}/`;
  return runComparison({
    clip,
    read: async (path) => (await fetch(root + path)).arrayBuffer(),
    importEigennote: () =>
      import(`${root}dist/index.js`) as ReturnType<ComparisonHost['importEigennote']>,
    importBaseline: () =>
      import(`${root}build/bench/baseline.js`) as ReturnType<ComparisonHost['importBaseline']>,
  });
}
