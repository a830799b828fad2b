#include "score/fretboard.hpp"

#include <algorithm>
#include <array>

#include "score/algorithms.hpp"
#include "score/onset_groups.hpp"
#include "support/viterbi.hpp"

// A position is the fret under the first finger, from 1. The unit of cost is a stretch of one fret
// beyond the four that the fingers cover.
namespace eigennote::score {
namespace {

constexpr int kMaxFret = 22;
constexpr int kMaxStringCount = 12;
constexpr int kPositionCount = 18;
constexpr int kFingerCount = 4;
/// The highest fret of a grip minus its lowest, without open strings.
constexpr int kMaxGripSpanFrets = 4;

/// Onsets within this time are fingered as one chord.
constexpr double kMaxStrumSeconds = 0.06;
/// A note that overlaps the next chord by more than this still occupies its string.
constexpr double kMinOverlapSeconds = 0.1;

/// For a stretch of more than one fret.
constexpr float kOverstretchCost = 8;
constexpr float kUnassignedNoteCost = 40;
constexpr float kLittleFingerCost = 0.15F;
/// For an open string, per fret of position above the second. The higher cost applies to music in
/// movable shapes, whose pattern an open string breaks.
constexpr float kMinOpenStringCostPerFret = 0.04F;
constexpr float kMaxOpenStringCostPerFret = 0.15F;
/// For an unused string between two notes of a chord.
constexpr float kSkippedStringCost = 0.5F;
/// For moving a note that is still sounding to another string.
constexpr float kStringChangeCost = 1;
/// Per fret of distance from the preferred fret.
constexpr float kDistanceCostPerFret = 0.04F;
/// Frets are narrow above this one.
constexpr int kNarrowFretThreshold = 12;
constexpr float kNarrowCostPerFret = 0.15F;
constexpr float kShiftCost = 1;
constexpr float kShiftCostPerFret = 0.25F;
/// The time between two chords at which the cost of a shift is halved.
constexpr double kShiftHalvingSeconds = 0.6;

/// The cost of playing a pitch on a string from a position. Music with many open-string pitches
/// prefers the first frets. Other music is assumed to use movable shapes, and prefers the middle of
/// the neck.
class FretCostModel {
 public:
  FretCostModel(const ScoreNotes& notes, std::span<const int> openStrings)
      : openStrings_(openStrings) {
    // The fraction of open-string pitches that occurs by chance, and the fraction that implies open
    // position.
    constexpr float kBaselineOpenFraction = 0.17F;
    constexpr float kOpenPositionFraction = 0.35F;
    constexpr float kOpenPositionFret = 2;
    // A bass has wider frets, and is played lower on the neck.
    const float movableShapeFret = isBassTuning(openStrings) ? 4 : 7;
    const auto openCount = std::ranges::count_if(notes, [&](const ScoreNote& note) {
      return std::ranges::contains(openStrings, note.pitch);
    });
    const float openFraction = static_cast<float>(openCount) / static_cast<float>(notes.size() + 1);
    const float movableWeight = std::clamp(
        (kOpenPositionFraction - openFraction) / (kOpenPositionFraction - kBaselineOpenFraction),
        0.0F, 1.0F);
    preferredFret_ = kOpenPositionFret + movableWeight * (movableShapeFret - kOpenPositionFret);
    openStringCostPerFret_ =
        std::max(kMinOpenStringCostPerFret, movableWeight * kMaxOpenStringCostPerFret);
  }

  /// Makes every fret below the position, or more than `kMaxGripSpanFrets` above it, unplayable.
  void forbidWideGrips() { forbidsWideGrips_ = true; }

  [[nodiscard]] int getStringCount() const { return getCount(openStrings_); }

