// One clip in the formats that users have, and in truncated and invalid forms.
import { readFileSync } from 'node:fs';
import { convertAudio, runFfmpeg, PRELUDE } from './audio.js';
import { writeTempFile } from './temp-file.js';

export const SOURCE_WAV = convertAudio(PRELUDE, 'source.wav', '-t', '6');
const VIDEO_INPUT_ARGS = ['-f', 'lavfi', '-i', 'color=s=64x64:d=6'];

export const ENCODED_FILES = [
  ['u8.wav', '-c:a', 'pcm_u8'],
  ['s24.wav', '-c:a', 'pcm_s24le'],
  ['s32.wav', '-c:a', 'pcm_s32le'],
  ['f32.wav', '-c:a', 'pcm_f32le'],
  ['f64.wav', '-c:a', 'pcm_f64le'],
  ['mulaw.wav', '-c:a', 'pcm_mulaw'],
  ['alaw.wav', '-c:a', 'pcm_alaw'],
  ['16.aiff'],
  ['24.aiff', '-c:a', 'pcm_s24be'],
  ['little.aiff', '-c:a', 'pcm_s16le'],
  ['float.aiff', '-c:a', 'pcm_f32be'],
  ['rf64.wav', '-rf64', 'always', '-write_bext', '1'],
  ['surround.wav', '-ac', '6'],
  ['vbr.mp3', '-q:a', '4'],
  ['mono-22k.mp3', '-ac', '1', '-ar', '22050'],
  [
    'cover.mp3',
    ...VIDEO_INPUT_ARGS,
    '-map',
    '0',
    '-map',
    '1',
    '-frames:v',
    '1',
    '-c:v',
    'png',
    '-t',
    '6',
  ],
  ['16.flac'],
  ['24.flac', '-sample_fmt', 's32', '-ar', '96000'],
  ['vorbis.ogg', '-c:a', 'libvorbis'],
  ['stereo.opus'],
  ['surround.opus', '-ac', '6'],
  ['opus.webm', '-c:a', 'libopus'],
  ['live.webm', '-c:a', 'libopus', '-live', '1'],
  ['video.mkv', ...VIDEO_INPUT_ARGS, '-c:a', 'libvorbis', '-c:v', 'mjpeg'],
  ['aac.m4a'],
  ['alac.m4a', '-c:a', 'alac'],
  ['flac.oga', '-c:a', 'flac'],
  ['video.mp4', ...VIDEO_INPUT_ARGS, '-c:v', 'mpeg4'],
  ['pcm.mov', ...VIDEO_INPUT_ARGS, '-c:a', 'pcm_s24le', '-c:v', 'mjpeg'],
  ['really-flac.MP3', '-f', 'flac'],
].map(([name, ...args]) => [name, convertAudio(SOURCE_WAV, name, ...args)]);

const emptyId3Tag = Buffer.from('ID3\x03\0\0\0\0\x01\0'.padEnd(138, '\0'));
ENCODED_FILES.push([
  'tagged.wav',
  writeTempFile('tagged.wav', Buffer.concat([emptyId3Tag, readFileSync(SOURCE_WAV)])),
]);

export const STREAMED_FILES = ['wav', 'aiff', 'flac'].map((type) => [
  type,
  writeTempFile(`streamed.${type}`, runFfmpeg('-i', SOURCE_WAV, '-f', type, '-')),
]);

export const TRUNCATED_FILES = ['wav', 'aiff', 'flac', 'mp3', 'ogg', 'webm', 'm4a'].map((type) => {
  const bytes = readFileSync(convertAudio(SOURCE_WAV, `whole.${type}`, '-movflags', 'faststart'));
  return [type, writeTempFile(`cut.${type}`, bytes.subarray(0, Math.round(0.6 * bytes.length)))];
});

export const INVALID_FILES = [
  [
    'text',
    writeTempFile('text.wav', 'Dear diary,\n'.repeat(500)),
    'UNSUPPORTED_FORMAT',
    'not audio',
  ],
  ['no bytes', writeTempFile('nothing.wav', ''), 'BAD_AUDIO', 'empty'],
  [
    'a truncated header',
    writeTempFile('header.wav', readFileSync(SOURCE_WAV).subarray(0, 30)),
    'BAD_AUDIO',
    'cut off',
  ],
  [
    'an M4A without a moov box',
    writeTempFile(
      'unfinished.m4a',
      readFileSync(convertAudio(SOURCE_WAV, 'whole.m4a')).subarray(0, 20000),
    ),
    'BAD_AUDIO',
    'no index',
  ],
  [
    'NaN',
    convertAudio(SOURCE_WAV, 'nan.wav', '-af', 'aeval=0/0', '-c:a', 'pcm_f32le'),
    'BAD_AUDIO',
    'NaN',
  ],
  [
    'a video without audio',
    convertAudio(SOURCE_WAV, 'film.mkv', ...VIDEO_INPUT_ARGS, '-an', '-c:v', 'mjpeg'),
    'BAD_AUDIO',
    'no audio',
  ],
];
