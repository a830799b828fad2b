#include "ensemble/ensemble_constraints.hpp"

#include <algorithm>

#include "ensemble/class_evidence.hpp"
#include "ensemble/ensemble_detection.hpp"
#include "ensemble/source_params.hpp"

namespace eigennote {
namespace {

Index countSourcesOfClass(std::span<const EnsembleSource> sources,
                          InstrumentClass instrumentClass) {
  return std::ranges::count(sources, instrumentClass, &EnsembleSource::instrumentClass);
}

/// An f0 track follows only one source, so several of one class are assigned as untracked sources.
void untrackDuplicates(std::span<EnsembleSource> sources, InstrumentClass instrumentClass) {
  for (EnsembleSource& source : sources) {
    if (source.instrumentClass == instrumentClass) source.group = StemGroup::kOther;
  }
}

InstrumentClass inferInstrumentClass(const InstrumentType& type,
                                     std::span<const EnsembleSource> detected,
                                     bool hasKnownPrograms) {
  if (!hasKnownPrograms) {
    if (type.family == kPiano) return InstrumentClass::kKeyboard;
    return type.family == kPlucked ? InstrumentClass::kGuitar : InstrumentClass::kMonophonic;
  }
  if (SourceParams::kMatchDoubleBassToBass && type.program == gm_program::kDoubleBass &&
      countSourcesOfClass(detected, InstrumentClass::kBass) > 0) {
    return InstrumentClass::kBass;
  }
  return getInstrumentClass(type.program);
}

/// Returns the source for `instrument`. It is active only if it takes the place of a `detected`
/// source of its class, which is then erased.
EnsembleSource claimDetectedSource(const Instrument& instrument,
                                   std::vector<EnsembleSource>& detected,
                                   const ClassifiedNotes& classified, bool hasKnownPrograms) {
  const auto instrumentClass = inferInstrumentClass(instrument.type, detected, hasKnownPrograms);
  EnsembleSource source{
      .instrument = &instrument, .instrumentClass = instrumentClass, .polyphony = 0};
  const auto match = std::ranges::find(detected, instrumentClass, &EnsembleSource::instrumentClass);
  if (match == detected.end()) return source;
  if (instrumentClass == InstrumentClass::kMonophonic &&
      computeInRangeFraction(classified, instrumentClass, instrument.type) <
          SourceParams::kMinRequestedMonophonicFraction) {
    return source;
  }
  source.polyphony = instrument.type.voices;
  source.group = match->group;
  detected.erase(match);
  return source;
}

/// Some notes of a monophonic source are misclassified, which adds false sources to `detected`.
/// Erases those whose notes the `requested` monophonic sources suffice to play.
void eraseRedundantSources(std::vector<EnsembleSource>& detected, const ClassifiedNotes& classified,
                           std::span<const EnsembleSource> requested) {
  using enum InstrumentClass;
  const auto monophonicCount = std::ranges::count_if(requested, [](const EnsembleSource& source) {
    return source.instrumentClass == kMonophonic && source.isActive();
  });
  if (monophonicCount >= estimatePolyphony(classified, {kMonophonic, kPad})) {
    std::erase_if(detected, [](const EnsembleSource& source) {
      return source.instrumentClass == kPad || source.instrumentClass == kMonophonic;
    });
  }
  // One monophonic source often alternates with a polyphonic one, so this needs at least two.
  if (monophonicCount > 1 &&
      monophonicCount >=
          estimatePolyphony(classified, {kKeyboard, kGuitar, kBass, kPad, kMonophonic, kVoice})) {
    detected.clear();
  }
}

}  // namespace

std::vector<EnsembleSource> resizeEnsemble(std::vector<EnsembleSource> sources,
                                           const ClassifiedNotes& classified, Index sourceCount) {
  const ClassDistribution prominence = computeClassProminence(classified);
  const auto getProminence = [&](const EnsembleSource& source) {
    return prominence[source.instrumentClass] /
           static_cast<float>(countSourcesOfClass(sources, source.instrumentClass));
  };
  while (std::ssize(sources) > sourceCount)
    sources.erase(std::ranges::min_element(sources, {}, getProminence));
  // An undetected source is more likely another monophonic one than a second piano.
  const bool addsMonophonic =
      sources.empty() || countSourcesOfClass(sources, InstrumentClass::kMonophonic) > 0;
  while (std::ssize(sources) < sourceCount) {
    const InstrumentClass instrumentClass =
        addsMonophonic ? InstrumentClass::kMonophonic
                       : std::ranges::max_element(sources, {}, getProminence)->instrumentClass;
    sources.push_back(createSource(instrumentClass));
    untrackDuplicates(sources, instrumentClass);
  }
  return sources;
}

std::vector<EnsembleSource> matchInstruments(std::vector<EnsembleSource> detected,
                                             const ClassifiedNotes& classified,
                                             std::span<const Instrument* const> instruments,
                                             bool hasKnownPrograms) {
  std::vector<EnsembleSource> sources;
  for (const Instrument* instrument : instruments)
    sources.push_back(claimDetectedSource(*instrument, detected, classified, hasKnownPrograms));

  // An instrument whose class was not detected may have been classified as a similar one.
  for (EnsembleSource& source : sources) {
    const InstrumentType& type = source.instrument->type;
    if (source.isActive()) continue;
    if (hasKnownPrograms && computeInRangeFraction(classified, source.instrumentClass, type) <
                                SourceParams::kMinRequestedFraction) {
      continue;
    }
    source.polyphony = type.voices;
    source.group = createSource(source.instrumentClass).group;
  }
  for (const EnsembleSource& source : sources) {
    if (countSourcesOfClass(sources, source.instrumentClass) > 1)
      untrackDuplicates(sources, source.instrumentClass);
  }
  if (SourceParams::kRemoveRedundantSources) eraseRedundantSources(detected, classified, sources);
  const auto extraCount =
      std::min<Index>(std::ssize(detected), kMaxPitchedSourceCount - std::ssize(sources));
  sources.insert(sources.end(), detected.begin(), detected.begin() + extraCount);
  return sources;
}

}  // namespace eigennote
