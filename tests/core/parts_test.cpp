#include <gtest/gtest.h>

#include <algorithm>

#include "alignment/alignment.hpp"
#include "assignment/roles.hpp"
#include "assignment/unisons.hpp"
#include "assignment/voice_leading.hpp"
#include "f0/f0_notes.hpp"
#include "music/source_family.hpp"

namespace eigennote {
namespace {

Note createPartNote(double start, double end, int pitch, int source = 0) {
  return {start, end, end, pitch, 80, 1, source};
}

/// Each run is a pitch and a step count. They follow the two steps that precede time zero.
F0Track createF0Track(std::initializer_list<std::pair<float, int>> runs) {
  F0Track track(2);
  for (const auto& [pitch, stepCount] : runs) track.insert(track.end(), stepCount, {pitch, 0.9F});
  return track;
}

const std::vector<EnsembleSource> kMonophonicAndKeyboard{
    {.instrumentClass = InstrumentClass::kMonophonic},
    {.instrumentClass = InstrumentClass::kKeyboard, .polyphony = kChordPolyphony}};

TEST(F0Notes, RetainsADetectedOnsetAndAddsAMissedNote) {
  const F0Track track = createF0Track({{0, 5}, {40, 10}, {43, 10}, {0, 5}});
  const auto notes = convertTrackToNotes(kBassF0, track, {createPartNote(0.185, 0.4, 40)}, 0, 1.2);
  ASSERT_EQ(notes.size(), 2);
  EXPECT_EQ(notes[0].startSeconds, 0.185);
  EXPECT_NEAR(notes[0].endSeconds, 0.6, 0.02);
  EXPECT_EQ(notes[1].pitch, 43);
  EXPECT_NEAR(notes[1].startSeconds, 0.6, 0.02);
  EXPECT_NEAR(notes[1].endSeconds, 1, 0.02);
}

TEST(F0Notes, CopiesTheBendOfAVoice) {
  const auto notes = convertTrackToNotes(kVoiceF0, createF0Track({{60.3F, 20}, {0, 5}}), {}, 0, 1);
  ASSERT_EQ(notes.size(), 1);
  ASSERT_GT(notes[0].bendCents.size(), 10);
  EXPECT_NEAR(notes[0].bendCents[5], 30, 0.1);
}

TEST(F0Notes, RetainsTheOnsetOfAVoiceAfterAScoop) {
  const F0Track track = createF0Track({{0, 5}, {59, 2}, {60, 10}, {0, 5}});
  const auto notes = convertTrackToNotes(kVoiceF0, track, {createPartNote(0.28, 0.6, 60)}, 0, 1);
  ASSERT_EQ(notes.size(), 1);
  EXPECT_EQ(notes[0].startSeconds, 0.28);
}

TEST(VoiceLeading, AssignsAnOverlappingNoteToTheIdleSource) {
  const std::vector notes{createPartNote(0, 2, 60), createPartNote(0.5, 1, 62),
                          createPartNote(1, 2, 59)};
  const Rows scores{{0, -3}, {0, -1}, {0, -1}};
  EXPECT_EQ(assignByVoiceLeading(notes, scores, std::array{1, 1}).sourceIndices,
            (std::vector{0, 1, 1}));
  EXPECT_EQ(assignByVoiceLeading(notes, scores, std::array{10, 1}).sourceIndices,
            (std::vector{0, 0, 0}));
}

TEST(Unisons, ExtendsAHeldNoteWhileAKeyboardRestrikesItsPitch) {
  std::vector notes{createPartNote(0, 1, 60),      createPartNote(1, 1.5, 60, 1),
                    createPartNote(1.5, 2, 60, 1), createPartNote(2.5, 3, 60, 1),
                    createPartNote(3, 4, 62),      createPartNote(4, 5, 64, 1)};
  extendNotesUnderRestrikes(notes, kMonophonicAndKeyboard);
  EXPECT_EQ(notes[0].endSeconds, 2);
  EXPECT_EQ(notes[1].endSeconds, 1.5);
  EXPECT_EQ(notes[4].endSeconds, 4);
}

TEST(Unisons, EndsAnExtendedNoteAtTheNextNoteOfItsSource) {
  std::vector notes{createPartNote(0, 1, 60), createPartNote(1, 4, 60, 1), createPartNote(2, 3, 62),
                    createPartNote(2.5, 3.5, 64)};
  extendNotesUnderRestrikes(notes, kMonophonicAndKeyboard);
  EXPECT_EQ(notes[0].endSeconds, 2);
  EXPECT_EQ(notes[0].releaseSeconds, 2);
  EXPECT_EQ(notes[1].endSeconds, 4);
  // A detected overlap is unchanged, since it may be a double stop.
  EXPECT_EQ(notes[2].endSeconds, 3);
}

TEST(Roles, AssignsTheMelodyToAVoiceBelowAnotherSource) {
  using enum InstrumentClass;
  Parts parts{.sources = {{.instrumentClass = kMonophonic},
                          {.instrumentClass = kVoice},
                          {.instrumentClass = kMonophonic}},
              .notes = {createPartNote(0, 1, 80, 0), createPartNote(0, 1, 52, 1),
                        createPartNote(0, 1, 55, 2)}};
  assignRoles(parts);
  EXPECT_EQ(parts.sources[0].role, Role::kHarmony);
  EXPECT_EQ(parts.sources[1].role, Role::kMelody);
  EXPECT_EQ(parts.sources[2].role, Role::kBass);
}

TEST(GeneralMidi, ClassifiesTheFirstAndLastProgramOfARange) {
  using enum InstrumentClass;
  EXPECT_EQ(getInstrumentClass(0), kKeyboard);
  EXPECT_EQ(getInstrumentClass(31), kGuitar);
  EXPECT_EQ(getInstrumentClass(32), kBass);
  EXPECT_EQ(getInstrumentClass(gm_program::kViolin), kMonophonic);
  EXPECT_EQ(getInstrumentClass(gm_program::kVoice), kVoice);
  EXPECT_EQ(getInstrumentClass(gm_program::kVoice + 1), kPad);
  EXPECT_EQ(getInstrumentClass(kProgramCount - 1), kKeyboard);
}

TEST(SourceFamily, IsMixedUnlessOneFamilyIsDominant) {
  const FamilyEstimate sung = estimateFamily(std::vector<float>{0, 0, 0, 1, 0.2F, 0, 0, 0.8F});
  EXPECT_EQ(sung.family, kSung);
  EXPECT_FALSE(sung.hasPiano);
  const FamilyEstimate duet = estimateFamily(std::vector<float>{1, 0, 0, 0, 0, 0, 1, 0});
  EXPECT_EQ(duet.family, kMixedFamily);
  EXPECT_TRUE(duet.hasPiano);
  EXPECT_EQ(estimateFamily({}).family, kMixedFamily);
}

TEST(Alignment, WarpsAPieceToAnotherTempo) {
  std::vector<Note> reference;
  std::vector<Note> detected;
  const auto warpTime = [](double seconds) { return 3 + 1.2 * seconds; };
  for (int index = 0; index < 120; ++index) {
    const int pitch = 48 + (index * index * 7 + index / 3) % 31;
    const double start = 0.3 * index;
    reference.push_back(createPartNote(start, start + 0.25, pitch));
    detected.push_back(createPartNote(warpTime(start), warpTime(start + 0.25), pitch));
  }
  const Alignment alignment = alignNotes({reference}, {detected});
  EXPECT_GT(alignment.fit, 0.95);
  ASSERT_GT(alignment.timeMap.size(), 1200);
  EXPECT_TRUE(std::ranges::is_sorted(alignment.timeMap));
  EXPECT_NEAR(alignment.timeMap[1200], warpTime(1200 * kTimeMapStepSeconds), 0.06);
}

/// A pseudo-random rhythm of kicks and snares in [0, 20) s, with times multiplied by `scale`.
std::vector<Note> createDrumPart(double scale) {
  std::vector<Note> hits;
  for (int step = 0; step < 80; ++step) {
    const int choice = (step * step * 5 + step / 3) % 7;
    if (choice > 3) continue;
    const double start = 0.25 * step * scale;
    hits.push_back(
        createPartNote(start, start + 0.1, choice > 1 ? gm_drum::kKick : gm_drum::kSnare));
  }
  return hits;
}

TEST(Alignment, FollowsTheDrumsWhereNoPitchIsActive) {
  const auto createEnding = [](double scale) {
    std::vector<Note> notes;
    for (int index = 0; index < 16; ++index) {
      const double start = 20 + 0.3 * index;
      notes.push_back(createPartNote(scale * start, scale * (start + 0.25), 50 + index * 5 % 17));
    }
    return notes;
  };
  const std::vector<Note> hits = createDrumPart(1.3);
  const Alignment alignment =
      alignNotes({createEnding(1.3), hits}, {createEnding(1), createDrumPart(1)});
  ASSERT_FALSE(alignment.timeMap.empty());
  for (const Note& hit : hits) {
    const auto step = static_cast<std::size_t>(hit.startSeconds / kTimeMapStepSeconds);
    EXPECT_NEAR(alignment.timeMap[step], hit.startSeconds / 1.3, 0.08);
  }
}

TEST(Alignment, WarpsDrumsAloneButNeverRejectsThem) {
  const std::vector<Note> hits = createDrumPart(1.3);
  EXPECT_FALSE(alignNotes({.hits = hits}, {.hits = createDrumPart(1)}).timeMap.empty());
  EXPECT_TRUE(alignNotes({.hits = hits}, {}).isMatch);
  EXPECT_FALSE(alignNotes({.notes = hits}, {}).isMatch);
}

}  // namespace
}  // namespace eigennote
