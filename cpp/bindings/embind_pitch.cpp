#include "bindings/embind_support.hpp"
#include "pitch/pitch_params.hpp"
#include "pitch/pitch_tracker.hpp"

namespace eigennote {
namespace {

struct PitchTrackerRequest {
  int sampleRate;
  int channelCount;
  bool isLive;
};

/// The public `PitchCurve` type.
struct PitchCurve {
  double hopSeconds = kPitchHopSeconds;
  js::Float32Array pitches{val::undefined()};
  js::Float32Array confidences{val::undefined()};
};

class JsPitchTracker {
 public:
  explicit JsPitchTracker(const PitchTrackerRequest& request)
      : tracker_({request.sampleRate, request.channelCount}, request.isLive) {}

  void push(const js::Channels& channels) { tracker_.push(chunkBuffer_.copy(channels)); }

  void flush() { tracker_.flush(); }

  PitchCurve takeFrames() {
    const PitchFrames frames = tracker_.takeFrames();
    return {.pitches = js::Float32Array(toTypedArray(frames.pitches)),
            .confidences = js::Float32Array(toTypedArray(frames.confidences))};
  }

 private:
  PitchTracker tracker_;
  ChunkBuffer chunkBuffer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(pitch) {
  emscripten::value_object<PitchTrackerRequest>("PitchTrackerRequest")
      .field("sampleRate", &PitchTrackerRequest::sampleRate)
      .field("channelCount", &PitchTrackerRequest::channelCount)
      .field("isLive", &PitchTrackerRequest::isLive);
  emscripten::value_object<PitchCurve>("PitchCurve")
      .field("hopSeconds", &PitchCurve::hopSeconds)
      .field("pitches", &PitchCurve::pitches)
      .field("confidences", &PitchCurve::confidences);
  emscripten::class_<JsPitchTracker>("PitchTracker")
      .constructor(&construct<JsPitchTracker, PitchTrackerRequest>)
      .function("push", &TranslateErrors<&JsPitchTracker::push>::call)
      .function("flush", &TranslateErrors<&JsPitchTracker::flush>::call)
      .function("takeFrames", &TranslateErrors<&JsPitchTracker::takeFrames>::call);
}

}  // namespace eigennote
