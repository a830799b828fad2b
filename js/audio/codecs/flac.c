// The libFLAC calls behind flac.ts. Each WASM instance holds one decoder.
#include <FLAC/stream_decoder.h>
#include <emscripten.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static FLAC__StreamDecoder* decoder;

static uint8_t* input;
static size_t inputBytes;
static size_t inputOffset;

/// The last decoded frame. Its samples stay in libFLAC's buffers until the next packet.
static FLAC__FrameHeader frameHeader;
static const FLAC__int32* channelData[FLAC__MAX_CHANNELS];
static bool hasError;

static FLAC__StreamDecoderReadStatus readInput(const FLAC__StreamDecoder*, FLAC__byte* buffer,
                                               size_t* byteCount, void*) {
  if (*byteCount > inputBytes - inputOffset) *byteCount = inputBytes - inputOffset;
  if (*byteCount == 0) return FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
  memcpy(buffer, input + inputOffset, *byteCount);
  inputOffset += *byteCount;
  return FLAC__STREAM_DECODER_READ_STATUS_CONTINUE;
}

static FLAC__StreamDecoderWriteStatus storeFrame(const FLAC__StreamDecoder*,
                                                 const FLAC__Frame* frame,
                                                 const FLAC__int32* const* channels, void*) {
  frameHeader = frame->header;
  for (uint32_t i = 0; i < frameHeader.channels; i++) channelData[i] = channels[i];
  return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void storeError(const FLAC__StreamDecoder*, FLAC__StreamDecoderErrorStatus, void*) {
  hasError = true;
}

/// Returns a buffer of `byteCount` bytes, into which the caller writes the next packet or header.
EMSCRIPTEN_KEEPALIVE uint8_t* allocateInput(size_t byteCount) {
  free(input);
  input = malloc(byteCount);
  inputBytes = input ? byteCount : 0;
  inputOffset = 0;
  return input;
}

/// Opens the decoder with the "fLaC" marker and STREAMINFO block in the input buffer.
EMSCRIPTEN_KEEPALIVE bool openDecoder(void) {
  decoder = FLAC__stream_decoder_new();
  return FLAC__stream_decoder_init_stream(decoder, readInput, nullptr, nullptr, nullptr, nullptr,
                                          storeFrame, nullptr, storeError,
                                          nullptr) == FLAC__STREAM_DECODER_INIT_STATUS_OK &&
         FLAC__stream_decoder_process_until_end_of_metadata(decoder);
}

/// Decodes the frame in the input buffer. Returns its samples per channel, or -1 on an error.
EMSCRIPTEN_KEEPALIVE int decodePacket(void) {
  // Without a flush, libFLAC would output silence wherever frame numbers are not consecutive.
  FLAC__stream_decoder_flush(decoder);
  hasError = false;
  frameHeader.blocksize = 0;
  FLAC__stream_decoder_process_single(decoder);
  return hasError || frameHeader.blocksize == 0 ? -1 : (int)frameHeader.blocksize;
}

EMSCRIPTEN_KEEPALIVE uint32_t getSampleRate(void) { return frameHeader.sample_rate; }

EMSCRIPTEN_KEEPALIVE uint32_t getChannelCount(void) { return frameHeader.channels; }

/// The number of significant bits in each 32-bit sample.
EMSCRIPTEN_KEEPALIVE uint32_t getBitDepth(void) { return frameHeader.bits_per_sample; }

EMSCRIPTEN_KEEPALIVE const FLAC__int32* getChannelData(int channel) { return channelData[channel]; }
