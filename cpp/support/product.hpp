#pragma once

#include "support/arrays.hpp"

// Matrix operations that are compiled once, because each inlined use would enlarge the WASM.
namespace eigennote {

using RowsView = Eigen::Ref<const Rows>;

/// product = left × right
void multiply(const RowsView& left, const RowsView& right, Eigen::Ref<Rows> product);
/// product = left × rightᵀ
void multiplyByTranspose(const RowsView& left, const RowsView& right, Eigen::Ref<Rows> product);

/// Returns left × right.
Rows multiply(const RowsView& left, const RowsView& right);
/// Returns left × rightᵀ.
Rows multiplyByTranspose(const RowsView& left, const RowsView& right);
/// Returns leftᵀ × right.
Rows multiplyTransposed(const RowsView& left, const RowsView& right);

/// Scales each row to sum to 1. An all-zero row stays zero.
void normaliseRows(Eigen::Ref<Rows> rows);

/// Quantises to 8 bits: round(`maxCode` × √(value / row maximum)).
ByteRows compandRows(const RowsView& rows, float maxCode);
/// Inverts `compandRows`, returning each value as a fraction of its row's maximum.
Rows expandRows(const Eigen::Map<const ByteRows>& companded, float maxCode);

}  // namespace eigennote
