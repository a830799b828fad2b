// The libavcodec calls behind aac.ts. Each WASM instance holds one decoder.
#include <emscripten.h>
#include <libavcodec/avcodec.h>

static AVCodecContext* context;
static AVPacket* packet;
static AVFrame* frame;

/// Returns a buffer of `byteCount` bytes, into which the caller writes the next packet or header.
EMSCRIPTEN_KEEPALIVE uint8_t* allocateInput(int byteCount) {
  if (!packet) packet = av_packet_alloc();
  av_packet_unref(packet);
  return av_new_packet(packet, byteCount) == 0 ? packet->data : nullptr;
}

/// Opens the decoder with the header in the input buffer, which is empty for ADTS.
EMSCRIPTEN_KEEPALIVE bool openDecoder(bool isAlac) {
  av_log_set_level(AV_LOG_QUIET);
  const AVCodec* codec = avcodec_find_decoder(isAlac ? AV_CODEC_ID_ALAC : AV_CODEC_ID_AAC);
  context = avcodec_alloc_context3(codec);
  // The decoder would drop the first frame of some encoders, but the demuxer handles priming.
  context->flags2 |= AV_CODEC_FLAG2_SKIP_MANUAL;
  context->extradata = av_memdup(packet->data, packet->size + AV_INPUT_BUFFER_PADDING_SIZE);
  context->extradata_size = packet->size;
  frame = av_frame_alloc();
  return avcodec_open2(context, codec, nullptr) == 0;
}

/// Decodes the packet in the input buffer. Returns its samples per channel, or -1 on an error.
EMSCRIPTEN_KEEPALIVE int decodePacket(void) {
  if (avcodec_send_packet(context, packet) < 0) return -1;
  const int sampleCount = avcodec_receive_frame(context, frame) < 0 ? -1 : frame->nb_samples;
  // Drains the decoder, which would parse padding after the frame as the start of another.
  AVFrame* extraFrame = av_frame_alloc();
  while (avcodec_receive_frame(context, extraFrame) == 0) av_frame_unref(extraFrame);
  av_frame_free(&extraFrame);
  return sampleCount;
}

EMSCRIPTEN_KEEPALIVE int getSampleRate(void) { return frame->sample_rate; }

EMSCRIPTEN_KEEPALIVE int getChannelCount(void) { return frame->ch_layout.nb_channels; }

/// AAC decodes to floats, and ALAC to integers of this many bits.
EMSCRIPTEN_KEEPALIVE int getBitDepth(void) { return 8 * av_get_bytes_per_sample(frame->format); }

EMSCRIPTEN_KEEPALIVE uint8_t* getChannelData(int channel) { return frame->extended_data[channel]; }
