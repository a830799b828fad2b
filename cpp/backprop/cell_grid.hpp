#pragma once

#include <span>
#include <vector>

#include "support/arrays.hpp"

namespace eigennote::backprop {

/// The cells of a batch of clips, each at one frame and position. Frames are numbered through all
/// the clips.
class CellGrid {
 public:
  struct Shape {
    int frameCount;
    int clipFrameCount;
    int positionCount;
  };

  /// Each of `flatIndices` is a cell's frame * positionCount + position.
  CellGrid(std::span<const int> flatIndices, Shape shape)
      : shape_(shape), cellByFlatIndex_(Index{shape.frameCount} * shape.positionCount, -1) {
    for (const int flatIndex : flatIndices) {
      cellByFlatIndex_[flatIndex] = getCellCount();
      const int frame = flatIndex / shape.positionCount;
      cells_.push_back({frame, frame % shape.clipFrameCount, flatIndex % shape.positionCount});
    }
  }

  [[nodiscard]] const Shape& getShape() const { return shape_; }
  [[nodiscard]] int getCellCount() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] int getFrame(int cell) const { return cells_[cell].frame; }
  [[nodiscard]] int getPosition(int cell) const { return cells_[cell].position; }

  /// Returns the cell at the offsets from `cell` in its clip, or the cell count if there is none.
  [[nodiscard]] int findNeighbour(int cell, int frameOffset, int positionOffset) const {
    const int frameInClip = cells_[cell].frameInClip + frameOffset;
    const int position = cells_[cell].position + positionOffset;
    if (frameInClip < 0 || frameInClip >= shape_.clipFrameCount || position < 0 ||
        position >= shape_.positionCount) {
      return getCellCount();
    }
    const int neighbour =
        cellByFlatIndex_[(cells_[cell].frame + frameOffset) * shape_.positionCount + position];
    return neighbour < 0 ? getCellCount() : neighbour;
  }

 private:
  struct Cell {
    int frame;
    int frameInClip;
    int position;
  };

  Shape shape_;
  std::vector<Cell> cells_;
  std::vector<int> cellByFlatIndex_;
};

}  // namespace eigennote::backprop
