#pragma once

#include "network/model.hpp"

namespace eigennote {

/// Runs a single-position network over a full sequence, batching frames into matrix products.
/// Inputs and outputs have one row per frame. Memory grows with length, so split a long sequence
/// into segments.
Rows runSequence(const NetworkModel& model, const Eigen::Ref<const Rows>& inputs);

/// Returns how many frames on either side affect an output, which is the overlap that segments
/// need.
int getReceptiveRadius(const NetworkModel& model);

}  // namespace eigennote
