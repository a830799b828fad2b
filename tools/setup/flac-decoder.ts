// Compiles libFLAC's decoder to WASM, from its unmodified source.
import { join } from 'node:path';
import { isDebian12 } from './archives.ts';
import { linkCodec, type CodecLinkOptions } from './codec-linker.ts';
import { fetchRelease } from './libraries.ts';
import { ensureInstalled } from './shell.ts';

const LIBFLAC = {
  url: 'https://downloads.xiph.org/releases/flac/flac-1.4.2.tar.xz',
  sha256: 'e322d58a1f48d23d9dd38f432672865f6f79e73a6f9cc5a5f57fcaa83eb5a8e4',
};

/** Debian's source package holds a repacked archive of the same release. */
const DEBIAN_ARCHIVE_SHA256 = '47274ac8fcb1f0e6caa91d29f943925d7a40c0a3f6357c3275773bdb1ee46638';

/** The files of src/libFLAC that the decoder needs, all of which are BSD or public domain. */
const SOURCE_NAMES = [
  ...['bitmath', 'bitreader', 'cpu', 'crc', 'fixed'],
  ...['format', 'lpc', 'md5', 'memory', 'stream_decoder'],
];

/** These replace the config.h that libFLAC's configure script would write. */
const DEFINES = [
  ...['NDEBUG', 'FLAC__NO_ASM', 'FLAC__HAS_OGG=0', 'PACKAGE_VERSION="1.4.2"'],
  ...['HAVE_LROUND', 'HAVE_BSWAP16', 'HAVE_BSWAP32', 'HAVE_STDINT_H'],
  ...['ENABLE_64_BIT_WORDS=1', '_DEFAULT_SOURCE'],
];

/** Returns the directory of libFLAC's source. */
export function ensureLibflac(): string {
  return ensureInstalled('sources/flac', LIBFLAC, (directory) => {
    const sha256 = isDebian12() ? DEBIAN_ARCHIVE_SHA256 : LIBFLAC.sha256;
    fetchRelease(directory, { ...LIBFLAC, sha256 }, 'flac');
  });
}

/** Returns the options that link the decoder's sources, and those of `extraSourceNames`. */
export function createLibflacOptions(
  extraSourceNames: string[] = [],
): Omit<CodecLinkOptions, 'outputName'> {
  const directory = ensureLibflac();
  return {
    libraryPins: LIBFLAC,
    flags: DEFINES.map((define) => `-D${define}`),
    includeDirectories: [join(directory, 'include'), join(directory, 'src/libFLAC/include')],
    inputs: [...SOURCE_NAMES, ...extraSourceNames].map((name) =>
      join(directory, `src/libFLAC/${name}.c`),
    ),
  };
}

/** Returns the path of the WASM. */
export function buildFlacDecoder(): string {
  return linkCodec('flac', { ...createLibflacOptions(), outputName: 'flac-decoder' });
}
