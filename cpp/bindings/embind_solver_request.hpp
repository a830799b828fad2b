#pragma once

#include <optional>

#include "bindings/embind_support.hpp"
#include "solver/kl_solver.hpp"

namespace eigennote {

inline Dictionary readDictionaryOrBuiltIn(const std::optional<js::Uint8Array>& file) {
  return file ? readDictionary(toBytes(*file)) : getBuiltInDictionary();
}

/// Reads the optional solver fields of `request`. An omitted one takes its default.
template <class Request>
SolverSettings toSolverSettings(const Request& request) {
  const SolverSettings defaults;
  return {.maxIterations = request.iterations.value_or(defaults.maxIterations),
          .tolerance = request.tolerance.value_or(defaults.tolerance),
          .randomStart = request.randomStart.value_or(defaults.randomStart),
          .seed = request.seed.value_or(defaults.seed)};
}

}  // namespace eigennote
