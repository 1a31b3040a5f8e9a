#include "tools/cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/variables_map.hpp>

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

Error unknown_option_error(const std::string& word, const std::vector<Option>& options) {
  const std::string typed(split(word, '=')[0]);
  Strings known;
  for (const Option& option : options) known.push_back("--" + option.name);
  return Error(fmt::format("unknown option {}{}", typed, suggestion(typed, known)));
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

OptionTable::OptionTable() : description_(std::make_unique<po::options_description>()) {}

OptionTable::~OptionTable() = default;

void OptionTable::add_flag(const Option& option, bool& field, bool value) {
  const auto set = [&field, value](bool is_given) {
    if (is_given) field = value;
  };
  description_->add_options()(option.name.c_str(), po::bool_switch()->notifier(set));
  list(option);
}

void OptionTable::add_text(const Option& option, std::string& field) {
  description_->add_options()(option.name.c_str(), po::value(&field));
  list(option, field);
}

void OptionTable::add_text(const Option& option, std::optional<std::string>& field) {
  add_converted(option, "", [&field](const std::string& text) { field = text; });
}

void OptionTable::add_repeated(const Option& option, Strings& field) {
  description_->add_options()(option.name.c_str(), po::value(&field));
  list(option);
}

void OptionTable::add_unbound(const Option& option) {
  add_converted(option, "", [](const std::string& /*text*/) {});
}

void OptionTable::add_converted(const Option& option, const std::string& initial_value,
                                const std::function<void(const std::string&)>& convert) {
  description_->add_options()(option.name.c_str(), po::value<std::string>()->notifier(convert));
  list(option, initial_value);
}

void OptionTable::list(Option option, const std::string& initial_value) {
  if (option.default_text.empty()) option.default_text = initial_value;
  option.group = current_group_;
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
  // With guessing, --see would pass for --seed.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    const po::parsed_options parsed =
        po::command_line_parser(words).options(*description_).style(style).run();
    for (const po::option& each : parsed.options) {
      const bool is_operand = each.position_key >= 0;
      if (is_operand) {
        arguments.operands.push_back(each.value.at(0));
      } else {
        arguments.given.push_back(as_given(each, options_));
      }
    }
    check_operands(arguments.operands);
    po::variables_map values;
    po::store(parsed, values);
    po::notify(values);
  } catch (const po::unknown_option& error) {
    throw unknown_option_error(error.get_option_name(), options_);
  } catch (const po::multiple_occurrences& error) {
    throw Error(error.get_option_name() + " is given twice");
  } catch (const po::error& error) {
    throw Error(error.what());
  }
  for (const auto& check : checks_) check(arguments);
}

}  // namespace shisen::cli
