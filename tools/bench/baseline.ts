// The baseline: Basic Pitch's fastest WASM run, which is its ONNX model on onnxruntime-web.
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';

export type ReadFile = (path: string) => Promise<ArrayBuffer>;

export type Infer = (
  mono22050: Float32Array,
  onOutput?: (frames: number[][], onsets: number[][]) => void,
) => Promise<void>;

const RUNTIME_PATH = 'tools/bench/node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm';
const MODEL_PATH = '.toolchain/material/spotify/basic-pitch/basic_pitch/saved_models/icassp_2022';
const [FRAME_OUTPUT, ONSET_OUTPUT] = ['StatefulPartitionedCall:1', 'StatefulPartitionedCall:2'];

// Basic Pitch's own windows, from each end of which it discards `EDGE_FRAMES`.
const [HOP_SAMPLES, WINDOW_SAMPLES, EDGE_FRAMES, PITCH_COUNT] = [256, 43844, 15, 88];
const EDGE_SAMPLES = EDGE_FRAMES * HOP_SAMPLES;

function toFrameRows(output: Tensor | undefined): number[][] {
  const values = output?.data as Float32Array;
  return Array.from({ length: values.length / PITCH_COUNT }, (_, frame) => [
    ...values.subarray(frame * PITCH_COUNT, (frame + 1) * PITCH_COUNT),
  ]).slice(EDGE_FRAMES, -EDGE_FRAMES);
}

/** Returns the baseline's inference on one thread, without its note extraction. */
export async function loadBaseline(read: ReadFile): Promise<Infer> {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = await read(RUNTIME_PATH);
  const session = await InferenceSession.create(await read(`${MODEL_PATH}/nmp.onnx`));
  const [inputName = ''] = session.inputNames;
  return async (samples, onOutput) => {
    const stepSamples = WINDOW_SAMPLES - 2 * EDGE_SAMPLES;
    for (let start = -EDGE_SAMPLES; start < samples.length - EDGE_SAMPLES; start += stepSamples) {
      const window = new Float32Array(WINDOW_SAMPLES);
      window.set(samples.subarray(Math.max(start, 0), start + WINDOW_SAMPLES), Math.max(-start, 0));
      const outputs = await session.run({
        [inputName]: new Tensor(window, [1, WINDOW_SAMPLES, 1]),
      });
      onOutput?.(toFrameRows(outputs[FRAME_OUTPUT]), toFrameRows(outputs[ONSET_OUTPUT]));
    }
  };
}
