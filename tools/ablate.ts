// npm run ablate -- DIR: switches off each hand-tuned rule in turn, and prints what changes.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { printTable } from './bench/table.ts';
import { buildEvaluationCli, createParamsEnvironment, listParams } from './params/index.ts';
import { getToolPath } from './setup/programs.ts';
import { getPythonOptions } from './setup/python.ts';

const USAGE = `Usage: npm run ablate -- DIR [--rules A,B] [--sets A,B] [--suites A,B]

  --rules   Stages, such as drums, or single rules, as --list prints them (default: all)
  --sets    Directories in DIR (default: all that have a suite's labels)
  --suites  Suites of "npm run eval" (default: those that measure each rule's stage)
  --list    Print the rules and exit`;

/** The suites of tools/evaluation that measure a stage's output, by the `kStage` of its Params. */
const SUITES_BY_STAGE: Record<string, string[]> = {
  notes: ['notes', 'live'],
  hum: ['notes', 'live'],
  rhythm: ['rhythm'],
  keys: ['rhythm'],
  score: ['rhythm'],
  chords: ['songs'],
  drums: ['songs'],
  f0: ['songs'],
  sources: ['songs', 'parts', 'source-counts'],
  alignment: ['alignment'],
  stems: ['songs', 'parts'],
};

/** Smaller changes round to zero in the table. */
const MIN_REPORTED_CHANGE = 0.0005;

/** Mean values by set and metric. */
type SuiteMetrics = Record<string, Record<string, number>>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rules: { type: 'string' },
    sets: { type: 'string' },
    suites: { type: 'string' },
    list: { type: 'boolean' },
  },
});
if (positionals.length !== 1 && !values.list) {
  console.error(USAGE);
  process.exit(2);
}

function getStage(ruleName: string): string {
  return ruleName.slice(0, ruleName.indexOf('.'));
}

function getSuites(ruleName: string): string[] {
  const suites = values.suites?.split(',') ?? SUITES_BY_STAGE[getStage(ruleName)];
  if (!suites) throw new Error(`The stage of ${ruleName} is missing from SUITES_BY_STAGE.`);
  return suites;
}

const cliPath = buildEvaluationCli();

/** Runs `suite` with the Params in `overrides` set to other values than their defaults. */
async function measureSuite(
  suite: string,
  overrides: Record<string, number>,
): Promise<SuiteMetrics> {
  const args = ['-m', 'evaluation', ...positionals, '--json', '--cli', cliPath, '--suites', suite];
  if (values.sets) args.push('--sets', ...values.sets.split(','));
  const output = execFileSync(getToolPath('python'), args, {
    ...getPythonOptions(await createParamsEnvironment(overrides)),
    encoding: 'utf8',
  });
  return (JSON.parse(output) as Record<string, SuiteMetrics>)[suite] ?? {};
}

/** Returns a table row for each metric that differs between `withRule` and `withoutRule`. */
function listChanges(
  suite: string,
  withRule: SuiteMetrics,
  withoutRule: SuiteMetrics,
): Record<string, string>[] {
  return Object.entries(withRule).flatMap(([set, metrics]) =>
    Object.entries(metrics).flatMap(([metric, onValue]) => {
      const offValue = withoutRule[set]?.[metric] ?? NaN;
      const change = offValue - onValue;
      if (Math.abs(change) < MIN_REPORTED_CHANGE) return [];
      return {
        ...{ Suite: suite, Set: set, Metric: metric },
        ...{ On: onValue.toFixed(3), Off: offValue.toFixed(3) },
        Change: `${change > 0 ? '+' : ''}${change.toFixed(3)}`,
      };
    }),
  );
}

const allRules = (await listParams()).flatMap(({ name, offValue }) =>
  offValue === undefined ? [] : [{ name, offValue }],
);
const rules =
  values.rules?.split(',').flatMap((selector) => {
    const matches = allRules.filter(({ name }) => [name, getStage(name)].includes(selector));
    if (matches.length === 0)
      throw new Error(`--rules has ${selector}, expected a stage or a rule that --list prints.`);
    return matches;
  }) ?? allRules;
const plan = rules.map((rule) => ({ ...rule, suites: getSuites(rule.name) }));

if (values.list) {
  printTable(plan.map(({ name, suites }) => ({ Rule: name, Suites: suites.join(', ') })));
  process.exit();
}
const defaultMetrics = new Map<string, SuiteMetrics>();
for (const { name, offValue, suites } of plan) {
  const rows = [];
  let setCount = 0;
  for (const suite of suites) {
    const withRule = defaultMetrics.get(suite) ?? (await measureSuite(suite, {}));
    defaultMetrics.set(suite, withRule);
    setCount += Object.keys(withRule).length;
    rows.push(...listChanges(suite, withRule, await measureSuite(suite, { [name]: offValue })));
  }
  console.log(`### ${name}\n`);
  if (rows.length > 0) printTable(rows);
  else if (setCount > 0) console.log(`No metric changes in ${suites.join(', ')}.\n`);
  else console.log(`Not measured: no set has the labels for ${suites.join(', ')}.\n`);
}
