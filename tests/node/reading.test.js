// Decoding loses, adds and moves no sample, in valid, corrupt and concatenated files.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { decodeAudio, separate, transcribe } from '../../dist/node.js';
import { convertAudio, runFfmpeg, PRELUDE } from '../support/audio.js';
import { writeTempFile } from '../support/temp-file.js';
import {
  areBitIdentical,
  encodeSweep,
  isSilent,
  measureLag,
  getVideoInputArgs,
  decodeFile,
  readLastChannel,
  getWarnings,
  overwriteWithZeros,
} from '../support/sweep.js';

const ENCODER_ARGS = {
  'constant.mp3': [],
  'variable.mp3': ['-q:a', '2'],
  'vorbis.ogg': ['-c:a', 'libvorbis'],
  'opus.opus': [],
  'flac.flac': ['-sample_fmt', 's16'],
  'flac.oga': ['-c:a', 'flac'],
  'aac.m4a': [],
  'alac.m4a': ['-c:a', 'alac'],
  'alac16.m4a': ['-c:a', 'alac', '-sample_fmt', 's16p'],
  'opus.webm': ['-c:a', 'libopus'],
  'opus.mp4': ['-c:a', 'libopus'],
  'mp3.mp4': ['-c:a', 'mp3'],
  'flac.mka': ['-c:a', 'flac'],
};
const FILES = Object.fromEntries(
  Object.entries(ENCODER_ARGS).map(([name, args]) => [name, encodeSweep(name, {}, ...args)]),
);

test.each(Object.keys(ENCODER_ARGS))('%s has no priming and no padding', async (name) => {
  const audio = await decodeFile(FILES[name]);
  expect([audio.duration, audio.samples.length]).toEqual([10, 480000]);
  expect([measureLag(audio, 2), measureLag(audio, 9.7)]).toEqual([0, 0]);
});

test('separate returns stems with the length of the unpadded input', async () => {
  const notes = { notes: [], sources: [{ name: 'silent', program: 0 }] };
  const file = encodeSweep('a.mp3', { rate: 44100, seconds: 2 });
  expect((await separate(file, { notes })).rest.samples[0]).toHaveLength(88200);
});

test('HE-AAC decodes at twice its core sample rate', async () => {
  // ffmpeg cannot encode it, but a stream that signals SBR is decoded as one.
  const file = encodeSweep('he.m4a', { rate: 24000, seconds: 2 });
  const sbrSignalOffset = file.indexOf(Buffer.from([0x56, 0xe5, 0x00]));
  file[sbrSignalOffset + 2] = 0x80 | (3 << 3);
  const audio = await decodeFile(file);
  const expected = runFfmpeg(
    '-i',
    writeTempFile('he.m4a', file),
    '-af',
    'pan=1c|c0=c1',
    '-f',
    'f32le',
    '-',
  );
  expect([audio.sampleRate, audio.duration]).toEqual([48000, 2]);
  const offset = expected.length / 4 - Math.ceil(96000 / 2048) * 2048;
  for (const index of [10000, 50001, 90002]) {
    expect(audio.samples[index]).toBeCloseTo(expected.readFloatLE(4 * (index + offset)), 3);
  }
});

