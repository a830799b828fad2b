#include "notes/bend_tracker.hpp"

#include <algorithm>
#include <cmath>

#include "notes/params.hpp"

namespace eigennote {
namespace {

constexpr float kCentsPerBand = 100.0F / kBandsPerSemitone;
constexpr int kMaxOffsetBands = 5;

/// The band offsets of harmonics 1, 2, 3, 4, 6 and 8, which fall on integer bands.
constexpr std::array kHarmonicBands{0, 36, 57, 72, 93, 108};

/// Extra history for a note that is reported late, such as a swell.
constexpr int kExtraBendHistoryFrames = 20;

constexpr Index kMinBendFrames = 8;

/// Hill-climbs from `lastCents` to the nearest peak of the harmonic sum, and returns its
/// interpolated offset from the pitch in cents. Returns `lastCents` if there is no clear peak.
template <class Bands>
float findNearestPeakCents(const Bands& bands, int pitchIndex, float lastCents) {
  const auto computeSalience = [&](int offset) {
    float sum = 0;
    for (const int harmonic : kHarmonicBands) {
      const int centre = pitchIndex * kBandsPerSemitone + harmonic;
      if (centre > kMaxOffsetBands && centre < kPitchBandCount - kMaxOffsetBands - 1)
        sum += bands[centre + offset];
    }
    return sum;
  };
  auto peakOffset = static_cast<int>(std::lround(lastCents / kCentsPerBand));
  peakOffset = std::clamp(peakOffset, -kMaxOffsetBands, kMaxOffsetBands);
  const int step = computeSalience(peakOffset + 1) > computeSalience(peakOffset - 1) ? 1 : -1;
  while (std::abs(peakOffset + step) <= kMaxOffsetBands &&
         computeSalience(peakOffset + step) > computeSalience(peakOffset))
    peakOffset += step;
  const float below = computeSalience(peakOffset - 1);
  const float above = computeSalience(peakOffset + 1);
  const float curvature = 2 * computeSalience(peakOffset) - below - above;
  if (curvature <= std::abs(above - below)) return lastCents;
  return kCentsPerBand * (static_cast<float>(peakOffset) + (above - below) / (2 * curvature));
}

}  // namespace

BendTracker::BendTracker(int delayFrames)
    : bands_(delayFrames + kExtraBendHistoryFrames, Bands::Zero()) {}

void BendTracker::addFrame(const float* features) {
  bands_[frameCount_++] = Bands::Map(features);
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    if (tracks_[pitchIndex].isActive) extendTrack(pitchIndex);
  }
}

void BendTracker::startNote(const Note& note) {
  BendTrack& track = tracks_[note.pitch - kLowestPitch];
  track.isActive = true;
  track.nextFrame = std::lround(note.startSeconds / kFrameSeconds) + kLeadInFrames + kSmearedFrames;
  track.cents.clear();
  extendTrack(note.pitch - kLowestPitch);
}

void BendTracker::extendTrack(int pitchIndex) {
  BendTrack& track = tracks_[pitchIndex];
  while (track.nextFrame < frameCount_) {
    track.cents.push_back(findNearestPeakCents(bands_[track.nextFrame++], pitchIndex,
                                               track.cents.empty() ? 0 : track.cents.back()));
  }
}

void BendTracker::endNote(Note& note) {
  BendTrack& track = tracks_[note.pitch - kLowestPitch];
  track.isActive = false;
  const auto noteFrameCount =
      static_cast<Index>((note.endSeconds - note.startSeconds) / kFrameSeconds) + 1;
  const Index count =
      std::min<Index>(std::ssize(track.cents), noteFrameCount - Index{2} * kSmearedFrames - 1);
  if (count < kMinBendFrames || note.families[kPiano] > NoteParams::kMaxBendPianoProbability)
    return;

  const auto getCents = [&](Index frame) {
    return track.cents[std::clamp<Index>(frame - kSmearedFrames, 0, count - 1)];
  };
  std::vector<float> sorted(track.cents.begin(), track.cents.begin() + count);
  std::ranges::sort(sorted);
  if (sorted[count - 1 - count / 8] - sorted[count / 8] < NoteParams::kMinBendRangeCents) return;
  // The frames lie on the grid, but the bend's points count from the note's start, so interpolate.
  const auto startOffsetFrames =
      static_cast<float>(std::remainder(note.startSeconds / kFrameSeconds, 1));
  for (Index frame = 0; frame < noteFrameCount; ++frame) {
    const float curvature = 2 * getCents(frame) - getCents(frame - 1) - getCents(frame + 1);
    note.bendCents.push_back(getCents(frame) + NoteParams::kBendSharpening * curvature +
                             startOffsetFrames * (getCents(frame + 1) - getCents(frame - 1)) / 2);
  }
}

}  // namespace eigennote
