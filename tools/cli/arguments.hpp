// Binds the options of a command to the fields of a struct, with Boost.Program_options.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/error.hpp"
#include "tools/support/text.hpp"

namespace shisen::cli {

/// A command's own options, or one of the groups that many commands share.
enum class OptionGroup : std::uint8_t { own, rules, building, oracle, saving };

struct Option {
  std::string name;
  std::string value_name;  ///< What the help calls its value. Empty for a flag.
  std::string help;
  /// The default, in words. If it is empty, the help shows the value that the field starts with.
  std::string default_text;
  OptionGroup group = OptionGroup::own;
  bool names_a_file = false;
  bool repeats = false;                         ///< Whether it may be given several times.
  std::function<void(const std::string&)> set;  ///< OptionTable fills this in.
};

/// An option whose value is a file, which no output of the same command may then replace.
Option file_option(std::string name, std::string help, std::string default_text = {});

struct GivenOption {
  Option option;
  std::string value;  ///< As it was typed.
};

/// What every command line has. Each command derives a struct with the fields of its own options.
struct Arguments {
  Strings operands;
  bool json = false;
  std::vector<GivenOption> given;

  bool has(std::string_view name) const;
  /// As it was typed. Empty if it was not given.
  std::string value_of(std::string_view name) const;
};

// A reader turns the text of an option into its value, or throws an Error that names the option.
// Boost's own conversions would wrap -1 round to a huge number, and accept "nan".

struct WholeNumber {
  std::uint64_t min = 0;
  std::uint64_t max = 0;

  std::uint64_t operator()(std::string_view option, std::string_view text) const;
};

struct Decimal {
  double min = 0;
  double max = 0;
  bool excludes_min = false;

  double operator()(std::string_view option, std::string_view text) const;
};

struct OneOf {
  Strings choices;

  std::string operator()(std::string_view option, std::string_view text) const;
};

inline constexpr Decimal positive_seconds{.max = 1e9, .excludes_min = true};

/// The options of one command. Parsing, the help, the man page and the completion all come from it.
/// The fields must outlive it, and a field whose option is not given keeps its value.
class OptionTable {
 public:
  /// If it is given, the field is set to `value`.
  void add_flag(const Option& option, bool& field, bool value = true);
  void add_text(const Option& option, std::string& field);
  void add_text(const Option& option, std::optional<std::string>& field);
  /// An option that may be given several times.
  void add_repeated(Option option, Strings& field);
  /// An option with no field. A check reads it with Arguments::value_of.
  void add_unbound(const Option& option);

  /// An option whose text `read` turns into a value. The field may be a std::optional.
  template <typename Value, typename Reader>
  void add(const Option& option, Value& field, const Reader& read) {
    bind(option, text_of(field), [&field, read, name = option.name](const auto& text) {
      field = static_cast<Value>(read(name, text));
    });
  }

  /// Runs `declare`, and puts the options that it adds in a shared group.
  void add_group(OptionGroup group, const std::function<void()>& declare);
  /// A check that runs when every field has its value.
  void add_check(std::function<void(const Arguments&)> check);
  /// The same, but before the checks that were added so far, which may then rely on it.
  void add_first_check(std::function<void(const Arguments&)> check);
  /// Refuses the option together with any of the others.
  void exclude(const std::string& name, const Strings& others);
  /// Unless this is called, the command takes no operands. `what` describes them in errors.
  void allow_operands(std::size_t min, std::size_t max = SIZE_MAX, std::string what = {});

  const std::vector<Option>& options() const { return options_; }
  /// Fills in the fields, in the order of their declaration, and `arguments`. Throws Error.
  void parse(const Strings& words, Arguments& arguments) const;

 private:
  template <typename Value>
  static std::string text_of(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      return fmt::to_string(value);
    } else if constexpr (std::ranges::range<Value>) {
      return join(value, ",", [](const auto& each) { return text_of(each); });
    } else {
      return {};
    }
  }

  void bind(Option option, const std::string& initial_value,
            std::function<void(const std::string&)> set);
  void check_operands(const Strings& operands) const;

  std::vector<Option> options_;
  OptionGroup current_group_ = OptionGroup::own;
  std::vector<std::function<void(const Arguments&)>> checks_;
  std::size_t min_operands_ = 0;
  std::size_t max_operands_ = 0;
  std::string operands_described_ = "only options";
};

}  // namespace shisen::cli