describe('a corrupt range keeps later samples in position, and a warning gives its time', () => {
  const RAW_FORMATS = ['constant.mp3', 'variable.mp3', 'vorbis.ogg', 'opus.opus', 'flac.flac'];
  const expectGap = async (file, tolerance = 0) => {
    const audio = await decodeFile(file);
    expect(Math.abs(audio.samples.length - 480000)).toBeLessThanOrEqual(tolerance);
    expect(measureLag(audio, 2)).toBe(0);
    expect(Math.abs(measureLag(audio, 9))).toBeLessThanOrEqual(tolerance);
    expect(await getWarnings(file)).toEqual([
      expect.stringMatching(/^The .* (from|at) 0:0[345]\./),
    ]);
  };

  test.each([...RAW_FORMATS, 'flac.oga', 'aac.m4a'])('%s, zeroed', (name) =>
    expectGap(overwriteWithZeros(FILES[name], 0.45)),
  );

  test.each(RAW_FORMATS)('%s, with bytes missing', (name) => {
    const [file, start] = [FILES[name], Math.round(0.45 * FILES[name].length)];
    return expectGap(Buffer.concat([file.subarray(0, start), file.subarray(start + 9001)]));
  });

  test('an MP3 file, right after its header', async () => {
    const file = Buffer.from(FILES['variable.mp3']).fill(0, 500, 4596);
    expect(measureLag(await decodeFile(file), 9)).toBe(0);
    expect(await getWarnings(file)).toEqual([expect.stringContaining('damaged from 0:00.0')]);
  });

  test('a FLAC file, inside one frame', () =>
    expectGap(overwriteWithZeros(FILES['flac.flac'], 0.45, 20)));

  test('a WebM file, within its 1 ms timestamp resolution', () =>
    expectGap(
      overwriteWithZeros(encodeSweep('a.webm', {}, '-cluster_time_limit', '1000'), 0.45),
      48,
    ));

  test.each([['bare.mp3', '-write_xing', '0'], ['bare.aac']])(
    '%s, which declares no length',
    async (name, ...args) => {
      const file = encodeSweep(name, {}, ...args);
      const [intact, corrupt] = await Promise.all(
        [file, overwriteWithZeros(file, 0.45)].map(decodeFile),
      );
      expect(corrupt.duration).toBeCloseTo(intact.duration, 1);
      const [warning] = await getWarnings(overwriteWithZeros(file, 0.45));
      expect(warning).toMatch(/damaged from 0:04/);
      expect(warning.includes('estimate')).toBe(name === 'bare.aac');
    },
  );
});

test('random corruption gives a coded error, or as many samples as the duration declares', async () => {
  const damage = [fc.nat({ max: 1000 }), fc.uint8Array({ minLength: 1, maxLength: 300 })];
  const property = async (name, position, randomBytes) => {
    const file = Buffer.from(FILES[name]);
    file.set(randomBytes, Math.floor((position / 1000) ** 2 * (file.length - randomBytes.length)));
    const audio = await decodeFile(file).catch((error) => error);
    if (audio.code) expect(audio.code).toMatch(/BAD_AUDIO|UNSUPPORTED_FORMAT/);
    else expect(audio.samples.length).toBe(Math.round(audio.duration * audio.sampleRate));
  };
  const names = fc.constantFrom(...Object.keys(ENCODER_ARGS));
  await fc.assert(fc.asyncProperty(names, ...damage, property), { seed: 1, numRuns: 25 });
});

describe('concatenated files decode in full', () => {
  test.each(['mp3', 'ogg', 'flac', 'wav', 'aiff', 'm4a'])(
    '%s with different sample rates and channel counts',
    async (type) => {
      const first = encodeSweep(`a.${type}`, { seconds: 2, rate: 22050 }, '-af', 'pan=mono|c0=c0');
      const second = encodeSweep(`b.${type}`, { seconds: 3 });
      const file = Buffer.concat([first, second, second, first]);
      const audio = await decodeFile(file);
      expect(audio).toMatchObject({ sampleRate: 48000, channelCount: 2, duration: 10 });
      expect([0, 2, 5, 8].map((start) => measureLag(audio, start + 1, start))).toEqual([
        0, 0, 0, 0,
      ]);
      expect(
        areBitIdentical(await readLastChannel(audio, 9.5), audio.samples.subarray(9.5 * 48000)),
      ).toBe(true);
    },
  );

  test.each(['0', '1'])('WebM, with -live %s', async (live) => {
    const take = encodeSweep('take.webm', { seconds: 3 }, '-live', live);
    const audio = await decodeFile(Buffer.concat([take, take]));
    expect([audio.duration, measureLag(audio, 5, 3)]).toEqual([6, 0]);
  });

  test('Opus after Vorbis', async () => {
    const audio = await decodeFile(Buffer.concat([FILES['vorbis.ogg'], FILES['opus.opus']]));
    expect([audio.duration, measureLag(audio, 19, 10)]).toEqual([20, 0]);
  });

  test.each([
    ['opus.opus', 'constant.mp3', /After 0:10.0, \d+ kB .* could not be read/],
    ['constant.mp3', 'flac.flac', /After 0:10.0, \d+ kB .* could not be read/],
  ])('%s followed by %s warns of the unread bytes', async (first, second, warning) => {
    const file = Buffer.concat([FILES[first], FILES[second]]);
    expect(await getWarnings(file)).toEqual([expect.stringMatching(warning)]);
  });
});

