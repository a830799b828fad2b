#include "score/drum_staff.hpp"

#include <algorithm>
#include <array>

#include "music/general_midi.hpp"
#include "score/algorithms.hpp"
#include "score/line_of_fifths.hpp"
#include "score/onset_groups.hpp"

namespace eigennote::score {
namespace {

using enum NoteheadShape;

struct DrumNotation {
  /// The natural pitch with the same position on a treble staff.
  std::uint8_t staffPitch;
  NoteheadShape shape;
};

/// The conventional notation of a drum kit, indexed from `gm_drum::kAcousticKick`.
constexpr std::array kDrumKitNotation = std::to_array<DrumNotation>({
    {65, kNormal},        // Acoustic bass drum
    {65, kNormal},        // Bass drum
    {72, kCross},         // Side stick
    {72, kNormal},        // Snare
    {72, kDiamond},       // Clap
    {72, kNormal},        // Electric snare
    {67, kNormal},        // Low floor tom
    {79, kCross},         // Closed hi-hat
    {69, kNormal},        // High floor tom
    {62, kCross},         // Pedal hi-hat
    {71, kNormal},        // Low tom
    {79, kCircledCross},  // Open hi-hat
    {74, kNormal},        // Low middle tom
    {76, kNormal},        // High middle tom
    {81, kCross},         // Crash
    {77, kNormal},        // High tom
    {77, kCross},         // Ride
    {83, kCircledCross},  // Chinese cymbal
    {77, kDiamond},       // Ride bell
    {71, kCross},         // Tambourine
    {84, kCross},         // Splash
    {76, kDiamond},       // Cowbell
    {83, kCross},         // Second crash
    {71, kDiamond},       // Vibraslap
    {74, kCross},         // Second ride
});
constexpr DrumNotation kOtherPercussionNotation{71, kDiamond};

/// The bass drum and the pedal hi-hat lie at or below this staff pitch.
constexpr int kMaxPedalStaffPitch = 65;

DrumNotation getDrumNotation(int drumNote) {
  const int index = drumNote - gm_drum::kAcousticKick;
  return index >= 0 && index < getCount(kDrumKitNotation) ? kDrumKitNotation[index]
                                                          : kOtherPercussionNotation;
}

int getDrumVoice(const ScoreNote& hit) {
  return getDrumNotation(hit.pitch).staffPitch <= kMaxPedalStaffPitch ? kLowerVoice : kUpperVoice;
}

}  // namespace

std::vector<VoiceChord> assignDrumVoices(ScoreNotes& hits, const TimeMap& timeMap) {
  sortByKey(hits, [](const ScoreNote& hit) {
    return hit.tick + getDrumNotation(hit.pitch).staffPitch / 128.0;
  });
  std::vector<VoiceChord> chords;
  std::array<int, 2> lastChordByVoice = {-1, -1};
  for (const OnsetGroup group : groupByTick(hits)) {
    const int tick = group.front().tick;
    const auto pedalHitCount =
        static_cast<std::size_t>(std::ranges::count(group, kLowerVoice, getDrumVoice));
    for (const OnsetGroup voiceHits : {group.first(pedalHitCount), group.subspan(pedalHitCount)}) {
      if (voiceHits.empty()) continue;
      const int voice = getDrumVoice(voiceHits.front());
      int& lastChord = lastChordByVoice[voice];
      if (lastChord >= 0) chords[lastChord].endTick = std::min(chords[lastChord].endTick, tick);
      lastChord = getCount(chords);
      chords.push_back({.tick = tick,
                        .endTick = timeMap.getNextBeatTick(tick),
                        .voice = voice,
                        .notes = voiceHits});
    }
  }
  return chords;
}

void applyDrumNotation(Staff& staff) {
  for (Measure& measure : staff) {
    for (Voice& voice : measure.voices) {
      for (Symbol& symbol : voice) {
        for (Notehead& head : symbol.heads) {
          const DrumNotation notation = getDrumNotation(head.pitch);
          head.drumNote = head.pitch;
          head.pitch = notation.staffPitch;
          head.fifths = getRelativeSharpSpelling(notation.staffPitch, 0);
          head.shape = notation.shape;
        }
      }
    }
  }
}

}  // namespace eigennote::score
