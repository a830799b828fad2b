#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The rules that turn the combs and the mask network's output into masks.
struct StemParams {
  static constexpr auto kStage = "stems";

  /// Sustained notes separate best with a long window. Songs use the mask network's window.
  PARAM(double, kWindowSeconds, 0.14);
  /// Masks follow the modelled magnitudes to the power 1.5, between a ratio mask (1) and a Wiener
  /// filter (2). Off is a ratio mask.
  RULE(kSharpenMasks);
  /// Much of the noise floor is the notes' own leakage and reverberation, so the rest stem gets
  /// only this fraction of it.
  RULE_PARAM(float, kRestFractionOfNoiseFloor, 0.3F, 1);
  /// Each channel gets its own masks if the sources' pans span at least this.
  RULE_PARAM(float, kMinPanRange, 0.2F, 3);
  /// Reverberation leaves at least this gain of any source in the opposite channel.
  RULE_PARAM(float, kMinChannelGain, 0.1F, 0);
};

}  // namespace eigennote