/** Packets from 4 to 6 s are dropped, as when a recorder stalls. */
const encodeWithDropout = (name, ...args) =>
  encodeSweep(name, {}, '-af', "asetnsamples=960,aselect='not(between(t,4,5.999))'", ...args);

describe('sample times match those of a media player', () => {
  test.each([['live.webm', '-live', '1'], ['remuxed.opus']])(
    'a dropout in %s is silence',
    async (name, ...args) => {
      const webm = writeTempFile('take.webm', encodeWithDropout('take.webm', '-c:a', 'libopus'));
      const file = readFileSync(convertAudio(webm, name, ...args, '-c', 'copy'));
      const audio = await decodeFile(file);
      expect(Math.abs(measureLag(audio, 9))).toBeLessThanOrEqual(48);
      expect(audio.duration).toBeCloseTo(10, 1);
      if (name === 'live.webm') expect(isSilent(audio, 4.05, 5.95)).toBe(true);
      expect(await getWarnings(file)).toEqual([expect.stringMatching(/drops out from 0:0[34]/)]);
    },
  );

  test('timestamp jitter moves no sample', async () => {
    const jitterFilter = "setts=ts='TS+if(eq(mod(N,7),3),40,0)+if(eq(mod(N,7),4),21,0)+2*mod(N,2)'";
    const steady = writeTempFile('steady.webm', FILES['opus.webm']);
    const file = convertAudio(
      steady,
      'take.webm',
      '-c',
      'copy',
      '-bsf:a',
      jitterFilter.replaceAll(',', '\\,'),
    );
    expect(
      areBitIdentical((await decodeFile(file)).samples, (await decodeFile(steady)).samples),
    ).toBe(true);
  });

  test.each([
    ['late.webm', '-c:a', 'libopus', '-c:v', 'libvpx'],
    ['late.mp4', '-c:v', 'mpeg4'],
    ['late.mkv', '-c:a', 'flac', '-c:v', 'mjpeg'],
  ])('%s keeps the delay of audio that starts after its longer video', async (name, ...args) => {
    const inputArgs = [...getVideoInputArgs(7), '-itsoffset', '2'];
    const file = encodeSweep(name, { seconds: 3, inputArgs }, ...args);
    const audio = await decodeFile(file);
    expect(isSilent(audio, 0, 1.95)).toBe(true);
    expect(Math.abs(measureLag(audio, 3, 2))).toBeLessThan(0.01 * 48000);
    expect(await getWarnings(file)).toEqual([]);
  });
});

describe('unusual but valid files decode', () => {
  test.each(['opus.opus', 'vorbis.ogg', 'opus.webm'])(
    '%s with a large first timestamp',
    async (name) => {
      const args = ['-c', 'copy', '-output_ts_offset', '50000'];
      const audio = await decodeFile(convertAudio(writeTempFile(name, FILES[name]), name, ...args));
      expect(audio.duration).toBeCloseTo(10, 1);
      expect(Math.abs(measureLag(audio, 5))).toBeLessThanOrEqual(48);
    },
  );

  test.each(['variable.mp3', 'flac.flac', 'opus.opus'])(
    '%s followed by an ID3v1 tag',
    async (name) => {
      const file = Buffer.concat([FILES[name], Buffer.from('TAGA title'.padEnd(128, '\0'))]);
      const [actual, expected] = await Promise.all([file, FILES[name]].map(decodeFile));
      expect(areBitIdentical(actual.samples, expected.samples)).toBe(true);
      expect(await getWarnings(file)).toEqual([]);
    },
  );

  test('an MP3 after padding', async () => {
    const padded = Buffer.concat([Buffer.alloc(70000), FILES['variable.mp3']]);
    const [actual, expected] = await Promise.all([padded, FILES['variable.mp3']].map(decodeFile));
    expect(areBitIdentical(actual.samples, expected.samples)).toBe(true);
  });

  test('two hours of MP3 with no header, whose first frames are its smallest', async () => {
    const noHeaderArgs = ['-write_xing', '0', '-id3v2_version', '0'];
    const quiet = encodeSweep('a.mp3', { seconds: 1, rate: 16000 }, '-b:a', '8k', ...noHeaderArgs);
    const loud = encodeSweep('b.mp3', { seconds: 36, rate: 16000 }, '-b:a', '56k', ...noHeaderArgs);
    const { duration } = await decodeAudio(Buffer.concat([quiet, ...Array(200).fill(loud)]));
    expect(duration / 3600).toBeCloseTo(2, 1);
  });
});

