import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../support/audio.js';

/** Less than one copy of the clip's samples, which take 88 kB. */
const MAX_GROWTH_KB_PER_CALL = 40;
const WARM_UP_CALLS = 50;

test.each([
  ['transcribe', 200],
  ['separate', 150],
])('the resident set does not grow with the number of %s() calls', (functionName, callCount) => {
  const script = join(ROOT, 'tests/support/measure-leak.js');
  const args = ['--expose-gc', script, functionName, WARM_UP_CALLS, callCount].map(String);
  const growthKbPerCall = parseFloat(execFileSync('node', args, { encoding: 'utf8' }));
  expect(growthKbPerCall).toBeLessThan(MAX_GROWTH_KB_PER_CALL);
});
