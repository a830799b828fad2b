#pragma once

#include <limits>

// The thresholds and rules of a stage are the static members of one struct:
//
//   struct NoteParams {
//     static constexpr auto kStage = "notes";
//     /// A number with no "off" value.
//     PARAM(double, kMinRepeatSeconds, 0.05);
//     /// A rule that is tested with a plain `if`. Off is false.
//     RULE(kRejectMainsHum);
//     /// A rule that consists of a number. The last argument is the value that switches it off.
//     RULE_PARAM(float, kKickThresholdScale, 1.2F, 1);
//   };
//
// In the shipped build each member is `static constexpr`. With the CMake option
// EIGENNOTE_RUNTIME_PARAMS it is a `static const` that the host can override when the module
// starts, so code must not use a member in a constant expression.
#ifdef EIGENNOTE_RUNTIME_PARAMS

/// Reports the parameter `stage`.`name` to the host, and returns the value to use. `offValue` is
/// NaN unless the parameter is a rule. Implemented in bindings/params_library.js.
extern "C" double resolveParam(const char* stage, const char* name, double defaultValue,
                               double offValue);

#define RULE_PARAM(Type, name, value, offValue) \
  static inline const Type name =               \
      static_cast<Type>(resolveParam(kStage, #name, static_cast<Type>(value), offValue))

#else

#define RULE_PARAM(Type, name, value, offValue) static constexpr Type name = value

#endif

#define PARAM(Type, name, value) \
  RULE_PARAM(Type, name, value, std::numeric_limits<double>::quiet_NaN())
#define RULE(name) RULE_PARAM(bool, name, true, false)
