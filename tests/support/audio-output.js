// Captures a page's Web Audio output, and measures it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const WORKLET = `registerProcessor('capture', class extends AudioWorkletProcessor {
  process([[samples]]) {
    this.port.postMessage(samples ? samples.slice() : new Float32Array(128));
    return true;
  }
});`;

/**
 * Returns `recordOutput(start, seconds)`, which calls `start()` and returns `seconds` of mono
 * output from the first non-zero sample.
 */
export async function captureAudioOutput(page, siteDirectory) {
  writeFileSync(join(siteDirectory, 'capture-worklet.js'), WORKLET);
  await page.evaluate(() => {
    window.capturedSamples = [];
    window.AudioContext = class extends AudioContext {
      #input = new GainNode(this);
      #isTapped = this.audioWorklet.addModule('/capture-worklet.js').then(() => {
        const tap = new AudioWorkletNode(this, 'capture', {
          channelCount: 1,
          channelCountMode: 'explicit',
        });
        tap.port.onmessage = ({ data }) => window.capturedSamples.push(...data);
        this.#input.connect(tap).connect(super.destination);
        window.capturedSampleRate = this.sampleRate;
      });
      get destination() {
        return this.#input;
      }
      async resume() {
        await this.#isTapped;
        return super.resume();
      }
    };
  });
  return async (start, seconds) => {
    // Wait until the previous output has decayed to silence.
    await page.waitForFunction(
      () =>
        !window.capturedSampleRate ||
        (window.capturedSamples.length > 8192 &&
          window.capturedSamples.slice(-8192).every((value) => Math.abs(value) < 1e-7)),
    );
    await page.evaluate(() => (window.capturedSamples = []));
    await start();
    const sliceCapture = (durationSeconds) => {
      const first = window.capturedSamples.findIndex((value) => Math.abs(value) > 1e-6);
      const end = first + Math.round(durationSeconds * window.capturedSampleRate);
      return (
        first >= 0 &&
        end <= window.capturedSamples.length && {
          samples: window.capturedSamples.slice(first, end),
          sampleRate: window.capturedSampleRate,
        }
      );
    };
    return (await page.waitForFunction(sliceCapture, seconds, { polling: 100 })).jsonValue();
  };
}

/**
 * Returns the maximum normalised correlation with `reference` at offset `from`, over lags of ±2
 * samples.
 */
export function computeCorrelation({ samples }, reference, from) {
  const correlateAtLag = (lag) => {
    let [product, capturedEnergy, referenceEnergy] = [0, 0, 0];
    samples.forEach((value, index) => {
      const expected = reference[Math.round(from) + lag + index];
      [product, capturedEnergy, referenceEnergy] = [
        product + value * expected,
        capturedEnergy + value ** 2,
        referenceEnergy + expected ** 2,
      ];
    });
    return product / Math.sqrt(capturedEnergy * referenceEnergy);
  };
  return Math.max(...[-2, -1, 0, 1, 2].map(correlateAtLag));
}

/** Returns the fraction of the signal's power at `frequencyHz`. */
export function computePowerFraction({ samples, sampleRate }, frequencyHz) {
  let [real, imaginary, power] = [0, 0, 0];
  samples.forEach((value, index) => {
    const phase = (2 * Math.PI * frequencyHz * index) / sampleRate;
    [real, imaginary, power] = [
      real + value * Math.cos(phase),
      imaginary + value * Math.sin(phase),
      power + value ** 2,
    ];
  });
  return (2 * (real ** 2 + imaginary ** 2)) / (samples.length * power);
}
