#pragma once

#include "support/product.hpp"
#include "support/random.hpp"

namespace eigennote {

/// The eigendecomposition of a symmetric positive semi-definite matrix, in descending order of
/// eigenvalue. Eigenvalues at the level of rounding error are omitted.
struct Eigensystem {
  explicit Eigensystem(const Eigen::MatrixXd& symmetric);

  Eigen::ArrayXd values;
  /// One eigenvector per row.
  Rows vectors;
};

/// Computes the leading singular values Σₖ and left singular vectors Aₖ of D ≈ AₖΣₖBₖᵀ, by a
/// randomized range finder with power iterations. The caller streams D as blocks of columns,
/// `kPassCount` times, so it is never stored in full.
class RandomizedSvd {
 public:
  static constexpr int kPassCount = 3;

  /// `rowCount` is F, and `rank` is k.
  RandomizedSvd(Index rowCount, Index rank, Random& random);

  /// Each row of `columns` is a column of D.
  void addColumns(const RowsView& columns);
  void endPass();

  /// Whether all passes have ended. The methods below are valid only then.
  [[nodiscard]] bool isComplete() const { return completedPassCount_ == kPassCount; }

  /// Aₖᵀ. It has fewer than `rank` rows if the rank of D is lower.
  [[nodiscard]] const Rows& getLeftVectors() const { return rangeBasis_; }
  /// The diagonal of Σₖ.
  [[nodiscard]] const Eigen::ArrayXf& getSingularValues() const { return singularValues_; }

  /// The leverage probability of each row: ρᵢ = Σⱼ Aₖ(i, j)² / k
  [[nodiscard]] Eigen::ArrayXf computeRowProbabilities() const;
  /// The leverage probability of each column in a block: πⱼ = Σᵢ Bₖ(j, i)² / k
  [[nodiscard]] Eigen::ArrayXf computeColumnProbabilities(const RowsView& columns) const;

 private:
  Index rank_;
  /// Qᵀ, an approximate basis for the range of D. After the last pass it holds Aₖᵀ.
  Rows rangeBasis_;
  /// QᵀDDᵀ, in double precision because it squares the condition number.
  Eigen::MatrixXd sketch_;
  Eigen::ArrayXf singularValues_;
  int completedPassCount_ = 0;
};

}  // namespace eigennote