describe('samples do not depend on the start time', () => {
  const longClip = { seconds: 52, rate: 16000 };
  test.each([
    ['a.mp3', () => overwriteWithZeros(encodeSweep('a.mp3', longClip, '-q:a', '4'), 0.3)],
    ['a.ogg', () => overwriteWithZeros(encodeSweep('a.ogg', longClip, '-c:a', 'libvorbis'), 0.3)],
    ['a.opus', () => encodeSweep('a.opus', longClip, '-b:a', '16k', '-compression_level', '0')],
    ['a.flac', () => overwriteWithZeros(encodeSweep('a.flac', longClip), 0.3)],
    ['a.m4a', () => encodeSweep('a.m4a', longClip, '-b:a', '24k', '-aac_coder', 'fast')],
    ['a.webm', () => encodeWithDropout('a.webm', '-c:a', 'libopus', '-live', '1')],
    ['a.wav', () => encodeSweep('a.wav', longClip)],
  ])('%s', async (_, createFile) => {
    const audio = await decodeFile(createFile());
    for (const fraction of [0.001, 0.302, 0.47, 0.5, 0.93, 0.9999, 1.5]) {
      const first = Math.round(fraction * audio.duration * audio.sampleRate);
      const actual = await readLastChannel(audio, fraction * audio.duration, 1);
      expect(areBitIdentical(actual, audio.samples.subarray(first, first + audio.sampleRate))).toBe(
        true,
      );
    }
  });

  test('two workers return the same notes and warnings as one', async () => {
    const args = [
      '-af',
      'aloop=9:1e6',
      '-t',
      '125',
      '-ac',
      '1',
      '-ar',
      '16000',
      '-aac_coder',
      'fast',
    ];
    const file = overwriteWithZeros(readFileSync(convertAudio(PRELUDE, 'long.m4a', ...args)), 0.9);
    const expected = await transcribe(file, { workers: 1 });
    expect(expected.warnings).toEqual([expect.stringContaining('damaged at 1:5')]);
    expect(await transcribe(file, { workers: 2 })).toEqual(expected);
  });
});

describe('decodeAudio', () => {
  test('yields consecutive chunks to each of several concurrent iterators', async () => {
    const audio = await decodeAudio(FILES['variable.mp3']);
    const iterators = Array.from({ length: 5 }, () => audio.chunks(8.6));
    const offsets = [];
    for (let step = 0; step < 4; step++) {
      for (const iterator of iterators) offsets.push((await iterator.next()).value?.offset);
    }
    const expected = [412800, 436800, 460800, undefined];
    expect(offsets).toEqual(expected.flatMap((offset) => Array(5).fill(offset)));
  });

  test('rejects a negative start time, and fails with CANCELLED after an abort', async () => {
    const controller = new AbortController();
    const audio = await decodeAudio(FILES['variable.mp3'], { signal: controller.signal });
    expect(() => audio.chunks(-1)).toThrow('0 or more seconds');
    const iterator = audio.chunks();
    await iterator.next();
    controller.abort();
    await expect(iterator.next()).rejects.toMatchObject({ code: 'CANCELLED' });
  });
});
