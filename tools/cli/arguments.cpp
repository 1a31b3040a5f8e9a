#include "tools/cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>
#include <charconv>

namespace shisen::cli {
namespace {

namespace po = boost::program_options;

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc{} || end != text.end()) return std::nullopt;
  return value;
}

GivenOption as_given(const po::option& parsed, const std::vector<Option>& options) {
  const std::string& name = parsed.string_key;
  const Option& option = *std::ranges::find(options, name, &Option::name);
  if (option.value_name.empty()) return {option, ""};
  const std::string& value = parsed.value.at(0);
  // In "--out --json", Boost takes the second option as the value of the first.
  const bool took_an_option = parsed.original_tokens.size() > 1 && value.starts_with("--");
  if (took_an_option) {
    throw Error(fmt::format("--{0} needs a value; to give it {1}, write --{0}={1}", name, value));
  }
  if (value.empty()) throw Error(fmt::format("--{} is empty", name));
  return {option, value};
}

std::vector<po::option> split_options(const Strings& words, const std::vector<Option>& options) {
  po::options_description description;
  Strings known;
  for (const Option& option : options) {
    known.push_back("--" + option.name);
    const bool is_flag = option.value_name.empty();
    description.add_options()(option.name.c_str(),
                              new po::untyped_value(is_flag));  // It owns that.
  }
  // With guessing, --see would pass for --seed.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(description).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string typed(split(error.get_option_name(), '=')[0]);
    throw Error(fmt::format("unknown option {}{}", typed, suggestion(typed, known)));
  } catch (const po::error& error) {
    throw Error(error.what());
  }
}

}  // namespace

Option file_option(std::string name, std::string help, std::string default_text) {
  return {.name = std::move(name),
          .value_name = "FILE",
          .help = std::move(help),
          .default_text = std::move(default_text),
          .names_a_file = true};
}

std::string Arguments::value_of(std::string_view name) const {
  for (const auto& [option, value] : given) {
    if (option.name == name) return value;
  }
  return {};
}

bool Arguments::has(std::string_view name) const {
  return std::ranges::any_of(given,
                             [&](const GivenOption& each) { return each.option.name == name; });
}

std::uint64_t WholeNumber::operator()(std::string_view option, std::string_view text) const {
  const auto value = number_in<std::uint64_t>(text);
  if (value && *value >= min && *value <= max) return *value;
  throw Error(fmt::format("--{} must be a whole number from {} to {}, not {}", option, min, max,
                          in_quotes(text)));
}

double Decimal::operator()(std::string_view option, std::string_view text) const {
  if (const auto value = number_in<double>(text)) {
    const bool is_high_enough = excludes_min ? *value > min : *value >= min;
    if (is_high_enough && *value <= max) return *value;
  }
  throw Error(fmt::format("--{} must be a number {} {} and up to {}, not {}", option,
                          excludes_min ? "above" : "from", min, max, in_quotes(text)));
}

std::string OneOf::operator()(std::string_view option, std::string_view text) const {
  if (std::ranges::count(choices, text) > 0) return std::string(text);
  throw Error(
      fmt::format("--{} must be one of {}, not {}", option, join(choices, ", "), in_quotes(text)));
}

void OptionTable::add_flag(const Option& option, bool& field, bool value) {
  bind(option, "", [&field, value](const std::string& /*text*/) { field = value; });
}

void OptionTable::add_text(const Option& option, std::string& field) {
  bind(option, field, [&field](const std::string& text) { field = text; });
}

void OptionTable::add_text(const Option& option, std::optional<std::string>& field) {
  bind(option, "", [&field](const std::string& text) { field = text; });
}

void OptionTable::add_repeated(Option option, Strings& field) {
  option.repeats = true;
  bind(option, "", [&field](const std::string& text) { field.push_back(text); });
}

void OptionTable::add_unbound(const Option& option) {
  bind(option, "", [](const std::string& /*text*/) {});
}

void OptionTable::bind(Option option, const std::string& initial_value,
                       std::function<void(const std::string&)> set) {
  if (option.default_text.empty()) option.default_text = initial_value;
  option.group = current_group_;
  option.set = std::move(set);
  options_.push_back(std::move(option));
}

void OptionTable::add_group(OptionGroup group, const std::function<void()>& declare) {
  current_group_ = group;
  declare();
  current_group_ = OptionGroup::own;
}

void OptionTable::add_check(std::function<void(const Arguments&)> check) {
  checks_.push_back(std::move(check));
}

void OptionTable::add_first_check(std::function<void(const Arguments&)> check) {
  checks_.insert(checks_.begin(), std::move(check));
}

void OptionTable::exclude(const std::string& name, const Strings& others) {
  add_check([=](const Arguments& arguments) {
    for (const std::string& other : others) {
      if (arguments.has(name) && arguments.has(other)) {
        throw Error(fmt::format("--{} and --{} cannot be used together", name, other));
      }
    }
  });
}

void OptionTable::allow_operands(std::size_t min, std::size_t max, std::string what) {
  min_operands_ = min;
  max_operands_ = max;
  operands_described_ = std::move(what);
}

void OptionTable::check_operands(const Strings& operands) const {
  if (operands.size() < min_operands_) throw Error("expected " + operands_described_);
  if (operands.size() > max_operands_) {
    throw Error(fmt::format("unexpected {}; expected {}", in_quotes(operands[max_operands_]),
                            operands_described_));
  }
}

void OptionTable::parse(const Strings& words, Arguments& arguments) const {
  for (const po::option& each : split_options(words, options_)) {
    const bool is_operand = each.position_key >= 0;
    if (is_operand) {
      arguments.operands.push_back(each.value.at(0));
      continue;
    }
    const bool is_again = arguments.has(each.string_key);
    const Option& option = arguments.given.emplace_back(as_given(each, options_)).option;
    if (is_again && !option.repeats) throw Error("--" + option.name + " is given twice");
  }
  check_operands(arguments.operands);
  for (const Option& declared : options_) {
    for (const auto& [option, value] : arguments.given) {
      if (option.name == declared.name) option.set(value);
    }
  }
  for (const auto& check : checks_) check(arguments);
}

}  // namespace shisen::cli
