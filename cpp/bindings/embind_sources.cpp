// The bindings for js/sources: source features, parts and stems.

#include <algorithm>
#include <optional>

#include "bindings/embind_support.hpp"
#include "sources/part_finder.hpp"
#include "sources/specified_parts.hpp"
#include "stems/separator.hpp"

namespace eigennote {
namespace js {

EMSCRIPTEN_DECLARE_VAL_TYPE(RoleName);
EMSCRIPTEN_DECLARE_VAL_TYPE(InstrumentName);
EMSCRIPTEN_DECLARE_VAL_TYPE(IndexArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(FeatureSegmentArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(InstrumentArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(SourceRequestArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(SpecifiedSourceArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(PartSourceArray);

}  // namespace js
namespace {

/// The instrument index of a source whose instrument is unknown.
constexpr int kNoInstrument = -1;

struct JsInstrument {
  js::InstrumentName name{val::undefined()};
  InstrumentType type;
};

/// A `FeatureSegment`, with what else its extractor needs.
struct JsFeatureRequest {
  AudioFormat format;
  double originSeconds;
  double warmUpSeconds;
  double startSeconds;
  double endSeconds;
  js::NoteArray notes{val::undefined()};
  js::IndexArray noteIndices{val::undefined()};
  float tuningCents;
};

/// A whole recording's pitched notes, sorted by start, and each segment's serialised features.
struct JsRecordingFeatures {
  js::NoteArray notes{val::undefined()};
  js::FeatureSegmentArray segments{val::undefined()};
  float tuningCents;
  double durationSeconds;
};

struct JsSourceRequest {
  int instrumentIndex;
  std::optional<js::RoleName> role;
};

/// The fields of `InstrumentPriors`, and the requested sources.
struct JsEnsembleRequest {
  js::Uint8Array eigeninstruments{val::undefined()};
  bool usesPet;
  bool hasKnownPrograms;
  js::SourceRequestArray sources{val::undefined()};
};

struct JsSpecifiedSource {
  js::RoleName role{val::undefined()};
  int program;
  bool isSung;
};

struct JsPartSource {
  int instrumentIndex;
  std::optional<js::RoleName> role;
  /// A `StemGroup`.
  int group;
  float pan;
};

/// `Parts`, with `kTimbrePartialCount` consecutive values of `partials` for each of `notes`.
struct JsParts {
  js::PartSourceArray sources{val::undefined()};
  int outputCount;
  js::NoteArray notes{val::undefined()};
  js::NoteArray hits{val::undefined()};
  js::Float32Array partials{val::undefined()};
};

struct JsSeparatorRequest {
  AudioFormat format;
  JsParts parts;
  float tuningCents;
};

/// The audio on each side of a frame that the networks' outputs depend on.
struct JsNetworkContext {
  double featureSeconds;
  double maskSeconds;
};

Role parseRole(const js::RoleName& name) {
  return static_cast<Role>(std::ranges::find(kRoleNames, name.as<std::string>()) -
                           kRoleNames.begin());
}

js::RoleName formatRole(Role role) {
  return js::RoleName(val(std::string(kRoleNames[std::to_underlying(role)])));
}

/// `instruments` is the array that the sources' instruments point into.
JsParts convertParts(const Parts& parts, std::span<const Instrument> instruments = {}) {
  std::vector<JsPartSource> sources;
  for (const EnsembleSource& source : parts.sources) {
    const int instrumentIndex = source.instrument == nullptr
                                    ? kNoInstrument
                                    : static_cast<int>(source.instrument - instruments.data());
    sources.push_back({instrumentIndex, source.role.transform(formatRole),
                       std::to_underlying(source.group), source.pan});
  }
  const std::span partials(reinterpret_cast<const float*>(parts.partials.data()),
                           parts.partials.size() * kTimbrePartialCount);
  return {js::PartSourceArray(val::array(sources)), static_cast<int>(parts.outputCount),
          toJs(parts.notes), toJs(parts.hits), js::Float32Array(toTypedArray(partials))};
}

SourceFeatures readFeatures(const JsRecordingFeatures& recording) {
  SourceFeatures features;
  const auto noteCount = recording.notes["length"].as<std::size_t>();
  features.timbres.reserve(noteCount);
  features.envelopes.reserve(noteCount);
  for (const val& segment : recording.segments) features.appendSegment(toBytes(segment));
  return features;
}

js::InstrumentArray listInstruments(const js::Uint8Array& eigeninstruments) {
  return translateErrors([&] {
    const Eigeninstruments basis = readEigeninstruments(toBytes(eigeninstruments));
    std::vector<JsInstrument> instruments;
    instruments.reserve(basis.instruments.size());
    for (const Instrument& instrument : basis.instruments)
      instruments.push_back({js::InstrumentName(val(instrument.name)), instrument.type});
    return js::InstrumentArray(val::array(instruments));
  });
}

js::NoteArray mergeJsNotes(const js::NoteArray& specified, const js::NoteArray& detected) {
  return translateErrors(
      [&] { return toJs(mergeDetectedNotes(toNotes(specified), toNotes(detected))); });
}

/// A worker parses songs.bin once, and uses it for all its jobs.
class JsSongNetworks {
 public:
  explicit JsSongNetworks(const js::Uint8Array& file)
      : networks_(readSongNetworks(toBytes(file))) {}

  [[nodiscard]] const SongNetworks& networks() const { return networks_; }

  [[nodiscard]] JsNetworkContext getContext(int sampleRateHz) const {
    const double hopSamples = StemAnalyser::computeHopSamples(sampleRateHz, kMaskWindowSeconds);
    return {getFeatureContextSeconds(networks_),
            getContextFrames(networks_.masks) * hopSamples / sampleRateHz};
  }

  JsParts findParts(const JsRecordingFeatures& recording, const JsEnsembleRequest& ensemble) {
    const SourceAnalysis analysis = analyseFeatures(recording);
    const Eigeninstruments basis = readEigeninstruments(toBytes(ensemble.eigeninstruments));
    std::vector<SourceRequest> requests;
    for (const auto& [index, role] :
         emscripten::vecFromJSArray<JsSourceRequest>(ensemble.sources)) {
      requests.push_back({index == kNoInstrument ? nullptr : &basis.instruments.at(index),
                          role.transform(parseRole)});
    }
    const InstrumentPriors priors{basis, ensemble.usesPet, ensemble.hasKnownPrograms};
    return convertParts(eigennote::findParts(analysis, priors, requests), basis.instruments);
  }

  JsParts completeParts(const JsRecordingFeatures& recording,
                        const js::SpecifiedSourceArray& sources, const js::NoteArray& hits) {
    std::vector<StemGroup> groups;
    for (const auto& source : emscripten::vecFromJSArray<JsSpecifiedSource>(sources))
      groups.push_back(inferStemGroup(parseRole(source.role), source.program, source.isSung));
    return convertParts(completeSpecifiedParts(analyseFeatures(recording), groups, toNotes(hits)));
  }

 private:
  [[nodiscard]] SourceAnalysis analyseFeatures(const JsRecordingFeatures& recording) const {
    return analyseSources(readFeatures(recording), toNotes(recording.notes), networks_,
                          recording.tuningCents, recording.durationSeconds);
  }

  SongNetworks networks_;
};

class JsFeatureExtractor {
 public:
  JsFeatureExtractor(const SongNetworks& networks, const JsFeatureRequest& request)
      : extractor_(request.format, networks,
                   {request.originSeconds, request.warmUpSeconds, request.startSeconds,
                    request.endSeconds, toNotes(request.notes),
                    emscripten::convertJSArrayToNumberVector<std::int32_t>(request.noteIndices)},
                   request.tuningCents) {}

  void push(const js::Channels& channels) { extractor_.push(chunkBuffer_.copy(channels)); }
  js::Uint8Array flush() { return js::Uint8Array(toTypedArray(extractor_.flush())); }

 private:
  SourceFeatureExtractor extractor_;
  ChunkBuffer chunkBuffer_;
};

/// Unlike all other results, this class's are views of the WASM heap, valid until its next call.
class JsSeparator {
 public:
  JsSeparator(const SongNetworks& networks, const JsSeparatorRequest& request)
      : notes_(toNotes(request.parts.notes)),
        hits_(toNotes(request.parts.hits)),
        partials_(readPartials(request.parts.partials)),
        separator_(request.format, createPlan(request), &networks.masks) {}

  js::Channels push(const js::Channels& channels) {
    return createViews(separator_.push(chunkBuffer_.copy(channels)));
  }
  js::Channels flush() { return createViews(separator_.flush()); }

 private:
  static std::vector<PartialArray> readPartials(const js::Float32Array& array) {
    const auto values = emscripten::convertJSArrayToNumberVector<float>(array);
    std::vector<PartialArray> partials;
    for (std::size_t offset = 0; offset < values.size(); offset += kTimbrePartialCount)
      partials.emplace_back(PartialArray::Map(&values[offset]));
    return partials;
  }

  [[nodiscard]] StemPlan createPlan(const JsSeparatorRequest& request) const {
    StemPlan plan{.notes = notes_,
                  .partials = partials_,
                  .hits = hits_,
                  .stemCount = request.parts.outputCount,
                  .tuningCents = request.tuningCents};
    for (const auto& source : emscripten::vecFromJSArray<JsPartSource>(request.parts.sources)) {
      plan.groups.push_back(static_cast<StemGroup>(source.group));
      plan.pans.push_back(source.pan);
    }
    return plan;
  }

  static js::Channels createViews(const Separator::StemChannels& channels) {
    val views = val::array();
    for (const auto& samples : channels)
      views.call<void>("push", val(emscripten::typed_memory_view(samples.size(), samples.data())));
    return js::Channels(views);
  }

  std::vector<Note> notes_;
  std::vector<Note> hits_;
  std::vector<PartialArray> partials_;
  Separator separator_;
  ChunkBuffer chunkBuffer_;
};

/// `songs` must outlive the new object.
template <class Class, class Request>
std::unique_ptr<Class> constructWithNetworks(const JsSongNetworks& songs, const Request& request) {
  return translateErrors([&] { return std::make_unique<Class>(songs.networks(), request); });
}

void registerValueTypes() {
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<js::RoleName>("'melody' | 'bass' | 'harmony' | 'drums'");
  register_type<js::InstrumentName>("string");
  register_type<js::IndexArray>("number[]");
  register_type<js::FeatureSegmentArray>("Uint8Array[]");
  register_type<js::InstrumentArray>("Instrument[]");
  register_type<js::SourceRequestArray>("SourceRequest[]");
  register_type<js::SpecifiedSourceArray>("SpecifiedSource[]");
  register_type<js::PartSourceArray>("PartSource[]");
  emscripten::register_optional<js::RoleName>();

  value_object<InstrumentType>("InstrumentType")
      .field("program", &InstrumentType::program)
      .field("lowestPitch", &InstrumentType::lowestPitch)
      .field("highestPitch", &InstrumentType::highestPitch)
      .field("voices", &InstrumentType::voices)
      .field("family", &InstrumentType::family);
  value_object<JsInstrument>("Instrument")
      .field("name", &JsInstrument::name)
      .field("type", &JsInstrument::type);
  value_object<JsFeatureRequest>("FeatureRequest")
      .field("format", &JsFeatureRequest::format)
      .field("origin", &JsFeatureRequest::originSeconds)
      .field("warmUpSeconds", &JsFeatureRequest::warmUpSeconds)
      .field("start", &JsFeatureRequest::startSeconds)
      .field("end", &JsFeatureRequest::endSeconds)
      .field("notes", &JsFeatureRequest::notes)
      .field("noteIndices", &JsFeatureRequest::noteIndices)
      .field("tuningCents", &JsFeatureRequest::tuningCents);
  value_object<JsRecordingFeatures>("RecordingFeatures")
      .field("notes", &JsRecordingFeatures::notes)
      .field("segments", &JsRecordingFeatures::segments)
      .field("tuningCents", &JsRecordingFeatures::tuningCents)
      .field("duration", &JsRecordingFeatures::durationSeconds);
  value_object<JsSourceRequest>("SourceRequest")
      .field("instrumentIndex", &JsSourceRequest::instrumentIndex)
      .field("role", &JsSourceRequest::role);
  value_object<JsEnsembleRequest>("EnsembleRequest")
      .field("eigeninstruments", &JsEnsembleRequest::eigeninstruments)
      .field("usesPet", &JsEnsembleRequest::usesPet)
      .field("hasKnownPrograms", &JsEnsembleRequest::hasKnownPrograms)
      .field("sources", &JsEnsembleRequest::sources);
  value_object<JsSpecifiedSource>("SpecifiedSource")
      .field("role", &JsSpecifiedSource::role)
      .field("program", &JsSpecifiedSource::program)
      .field("isSung", &JsSpecifiedSource::isSung);
  value_object<JsPartSource>("PartSource")
      .field("instrumentIndex", &JsPartSource::instrumentIndex)
      .field("role", &JsPartSource::role)
      .field("group", &JsPartSource::group)
      .field("pan", &JsPartSource::pan);
  value_object<JsParts>("Parts")
      .field("sources", &JsParts::sources)
      .field("outputCount", &JsParts::outputCount)
      .field("notes", &JsParts::notes)
      .field("hits", &JsParts::hits)
      .field("partials", &JsParts::partials);
  value_object<JsSeparatorRequest>("SeparatorRequest")
      .field("format", &JsSeparatorRequest::format)
      .field("parts", &JsSeparatorRequest::parts)
      .field("tuningCents", &JsSeparatorRequest::tuningCents);
  value_object<JsNetworkContext>("NetworkContext")
      .field("featureSeconds", &JsNetworkContext::featureSeconds)
      .field("maskSeconds", &JsNetworkContext::maskSeconds);
}

}  // namespace

EMSCRIPTEN_BINDINGS(sources) {
  registerValueTypes();
  emscripten::function("listInstruments", &listInstruments);
  emscripten::function("mergeNotes", &mergeJsNotes);
  emscripten::class_<JsSongNetworks>("SongNetworks")
      .constructor(&construct<JsSongNetworks, js::Uint8Array>)
      .function("getContext", &JsSongNetworks::getContext)
      .function("findParts", &TranslateErrors<&JsSongNetworks::findParts>::call)
      .function("completeParts", &TranslateErrors<&JsSongNetworks::completeParts>::call);
  emscripten::class_<JsFeatureExtractor>("FeatureExtractor")
      .constructor(&constructWithNetworks<JsFeatureExtractor, JsFeatureRequest>)
      .function("push", &TranslateErrors<&JsFeatureExtractor::push>::call)
      .function("flush", &TranslateErrors<&JsFeatureExtractor::flush>::call);
  emscripten::class_<JsSeparator>("Separator")
      .constructor(&constructWithNetworks<JsSeparator, JsSeparatorRequest>)
      .function("push", &TranslateErrors<&JsSeparator::push>::call)
      .function("flush", &TranslateErrors<&JsSeparator::flush>::call);
}

}  // namespace eigennote
