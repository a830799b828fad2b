// Bundles the files of dist/codecs/. Users' bundlers copy them as plain assets, so each is
// self-contained and carries the notice of the libraries in it.
import { build } from 'esbuild';
import { buildAacDecoder } from './aac-decoder.ts';
import { buildFlacDecoder } from './flac-decoder.ts';
import { buildEncoder } from './flac-encoder.ts';
import { ROOT } from './shell.ts';

const WRAPPER_NOTICE =
  'wasm-audio-decoders, Copyright Ethan Halsall; MIT; https://github.com/eshaz/wasm-audio-decoders';

const LIBFLAC_NOTICE =
  'libFLAC 1.4.2, Copyright Josh Coalson and the Xiph.Org Foundation; BSD-3-Clause; https://xiph.org/flac';

/** By entry point, the third-party code in its bundle. */
const NOTICES: Record<string, string[]> = {
  'compressed/reader': [],
  'compressed/containers': [
    'mediabunny, Copyright Vanilagy and contributors; MPL-2.0; https://github.com/Vanilagy/mediabunny',
  ],
  'codecs/aac': [
    'libavcodec and libavutil of FFmpeg 5.1.9, Copyright the FFmpeg developers; LGPL-2.1-or-later; https://ffmpeg.org/releases/ffmpeg-5.1.9.tar.xz',
  ],
  'codecs/encoder': [LIBFLAC_NOTICE],
  'codecs/flac': [LIBFLAC_NOTICE],
  'codecs/mp3': [
    'mpg123, Copyright Michael Hipp and others; LGPL-2.1; https://www.mpg123.de',
    WRAPPER_NOTICE,
  ],
  'codecs/opus': [
    'libopus, Copyright Xiph.Org, Skype Limited and others; BSD-3-Clause; https://opus-codec.org',
    WRAPPER_NOTICE,
  ],
  'codecs/vorbis': [
    'libvorbis, Copyright the Xiph.Org Foundation; BSD-3-Clause; https://xiph.org/vorbis',
    'codec-parser, Copyright Ethan Halsall; LGPL-3.0-or-later; https://github.com/eshaz/codec-parser',
    WRAPPER_NOTICE,
  ],
};

/** Minifiers keep or extract a comment that starts with "/*!" or contains "@license". */
function formatLegalComment(notices: string[]): string {
  if (notices.length === 0) return '';
  const lines = [
    '@license This file is part of eigennote (MIT), and contains:',
    ...notices.map((notice) => `- ${notice}`),
    'You may replace it with a build that links modified versions of these libraries. The eigennote',
    'package has the licence texts in licenses/, and the instructions for relinking in NOTICE.',
  ];
  return `/*!\n${lines.map((line) => ` * ${line}\n`).join('')} */`;
}

/** `ffmpegDirectory` is an FFmpeg source tree to link instead of the pinned release. */
export async function buildCodecs(
  outputDirectory: string,
  ffmpegDirectory?: string,
): Promise<void> {
  const wasmPaths: Record<string, string> = {
    'codecs/aac': buildAacDecoder(ffmpegDirectory),
    'codecs/encoder': buildEncoder(),
    'codecs/flac': buildFlacDecoder(),
  };
  for (const [entryPoint, notices] of Object.entries(NOTICES)) {
    const wasmPath = wasmPaths[entryPoint];
    await build({
      absWorkingDir: ROOT,
      entryPoints: [`js/audio/${entryPoint}.ts`],
      outdir: outputDirectory,
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      legalComments: 'eof',
      banner: { js: formatLegalComment(notices) },
      // The decoders return their errors, and would also log them.
      drop: ['console'],
      alias: {
        '@eshaz/web-worker': './js/audio/codecs/no-worker.ts',
        ...(wasmPath && { 'codec-wasm': wasmPath }),
      },
      loader: { '.wasm': 'binary' },
      logLevel: 'warning',
    });
  }
}
