#include "learning/randomized_svd.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

namespace eigennote {
namespace {

/// The number of basis vectors beyond `rank`, which improve the accuracy of the leading ones.
constexpr Index kOversampling = 16;

/// Eigenvalues of DDᵀ below this fraction of the largest are rounding error.
constexpr double kMinRelativeEigenvalue = 1e-8;

/// Gram–Schmidt with one reorthogonalisation pass. A linearly dependent row becomes zero.
Rows orthonormaliseRows(const Eigen::MatrixXd& rows) {
  Eigen::MatrixXd columns = rows.transpose();
  for (Index index = 0; index < columns.cols(); ++index) {
    auto column = columns.col(index);
    const double initialNorm = column.norm();
    for (Index step = 0; step < 2 * index; ++step) {
      column -= column.dot(columns.col(step % index)) * columns.col(step % index);
    }
    column *= column.norm() > 1e-12 * initialNorm ? 1 / column.norm() : 0;
  }
  return columns.transpose().cast<float>();
}

}  // namespace

Eigensystem::Eigensystem(const Eigen::MatrixXd& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric);
  const double minEigenvalue = kMinRelativeEigenvalue * solver.eigenvalues().maxCoeff();
  const Index rank = (solver.eigenvalues().array() > minEigenvalue).count();
  values = solver.eigenvalues().tail(rank).reverse();
  vectors = solver.eigenvectors().rightCols(rank).rowwise().reverse().transpose().cast<float>();
}

RandomizedSvd::RandomizedSvd(Index rowCount, Index rank, Random& random)
    : rank_(rank),
      rangeBasis_(random.sampleUniform(std::min(rank + kOversampling, rowCount), rowCount) - 0.5F),
      sketch_(Eigen::MatrixXd::Zero(rangeBasis_.rows(), rowCount)) {}

void RandomizedSvd::addColumns(const RowsView& columns) {
  sketch_ += multiply(multiplyByTranspose(rangeBasis_, columns), columns).cast<double>().matrix();
}

void RandomizedSvd::endPass() {
  if (++completedPassCount_ < kPassCount) {
    rangeBasis_ = orthonormaliseRows(sketch_);
    sketch_.setZero();
    return;
  }
  // The eigenvalues of the small matrix QᵀDDᵀQ are the squared singular values of D.
  const Eigensystem projected(sketch_.lazyProduct(rangeBasis_.cast<double>().matrix().transpose()));
  const Index rank = std::min(rank_, projected.values.size());
  singularValues_ = projected.values.head(rank).sqrt().cast<float>();
  rangeBasis_ = multiply(projected.vectors.topRows(rank), rangeBasis_);
}

Eigen::ArrayXf RandomizedSvd::computeRowProbabilities() const {
  return rangeBasis_.square().colwise().mean().transpose();
}

Eigen::ArrayXf RandomizedSvd::computeColumnProbabilities(const RowsView& columns) const {
  // Bₖ = DᵀAₖΣₖ⁻¹
  const Rows rightVectors =
      multiplyByTranspose(columns, rangeBasis_).rowwise() / singularValues_.transpose();
  return rightVectors.square().rowwise().mean();
}

}  // namespace eigennote
