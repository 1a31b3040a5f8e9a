// The one place that decides between pass, fail and incomplete, for every command.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/colour.hpp"
#include "base/text.hpp"

namespace shisen {

/// What a piece of work saw. The unit is the work's own: boards, benchmarks or deals.
struct Evidence {
  std::uint64_t examined = 0;
  std::uint64_t failed = 0;
  std::uint64_t undecided = 0;
  bool complete = false;  ///< It did all that it set out to do.
  bool interrupted = false;
};

/// It can only be made from evidence, so that no command can declare a pass of its own.
class Verdict {
 public:
  constexpr explicit Verdict(const Evidence& evidence) : evidence_(evidence) {}

  constexpr bool is_fail() const { return evidence_.failed > 0; }
  constexpr bool is_pass() const {
    const auto [examined, failed, undecided, complete, interrupted] = evidence_;
    return examined > 0 && failed == 0 && undecided == 0 && complete && !interrupted;
  }
  constexpr bool was_interrupted() const { return evidence_.interrupted; }

  constexpr std::string_view name() const {
    if (is_fail()) return "fail";
    return is_pass() ? "pass" : "incomplete";
  }

 private:
  Evidence evidence_;
};

enum class ExitCode : std::uint8_t {
  ok = 0,
  finding = 1,
  error = 2,
  incomplete = 3,
  interrupted = 130
};

constexpr ExitCode exit_code_of(const Verdict& verdict) {
  if (verdict.was_interrupted()) return ExitCode::interrupted;
  if (verdict.is_fail()) return ExitCode::finding;
  return verdict.is_pass() ? ExitCode::ok : ExitCode::incomplete;
}

/// "PASS", "FAIL" or "INCOMPLETE", in colour.
inline std::string verdict_label(const Verdict& verdict) {
  const Colour otherwise = verdict.is_fail() ? Colour::red : Colour::yellow;
  return coloured(upper_cased(verdict.name()), verdict.is_pass() ? Colour::green : otherwise);
}

}  // namespace shisen
