// The small edits that might fix a solution.
#pragma once

#include <span>

#include "tools/fix/outline.hpp"

namespace shisen::fixing {

/// Puts other text in place of some bytes.
struct Replacement {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;

  auto operator<=>(const Replacement&) const = default;
};

/// By how seldom people make the mistake that an edit undoes. One more is about a third as likely.
namespace penalty {
inline constexpr double common = 1;
inline constexpr double usual = 2;
inline constexpr double unusual = 3;
inline constexpr double rare = 4;
}  // namespace penalty

struct Edit {
  enum class Kind : std::uint8_t {
    token,
    size,
    jump,
    reset,
    first_value,
    deletion,
    saved_copy,        ///< It changes no answer, and only saves time.
    all_saved_copies,  ///< All of those at once.
  };

  Replacement change;
  Range tokens;  ///< Those that it changes, or stands beside.
  double penalty = 0;
  Kind kind = Kind::token;
  const Variable* variable = nullptr;  ///< The one that it resets.

  bool only_saves_time() const {
    return kind == Kind::saved_copy || kind == Kind::all_saved_copies;
  }
};

using Edits = std::vector<Edit>;

/// The lowest penalty first, and then in the order of the file.
void sort_by_penalty(Edits& edits);

/// The replacements are in order, and do not overlap.
std::string with_changes(std::string_view text, std::span<const Replacement> changes);

/// The whole text, with that edit made. What is deleted takes the space after it along, or its
/// whole lines if nothing but a comment is left there.
std::string edited_text(const Outline& outline, const Edit& edit);

/// Every edit, each once. Many will not compile. The outline must outlive them.
Edits all_edits(const Outline& outline);

// Each of these is in the file of its name, and uses an Editor.
Edits token_edits(const Outline& outline);
Edits name_edits(const Outline& outline);
Edits jump_edits(const Outline& outline);
Edits value_edits(const Outline& outline);
Edits statement_edits(const Outline& outline);
Edits reference_edits(const Outline& outline);

/// The base of a class that collects edits.
class Editor {
 public:
  explicit Editor(const Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

 protected:
  Edit& replace(Range range, std::string_view text, double penalty);
  Edit& insert_after(std::size_t at, std::string_view text, double penalty);
  void remove(Range range, double penalty) { replace(range, "", penalty); }

  const Outline& outline_;
  const Tokens& tokens_;
  Edits edits_;
};

}  // namespace shisen::fixing
