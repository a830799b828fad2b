#include "learning/calibrator.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr std::size_t kMaxStoredFrames = 12000;
constexpr float kCalibrationEpsilon = 1e-9F;

/// A note is active from this long before its start until this long after its end.
constexpr double kPreOnsetSeconds = 0.05;
constexpr double kDecaySeconds = 0.15;

constexpr int kCalibrationIterations = 9;
/// The first iterations update only the weights, so that the atoms are fitted to converged ones.
constexpr int kWeightOnlyIterations = 3;

/// The prior weight of an initial atom, equivalent to about one second of its note.
constexpr float kInitialAtomWeight = 20;

}  // namespace

Calibrator::Calibrator(Dictionary initial)
    : initial_(std::move(initial)), atomIndicesByPitch_(kMidiPitchCount) {
  if (initial_.isFactored()) {
    throw Error("BAD_OPTION",
                std::string("The dictionary's method is ") +
                    (initial_.method == Method::kSvd ? "svd" : "cur") +
                    ", expected full, columns or skeleton: an SVD or CUR dictionary stores no "
                    "columns to calibrate.");
  }
  for (Index atom = 0; atom < initial_.atoms.rows(); ++atom)
    atomIndicesByPitch_[initial_.pitches[atom]].push_back(atom);
}

void Calibrator::beginRecording(AudioFormat format, std::vector<Note> notes) {
  notes_ = std::move(notes);
  activeNotes_.clear();
  nextNoteIndex_ = 0;
  frameIndex_ = 0;
  stream_.emplace(format, initial_.bands, initial_.tuningCents,
                  [this](const RowsView& spectrum, float level) { addFrame(spectrum, level); });
}

void Calibrator::push(const RowsView& chunk) {
  if (stream_) stream_->push(chunk);
}

void Calibrator::endRecording() {
  if (stream_) stream_->flush();
}

void Calibrator::updateActiveNotes(double seconds) {
  while (nextNoteIndex_ < notes_.size() &&
         notes_[nextNoteIndex_].startSeconds < seconds + kPreOnsetSeconds) {
    activeNotes_.push_back(notes_[nextNoteIndex_++]);
  }
  std::erase_if(activeNotes_,
                [&](const Note& note) { return note.endSeconds + kDecaySeconds < seconds; });
}

void Calibrator::addFrame(const RowsView& spectrum, float level) {
  updateActiveNotes(frameToSeconds(static_cast<double>(frameIndex_)));
  if (frameIndex_++ % frameStride_ != 0 || activeNotes_.empty()) return;

  TrainingFrame frame{spectrum / level, atomIndicesByPitch_[Dictionary::kNoise]};
  for (const Note& note : activeNotes_) {
    const auto& atomIndices = atomIndicesByPitch_[note.pitch];
    if (atomIndices.empty() || std::ranges::contains(frame.atomIndices, atomIndices.front()))
      continue;
    frame.atomIndices.append_range(atomIndices);
  }
  frames_.push_back(std::move(frame));
  if (frames_.size() >= kMaxStoredFrames) decimateFrames();
}

/// Discards every second stored frame, and doubles the stride to match.
void Calibrator::decimateFrames() {
  for (std::size_t index = 1; index < kMaxStoredFrames / 2; ++index)
    frames_[index] = std::move(frames_[2 * index]);
  frames_.resize(kMaxStoredFrames / 2);
  frameStride_ *= 2;
}

Dictionary Calibrator::fitDictionary() const {
  Dictionary fitted = initial_;
  Rows& atoms = fitted.atoms;
  // Dᵀ1, which every update preserves.
  const Eigen::ArrayXf atomSums = initial_.atoms.rowwise().sum() + kCalibrationEpsilon;
  std::vector<Eigen::ArrayXf> weightsByFrame;
  weightsByFrame.reserve(frames_.size());
  for (const TrainingFrame& frame : frames_) {
    const Index atomCount = std::ssize(frame.atomIndices);
    weightsByFrame.emplace_back(Eigen::ArrayXf::Constant(
        atomCount, frame.spectrum.sum() / static_cast<float>(atomCount + 1)));
  }

  // X / DW, for one frame.
  Eigen::Array<float, 1, Eigen::Dynamic> ratios(atoms.cols());
  for (int iteration = 0; iteration < kCalibrationIterations; ++iteration) {
    const bool updatesAtoms = iteration >= kWeightOnlyIterations;
    Rows atomFactors = Rows::Zero(atoms.rows(), atoms.cols());
    for (std::size_t frameIndex = 0; frameIndex < frames_.size(); ++frameIndex) {
      const TrainingFrame& frame = frames_[frameIndex];
      Eigen::ArrayXf& weights = weightsByFrame[frameIndex];
      ratios.setConstant(kCalibrationEpsilon);
      for (Index i = 0; i < weights.size(); ++i)
        ratios += weights[i] * atoms.row(frame.atomIndices[i]);
      ratios = frame.spectrum.row(0) / ratios;
      for (Index i = 0; i < weights.size(); ++i) {
        const Index atom = frame.atomIndices[i];
        if (updatesAtoms) atomFactors.row(atom) += weights[i] * ratios;
        weights[i] =
            weights[i] * (atoms.row(atom) * ratios).sum() / atomSums[atom] + kCalibrationEpsilon;
      }
    }
    if (!updatesAtoms) continue;
    atoms = atoms * atomFactors + kInitialAtomWeight * initial_.atoms;
    normaliseRows(atoms);
    atoms.colwise() *= atomSums;
  }
  return fitted;
}

}  // namespace eigennote
