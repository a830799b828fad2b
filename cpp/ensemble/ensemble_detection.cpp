#include "ensemble/ensemble_detection.hpp"

#include <algorithm>

#include "ensemble/class_evidence.hpp"
#include "ensemble/source_params.hpp"

namespace eigennote {
namespace {

/// The largest fraction of confidently voiced steps in any window of `kSegmentSeconds`.
float computePeakVoicedFraction(const F0Track& track) {
  const auto windowSteps = std::min(
      std::ssize(track), static_cast<Index>(SourceParams::kSegmentSeconds / kF0StepSeconds));
  const auto isConfident = [&](Index step) {
    return step >= 0 && track[step].isVoiced() &&
           track[step].probability > SourceParams::kConfidentStepProbability;
  };
  int maxCount = 0;
  for (int step = 0, count = 0; step < std::ssize(track); ++step) {
    count +=
        static_cast<int>(isConfident(step)) - static_cast<int>(isConfident(step - windowSteps));
    maxCount = std::max(maxCount, count);
  }
  return static_cast<float>(maxCount) / static_cast<float>(std::max<Index>(1, windowSteps));
}

/// The classes that are present, in the order of `InstrumentClass`.
std::vector<InstrumentClass> detectClasses(const ClassifiedNotes& classified,
                                           const ClassDistribution& prominence,
                                           const F0Tracks& tracks, bool hasDrums,
                                           bool expectsVoice) {
  using enum InstrumentClass;
  using Params = SourceParams;

  bool hasKeyboard = prominence[kKeyboard] >= Params::kMinClassFraction;
  bool hasGuitar = prominence[kGuitar] >= Params::kMinClassFraction;
  if (hasKeyboard && hasGuitar && haveSameTimbre(classified, kKeyboard, kGuitar)) {
    hasGuitar = prominence[kKeyboard] < prominence[kGuitar];
    hasKeyboard = !hasGuitar;
  }
  const bool hasPad = prominence[kPad] >= Params::kMinClassFraction;
  const bool hasMonophonic =
      prominence[kMonophonic] >=
      (hasDrums ? Params::kMinMonophonicFractionWithDrums : Params::kMinClassFraction);

  const float voiceThreshold = expectsVoice || prominence[kVoice] >= Params::kMinSupportingFraction
                                   ? Params::kMinSupportedVoiceVoicedFraction
                                   : Params::kMinVoiceVoicedFraction;
  const bool hasVoice = computePeakVoicedFraction(tracks[kVoiceF0]) >= voiceThreshold;

  const float minBassFraction =
      hasDrums || hasVoice ? Params::kMinSupportingFraction : Params::kMinBassFractionOutsideBand;
  const bool hasBass =
      computePeakVoicedFraction(tracks[kBassF0]) >= Params::kMinBassVoicedFraction &&
      prominence[kBass] >= minBassFraction;

  const std::array<bool, kInstrumentClassCount> isPresent{hasKeyboard, hasGuitar,     hasBass,
                                                          hasPad,      hasMonophonic, hasVoice};
  std::vector<InstrumentClass> classes;
  for (int index = 0; index < kInstrumentClassCount; ++index) {
    if (isPresent[index]) classes.push_back(static_cast<InstrumentClass>(index));
  }
  return classes;
}

}  // namespace

EnsembleSource createSource(InstrumentClass instrumentClass) {
  EnsembleSource source{.instrumentClass = instrumentClass};
  if (instrumentClass == InstrumentClass::kVoice) {
    source.group = StemGroup::kVoice;
  } else if (instrumentClass == InstrumentClass::kBass) {
    source.group = StemGroup::kBass;
  } else if (instrumentClass != InstrumentClass::kMonophonic) {
    source.polyphony = kChordPolyphony;
  }
  return source;
}

std::vector<EnsembleSource> detectEnsemble(const ClassifiedNotes& classified,
                                           const F0Tracks& tracks, bool hasDrums,
                                           bool expectsVoice) {
  const ClassDistribution prominence = computeClassProminence(classified);
  auto classes = detectClasses(classified, prominence, tracks, hasDrums, expectsVoice);
  if (classes.empty() && classified.size() > 0) {
    const auto values = std::span(prominence.values).first(kInstrumentClassCount);
    classes.push_back(
        static_cast<InstrumentClass>(std::ranges::max_element(values) - values.begin()));
  }

  std::vector<EnsembleSource> sources;
  for (const InstrumentClass instrumentClass : classes) {
    const auto position = std::ranges::find_if(sources, [&](const EnsembleSource& source) {
      return prominence[source.instrumentClass] < prominence[instrumentClass];
    });
    sources.insert(position, createSource(instrumentClass));
  }
  if (std::ranges::contains(classes, InstrumentClass::kMonophonic)) {
    const int extraCount = estimatePolyphony(classified, {InstrumentClass::kMonophonic}) - 1;
    sources.resize(std::min<Index>(kMaxPitchedSourceCount, std::ssize(sources) + extraCount),
                   createSource(InstrumentClass::kMonophonic));
  }
  return sources;
}

}  // namespace eigennote
