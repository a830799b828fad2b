// Compiles the encoder of integer WAV and FLAC files to WASM, with libFLAC's unmodified source.
import { linkCodec } from './codec-linker.ts';
import { createLibflacOptions } from './flac-decoder.ts';

/** The further files of src/libFLAC that the encoder needs, all of which are BSD. */
const SOURCE_NAMES = ['bitwriter', 'stream_encoder', 'stream_encoder_framing', 'window'];

/** Returns the path of the WASM. */
export function buildEncoder(): string {
  return linkCodec('encoder', {
    ...createLibflacOptions(SOURCE_NAMES),
    outputName: 'encoder',
    headers: ['headroom.h'],
  });
}
