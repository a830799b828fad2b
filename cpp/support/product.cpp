#include "support/product.hpp"

#include <algorithm>

namespace eigennote {

void multiply(const RowsView& left, const RowsView& right, Eigen::Ref<Rows> product) {
  product.matrix().noalias() = left.matrix() * right.matrix();
}

void multiplyByTranspose(const RowsView& left, const RowsView& right, Eigen::Ref<Rows> product) {
  product.matrix().noalias() = left.matrix() * right.matrix().transpose();
}

Rows multiply(const RowsView& left, const RowsView& right) {
  Rows product(left.rows(), right.cols());
  multiply(left, right, product);
  return product;
}

Rows multiplyByTranspose(const RowsView& left, const RowsView& right) {
  Rows product(left.rows(), right.rows());
  multiplyByTranspose(left, right, product);
  return product;
}

Rows multiplyTransposed(const RowsView& left, const RowsView& right) {
  return multiply(Rows(left.transpose()), right);
}

void normaliseRows(Eigen::Ref<Rows> rows) {
  for (auto row : rows.rowwise()) row *= 1 / (row.sum() + 1e-30F);
}

ByteRows compandRows(const RowsView& rows, float maxCode) {
  ByteRows companded(rows.rows(), rows.cols());
  for (Index row = 0; row < rows.rows(); ++row) {
    const float rowMax = std::max(rows.row(row).maxCoeff(), 1e-30F);
    companded.row(row) = (maxCode * (rows.row(row) / rowMax).sqrt() + 0.5F).cast<std::uint8_t>();
  }
  return companded;
}

Rows expandRows(const Eigen::Map<const ByteRows>& companded, float maxCode) {
  return (companded.cast<float>() / maxCode).square();
}

}  // namespace eigennote
