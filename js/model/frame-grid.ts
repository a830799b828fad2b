// The core's time grid, for code that runs without a WASM instance. mirrors.test.js checks each
// value against its C++ constant.

/** Analysis frames, and therefore points of a note's `bend`: kAnalysisRateHz / kHopSamples. */
export const FRAMES_PER_SECOND = 50;

/** The bytes per frame of the onset strengths that beat tracking uses: kOnsetBandCount. */
export const ONSET_BAND_COUNT = 8;

/** The blocks in which a file is downmixed and resampled: kFileBlocksPerSecond. */
export const BLOCKS_PER_SECOND = 25;

/** The shortest integer duration that is a multiple of `SpectrumStream::kStepFrames` frames. */
export const SEGMENT_ALIGNMENT_SECONDS = 8;
