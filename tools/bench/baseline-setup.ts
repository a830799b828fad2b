// Installs the baseline, which an ordinary `npm install` does not fetch.
import { installFromGitHub } from '../setup/github.ts';
import { runCommand } from '../setup/shell.ts';

export function installBaselinePackages(): void {
  runCommand('npm', ['install', '--silent', '--no-save'], { cwd: import.meta.dirname });
}

/** Also installs Basic Pitch's ONNX model (Apache-2.0), which its npm package lacks. */
export function installBaseline(): void {
  installBaselinePackages();
  installFromGitHub({
    name: 'spotify/basic-pitch',
    commit: 'fa5997af0a8210982619003269994a1be25eddf3',
    files: 'nmp\\.onnx$',
  });
}
