// TypeScript and Python repeat some of the core's enums and constants. These tests compare them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/audio.js';

/** Returns the first group of `pattern`, which must match in exactly one file under `directory`. */
function findUniqueMatch(directory, pattern) {
  const matches = readdirSync(join(ROOT, directory), { recursive: true })
    .filter((name) => /\.(hpp|cpp|ts|py)$/.test(name))
    .flatMap((name) => pattern.exec(readFileSync(join(ROOT, directory, name), 'utf8'))?.[1] ?? []);
  expect(matches).toHaveLength(1);
  return matches[0];
}

function readConstant(directory, name) {
  return Number(findUniqueMatch(directory, new RegExp(`\\b${name} = ([\\d.]+)`)));
}

function readNameList(directory, pattern) {
  return findUniqueMatch(directory, pattern)
    .replace(/\/\/.*/g, '')
    .match(/[A-Za-z]+/g);
}

function readCoreEnum(name) {
  return readNameList('cpp', new RegExp(`enum (?:class )?${name} :[^{]*{([^}]*)}`))
    .filter((member) => !member.endsWith('Count'))
    .map((member) => member.slice(1).replace('Bands', '').toLowerCase());
}

test.each([
  ['Method', 'js', /const DICTIONARY_METHODS = \[([^\]]*)\]/],
  ['Family', 'js', /const FAMILY_INDICES = {([^}]*)}/],
  ['SourceFamily', 'js', /const SOURCE_FAMILIES[^=]*= \[([^\]]*)\]/],
  ['Family', 'training', /^OUTPUT_NAMES = \(.*"strength",([^)]*)\)/m],
  ['FeaturePlane', 'training', /^(LONG, [A-Z, ]*) = range/m],
])("the core's %s is mirrored in %s", (name, directory, pattern) => {
  expect(readNameList(directory, pattern).map((member) => member.toLowerCase())).toEqual(
    readCoreEnum(name),
  );
});

test.each([
  ['kOnsetBandCount', 'ONSET_BAND_COUNT'],
  ['kFileBlocksPerSecond', 'BLOCKS_PER_SECOND'],
  ['kMinCutoff', 'MIN_CUTOFF'],
  ['kMaxCutoff', 'MAX_CUTOFF'],
  ['kMaxLowConfidenceCutoff', 'MAX_LOW_CONFIDENCE_CUTOFF'],
])("the core's %s equals %s", (coreName, name) => {
  expect(readConstant('js', name)).toBe(readConstant('cpp', coreName));
});

test("the frame rate and the segment alignment match the core's grid", () => {
  const frameRate = readConstant('cpp', 'kAnalysisRateHz') / readConstant('cpp', 'kHopSamples');
  expect(readConstant('js/model', 'FRAMES_PER_SECOND')).toBe(frameRate);
  const stepFrames = readConstant('cpp', 'kLanes') ** 2;
  expect((readConstant('js', 'SEGMENT_ALIGNMENT_SECONDS') * frameRate) % stepFrames).toBe(0);
});
