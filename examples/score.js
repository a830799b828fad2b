// Writes sheet music with one staff per instrument: node examples/score.js
import { writeFileSync } from 'node:fs';
import { toMusicXml, transcribe } from 'eigennote';

const audio = new URL('minuet.mp3', import.meta.url);
const result = await transcribe(audio, { instruments: ['flute', 'cello'] });
writeFileSync('minuet.musicxml', toMusicXml(result, { title: 'Minuet' }));
console.log(`minuet.musicxml: ${result.key}, ${result.metre} beats in a bar, ${result.tempo} BPM`);
