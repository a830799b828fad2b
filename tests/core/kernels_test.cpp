#include "support/kernels.hpp"

#include <gtest/gtest.h>

#include <array>

#include "signals.hpp"

namespace eigennote {
namespace {

Rows computeProduct(const PackedMatrix& matrix, const Eigen::Ref<const Rows>& left) {
  Rows product(left.rows(), matrix.columns());
  matrix.multiply(left, product);
  return product;
}

TEST(PackedMatrix, MatchesEigenForEveryTileAndPadding) {
  for (const Index rows : {1, 2, 3, 4, 9}) {
    for (const Index depth : {1, 7, 8, 37, 512}) {
      const Rows left = makeRandomRows(rows, depth, 1) - 0.5F;
      Rows right = makeRandomRows(depth, 13, 2) - 0.5F;
      right.topLeftCorner(depth / 2, 8) = 0;
      const Eigen::ArrayXf bias = makeRandomRows(13, 1, 3);
      Rows expected = left.matrix().lazyProduct(right.matrix());
      expected.rowwise() += bias.transpose();

      const Rows product = computeProduct({right, bias}, left);
      EXPECT_LT((product.leftCols(13) - expected).abs().maxCoeff(), 2e-5 * depth + 1e-5);
      EXPECT_TRUE((product.rightCols(3) == 0).all());
    }
  }
}

TEST(PackedMatrix, DoesNotOverflowWithMaximalTerms) {
  const Rows product = computeProduct(PackedMatrix(Rows::Ones(512, 8)), Rows::Constant(1, 512, -3));
  EXPECT_NEAR(product(0, 0), -1536, 2);
}

TEST(PackedMatrix, MatchesEigenInFixedPoint) {
  using Store = PackedMatrix::Store;
  for (const Index rows : {1, 2, 3, 4, 5, 9}) {
    FixedRows left(rows, 40);
    toFixed(4 * makeRandomRows(rows, 37, 1) - 2, left);
    const Rows right = makeRandomRows(37, 16, 2) - 0.5F;
    const Eigen::ArrayXf bias = makeRandomRows(16, 1, 3);
    const Rows rounded = kFixedStep * left.leftCols(37).cast<float>();
    Rows expected = rounded.matrix().lazyProduct(right.matrix());
    expected.rowwise() += bias.transpose();

    const PackedMatrix matrix(right, bias);
    FixedRows product(rows, 16);
    const auto measureError = [&](Store store, const Rows& expectedProduct) {
      matrix.multiply(left, rows, product.data(), store);
      return (kFixedStep * product.cast<float>() - expectedProduct).abs().maxCoeff();
    };
    EXPECT_LT(measureError(Store::kReplace, expected), kFixedStep);
    EXPECT_LT(measureError(Store::kAdd, 2 * expected), 2 * kFixedStep);
    EXPECT_LT(measureError(Store::kReplaceRectified, expected.max(0.0F)), kFixedStep);
    Rows floats(rows, 16);
    matrix.multiply(left, floats);
    EXPECT_LT((floats - expected).abs().maxCoeff(), kFixedStep / 2);
  }
}

TEST(Kernels, FixedPointSaturates) {
  FixedRows values(1, 8);
  toFixed(Rows{{1, -1, 100, 500, -500}}, values);
  EXPECT_TRUE((values == FixedRows{{256, -256, 25600, 32767, -32768, 0, 0, 0}}).all());
  FixedRows sums(1, 8);
  copyInt16(values.data(), 8, sums.data());
  addRectified(values.data(), 8, sums.data());
  EXPECT_TRUE((sums == FixedRows{{512, -256, 32767, 32767, -32768, 0, 0, 0}}).all());
}

TEST(Kernels, InterleaveMatchesEigen) {
  const Eigen::ArrayXf samples = makeRandomRows(40, 1, 5);
  const Eigen::ArrayXf window = makeRandomRows(8, 1, 6);
  Lanes frames(kLanes, 8);
  interleaveWindowed(samples.data(), 5, window, frames);
  for (Index lane = 0; lane < kLanes; ++lane) {
    EXPECT_TRUE((frames.row(lane).transpose() == samples.segment(5 * lane, 8) * window).all());
  }
}

TEST(Kernels, OverlapAndMaskMatchEigen) {
  const Lanes frames = makeRandomRows(kLanes, 8, 10);
  const Eigen::ArrayXf window = makeRandomRows(8, 1, 11);
  Eigen::ArrayXf samples = Eigen::ArrayXf::Ones(23);
  Eigen::ArrayXf expected = samples;
  overlapWindowed(frames, window, 5, samples.data());
  for (Index lane = 0; lane < kLanes; ++lane)
    expected.segment(5 * lane, 8) += frames.row(lane).transpose() * window;
  EXPECT_TRUE(samples.isApprox(expected));

  const Lanes mask = makeRandomRows(kLanes, 4, 12);
  Lanes masked(kLanes, 8);
  applyMask(frames, mask, masked);
  for (Index column = 0; column < 8; ++column) {
    EXPECT_TRUE((masked.col(column) == frames.col(column) * mask.col(column / 2)).all());
  }
}

TEST(Kernels, SumSpansMatchesEigen) {
  const Lanes bins = makeRandomRows(kLanes, 9, 7);
  const Eigen::VectorXf weights = makeRandomRows(5, 1, 8);
  Rows sums(kLanes, 2);
  sumSpans(bins, std::array<BinSpan, 2>{{{1, 2}, {6, 3}}}, weights.data(), sums);
  EXPECT_TRUE(sums.col(0).matrix().isApprox(bins.middleCols(1, 2).matrix() * weights.head(2)));
  EXPECT_TRUE(sums.col(1).matrix().isApprox(bins.middleCols(6, 3).matrix() * weights.tail(3)));
}

TEST(Kernels, MagnitudesAndNoveltyMatchComplexArithmetic) {
  const Rows parts = makeRandomRows(8, 2, 9) - 0.5F;
  LaneSpectra previous{parts.topRows(4), Lanes(kLanes, 1)};
  LaneSpectra current{parts.bottomRows(4), Lanes(kLanes, 1)};
  computeMagnitudes(previous);
  computeMagnitudes(current);
  Lanes novelty(kLanes, 1);
  computeNovelty(previous, current, novelty);
  const auto frame = [&](Index row) { return std::complex(parts(row, 0), parts(row, 1)); };
  for (Index row = 4; row < 8; ++row) {
    const auto rotation = std::polar(1.0F, std::arg(frame(row - 1)) - std::arg(frame(row - 2)));
    EXPECT_NEAR(current.magnitudes(row - 4), std::abs(frame(row)), 1e-6);
    EXPECT_NEAR(novelty(row - 4), std::abs(frame(row) - frame(row - 1) * rotation), 1e-5);
  }
}

}  // namespace
}  // namespace eigennote
