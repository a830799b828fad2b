// Downloads, verifies and extracts archives.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled, findProgram, runCommand } from './shell.ts';

const DEBIAN_SOURCES_PATH = '/etc/apt/sources.list.d/debian.sources';

/** Throws unless the file at `path` has the hexadecimal digest `expectedSha256`. */
export function checkHash(path: string, expectedSha256: string): void {
  const sha256 = createHash('sha256').update(readFileSync(path)).digest('hex');
  if (sha256 !== expectedSha256)
    throw new Error(`${path} has SHA-256 ${sha256}, expected ${expectedSha256}.`);
}

/** Saves `url` at `path`. It fetches in a child process, so that the set-up stays synchronous. */
export function downloadFile(url: string, path: string): void {
  const script = `
    const [url, path] = process.argv.slice(1);
    const response = await fetch(url);
    if (!response.ok) throw new Error(\`\${url} returned HTTP \${response.status}, expected 200.\`);
    await (await import('node:fs/promises')).writeFile(path, response.body);`;
  runCommand(process.execPath, ['--use-env-proxy', '--input-type=module', '-e', script, url, path]);
}

/** Extracts the contents of a tar archive's top-level directory into `directory`. */
export function extractArchive(archivePath: string, directory: string): void {
  mkdirSync(directory, { recursive: true });
  runCommand('tar', ['-xf', archivePath, '-C', directory, '--strip-components=1']);
}

export function findFileBySuffix(directory: string, suffix: string): string {
  const name = readdirSync(directory).find((entry) => entry.endsWith(suffix));
  if (!name) throw new Error(`${directory} has no file whose name ends in ${suffix}.`);
  return join(directory, name);
}

/** Whether this is the Debian release that has the pinned package versions. */
export function isDebian12(): boolean {
  return (
    !!findProgram('apt-get') &&
    existsSync(DEBIAN_SOURCES_PATH) &&
    readFileSync(DEBIAN_SOURCES_PATH, 'utf8').includes('bookworm')
  );
}

/** Runs `apt-get args` in `directory`, with private package lists, so the system is unchanged. */
export function downloadWithApt(directory: string, args: string[]): void {
  const getOptions = (stateDirectory: string): string[] =>
    [
      'Dir::Etc::SourceList=/dev/null',
      `Dir::Etc::SourceParts=${stateDirectory}`,
      `Dir::State::Lists=${stateDirectory}/lists`,
      `Dir::Cache=${stateDirectory}/cache`,
      'APT::Sandbox::User=root',
    ].flatMap((option) => ['-qq', '-o', option]);
  const aptDirectory = ensureInstalled('apt', 'bookworm', (stateDirectory) => {
    for (const name of ['lists/partial', 'cache'])
      mkdirSync(join(stateDirectory, name), { recursive: true });
    const sources = readFileSync(DEBIAN_SOURCES_PATH, 'utf8');
    writeFileSync(
      join(stateDirectory, 'debian.sources'),
      sources.replace(/^Types:.*/gm, 'Types: deb deb-src'),
    );
    runCommand('apt-get', [...getOptions(stateDirectory), 'update']);
  });
  runCommand('apt-get', [...getOptions(aptDirectory), ...args], { cwd: directory });
}
