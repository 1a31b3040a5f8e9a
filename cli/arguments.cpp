#include "cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <charconv>

namespace shisen::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> tokenise(const std::vector<std::string>& words, const Options& options) {
  po::options_description description;
  std::vector<std::string> spellings;
  for (const Option& option : options) {
    const std::string name(option.name);
    spellings.push_back("--" + name);
    if (option.value.empty()) {
      description.add_options()(name.c_str(), "");
    } else {
      description.add_options()(name.c_str(), new po::untyped_value(), "");
    }
  }
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(description).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string typed(split(error.get_option_name(), '=')[0]);
    throw Error(fmt::format("unknown option {}{}", typed, suggestion(typed, spellings)));
  } catch (const po::error& error) {
    throw Error(error.what());
  }
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& words, const Options& options) {
  for (const po::option& given : tokenise(words, options)) {
    if (given.position_key >= 0) {
      operands_.push_back(given.value.at(0));
      continue;
    }
    const std::string& name = given.string_key;
    const std::string value = given.value.empty() ? "" : given.value[0];
    if (given.original_tokens.size() > 1 && value.starts_with("--")) {
      throw Error(fmt::format("--{0} needs a value; to give it {1}, write --{0}={1}", name, value));
    }
    const Option& option = *std::ranges::find(options, name, &Option::name);
    if (has(name) && !option.repeats) throw Error(fmt::format("--{} is given twice", name));
    if (value.empty() && !option.value.empty()) {
      throw Error(fmt::format("--{} is empty", name));
    }
    values_[name].push_back(value);
  }
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  return has(name) ? std::optional(texts(name)[0]) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::whole(std::string_view name, std::uint64_t min,
                                              std::uint64_t max) const {
  return has(name) ? std::optional(parse_whole(name, texts(name)[0], min, max)) : std::nullopt;
}

std::optional<int> Arguments::small_whole(std::string_view name, int min, int max) const {
  const auto value = whole(name, min, max);
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<double> Arguments::decimal(std::string_view name, Bounds bounds) const {
  return has(name) ? std::optional(parse_decimal(name, texts(name)[0], bounds)) : std::nullopt;
}

std::optional<std::size_t> Arguments::choice(std::string_view name,
                                             std::span<const std::string_view> choices) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  const auto found = std::ranges::find(choices, *value);
  if (found != choices.end()) return found - choices.begin();
  throw Error(
      fmt::format("--{} must be one of {}, not {}", name, join(choices, ", "), in_quotes(*value)));
}

void Arguments::exclude(std::string_view name,
                        std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(name) && has(other)) {
      throw Error(fmt::format("--{} and --{} cannot be used together", name, other));
    }
  }
}

void Arguments::expect_operands(std::size_t min, std::size_t max, std::string_view what) const {
  if (operands_.size() < min) throw Error(fmt::format("expected {}", what));
  if (operands_.size() > max) {
    throw Error(fmt::format("unexpected {}; expected {}", in_quotes(operands_[max]), what));
  }
}

std::uint64_t parse_whole(std::string_view option, std::string_view text, std::uint64_t min,
                          std::uint64_t max) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc{} && end == text.end() && value >= min && value <= max) return value;
  throw Error(fmt::format("--{} must be a whole number from {} to {}, not {}", option, min, max,
                          in_quotes(text)));
}

double parse_decimal(std::string_view option, std::string_view text, Bounds bounds) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  const bool high_enough = bounds.excludes_min ? value > bounds.min : value >= bounds.min;
  if (error == std::errc{} && end == text.end() && high_enough && value <= bounds.max) {
    return value;
  }
  throw Error(fmt::format("--{} must be a number {} {} and up to {}, not {}", option,
                          bounds.excludes_min ? "above" : "from", bounds.min, bounds.max,
                          in_quotes(text)));
}

}  // namespace shisen::cli
