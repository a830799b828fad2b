#pragma once

#include <vector>

namespace eigennote::score {

/// Reads a flat array from js/score, which has each struct's fields in declaration order, and each
/// list as its length and then its items. Braced initialisers are evaluated from left to right, so
/// they can consist of calls to it.
class PackedReader {
 public:
  explicit PackedReader(const double* packed) : next_(packed) {}

  double readDouble() { return *next_++; }
  int readInt() { return static_cast<int>(readDouble()); }
  bool readBool() { return readInt() != 0; }

  template <class Item>
  std::vector<Item> readList(Item (*readItem)(PackedReader&)) {
    std::vector<Item> items(readInt());
    for (Item& item : items) item = readItem(*this);
    return items;
  }

 private:
  const double* next_;
};

}  // namespace eigennote::score
