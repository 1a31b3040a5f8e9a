// The small edits that might mend a solution.
#pragma once

#include <span>

#include "tools/fix/outline.hpp"

namespace shisen::repair {

/// Puts other text in place of some bytes.
struct Replacement {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;

  auto operator<=>(const Replacement&) const = default;
};

/// How unusual a slip is. One more means about a third as likely.
namespace oddness {
inline constexpr double common = 1;
inline constexpr double usual = 2;
inline constexpr double unusual = 3;
inline constexpr double rare = 4;
}  // namespace oddness

struct Edit {
  enum class Kind : std::uint8_t { token, size, jump, reset, first_value };

  Replacement change;
  Range tokens;  ///< Those that it changes, or stands beside.
  double oddness = 0;
  Kind kind = Kind::token;
  const Variable* variable = nullptr;  ///< The one that it resets.
};

using Edits = std::vector<Edit>;

/// The least odd first, and then in the order of the file.
void sort_by_oddness(Edits& edits);

/// The replacements are in order, and do not overlap.
std::string with_changes(std::string_view text, std::span<const Replacement> changes);

/// Every edit, each once. Many will not compile. The outline must outlive them.
Edits all_edits(const Outline& outline);

/// One edit that does all those resets, which are at one place.
Edit joined(std::span<const Edit> resets);

/// Collects edits.
class Editor {
 public:
  explicit Editor(const Outline& its_outline) : outline(its_outline), tokens(outline.tokens) {}

  const Outline& outline;
  const Tokens& tokens;
  Edits edits;

  Edit& replace(Range range, std::string_view text, double oddness);
  Edit& insert_after(std::size_t at, std::string_view text, double oddness);
  /// With the space that follows the tokens, or with their whole line if nothing else is on it.
  Edit& remove(Range range, double oddness);
};

// Each has a file of its name.
void add_token_edits(Editor& editor);
void add_name_edits(Editor& editor);
void add_jump_edits(Editor& editor);
void add_value_edits(Editor& editor);

}  // namespace shisen::repair
