// Installs conda-forge's packages into the toolchain directory.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkHash, downloadFile } from './archives.ts';
import { ensureInstalled, findProgram, ROOT, runCommand } from './shell.ts';

const MICROMAMBA = {
  url: 'https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64.tar.bz2',
  sha256: '8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd',
};

/** `conda` has the compilers and the linters, and `training` has PyTorch. */
export type LockedPrefixName = 'conda' | 'training';

export const CREATE_ARGS = ['create', '--yes', '--override-channels', '--channel=conda-forge'];

/** Returns the path of the micromamba on PATH, or else installs its makers' pinned release. */
export function ensureMicromamba(): string {
  const installedPath = findProgram('micromamba');
  if (installedPath) return installedPath;
  const prefix = ensureInstalled('micromamba', MICROMAMBA, (directory) => {
    const archivePath = join(directory, 'micromamba.tar.bz2');
    mkdirSync(directory);
    downloadFile(MICROMAMBA.url, archivePath);
    checkHash(archivePath, MICROMAMBA.sha256);
    runCommand('tar', ['-xf', archivePath, '-C', directory, 'bin/micromamba']);
  });
  return join(prefix, 'bin/micromamba');
}

/** Returns conda-forge's URL as micromamba resolves it, which follows the user's mirror. */
function getChannelUrl(): string {
  const env = { ...process.env, CONDA_CHANNELS: 'conda-forge' };
  const output = execFileSync(ensureMicromamba(), ['info', '--json'], { env });
  const { channels } = JSON.parse(output.toString()) as { channels: [string] };
  return dirname(channels[0]);
}

function createPrefix(prefix: string, args: string[]): void {
  runCommand(ensureMicromamba(), [...CREATE_ARGS, '--quiet', `--prefix=${prefix}`, ...args]);
}

/** Returns a prefix that satisfies `specifications`. For programs that do not affect dist/. */
export function ensureCondaPrefix(name: string, specifications: string[]): string {
  return ensureInstalled(name, specifications, (prefix) => {
    createPrefix(prefix, specifications);
  });
}

export function getLockPath(name: LockedPrefixName): string {
  return join(ROOT, `tools/setup/locks/${name}.json`);
}

/** Returns the SHA-256 of each package by its path in the channel, in installation order. */
export function readLock(name: LockedPrefixName = 'conda'): Record<string, string> {
  return JSON.parse(readFileSync(getLockPath(name), 'utf8')) as Record<string, string>;
}

/** Returns the prefix that has exactly the locked packages. */
export function ensureLockedPrefix(name: LockedPrefixName = 'conda'): string {
  const lock = readLock(name);
  return ensureInstalled(name, lock, (prefix) => {
    const channelUrl = getChannelUrl();
    const urls = Object.entries(lock).map(([path, sha256]) => `${channelUrl}/${path}#${sha256}`);
    const listPath = `${prefix}.txt`;
    writeFileSync(listPath, ['@EXPLICIT', ...urls, ''].join('\n'));
    createPrefix(prefix, [`--file=${listPath}`]);
  });
}
