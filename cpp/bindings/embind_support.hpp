#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "models/built_in.hpp"
#include "music/note.hpp"
#include "solver/dictionary_file.hpp"
#include "support/error.hpp"

// Values are passed to JavaScript as copies, never as views of the WASM heap that outlive a call.
namespace eigennote {

using emscripten::val;

/// JavaScript values with TypeScript types, which embind_types.cpp registers.
namespace js {
EMSCRIPTEN_DECLARE_VAL_TYPE(NoteArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint8Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float32Array);
/// One Float32Array per channel.
EMSCRIPTEN_DECLARE_VAL_TYPE(Channels);
}  // namespace js

[[noreturn]] inline void throwToJs(const char* code, const char* message) {
  val error = val::global("Error").new_(std::string(message));
  error.set("code", std::string(code));
  error.throw_();
}

/// Calls `function`, and converts a C++ exception to a JavaScript Error with a `code` and a
/// message.
template <class Function>
auto translateErrors(const Function& function) {
  try {
    return function();
  } catch (const Error& error) {
    throwToJs(error.code(), error.what());
  } catch (const std::bad_alloc&) {
    throwToJs("OUT_OF_MEMORY", "There is not enough memory.");
  }
}

/// Wraps a method or a free function in `translateErrors`.
template <auto Method>
struct TranslateErrors;

template <class Class, class Result, class... Arguments, Result (Class::*Method)(Arguments...)>
struct TranslateErrors<Method> {
  static Result call(Class& self, Arguments... arguments) {
    return translateErrors([&] { return (self.*Method)(arguments...); });
  }
};

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct TranslateErrors<Function> {
  static Result call(Arguments... arguments) {
    return translateErrors([&] { return Function(arguments...); });
  }
};

/// The constructor of a bound class, which takes one settings object.
template <class Class, class Settings = val>
std::unique_ptr<Class> construct(const Settings& settings) {
  return translateErrors([&] { return std::make_unique<Class>(settings); });
}

/// A reusable buffer for the audio chunk that JavaScript pushes.
class ChunkBuffer {
 public:
  /// Copies an array of equal-length Float32Arrays, and returns a view with one row per channel.
  auto copy(const val& channels) {
    const auto count = channels["length"].as<int>();
    const auto length = channels[0]["length"].as<int>();
    if (count > rows_.rows() || length > rows_.cols()) rows_.resize(count, length);
    for (int row = 0; row < count; ++row) {
      val(emscripten::typed_memory_view(length, rows_.row(row).data()))
          .call<void>("set", channels[row]);
    }
    return rows_.topLeftCorner(count, length);
  }

 private:
  Rows rows_;
};

template <class Values>
val toTypedArray(const Values& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

inline js::NoteArray toJs(std::span<const Note> notes) {
  return js::NoteArray(val::array(notes.begin(), notes.end()));
}
inline std::vector<Note> toNotes(const val& notes) {
  return emscripten::vecFromJSArray<Note>(notes);
}

inline std::vector<std::uint8_t> toBytes(const val& bytes) {
  return emscripten::convertJSArrayToNumberVector<std::uint8_t>(bytes);
}

}  // namespace eigennote
