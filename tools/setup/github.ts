// Extracts training data from GitHub repositories, pinned by commit. NOTICE credits them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureInstalled, runCommand } from './shell.ts';

export interface Repository {
  /** `owner/name` */
  name: string;
  commit: string;
  /** A regular expression for the paths to extract. */
  files: string;
  /** Skips files of this size or more, so that a copy without large blobs gives the same data. */
  maxFileBytes?: number;
}

const MAX_BUFFER_BYTES = 2 ** 30;

/** EIGENNOTE_GIT_DIR is a pattern for existing clones, such as `/git/{owner}/{name}.git`. */
function getGitDirectory(repositoryName: string): string {
  const [owner = '', name = ''] = repositoryName.split('/');
  return (
    process.env.EIGENNOTE_GIT_DIR?.replace('{owner}', owner).replace('{name}', name) ??
    ensureInstalled(`clones/${repositoryName}`, repositoryName, (directory) => {
      const url = `https://github.com/${repositoryName}.git`;
      runCommand('git', ['clone', '--quiet', '--bare', url, directory]);
    })
  );
}

/** Extracts the matching files into `.toolchain/material/OWNER/NAME`, and returns that path. */
export function installFromGitHub(repository: Repository): string {
  return ensureInstalled(`material/${repository.name}`, repository, (outputDirectory) => {
    const gitDirectory = getGitDirectory(repository.name);
    const runGit = (args: string[], input?: string): Buffer =>
      execFileSync('git', ['--git-dir', gitDirectory, ...args], {
        input,
        maxBuffer: MAX_BUFFER_BYTES,
      });
    const pattern = new RegExp(repository.files);
    const listing = runGit(['ls-tree', '-rz', '--name-only', repository.commit]).toString();
    const paths = listing.split('\0').filter((path) => pattern.test(path));
    const objects = paths.map((path) => `${repository.commit}:${path}`);
    // An absent blob has no numeric size.
    const sizes = runGit(['cat-file', '--batch-check=%(objectsize)'], objects.join('\n'))
      .toString()
      .split('\n');
    for (const [index, path] of paths.entries()) {
      if (repository.maxFileBytes && !(Number(sizes[index]) < repository.maxFileBytes)) continue;
      mkdirSync(dirname(join(outputDirectory, path)), { recursive: true });
      const contents = runGit(['cat-file', 'blob', `${repository.commit}:${path}`]);
      writeFileSync(join(outputDirectory, path), contents);
    }
  });
}

/** OpenScore's songs and string quartets; CC0. */
export function installScores(): void {
  const commits = {
    'OpenScore/Lieder': 'bca122458de6da362abe62dd6aec62e25d7759b1',
    'OpenScore/StringQuartets': '2c723a5b7b4ea5420826116dfa912956c6a022c2',
  };
  for (const [name, commit] of Object.entries(commits)) {
    installFromGitHub({ name, commit, files: '^scores/.*\\.mxl$' });
  }
}

/** Polish Music Heritage in Open Access; CC BY 4.0. */
export function installPolishScores(): void {
  installFromGitHub({
    name: 'pl-wnifc/humdrum-polish-scores',
    commit: '13ac964e0dd8bcd5fffd837169cbf653242c12e8',
    files: '^[^/]+/kern/[^/]+\\.krn$',
  });
}
