#pragma once

#include <stdexcept>
#include <string>

namespace eigennote {

/// An error in the caller's input. `code` reaches JavaScript as `EigennoteError.code`.
class Error : public std::runtime_error {
 public:
  Error(const char* code, const std::string& message) : std::runtime_error(message), code_(code) {}

  [[nodiscard]] const char* code() const { return code_; }

 private:
  const char* code_;
};

}  // namespace eigennote
