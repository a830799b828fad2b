// Converts a set of stems to integers with dither, and encodes each as FLAC or as little-endian
// PCM. Each WASM instance holds one set. integer-encoder.ts calls it.
#include <FLAC/stream_encoder.h>
#include <emscripten.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "headroom.h"

typedef struct {
  /// Null for PCM.
  FLAC__StreamEncoder* flac;
  /// The bytes since the last call of `takeOutputSize`.
  uint8_t* bytes;
  size_t byteCount;
  size_t capacity;
} Output;

static BlockShape shape;
static int channelCount;
static int bitDepth;
static Output outputs[kMaxStemCount];

/// The caller fills `next`. `current` is encoded one call later, since its gains depend on `next`.
static Block current;
static Block next;
static Gains currentGains = {.stemGain = 1};

/// One stem's block as interleaved integers.
static FLAC__int32* integers;

/// The seed is fixed, so equal inputs give equal files.
static uint64_t rngState = 1;

/// Returns noise with a triangular density from -1 to 1, from Knuth's MMIX congruential generator.
static double generateDither(void) {
  rngState = rngState * 6364136223846793005U + 1442695040888963407U;
  return ((int)(rngState >> 48) - (int)((rngState >> 32) & 0xffff)) / 65536.0;
}

/// Whether `scale` maps all of `samples` to integers, as in digital silence or a lossless copy.
static bool isRepresentable(const float* samples, float scale) {
  for (int i = 0; i < kBlockLength; i++)
    if (samples[i] * scale != rintf(samples[i] * scale)) return false;
  return true;
}

/// Fills `integers` from one stem of `current`. Samples that need no rounding get no dither.
static void quantizeStem(int stem) {
  const double scale = 1 << (bitDepth - 1);
  for (int channel = 0; channel < channelCount; channel++) {
    const float* samples = current.stems + stem * shape.stemLength + channel * kBlockLength;
    const bool needsDither = !isRepresentable(samples, (float)scale);
    for (int i = 0; i < current.frameCount; i++) {
      const double value = rint(samples[i] * scale + (needsDither ? generateDither() : 0));
      integers[i * channelCount + channel] =
          (FLAC__int32)(value < -scale ? -scale : (value > scale - 1 ? scale - 1 : value));
    }
  }
}

/// Returns the address of `byteCount` new bytes at the end of `output`. Traps if memory runs out.
static uint8_t* extendOutput(Output* output, size_t byteCount) {
  output->byteCount += byteCount;
  if (output->byteCount > output->capacity) {
    output->capacity = 2 * output->byteCount;
    uint8_t* bytes = realloc(output->bytes, output->capacity);
    if (!bytes) abort();
    output->bytes = bytes;
  }
  return output->bytes + output->byteCount - byteCount;
}

static FLAC__StreamEncoderWriteStatus writeFlac(const FLAC__StreamEncoder*, const FLAC__byte* bytes,
                                                size_t byteCount, uint32_t, uint32_t,
                                                void* output) {
  memcpy(extendOutput(output, byteCount), bytes, byteCount);
  return FLAC__STREAM_ENCODER_WRITE_STATUS_OK;
}

static void writePcm(Output* output, int sampleCount) {
  uint8_t* bytes = extendOutput(output, (size_t)sampleCount * bitDepth / 8);
  for (int i = 0; i < sampleCount; i++)
    for (int shift = 0; shift < bitDepth; shift += 8) *bytes++ = (uint8_t)(integers[i] >> shift);
}

static void allocateBlock(Block* block) {
  block->stems = calloc((size_t)shape.stemCount * shape.stemLength, sizeof(float));
  block->mix = calloc((size_t)shape.stemLength, sizeof(float));
}

EMSCRIPTEN_KEEPALIVE int getBlockLength(void) { return kBlockLength; }

/// Opens one PCM output for each stem. `stemCount` is at most `kMaxStemCount`.
EMSCRIPTEN_KEEPALIVE void openEncoder(int stemCount, int channelsPerStem, int bitsPerSample) {
  shape = (BlockShape){stemCount, channelsPerStem * kBlockLength};
  channelCount = channelsPerStem;
  bitDepth = bitsPerSample;
  allocateBlock(&current);
  allocateBlock(&next);
  integers = calloc((size_t)shape.stemLength, sizeof(FLAC__int32));
}

/// Switches the outputs to FLAC, and writes their headers. The outputs are not seekable, so the
/// headers have no MD5 signature.
EMSCRIPTEN_KEEPALIVE bool startFlac(uint32_t sampleRate, double frameCount) {
  for (int stem = 0; stem < shape.stemCount; stem++) {
    FLAC__StreamEncoder* flac = outputs[stem].flac = FLAC__stream_encoder_new();
    FLAC__stream_encoder_set_channels(flac, (uint32_t)channelCount);
    FLAC__stream_encoder_set_bits_per_sample(flac, (uint32_t)bitDepth);
    FLAC__stream_encoder_set_sample_rate(flac, sampleRate);
    FLAC__stream_encoder_set_streamable_subset(flac,
                                               FLAC__format_sample_rate_is_subset(sampleRate));
    FLAC__stream_encoder_set_total_samples_estimate(flac, (FLAC__uint64)frameCount);
    if (FLAC__stream_encoder_init_stream(flac, writeFlac, nullptr, nullptr, nullptr,
                                         &outputs[stem]) != FLAC__STREAM_ENCODER_INIT_STATUS_OK)
      return false;
  }
  return true;
}

/// The zeroed buffer for the next block: `kBlockLength` samples for each channel of each stem.
EMSCRIPTEN_KEEPALIVE float* getInput(void) { return next.stems; }

/// Takes `frameCount` samples per channel from the input buffer, and encodes the previous block.
/// Returns false if a sample is not finite.
EMSCRIPTEN_KEEPALIVE bool encodeBlock(int frameCount) {
  next.frameCount = frameCount;
  if (!measureBlock(&next, shape)) return false;
  const Gains nextGains = computeGains(&current, &next, shape);
  applyGains(&current, shape, &currentGains, &nextGains);
  for (int stem = 0; stem < shape.stemCount && current.frameCount > 0; stem++) {
    quantizeStem(stem);
    FLAC__StreamEncoder* flac = outputs[stem].flac;
    if (!flac)
      writePcm(&outputs[stem], current.frameCount * channelCount);
    else if (!FLAC__stream_encoder_process_interleaved(flac, integers,
                                                       (uint32_t)current.frameCount))
      abort();
  }
  const Block encoded = current;
  current = next;
  next = encoded;
  currentGains = nextGains;
  memset(next.stems, 0, (size_t)shape.stemCount * shape.stemLength * sizeof(float));
  return true;
}

/// Encodes the last block that `encodeBlock` took, and ends the outputs.
EMSCRIPTEN_KEEPALIVE void finishEncoder(void) {
  encodeBlock(0);
  for (int stem = 0; stem < shape.stemCount; stem++)
    if (outputs[stem].flac && !FLAC__stream_encoder_finish(outputs[stem].flac)) abort();
}

EMSCRIPTEN_KEEPALIVE uint8_t* getOutput(int stem) { return outputs[stem].bytes; }

/// Returns the number of new bytes at `getOutput(stem)`. The next block overwrites them.
EMSCRIPTEN_KEEPALIVE size_t takeOutputSize(int stem) {
  const size_t byteCount = outputs[stem].byteCount;
  outputs[stem].byteCount = 0;
  return byteCount;
}
