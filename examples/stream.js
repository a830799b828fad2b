// Detects notes in a stream of samples: node examples/stream.js
import { createTranscriber } from 'eigennote';

const sampleRate = 48000;
const printNote = ({ pitch, start }) => console.log(pitch, `at ${start.toFixed(2)} s`);

/** Half a second of a decaying tone with two harmonics. */
function synthesizePluck(frequencyHz) {
  return new Float32Array(sampleRate / 2).map((_, i) => {
    const phase = (2 * Math.PI * frequencyHz * i) / sampleRate;
    return Math.exp(-i / 6000) * (0.3 * Math.sin(phase) + 0.1 * Math.sin(2 * phase));
  });
}

const transcriber = await createTranscriber({ sampleRate });
for (const frequencyHz of [261.6, 329.6, 392])
  transcriber.push(synthesizePluck(frequencyHz)).forEach(printNote);
transcriber.flush().forEach(printNote);
