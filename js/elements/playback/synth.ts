import type { Note, Source } from 'eigennote';
import { getDrum, type DrumKind } from '../drums.js';
import { BEND_POINTS_PER_SECOND } from '../notes.js';
import { getTimbre, type Timbre } from './timbres.js';

/** The peak gain at velocity 127. It leaves headroom for a chord plus the recording. */
const MAX_NOTE_GAIN = 0.3;
const DAMPING_SECONDS = 0.025;

/** An exponential decay falls by about 50 dB in this many time constants. */
const TIME_CONSTANTS_TO_SILENCE = 6;

/**
 * `tone` is a sine with a downward pitch sweep, and `noise` is high-passed white noise. `seconds`
 * is the decay's time constant.
 */
interface DrumPatch {
  tone?: { frequencyHz: number; seconds: number; peak: number };
  noise?: { frequencyHz: number; seconds: number; peak: number };
}

const DRUM_PATCHES: Record<DrumKind, (midiNote: number) => DrumPatch> = {
  kick: () => ({ tone: { frequencyHz: 55, seconds: 0.08, peak: 3 } }),
  snare: () => ({
    tone: { frequencyHz: 185, seconds: 0.04, peak: 1.2 },
    noise: { frequencyHz: 1200, seconds: 0.055, peak: 1.4 },
  }),
  // General MIDI toms rise in pitch from note 41 to note 50.
  tom: (midiNote) => ({
    tone: { frequencyHz: 85 * 2 ** ((midiNote - 41) / 8), seconds: 0.12, peak: 2 },
  }),
  'closed hi-hat': () => ({ noise: { frequencyHz: 7500, seconds: 0.018, peak: 0.8 } }),
  'open hi-hat': () => ({ noise: { frequencyHz: 6500, seconds: 0.12, peak: 0.6 } }),
  cymbal: () => ({ noise: { frequencyHz: 4500, seconds: 0.35, peak: 0.5 } }),
  other: () => ({ tone: { frequencyHz: 620, seconds: 0.025, peak: 1 } }),
};

/** Synthesises notes, drum hits and metronome clicks. All times are on the context's clock. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #onStart: (source: AudioScheduledSourceNode) => void;
  readonly #waves = new Map<Timbre, PeriodicWave>();
  #noise?: AudioBuffer;

  /** `onStart` receives each source node, so that the caller can stop it early. */
  constructor(context: BaseAudioContext, onStart: (source: AudioScheduledSourceNode) => void) {
    [this.#context, this.#onStart] = [context, onStart];
  }

  playNote(
    note: Note,
    source: Source,
    start: number,
    end: number,
    output: AudioNode,
    cents = 0,
  ): void {
    const peak = MAX_NOTE_GAIN * (note.velocity / 127) ** 1.5;
    if (source.role === 'drums') {
      this.#playDrum(DRUM_PATCHES[getDrum(note.pitch).kind](note.pitch), peak, start, output);
      return;
    }
    const timbre = getTimbre(source.program);
    const { attackSeconds, decaySeconds, brightness } = timbre;
    const frequency = 440 * 2 ** ((note.pitch + cents / 100 - 69) / 12);
    const nyquistHz = this.#context.sampleRate / 2;
    const oscillator = new OscillatorNode(this.#context, {
      periodicWave: this.#getWave(timbre),
      frequency,
    });
    const filter = new BiquadFilterNode(this.#context, {
      frequency: Math.min(nyquistHz, frequency * brightness * (0.5 + note.velocity / 127)),
      Q: -3,
    });
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setTargetAtTime(decaySeconds ? peak : 0.6 * peak, start, attackSeconds);
    if (decaySeconds && end > start + 4 * attackSeconds) {
      envelope.gain.setTargetAtTime(0.03 * peak, start + 4 * attackSeconds, decaySeconds);
      filter.frequency.setTargetAtTime(Math.min(nyquistHz, 2 * frequency), start, decaySeconds);
    }
    envelope.gain.setTargetAtTime(0, end, DAMPING_SECONDS);
    if (note.bend && note.bend.length > 1) {
      const timeScale = (end - start) / (note.end - note.start);
      const seconds = (timeScale * note.bend.length) / BEND_POINTS_PER_SECOND;
      if (seconds > 0) oscillator.detune.setValueCurveAtTime(note.bend, start, seconds);
    }
    oscillator.connect(filter).connect(envelope).connect(output);
    this.#scheduleNode(oscillator, start, end + TIME_CONSTANTS_TO_SILENCE * DAMPING_SECONDS);
  }

  playClick(start: number, isDownbeat: boolean, output: AudioNode): void {
    const tone = { frequencyHz: isDownbeat ? 1500 : 1000, seconds: 0.012, peak: 1.5 };
    this.#playDrum({ tone }, MAX_NOTE_GAIN, start, output);
  }

  #playDrum({ tone, noise }: DrumPatch, peak: number, start: number, output: AudioNode): void {
    const connectDecay = (from: AudioNode, decay: { seconds: number; peak: number }): number => {
      const envelope = new GainNode(this.#context, { gain: peak * decay.peak });
      envelope.gain.setTargetAtTime(0, start, decay.seconds);
      from.connect(envelope).connect(output);
      return start + TIME_CONSTANTS_TO_SILENCE * decay.seconds;
    };
    if (tone) {
      const oscillator = new OscillatorNode(this.#context, { frequency: 2 * tone.frequencyHz });
      oscillator.frequency.setTargetAtTime(tone.frequencyHz, start, tone.seconds / 5);
      this.#scheduleNode(oscillator, start, connectDecay(oscillator, tone));
    }
    if (noise) {
      const noiseSource = new AudioBufferSourceNode(this.#context, {
        buffer: this.#getNoiseBuffer(),
        loop: true,
      });
      const filter = new BiquadFilterNode(this.#context, {
        type: 'highpass',
        frequency: noise.frequencyHz,
      });
      this.#scheduleNode(noiseSource, start, connectDecay(noiseSource.connect(filter), noise));
    }
  }

  #scheduleNode(source: AudioScheduledSourceNode, start: number, end: number): void {
    source.start(start);
    source.stop(end);
    this.#onStart(source);
  }

  #getWave(timbre: Timbre): PeriodicWave {
    const wave =
      this.#waves.get(timbre) ??
      new PeriodicWave(this.#context, { imag: [0, ...timbre.harmonics] });
    this.#waves.set(timbre, wave);
    return wave;
  }

  #getNoiseBuffer(): AudioBuffer {
    if (this.#noise) return this.#noise;
    const { sampleRate } = this.#context;
    this.#noise = new AudioBuffer({ length: sampleRate, sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1),
      0,
    );
    return this.#noise;
  }
}
