// npm run models: installs the pinned datasets, and rebuilds the built-in models from them.
import { buildCore } from './setup/cmake.ts';
import { installPolishScores, installScores } from './setup/github.ts';
import { installDatasets } from './setup/datasets.ts';
import { runCommand } from './setup/shell.ts';
import { installSounds, installValidationSoundFont } from './setup/sounds.ts';
import { getTrainingToolPath } from './setup/training.ts';

installSounds();
installValidationSoundFont();
installDatasets();
installScores();
installPolishScores();
buildCore('native');
runCommand(getTrainingToolPath('python'), ['-m', 'training', ...process.argv.slice(2)], {
  env: {
    ...process.env,
    OMP_NUM_THREADS: '1',
    // glibc then reuses each step's buffers, where it would map and fault them in again.
    MALLOC_MMAP_THRESHOLD_: String(32 * 2 ** 20),
    MALLOC_TRIM_THRESHOLD_: String(2 ** 30),
  },
});
