import type { Audio, Spectrogram } from '../model/types.js';
import { CALL_OPTIONS_SCHEMA, Operation, type CallOptions } from '../runtime/operation.js';
import { checkOptions } from '../support/options.js';

/** Computes a recording's spectrogram on the notes' time and pitch axes, for drawing behind them. */
export async function spectrogram(audio: Audio, options: CallOptions = {}): Promise<Spectrogram> {
  checkOptions(options, CALL_OPTIONS_SCHEMA);
  return Operation.execute(options, async (operation) => {
    const { inputIndex } = await operation.addAudio(audio);
    return operation.runJob('computeSpectrogram', inputIndex, { progressWeight: 1 });
  });
}
