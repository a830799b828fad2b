#include "score/feature_table.hpp"

namespace eigennote::score {

void FeatureTable::append(std::initializer_list<double> features) {
  for (const double value : features) values.push_back(static_cast<float>(value));
}

}  // namespace eigennote::score
