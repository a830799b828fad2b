#include "learning/dictionary_reducer.hpp"

#include <algorithm>
#include <utility>

#include "solver/dictionary_file.hpp"
#include "support/indices.hpp"

namespace eigennote {
namespace {

using Eigen::placeholders::all;

bool selectsRows(Method method) { return method == Method::kCur || method == Method::kSkeleton; }

bool retainsAllColumns(Method method) {
  return method != Method::kColumns && method != Method::kSkeleton;
}

bool needsSvd(const ReductionSettings& settings, Index bandCount) {
  const Method method = settings.method;
  const bool needsRowLeverage = selectsRows(method) && settings.rowCount < bandCount;
  const bool needsColumnLeverage = method != Method::kFull && settings.usesLeverageSampling;
  return method == Method::kSvd || needsRowLeverage || needsColumnLeverage;
}

/// Concatenates `blocks` vertically. `rowCount` is the sum of their row counts.
Rows concatenateRows(std::vector<Rows> blocks, Index rowCount) {
  Rows result(rowCount, blocks.front().cols());
  for (Index firstRow = 0; const Rows& block : blocks) {
    result.middleRows(firstRow, block.rows()) = block;
    firstRow += block.rows();
  }
  return result;
}

}  // namespace

DictionaryReducer::DictionaryReducer(ReductionSettings settings, std::vector<Band> bands,
                                     Rows noiseAtoms)
    : settings_(settings),
      bands_(std::move(bands)),
      noiseAtoms_(std::move(noiseAtoms)),
      random_(settings.seed),
      needsSvd_(needsSvd(settings, std::ssize(bands_))),
      selectedRows_(makeIndices<Index>(bands_.size())),
      sampler_(settings.columnCount) {
  if (needsSvd_ || settings.retainsLeverage) {
    // An SVD that only reports must not consume the random numbers of the selection.
    Random separateRandom(settings.seed);
    svd_.emplace(std::ssize(bands_), settings.rank, needsSvd_ ? random_ : separateRandom);
  } else {
    selectRows();
  }
}

/// If the method drops rows, samples `rowCount` bands by their leverage scores (ρ). For CUR, also
/// zeroes the accumulator of RDᵀ, where R is the selected rows of the dictionary D.
void DictionaryReducer::selectRows() {
  if (svd_ && needsSvd_ && selectsRows(settings_.method)) {
    selectedRows_ = sampleIndices(svd_->computeRowProbabilities(), settings_.rowCount, random_);
  }
  if (settings_.method == Method::kCur)
    rowCrossProducts_.setZero(std::ssize(selectedRows_), std::ssize(bands_));
  if (svd_ && settings_.retainsLeverage) {
    leverage_ = {.singularValues = svd_->getSingularValues(),
                 .bands = bands_,
                 .rowProbabilities = svd_->computeRowProbabilities(),
                 .selectedRows = selectedRows_};
  }
}

void DictionaryReducer::recordColumnLeverage(const RowsView& columns, std::uint8_t pitch) {
  if (!svd_ || !leverage_ || columns.rows() == 0) return;
  leverage_->columnPitches.insert(leverage_->columnPitches.end(), columns.rows(), pitch);
  leverage_->columnProbabilities.append_range(svd_->computeColumnProbabilities(columns));
}

void DictionaryReducer::addColumns(const RowsView& columns, std::uint8_t pitch) {
  if (columns.rows() == 0) return;
  if (svd_ && !svd_->isComplete()) {
    svd_->addColumns(columns);
    return;
  }
  recordColumnLeverage(columns, pitch);
  if (retainsAllColumns(settings_.method)) appendAtoms(columns, pitch);
  if (settings_.method == Method::kFull || settings_.method == Method::kSvd) return;
  if (svd_ && settings_.usesLeverageSampling) {
    sampler_.addColumns(columns, pitch, svd_->computeColumnProbabilities(columns), random_);
  } else {
    clusterer_.addColumns(columns, pitch);
  }
  if (settings_.method == Method::kCur) {
    rowCrossProducts_ +=
        multiplyTransposed(Rows(columns(all, selectedRows_)), columns).cast<double>().matrix();
  }
}

/// Normalises `columns` and appends them to the result: projected onto the left singular vectors
/// (B̃ₖ = DᵀAₖ) for the SVD model, and otherwise restricted to the selected rows.
void DictionaryReducer::appendAtoms(const RowsView& columns, std::uint8_t pitch) {
  if (std::ssize(atomPitches_) + columns.rows() > kMaxAtomCount) {
    throw Error("BAD_AUDIO", "The notes have more than " + std::to_string(kMaxAtomCount) +
                                 " frames, the maximum for the full, svd and cur methods.");
  }
  Rows atoms = columns;
  normaliseRows(atoms);
  const bool isSvdModel = svd_ && settings_.method == Method::kSvd;
  atomBlocks_.push_back(isSvdModel ? multiplyByTranspose(atoms, svd_->getLeftVectors())
                                   : atoms(all, selectedRows_));
  atomPitches_.insert(atomPitches_.end(), atoms.rows(), pitch);
}

/// Returns C̃ᵀ, where C̃ = CU, U = C⁺DR⁺ and C is `columns` plus the noise atoms. CC⁺ is the
/// projection onto the column space of C, and R⁺ = Rᵀ(RRᵀ)⁺.
Rows DictionaryReducer::computeCurBasis(const std::vector<DictionaryColumn>& columns) const {
  RowList selected(std::ssize(bands_));
  for (const DictionaryColumn& column : columns) selected.append(column.spectrum);
  selected.append(noiseAtoms_);
  const Eigensystem columnSpace(
      multiplyTransposed(selected.rows(), selected.rows()).cast<double>());
  const Eigensystem rowGram(rowCrossProducts_(all, selectedRows_));
  const Eigen::MatrixXd gramVectors = rowGram.vectors.cast<double>();
  // Λ⁻¹VᵀRDᵀ, where RRᵀ = VΛVᵀ.
  const Rows scaled =
      (gramVectors.lazyProduct(rowCrossProducts_).array().colwise() / rowGram.values).cast<float>();
  // (DR⁺)ᵀ = (RRᵀ)⁺RDᵀ
  const Rows unprojected = multiplyTransposed(rowGram.vectors, scaled);
  return multiply(multiplyByTranspose(unprojected, columnSpace.vectors), columnSpace.vectors);
}

std::optional<Dictionary> DictionaryReducer::endPass() {
  if (svd_ && !svd_->isComplete()) {
    svd_->addColumns(noiseAtoms_);
    svd_->endPass();
    if (svd_->isComplete()) selectRows();
    return std::nullopt;
  }
  std::vector<DictionaryColumn> columns =
      settings_.usesLeverageSampling ? sampler_.getSampledColumns()
                                     : clusterer_.selectColumns(settings_.columnCount, random_);
  if (columns.empty() && atomPitches_.empty())
    throw Error("BAD_AUDIO", "The notes are all silent, expected at least one audible note.");
  if (!retainsAllColumns(settings_.method)) {
    std::ranges::stable_sort(columns, {}, &DictionaryColumn::pitch);
    for (const DictionaryColumn& column : columns) appendAtoms(column.spectrum, column.pitch);
  }
  appendAtoms(noiseAtoms_, Dictionary::kNoise);
  recordColumnLeverage(noiseAtoms_, Dictionary::kNoise);

  Dictionary dictionary{.method = settings_.method, .bands = bands_, .pitches = atomPitches_};
  dictionary.atoms = concatenateRows(std::move(atomBlocks_), std::ssize(atomPitches_));
  if (svd_ && settings_.method == Method::kSvd) dictionary.basis = svd_->getLeftVectors();
  if (settings_.method == Method::kCur) dictionary.basis = computeCurBasis(columns);
  if (settings_.method == Method::kSkeleton) {
    dictionary.bands.clear();
    for (const Index row : selectedRows_) dictionary.bands.push_back(bands_[row]);
  }
  return dictionary;
}

}  // namespace eigennote
