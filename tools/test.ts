// npm test: installs what is missing, builds, lints and runs every test.
import { availableParallelism } from 'node:os';
import { configureCore, type BuildVariant } from './setup/cmake.ts';
import { ensureChromium, ensureFfmpegCli, getToolPath } from './setup/programs.ts';
import { spawnCommand } from './setup/shell.ts';
import { getTrainingToolPath } from './setup/training.ts';

const env = { ...process.env };
const failedSteps: string[] = [];

/** Runs a command, reports its duration, and resolves to whether it succeeded. */
async function runStep(name: string, command: string, args: string[]): Promise<boolean> {
  console.log(`\n== ${name}`);
  const startTimeMs = Date.now();
  const isSuccess = (await spawnCommand(command, args, { env })) === 0;
  const seconds = Math.round((Date.now() - startTimeMs) / 1000);
  console.log(`== ${name}: ${isSuccess ? 'passed' : 'FAILED'} in ${seconds} s`);
  if (!isSuccess) failedSteps.push(name);
  return isSuccess;
}

function runPlaywright(project: string): Promise<boolean> {
  return runStep(`Playwright (${project})`, 'npx', ['playwright', 'test', `--project=${project}`]);
}

function runNinja(name: string, variant: BuildVariant, target: string): Promise<boolean> {
  const args = ['-C', configureCore(variant), '--quiet', target];
  return runStep(name, 'nice', ['-n10', getToolPath('ninja'), ...args]);
}

/** Runs the tests that tolerate a busy machine. Jest compares dist/ with the native build. */
async function runParallelTests(nativeTests: Promise<unknown>): Promise<void> {
  await runPlaywright('quick');
  const unittestArgs = ['-m', 'unittest', 'discover', '--buffer', '-s', 'tests/training'];
  await nativeTests;
  await runStep('Training', trainingPython, unittestArgs);
  await runStep('Jest', process.execPath, [
    '--experimental-vm-modules',
    'node_modules/jest/bin/jest.js',
    `--maxWorkers=${availableParallelism()}`,
  ]);
}

// Steps off the critical path run at a lower priority, on the cores that the others leave idle.
const nativeTests = runNinja('GoogleTest', 'tests', 'check').then(() =>
  runNinja('Training library', 'native', 'training'),
);
const build = runStep('Build', 'npm', ['run', '--silent', 'compile']);
Object.assign(env, { FFMPEG: ensureFfmpegCli(), CHROMIUM: ensureChromium() });
const trainingPython = getTrainingToolPath('python');

if (await build) {
  // clang-tidy reconfigures the native build directory, so it must not overlap that build.
  const lint = nativeTests.then(() =>
    runStep('Lint', 'nice', ['-n19', 'npm', 'run', '--silent', 'lint']),
  );
  await Promise.all([lint, runParallelTests(nativeTests)]);
  await runPlaywright('timed');
}
await nativeTests;
if (failedSteps.length > 0) {
  console.error(`\nFailed: ${failedSteps.join(', ')}`);
  process.exitCode = 1;
}
