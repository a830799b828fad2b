#include "learning/clustering.hpp"

#include <algorithm>
#include <set>

namespace eigennote {
namespace {

constexpr int kKMeansIterations = 15;

/// The weight of a centroid's previous value in its update, which keeps an empty cluster defined.
constexpr float kPreviousCentroidWeight = 1e-3F;

/// A note's spectrum changes fastest at its onset, so candidate frames are spaced geometrically.
constexpr double kFirstCandidateFrame = 3;
constexpr double kLastCandidateFrame = 70;
constexpr double kCandidateFrameRatio = 1.4;

/// Frames below this fraction of the note's loudest frame are not candidates.
constexpr float kMinCandidateLevel = 0.04F;

/// Returns, for each row of `queries`, the index of the row of `points` at the least Euclidean
/// distance.
std::vector<Index> findNearestRows(const Rows& queries, const Rows& points) {
  const Rows similarities = multiplyByTranspose(queries, points).rowwise() -
                            0.5F * points.square().rowwise().sum().transpose();
  std::vector<Index> indices(queries.rows());
  for (Index query = 0; query < queries.rows(); ++query)
    similarities.row(query).maxCoeff(&indices[query]);
  return indices;
}

/// Runs k-means on the rows of `points`, and returns the index of the row nearest to each centroid.
std::set<Index> findMedoids(const Rows& points, Index clusterCount, Random& random) {
  Rows centroids = points(sampleIndices(Eigen::ArrayXf::Ones(points.rows()), clusterCount, random),
                          Eigen::placeholders::all);
  for (int iteration = 0; iteration < kKMeansIterations; ++iteration) {
    const std::vector<Index> clusterIndices = findNearestRows(points, centroids);
    Eigen::ArrayXf sizes = Eigen::ArrayXf::Constant(centroids.rows(), kPreviousCentroidWeight);
    centroids *= kPreviousCentroidWeight;
    for (Index point = 0; point < points.rows(); ++point) {
      centroids.row(clusterIndices[point]) += points.row(point);
      sizes[clusterIndices[point]] += 1;
    }
    centroids.colwise() /= sizes;
  }
  const std::vector<Index> indices = findNearestRows(centroids, points);
  return {indices.begin(), indices.end()};
}

}  // namespace

void ColumnClusterer::addColumns(const RowsView& columns, std::uint8_t pitch) {
  RowList& candidates = candidatesByPitch_.try_emplace(pitch, columns.cols()).first->second;
  const Eigen::ArrayXf levels = columns.rowwise().sum();
  Index loudestIndex = 0;
  const float minLevel = kMinCandidateLevel * levels.maxCoeff(&loudestIndex);
  candidates.append(columns.row(loudestIndex) / levels[loudestIndex]);
  for (double frame = kFirstCandidateFrame; frame < kLastCandidateFrame;
       frame *= kCandidateFrameRatio) {  // NOLINT(*-float-loop-counter)
    const auto index = static_cast<Index>(frame);
    if (index < columns.rows() && index != loudestIndex && levels[index] > minLevel) {
      candidates.append(columns.row(index) / levels[index]);
    }
  }
}

std::vector<DictionaryColumn> ColumnClusterer::selectColumns(Index columnCount,
                                                             Random& random) const {
  const Index columnsPerPitch =
      std::max<Index>(1, columnCount / std::max<Index>(1, std::ssize(candidatesByPitch_)));
  std::vector<DictionaryColumn> columns;
  for (const auto& [pitch, candidates] : candidatesByPitch_) {
    for (const Index index : findMedoids(candidates.rows().sqrt(), columnsPerPitch, random)) {
      columns.push_back({pitch, candidates.rows().row(index)});
    }
  }
  return columns;
}

}  // namespace eigennote
