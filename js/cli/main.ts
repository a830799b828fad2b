#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { getErrorMessage } from '../support/errors.js';
import {
  createUsageError,
  formatFlagHelp,
  isUsageError,
  parseArguments,
  type FlagValues,
} from './arguments.js';
import { runCompareCommand } from './compare-command.js';
import { runExportCommand } from './export-command.js';
import * as flags from './flags.js';
import {
  runCalibrateCommand,
  runInstrumentsCommand,
  runTrainCommand,
  runTrainInstrumentsCommand,
} from './learning-commands.js';
import { runScoreCommand } from './score-command.js';
import { runSeparateCommand } from './separate-command.js';
import { removeTempFilesOnExit } from './temp-files.js';
import { ignoreBrokenPipes, printDiagnostic } from './terminal.js';
import { runTranscribeCommand } from './transcribe-command.js';
import { expandWildcards } from './wildcards.js';

interface Command {
  usage: string;
  help: string;
  flags: flags.Flags;
  run: (paths: string[], values: FlagValues) => Promise<void>;
}

const COMMANDS = new Map<string, Command>(
  Object.entries({
    transcribe: {
      usage: 'FILE...',
      help: 'Finds the notes: song.mp3 gives song.mid',
      flags: flags.TRANSCRIBE_FLAGS,
      run: runTranscribeCommand,
    },
    separate: {
      usage: 'FILE...',
      help: 'Also writes song.NAME.wav for each source, and song.rest.wav',
      flags: flags.SEPARATE_FLAGS,
      run: runSeparateCommand,
    },
    score: {
      usage: 'FILE...',
      help: 'Engraves MIDI, MusicXML or JSON, on its own bars if the notes fit them: take.mid gives take.musicxml',
      flags: flags.SCORE_FLAGS,
      run: runScoreCommand,
    },
    export: {
      usage: 'FILE...',
      help: 'Converts a saved result, with no new analysis: song.json gives song.mid',
      flags: flags.EXPORT_FLAGS,
      run: runExportCommand,
    },
    compare: {
      usage: 'FILE...',
      help: 'Marks the mistakes against --reference: take.mp3 gives take.json',
      flags: flags.COMPARE_FLAGS,
      run: runCompareCommand,
    },
    train: {
      usage: 'DIR -o FILE',
      help: 'Makes a dictionary from a directory of single notes',
      flags: flags.TRAIN_FLAGS,
      run: runTrainCommand,
    },
    calibrate: {
      usage: 'FILE... -o FILE',
      help: 'Makes a dictionary from performances, and any MIDI files of the same name',
      flags: flags.CALIBRATE_FLAGS,
      run: runCalibrateCommand,
    },
    'train-instruments': {
      usage: 'DIR -o FILE',
      help: 'Makes eigeninstruments from a directory of notes per instrument',
      flags: flags.TRAIN_INSTRUMENTS_FLAGS,
      run: runTrainInstrumentsCommand,
    },
    instruments: {
      usage: '',
      help: 'Lists the names that --instruments takes',
      flags: flags.INSTRUMENTS_FLAGS,
      run: runInstrumentsCommand,
    },
  }),
);

/** The help of command `name`, or the general help if there is no such command. */
function formatHelp(name: string): string {
  const command = COMMANDS.get(name);
  if (command)
    return `Usage: eigennote ${name} ${command.usage} [options]\n\n${command.help}.\n\n${formatFlagHelp(command.flags)}`;
  return [
    'Usage: eigennote COMMAND [options]\n',
    ...[...COMMANDS].map(
      ([commandName, { usage, help }]) => `  ${`${commandName} ${usage}`.padEnd(32)}${help}`,
    ),
    `\nOptions of transcribe (for the others, see eigennote COMMAND --help):\n${formatFlagHelp(flags.TRANSCRIBE_FLAGS)}`,
    '\nIt reads WAV, AIFF, MP3, M4A, FLAC, Ogg, WebM and videos. The FILE "-" is standard input.',
    'Exit code: 0 when all files succeeded, 1 when any failed, 2 for an invalid command line.',
  ].join('\n');
}

function readVersion(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main([name = '', ...args]: string[]): Promise<void> {
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(formatHelp(name));
  } else if (name === '--version' || name === '-v') {
    console.log(readVersion());
  } else {
    const command = COMMANDS.get(name);
    const problem = name === '' ? 'Name a command' : `Unknown command "${name}". Use one of`;
    if (!command) throw createUsageError(`${problem}: ${[...COMMANDS.keys()].join(', ')}.`);
    const { paths, values } = parseArguments(args, command.flags);
    await command.run(expandWildcards(paths), values);
  }
}

// V8 would otherwise let its heaps grow to several times what a long file needs.
setFlagsFromString('--optimize-for-size');
removeTempFilesOnExit();
ignoreBrokenPipes();
await main(process.argv.slice(2)).catch((error: unknown) => {
  printDiagnostic(getErrorMessage(error) + (isUsageError(error) ? '\nSee eigennote --help.' : ''));
  process.exitCode = isUsageError(error) ? 2 : 1;
});