  /// `stringIndex` is 0 for the highest string.
  [[nodiscard]] float computeCost(int pitch, int stringIndex, int position) const {
    const int fret = pitch - openStrings_[stringIndex];
    if (fret < 0 || fret > kMaxFret) return 2 * kUnassignedNoteCost;
    const float distanceCost =
        kDistanceCostPerFret * std::abs(static_cast<float>(fret) - preferredFret_);
    if (fret == 0)
      return distanceCost + openStringCostPerFret_ * static_cast<float>(std::max(0, position - 2));
    const int fingerIndex = fret - position;
    if (forbidsWideGrips_ && (fingerIndex < 0 || fingerIndex > kMaxGripSpanFrets))
      return 2 * kUnassignedNoteCost;
    const int stretchFrets = std::max({0, -fingerIndex, fingerIndex + 1 - kFingerCount});
    const float stretchCost =
        static_cast<float>(stretchFrets) + (stretchFrets > 1 ? kOverstretchCost : 0);
    return distanceCost + stretchCost + (fingerIndex == kFingerCount - 1 ? kLittleFingerCost : 0) +
           kNarrowCostPerFret * static_cast<float>(std::max(0, fret - kNarrowFretThreshold));
  }

 private:
  std::span<const int> openStrings_;
  float preferredFret_;
  float openStringCostPerFret_;
  bool forbidsWideGrips_ = false;
};

/// The notes that are fretted at one time, in descending order of pitch.
using ActiveNotes = std::vector<ScoreNote*>;

struct Fingering {
  float cost = 0;
  /// For each string, 1 + an index into the active notes, or 0 if the string is unused.
  std::array<std::uint8_t, kMaxStringCount> noteNumbers{};
};

/// Returns the minimum-cost assignment of `notes` to strings in which higher notes are on higher
/// strings, by dynamic programming over the strings.
Fingering findBestFingering(const ActiveNotes& notes, const FretCostModel& costModel,
                            int position) {
  const int noteCount = std::min(getCount(notes), kMaxStringCount);
  // `best[n]` is the best fingering of the n highest notes on the strings processed so far.
  std::array<Fingering, kMaxStringCount + 1> best;
  for (int n = 1; n <= noteCount; ++n) best[n].cost = best[n - 1].cost + kUnassignedNoteCost;
  for (int stringIndex = 0; stringIndex < costModel.getStringCount(); ++stringIndex) {
    for (int n = noteCount; n > 0; --n) {
      const ScoreNote& note = *notes[n - 1];
      Fingering candidate = best[n - 1];
      candidate.cost += costModel.computeCost(note.pitch, stringIndex, position);
      if (note.string != 0 && note.string != stringIndex + 1) candidate.cost += kStringChangeCost;
      candidate.noteNumbers[stringIndex] = n;
      if (n < noteCount) best[n].cost += kSkippedStringCost;
      if (candidate.cost < best[n].cost) best[n] = candidate;
    }
    // Any note may also be left without a string.
    for (int n = 1; n <= noteCount; ++n) {
      if (best[n - 1].cost + kUnassignedNoteCost >= best[n].cost) continue;
      best[n] = best[n - 1];
      best[n].cost += kUnassignedNoteCost;
    }
  }
  return best[noteCount];
}

/// Returns the notes of `group`, plus earlier `notes` that are still sounding, as long as the total
/// does not exceed `maxNoteCount`.
ActiveNotes collectActiveNotes(ScoreNotes& notes, OnsetGroup group, int maxNoteCount) {
  ActiveNotes activeNotes;
  for (ScoreNote& note : group) activeNotes.push_back(&note);
  ScoreNote* const earliest =
      group.data() - std::min<std::ptrdiff_t>(maxNoteCount, group.data() - notes.data());
  for (ScoreNote* note = group.data();
       note-- != earliest && getCount(activeNotes) < maxNoteCount;) {
    // A note within two semitones of a later one is assumed to be stopped, whatever its end time.
    const bool isDistant = std::ranges::all_of(activeNotes, [&](const ScoreNote* other) {
      return std::abs(other->pitch - note->pitch) > 2;
    });
    if (isDistant && note->endSeconds > group.front().startSeconds + kMinOverlapSeconds)
      activeNotes.push_back(note);
  }
  sortByKey(activeNotes, [](const ScoreNote* note) { return -note->pitch; });
  return activeNotes;
}

/// Whether each note of `group` already has a distinct string that can play its pitch.
bool hasValidStrings(OnsetGroup group, std::span<const int> openStrings) {
  unsigned usedMask = 0;
  return std::ranges::all_of(group, [&](const ScoreNote& note) {
    if (note.string < 1 || note.string > getCount(openStrings)) return false;
    const unsigned previousMask = std::exchange(usedMask, usedMask | 1U << note.string);
    return usedMask != previousMask && note.pitch >= openStrings[note.string - 1];
  });
}

/// Sets the strings of the notes of `group` from the best fingering of `activeNotes`. Returns false
/// if that fingering needs an overstretch or leaves a note unassigned.
bool applyBestFingering(const ActiveNotes& activeNotes, OnsetGroup group,
                        const FretCostModel& costModel, int position) {
  for (ScoreNote& note : group) note.string = 0;
  const Fingering fingering = findBestFingering(activeNotes, costModel, position);
  for (int stringIndex = 0; stringIndex < costModel.getStringCount(); ++stringIndex) {
    const int noteNumber = fingering.noteNumbers[stringIndex];
    ScoreNote* note = noteNumber > 0 ? activeNotes[noteNumber - 1] : nullptr;
    if (note != nullptr && note >= group.data()) note->string = stringIndex + 1;
  }
  return fingering.cost < kOverstretchCost;
}

void updateFrets(OnsetGroup group, std::span<const int> openStrings) {
  for (ScoreNote& note : group)
    note.fret = note.string > 0 ? note.pitch - openStrings[note.string - 1] : 0;
}

/// Whether two fretted notes of `group` are more than `kMaxGripSpanFrets` apart.
bool isWideGrip(OnsetGroup group) {
  const int maxFret = std::ranges::max(group, {}, &ScoreNote::fret).fret;
  return std::ranges::any_of(group, [&](const ScoreNote& note) {
    return note.fret > 0 && maxFret - note.fret > kMaxGripSpanFrets;
  });
}

}  // namespace

bool isBassTuning(std::span<const int> openStrings) {
  constexpr int kD3 = 50;
  return std::ranges::max(openStrings) <= kD3;
}

void assignStrings(ScoreNotes& notes, std::span<const int> openStrings) {
  const std::vector<OnsetGroup> groups = groupByStartTime(notes, kMaxStrumSeconds);
  const FretCostModel costModel(notes, openStrings);
  ViterbiDecoder<> decoder(kPositionCount);
  double previousSeconds = 0;
  for (const OnsetGroup group : groups) {
    const ActiveNotes activeNotes = collectActiveNotes(notes, group, getCount(openStrings));
    std::array<float, kPositionCount> costs{};
    for (int i = 0; i < kPositionCount; ++i)
      costs[i] = findBestFingering(activeNotes, costModel, i + 1).cost;
    const double seconds = group.front().startSeconds;
    const auto shiftWeight = static_cast<float>(kShiftHalvingSeconds /
                                                (kShiftHalvingSeconds + seconds - previousSeconds));
    decoder.addStep(costs, kShiftCost * shiftWeight, kShiftCostPerFret * shiftWeight);
    previousSeconds = seconds;
  }
  const std::vector<int> positionIndices = decoder.findBestPath();
  for (int index = 0; index < getCount(groups); ++index) {
    const OnsetGroup group = groups[index];
    const int position = positionIndices[index] + 1;
    // If the earlier notes that are still sounding make the chord unplayable, it is fingered alone.
    if (!hasValidStrings(group, openStrings) &&
        !applyBestFingering(collectActiveNotes(notes, group, getCount(openStrings)), group,
                            costModel, position))
      applyBestFingering(collectActiveNotes(notes, group, 0), group, costModel, position);
    updateFrets(group, openStrings);
  }
}

void refingerWideGrips(ScoreNotes& notes, std::span<const int> openStrings) {
  FretCostModel costModel(notes, openStrings);
  costModel.forbidWideGrips();
  for (const OnsetGroup group : groupByStartTime(notes, kMaxStrumSeconds)) {
    if (!isWideGrip(group)) continue;
    const ActiveNotes activeNotes = collectActiveNotes(notes, group, 0);
    std::array<float, kPositionCount> costs{};
    for (int i = 0; i < kPositionCount; ++i)
      costs[i] = findBestFingering(activeNotes, costModel, i + 1).cost;
    const int position = static_cast<int>(std::ranges::min_element(costs) - costs.begin()) + 1;
    applyBestFingering(activeNotes, group, costModel, position);
    updateFrets(group, openStrings);
  }
}

}  // namespace eigennote::score
