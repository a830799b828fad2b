// npm run test:slow: other browsers, Next.js, MuseScore and very long files. It needs Debian.
import { ensureChromium, ensureFfmpegCli, installWithApt } from './setup/programs.ts';
import { findProgram, runCommand } from './setup/shell.ts';

const PACKAGE_BY_PROGRAM: Record<string, string> = {
  'firefox-esr': 'firefox-esr',
  pulseaudio: 'pulseaudio',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
  mscore3: 'musescore3',
};

const missingPackages = Object.entries(PACKAGE_BY_PROGRAM).flatMap(([program, name]) =>
  findProgram(program) ? [] : [name],
);
if (missingPackages.length > 0 && !installWithApt(...missingPackages))
  throw new Error(`Install these Debian packages first: ${missingPackages.join(' ')}`);

runCommand('npx', ['playwright', 'test', '--project=slow', ...process.argv.slice(2)], {
  env: { ...process.env, FFMPEG: ensureFfmpegCli(), CHROMIUM: ensureChromium() },
});
