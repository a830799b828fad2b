// Type-checked but never run: each usage that the manual documents must compile.
import {
  analyseNotes,
  fromMidi,
  rebar,
  separate,
  toMidi,
  toResult,
  transcribe,
  type Transcription,
} from '../../js/index.js';

const result = await transcribe('song.mp3', { metre: '6/8' });
const { tempo, metre, key } = result;
await transcribe('song.mp3', { tempo, metre, key });
await separate('song.mp3', { notes: { ...result, metre: 2 } });

const handWrittenScore = {
  notes: [{ start: 0, end: 1, pitch: 60, velocity: 80, source: 0 }],
  sources: [{ name: 'voice', program: 53 }],
};

export const results: Transcription[] = [
  await analyseNotes(fromMidi(toMidi(handWrittenScore).buffer), {
    metre: 5,
    downbeat: 0,
    steady: true,
  }),
  toResult(handWrittenScore),
  rebar(result, { metre }),
];
