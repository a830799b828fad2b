// npm run experiment -- NAME DIR: runs an experiment whose results the docs report.
import { buildCore } from './setup/cmake.ts';
import { installScores } from './setup/github.ts';
import { installDatasets, installTestInstruments } from './setup/datasets.ts';
import { getPythonOptions } from './setup/python.ts';
import { runCommand } from './setup/shell.ts';
import { installSounds, installValidationSoundFont } from './setup/sounds.ts';
import { getTrainingToolPath } from './setup/training.ts';

installSounds();
installValidationSoundFont();
installDatasets();
installTestInstruments();
installScores();
buildCore('native');
const args = ['-m', 'experiments', ...process.argv.slice(2)];
runCommand(getTrainingToolPath('python'), args, getPythonOptions());
