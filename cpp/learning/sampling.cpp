#include "learning/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/indices.hpp"

namespace eigennote {
namespace {

float sampleExponential(float rate, Random& random) {
  return -std::log(random.sampleUniform()) / (rate + 1e-30F);
}

}  // namespace

std::vector<Index> sampleIndices(const Eigen::ArrayXf& probabilities, Index count, Random& random) {
  Eigen::ArrayXf sortKeys = probabilities;
  for (float& value : sortKeys) value = sampleExponential(value, random);
  auto indices = makeIndices<Index>(sortKeys.size());
  std::ranges::stable_sort(indices, {}, [&](Index index) { return sortKeys[index]; });
  indices.resize(std::min(count, sortKeys.size()));
  std::ranges::sort(indices);
  return indices;
}

void ColumnSampler::addColumns(const RowsView& columns, std::uint8_t pitch,
                               const Eigen::ArrayXf& probabilities, Random& random) {
  for (Index column = 0; column < columns.rows(); ++column) {
    const auto inserted = reservoir_.emplace(sampleExponential(probabilities[column], random),
                                             DictionaryColumn{pitch, columns.row(column)});
    auto& reserved = reservedByPitch_[pitch];
    if (reserved.empty() || inserted->first < reserved.key()) {
      reservoir_.insert(std::exchange(reserved, reservoir_.extract(inserted)));
    }
    while (!reservoir_.empty() &&
           std::ssize(reservoir_) + std::ssize(reservedByPitch_) > columnCount_) {
      reservoir_.erase(std::prev(reservoir_.end()));
    }
  }
}

std::vector<DictionaryColumn> ColumnSampler::getSampledColumns() const {
  std::vector<DictionaryColumn> columns;
  columns.reserve(reservedByPitch_.size() + reservoir_.size());
  for (const auto& [pitch, node] : reservedByPitch_) columns.push_back(node.mapped());
  for (const auto& [sortKey, column] : reservoir_) columns.push_back(column);
  return columns;
}

}  // namespace eigennote
