// The value types that both WASM modules accept and return.

#include "bindings/embind_support.hpp"

namespace eigennote {
namespace {

val getBend(const Note& note) {
  return note.bendCents.empty() ? val::undefined() : toTypedArray(note.bendCents);
}

void setBend(Note& note, const val& bend) {
  if (!bend.isUndefined()) note.bendCents = emscripten::convertJSArrayToNumberVector<float>(bend);
}

}  // namespace

EMSCRIPTEN_BINDINGS(types) {
  using emscripten::index;
  emscripten::register_type<js::NoteArray>("(Omit<Note, 'bend'> & { bend?: ArrayLike<number> })[]");
  emscripten::register_type<js::Uint8Array>("Uint8Array");
  emscripten::register_type<js::Float32Array>("Float32Array");
  emscripten::register_type<js::Channels>("Float32Array[]");
  emscripten::value_object<AudioFormat>("AudioFormat")
      .field("sampleRate", &AudioFormat::sampleRateHz)
      .field("channelCount", &AudioFormat::channelCount);
  emscripten::value_array<decltype(Note::families)>("Families")
      .element(index<kPiano>())
      .element(index<kPlucked>())
      .element(index<kSustained>())
      .element(index<kSung>());
  emscripten::value_object<Note>("Note")
      .field("start", &Note::startSeconds)
      .field("end", &Note::endSeconds)
      .field("release", &Note::releaseSeconds)
      .field("pitch", &Note::pitch)
      .field("velocity", &Note::velocity)
      .field("confidence", &Note::confidence)
      .field("source", &Note::source)
      .field("tuningCents", &Note::tuningCents)
      .field("cents", &Note::cents)
      .field("bend", &getBend, &setBend)
      .field("families", &Note::families);
}

}  // namespace eigennote
