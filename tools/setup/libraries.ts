// The sources of the C and C++ libraries, pinned by hash.
import { cpSync, mkdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import {
  checkHash,
  downloadFile,
  downloadWithApt,
  findFileBySuffix,
  isDebian12,
  extractArchive,
} from './archives.ts';
import { ensureLockedPrefix, readLock } from './conda.ts';
import { ensureInstalled } from './shell.ts';

interface Release {
  url: string;
  sha256: string;
}

/** By the name of the Debian source package that contains the same archive. */
const DEBIAN_RELEASES: Record<string, Release> = {
  kissfft: {
    url: 'https://github.com/mborgerding/kissfft/archive/refs/tags/131.1.0.tar.gz',
    sha256: '76c1aac87ddb7258f34b08a13f0eebf9e53afa299857568346aa5c82bcafaf1a',
  },
  speexdsp: {
    url: 'https://downloads.xiph.org/releases/speex/speexdsp-1.2.1.tar.gz',
    sha256: '8c777343e4a6399569c72abc38a95b24db56882c83dbdb6c6424a5f4aeb54d3d',
  },
  googletest: {
    url: 'https://github.com/google/googletest/archive/refs/tags/release-1.12.1.tar.gz',
    sha256: '81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2',
  },
};

/** Downloads, verifies and extracts `release`. On Debian 12 it comes from `debianPackage`. */
export function fetchRelease(directory: string, release: Release, debianPackage?: string): void {
  mkdirSync(directory);
  const suffix = `.orig.tar${extname(release.url)}`;
  if (debianPackage && isDebian12()) {
    downloadWithApt(directory, ['source', '--download-only', debianPackage]);
  } else {
    downloadFile(release.url, join(directory, `release${suffix}`));
  }
  const archive = findFileBySuffix(directory, suffix);
  checkHash(archive, release.sha256);
  extractArchive(archive, directory);
}

export function ensureLibraries(): void {
  for (const [name, release] of Object.entries(DEBIAN_RELEASES)) {
    ensureInstalled(`sources/${name}`, release, (directory) => {
      fetchRelease(directory, release, name);
    });
  }
  ensureInstalled('sources/eigen', readLock(), (directory) => {
    cpSync(join(ensureLockedPrefix(), 'include/eigen3'), directory, { recursive: true });
  });
}
