// node tools/build-codecs.ts [--ffmpeg DIR]: rebuilds dist/codecs/, optionally from a modified FFmpeg
// source tree. It is shipped in the package, so that users can relink the LGPL libraries.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildCodecs } from './setup/codecs.ts';
import { ROOT } from './setup/shell.ts';

const { ffmpeg } = parseArgs({ options: { ffmpeg: { type: 'string' } } }).values;
await buildCodecs(join(ROOT, 'dist/codecs'), ffmpeg && resolve(ffmpeg));
