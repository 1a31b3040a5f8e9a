// Parses a command's options and checks their values.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"

namespace shisen::cli {

struct Option {
  std::string_view name;
  std::string_view value;  ///< What the help calls its value. Empty for a flag.
  std::string_view help;
  bool repeats = false;
};

using Options = std::vector<Option>;

/// Bounds on a decimal number, both included unless `excludes_min`.
struct Bounds {
  double min = 0;
  double max = 0;
  bool excludes_min = false;
};

inline constexpr Bounds some_seconds{.max = 1e9, .excludes_min = true};

/// A parsed command line. Values stay text until they are asked for, since Boost would wrap -1
/// round to a huge number and accept "nan". Every error is an Error that names the option.
class Arguments {
 public:
  Arguments(const std::vector<std::string>& words, const Options& options);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view name) const { return values_.contains(name); }
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  std::optional<std::uint64_t> whole(std::string_view name, std::uint64_t min,
                                     std::uint64_t max) const;
  std::optional<int> small_whole(std::string_view name, int min, int max) const;
  std::optional<double> decimal(std::string_view name, Bounds bounds) const;
  /// Where the value stands among the choices.
  std::optional<std::size_t> choice(std::string_view name,
                                    std::span<const std::string_view> choices) const;

  /// Refuses `name` together with any of the others.
  void exclude(std::string_view name, std::initializer_list<std::string_view> others) const;
  /// Refuses any other number of operands.
  void expect_operands(std::size_t min, std::size_t max, std::string_view what) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

std::uint64_t parse_whole(std::string_view option, std::string_view text, std::uint64_t min,
                          std::uint64_t max);
double parse_decimal(std::string_view option, std::string_view text, Bounds bounds);

}  // namespace shisen::cli
