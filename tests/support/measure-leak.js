// node --expose-gc measure-leak.js FUNCTION WARM_UP_CALLS MEASURED_CALLS
// Calls a function of the API repeatedly on a short clip, and prints the growth of the resident set
// in kB per call. It runs in its own process, where no other test can affect the measurement.
import * as eigennote from '../../dist/node.js';
import { SAMPLE_RATE, synthesizeTones } from './audio.js';

const [functionName, warmUpCount, measuredCount] = process.argv.slice(2);
const audio = {
  samples: synthesizeTones([{ pitch: 60, start: 0.1, end: 0.4 }], 0.5),
  sampleRate: SAMPLE_RATE,
};

/** The minimum resident set size after a call, which excludes garbage that a worker has yet to collect. */
async function measureMinResidentKb(callCount) {
  let minBytes = Infinity;
  for (let call = 0; call < callCount; call++) {
    await eigennote[functionName](audio);
    if (call % 5 === 0) globalThis.gc();
    minBytes = Math.min(minBytes, process.memoryUsage.rss());
  }
  return minBytes / 1000;
}

const WINDOW_CALLS = 25;
await measureMinResidentKb(warmUpCount - WINDOW_CALLS);
const beforeKb = await measureMinResidentKb(WINDOW_CALLS);
await measureMinResidentKb(measuredCount - WINDOW_CALLS);
console.log(((await measureMinResidentKb(WINDOW_CALLS)) - beforeKb) / measuredCount);
