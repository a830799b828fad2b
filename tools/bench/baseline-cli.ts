// Gives the baseline the interface of `eigennote transcribe`, so that the same code scores both.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { noteFramesToTime, outputToNotesPoly } from '@spotify/basic-pitch';
import { loadBaseline } from './baseline.ts';

const ROOT = join(import.meta.dirname, '../../');

/** Basic Pitch's Python defaults: onset and frame thresholds, and minimum note frames. */
const THRESHOLDS = [0.5, 0.3, 11] as const;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { format: { type: 'string' }, 'out-dir': { type: 'string', default: '.' } },
  });
  const infer = await loadBaseline(
    async (path) => new Uint8Array(await readFile(ROOT + path)).buffer,
  );
  for (const file of positionals.slice(1)) {
    const args = ['-v', 'error', '-i', file, '-ac', '1', '-ar', '22050', '-f', 'f32le', '-'];
    const bytes = new Uint8Array(execFileSync('ffmpeg', args, { maxBuffer: 2 ** 31 }));
    const [frames, onsets]: [number[][], number[][]] = [[], []];
    await infer(new Float32Array(bytes.buffer), (newFrames, newOnsets) => {
      frames.push(...newFrames);
      onsets.push(...newOnsets);
    });
    const notes = noteFramesToTime(outputToNotesPoly(frames, onsets, ...THRESHOLDS)).map(
      (note) => ({
        start: note.startTimeSeconds,
        end: note.startTimeSeconds + note.durationSeconds,
        pitch: note.pitchMidi,
        velocity: Math.round(127 * note.amplitude),
      }),
    );
    await writeFile(join(values['out-dir'], `${parse(file).name}.json`), JSON.stringify({ notes }));
  }
}

void main();
