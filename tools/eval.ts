// npm run eval -- DIR: measures accuracy on labelled recordings.
import { installBaseline } from './bench/baseline-setup.ts';
import { getToolPath } from './setup/programs.ts';
import { getPythonOptions } from './setup/python.ts';
import { runCommand } from './setup/shell.ts';

const args = process.argv.slice(2);
if (args.includes('--baseline')) installBaseline();
runCommand(getToolPath('python'), ['-m', 'evaluation', ...args], getPythonOptions());
