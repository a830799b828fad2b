// Writes a play-along track chunk by chunk: node examples/minus-one.js
import { open } from 'node:fs/promises';
import { separate, toWav } from 'eigennote';

const file = await open('without-flute.wav', 'w');
await separate(new URL('minuet.mp3', import.meta.url), {
  instruments: ['flute', 'cello'],
  onStems: (chunk) => file.writeFile(toWav(chunk.stems[1], chunk)),
});
await file.close();
console.log('Wrote without-flute.wav');
